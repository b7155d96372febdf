"""The `#llvm.di_*` attributes as LLVM's debug info nodes."""

from collections.abc import Iterable
from typing import Any

from xdsl.dialects.builtin import IntegerAttr
from xdsl.ir import Attribute
from xdsl.utils.exceptions import VerifyException

from xdsl_nvvm.constraints import require

from ...strings import quoted
from .nodes import Metadata, require_short_chain

DINode = Any  # their classes are made from a table, and only once a file uses one

_DEFINITION = 8  # among a subprogram's flags
_ALWAYS_DISTINCT = ("DICompileUnit", "DIGlobalVariable", "DILexicalBlock", "DILexicalBlockFile")
_DISTINCT_TAGS = (
    *(f"DW_TAG_{kind}_type" for kind in ("class", "enumeration", "structure", "union")),
    "DW_TAG_variant_part",
)

# LLVM's name for a field, where it is not MLIR's. Those that are None are not written.
_FIELD_NAMES: dict[str, str | None] = {
    **{"id": None, "recId": None, "isRecSelf": None},
    **{"sizeInBits": "size", "alignInBits": "align", "offsetInBits": "offset"},
    **{"sourceLanguage": "language", "compileUnit": "unit", "subprogramFlags": "spFlags"},
    **{"callingConvention": "cc", "isLocalToUnit": "isLocal", "isDefined": "isDefinition"},
    **{"decl": "declaration", "stringLengthExp": "stringLengthExpression"},
    **{"stringLocationExp": "stringLocationExpression", "importedEntities": "imports"},
    "isDebugInfoForProfiling": "debugInfoForProfiling",
    "charType": None,  # LLVM 22 lacks it
}
# The same for the parts of a source language. LLVM 22 lacks its dialect.
_LANGUAGE_FIELDS = {
    "language": "language",
    "name": "sourceLanguageName",
    "version": "sourceLanguageVersion",
}
_KEYWORD_FIELDS = ("tag", "encoding", "callingConvention", "nameTableKind")
_EMISSION_KINDS = {"None": "NoDebug", "Full": "FullDebug"}

# What LLVM's parser requires, or would default differently, when MLIR leaves a field out.
_DEFAULTS = {
    "DIBasicType": {"tag": "0"},
    "DICompositeType": {"tag": "0"},
    "DIDerivedType": {"tag": "0", "baseType": "null"},
    "DIGlobalVariable": {"isDefinition": "false"},
    "DIGlobalVariableExpression": {"expr": "!DIExpression()"},
    "DIImportedEntity": {"tag": "0"},
    "DIModule": {"scope": "null"},
    "DINamespace": {"scope": "null"},
    "DISubprogram": {"spFlags": "0"},
    "DISubroutineType": {"types": "!{}"},
}
# LLVM prints a node without these if they are empty, and then cannot read it back.
_NEEDED = {
    "DICompileUnit": ("sourceLanguage",),
    "DILabel": ("name", "file", "line"),
    "DIModule": ("name",),
}


class DebugInfo:
    def __init__(self, metadata: Metadata, for_ptx: bool) -> None:
        self.metadata = metadata
        # NVPTX marks PTX that has line tables as `debug`, which stops ptxas from optimising it.
        # Plain directives carry the same lines without that.
        self._emission_kinds = _EMISSION_KINDS | (
            {"LineTablesOnly": "DebugDirectivesOnly"} if for_ptx else {}
        )
        # A node is numbered first and written later, so that a long chain needs no recursion.
        # On this stack, a `recId` without a reference marks where its node's members end.
        self._unwritten: list[tuple[str | None, DINode]] = []
        self._enclosing: dict[Attribute, str] = {}  # the nodes being written, by their `recId`
        self._references: dict[int, tuple[str, DINode]] = {}  # by `id`, to save hashing
        self._globals: dict[str, list[str]] = {}

    def node(self, node: DINode) -> str:
        """The reference to it, such as `!7`."""
        if known := self._references.get(id(node)):
            return known[0]
        require_short_chain(node)
        reference, unwritten = self._reference(node), self._unwritten
        try:
            while unwritten:
                number, entry = unwritten.pop()
                if number:
                    self._write(number, entry)
                else:
                    self._enclosing.pop(entry, None)
        except VerifyException:
            unwritten.clear()
            self._enclosing.clear()
            raise
        return reference

    def _reference(self, node: DINode) -> str:
        if known := self._references.get(id(node)):
            return known[0]
        kind, fields = type(node).__name__, node.data
        if kind == "DINullType":
            return "null"
        if isinstance(fields, tuple):
            return expression_text(fields)
        # Inside a recursive node, any node with its `recId` stands for it.
        if "recId" in fields and fields["recId"] in self._enclosing:
            return self._enclosing[fields["recId"]]
        if fields.get("isRecSelf"):
            raise VerifyException(f"a #{node.name} with isRecSelf is outside the one it names")
        key = (kind, fields["id"]) if "id" in fields else node
        reference, is_new = self.metadata.reserve(key)
        if is_new:
            self._unwritten.append((reference, node))
        if len(fields) > 1 or "recId" not in fields:
            self._references[id(node)] = reference, node
        return reference

    def _write(self, reference: str, node: DINode) -> None:
        kind = type(node).__name__
        if (recursion_id := node.data.get("recId")) is not None:
            self._enclosing[recursion_id] = reference
            self._unwritten.append((None, recursion_id))
        for key in _NEEDED.get(kind, ()):
            require(node[key], f"a #{node.name} needs a {key}")
        fields, references = dict(_DEFAULTS.get(kind, ())), self._references
        for key, value in node.data.items():
            if name := _FIELD_NAMES.get(key, key):
                known = references.get(id(value))
                fields[name] = known[0] if known else self._field(key, value)
        if kind == "DIAnnotation":
            return self.metadata.define(reference, f"!{{!{fields['name']}, !{fields['value']}}}")
        if kind == "DIFile":
            fields["filename"] = fields.pop("name")
        if kind == "DICompileUnit":
            if parts := getattr(node["sourceLanguage"], "data", None):
                del fields["language"]
                fields |= {
                    n: str(parts[key]) for key, n in _LANGUAGE_FIELDS.items() if key in parts
                }
            self.metadata.named.setdefault("llvm.dbg.cu", []).append(reference)
        is_distinct = (
            kind in _ALWAYS_DISTINCT
            or (kind == "DICompositeType" and node["tag"] in _DISTINCT_TAGS)
            or (kind == "DISubprogram" and (node["subprogramFlags"] or 0) & _DEFINITION)
        )
        text = ", ".join(map(": ".join, fields.items()))
        self.metadata.define(reference, f"{'distinct ' if is_distinct else ''}!{kind}({text})")

    def _field(self, key: str, value: Any) -> str:
        kind = type(value)
        if kind is int or key == "sourceLanguage":
            return str(value)
        if kind is str:
            if key == "emissionKind":
                return self._emission_kinds.get(value) or value
            return value if key in _KEYWORD_FIELDS else quoted(value)
        if kind is bool:
            return str(value).lower()
        if kind is IntegerAttr:
            number = value.value.data
            return f"{value.type} {number}" if key == "extraData" else str(number)
        if kind is tuple:
            return self.metadata.tuple([self._reference(item) for item in value])
        return self._reference(value)

    def global_variable(self, expression: Any) -> str:
        """Also lists the variable in its compile unit, through which a debugger finds it."""
        reference, unit = self.node(expression), expression["var"]["scope"]
        while unit is not None and unit.name != "llvm.di_compile_unit":
            unit = unit["compileUnit"] or unit["scope"]
        if unit is not None and not unit["isRecSelf"]:
            self._globals.setdefault(self.node(unit), []).append(reference)
        return reference

    def finish(self) -> None:
        for unit, variables in self._globals.items():
            text = self.metadata.nodes[int(unit[1:])].removesuffix(")")
            self.metadata.define(unit, f"{text}, globals: {self.metadata.tuple(variables)})")


def expression_text(operations: Iterable[Iterable[str | int]]) -> str:
    return f"!DIExpression({', '.join(str(part) for step in operations for part in step)})"
