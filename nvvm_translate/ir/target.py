"""What a whole module is translated for."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from xdsl.dialects.builtin import IntegerAttr
from xdsl.ir import Attribute

from xdsl_nvvm.target import Target


class ModuleTarget(NamedTuple):
    for_ops: Target  # the part that the translation of an op may depend on
    triple: str
    data_layout: str
    attribute: Mapping[str, Any]  # the fields of the `#nvvm.target` or `#rocdl.target` in force
    flags: Mapping[str, Attribute]  # that attribute's, and those of the options
    generates_code: bool  # whether the IR goes on to our own code generator

    @property
    def vendor(self) -> str:
        return self.for_ops.vendor

    @property
    def chip(self) -> str:
        return self.for_ops.chip

    def has_flag(self, name: str) -> bool:
        value = self.flags.get(name)
        return bool(value.value.data) if isinstance(value, IntegerAttr) else value is not None
