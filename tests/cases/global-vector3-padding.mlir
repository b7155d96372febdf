// FLAGS: --emit ptx --chip sm_80
// EXPECT: ok 3, 0, 0, 0, 0, 0, 0, 0, 4,
// A vector<3xi32> takes 16 bytes, so the second row starts at byte 16, not 12.
llvm.mlir.global constant @rows(dense<[[1, 2, 3], [4, 5, 6]]> : vector<2x3xi32>) {addr_space = 1 : i32} : !llvm.array<2 x vector<3xi32>>
