// RUN: nvvm-translate %s | FileCheck %s

// CHECK-LABEL: @numbers(
llvm.func @numbers(%global: !llvm.ptr<1>, %shared: !llvm.ptr<3>, %n: i32, %wide: i64) {
  // CHECK-NEXT: call void @llvm.nvvm.tensormap.replace.global.address.p1(ptr addrspace(1) %0, i64 %3)
  nvvm.tensormap.replace field = global_address, new_value = %wide in %global : !llvm.ptr<1>, i64
  // CHECK-NEXT: call void @llvm.nvvm.tensormap.replace.rank.p3(ptr addrspace(3) %1, i32 %2)
  nvvm.tensormap.replace field = rank, new_value = %n in %shared : !llvm.ptr<3>, i32
  // CHECK-NEXT: call void @llvm.nvvm.tensormap.replace.box.dim.p1(ptr addrspace(1) %0, i32 0, i32 %2)
  nvvm.tensormap.replace field = box_dim[0], new_value = %n in %global : !llvm.ptr<1>, i32
  // CHECK-NEXT: call void @llvm.nvvm.tensormap.replace.global.stride.p3(ptr addrspace(3) %1, i32 4, i64 %3)
  nvvm.tensormap.replace field = global_stride[4], new_value = %wide in %shared : !llvm.ptr<3>, i64
  llvm.return
}

// CHECK-LABEL: @choices(
llvm.func @choices(%map: !llvm.ptr<1>) {
  // CHECK-NEXT: call void @llvm.nvvm.tensormap.replace.elemtype.p1(ptr addrspace(1) %0, {{.*}}i32 8)
  nvvm.tensormap.replace field = elemtype, new_value = #nvvm.tensormap_elemtype<f32.ftz> in %map : !llvm.ptr<1>
  // CHECK-NEXT: call void @llvm.nvvm.tensormap.replace.interleave.layout.p1(ptr addrspace(1) %0, {{.*}}i32 2)
  nvvm.tensormap.replace field = interleave_layout, new_value = #nvvm.tensormap_interleave_layout<b32> in %map : !llvm.ptr<1>
  // CHECK-NEXT: call void @llvm.nvvm.tensormap.replace.swizzle.mode.p1(ptr addrspace(1) %0, {{.*}}i32 3)
  nvvm.tensormap.replace field = swizzle_mode, new_value = #nvvm.tensormap_swizzle_mode<b128> in %map : !llvm.ptr<1>
  // CHECK-NEXT: call void @llvm.nvvm.tensormap.replace.swizzle.atomicity.p1(ptr addrspace(1) %0, {{.*}}i32 3)
  nvvm.tensormap.replace field = swizzle_atomicity, new_value = #nvvm.tensormap_swizzle_atomicity<b64> in %map : !llvm.ptr<1>
  // CHECK-NEXT: call void @llvm.nvvm.tensormap.replace.fill.mode.p1(ptr addrspace(1) %0, {{.*}}i32 1)
  nvvm.tensormap.replace field = fill_mode, new_value = #nvvm.tensormap_fill_mode<oob_nan> in %map : !llvm.ptr<1>
  llvm.return
}
