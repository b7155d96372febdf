"""Faults in inline assembly that LLVM finds only as it generates code, and then exits on."""

import re

from xdsl.ir import Attribute
from xdsl.utils.exceptions import VerifyException

from xdsl_nvvm.constraints import require
from xdsl_nvvm.target import Target
from xdsl_nvvm.types import VOID, struct_fields

# Every target has these: a tied operand, a register by name, an immediate, memory, anything.
_COMMON_CODES = "0123456789{nismXpoVEFg<>"
_CODES = {"nvvm": "bchrlNqfd", "rocdl": "svaIJABCD^r"}


def operand_constraints(constraints: str) -> list[str]:
    """Those of the results and the arguments, without the clobbers."""
    listed = constraints.split(",") if constraints else []
    return [each for each in listed if not each.startswith(("~", "!"))]


def argument_constraints(constraints: str) -> list[str]:
    return [each for each in operand_constraints(constraints) if each[:1] != "=" or "*" in each]


def check_inline_asm(
    text: str, constraints: str, arguments: int, result: Attribute, target: Target
) -> None:
    operands, inputs = operand_constraints(constraints), argument_constraints(constraints)
    require(
        len(inputs) == arguments,
        f"the constraints '{constraints}' describe {len(inputs)} inputs, but there are {arguments}",
    )
    outputs, fields = len(operands) - len(inputs), struct_fields(result)
    results = 0 if result == VOID else 1 if fields is None else len(fields)
    require(
        outputs == results,
        f"the constraints '{constraints}' describe {outputs} outputs, but there are {results}",
    )
    codes = _CODES.get(target.vendor)
    for each in set(operands) if codes else ():
        if set(each).isdisjoint(f"{codes}{_COMMON_CODES}"):
            known = ", ".join(code for code in codes or "" if code.isalpha())
            raise VerifyException(f"unknown constraint '{each}'; this target has {known} and n")
    for number, stray in set(re.findall(r"\$(?:[$(|)]|\{:\w+\}|\{?(\d{1,9})|(.?))", text)):
        if number and int(number) >= len(operands):
            raise VerifyException(f"the text uses operand ${number}, of only {len(operands)}")
        require(not stray, f"'${stray}' names no operand; write '$$' for a dollar sign")
