"""LLVM's attributes for arguments, results, functions and calls."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from importlib import import_module
from typing import Any

from xdsl.dialects.builtin import ArrayAttr, IntegerAttr, StringAttr, UnitAttr
from xdsl.ir import Attribute, Operation, TypeAttribute
from xdsl.utils.exceptions import VerifyException

from xdsl_nvvm.constraints import describe_choices, require
from xdsl_nvvm.llvm.attributes import CALLING_CONVENTIONS, ConstantRangeAttr
from xdsl_nvvm.op import DialectOp
from xdsl_nvvm.suggest import did_you_mean
from xdsl_nvvm.target import Target
from xdsl_nvvm.types import is_sized

from ..strings import quoted
from .intrinsics.lookup import require_vendor
from .llvm_syntax import range_attribute

# Attributes of arguments and results, without their `llvm.`, by the value that they take.
_MARKERS = (
    *("allocalign", "allocptr", "dead_on_return", "dead_on_unwind", "inreg", "nest", "noalias"),
    *("nocapture", "nofree", "nonnull", "noundef", "readnone", "readonly", "returned", "signext"),
    *("writable", "writeonly", "zeroext"),
)
_SIZED = ("align", "alignstack", "dereferenceable", "dereferenceable_or_null", "nofpclass")
# One is for a later pass of MLIR's. The other is a promise that LLVM 22 has no word for.
_UNWRITTEN = ("workgroup_attribution", "nofreeobj")
_TYPED = ("byref", "byval", "elementtype", "inalloca", "preallocated", "sret")


def parameter_attributes(
    entries: Mapping[str, Attribute], spell: Callable[[Attribute], str]
) -> str:
    """With a space after each. Other dialects' attributes mean nothing to LLVM."""
    return "".join(_parameter_attribute(*entry, spell) for entry in entries.items())


def _parameter_attribute(name: str, value: Attribute, spell: Callable[[Attribute], str]) -> str:
    dialect, _, word = name.partition(".")
    if name == "nvvm.grid_constant":
        require(isinstance(value, UnitAttr), f"'{name}' takes no value")
        return f'"{name}" '
    if dialect not in ("llvm", "nvvm") or word in _UNWRITTEN:
        return ""
    if dialect == "llvm" and word in _MARKERS:
        if word == "dead_on_return" and isinstance(value, IntegerAttr):
            return ""  # LLVM 22 cannot say that only so many bytes are dead
        is_true = isinstance(value, IntegerAttr) and abs(value.value.data) == 1
        require(isinstance(value, UnitAttr) or is_true, f"'{name}' takes no value")
        return "captures(none) " if word == "nocapture" else f"{word} "
    if dialect == "llvm" and word in _SIZED:
        if not isinstance(value, IntegerAttr) or value.value.data < 0:
            raise VerifyException(f"'{name}' takes a number that is not negative")
        size = value.value.data
        if word.startswith("align"):
            valid = size & (size - 1) == 0 and size <= (1 << 32 if word == "align" else 256)
            require(valid, f"'{name}' is a power of two that LLVM can hold, not {size}")
        return f"{word}({size}) " if size else ""
    if dialect == "llvm" and word in _TYPED:
        require(
            isinstance(value, TypeAttribute) and is_sized(value), f"'{name}' takes a sized type"
        )
        return f"{word}({spell(value)}) "
    if name == "llvm.range":
        if not isinstance(value, ConstantRangeAttr):
            raise VerifyException(f"'{name}' takes a #llvm.constant_range")
        return range_attribute(value.data)
    known = [f"llvm.{word}" for word in (*_MARKERS, *_SIZED, *_TYPED, "range")]
    hint = did_you_mean(name, [*known, "nvvm.grid_constant"])
    raise VerifyException(f"unknown argument attribute '{name}'{hint}")


# Properties of functions and calls that are unit attributes, with LLVM's spelling.
_FLAGS = {
    **{name: name.replace("_", "") for name in ("no_inline", "always_inline", "inline_hint")},
    **{"no_unwind": "nounwind", "will_return": "willreturn", "optimize_none": "optnone"},
    **{name: name for name in ("convergent", "noreturn", "returns_twice", "hot", "cold")},
    **{name: name for name in ("noduplicate", "nocallback", "minsize", "optsize")},
    **{"builtin": "builtin", "nobuiltin": "nobuiltin"},
    "no_caller_saved_registers": '"no_caller_saved_registers"',
    "save_reg_params": '"save-reg-params"',
    "uniform_work_group_size": '"uniform-work-group-size"="true"',
}
# Those that become `"name-with-dashes"="value"`.
_STRINGS = (
    *("target_cpu", "tune_cpu", "reciprocal_estimates", "prefer_vector_width", "frame_pointer"),
    *("denormal_fp_math", "denormal_fp_math_f32", "fp_contract", "modular_format"),
    *("instrument_function_entry", "instrument_function_exit", "zero_call_used_regs"),
    *("trap_func_name", "no_infs_fp_math", "no_nans_fp_math", "no_signed_zeros_fp_math"),
    *("unsafe_fp_math", "approx_func_fp_math", "disable_tail_calls"),
    "sample_profile_suffix_elision_policy",
)
_MEMORY_KINDS = {"argMem": "argmem", "inaccessibleMem": "inaccessiblemem", "errnoMem": "errnomem"}
_MEMORY_KINDS |= {"targetMem0": "target_mem0", "targetMem1": "target_mem1"}
_DENORMAL_MODES = {"preservesign": "preserve-sign", "positivezero": "positive-zero"}

# Upstream leaves these properties off a declaration, where they would mean nothing.
DEFINITION_PROPERTIES = frozenset(
    {*_STRINGS, "section", "use_sample_profile", "vscale_range", "function_entry_count"}
    - {"frame_pointer", "modular_format", "zero_call_used_regs"}
)

# The names in `passthrough` that are LLVM's keywords. Any other is a string attribute.
_KEYWORDS = """
    alwaysinline builtin cold convergent disable_sanitizer_instrumentation fn_ret_thunk_extern
    hot hybrid_patchable inlinehint jumptable minsize mustprogress naked nobuiltin nocallback
    nocf_check nocreateundeforpoison nodivergencesource noduplicate nofree noimplicitfloat
    noinline nomerge nonlazybind noprofile norecurse noredzone noreturn nosanitize_bounds
    nosanitize_coverage nosync nounwind null_pointer_is_valid optdebug optforfuzzing optnone
    optsize presplitcoroutine readnone readonly returns_twice safestack sanitize_address
    sanitize_alloc_token sanitize_hwaddress sanitize_memory sanitize_memtag
    sanitize_numerical_stability sanitize_realtime sanitize_realtime_blocking sanitize_thread
    sanitize_type shadowcallstack skipprofile speculatable speculative_load_hardening ssp sspreq
    sspstrong strictfp willreturn writeonly
"""
_ALLOCATION_KINDS = ("alloc", "realloc", "free", "uninitialized", "zeroed", "aligned")


def function_attributes(properties: Mapping[str, Any]) -> Iterator[str]:
    """Of a function or a call. Of two with one name, LLVM keeps the later."""
    yield from passthrough(properties.get("passthrough", ()))
    for name, value in properties.items():
        if name in _FLAGS:
            yield _FLAGS[name]
        elif name == "use_sample_profile":
            yield '"use-sample-profile"' if value.value.data else ""
        elif name in _STRINGS and isinstance(value, IntegerAttr):
            yield string_attribute(name.replace("_", "-"), "true" if value.value.data else "false")
        elif name in _STRINGS:
            yield string_attribute(name.replace("_", "-"), value.data)
    if effects := properties.get("memory_effects"):
        kinds = (f"{kind}: {effects[key]}" for key, kind in _MEMORY_KINDS.items() if effects[key])
        yield f"memory({', '.join((effects['other'] or 'none', *kinds))})"
    if features := properties.get("target_features"):
        yield string_attribute("target-features", ",".join(features.data))
    if (table := properties.get("uwtable_kind")) and table.data != "none":
        yield f"uwtable({table.data})"
    if scale := properties.get("vscale_range"):
        yield f"vscale_range({scale['minRange'].value.data},{scale['maxRange'].value.data})"
    if "allocsize" in properties:
        yield f"allocsize({','.join(map(str, properties['allocsize'].get_values()))})"
    if "nobuiltins" in properties:
        names = [f"no-builtin-{name.data}" for name in properties["nobuiltins"]]
        yield from map(quoted, names or ["no-builtins"])
    if "default_func_attrs" in properties:
        for name, value in properties["default_func_attrs"].data.items():
            require(isinstance(value, StringAttr | UnitAttr), f"the value of '{name}' is a string")
            yield string_attribute(name, value.data if isinstance(value, StringAttr) else "")
    if modes := properties.get("denormal_fpenv"):  # in the spelling that LLVM 24 still reads
        default, single = _denormal_modes(modes, "default"), _denormal_modes(modes, "float")
        if default != "ieee,ieee" or single == default:
            yield string_attribute("denormal-fp-math", default)
        if single != default:
            yield string_attribute("denormal-fp-math-f32", single)


def _denormal_modes(modes: Any, kind: str) -> str:
    pair: tuple[str, str] = modes[f"{kind}_output_mode"], modes[f"{kind}_input_mode"]
    return ",".join(_DENORMAL_MODES.get(mode, mode) for mode in pair)


def string_attribute(name: str, value: str) -> str:
    return f"{quoted(name)}={quoted(value)}" if value else quoted(name)


def passthrough(entries: Iterable[Attribute]) -> Iterator[str]:
    for entry in entries:
        parts = entry.data if isinstance(entry, ArrayAttr) else (entry,)
        texts = [part.data for part in parts if isinstance(part, StringAttr)]
        valid = len(texts) == len(parts) == (2 if isinstance(entry, ArrayAttr) else 1)
        require(valid, 'a passthrough attribute is "name" or ["name", "value"]')
        name, value = (*texts, "")[:2]
        if name in _KEYWORDS.split():
            require(not value, f"the LLVM attribute '{name}' takes no value")
            yield name
        elif name in (*_MARKERS, *_SIZED, *_TYPED) and name not in _PACKED:
            raise VerifyException(f"'{name}' is an attribute of arguments, not of functions")
        elif name in _PACKED:
            require(value.isdecimal() and len(value) < 21, f"the attribute '{name}' takes a number")
            if int(value) not in (allowed := _PACKED_VALUES.get(name, range((1 << 63) - 1))):
                raise VerifyException(f"'{name}' is {describe_choices(allowed)}, not {value}")
            yield f"{name}({_PACKED[name](int(value))})"
        else:
            yield string_attribute(name, value)


def _memory_from_bits(bits: int) -> str:
    access = [("none", "read", "write", "readwrite")[bits >> 2 * i & 3] for i in range(6)]
    kinds = zip(_MEMORY_KINDS.values(), access[:3] + access[4:], strict=True)
    return ", ".join((access[3], *(f"{kind}: {value}" for kind, value in kinds)))


# Keywords whose value `passthrough` gives as the integer that LLVM stores.
_PACKED: dict[str, Callable[[int], object]] = {
    "alignstack": int,
    "uwtable": lambda kind: "sync" if kind == 1 else "async",
    "memory": _memory_from_bits,
    "vscale_range": lambda bits: f"{bits >> 32},{bits % (1 << 32)}",
    "allocsize": lambda bits: f"{bits >> 32},{bits % (1 << 32)}".removesuffix(f",{(1 << 32) - 1}"),
    "allockind": lambda bits: quoted(
        ",".join(kind for i, kind in enumerate(_ALLOCATION_KINDS) if bits >> i & 1)
    ),
}
_PACKED_VALUES = {
    "alignstack": (1, 2, 4, 8, 16, 32, 64, 128, 256),
    "uwtable": (1, 2),
    "memory": range(1 << 12),
    "allockind": range(1, 1 << len(_ALLOCATION_KINDS)),
}


def stray_attribute_warnings(op: DialectOp) -> list[str]:
    known = op.get_irdl_definition().properties
    return [
        f"{op.name}: the attribute '{name}' has no effect{did_you_mean(name, known)}"
        for name in op.stray_attributes()
    ]


def calling_convention(op: Operation) -> str:
    name = getattr(op.properties.get("CConv"), "data", "ccc")
    return "" if name == "ccc" else f"cc{CALLING_CONVENTIONS[name]} "


def vendor_attributes(op: Operation, target: Target) -> tuple[str, dict[str, str]]:
    """The convention and the string attributes from a function's `nvvm.*` or `rocdl.*` ones."""
    found = "", {}
    for vendor in ("nvvm", "rocdl"):
        own = {name: v for name, v in op.attributes.items() if name.startswith(f"{vendor}.")}
        if own:
            require_vendor(vendor, target)
            found = import_module(f"xdsl_nvvm.{vendor}.module").function_attributes(own)
    return found
