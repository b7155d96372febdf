"""Modules built from xDSL's own `llvm` dialect, through its constructors.

Each expected instruction is what the LLVM language reference spells for that op.
"""

import re
from types import SimpleNamespace

import pytest
from xdsl.dialects import llvm
from xdsl.dialects.builtin import (
    ArrayAttr,
    DenseArrayBase,
    DenseIntOrFPElementsAttr,
    DictionaryAttr,
    FloatAttr,
    IntAttr,
    IntegerAttr,
    ModuleOp,
    StringAttr,
    TensorType,
    UnitAttr,
    VectorType,
    bf16,
    f16,
    f32,
    f64,
    i1,
    i8,
    i32,
    i64,
)
from xdsl.ir import Block, Region

from nvvm_translate import TranslationError, translate

PTR, SHARED = llvm.LLVMPointerType(), llvm.LLVMPointerType(IntAttr(3))
FLOATS, MASK = VectorType(f32, [4]), VectorType(i1, [4])
PAIR = llvm.LLVMStructType.from_type_list([i32, f32])
ARGUMENTS = {"i": i32, "j": i32, "x": f32, "y": f32, "p": PTR, "c": i1, "v": FLOATS, "m": MASK}
ARGUMENTS |= {"s": PAIR, "shared": SHARED}
EXTERNAL, INTERNAL = llvm.LinkageAttr("external"), llvm.LinkageAttr("internal")
NNAN, NSW = (
    llvm.FastMathAttr([llvm.FastMathFlag.NO_NANS]),
    llvm.OverflowAttr([llvm.OverflowFlag.NO_SIGNED_WRAP]),
)
SECOND = DenseArrayBase.from_list(i64, [1])


def function(name, inputs, *blocks, output=None, **options):
    type = llvm.LLVMFunctionType(inputs, output)
    return llvm.FuncOp(name, type, EXTERNAL, body=Region(blocks), **options)


def translated(*ops):
    module = ModuleOp(list(ops))
    module.verify()
    return translate(module)


def applied(op, text, operands="ij", **options):
    return lambda a: op(*(getattr(a, name) for name in operands), **options), text


def math(op, name, operands="x"):
    listed = ", ".join(f"float %{each}" for each in operands)
    return applied(op, f"call nnan float @llvm.{name}.f32({listed})", operands, fast_math=NNAN)


INSTRUCTIONS = [
    applied(llvm.AddOp, "add i32 %i, %j"),
    applied(llvm.AddOp, "add nsw i32 %i, %j", overflow=NSW),
    applied(llvm.SubOp, "sub nuw i32 %i, %j", overflow=IntegerAttr(2, i32)),
    applied(llvm.MulOp, "mul nsw i32 %i, %j", overflow=NSW),
    applied(llvm.ShlOp, "shl i32 %i, %j"),
    applied(llvm.UDivOp, "udiv i32 %i, %j"),
    applied(llvm.SDivOp, "sdiv exact i32 %i, %j", is_exact=UnitAttr()),
    applied(llvm.LShrOp, "lshr exact i32 %i, %j", is_exact=UnitAttr()),
    applied(llvm.AShrOp, "ashr i32 %i, %j"),
    applied(llvm.URemOp, "urem i32 %i, %j"),
    applied(llvm.SRemOp, "srem i32 %i, %j"),
    applied(llvm.AndOp, "and i32 %i, %j"),
    applied(llvm.OrOp, "or disjoint i32 %i, %j", is_disjoint=UnitAttr()),
    applied(llvm.XOrOp, "xor i32 %i, %j"),
    applied(llvm.FAddOp, "fadd float %x, %y", "xy"),
    applied(llvm.FSubOp, "fsub nnan float %x, %y", "xy", fast_math=NNAN),
    applied(llvm.FMulOp, "fmul fast float %x, %y", "xy", fast_math=llvm.FastMathAttr("fast")),
    applied(llvm.FDivOp, "fdiv <4 x float> %v, %v", "vv"),
    applied(llvm.FRemOp, "frem float %x, %y", "xy"),
    applied(llvm.FNegOp, "fneg nnan float %x", "x", fast_math=NNAN),
    applied(llvm.ICmpOp, "icmp ult i32 %i, %j", predicate=IntegerAttr(6, i64)),
    applied(llvm.FCmpOp, "fcmp oge float %x, %y", "xy", predicate="oge"),
    applied(llvm.SelectOp, "select i1 %c, i32 %i, i32 %j", "cij"),
    applied(llvm.TruncOp, "trunc i32 %i to i8", "i", res_type=i8),
    applied(llvm.TruncOp, "trunc nsw i32 %i to i8", "i", res_type=i8, overflow=NSW),
    applied(llvm.ZExtOp, "zext nneg i32 %i to i64", "i", res_type=i64, non_neg=UnitAttr()),
    applied(llvm.SExtOp, "sext i32 %i to i64", "i", res_type=i64),
    applied(llvm.FPExtOp, "fpext float %x to double", "x", res_type=f64),
    applied(llvm.FPTruncOp, "fptrunc float %x to half", "x", res_type=f16),
    applied(llvm.SIToFPOp, "sitofp i32 %i to float", "i", res_type=f32),
    applied(llvm.UIToFPOp, "uitofp nneg i32 %i to float", "i", res_type=f32, non_neg=UnitAttr()),
    applied(llvm.FPToSIOp, "fptosi float %x to i8", "x", res_type=i8),
    applied(llvm.FPToUIOp, "fptoui float %x to i8", "x", res_type=i8),
    applied(llvm.FPExtOp, "fpext nnan float %x to double", "x", res_type=f64, fast_math=NNAN),
    applied(llvm.FPTruncOp, "fptrunc nnan float %x to half", "x", res_type=f16, fast_math=NNAN),
    applied(llvm.SMaxOp, "call i32 @llvm.smax.i32(i32 %i, i32 %j)"),
    applied(llvm.SMinOp, "call i32 @llvm.smin.i32(i32 %i, i32 %j)"),
    applied(llvm.UMaxOp, "call i32 @llvm.umax.i32(i32 %i, i32 %j)"),
    applied(llvm.UMinOp, "call i32 @llvm.umin.i32(i32 %i, i32 %j)"),
    applied(llvm.BitcastOp, "bitcast i32 %i to float", "i", res_type=f32),
    applied(llvm.IntToPtrOp, "inttoptr i32 %i to ptr", "i"),
    applied(llvm.PtrToIntOp, "ptrtoint ptr %p to i64", "p"),
    math(llvm.FCeilOp, "ceil"),
    math(llvm.FFloorOp, "floor"),
    math(llvm.FCosOp, "cos"),
    math(llvm.FSinOp, "sin"),
    math(llvm.FExpOp, "exp"),
    math(llvm.FExp2Op, "exp2"),
    math(llvm.FLogOp, "log"),
    math(llvm.FLog2Op, "log2"),
    math(llvm.FLog10Op, "log10"),
    math(llvm.FMaximumOp, "maximum", "xy"),
    math(llvm.FMinimumOp, "minimum", "xy"),
    math(llvm.FSqrtOp, "sqrt"),
    math(llvm.FPowOp, "pow", "xy"),
    math(llvm.FCopySignOp, "copysign", "xy"),
    math(llvm.VectorFMaxOp, "maxnum", "xy"),
    math(llvm.VectorFMinOp, "minnum", "xy"),
    math(llvm.FMAOp, "fma", "xyx"),
    applied(llvm.FAbsOp, "call float @llvm.fabs.f32(float %x)", "x", result_type=f32),
    applied(
        llvm.VectorReduceFAddOp,
        "call float @llvm.vector.reduce.fadd.v4f32(float %x, <4 x float> %v)",
        "xv",
    ),
    applied(
        llvm.VectorReduceFMulOp,
        "call float @llvm.vector.reduce.fmul.v4f32(float %x, <4 x float> %v)",
        "xv",
    ),
    applied(
        llvm.MaskedStoreOp,
        "call void @llvm.masked.store.v4f32.p0(<4 x float> %v, ptr align 16 %p, <4 x i1> %m)",
        "vpm",
        alignment=16,
    ),
    applied(llvm.StackSaveOp, "call ptr @llvm.stacksave.p0()", ""),
    applied(llvm.StackRestoreOp, "call void @llvm.stackrestore.p0(ptr %p)", "p"),
    applied(
        llvm.AllocaOp, "alloca { i32, float }, i32 %i, align 8", "i", elem_type=PAIR, alignment=8
    ),
    applied(llvm.LoadOp, "load i64, ptr %p, align 8", "p", result_type=i64),
    applied(
        llvm.LoadOp,
        "load atomic i32, ptr %p acquire, align 4",
        "p",
        result_type=i32,
        alignment=4,
        ordering=4,
    ),
    applied(llvm.StoreOp, "store float %x, ptr addrspace(3) %shared, align 4", ["x", "shared"]),
    applied(
        llvm.StoreOp, "store volatile i32 %i, ptr %p, align 2", "ip", alignment=2, volatile=True
    ),
    applied(llvm.InsertElementOp, "insertelement <4 x float> %v, float %x, i32 %i", "vxi"),
    (lambda a: llvm.ExtractValueOp(SECOND, a.s, f32), "extractvalue { i32, float } %s, 1"),
    (lambda a: llvm.InsertValueOp(SECOND, a.s, a.x), "insertvalue { i32, float } %s, float %x, 1"),
    (
        lambda a: llvm.ShuffleVectorOp(
            a.v, a.v, DenseArrayBase.from_list(i32, [7, 0]), VectorType(f32, [2])
        ),
        "shufflevector <4 x float> %v, <4 x float> %v, <2 x i32> <i32 7, i32 0>",
    ),
    (
        lambda a: llvm.GEPOp(a.p, [llvm.GEP_USE_SSA_VAL, 1], PAIR, [a.i], inbounds=True),
        "getelementptr inbounds { i32, float }, ptr %p, i32 %i, i32 1",
    ),
    (
        lambda a: llvm.GEPOp(a.shared, [-2], f32, result_type=SHARED),
        "getelementptr float, ptr addrspace(3) %shared, i32 -2",
    ),
    (
        lambda a: llvm.InlineAsmOp("mov.b32 $0, $1;", "=r,r", [a.i], [i32], has_side_effects=True),
        'call i32 asm sideeffect "mov.b32 $0, $1;", "=r,r"(i32 %i)',
    ),
    (lambda a: llvm.InlineAsmOp("exit;", "", []), 'call void asm "exit;", ""()'),
    (
        lambda a: llvm.CallIntrinsicOp("llvm.ctpop", [a.i], [i32]),
        "call i32 @llvm.ctpop.i32(i32 %i)",
    ),
    (lambda a: llvm.CallOp("g", a.i, return_type=f32), "call float @g(i32 %i)"),
    (
        lambda a: llvm.CallOp("printf", a.p, a.i, return_type=i32, variadic_args=1),
        "call i32 (ptr, ...) @printf(ptr %p, i32 %i)",
    ),
]


def instruction_module(build):
    block = Block(arg_types=ARGUMENTS.values())
    block.add_ops(
        [build(SimpleNamespace(**dict(zip(ARGUMENTS, block.args, strict=True)))), llvm.ReturnOp()]
    )
    printf = llvm.FuncOp("printf", llvm.LLVMFunctionType([PTR], i32, is_variadic=True), EXTERNAL)
    return function("f", list(ARGUMENTS.values()), block), function("g", [i32], output=f32), printf


@pytest.mark.parametrize(
    ("build", "expected"), INSTRUCTIONS, ids=[text for _, text in INSTRUCTIONS]
)
def test_instruction(build, expected):
    first = re.search(
        r"\{\n  (?:%\d+ = )?(.*)\n  ret void", translated(*instruction_module(build))
    )[1]
    assert (
        re.sub(r"%(\d+)", lambda number: f"%{list(ARGUMENTS)[int(number[1])]}", first) == expected
    )


def dense(type, values):
    return llvm.ConstantOp(DenseIntOrFPElementsAttr.from_list(type, values), type)


CONSTANTS = [
    (lambda: llvm.ConstantOp(IntegerAttr(-7, i32), i32), "i32 -7"),
    (lambda: llvm.ConstantOp(IntegerAttr(255, i8), i8), "i8 -1"),
    (lambda: llvm.ConstantOp(IntegerAttr(1, i1), i1), "i1 true"),
    (lambda: llvm.ConstantOp(FloatAttr(0.1, f32), f32), "float 0x3FB99999A0000000"),
    (lambda: llvm.ConstantOp(FloatAttr(1 / 3, f64), f64), "double 0x3FD5555555555555"),
    (lambda: llvm.ConstantOp(FloatAttr(1e300, f64), f64), "double 1.000000e+300"),
    (lambda: llvm.ConstantOp(FloatAttr(float("-inf"), f16), f16), "half 0xHFC00"),
    (lambda: llvm.ConstantOp(FloatAttr(float("nan"), f32), f32), "float 0x7FF8000000000000"),
    (lambda: llvm.ConstantOp(FloatAttr(-0.0, bf16), bf16), "bfloat 0xR8000"),
    (lambda: dense(VectorType(i1, [2]), [1, 0]), "<2 x i1> <i1 true, i1 false>"),
    (
        lambda: dense(VectorType(f32, [2]), [0.0, -0.0]),
        "<2 x float> <float 0.000000e+00, float -0.000000e+00>",
    ),
    (
        lambda: dense(VectorType(f32, [2]), [float("inf")]),
        "<2 x float> splat (float 0x7FF0000000000000)",
    ),
    (lambda: dense(VectorType(i32, [200]), range(200)), "<200 x i32> <i32 0, i32 1, i32 2, "),
    (lambda: llvm.UndefOp(PAIR), "{ i32, float } undef"),
    (lambda: llvm.PoisonOp(FLOATS), "<4 x float> poison"),
    (lambda: llvm.ZeroOp(result_types=[SHARED]), "ptr addrspace(3) null"),
    (lambda: llvm.AddressOfOp("f", PTR), "ptr @f"),
]


def constant_module(build):
    op = build()
    return [function("f", [], Block([op, llvm.ReturnOp(op)]), output=op.results[0].type)]


@pytest.mark.parametrize(("build", "expected"), CONSTANTS, ids=[text for _, text in CONSTANTS])
def test_constant(build, expected):
    assert f"  ret {expected}" in translated(*constant_module(build))


def branching_module():
    entry, other = Block(arg_types=[i1, i32, i32]), Block()
    end, dead = Block([llvm.ReturnOp()], arg_types=[i32]), Block([llvm.UnreachableOp()])
    entry.add_op(llvm.CondBrOp(entry.args[0], other, [], end, [entry.args[1]]))
    other.add_op(llvm.BrOp(end, entry.args[2]))
    return [function("f", [i1, i32, i32], entry, other, end, dead)]


def test_branches():
    ir = translated(*branching_module())
    for line in (
        "br i1 %0, label %4, label %5",
        "br label %5",
        "phi i32 [ %2, %4 ], [ %1, %3 ]",
        "unreachable",
    ):
        assert f" {line}\n" in ir


def globals_module():
    table = DenseIntOrFPElementsAttr.from_list(TensorType(i32, [2]), [1, -2])
    named = llvm.LLVMStructType(StringAttr("pair"), ArrayAttr([i32, PTR]))
    zero = llvm.ZeroOp(result_types=[named])
    return [
        llvm.GlobalOp(
            llvm.LLVMArrayType(2, i32), "table", "internal", 1, True, value=table, alignment=8
        ),
        llvm.GlobalOp(
            llvm.LLVMArrayType(3, i8),
            "text",
            "private",
            value=StringAttr("é\0"),
            unnamed_addr=2,
            section="s",
        ),
        llvm.GlobalOp(f32, "outside", "external", dso_local=True, thread_local_=True),
        llvm.GlobalOp(named, "computed", INTERNAL, body=Region(Block([zero, llvm.ReturnOp(zero)]))),
    ]


def test_globals():
    assert re.findall(r"(?m)^[@%].*", translated(*globals_module())) == [
        "%pair = type { i32, ptr }",
        "@table = internal addrspace(1) constant [2 x i32] [i32 1, i32 -2], align 8",
        '@text = private unnamed_addr global [3 x i8] c"\\C3\\A9\\00", section "s"',
        "@outside = external dso_local thread_local global float",
        "@computed = internal global %pair zeroinitializer",
    ]


def test_function_attributes():
    properties = {
        "arg_attrs": ArrayAttr([DictionaryAttr({"llvm.noalias": UnitAttr()})]),
        "frame_pointer": llvm.FramePointerKindAttr(llvm.FramePointerKind("non-leaf")),
        "target_features": llvm.TargetFeaturesAttr(ArrayAttr([StringAttr("+ptx80")])),
    }
    kernel = {"extra_attrs": {"nvvm.kernel": UnitAttr()}, "other_props": properties}
    ir = translated(
        function("k", [PTR], Block([llvm.ReturnOp()], arg_types=[PTR]), **kernel),
        function("g", [], cconv=llvm.CallingConventionAttr("fastcc"), visibility=1),
    )
    assert "define ptx_kernel void @k(ptr noalias %0) #0 {" in ir
    assert 'attributes #0 = { "frame-pointer"="non-leaf" "target-features"="+ptx80" }' in ir
    assert "declare hidden fastcc void @g()" in ir


def test_a_fault_that_xdsl_misses_is_refused():
    block = Block(arg_types=[i32])
    block.add_op(llvm.ReturnOp(block.args[0]))
    with pytest.raises(TranslationError, match="must return f32, not i32"):
        translate(ModuleOp([function("f", [i32], block, output=f32)]))


def test_every_op_of_the_dialect_is_covered():
    items = [*branching_module(), *globals_module()]
    items += [item for build, _ in INSTRUCTIONS for item in instruction_module(build)]
    items += [item for build, _ in CONSTANTS for item in constant_module(build)]
    assert {type(op) for item in items for op in item.walk()} == set(llvm.LLVM.operations)
