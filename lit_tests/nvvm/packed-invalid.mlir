// RUN: nvvm-translate --split-input-file --verify-diagnostics %s

llvm.func @f(%i32: i32) {
  // expected-error @+1 {{mode f4e takes a selector and two values}}
  %r = nvvm.prmt <f4e> %i32, %i32 : i32
  llvm.return
}

// -----

llvm.func @f(%i32: i32) {
  // expected-error @+1 {{mode rc8 takes a selector and one value}}
  %r = nvvm.prmt <rc8> %i32, %i32, %i32 : i32
  llvm.return
}

// -----

llvm.func @f(%bytes: vector<2xi8>, %quad: vector<4xi8>, %i32: i32) {
  // expected-error @+1 {{expected vector<4xi8>, found vector<2xi8>}}
  %r = nvvm.dot.accumulate.4way %bytes <signed>, %quad <signed>, %i32 : vector<2xi8>, vector<4xi8>
  llvm.return
}

// -----

llvm.func @f(%shorts: vector<2xi16>, %quad: vector<4xi8>, %i32: i32) {
  // expected-error @+1 {{b_hi}}
  %r = nvvm.dot.accumulate.2way %shorts <signed>, %quad <signed>, %i32 : vector<2xi16>, vector<4xi8>
  llvm.return
}
