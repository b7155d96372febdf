"""Compares the inline PTX that stands in for an intrinsic with what the newest LLVM makes of that.

The two name and pack their registers differently, so both are run. The instruction in question
records the values of its inputs, and gives each output a value that depends on its position.
"""

import random
import re

from ..execution.instructions import width_of
from ..execution.interpreter import Program
from .compare import ours
from .newest_llvm import read_by_newest, run_newest

_DEFINITION = r"(?ms)^define [^\n]*@(case\d+)(\(.*?^})"
_FUNCTION = r"(?ms)^(?:\.\w+ )*\.func (case\d+)\(.*?^}"
_STATEMENT = r"(?m)^[ \t{]*([a-z][\w.:]*)\s+([^;]*);"
# What only moves values between the parameters, the instruction and `%out`.
_PLUMBING = re.compile(
    r"(ld\.param|st\.[bv]\d+|cvt\.[su]\d+|cvta|mov|prmt|and|or|xor|sh[lr]|bf[ei]|neg|se[lt]p|bra)\b"
)
_TYPE = re.compile(r"(b?f|[bsu]|u?e\dm|s2f)\d+(x\d+)?")
_REGISTER = r"(?<![\w$])[%a-z][\w%]*|-?\d\w*"
_RECORD_BYTES = 2048
# These change nothing that a thread can read, though LLVM lets them.
_HINT = r"@llvm\.nvvm\.(prefetch|pm\.event)"


def complaint_about(text, options):
    """`text` has functions `@case0`, `@case1`, ... None if all is well."""
    by_intrinsic, inline = ours(text, **options).ir, ours(text, llvm_version=22, **options).ir
    plain, replaced = (dict(re.findall(_DEFINITION, ir)) for ir in (by_intrinsic, inline))
    names = [name for name in plain if " asm " in replaced[name] and " asm " not in plain[name]]
    if not names:
        return None
    wanted = re.sub(_DEFINITION, lambda found: found[0] * (found[1] in names), by_intrinsic)
    for chip in (
        options["chip"],
        "sm_100a",
    ):  # it does not select them for every chip that has them
        theirs, said = run_newest([wanted], f"-plugin-opt=mcpu={chip}", "-plugin-opt=-mattr=+ptx94")
        if theirs:
            break
    else:
        return f"the newest LLVM cannot compile it: {said[:200]}"
    mine, read = ours(text, emit="ptx", **options).ir, read_by_newest(wanted)
    functions = [{m[1]: m[0] for m in re.finditer(_FUNCTION, ptx)} for ptx in (mine, theirs)]
    calls = dict(re.findall(_DEFINITION, read))
    for name in names:
        actual, expected = (behaviour(name, each[name]) for each in functions)
        if actual != expected:
            return f"the inline PTX does\n{actual}\nand the newest LLVM's\n{expected}"
        actual = _effects_of_assembly(replaced[name], inline)
        expected = _effects_of_intrinsic(calls[name], read)
        # All lanes must run such an instruction together, though LLVM forgets to say so of an mma.
        expected["convergent"] |= ".sync.aligned." in replaced[name]
        if actual != expected:
            return f"the inline PTX is {actual}, and the intrinsic {expected}"
    return None


def behaviour(name, function):
    """Its instructions, the values that they take, and what is stored of those that they give."""
    function = re.sub(r"//.*|\.reg [^;]*;", "", function)
    instructions, positions = [], iter(range(_RECORD_BYTES // 4))

    def recording(statement):
        opcode, operands = statement.groups()
        if _PLUMBING.match(opcode):
            return statement[0]
        instructions.append(
            (_normalised(opcode), "".join(re.sub(_REGISTER, "_", operands).split()))
        )
        earlier = set(re.findall(_REGISTER, function[: statement.start()]))
        return "".join(
            f"\tst.b32 [record+{4 * position}], {operand};\n"
            if operand in earlier or operand[0] in "-0123456789"
            else f"\tmov.b32 {operand}, {0x9E3779B1 * (2 * position + 1) % (1 << 32)};\n"
            for operand, position in zip(re.findall(_REGISTER, operands), positions, strict=False)
        )

    variable = f".global .align 4 .b8 record[{_RECORD_BYTES}];\n"
    program = Program(variable + re.sub(_STATEMENT, recording, function))
    *parameters, _ = program.functions[name].parameters
    sizes = [width_of(each[2]) // 8 * int(each[4] or 1) for each in parameters]
    # The bytes are odd, so that every predicate holds.
    generator, out = random.Random(0), bytearray(1024)
    program.launch(name, *(bytes(b | 1 for b in generator.randbytes(n)) for n in sizes), out)
    record = program.memory.load(program.symbols["record"], _RECORD_BYTES)
    return instructions, f"{record:x}", out.rstrip(b"\0").hex()


def _normalised(opcode):
    """Only its types have an order that matters."""
    words = opcode.split(".")
    if words[:2] == ["tcgen05", "commit"]:  # LLVM names this space even for a generic address
        words = [word for word in words if word != "shared::cluster"]
    types = list(filter(_TYPE.fullmatch, words))
    return ".".join((words[0], *sorted(set(words[1:]) - set(types)), *types))


def _attributes(line, module):
    group = re.search(r" (#\d+)$", line)
    return re.search(rf"attributes {group[1]} = (.*)", module)[1] if group else ""


def _effects_of_assembly(function, module):
    line = re.search(r".* asm .*", function)[0]
    attributes = _attributes(line, module)
    return {
        "convergent": "convergent" in attributes,
        "pure": "memory(none)" in attributes,
        "volatile": " sideeffect " in line,
        "using memory": "~{memory}" in line,
    }


def _effects_of_intrinsic(function, module):
    name = re.search(r"@llvm\.nvvm\.[\w.]+\(", function)[0]
    attributes = _attributes(re.search(rf"declare .*{re.escape(name)}.*", module)[0], module)
    is_pure = "memory(none)" in attributes
    is_private = re.search(r"memory\(inaccessiblemem: \w+\)", attributes) or re.match(_HINT, name)
    return {
        "convergent": "convergent" in attributes,
        "pure": is_pure,
        "volatile": not is_pure,
        "using memory": not (is_pure or is_private),
    }
