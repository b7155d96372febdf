"""Times nvvm-translate beside mlir-translate-22, in one run: `python -m benchmarks`."""
