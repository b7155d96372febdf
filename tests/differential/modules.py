"""A whole LLVM module, in a form that two translators and two versions of LLVM can agree on."""

import re
import struct
from collections import Counter
from fractions import Fraction

from nvvm_translate.backend import Crashed, LLVMError, Worker, verify
from nvvm_translate.backend.library import Module, ParseError

from .instructions import STRING

_IGNORED = re.compile(r"source_filename|target triple|declare .*@llvm\.|attributes #|!\d+ =|\s*$")
_FLOAT = re.compile(
    rf"{STRING}|\b(?P<type>half|bfloat|float|double|x86_fp80|fp128)\b|\bf0x(?P<bits>[0-9A-F]+)"
    r"|(?<=[ (])(?P<sign>[+-])(?P<special>inf|qnan|s?nan\(0x(?P<payload>\w+)\))"
    r"|(?<=[ (])(?P<decimal>-?\d\.\d+e[+-]\d+)"
)
# The bits of the exponent and of the fraction.
_FORMATS = {
    "half": (5, 10),
    "bfloat": (8, 7),
    "float": (8, 23),
    "double": (11, 52),
    "x86_fp80": (15, 64),
    "fp128": (15, 112),
}


def whole_module(ir):
    """Its lines, with attribute groups in place and metadata named in the order it is reached."""
    ir = re.sub(rf"({STRING})|/\* .*? \*/ | *;.*", lambda match: match[1] or "", ir)
    definitions = dict(re.findall(r"(?m)^(?:attributes )?([#!]\d+) = (.*)", ir))
    names, counts, unlisted = {}, Counter(), []

    def rename(match):
        text = definitions.get(match[0])
        if text is None or match[0][0] == "#":
            return text or match[0]
        if match[0] not in names:
            kind = re.search(r"!(\w*)", text)[1] or "node"
            names[match[0]] = f"!{kind}.{counts[kind]}"
            counts[kind] += 1
            unlisted.append(f"{names[match[0]]} = {text}")
        return names[match[0]]

    lines = [line for line in ir.split("\n") if not _IGNORED.match(line)]
    # Named metadata is in the order of its creation, which means nothing.
    lines.sort(key=lambda line: line if line[0] == "!" else "")
    result = []
    for line in lines:
        unlisted.append(line)
        while unlisted:
            result.append(re.sub(rf"{STRING}|[#!]\d+", rename, unlisted.pop(0)).strip())
    return result


def is_valid(ir):
    try:
        with Worker() as worker:
            worker.call(verify, ir)
    except Crashed, LLVMError:
        return False
    return True


def as_llvm_22_prints(ir):
    """What LLVM 22 cannot read is only respelled, and shows as a difference."""
    text = in_llvm_22_spelling(ir)
    try:
        with Module(text) as module:
            return module.text()
    except ParseError:
        return text


def in_llvm_22_spelling(ir):
    ir = re.sub('("uniform-work-group-size")(?!=)', r'\1="true"', ir)
    ir = re.sub(
        r'(?m)^(!\d+ = (?:distinct )?!\{(?:!\d+|!"[^"]*")), i1 false(?=, !"|\})', _domain, ir
    )
    ir = re.sub(r'(vectorize\.(?:predicate|scalable)\.)(en|dis)able"\}', _loop_flag, ir)
    ir = re.sub(r"denormal_fpenv\((.*?)\)", _denormal_modes, ir)
    ir = re.sub(
        r'(?m)^module asm\n((?: +".*\n)+)', lambda m: re.sub(r"(?m)^ +", "module asm ", m[1]), ir
    )
    return "\n".join(map(_with_hex_floats, ir.split("\n")))


def _domain(match):
    """The newest LLVM has a flag in an alias scope's domain. A loop's hint looks the same."""
    return match[0] if '"llvm.loop.' in match[1] else match[1]


def _loop_flag(match):
    return f'{match[1]}enable", i1 {"true" if match[2] == "en" else "false"}}}'


def _denormal_modes(match):
    attributes = []
    for part in match[1].split(", "):
        kind, _, modes = part.rpartition(": ")
        modes = modes.replace("sign", "-sign").replace("zero", "-zero").split("|")
        attributes.append(f'"denormal-fp-math{"-f32" * bool(kind)}"="{modes[0]},{modes[-1]}"')
    return " ".join(attributes)


def _with_hex_floats(line):
    type = "double"

    def respell(match):
        nonlocal type
        type = match["type"] or type
        if match["bits"]:
            return _hex(type, int(match["bits"], 16))
        if match["special"]:
            return _hex(type, _special(type, match["sign"], match["special"], match["payload"]))
        return _decimal(type, match["decimal"]) if match["decimal"] else match[0]

    return _FLOAT.sub(respell, line)


def _special(type, sign, word, payload):
    exponent, fraction = _FORMATS[type]
    leading = 1 << 63 if type == "x86_fp80" else 0
    quiet = (leading or 1 << fraction) >> 1 if word.startswith(("qnan", "nan")) else 0
    top = (sign == "-") << exponent | (1 << exponent) - 1
    return top << fraction | leading | quiet | int(payload or "0", 16)


def _decimal(type, text):
    """LLVM 24 prints the shortest decimal that rounds to the value; 22 needs it exact."""
    value = float(text)
    if type == "double":
        return text
    if type == "half":
        return _hex(type, int.from_bytes(struct.pack(">e", value)))
    if type in ("float", "bfloat"):
        bits = int.from_bytes(struct.pack(">f", value))
        return _hex(type, bits if type == "float" else bits + 0x7FFF + (bits >> 16 & 1) >> 16)
    exact, fraction = abs(Fraction(text)), _FORMATS[type][1]
    exponent = exact.numerator.bit_length() - exact.denominator.bit_length()
    exponent -= exact < Fraction(2) ** exponent
    digits = fraction - (type == "x86_fp80")  # which stores its leading bit
    significand = round(exact * Fraction(2) ** (digits - exponent))
    if significand >> digits > 1:
        significand, exponent = significand >> 1, exponent + 1
    top = text.startswith("-") << 15 | (exponent + 16383 if exact else 0)
    return _hex(type, top << fraction | significand % (1 << fraction))


def _hex(type, bits):
    if type == "fp128":
        return f"0xL{bits % (1 << 64):016X}{bits >> 64:016X}"
    if type != "float":
        letter, digits = {"half": ("H", 4), "bfloat": ("R", 4), "x86_fp80": ("K", 20)}.get(
            type, ("", 16)
        )
        return f"0x{letter}{bits:0{digits}X}"
    if bits >> 23 & 0xFF == 0xFF:
        return f"0x{bits >> 31 << 63 | 0x7FF << 52 | bits % (1 << 23) << 29:016X}"
    return "0x" + struct.pack(">d", *struct.unpack(">f", bits.to_bytes(4))).hex()
