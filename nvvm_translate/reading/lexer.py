"""MLIR's tokens from one regular expression, several times faster than xDSL's lexer."""

import re
from types import SimpleNamespace
from typing import Any

from xdsl.utils.lexer import Input
from xdsl.utils.mlir_lexer import KIND_BY_PUNCTUATION_SPELLING, MLIRLexer, MLIRTokenKind

from ..diagnostics import InputError
from ..ir.body import SPACE
from ..limits import MAX_DIGITS

WORD = r"[a-zA-Z$._-][a-zA-Z0-9$._-]*+"
NAME = rf"(?:[0-9]++|{WORD})"  # what follows %, ^, # or !
BARE = r"[a-zA-Z_][a-zA-Z0-9_$.]*+"
_UNESCAPED = r'[^"\\\n\v\f]*+'
STRING = rf'"{_UNESCAPED}(?:\\(?:["nt\\]|[0-9A-Fa-f]{{2}}){_UNESCAPED})*+"'

# The kind of a character that starts no token. It is an error only if the parser stops at it.
INVALID: Any = SimpleNamespace(name="INVALID")  # xDSL names a kind in its messages

_TOKENS = (
    (MLIRTokenKind.BARE_IDENT, BARE),
    (None, r"->|\.\.\.|\{-#|#-\}|[-:,=<>{}()\[\]+?/*|]"),
    (MLIRTokenKind.PERCENT_IDENT, f"%{NAME}"),
    (MLIRTokenKind.FLOAT_LIT, r"[0-9]++\.[0-9]*+(?:[eE][+-]?[0-9]++)?"),
    (MLIRTokenKind.INTEGER_LIT, f"0x[0-9a-fA-F]++|[0-9]{{1,{MAX_DIGITS}}}+(?![0-9])"),
    (MLIRTokenKind.EXCLAMATION_IDENT, f"!{NAME}"),
    (MLIRTokenKind.HASH_IDENT, f"#{NAME}"),
    (MLIRTokenKind.STRING_LIT, STRING),
    (MLIRTokenKind.CARET_IDENT, rf"\^{NAME}"),
    (MLIRTokenKind.AT_IDENT, f"@(?:{BARE}|{STRING})"),
    (MLIRTokenKind.EOF, r"\Z"),
    (INVALID, "."),
)
_KINDS = (None, *(kind for kind, _ in _TOKENS))
_next_token = re.compile(f"{SPACE}(?:{'|'.join(f'({pattern})' for _, pattern in _TOKENS)})").match
_ESCAPES = {b"n": b"\n", b"t": b"\t", b'"': b'"', b"\\": b"\\"}


def balanced(opening: str, closing: str, other: str, depth: int) -> str:
    """A pattern for brackets that nest up to `depth` deep around matches of `other`."""
    inner = f"|{balanced(opening, closing, other, depth - 1)}" if depth > 1 else ""
    return f"{opening}(?:{other}{inner})*+{closing}"


def unquote(literal: str) -> str:
    """A string literal's contents. Bytes that are not UTF-8 become surrogates, and survive."""
    if "\\" not in literal:
        return literal[1:-1]
    raw = re.sub(
        rb"\\([0-9A-Fa-f]{2}|.)",
        lambda escape: _ESCAPES.get(escape[1]) or bytes.fromhex(escape[1].decode()),
        literal[1:-1].encode(errors="surrogateescape"),
    )
    return raw.decode(errors="surrogateescape")


class Token:
    """Serves xDSL's parser as a token and as that token's span."""

    __slots__ = ("end", "input", "kind", "start", "text")

    kind: MLIRTokenKind
    text: str
    start: int
    end: int
    input: Input[str]

    @property
    def span(self) -> Any:
        return self


class Lexer(MLIRLexer):
    previous_end = 0  # where the token before the current one ends

    def lex(self) -> Any:
        self.previous_end = start = self.pos
        match: Any = _next_token(self.input.content, start)
        group = match.lastindex
        token = Token()  # filled in here, since a call of `__init__` would add a third to the time
        token.text, token.input = match[group], self.input
        token.kind = _KINDS[group] or KIND_BY_PUNCTUATION_SPELLING[token.text]
        token.start, token.end = match.span(group)
        self.pos = token.end
        return token


def explain_invalid_token(text: str, at: int) -> InputError:
    char = text[at]
    if text.startswith(('"', '@"'), at):
        good = re.compile("@?" + STRING[:-1]).match(text, at)
        if good and text.startswith("\\", good.end()):
            message = r"unknown escape; a string may hold \n, \t, \", \\ and two hex digits"
            return InputError(good.end(), message, length=2)
        return InputError(at, "this string has no closing quote on its line")
    if char in "%^#!@":
        return InputError(at, f"expected a name after '{char}'", length=1)
    if char in "0123456789":
        return InputError(at, f"the number is too large: it has over {MAX_DIGITS} digits")
    return InputError(at, f"unexpected character '{char}'", length=1)
