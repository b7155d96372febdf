"""The `llvm.intr.*` ops, as a table.

A row gives syntax and arguments only. Which types an intrinsic takes is LLVM's to say, and the
translator asks it.
"""

import struct
from collections.abc import Mapping
from functools import partial
from typing import Any, ClassVar, Self

from xdsl.dialects.builtin import IntegerAttr, UnitAttr, f64, i1, i8, i32, i64
from xdsl.ir import Attribute
from xdsl.irdl import (
    IRDLOperation,
    VarConstraint,
    operand_def,
    opt_operand_def,
    opt_prop_def,
    prop_def,
    result_def,
    var_operand_def,
)
from xdsl.irdl.declarative_assembly_format import (
    AttributeVariable,
    CustomDirective,
    ParsingState,
    PrintingState,
    irdl_custom_directive,
)
from xdsl.parser import Parser
from xdsl.printer import Printer

from ..constraints import ANY_INTEGER, ANY_VALUE, BOOL, Integer, Is, Keyword, one_of
from ..literals import Float, FloatLiteral
from ..op import DialectOp, PureOp, add_row, split_properties
from ..types import ptr
from ..versions import Form, Version, since, until, with_newest_keywords
from .arithmetic import FLOAT_PREDICATES, condition_for
from .attributes import FAST_MATH_SYNTAX, Alignment, FastMathAttr
from .calls import HasBundles
from .memory import AccessesMemory
from .metadata import AliasScopeAttr
from .signatures import DICTIONARIES

ROUNDING = Keyword(
    {"towardzero": 0, "tonearest": 1, "upward": 2, "downward": 3, "tonearestaway": 4, "dynamic": 7}
)
EXCEPTIONS = Keyword("ignore maytrap strict")

_CALL = "`(` operands `)` attr-dict `:` functional-type(operands, results)"
_PLAIN = "operands attr-dict `:` functional-type(operands, results)"
_NEWEST_CALL = with_newest_keywords(_CALL, FAST_MATH_SYNTAX)[1]
_GENERIC = ()
_POINTER = "$ptr attr-dict `:` type($ptr)"
_SAME = VarConstraint("T", ANY_VALUE)
_I32, _I64 = Integer(i32), Integer(i64)
_ANY_INTEGER: Is[IntegerAttr] = Is("an integer", lambda attr: isinstance(attr, IntegerAttr))
_FAST = {"fastmathFlags": opt_prop_def(FastMathAttr)}
_ALIGNED = {"alignment": opt_prop_def(Alignment(i32))}
_ANNOTATED = {"arg_attrs": opt_prop_def(DICTIONARIES), "res_attrs": opt_prop_def(DICTIONARIES)}

# Operands and results are named by what they must be. Anything else is any value.
_TYPES: dict[str, Any] = {
    "same": _SAME,
    "i32": one_of(i32),
    "i8": one_of(i8),
    "ptr0": one_of(ptr()),
    "int": ANY_INTEGER,
}


class IntrinsicOp(DialectOp):
    """A call of the LLVM intrinsic of the same name."""

    INTRINSIC: ClassVar[str]
    ARGUMENTS: ClassVar[tuple[str, ...]]  # operands and properties, in the intrinsic's order


class PureIntrinsicOp(IntrinsicOp, PureOp):
    """A call of the LLVM intrinsic of the same name, which only computes."""


class MemoryIntrinsicOp(IntrinsicOp, AccessesMemory):
    """Reads or writes memory."""


@irdl_custom_directive
class Probability(CustomDirective):
    """An f64 without its type, since the type that follows is the op's."""

    value: AttributeVariable

    def parse(self, parser: Parser, state: ParsingState) -> None:
        start, number = parser.pos, parser.parse_float()
        if not 0 <= number <= 1:
            parser.raise_error("a probability is from 0.0 to 1.0", start)
        self.value.set(state, FloatLiteral(Float(int.from_bytes(struct.pack(">d", number)), f64)))

    def print(self, printer: Printer, state: PrintingState, op: IRDLOperation) -> None:
        value = self.value.get(op)
        assert isinstance(value, FloatLiteral)
        printer.print_string(f" {struct.unpack('>d', value.data.bits.to_bytes(8))[0]:.17e}")


def _add(
    names: str,
    arguments: str,
    result: str | None = "any",
    syntax: str | tuple[Form, ...] = _CALL,
    constants: Mapping[str, Any] = {},
    extra: Mapping[str, Any] = {},
    base: type[IntrinsicOp] = IntrinsicOp,
    intrinsic: str = "",
) -> None:
    """`arguments` lists `name` or `name:type` in order. Those in `constants` are properties."""
    fields: dict[str, Any] = {}
    for argument in arguments.split():
        name, _, type = argument.partition(":")
        define = opt_operand_def if type == "optional" else operand_def
        is_constant = name in constants
        fields[name] = (
            prop_def(constants[name]) if is_constant else define(_TYPES.get(type, ANY_VALUE))
        )
    order = tuple(fields)
    if "fastmathFlags" in extra and isinstance(syntax, str):
        syntax = with_newest_keywords(syntax, FAST_MATH_SYNTAX)
    if result:
        fields["res"] = result_def(_TYPES.get(result, ANY_VALUE))
    for name in names.split():
        details = {"INTRINSIC": intrinsic or name, "ARGUMENTS": order, "SYNTAX": syntax}
        add_row(base, f"llvm.intr.{name}", **details, **fields, **extra)


_add_pure = partial(_add, base=PureIntrinsicOp)

# Floating point
_add_pure(
    "acos asin atan ceil cos cosh exp exp10 exp2 fabs floor log log10 log2 nearbyint rint round"
    " roundeven sin sinh sqrt tan tanh trunc",
    "a:same",
    "same",
    extra=_FAST,
)
_add_pure(
    "atan2 copysign maximum maximumnum maxnum minimum minimumnum minnum pow",
    "a:same b:same",
    "same",
    extra=_FAST,
)
_add_pure("fma fmuladd", "a:same b:same c:same", "same", extra=_FAST)
_add_pure("ldexp", "a:same power", "same", extra=_FAST)
_add_pure("powi", "a:same power:int", "same", extra=_FAST)
_add_pure("frexp modf sincos", "a", extra=_FAST)
_add_pure("llrint llround lrint lround", "a")
_add_pure("is.fpclass", "a bit", syntax=_GENERIC, constants={"bit": _I32})
_add_pure("arithmetic.fence", "a:same", "same")

# Integers
_add_pure("bitreverse bswap ctpop", "a:same", "same")
_add_pure("clmul pdep pext smax smin smulh umax umin umulh", "a:same b:same", "same")
_add_pure("sadd.sat sshl.sat ssub.sat uadd.sat ushl.sat usub.sat", "a:same b:same", "same")
_add_pure("fshl fshr", "a:same b:same c:same", "same")
_add_pure("scmp ucmp", "a:same b:same")
_add_pure("abs", "a:same is_int_min_poison", "same", _GENERIC, {"is_int_min_poison": BOOL})
_add_pure("ctlz cttz", "a:same is_zero_poison", "same", _GENERIC, {"is_zero_poison": BOOL})
for _operation in ("sadd", "smul", "ssub", "uadd", "umul", "usub"):
    _add_pure(f"{_operation}.with.overflow", "a:same b:same", syntax=_GENERIC)

# Vectors
for _operation in ("add", "and", "mul", "or", "smax", "smin", "umax", "umin", "xor"):
    _add_pure(f"vector.reduce.{_operation}", "a", syntax=_GENERIC)
for _operation in ("fmax", "fmaximum", "fmaximumnum", "fmin", "fminimum", "fminimumnum"):
    _add_pure(f"vector.reduce.{_operation}", "a", extra=_FAST)
_add_pure(
    "vector.reduce.fadd vector.reduce.fmul", "start_value a", syntax=(_NEWEST_CALL,), extra=_FAST
)
_add_pure("vector.repeat", "a")
_add_pure("vector.interleave2", "a b", syntax=_GENERIC)
_add_pure("vector.deinterleave2", "a", syntax=_GENERIC)
_add_pure(
    "vector.extract",
    "source pos",
    syntax="$source `[` $pos `]` attr-dict `:` type($res) `from` type($source)",
    constants={"pos": _I64},
)
_add_pure(
    "vector.insert",
    "dest:same source pos",
    "same",
    "$source `,` $dest `[` $pos `]` attr-dict `:` type($source) `into` type($res)",
    {"pos": _I64},
)
_add_pure("stepvector", "", syntax="attr-dict `:` type($res)")
_add_pure("vscale", "", syntax=_GENERIC)
_add_pure(
    "get.active.lane.mask",
    "base n",
    syntax="$base `,` $n attr-dict `:` type($base) `,` type($n) `to` type($res)",
)

# Matrices
_MATRIX = {"isVolatile": BOOL} | dict.fromkeys(
    ("rows", "columns", "lhs_rows", "lhs_columns", "rhs_columns"), _I32
)
_SHAPE = "`,` `rows` `=` $rows `,` `columns` `=` $columns"
_STRIDE = "$data `,` `<` `stride` `=` $stride `>` attr-dict `:`"
_STRIDED = f"`,` `is_volatile` `=` $isVolatile {_SHAPE}"
_add(
    "matrix.column.major.load",
    "data stride isVolatile rows columns",
    "any",
    with_newest_keywords(
        f"{_STRIDE} type($res) `from` type($data) `stride` type($stride)", _STRIDED
    ),
    _MATRIX,
)
_add(
    "matrix.column.major.store",
    "matrix data stride isVolatile rows columns",
    None,
    with_newest_keywords(
        f"$matrix `,` {_STRIDE} type($matrix) `to` type($data) `stride` type($stride)", _STRIDED
    ),
    _MATRIX,
)
_add_pure(
    "matrix.multiply",
    "lhs rhs lhs_rows lhs_columns rhs_columns",
    "any",
    with_newest_keywords(
        _PLAIN.replace("operands", "$lhs `,` $rhs", 1),
        "`,` `lhs_rows` `=` $lhs_rows `,` `lhs_columns` `=` $lhs_columns"
        " `,` `rhs_columns` `=` $rhs_columns",
    ),
    _MATRIX,
)
_add_pure(
    "matrix.transpose",
    "matrix rows columns",
    "any",
    with_newest_keywords("$matrix attr-dict `:` type($matrix) `into` type($res)", _SHAPE),
    _MATRIX,
)

# Masked accesses. A missing `pass_thru` is poison.
_STREAMED = _ALIGNED | {"nontemporal": opt_prop_def(UnitAttr)}
_LOADED = "functional-type(operands, results)"
_STORED = "type($value) `,` type($mask) `into` type($data)"
for _names, _operands, _result, _types, _extra in (
    ("masked.load", "data mask pass_thru:optional", "any", _LOADED, _STREAMED),
    ("masked.gather", "data mask pass_thru:optional", "any", _LOADED, _ALIGNED),
    ("masked.store", "value data mask", None, _STORED, _STREAMED),
    ("masked.scatter", "value data mask", None, _STORED, _ALIGNED),
):
    _newest = f"`(` operands `)` (`,` `alignment` `(` $alignment^ `)`)? attr-dict `:` {_types}"
    _forms = (
        until(Version.EARLY_24, f"operands attr-dict `:` {_types}"),
        since(Version.NEWEST, _newest),
    )
    _add(_names, _operands, _result, _forms, extra=_extra, base=MemoryIntrinsicOp)
_add("masked.expandload", "data mask pass_thru", syntax=_GENERIC, extra=_ANNOTATED)
_add("masked.compressstore", "value data mask", None, _GENERIC, extra=_ANNOTATED)

# Memory
for _names, _source, _length in (
    ("memcpy memmove", "src", {}),
    ("memcpy.inline", "src", {"len": _ANY_INTEGER}),
    ("memset", "value:i8", {}),
    ("memset.inline", "value:i8", {"len": _ANY_INTEGER}),
):
    _constants = {"isVolatile": BOOL} | _length
    _add(
        _names,
        f"dst {_source} len isVolatile",
        None,
        _GENERIC,
        _constants,
        _ANNOTATED,
        MemoryIntrinsicOp,
    )
_add(
    "lifetime.start lifetime.end",
    "ptr",
    None,
    (until(Version.MLIR_21, f"$size `,` {_POINTER}"), since(Version.MLIR_22, _POINTER)),
    extra={"size": opt_prop_def(_I64)},  # LLVM now takes it from the alloca
)
_add("stacksave", "", syntax="attr-dict `:` type($res)")
_add("stackrestore", "ptr", None, _POINTER)
_add("launder.invariant.group strip.invariant.group", "ptr:same", "same", _POINTER)
_add("invariant.start", "size ptr", "ptr0", f"$size `,` {_POINTER}", {"size": _I64})
_add(
    "invariant.end", "start:ptr0 size ptr", None, f"$start `,` $size `,` {_POINTER}", {"size": _I64}
)
_add("prefetch", "ptr rw hint cache", None, _GENERIC, dict.fromkeys(("rw", "hint", "cache"), _I32))
_add_pure("ptrmask", "ptr:same mask", "same", _PLAIN)
_add("threadlocal.address", "ptr", syntax=_GENERIC)
_add(
    "experimental.noalias.scope.decl",
    "scope",
    None,
    "qualified($scope) attr-dict",
    {"scope": AliasScopeAttr},
)
_add("vastart", "ptr", None, _POINTER, intrinsic="va_start")
_add("vaend", "ptr", None, _POINTER, intrinsic="va_end")
_add("vacopy", "dst src", None, "$src `to` $dst attr-dict `:` type(operands)", intrinsic="va_copy")

# Hints and traps
_add("trap debugtrap", "", None, "attr-dict")
_add(
    "ubsantrap",
    "failureKind",
    None,
    (
        until(Version.EARLY_24, "`<` attr-dict `>`"),
        since(Version.NEWEST, "`failureKind` `=` $failureKind attr-dict"),
    ),
    {"failureKind": Integer(i8)},
)
_add("is.constant", "a", syntax=_GENERIC)
_add("ssa.copy", "a:same", "same", "$a attr-dict `:` type($a)")
_add_pure("expect", "a:same expected:same", "same", "operands attr-dict `:` type($a)")
_add(
    "expect.with.probability",
    "a:same expected:same prob",
    "same",
    "$a `,` $expected `,` custom<Probability>($prob) attr-dict `:` type($a)",
    {"prob": Is("an f64", lambda attr: isinstance(attr, FloatLiteral) and attr.data.type == f64)},
    {"custom_directives": (Probability,)},
)
_add("annotation", "a:same text file line:i32", "same", _GENERIC)
_add("ptr.annotation", "a:same text file line:i32 attr", "same", _GENERIC)
_add("var.annotation", "a text file line:i32 attr", None, _GENERIC)
add_row(
    IntrinsicOp,
    "llvm.intr.fake.use",
    INTRINSIC="fake.use",
    ARGUMENTS=("values",),
    SYNTAX="$values attr-dict `:` type($values)",
    values=var_operand_def(ANY_VALUE),
)

# Floating point with an explicit rounding mode and exception behaviour
_MODES = {
    "roundingmode": ROUNDING,
    "fpExceptionBehavior": EXCEPTIONS,
    "predicate": Keyword(FLOAT_PREDICATES),
}
_ROUNDS, _EXACT = "roundingmode fpExceptionBehavior", "fpExceptionBehavior"
_CONVERTS = "type($a) `to` type($res)"
for _names, _operands, _modes, _types in (
    ("fptrunc sitofp uitofp lrint llrint", "a", _ROUNDS, _CONVERTS),
    ("fpext fptosi fptoui lround llround", "a", _EXACT, _CONVERTS),
    ("acos asin atan cos cosh exp exp2 log log10 log2", "a:same", _ROUNDS, "type($a)"),
    ("nearbyint rint sin sinh sqrt tan tanh", "a:same", _ROUNDS, "type($a)"),
    ("ceil floor round roundeven trunc", "a:same", _EXACT, "type($a)"),
    ("fadd fsub fmul fdiv frem atan2 pow", "a:same b:same", _ROUNDS, "type($a)"),
    ("maximum maxnum minimum minnum", "a:same b:same", _EXACT, "type($a)"),
    ("fma fmuladd", "a:same b:same c:same", _ROUNDS, "type($a)"),
    ("ldexp powi", "a:same power", _ROUNDS, "functional-type(operands, results)"),
):
    _add(
        " ".join(f"experimental.constrained.{_name}" for _name in _names.split()),
        f"{_operands} {_modes}",
        "same" if "same" in _operands else "any",
        f"operands ${_modes.replace(' ', ' $')} attr-dict `:` {_types}",
        _MODES,
        _FAST,
    )


class ConstrainedComparisonOp(IntrinsicOp):
    """Compares two floats. `fcmps` signals an exception for any NaN."""

    @classmethod
    def infer_types(
        cls, types: Mapping[str, Attribute], properties: Mapping[str, Attribute]
    ) -> Mapping[str, Attribute]:
        return {"res": condition_for(types["a"])}


_add(
    "experimental.constrained.fcmp experimental.constrained.fcmps",
    f"a:same b:same predicate {_EXACT}",
    syntax="$predicate operands $fpExceptionBehavior attr-dict `:` type($a)",
    constants=_MODES,
    extra=_FAST,
    base=ConstrainedComparisonOp,
)


class AssumeBase(IntrinsicOp, HasBundles):
    """Tells the optimiser that a condition holds."""

    cond = operand_def(i1)
    bundle_operands = var_operand_def(ANY_VALUE)

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        condition = parser.resolve_operand(parser.parse_unresolved_operand(), i1)
        bundled, entries = cls.parse_bundles(parser)
        parser.parse_punctuation(":")
        parser.parse_keyword("i1")
        more: dict[str, Attribute] = parser.parse_optional_attr_dict()
        return cls.build(operands=[condition, bundled], **split_properties(cls, entries | more))

    def print(self, printer: Printer) -> None:
        printer.print_string(" ")
        printer.print_ssa_value(self.cond)
        self.print_bundles(printer)
        printer.print_string(" : i1")
        printer.print_op_attributes(self.attributes)


add_row(AssumeBase, "llvm.intr.assume", INTRINSIC="assume", ARGUMENTS=("cond",))
