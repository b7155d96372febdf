"""The ways to damage a text. Each takes the text and a `Random`, and returns a text."""

import re
from functools import cache
from itertools import accumulate
from random import Random
from typing import NamedTuple

from .originals import Original, originals

TOKEN = r'"(?:[^"\\\n]|\\.)*"|[%^#!@]?[\w.$]+|->|\S'
TYPE = r"vector<[^<>]*>|!llvm\.ptr(?:<\d+>)?|\b(?:i\d+|b?f\d+|index)\b"
NUMBER = r"(?<![\w%^#.$])-?(?:0x\w+|\d+(?:\.\d*(?:e[+-]?\d+)?)?)"
NAME = r"[%^#@][\w$]+(?![\w.$])"
OP = r"(?<![#!\w])(?:llvm|nvvm|rocdl)\.[\w.]+"
WORD = r"(?<=[ <(\"])[a-zA-Z_]\w+(?=[ >,)\"}])"
ENTRY = r"(?<=[{<, ])[a-zA-Z_][\w.]* = (?:[^,{}<>\[\]\n]|<[^<>\n]*>|\[[^\[\]\n]*\])+(?=[,}>])"

TYPES = (
    *("i1", "i8", "i16", "i32", "i64", "i128", "i7", "i0", "si32", "ui8", "i99999", "index"),
    *("f16", "bf16", "f32", "f64", "f80", "f128", "f8E4M3FN", "tf32", "none", "token"),
    *("!llvm.ptr", "!llvm.ptr<1>", "!llvm.ptr<3>", "!llvm.ptr<5>", "!llvm.ptr<7>", "!llvm.void"),
    *("vector<1xi32>", "vector<2xf16>", "vector<4xf32>", "vector<4xi1>", "vector<[2]xi32>"),
    *("vector<2x2xf32>", "vector<0xi8>", "vector<2x!llvm.ptr>", "tensor<2xi32>", "memref<2xf32>"),
    *("!llvm.struct<()>", "!llvm.struct<(i32, i1)>", '!llvm.struct<"s", opaque>', "!llvm.metadata"),
    *("!llvm.struct<(vector<[2]xi32>)>", "!llvm.array<0 x i8>", "!llvm.array<2 x f32>"),
    *("!llvm.array<4294967296 x i64>", "!llvm.func<void ()>", '!llvm.target<"t">', "complex<f32>"),
)
NUMBERS = (
    *(0, 1, 2, 3, 4, 5, 7, 8, 16, 31, 32, 64, 128, 255, 256, 65536, -1, -2, -129),
    *((1 << 31) - 1, 1 << 31, -(1 << 31), 1 << 32, 1 << 63, (1 << 64) - 1, 1 << 64, 10**40),
    *("0.0", "-0.0", "1.5", "1.0e39", "0x7FC00001", "0xFFFF", "true"),
)
CHARACTERS = '\0\t\n\r "#%(),-.0:<=>@[\\]^x{}é\udcff'


class Mutant(NamedTuple):
    number: int
    original: Original
    text: str


def mutant(seed, number):
    random = Random(f"{seed} {number}")
    original = random.choices(originals(), cum_weights=_weights())[0]
    text = original.text
    while text == original.text:
        for mutate in random.choices(MUTATORS, k=random.choice((1, 1, 1, 1, 2, 3))):
            text = mutate(text, random) or original.text
    return Mutant(number, original, text)


@cache
def _weights():
    """A longer text has more to damage, and one that is valid gets further."""
    return list(
        accumulate(
            min(len(text), 3000) ** 0.5 * (0.2 if "invalid" in name else 1)
            for name, text in originals()
        )
    )


@cache
def _everywhere(pattern):
    return sorted(
        {found for each in originals() for found in re.findall(pattern, each.text[:9000])}
    )


def _replace(pattern, text, random, make):
    """One match of `pattern` becomes what `make` gives for it."""
    matches = list(re.finditer(pattern, text))
    if not matches:
        return text
    match = random.choice(matches)
    return f"{text[: match.start()]}{make(match[0])}{text[match.end() :]}"


def token(text, random):
    other = random.choice(re.findall(TOKEN, text[:9000]) or [""])
    form = random.choice(("", "{0} {0}", "{1}", "{0} {1}"))
    return _replace(TOKEN, text, random, lambda old: form.format(old, other))


def character(text, random):
    at = random.randrange(len(text))
    if random.random() < 0.15:
        return text[:at]
    return text[:at] + random.choice(("", *CHARACTERS)) + text[at + random.randrange(2) :]


def one_type(text, random):
    return _replace(TYPE, text, random, lambda _: random.choice(TYPES))


def type_throughout(text, random):
    """Definitions and uses still agree, so the mutant gets past the reader."""
    old, new = random.choice(re.findall(TYPE, text) or [""]), random.choice(TYPES)
    return re.sub(rf"(?<![%@.])(?:{TYPE})", lambda m: new if m[0] == old else m[0], text)


def number(text, random):
    return _replace(NUMBER, text, random, lambda _: random.choice(NUMBERS))


def name(text, random):
    def another(old):
        return random.choice([each for each in re.findall(NAME, text) if each[0] == old[0]])

    return _replace(NAME, text, random, another)


def op_name(text, random):
    def relative(old):
        stem = old.rpartition(".")[0]
        return random.choice([each for each in _everywhere(OP) if each.startswith(stem)] or [old])

    return _replace(OP, text, random, relative)


def word(text, random):
    words = re.findall(WORD, text[:9000]) if random.random() < 0.6 else _everywhere(WORD)
    return _replace(WORD, text, random, lambda old: random.choice(words or [old]))


def attribute(text, random):
    """Drop an entry, give it a value that its key has elsewhere, or add one."""

    def revalued(old):
        key = old.partition("=")[0]
        return random.choice([each for each in _everywhere(ENTRY) if each.startswith(key)] or [old])

    other = random.choice(_everywhere(ENTRY))
    return random.choice(
        (
            lambda: _replace(rf", {ENTRY}|{ENTRY}(?:, )?", text, random, lambda _: ""),
            lambda: _replace(ENTRY, text, random, revalued),
            lambda: _replace(ENTRY, text, random, lambda old: f"{old}, {other}"),
            lambda: _replace(" : ", text, random, lambda _: f" {{{other}}} : "),
        )
    )()


def line(text, random):
    """Drop, repeat or move a line, or bring one in from elsewhere."""
    lines = text.split("\n")
    at, action = random.randrange(len(lines)), random.choice(("drop", "repeat", "move", "borrow"))
    near = max(0, at + random.randint(-4, 4))
    if action == "borrow":
        lines.insert(at, random.choice(random.choice(originals()).text.split("\n")))
    elif action == "drop":
        del lines[at]
    else:
        lines.insert(near, lines.pop(at) if action == "move" else lines[at])
    return "\n".join(lines)


MUTATORS = (token, character, one_type, type_throughout, number, number, name, op_name, word)
MUTATORS += (attribute, line)
