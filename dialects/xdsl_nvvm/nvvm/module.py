"""The attributes that NVVM puts on modules, functions and arguments."""

from collections.abc import Mapping
from math import prod
from typing import ClassVar

from xdsl.dialects.builtin import (
    ArrayAttr,
    DenseArrayBase,
    DictionaryAttr,
    IntegerAttr,
    StringAttr,
    UnitAttr,
    i32,
)
from xdsl.ir import Attribute
from xdsl.utils.exceptions import VerifyException

from ..attribute import BOOLEAN, INTEGER, STRING, EnumAttr, RecordAttr, attribute_field
from ..constraints import require
from ..suggest import did_you_mean
from .base import CONSTANT, GENERIC, GLOBAL, LOCAL, SHARED, SHARED_CLUSTER, TENSOR

MAX_THREADS_PER_BLOCK = 1024
ADDRESS_SPACES = {
    "generic": GENERIC,
    "global": GLOBAL,
    "shared": SHARED,
    "constant": CONSTANT,
    "local": LOCAL,
    "tensor": TENSOR,
    "shared_cluster": SHARED_CLUSTER,
}


class MemorySpaceAttr(EnumAttr):
    """An address space by its name, as in `!ptr.ptr<#nvvm.memory_space<global>>`."""

    name = "nvvm.memory_space"
    CASES = tuple(ADDRESS_SPACES)

    @property
    def address_space(self) -> int:
        return ADDRESS_SPACES[self.data]


class TargetAttr(RecordAttr):
    name = "nvvm.target"
    FIELDS: ClassVar = {
        "O": INTEGER,
        "triple": STRING,
        "chip": STRING,
        "features": STRING,
        "flags": attribute_field(DictionaryAttr),
        "link": attribute_field(ArrayAttr),
        "verifyTarget": BOOLEAN,
    }

    def verify(self) -> None:
        require(self["O"] in (None, 0, 1, 2, 3), "the optimisation level O is from 0 to 3")
        require("" not in (self["triple"], self["chip"]), "the triple and chip cannot be empty")
        files = self["link"] or ()
        require(all(isinstance(file, StringAttr) for file in files), "link is a list of strings")


def is_set(name: str, value: Attribute) -> bool:
    """A marker is true by being there, so a false one would mean the opposite of what it says."""
    true = isinstance(value, UnitAttr) or (isinstance(value, IntegerAttr) and value.value.data)
    if not true:
        raise VerifyException(
            f"'{name}' takes no value, found {value}; leave it out to turn it off"
        )
    return True


def _sizes(name: str, value: Attribute) -> tuple[int, ...]:
    if not (isinstance(value, DenseArrayBase) and value.elt_type == i32 and 1 <= len(value) <= 3):
        raise VerifyException(f"'{name}' is an array<i32: ...> of one to three sizes, not {value}")
    sizes = tuple(map(int, value.get_values()))
    require(min(sizes) > 0, f"the sizes in '{name}' must be positive, found {min(sizes)}")
    return sizes


def _count(name: str, value: Attribute) -> tuple[int, ...]:
    if not (isinstance(value, IntegerAttr) and 0 < value.value.data < 1 << 31):
        raise VerifyException(f"'{name}' is a positive 32-bit integer, not {value}")
    return (value.value.data,)


def _marker(name: str, value: Attribute) -> tuple[int, ...]:
    is_set(name, value)
    return ()


# Each attribute of a function: its name in LLVM, and how its value is read.
_FUNCTION_ATTRIBUTES = {
    "nvvm.kernel": ("", _marker),
    "nvvm.maxntid": ("nvvm.maxntid", _sizes),
    "nvvm.reqntid": ("nvvm.reqntid", _sizes),
    "nvvm.cluster_dim": ("nvvm.cluster_dim", _sizes),
    "nvvm.cluster_max_blocks": ("nvvm.maxclusterrank", _count),
    "nvvm.minctasm": ("nvvm.minctasm", _count),
    "nvvm.maxnreg": ("nvvm.maxnreg", _count),
    "nvvm.blocksareclusters": ("nvvm.blocksareclusters", _marker),
}
CLUSTER_ATTRIBUTES = ("nvvm.cluster_dim", "nvvm.cluster_max_blocks")


def function_attributes(attributes: Mapping[str, Attribute]) -> tuple[str, dict[str, str]]:
    """The calling convention and LLVM string attributes that a function's `nvvm.*` ones ask for."""
    values: dict[str, tuple[int, ...]] = {}
    for name, value in attributes.items():
        if name not in _FUNCTION_ATTRIBUTES:
            hint = did_you_mean(name, _FUNCTION_ATTRIBUTES)
            raise VerifyException(f"unknown function attribute '{name}'{hint}")
        values[name] = _FUNCTION_ATTRIBUTES[name][1](name, value)

    # ptxas refuses each of these, or builds a kernel that no launch can start.
    for first, second in (("nvvm.maxntid", "nvvm.reqntid"), CLUSTER_ATTRIBUTES):
        both = first in values and second in values
        require(not both, f"a kernel cannot have both '{first}' and '{second}'")
    threads = prod(values.get("nvvm.reqntid", ()))
    require(
        threads <= MAX_THREADS_PER_BLOCK,
        f"'nvvm.reqntid' asks for {threads} threads; a block has at most {MAX_THREADS_PER_BLOCK}",
    )
    require(
        "nvvm.blocksareclusters" not in values
        or {"nvvm.reqntid", "nvvm.cluster_dim"} <= values.keys(),
        "'nvvm.blocksareclusters' needs both 'nvvm.reqntid' and 'nvvm.cluster_dim'",
    )
    convention = "ptx_kernel" if values.pop("nvvm.kernel", None) is not None else ""
    strings = {_FUNCTION_ATTRIBUTES[name][0]: ",".join(map(str, v)) for name, v in values.items()}
    return convention, strings
