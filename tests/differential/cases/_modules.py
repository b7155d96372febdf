"""Builders of cases that are compared as whole modules."""

import re
from functools import wraps

from nvvm_translate.targets import DATA_LAYOUTS

from ..case import Case

# Upstream sets no data layout of its own, and default alignments come from it.
LAYOUT = f'llvm.data_layout = "{DATA_LAYOUTS["nvptx64"]}"'


def module(kind, text, *, attributes=LAYOUT, before="", after=""):
    """A module of these ops. `before` and `after` are aliases and resources."""
    marker = "" if "@case" in text else "llvm.func @case()\n"
    whole = f"{before}\nmodule attributes {{{attributes}}} {{\n{text}\n{marker}}}\n{after}\n"
    summary = " ".join(f"{attributes.replace(LAYOUT, '')} {text} {after}".split())
    return Case(kind, whole, summary=summary, whole=True)


def function(kind, text, beside="", **parts):
    """A function of these ops. It has an argument for each name of `ARGUMENTS` that they use."""
    used = [name for name in ARGUMENTS if re.search(rf"%{name}\b", text)]
    header = ", ".join(f"%{name}: {ARGUMENTS[name]}" for name in used)
    body = f"llvm.func @case({header}) {{\n{text}\nllvm.return\n}}\n{beside}"
    return module(kind, body, **parts)._replace(summary=" ".join(f"{text} {beside}".split()))


ARGUMENTS = {
    **{type: type for type in ("i1", "i8", "i16", "i32", "i64", "f16", "f32", "f64")},
    **{"p": "!llvm.ptr", "q": "!llvm.ptr", "p1": "!llvm.ptr<1>", "p3": "!llvm.ptr<3>"},
    **{"vi": "vector<4xi32>", "vf": "vector<4xf32>", "vp": "vector<4x!llvm.ptr>"},
}


def whole(cases):
    """Lets a `cases()` generator yield the one-op cases of `case.py` too."""

    @wraps(cases)
    def wrapped():
        for case in cases():
            yield case if case.whole else module(case.op, case.text)._replace(summary=case.summary)

    return wrapped


def lines(text):
    """One case a line. A line that is indented further goes on from the last."""
    return [" ".join(line.split()) for line in re.split(r"\n {4}(?! )", text) if line.strip()]
