// RUN: nvvm-translate --split-input-file --verify-diagnostics %s

llvm.func @test(%0: !llvm.struct<(i32, array<2 x struct<packed (i32, !llvm.ptr)>>)>) {
  // expected-error @below {{the position cannot be empty}}
  %r0 = llvm.extractvalue %0[] : !llvm.struct<(i32, array<2 x struct<packed (i32, !llvm.ptr)>>)>
  llvm.return
}

// -----

llvm.func @test(%0: !llvm.struct<(i32, array<2 x struct<packed (i32, !llvm.ptr)>>)>) {
  // expected-error @below {{position 2 is out of bounds for 2 members}}
  %r0 = llvm.extractvalue %0[2] : !llvm.struct<(i32, array<2 x struct<packed (i32, !llvm.ptr)>>)>
  llvm.return
}

// -----

llvm.func @test(%0: !llvm.struct<(i32, array<2 x struct<packed (i32, !llvm.ptr)>>)>) {
  // expected-error @below {{position 0 is inside i32, which has no members}}
  %r0 = llvm.extractvalue %0[0, 0] : !llvm.struct<(i32, array<2 x struct<packed (i32, !llvm.ptr)>>)>
  llvm.return
}

// -----

llvm.func @test(%0: !llvm.struct<(i32, array<2 x struct<packed (i32, !llvm.ptr)>>)>) {
  // expected-error @below {{the member has type i32, not i16}}
  %r0 = "llvm.extractvalue"(%0) <{position = array<i64: 0>}> : (!llvm.struct<(i32, array<2 x struct<packed (i32, !llvm.ptr)>>)>) -> (i16)
  llvm.return
}

// -----

llvm.func @test(%0: !llvm.struct<(i32, array<2 x struct<packed (i32, !llvm.ptr)>>)>) {
  // expected-error @below {{it needs the property 'position'}}
  %r0 = "llvm.extractvalue"(%0) : (!llvm.struct<(i32, array<2 x struct<packed (i32, !llvm.ptr)>>)>) -> (i32)
  llvm.return
}

// -----

llvm.func @test(%0: !llvm.struct<(i32, array<2 x struct<packed (i32, !llvm.ptr)>>)>) {
  // expected-error @below {{expected an attribute of the kind array, found "text"}}
  %r0 = "llvm.extractvalue"(%0) <{position = "text"}> : (!llvm.struct<(i32, array<2 x struct<packed (i32, !llvm.ptr)>>)>) -> (i32)
  llvm.return
}

// -----

llvm.func @test(%0: !llvm.struct<(i32, array<2 x struct<packed (i32, !llvm.ptr)>>)>, %1: i32) {
  // expected-error @below {{result 'res': expected !llvm.struct<(i32, array<2 x struct<packed (i32,}}
  %r0 = "llvm.insertvalue"(%0, %1) <{position = array<i64: 0>}> : (!llvm.struct<(i32, array<2 x struct<packed (i32, !llvm.ptr)>>)>, i32) -> (!llvm.ptr<5>)
  llvm.return
}

// -----

llvm.func @test(%0: i16, %1: i32) {
  // expected-error @below {{operand 'vector': expected a vector, found i16}}
  %r0 = "llvm.extractelement"(%0, %1) : (i16, i32) -> (f32)
  llvm.return
}

// -----

llvm.func @test(%0: vector<4xf32>, %1: i32) {
  // expected-error @below {{the element has type f32, not i16}}
  %r0 = "llvm.extractelement"(%0, %1) : (vector<4xf32>, i32) -> (i16)
  llvm.return
}

// -----

llvm.func @test(%0: vector<4xf32>, %1: f32) {
  // expected-error @below {{operand 'position': expected an integer, found f32}}
  %r0 = "llvm.extractelement"(%0, %1) : (vector<4xf32>, f32) -> (f32)
  llvm.return
}

// -----

llvm.func @test(%0: vector<[4]xf32>, %1: vector<[4]xf32>) {
  // expected-error @below {{the mask of a scalable vector is all 0, or all -1}}
  %r0 = llvm.shufflevector %0, %1 [7, -1, 3] : vector<[4]xf32>
  llvm.return
}

// -----

llvm.func @test(%0: vector<4xf32>, %1: vector<4xf32>) {
  // expected-error @below {{mask index 8 is outside the 8 elements}}
  %r0 = llvm.shufflevector %0, %1 [8] : vector<4xf32>
  llvm.return
}

// -----

llvm.func @position_of_over_64_bits(%s: !llvm.struct<(f32, i1)>) {
  // expected-error @below {{a number in its list is too large}}
  %0 = llvm.extractvalue %s[18446744073709551616] : !llvm.struct<(f32, i1)>
  llvm.return
}

// -----

llvm.func @mask_of_over_32_bits(%v: vector<4xf32>) {
  // expected-error @below {{a number in its list is too large}}
  %0 = llvm.shufflevector %v, %v [4294967296, 3] : vector<4xf32>
  llvm.return
}
