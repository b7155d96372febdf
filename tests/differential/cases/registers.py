from xdsl_nvvm.registry import op_names

from ..case import custom, generic

RANGES = ("i32, 0, 1024", "i32, 1, 33", "i32, 9, 2", "i32, -1, -1", "i32, -4, 4294967295")
BAD_RANGES = ("i32, 7, 7", "i32, 0, 0", "i64, 0, 32", "i32, 0, 4294967297")


def cases():
    for name in op_names("nvvm"):
        if ".sreg." not in name:
            continue
        for type in ("i32", "i64", "f32", None):
            yield generic(name, [], type)
        yield generic(name, ["i32"], "i32")
        for bounds in RANGES + BAD_RANGES if name.endswith((".x", "id")) else RANGES[:1]:
            yield custom(f"{name} range <{bounds}> : i32", [], "i32")
