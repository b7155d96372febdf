"""Every instruction and `llvm.intr` op that computes, over every scalar type and a few vectors."""

import math
import re
from collections.abc import Callable
from functools import partial, reduce
from itertools import product
from operator import xor
from typing import NamedTuple

from xdsl_nvvm import registry

from .floats import fused
from .values import (
    ALL_FLOATS,
    ALL_INTEGERS,
    FLOAT_VECTORS,
    FLOATS,
    INTEGER_VECTORS,
    INTEGERS,
    Type,
    types,
)

I1, I32, I64 = types("i1 i32 i64")
SLOT = 64  # bytes for each operand and each result
_ALIGNED = "{alignment = 16 : i64}"


class Case(NamedTuple):
    """`body` computes `%r0`, `%r1`, ... from `%a`, `%b` and `%c`. It may use `%scratch`."""

    name: str
    operands: list[Type]
    results: list[Type]
    body: str
    is_defined: Callable = lambda *numbers: True  # for one lane's operands, as numbers
    ulps: int = 0  # by which a library's result may differ
    any_zero: bool = False  # whether the sign of a zero is unspecified
    beside: str = ""  # more of the module
    # Where the host's code is itself inexact or aborts: one lane's exact results, from its numbers.
    exact: Callable | None = None
    host_body: str = ""  # what the host runs instead, if it cannot compile `body`
    refusal: str = ""  # in our error, for what LLVM 22 cannot be made to compile correctly
    by_value: bool = False  # whether the operands are the kernel's parameters
    least_sm: int = 0

    def source(self, for_host=False):
        by_value = self.by_value and not for_host
        named = list(zip("abc", self.operands, strict=False))
        lines = [f"%scratch = {_slot('%out', 3)}"]
        for index, (name, type) in enumerate([] if by_value else named):
            lines.append(f"%in{index} = {_slot('%in', index)}")
            lines.append(f"%{name} = llvm.load %in{index} {_ALIGNED} : !llvm.ptr -> {type}")
        lines.append(self.host_body if for_host and self.host_body else self.body)
        for index, type in enumerate(self.results):
            lines.append(f"%out{index} = {_slot('%out', index)}")
            lines.append(f"llvm.store %r{index}, %out{index} {_ALIGNED} : {type}, !llvm.ptr")
        inputs = (
            ", ".join(f"%{name}: {type}" for name, type in named) if by_value else "%in: !llvm.ptr"
        )
        header = f"llvm.func @k({inputs}, %out: !llvm.ptr)"
        header += "" if for_host else " attributes {nvvm.kernel}"
        return "\n".join((self.beside, header + " {", *lines, "llvm.return", "}\n"))


def _slot(base, index):
    return f"llvm.getelementptr {base}[{index * SLOT}] : (!llvm.ptr) -> !llvm.ptr, i8"


def op(name, operands, result, properties="", **details):
    """One op in generic form. With a list of results, it gives a struct of them."""
    values = ", ".join(f"%{each}" for each in "abc"[: len(operands)])
    listed = ", ".join(map(str, operands))
    results = result if isinstance(result, list) else [result]
    type = f"!llvm.struct<({', '.join(map(str, results))})>" if isinstance(result, list) else result
    body = f'"llvm.{name}"({values}) <{{{properties}}}> : ({listed}) -> {type}'
    members = (
        f"\n%r{index} = llvm.extractvalue %s[{index}] : {type}" for index in range(len(results))
    )
    body = f"%s = {body}{''.join(members)}" if isinstance(result, list) else f"%r0 = {body}"
    return Case(f"{name} {properties} ({listed}) -> {type}", operands, results, body, **details)


def constant(name, value, type):
    literal = f"dense<{value}> : {type}" if type.length else f"{value} : {type}"
    return f"%{name} = llvm.mlir.constant({literal}) : {type}\n"


def all_cases():
    families = (integer_ops, integer_intrinsics, float_ops, library_functions, conversions)
    families += (combinations, vector_ops, reductions, memory_ops)
    families += (parameters, masked_accesses, atomics, control_flow)
    cases = [case for family in families for case in family()]
    return [*cases, *constrained(cases)]


def _guard(name, type):
    """For which right operands an integer instruction is defined."""
    if name in ("shl", "lshr", "ashr", "intr.sshl.sat", "intr.ushl.sat"):
        return lambda a, b: 0 <= b < type.width
    if name in ("sdiv", "srem"):
        return lambda a, b: b and (a, b) != (-(1 << type.width - 1), -1)
    return lambda a, b: b or name not in ("udiv", "urem")


def integer_ops():
    for type in ALL_INTEGERS:
        for name in "add sub mul and or xor shl lshr ashr sdiv udiv srem urem".split():
            is_defined = _guard(name, type)
            yield op(name, [type, type], type, is_defined=is_defined)
            for value in (3, type.width - 1, -7) if type.width > 4 else ():
                if is_defined(0, value):
                    body = f"{constant('k', value, type)}%r0 = llvm.{name} %a, %k : {type}"
                    yield Case(f"{name} {type} by {value}", [type], [type], body)
        for predicate in range(10):
            yield op("icmp", [type, type], type.of("i1"), f"predicate = {predicate}")
    for type in ALL_INTEGERS + ALL_FLOATS:
        yield op("freeze", [type], type)
        for condition in {I1, type.of("i1")}:
            yield op("select", [condition, type, type], type)


def _ones(width, mask):
    return enumerate(bit for bit in range(width) if mask >> bit & 1)


# The host's LLVM lacks these, so they are as LLVM's language reference defines them.
_BY_DEFINITION = {
    "smulh": lambda width, a, b: [a * b >> width],
    "umulh": lambda width, a, b: [(a % 2**width) * (b % 2**width) >> width],
    "pext": lambda width, a, b: [sum((a >> bit & 1) << place for place, bit in _ones(width, b))],
    "pdep": lambda width, a, b: [sum((a >> place & 1) << bit for place, bit in _ones(width, b))],
    "clmul": lambda width, a, b: [reduce(xor, (a << bit for _, bit in _ones(width, b)), 0)],
}


def integer_intrinsics():
    for type in ALL_INTEGERS:
        for (
            name
        ) in "smax smin umax umin sadd.sat uadd.sat ssub.sat usub.sat sshl.sat ushl.sat".split():
            yield op(f"intr.{name}", [type, type], type, is_defined=_guard(f"intr.{name}", type))
        for name in "sadd uadd ssub usub smul umul".split():
            yield op(f"intr.{name}.with.overflow", [type, type], [type, type.of("i1")])
        for name in ("bitreverse", "ctpop", "ssa.copy", *["bswap"] * (type.width % 16 == 0)):
            yield op(f"intr.{name}", [type], type)
        for name in ("fshl", "fshr"):
            yield op(f"intr.{name}", [type] * 3, type)
        for name in ("scmp", "ucmp"):
            yield op(f"intr.{name}", [type, type], type.of("i8"))
        yield op("intr.abs", [type], type, "is_int_min_poison = false")
        yield op("intr.ctlz", [type], type, "is_zero_poison = false")
        yield op("intr.cttz", [type], type, "is_zero_poison = false")
        yield op("intr.expect", [type, type], type)
        for name, exact in _BY_DEFINITION.items():
            yield op(f"intr.{name}", [type, type], type, exact=partial(exact, type.width))
    yield op("intr.expect.with.probability", [I32, I32], I32, "prob = 0.5 : f64")


def float_ops():
    for type in ALL_FLOATS:
        for name in "fadd fsub fmul fdiv frem".split():
            yield op(name, [type, type], type)
        yield op("fneg", [type], type)
        for predicate in range(16):
            yield op("fcmp", [type, type], type.of("i1"), f"predicate = {predicate}")
        for (
            name
        ) in "ceil floor trunc rint nearbyint round roundeven fabs sqrt arithmetic.fence".split():
            yield op(f"intr.{name}", [type], type)
        for name in ("maximum", "minimum", "maxnum", "minnum"):
            yield op(f"intr.{name}", [type, type], type, any_zero=name.endswith("num"))
        yield op("intr.copysign", [type, type], type)
        exact = (lambda *numbers: [fused(*numbers)]) if type.width == 16 else None
        yield op("intr.fma", [type] * 3, type, exact=exact)
        # It may round once or twice, which is the same if the product is exact.
        yield op("intr.fmuladd", [type] * 3, type, is_defined=lambda a, b, c: abs(b) in (0, 1))
        for name, choose in (("maximumnum", max), ("minimumnum", min)):
            yield op(f"intr.{name}", [type, type], type, exact=partial(_chosen_number, choose))
        yield op("intr.modf", [type], [type, type], exact=math.modf)
        for bits in (*(1 << bit for bit in range(1, 10)), 3, 96, 144, 504, 516, 519):
            yield op("intr.is.fpclass", [type], type.of("i1"), f"bit = {bits} : i32")


def _chosen_number(choose, *numbers):
    """A NaN is passed over, and -0 is less than +0."""
    ordered = [(number, math.copysign(1, number)) for number in numbers if number == number]
    return [choose(ordered)[0] if ordered else math.nan]


def constrained(cases):
    """In the default rounding mode, each does what the plain op does."""
    for case in cases:
        found = re.match(r'(?s)%r0 = "llvm\.(?:intr\.)?(\w+)"(.*?)<\{(.*?)\}>(.*)', case.body)
        op = found and registry.find_op(f"llvm.intr.experimental.constrained.{found[1]}")
        if op and not re.search(r'"llvm.trunc"|predicate = (0|15)\}', case.body):
            modes = {"roundingmode": 1, "fpExceptionBehavior": 0}
            own = [
                f"{m} = {v}" for m, v in modes.items() if m in op.get_irdl_definition().properties
            ]
            properties = ", ".join(filter(None, (found[3], *own)))
            body = f'%r0 = "{op.name}"{found[2]}<{{{properties}}}>{found[4]}'
            is_scalar_only = found[1].endswith(("lrint", "lround")) and case.results[0].length
            if not is_scalar_only and (case.operands[0].format or case.operands[0].width == 32):
                yield case._replace(name=f"constrained {case.name}", body=body, host_body=case.body)


def library_functions():
    unary = "acos asin atan cos cosh exp exp10 exp2 log log10 log2 sin sinh tan tanh"
    for type in ALL_FLOATS:
        ulps = 1 if type.width == 16 else 4
        for name in unary.split():
            yield op(f"intr.{name}", [type], type, ulps=ulps)
        for name in ("atan2", "pow"):
            yield op(f"intr.{name}", [type, type], type, ulps=ulps)
        yield op("intr.sincos", [type], [type, type], ulps=ulps)
        # The order of its multiplications is unspecified, so it may overflow on the way.
        modest = lambda a, n: abs(n) < 8 and (a == 0 or 0.1 < abs(a) < 300)  # noqa: E731
        yield op("intr.powi", [type, I32], type, ulps=ulps, is_defined=modest)
        yield op("intr.ldexp", [type, type.of("i32")], type)
        yield op(
            "intr.frexp",
            [type],
            [type, type.of("i32")],
            is_defined=math.isfinite,
            exact=math.frexp if type.length else None,
        )
        for name in ("lrint", "llrint", "lround", *["llround"] * (not type.length)):
            yield op(f"intr.{name}", [type], type.of("i64"), is_defined=lambda a: abs(a) < 2**63)


def conversions():
    for scalars in (
        INTEGERS + FLOATS,
        [Type(e.element, 2) for e in types("i1 i8 i16 i32 i64 f16 bf16 f32 f64")],
    ):
        for source, result in product(scalars, repeat=2):
            yield from _conversions(source, result)
    every = ALL_INTEGERS + ALL_FLOATS
    for source, result in product(every, repeat=2):
        if source != result and source.width * source.lanes == result.width * result.lanes:
            yield op("bitcast", [source], result)
    for type in INTEGERS:
        body = f"%p = llvm.inttoptr %a : {type} to !llvm.ptr\n"
        body += f"%r0 = llvm.ptrtoint %p : !llvm.ptr to {type}"
        yield Case(f"inttoptr and ptrtoint {type}", [type], [type], body)


def _conversions(source, result):
    if source.format and not result.format:
        half, whole = 1 << result.width - 1, 1 << result.width
        yield op("fptosi", [source], result, is_defined=lambda a: -half - 1 < a < half)
        yield op("fptoui", [source], result, is_defined=lambda a: -1 < a < whole)
    elif result.format and not source.format:
        for name, wrap in (
            ("sitofp", lambda a: [a]),
            ("uitofp", lambda a: [a % (1 << source.width)]),
        ):
            yield op(name, [source], result, exact=wrap if result.element == "bf16" else None)
    elif source.width > result.width:
        yield op("fptrunc" if source.format else "trunc", [source], result)
    elif source.width < result.width:
        yield from (
            op(n, [source], result) for n in (["fpext"] if source.format else ["sext", "zext"])
        )


def combinations():
    """Pairs of instructions that the code generator merges into one."""
    for (narrow, wide), extend in product(
        [types("i8 i16"), types("i16 i32"), types("i32 i64")], ("sext", "zext")
    ):
        first = f"%x = llvm.{extend} %a : {narrow} to {wide}\n"
        top = 1 << narrow.width - 1
        uses = [
            ("shl", narrow.width - 1),
            ("shl", narrow.width),
            ("mul", top),
            ("mul", -top),
            ("mul", 2 * top - 1),
        ]
        for name, value in uses:
            body = f"{first}{constant('k', value, wide)}%r0 = llvm.{name} %x, %k : {wide}"
            yield Case(f"{extend} {narrow}, then {name} by {value}", [narrow], [wide], body)
        for other in ("sext", "zext"):
            body = (
                f"{first}%y = llvm.{other} %b : {narrow} to {wide}\n%p = llvm.mul %x, %y : {wide}\n"
            )
            body += f"%r0 = llvm.add %p, %c : {wide}"
            yield Case(
                f"{extend} times {other} {narrow}, plus", [narrow, narrow, wide], [wide], body
            )
        for name, flag in product(("mul", "shl"), ("nsw", "nuw")):
            amount = narrow.width - 1 if name == "shl" else -top
            body = constant("k", amount, narrow)
            body += f"%p = llvm.{name} %a, %k overflow<{flag}> : {narrow}\n"
            body += f"%r0 = llvm.{extend} %p : {narrow} to {wide}"
            fits = (0, -1) if (name, flag) == ("shl", "nsw") else (0, 1)
            yield Case(
                f"{name} {flag} {narrow}, then {extend}",
                [narrow],
                [wide],
                body,
                lambda a, fits=fits: a in fits,
            )
    for type, shift in product(types("i16 i32 i64"), ("lshr", "ashr")):
        for amount, mask in product((3, type.width - 4), (0xFF, 0xFF0)):
            constants = constant("k", amount, type) + constant("m", mask, type)
            body = f"{constants}%s = llvm.{shift} %a, %k : {type}\n%r0 = llvm.and %s, %m : {type}"
            yield Case(f"{shift} {type} by {amount}, then mask {mask}", [type], [type], body)
        for name in ("shl", shift):  # a shift that is guarded against a large amount
            body = constant("w", type.width, type) + constant("z", 0, type)
            body += f'%ok = llvm.icmp "ult" %b, %w : {type}\n%s = llvm.{name} %a, %b : {type}\n'
            body += f"%r0 = llvm.select %ok, %s, %z : i1, {type}"
            yield Case(f"guarded {name} {type} beside {shift}", [type, type], [type], body)
    for type in FLOATS:
        for extend in ("sext", "zext"):
            body = f'%t = llvm.fcmp "olt" %a, %b : {type}\n%i = llvm.{extend} %t : i1 to i32\n'
            yield Case(
                f"{extend} of a comparison to {type}",
                [type, type],
                [type],
                f"{body}%r0 = llvm.sitofp %i : i32 to {type}",
            )
        for predicate in ("olt", "ugt"):
            body = f'%t = llvm.fcmp "{predicate}" %a, %b : {type}\n'
            body += f"%r0 = llvm.select %t, %a, %b : i1, {type}"
            yield Case(f"select by {predicate} {type}", [type, type], [type], body)
        body = f"%p = llvm.fmul %a, %b : {type}\n%r0 = llvm.fadd %p, %c : {type}"
        yield Case(f"fmul and fadd {type} are not fused", [type] * 3, [type], body)


def vector_ops():
    for type in INTEGER_VECTORS + FLOAT_VECTORS:
        element, length = Type(type.element), type.length
        index = f"{constant('n', length, I32)}%i = llvm.urem %b, %n : i32\n"
        body = f"{index}%r0 = llvm.extractelement %a[%i : i32] : {type}"
        yield Case(f"extractelement {type}", [type, I32], [element], body)
        body = f"{index}%r0 = llvm.insertelement %c, %a[%i : i32] : {type}"
        yield Case(f"insertelement {type}", [type, I32, element], [type], body)
        for mask in ([length + 1, 0, 1, length][:length], [1, 1, length, 0, 1]):
            yield op(
                "shufflevector",
                [type, type],
                Type(type.element, len(mask)),
                f"mask = array<i32: {str(mask)[1:-1]}>",
            )
        double = Type(type.element, 2 * length)
        yield op("intr.vector.interleave2", [type, type], double)
        yield op("intr.vector.deinterleave2", [double], [type, type])
        yield op("intr.vector.extract", [double], type, f"pos = {length}")
        yield op("intr.vector.insert", [double, type], double, f"pos = {length}")
        if type.width >= 8 and not type.format:
            yield op("intr.stepvector", [], type)
    for type in types("4xi32 4xf32"):
        yield op("intr.matrix.transpose", [type], type, "rows = 2 : i32, columns = 2 : i32")
    [matrix] = types("4xi32")
    yield op(
        "intr.matrix.multiply",
        [matrix] * 2,
        matrix,
        ", ".join(f"{n} = 2 : i32" for n in ("lhs_rows", "lhs_columns", "rhs_columns")),
    )
    yield op(
        "intr.get.active.lane.mask",
        [I32, I32],
        Type("i1", 4),
        is_defined=lambda a, n: 0 <= a < 99 and n,
    )


def reductions():
    for type in INTEGER_VECTORS:
        for name in "add mul and or xor smax smin umax umin".split():
            yield op(f"intr.vector.reduce.{name}", [type], Type(type.element))
    for type in FLOAT_VECTORS:
        element = Type(type.element)
        for name in ("fmax", "fmin", "fmaximum", "fminimum"):
            yield op(f"intr.vector.reduce.{name}", [type], element, any_zero=len(name) == 4)
        for name, alike in (("fmaximumnum", "fmax"), ("fminimumnum", "fmin")):
            case = op(f"intr.vector.reduce.{name}", [type], element, any_zero=True)
            yield case._replace(host_body=case.body.replace(name, alike))
        for name in ("fadd", "fmul"):
            yield op(f"intr.vector.reduce.{name}", [element, type], element)


def memory_ops():
    for type in ALL_INTEGERS + ALL_FLOATS:
        body = f"""
            %p = llvm.getelementptr %scratch[1] : (!llvm.ptr) -> !llvm.ptr, i8
            llvm.store volatile %a, %p {{alignment = 1 : i64}} : {type}, !llvm.ptr
            %r0 = llvm.load volatile %p {{alignment = 1 : i64}} : !llvm.ptr -> {type}"""
        yield Case(f"unaligned store and load {type}", [type], [type], body)
        body = f"""{constant("one", 1, I32)}
            %p = llvm.alloca %one x {type} : (i32) -> !llvm.ptr
            llvm.store volatile %a, %p : {type}, !llvm.ptr
            %r0 = llvm.load volatile %p : !llvm.ptr -> {type}"""
        yield Case(f"alloca {type}", [type], [type], body)
    wide, byte = types("i128 i8")
    sources = {"memcpy": "%in0", "memmove": "%scratch", "memset": "%b"}
    for (name, source), length in product(sources.items(), ("%n", "%nine")):
        signature = f"(!llvm.ptr, {'i8' if source == '%b' else '!llvm.ptr'}, i8) -> ()"
        body = f"""{constant("nine", 9, byte)}
            llvm.store %a, %scratch : i128, !llvm.ptr
            %n = llvm.urem %b, %nine : i8
            %to = llvm.getelementptr %scratch[3] : (!llvm.ptr) -> !llvm.ptr, i8
            "llvm.intr.{name}"(%to, {source}, {length}) <{{isVolatile = false}}> : {signature}
            %r0 = llvm.load %scratch : !llvm.ptr -> i128"""
        yield Case(f"{name} of {length}", [wide, byte], [wide], body)


def parameters():
    for type in ALL_INTEGERS + ALL_FLOATS:
        is_packed = type.length and type.width < 8
        refusal = "cannot pass packed elements" if is_packed else ""
        body = f"%r0 = llvm.freeze %a : {type}\n%r1 = llvm.freeze %b : {type}"
        yield Case(
            f"kernel parameters {type}",
            [type] * 2,
            [type] * 2,
            body,
            refusal=refusal,
            by_value=True,
        )
        body = f"%r0 = llvm.call @f(%a) : ({type}) -> {type}"
        yield Case(
            f"call with {type}", [type], [type], body, beside=_identity(type), refusal=refusal
        )
        nested = f"!llvm.struct<(i8, {type}, array<2 x {type}>)>"
        body = f"""
            %z = llvm.mlir.zero : {nested}
            %w = llvm.insertvalue %a, %z[2, 1] : {nested}
            %x = llvm.insertvalue %b, %w[1] : {nested}
            %y = llvm.call @f(%x) : ({nested}) -> {nested}
            %r0 = llvm.extractvalue %y[2, 1] : {nested}
            %r1 = llvm.extractvalue %y[1] : {nested}"""
        refusal = "cannot pass packed elements" if is_packed or type.width == 4 else ""
        yield Case(
            f"call with {nested}",
            [type] * 2,
            [type] * 2,
            body,
            beside=_identity(nested),
            refusal=refusal,
        )


def _identity(type):
    header = f"llvm.func @f(%x: {type}) -> {type} attributes {{no_inline, optimize_none}}"
    return f"{header} {{\nllvm.return %x : {type}\n}}"


def masked_accesses():
    for type in types("4xi8 2xi32 4xf32 8xi32"):
        mask, pointers = type.of("i1"), f"vector<{type.length}x!llvm.ptr>"
        aligned, unaligned = "{alignment = 16 : i32}", "{alignment = 1 : i32}"
        loading = f"(!llvm.ptr, {mask}, {type}) -> {type}"
        body = f"""
            llvm.store %c, %scratch : {type}, !llvm.ptr
            llvm.intr.masked.store %a, %scratch, %b {aligned} : {type}, {mask} into !llvm.ptr
            %r0 = llvm.load %scratch : !llvm.ptr -> {type}
            %r1 = llvm.intr.masked.load %in0, %b, %c {aligned} : {loading}
            %r2 = "llvm.intr.masked.expandload"(%in0, %b, %c) : {loading}"""
        yield Case(f"masked store and loads {type}", [type, mask, type], [type] * 3, body)
        body = f"""
            %i = llvm.intr.stepvector : {type.of("i32")}
            %p = llvm.getelementptr %scratch[%i]
                : (!llvm.ptr, {type.of("i32")}) -> {pointers}, {type.element}
            llvm.store %c, %scratch : {type}, !llvm.ptr
            "llvm.intr.masked.compressstore"(%a, %scratch, %b) : ({type}, !llvm.ptr, {mask}) -> ()
            %r0 = llvm.intr.masked.gather %p, %b, %c {unaligned}
                : ({pointers}, {mask}, {type}) -> {type}
            llvm.intr.masked.scatter %c, %p, %b {unaligned} : {type}, {mask} into {pointers}
            %r1 = llvm.load %scratch : !llvm.ptr -> {type}"""
        yield Case(f"compress, gather and scatter {type}", [type, mask, type], [type] * 2, body)


def atomics():
    on_integers = "xchg add sub _and nand _or _xor max min umax umin uinc_wrap udec_wrap"
    on_integers += " usub_cond usub_sat"
    on_floats = "fadd fsub fmax fmin fmaximum fminimum"
    for name, type in (
        *product(on_integers.split(), types("i8 i16 i32 i64")),
        *product(on_floats.split(), types("f16 bf16 f32 f64 2xf16 2xf32")),
        *product(["xchg"], FLOATS),
    ):
        operation = f"%r0 = llvm.atomicrmw {name} %p, %b acq_rel : !llvm.ptr, {type}"
        case = _atomic(f"atomicrmw {name}", type, operation)
        yield case._replace(any_zero=name in ("fmax", "fmin"))
    for type in types("i8 i16 i32 i64"):
        body = f"""
            %s = llvm.cmpxchg %p, %b, %c seq_cst acquire : !llvm.ptr, {type}
            %r0 = llvm.extractvalue %s[0] : !llvm.struct<({type}, i1)>
            %r2 = llvm.extractvalue %s[1] : !llvm.struct<({type}, i1)>"""
        yield _atomic("cmpxchg", type, body)._replace(operands=[type] * 3, results=[type, type, I1])
    for type in types("i8 i16 i32 i64 f16 bf16 f32 f64"):
        aligned = f"{{alignment = {type.width // 8} : i64}}"
        body = f"""
            %r0 = llvm.load %p atomic acquire {aligned} : !llvm.ptr -> {type}
            llvm.fence seq_cst
            llvm.store %b, %p atomic release {aligned} : {type}, !llvm.ptr"""
        yield _atomic("atomic load and store", type, body)


def _atomic(name, type, operation):
    """Memory starts as `%a`, in the second place of its type. `%r1` is what it ends as."""
    body = f"""
        %p = llvm.getelementptr %scratch[1] : (!llvm.ptr) -> !llvm.ptr, {type}
        llvm.store %a, %p : {type}, !llvm.ptr
        {operation}
        %r1 = llvm.load %p : !llvm.ptr -> {type}"""
    return Case(f"{name} {type}", [type, type], [type, type], body)


def control_flow():
    for type in INTEGERS:
        values = (0, 1, 2, 3, 4, 5, 7, -1, -2) if type.width > 1 else (0,)
        body = "".join(constant(f"k{i}", 10 + i * i, I32) for i in range(len(values) + 1))
        cases = ", ".join(f"{value}: ^case{i}" for i, value in enumerate(values))
        body += f"llvm.switch %a : {type}, ^end(%k{len(values)} : i32) [{cases}]\n"
        for i in range(len(values)):
            body += f"^case{i}:\nllvm.store volatile %k{i}, %scratch : i32, !llvm.ptr\n"
            body += f"llvm.br ^end(%k{i} : i32)\n"
        yield Case(f"switch {type}", [type], [I32], f"{body}^end(%r0: i32):")
    for type in ALL_INTEGERS + ALL_FLOATS:
        body = f"""
            llvm.cond_br %a, ^then, ^end(%c : {type})
            ^then:
            llvm.store volatile %a, %scratch : i1, !llvm.ptr
            llvm.br ^end(%b : {type})
            ^end(%r0: {type}):"""
        yield Case(f"phi {type}", [I1, type, type], [type], body)
