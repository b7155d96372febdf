"""The instructions of `@case` in LLVM text, in a form that two translators can agree on."""

import re

STRING = r'"[^"]*"'


def instructions(ir):
    """One a line, with names numbered in order, and metadata and attributes in place."""
    header, body = re.search(r"(?ms)^(define [^\n]*@case\([^\n]*)\n(.*?)^}", ir).groups()
    definitions = dict(re.findall(r"(?m)^(?:attributes )?([#!]\d+) = (.*)", ir))

    def expand(text, seen=()):
        def entity(match):
            if match[0] in seen:
                return "self"
            known = match[0] in definitions
            return expand(definitions[match[0]], (*seen, match[0])) if known else match[0]

        return re.sub(rf"{STRING}|[#!]\d+", entity, text)

    body = re.sub(rf"({STRING})|/\* .*? \*/ | *;.*", lambda match: match[1] or "", body)
    lines = [re.sub(r"^([\w.]+):$", r"%\1:", line.strip()) for line in body.splitlines() if line]
    return renumbered([expand(line) for line in lines], re.findall(r"%[\w.]+(?=[,)])", header))


def without_guard(lines, argument):
    """What runs when the predicate holds, or None unless all but the return depends on it."""
    if len(lines) < 6:
        return None
    branch, then, *guarded, jump, end, last = lines
    expected = f"br i1 %a{argument}, label {then[:-1]}, label {end[:-1]}", f"br label {end[:-1]}"
    return renumbered([*guarded, last]) if (branch, jump) == expected else None


def calls(lines):
    """Each call, with its constant arguments but not the names of the others."""
    return [re.sub(r"%\w+", "%", line) for line in lines if re.search(r"\bcall ", line)]


def renumbered(lines, arguments=()):
    """With the values and the blocks that they define named in order."""
    defined = [match[1] for line in lines if (match := re.match(r"(%[\w.]+)(?::| =)", line))]
    names = {name: f"%a{index}" for index, name in enumerate(arguments)}
    names |= {name: f"%v{index}" for index, name in enumerate(defined)}
    return [re.sub(rf"{STRING}|%[\w.]+", lambda m: names.get(m[0], m[0]), line) for line in lines]
