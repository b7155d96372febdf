"""Which intrinsics exist, and in which versions of LLVM."""
