// RUN: nvvm-translate --split-input-file --verify-diagnostics %s

llvm.func @f(%i32: i32, %global: !llvm.ptr<1>) {
  // expected-error @+1 {{box_dim needs a dimension}}
  nvvm.tensormap.replace field = box_dim, new_value = %i32 in %global : !llvm.ptr<1>, i32
  llvm.return
}

// -----

llvm.func @f(%i32: i32, %global: !llvm.ptr<1>) {
  // expected-error @+1 {{from 0 to 4, found 5}}
  nvvm.tensormap.replace field = box_dim[5], new_value = %i32 in %global : !llvm.ptr<1>, i32
  llvm.return
}

// -----

llvm.func @f(%i32: i32, %global: !llvm.ptr<1>) {
  // expected-error @+1 {{rank takes no dimension}}
  nvvm.tensormap.replace field = rank[0], new_value = %i32 in %global : !llvm.ptr<1>, i32
  llvm.return
}

// -----

llvm.func @f(%i32: i32, %global: !llvm.ptr<1>) {
  // expected-error @+1 {{an operand of type i64}}
  nvvm.tensormap.replace field = global_address, new_value = %i32 in %global : !llvm.ptr<1>, i32
  llvm.return
}

// -----

llvm.func @f(%global: !llvm.ptr<1>) {
  // expected-error @+1 {{is a #nvvm.tensormap_elemtype}}
  nvvm.tensormap.replace field = elemtype, new_value = #nvvm.tensormap_fill_mode<zero> in %global : !llvm.ptr<1>
  llvm.return
}
