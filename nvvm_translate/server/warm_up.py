"""What the server does once before it listens, so that no job has to wait for it."""

from importlib import import_module

# An op's syntax is compiled when it is first read, so this has the commonest ops once each.
_KERNEL = """
#file = #llvm.di_file<"k.py" in ".">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file>
#k = #llvm.di_subprogram<compileUnit = #unit, name = "k", subprogramFlags = Definition>
#here = loc("k.py":1:1)
module attributes {ttg.shared = 0 : i32} {
  llvm.mlir.global external @shared() {addr_space = 3 : i32} : !llvm.array<0 x i8>
  llvm.func @called(f32) -> f32
  llvm.func @k(%p: !llvm.ptr<1>, %n: i32, %x: f32) attributes {nvvm.kernel} {
    %0 = llvm.mlir.constant(0 : i32) : i32
    %1 = llvm.mlir.constant(1.0 : f32) : f32
    %2 = llvm.mlir.undef : vector<2xf32>
    %3 = llvm.mlir.addressof @shared : !llvm.ptr<3>
    %4 = llvm.getelementptr %p[%n] : (!llvm.ptr<1>, i32) -> !llvm.ptr<1>, f32
    %5 = llvm.insertelement %x, %2[%0 : i32] : vector<2xf32>
    %6 = llvm.extractelement %5[%0 : i32] : vector<2xf32>
    %7 = llvm.inline_asm "", "=r,=r" : () -> !llvm.struct<(i32, i32)>
    %8 = llvm.extractvalue %7[0] : !llvm.struct<(i32, i32)>
    %9 = llvm.insertvalue %8, %7[1] : !llvm.struct<(i32, i32)>
    %10 = llvm.icmp "slt" %0, %n : i32
    %11 = llvm.fcmp "olt" %1, %x : f32
    %12 = llvm.select %10, %0, %n : i1, i32
    %13 = llvm.load %4 : !llvm.ptr<1> -> f32
    llvm.store %13, %3 : f32, !llvm.ptr<3>
    %14 = llvm.call @called(%x) : (f32) -> f32
    %15 = llvm.intr.maxnum(%1, %x) : (f32, f32) -> f32
    %16 = nvvm.shfl.sync bfly %0, %n, %0, %0 : i32 -> i32
    nvvm.barrier
{rows}
    llvm.cond_br %11, ^next, ^last(%0 : i32)
  ^next:
    llvm.br ^last(%n : i32)
  ^last(%17: i32):
    llvm.return
  } loc(fused<#k>[#here])
}
"""
_ROWS = (
    ("llvm.{} %n, %n : i32", "add sub mul sdiv udiv srem urem and or xor shl lshr"),
    ("llvm.{} %x, %x : f32", "fadd fsub fmul fdiv"),
    ("llvm.{} %n : i32 to i64", "sext zext"),
    ("llvm.{} %n : i32 to f32", "bitcast sitofp"),
    ("llvm.{} %n : i32 to i16", "trunc"),
    ("llvm.{} %x : f32 to f16", "fptrunc"),
    ("nvvm.read.ptx.sreg.{} : i32", "tid.x ctaid.x ctaid.y"),
)


def warm_up() -> None:
    from ..api import translate
    from ..cli import app
    from ..preload import preload_every_op

    preload_every_op()
    for name in ("cli.batch", "cli.expectations", "cli.job", "splitting"):
        import_module(f"..{name}", __package__)
    app.command()
    ops = (form.format(name) for form, names in _ROWS for name in names.split())
    rows = "\n".join(f"%r{number} = {op} loc(#here)" for number, op in enumerate(ops))
    translate(_KERNEL.replace("{rows}", rows))
