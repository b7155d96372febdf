"""Feeds the translator damaged copies of our own lit tests, examples and kernels.

    python -m tests.mutation --count 50000 --seed 1    # a long run, which prints its counts
    pytest tests/mutation                              # a short one

Each mutant must give a located error, or IR that `opt-22 -passes=verify` accepts. Where MLIR 22 or
24 accepts it too, that IR must say what theirs does. An internal error, an abort or a hang is a
fault. A mutant depends only on the seed, its number and the files that it is made from.
"""
