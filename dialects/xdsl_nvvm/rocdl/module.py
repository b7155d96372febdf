"""The attributes that ROCDL puts on modules and functions."""

import re
from collections.abc import Mapping
from math import prod

from xdsl.dialects.builtin import (
    ArrayAttr,
    DenseArrayBase,
    DictionaryAttr,
    IntegerAttr,
    StringAttr,
    i1,
    i32,
)
from xdsl.ir import Attribute
from xdsl.utils.exceptions import VerifyException

from ..attribute import INTEGER, STRING, EnumAttr, RecordAttr, attribute_field
from ..constraints import require
from ..suggest import did_you_mean

MAX_WORK_GROUP_SIZE = 1024
MEMORY_MODES = ("sramecc", "xnack")
FUNCTION_ATTRIBUTES = (
    "rocdl.kernel",
    "rocdl.flat_work_group_size",
    "rocdl.max_flat_work_group_size",
    "rocdl.reqd_work_group_size",
    "rocdl.uniform_work_group_size",
    "rocdl.unsafe_fp_atomics",
    "rocdl.waves_per_eu",
)


class ROCDLTargetAttr(RecordAttr):
    """The AMD chip that a `gpu.module` is for."""

    name = "rocdl.target"
    FIELDS = {  # noqa: RUF012
        "O": INTEGER,
        "triple": STRING,
        "chip": STRING,
        "features": STRING,
        "abi": STRING,
        "flags": attribute_field(DictionaryAttr),
        "link": attribute_field(ArrayAttr),
    }

    def verify(self) -> None:
        require(self["O"] in (None, 0, 1, 2, 3), f"O is from 0 to 3, not {self['O']}")
        for key in ("triple", "chip"):
            require(self[key] != "", f"the {key} cannot be empty")
        abi = self["abi"]
        require(abi in (None, "400", "500", "600"), f'abi is "400", "500" or "600", not "{abi}"')
        files = self["link"] or ()
        require(all(isinstance(file, StringAttr) for file in files), "link is a list of strings")


class BufferOobMode(EnumAttr):
    """Whether a part of an access that is inside its buffer may be lost with a part outside it."""

    name = "rocdl.buffer_oob_mode"
    CASES = ("any", "relaxed", "strict")


class BufferOobModeFlag(EnumAttr):
    """That mode, as an entry of `llvm.module_flags`."""

    name = "rocdl.buffer_oob_mode_flag"
    CASES = BufferOobMode.CASES


class TBufferOobModeFlag(EnumAttr):
    """The same, for typed buffers."""

    name = "rocdl.tbuffer_oob_mode_flag"
    CASES = BufferOobMode.CASES


def memory_modes(attributes: Mapping[str, Attribute]) -> dict[str, bool]:
    """Whether xnack and sramecc are on, for each that a module's `rocdl.*` attributes set."""
    names = [f"rocdl.{mode}" for mode in MEMORY_MODES]
    for name in attributes:
        hint = did_you_mean(name, names) if name.startswith("rocdl.") else ""
        require(name in names or not hint, f"unknown module attribute '{name}'{hint}")
    return {name[6:]: _boolean(attributes, name) for name in names if name in attributes}


def function_attributes(attributes: Mapping[str, Attribute]) -> tuple[str, dict[str, str]]:
    """The calling convention and LLVM attributes that a function's `rocdl.*` attributes ask for.

    A key that starts with `!` is function metadata.
    """
    for name in attributes:
        hint = "" if name in FUNCTION_ATTRIBUTES else did_you_mean(name, FUNCTION_ATTRIBUTES)
        require(name in FUNCTION_ATTRIBUTES, f"unknown function attribute '{name}'{hint}")
    is_kernel = "rocdl.kernel" in attributes
    marker = attributes.get("rocdl.kernel")
    require(
        not isinstance(marker, IntegerAttr) or marker.value.data,
        "rocdl.kernel makes a kernel whatever its value; leave it out instead",
    )
    result: dict[str, str] = {}
    if is_kernel:
        result = {"amdgpu-flat-work-group-size": "1,256", "uniform-work-group-size": "true"}
    bounds = _flat_bounds(attributes)
    if sizes := _required_sizes(attributes):
        size = prod(sizes)
        least, most = bounds or (size, size)
        require(
            least <= size <= most,
            f"rocdl.reqd_work_group_size makes {size} work-items, "
            f"but the flat work-group size is from {least} to {most}",
        )
        bounds = size, size
        result["!reqd_work_group_size"] = "!{{i32 {}, i32 {}, i32 {}}}".format(*sizes)
    if bounds:
        result["amdgpu-flat-work-group-size"] = "{},{}".format(*bounds)
    if "rocdl.waves_per_eu" in attributes:
        result["amdgpu-waves-per-eu"] = str(_integer(attributes, "rocdl.waves_per_eu", 0, 1 << 16))
    for name, llvm_name in (
        ("rocdl.uniform_work_group_size", "uniform-work-group-size"),
        ("rocdl.unsafe_fp_atomics", "amdgpu-unsafe-fp-atomics"),
    ):
        if name in attributes:
            result[llvm_name] = "true" if _boolean(attributes, name) else "false"
    return "amdgpu_kernel" if is_kernel else "", result


def _boolean(attributes: Mapping[str, Attribute], name: str) -> bool:
    value = attributes[name]
    if not isinstance(value, IntegerAttr) or value.type != i1:
        raise VerifyException(f"{name} is true or false, not {value}")
    return bool(value.value.data)


def _integer(attributes: Mapping[str, Attribute], name: str, least: int, most: int) -> int:
    value = attributes[name]
    if not isinstance(value, IntegerAttr) or not least <= value.value.data <= most:
        raise VerifyException(f"{name} is an integer from {least} to {most}, not {value}")
    return value.value.data


def _flat_bounds(attributes: Mapping[str, Attribute]) -> tuple[int, int] | None:
    """The least and most work-items in a work-group. Given both ways, the maximum alone wins."""
    bounds = None
    if (text := attributes.get("rocdl.flat_work_group_size")) is not None:
        pattern = r" *([0-9]{1,9}) *, *([0-9]{1,9}) *"
        match = re.fullmatch(pattern, text.data) if isinstance(text, StringAttr) else None
        bounds = (int(match[1]), int(match[2])) if match else (0, 0)
        require(
            1 <= bounds[0] <= bounds[1] <= MAX_WORK_GROUP_SIZE,
            f'rocdl.flat_work_group_size is "least,most" within 1 to {MAX_WORK_GROUP_SIZE}, '
            f"not {text}",
        )
    if "rocdl.max_flat_work_group_size" in attributes:
        bounds = 1, _integer(attributes, "rocdl.max_flat_work_group_size", 1, MAX_WORK_GROUP_SIZE)
    return bounds


def _required_sizes(attributes: Mapping[str, Attribute]) -> tuple[int, ...]:
    if (value := attributes.get("rocdl.reqd_work_group_size")) is None:
        return ()
    is_i32_array = isinstance(value, DenseArrayBase) and value.elt_type == i32
    sizes = tuple(map(int, value.get_values())) if is_i32_array else ()  # pyright: ignore[reportAttributeAccessIssue]
    require(
        len(sizes) == 3 and min(sizes) > 0 and prod(sizes) <= MAX_WORK_GROUP_SIZE,
        f"rocdl.reqd_work_group_size is array<i32: x, y, z> with 1 to {MAX_WORK_GROUP_SIZE} "
        f"work-items in all, not {value}",
    )
    return sizes
