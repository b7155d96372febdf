"""Getting a case past the parser of a version that spells it otherwise.

Each dialect's `RESPELLINGS` has, for a version, patterns and what replaces them. They must not
change what a case means.
"""

import re

from ..instructions import STRING
from . import llvm, nvvm, rocdl


def respelled(text, version):
    for dialect in (llvm, nvvm, rocdl):
        for pattern, replacement in dialect.RESPELLINGS.get(version, ()):
            text = re.sub(pattern, replacement, text)
    return text


def drops_a_property(text, generic, known=""):
    """Whether `generic`, which a version printed for `text`, lacks one of its properties.

    MLIR ignores a property that it does not know, and then it has translated another op. A custom
    form does not show which names are properties, so `known` may be another version's generic form.
    """
    names = _property_names(text) | (_property_names(known) & set(re.findall(r"\w+", text)))
    return not names <= _property_names(generic)


def _property_names(text):
    dictionaries = re.findall(r"<\{(.*?)\}>(?= [:({])", re.sub(STRING, '""', text))
    flat = ", ".join(map(_without_brackets, dictionaries))
    return set(re.findall(r"(?:^|, )(\w+)", flat))


def _without_brackets(text):
    while (shorter := re.sub(r"<[^<>]*>|\[[^][]*\]|\{[^{}]*\}|\([^()]*\)", "", text)) != text:
        text = shorter
    return text
