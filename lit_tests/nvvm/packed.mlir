// RUN: nvvm-translate %s | FileCheck %s

// CHECK-LABEL: @permute(
llvm.func @permute(%selector: i32, %lo: i32, %hi: i32) {
  // CHECK-NEXT: call i32 @llvm.nvvm.prmt(i32 %1, i32 %2, i32 %0)
  %r0 = nvvm.prmt #nvvm.permute_mode<default> %selector, %lo, %hi : i32
  // CHECK-NEXT: call i32 @llvm.nvvm.prmt.b4e(i32 %1, i32 %2, i32 %0)
  %r1 = nvvm.prmt <b4e> %selector, %lo, %hi : i32
  // CHECK-NEXT: call i32 @llvm.nvvm.prmt.rc16(i32 %1, i32 %0)
  %r2 = nvvm.prmt <rc16> %selector, %lo : i32
  llvm.return
}

// CHECK-LABEL: @dot(
llvm.func @dot(%halves: vector<2xi16>, %bytes: vector<4xi8>, %c: i32) {
  // CHECK-NEXT: bitcast <4 x i8> %1 to i32
  // CHECK-NEXT: bitcast <4 x i8> %1 to i32
  // CHECK-NEXT: call i32 @llvm.nvvm.idp4a.s.u(i32 %{{[0-9]+}}, i32 %{{[0-9]+}}, i32 %2)
  %r0 = nvvm.dot.accumulate.4way %bytes <signed>, %bytes <unsigned>, %c : vector<4xi8>, vector<4xi8>
  // CHECK-NEXT: bitcast <2 x i16> %0 to i32
  // CHECK-NEXT: bitcast <4 x i8> %1 to i32
  // CHECK-NEXT: call i32 @llvm.nvvm.idp2a.u.s(i32 %{{[0-9]+}}, i32 %{{[0-9]+}}, i1 true, i32 %2)
  %r1 = nvvm.dot.accumulate.2way %halves <unsigned>, %bytes <signed>, %c {b_hi = true} : vector<2xi16>, vector<4xi8>
  llvm.return
}
