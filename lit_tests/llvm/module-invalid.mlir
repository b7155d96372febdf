// RUN: nvvm-translate --split-input-file --verify-diagnostics %s

// expected-error @below {{a flag is an integer, a string, a profile or a list, not 0x4010000000000000 :}}
llvm.module_flags [#llvm.mlir.module_flag<error, "float", 4.0>]

// -----

// expected-error @below {{LLVM refuses this: invalid value for 'append'-type module flag (expected a}}
llvm.module_flags [#llvm.mlir.module_flag<append, "a", 1 : i32>]

// -----

llvm.module_flags [#llvm.mlir.module_flag<error, "a", 1 : i32>]
// expected-error @below {{'a' is given twice}}
llvm.module_flags [#llvm.mlir.module_flag<error, "a", 1 : i32>]

// -----

// expected-error @below {{expected an array of #llvm.md_node, found [#llvm.md_string<"a">]}}
llvm.named_metadata "a" [#llvm.md_string<"a">]

// -----

// expected-error @below {{expected integer, found float}}
llvm.named_metadata "a" [#llvm.md_node<#llvm.md_const<1.0>>]

// -----

// expected-error @below {{module: 'llvm.ident' holds only strings}}
module attributes {llvm.ident = 1} {
}

// -----

// expected-error @below {{'llvm.target_triple' is a string, not 1 : i64}}
module attributes {llvm.target_triple = 1} {
}

// -----

// expected-error @below {{LLVM's data layout cannot express the 'dlti.dl_spec' entry}}
module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.default_memory_space" = 1 : ui64>} {
  llvm.func @test(%p: !llvm.ptr) {
    %0 = llvm.load %p : !llvm.ptr -> i64
    llvm.return
  }
}

// -----

// expected-error @below {{LLVM's data layout cannot express the 'dlti.dl_spec' entry "dlti.endianness" =}}
module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "middle">} {
  llvm.func @test(%p: !llvm.ptr) {
    %0 = llvm.load %p : !llvm.ptr -> i64
    llvm.return
  }
}

// -----

// expected-error @below {{the module's data layout is invalid: ABI alignment must be a power of two times}}
module attributes {dlti.dl_spec = #dlti.dl_spec<i64 = dense<24> : vector<2xi64>>} {
  llvm.func @test(%p: !llvm.ptr) {
    %0 = llvm.load %p : !llvm.ptr -> i64
    llvm.return
  }
}

// -----

// expected-error @below {{LLVM's data layout cannot express the 'dlti.dl_spec' entry vector<2xf32> =}}
module attributes {dlti.dl_spec = #dlti.dl_spec<vector<2xf32> = dense<64> : vector<2xi64>>} {
  llvm.func @test(%p: !llvm.ptr) {
    %0 = llvm.load %p : !llvm.ptr -> i64
    llvm.return
  }
}

// -----

// expected-error @below {{the module's data layout is invalid: size must be a non-zero 24-bit integer}}
module attributes {llvm.data_layout = "nonsense"} {
  llvm.func @test(%p: !llvm.ptr) {
    %0 = llvm.load %p : !llvm.ptr -> i64
    llvm.return
  }
}

// -----

// expected-error @below {{'dlti.dl_spec' is a list of entries}}
module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.function_pointer_alignment" = #dlti.function_pointer_alignment<-0.0, function_dependent = true>>} {
  llvm.func @alignment_that_is_no_integer()
}

// -----

// expected-error @below {{'llvm.ident' is one string}}
module attributes {llvm.ident = ["a", "b"]} {
  llvm.func @two_identities()
}
