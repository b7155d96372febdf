// RUN: nvvm-translate --split-input-file %s | FileCheck %s

llvm.func @test(%arg0: i32, %arg1: !llvm.ptr) {
  llvm.call %arg1(%arg0, %arg0) {convergent} : !llvm.ptr, (i32, i32) -> ()
  llvm.return
}
// CHECK: define void @test(i32 %0, ptr %1) {
// CHECK: call void %1(i32 %0, i32 %0) #0
// CHECK: ret void
// CHECK: attributes #0 = { convergent }

// -----

llvm.func @test(%arg0: i32, %arg1: !llvm.ptr) {
  llvm.call %arg1(%arg0, %arg0) {memory_effects = #llvm.memory_effects<other = none, argMem = read, inaccessibleMem = write, errnoMem = none, targetMem0 = none, targetMem1 = readwrite>} : !llvm.ptr, (i32, i32) -> ()
  llvm.return
}
// CHECK: define void @test(i32 %0, ptr %1) {
// CHECK: call void %1(i32 %0, i32 %0) #0
// CHECK: ret void
// CHECK: attributes #0 = { memory(argmem: read, inaccessiblemem: write, target_mem1: readwrite) }

// -----

llvm.func @test(%arg0: i32, %arg1: !llvm.ptr) {
  llvm.call %arg1(%arg0, %arg0) {memory_effects = #llvm.memory_effects<other = readwrite, argMem = readwrite, inaccessibleMem = readwrite, errnoMem = readwrite, targetMem0 = readwrite, targetMem1 = readwrite>} : !llvm.ptr, (i32, i32) -> ()
  llvm.return
}
// CHECK: define void @test(i32 %0, ptr %1) {
// CHECK: call void %1(i32 %0, i32 %0) #0
// CHECK: ret void
// CHECK: attributes #0 = { memory(readwrite) }

// -----

llvm.func @test(%arg0: i32, %arg1: !llvm.ptr) {
  llvm.call %arg1(%arg0, %arg0) {trap_func_name = "stop"} : !llvm.ptr, (i32, i32) -> ()
  llvm.return
}
// CHECK: define void @test(i32 %0, ptr %1) {
// CHECK: call void %1(i32 %0, i32 %0) #0
// CHECK: ret void
// CHECK: attributes #0 = { "trap-func-name"="stop" }

// -----

llvm.func @test(%arg0: i32, %arg1: !llvm.ptr) {
  llvm.call %arg1(%arg0, %arg0) {allocsize = array<i32: 0>} : !llvm.ptr, (i32, i32) -> ()
  llvm.return
}
// CHECK: define void @test(i32 %0, ptr %1) {
// CHECK: call void %1(i32 %0, i32 %0) #0
// CHECK: ret void
// CHECK: attributes #0 = { allocsize(0) }

// -----

llvm.func @test(%arg0: i32, %arg1: !llvm.ptr) {
  llvm.call %arg1(%arg0, %arg0) {allocsize = array<i32: 0, 1>} : !llvm.ptr, (i32, i32) -> ()
  llvm.return
}
// CHECK: define void @test(i32 %0, ptr %1) {
// CHECK: call void %1(i32 %0, i32 %0) #0
// CHECK: ret void
// CHECK: attributes #0 = { allocsize(0,1) }

// -----

llvm.func @test(%arg0: i32) {
  %0 = llvm.call @f(%arg0, %arg0) {fastmathFlags = #llvm.fastmath<fast>} : (i32, i32) -> f32
  llvm.return
}
llvm.func @f(i32, i32) -> f32
// CHECK: define void @test(i32 %0) {
// CHECK: %2 = call fast float @f(i32 %0, i32 %0)
// CHECK: ret void
// CHECK: declare float @f(i32, i32)

// -----

llvm.func @test(%arg0: i32) {
  %0 = llvm.call @f(%arg0, %arg0) : (i32 {llvm.signext}, i32 {llvm.zeroext}) -> f32
  llvm.return
}
llvm.func @f(i32, i32) -> f32
// CHECK: define void @test(i32 %0) {
// CHECK: %2 = call float @f(i32 signext %0, i32 zeroext %0)
// CHECK: ret void
// CHECK: declare float @f(i32, i32)

// -----

llvm.func @test(%arg0: i32) {
  %0 = llvm.call tail @f(%arg0, %arg0) : (i32, i32) -> f32
  llvm.return
}
llvm.func @f(i32, i32) -> f32
// CHECK: define void @test(i32 %0) {
// CHECK: %2 = tail call float @f(i32 %0, i32 %0)
// CHECK: ret void
// CHECK: declare float @f(i32, i32)

// -----

llvm.func @test(%arg0: i32) {
  %0 = llvm.call notail @f(%arg0, %arg0) : (i32, i32) -> f32
  llvm.return
}
llvm.func @f(i32, i32) -> f32
// CHECK: define void @test(i32 %0) {
// CHECK: %2 = notail call float @f(i32 %0, i32 %0)
// CHECK: ret void
// CHECK: declare float @f(i32, i32)

// -----

llvm.func @test() {
  llvm.call musttail @test() : () -> ()
  llvm.return
}
// CHECK: define void @test() {
// CHECK: musttail call void @test()
// CHECK: ret void

// -----

llvm.func @test(%arg0: i32) {
  %0 = llvm.call @f(%arg0, %arg0) : (i32, i32) -> f32
  llvm.return
}
llvm.func @f(i32, i32) -> f32
// CHECK: define void @test(i32 %0) {
// CHECK: %2 = call float @f(i32 %0, i32 %0)
// CHECK: ret void
// CHECK: declare float @f(i32, i32)

// -----

llvm.func @test() {
  llvm.call fastcc tail @quick() : () -> ()
  llvm.return
}
llvm.func fastcc @quick()
// CHECK: define void @test() {
// CHECK: tail call fastcc void @quick()
// CHECK: ret void
// CHECK: declare fastcc void @quick()

// -----

llvm.func @test() {
  llvm.call fastcc @quick() {branch_weights = array<i32: 42>} : () -> ()
  llvm.return
}
llvm.func fastcc @quick()
// CHECK: define void @test() {
// CHECK: call fastcc void @quick()
// CHECK: ret void
// CHECK: declare fastcc void @quick()

// -----

llvm.func @test(%arg0: i32, %arg1: !llvm.ptr) {
  llvm.call fastcc @quick() ["a"(%arg0, %arg1 : i32, !llvm.ptr), "b"()] : () -> ()
  llvm.return
}
llvm.func fastcc @quick()
// CHECK: define void @test(i32 %0, ptr %1) {
// CHECK: call fastcc void @quick() [ "a"(i32 %0, ptr %1), "b"() ]
// CHECK: ret void
// CHECK: declare fastcc void @quick()

// -----

llvm.func @test() {
  llvm.call fastcc @quick() : () -> ()
  llvm.return
}
llvm.func fastcc @quick()
// CHECK: define void @test() {
// CHECK: call fastcc void @quick()
// CHECK: ret void
// CHECK: declare fastcc void @quick()

// -----

llvm.func @test(%arg0: f32) {
  %0 = llvm.call @llvm.sqrt.f32(%arg0) {no_unwind} : (f32) -> f32
  llvm.return
}
llvm.func @llvm.sqrt.f32(f32) -> f32
// CHECK: define void @test(float %0) {
// CHECK: %2 = call float @llvm.sqrt.f32(float %0) #1
// CHECK: ret void
// CHECK: attributes #1 = { nounwind }

// -----

llvm.func @test(%arg0: f64, %arg1: !llvm.ptr) {
  %0 = llvm.call @printf(%arg1, %arg0) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, f64) -> i32
  llvm.return
}
llvm.func @printf(!llvm.ptr, ...) -> i32
// CHECK: define void @test(double %0, ptr %1) {
// CHECK: %3 = call i32 (ptr, ...) @printf(ptr %1, double %0)
// CHECK: ret void
// CHECK: declare i32 @printf(ptr, ...)

// -----

llvm.func @test(%arg0: !llvm.ptr) {
  %0 = llvm.call @printf(%arg0) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr) -> i32
  llvm.return
}
llvm.func @printf(!llvm.ptr, ...) -> i32
// CHECK: define void @test(ptr %0) {
// CHECK: %2 = call i32 (ptr, ...) @printf(ptr %0)
// CHECK: ret void
// CHECK: declare i32 @printf(ptr, ...)

// -----

llvm.func @test(%arg0: i32, %arg1: !llvm.ptr) {
  %0 = llvm.call %arg1(%arg0) : !llvm.ptr, (i32 {llvm.inreg}) -> (i8 {llvm.signext})
  llvm.return
}
// CHECK: define void @test(i32 %0, ptr %1) {
// CHECK: %3 = call signext i8 %1(i32 inreg %0)
// CHECK: ret void

// -----

llvm.func @test(%arg0: i32, %arg1: !llvm.ptr) {
  llvm.call %arg1(%arg0, %arg1) vararg(!llvm.func<void (i32, ...)>) : !llvm.ptr, (i32, !llvm.ptr) -> ()
  llvm.return
}
// CHECK: define void @test(i32 %0, ptr %1) {
// CHECK: call void (i32, ...) %1(i32 %0, ptr %1)
// CHECK: ret void

// -----

llvm.func @test(%arg0: !llvm.ptr<1>) {
  llvm.call %arg0() : !llvm.ptr<1>, () -> ()
  llvm.return
}
// CHECK: define void @test(ptr addrspace(1) %0) {
// CHECK: call addrspace(1) void %0()
// CHECK: ret void

// -----

llvm.func @test() {
  %0 = llvm.mlir.addressof @f : !llvm.ptr
  llvm.call %0() : !llvm.ptr, () -> ()
  llvm.return
}
llvm.func @f(i32, i32) -> f32
// CHECK: define void @test() {
// CHECK: call void @f()
// CHECK: ret void
// CHECK: declare float @f(i32, i32)

// -----

llvm.func @test(%arg0: i32) {
  %0 = llvm.inline_asm "mov.b32 $0, $1;", "=r,r" %arg0 : (i32) -> i32
  llvm.return
}
// CHECK: define void @test(i32 %0) {
// CHECK: %2 = call i32 asm "mov.b32 $0, $1;", "=r,r"(i32 %0)
// CHECK: ret void

// -----

llvm.func @test() {
  %0 = llvm.inline_asm has_side_effects is_align_stack asm_dialect = intel "a\0A\22", "=r,~{memory}"  : () -> i32
  llvm.return
}
// CHECK: define void @test() {
// CHECK: %1 = call i32 asm sideeffect alignstack inteldialect "a\0A\22", "=r,~{memory}"()
// CHECK: ret void

// -----

llvm.func @test(%arg0: f32) {
  %0 = llvm.inline_asm tail_call_kind = <tail> asm_dialect = att "", "=f,0" %arg0 : (f32) -> f32
  llvm.return
}
// CHECK: define void @test(float %0) {
// CHECK: %2 = tail call float asm "", "=f,0"(float %0)
// CHECK: ret void

// -----

llvm.func @test() {
  %0 = llvm.inline_asm "", "=r,=f"  : () -> !llvm.struct<(i32, f32)>
  llvm.return
}
// CHECK: define void @test() {
// CHECK: %1 = call { i32, float } asm "", "=r,=f"()
// CHECK: ret void

// -----

llvm.func @test() {
  %0 = llvm.inline_asm "", ""  : () -> !llvm.void
  llvm.return
}
// CHECK: define void @test() {
// CHECK: call void asm "", ""()
// CHECK: ret void

// -----

llvm.func @test(%arg0: i32) {
  %0 = llvm.inline_asm "", "=r,n" %arg0 : (i32) -> i32
  llvm.return
}
// CHECK: define void @test(i32 %0) {
// CHECK: %2 = call i32 asm "", "=r,n"(i32 %0)
// CHECK: ret void
