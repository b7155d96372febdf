from itertools import product

from ..case import Constant, custom, generic, ptr, store, struct

# A type, and the move that copies it.
MOVES = {
    "i1": "pred",
    "i16": "b16",
    **dict.fromkeys(("i32", "f32", ptr(3), "vector<1xi32>", "vector<4xi8>"), "b32"),
    **dict.fromkeys(("vector<2xf16>", "vector<2xbf16>"), "b32"),
    **dict.fromkeys(("i64", "f64", ptr(), ptr(1)), "b64"),
}
MISFITS = ("i8", "f16", "i128", "vector<2xi16>", "vector<2xf32>", "!llvm.array<2 x i32>")


def inline(text, reads=(), updates=(), writes=(), predicate=None, **options):
    operands = [reads, updates, predicate]
    case = generic(
        "nvvm.inline_ptx", operands, writes, segments=True, ptxCode=f'"{text}"', **options
    )
    if updates:  # what is stored next is the updated value
        stores = [store(f"%{len(reads) + index}", type) for index, type in enumerate(updates)]
        case = case._replace(
            text=case.text.replace("llvm.return", "\n  ".join([*stores, "llvm.return"]))
        )
    return case


def cases():
    for type, guard in product([*MOVES, *MISFITS], (None, "i1")):
        move = f"mov.{MOVES.get(type, 'b32')}"
        yield inline(move + " {$w0}, {$r0};", [type], [], [type], guard)
        yield inline(move + " {$rw0}, {$rw0};", [], [type], [], guard)
    for reads, updates, writes, guard in product(range(3), range(3), range(3), (None, "i1")):
        counts = {"rw": updates, "w": writes, "r": reads}
        names = [f"{{${kind}{index}}}" for kind, count in counts.items() for index in range(count)]
        text = f"exit; // {' '.join(names)}" if not guard else f"exit /* {' '.join(names)} */;"
        yield inline(text, ["i32"] * reads, ["i32"] * updates, ["f32"] * writes, guard)

    add = "add.s32 {$w0}, {$r0}, {$r1};"
    yield inline(add, ["i32", Constant(7)], [], ["i32"])
    yield inline(add, [struct("i32", "i32")], [], ["i32"])
    yield inline(add, ["i32"], [], ["i32"])
    yield inline("pmevent {$r0};", [Constant(2)])
    yield inline("add.f32 {$w0}, {$r0}, {$r0};", [Constant(1.5, "f32")], [], ["f32"])
    yield inline("mov.b64 {{$w0}, {$w1}}, {$r0};", ["i64"], [], [struct("i32", "i32")])
    for reads in (["i32"], ["i32", "i32"]):
        yield inline("mov.b32 {$w0}, {$r1};", reads, [], ["i32"])
    yield inline("mov.b32 {$w0}, 1; mov.b32 {$w1}, 2;", [], [], ["i32", "i32"], "i1")
    for source in ("$1", "%1", "${1}", "%tid.x", "$2", "$x"):
        yield inline(f"mov.b32 $0, {source};", ["i32"], [], ["i32"])
    yield inline("exit;", predicate="i32")
    for clobbers, guard in product((False, True), (None, "i1")):
        yield inline("membar.gl;", predicate=guard, memoryClobber=clobbers)
        text = "ld.b32 {$w0}, [{$r0}];"
        yield inline(text, [ptr()], [], ["i32"], guard, memoryClobber=clobbers)
    yield custom("nvvm.inline_ptx ro(%0 : i32)", ["i32"])
