// RUN: nvvm-translate --split-input-file --verify-diagnostics %s

#root = #llvm.tbaa_root<id = "root">
#int = #llvm.tbaa_type_desc<id = "int", members = {<#root, 0>}>
llvm.func @test(%p: !llvm.ptr) {
  // expected-error @below {{expected an array of #llvm.tbaa_tag, found [#llvm.tbaa_type_desc<id = "int",}}
  %0 = llvm.load %p {tbaa = [#int]} : !llvm.ptr -> i32
  llvm.return
}

// -----

#root = #llvm.tbaa_root<id = "root">
#int = #llvm.tbaa_type_desc<id = "int", members = {<#root, 0>}>
#pair = #llvm.tbaa_type_desc<id = "pair", members = {<#int, 0>, <#int, 4>}>
llvm.func @test(%p: !llvm.ptr) {
  // expected-error @below {{the TBAA tag's base_type has no member of its access_type at that offset}}
  %0 = llvm.load %p {tbaa = [#llvm.tbaa_tag<base_type = #pair, access_type = #int, offset = 2>]} : !llvm.ptr -> i32
  llvm.return
}

// -----

#domain = #llvm.alias_scope_domain<id = distinct[0]<>, description = "domain">
llvm.func @test(%p: !llvm.ptr) {
  // expected-error @below {{expected an array of #llvm.alias_scope, found [#llvm.alias_scope_domain<id =}}
  %0 = llvm.load %p {alias_scopes = [#domain]} : !llvm.ptr -> i32
  llvm.return
}

// -----

llvm.func @test(%p: !llvm.ptr) {
  // expected-error @below {{'llvm.mmra' is a #llvm.mmra_tag, or an array of them}}
  %0 = llvm.load %p {llvm.mmra = 1} : !llvm.ptr -> i32
  llvm.return
}

// -----

#domain = #llvm.alias_scope_domain<id = distinct[0]<>, description = "domain">
llvm.func @test() {
  // expected-error @below {{expected an attribute of the kind llvm.alias_scope, found #llvm.alias_scope_domain<id = distinct[0]<>,}}
  llvm.intr.experimental.noalias.scope.decl #domain
  llvm.return
}

// -----

llvm.func @test(%i1: i1) {
  // expected-error @below {{expected a field of #llvm.loop_annotation (id, disableNonforced, vectorize,}}
  llvm.br ^a {loop_annotation = #llvm.loop_annotation<unrol = <>>}
^a:
  llvm.cond_br %i1, ^a, ^b
^b:
  llvm.return
}
