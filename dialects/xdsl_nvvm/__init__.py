"""xDSL definitions of MLIR's `nvvm` and `llvm` dialects, `gpu.module`, and part of `rocdl`."""
