"""What the ROCDL families of cases share."""

from itertools import product

from ..case import generic, ptr

LDS, GLOBAL, BUFFER, BARRIER = ptr(3), ptr(1), ptr(8), ptr(15)
FP8_PAIRS = list(product(("fp8", "bf8"), repeat=2))


def vector(length, element):
    return f"vector<{length}x{element}>" if length > 1 else element


def words(count):
    return vector(count, "i32")


def op(name, *arguments, **properties):
    return generic(f"rocdl.{name}", *arguments, **properties)


def named(kind, case):
    return f"#rocdl<{kind} {case}>"
