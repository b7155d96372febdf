"""Debug information: `#llvm.di_*` attributes and source locations as LLVM metadata."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from xdsl.dialects.builtin import IntegerAttr
from xdsl.ir import Attribute
from xdsl.utils.exceptions import VerifyException

from xdsl_nvvm.constraints import require
from xdsl_nvvm.literals import CallSite, FilePlace, Fused, Place
from xdsl_nvvm.suggest import did_you_mean

from .metadata import Metadata
from .spelling import quoted

Enclosing = Mapping[tuple[str, Attribute], str]

_LOCAL_SCOPES = ("llvm.di_subprogram", "llvm.di_lexical_block", "llvm.di_lexical_block_file")
_DEFINITION = 8  # among a subprogram's flags
_ALWAYS_DISTINCT = ("DICompileUnit", "DIGlobalVariable", "DILexicalBlock", "DILexicalBlockFile")
_DISTINCT_TAGS = tuple(f"DW_TAG_{k}_type" for k in ("class", "enumeration", "structure", "union"))

# LLVM's name for a field, where it is not MLIR's. Those that are None only identify a node.
_FIELD_NAMES: dict[str, str | None] = {
    **{"id": None, "recId": None, "isRecSelf": None},
    **{"sizeInBits": "size", "alignInBits": "align", "offsetInBits": "offset"},
    **{"sourceLanguage": "language", "compileUnit": "unit", "subprogramFlags": "spFlags"},
    **{"callingConvention": "cc", "isLocalToUnit": "isLocal", "isDefined": "isDefinition"},
    **{"decl": "declaration", "stringLengthExp": "stringLengthExpression"},
    **{"stringLocationExp": "stringLocationExpression", "importedEntities": "imports"},
    "isDebugInfoForProfiling": "debugInfoForProfiling",
}
_KEYWORD_FIELDS = ("tag", "encoding", "sourceLanguage", "callingConvention", "nameTableKind")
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


class Location(NamedTuple):
    reference: str
    line: int
    column: int
    scope: Any
    inlined_at: "Location | None"


class DebugInfo:
    def __init__(self, metadata: Metadata, places: dict[str, Place], for_ptx: bool) -> None:
        self.metadata, self.places = metadata, places
        # NVPTX marks PTX that has line tables as `debug`, which stops ptxas from optimising it.
        # Plain directives carry the same lines without that.
        self._emission_kinds = _EMISSION_KINDS | (
            {"LineTablesOnly": "DebugDirectivesOnly"} if for_ptx else {}
        )
        # Nodes are written after they are numbered, so that long chains of them need no recursion.
        # Each comes with the enclosing recursive nodes, by their kind and `recId`.
        self._unwritten: list[tuple[str, Any, Enclosing]] = []
        self._globals: dict[str, list[str]] = {}
        self._locations: dict[tuple[str, int, str | None], Location | None] = {}

    def node(self, node: Any) -> str:
        reference = self._reference(node, {})
        while self._unwritten:
            self._write(*self._unwritten.pop())
        return reference

    def _reference(self, node: Any, enclosing: Enclosing) -> str:
        kind = type(node).__name__
        if kind == "DINullType":
            return "null"
        if kind == "DIExpression":
            return f"!DIExpression({', '.join(str(x) for step in node.data for x in step)})"
        if node["isRecSelf"]:
            if (kind, node["recId"]) not in enclosing:
                raise VerifyException(f"a #{node.name} with isRecSelf is outside the one it names")
            return enclosing[kind, node["recId"]]
        key = (kind, node["id"]) if node["id"] else node
        reference = self.metadata.by_key.get(key)
        if reference is None:
            reference = self.metadata.by_key[key] = self.metadata.node("")
            own = {(kind, node["recId"]): reference} if node["recId"] else {}
            self._unwritten.append((reference, node, {**enclosing, **own}))
        return reference

    def _write(self, reference: str, node: Any, enclosing: Enclosing) -> None:
        kind = type(node).__name__
        for key in _NEEDED.get(kind, ()):
            require(node[key], f"a #{node.name} needs a {key}")
        fields = dict(_DEFAULTS.get(kind, {}))
        for key, value in node.data.items():
            if name := _FIELD_NAMES.get(key, key):
                fields[name] = self._field(key, value, enclosing)
        if kind == "DIAnnotation":
            return self.metadata.define(reference, f"!{{!{fields['name']}, !{fields['value']}}}")
        if kind == "DIFile":
            fields["filename"] = fields.pop("name")
        if kind == "DICompileUnit":
            self.metadata.named.setdefault("llvm.dbg.cu", []).append(reference)
        distinct = (
            kind in _ALWAYS_DISTINCT
            or (kind == "DICompositeType" and node["tag"] in _DISTINCT_TAGS)
            or (node["subprogramFlags"] or 0) & _DEFINITION
        )
        text = ", ".join(f"{name}: {value}" for name, value in fields.items())
        self.metadata.define(reference, f"{'distinct ' if distinct else ''}!{kind}({text})")

    def _field(self, key: str, value: Any, enclosing: Enclosing) -> str:
        if isinstance(value, str):
            if key == "emissionKind":
                return self._emission_kinds.get(value, value)
            return value if key in _KEYWORD_FIELDS else quoted(value)
        if isinstance(value, int):
            return str(value).lower()
        if isinstance(value, IntegerAttr):
            number = value.value.data
            return f"{value.type} {number}" if key == "extraData" else str(number)
        if isinstance(value, tuple):
            return self.metadata.tuple([self._reference(item, enclosing) for item in value])
        return self._reference(value, enclosing)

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

    def subprogram(self, place: Place) -> Any:
        """The first `#llvm.di_subprogram` in a function's location, if any."""
        pending, seen = [place], set()
        while pending:
            place = pending.pop()
            if isinstance(place, str) and place not in seen:
                seen.add(place)
                pending.append(self._resolve(place))
            elif isinstance(place, Fused):
                if place.metadata and place.metadata.name == _LOCAL_SCOPES[0]:
                    return place.metadata
                pending += reversed(place.places)
            elif isinstance(place, CallSite):
                pending += (place.caller, place.callee)
        return None

    def _resolve(self, alias: str) -> Place:
        if alias not in self.places:
            hint = did_you_mean(alias, list(self.places)[:1000])
            raise VerifyException(f"undefined location alias '{alias}'{hint}")
        return self.places[alias]

    def location(
        self, place: Place, scope: Any, inlined: Location | None = None
    ) -> Location | None:
        """LLVM's location for `place`. Outside any scope there is none."""
        if isinstance(place, str):
            key = (place, id(scope), inlined and inlined.reference)
            if key not in self._locations:
                self._locations[key] = self.location(self._resolve(place), scope, inlined)
            return self._locations[key]
        if isinstance(place, FilePlace):
            return scope and self._add_location(place.line, place.column, scope, inlined)
        if isinstance(place, CallSite):
            caller = self.location(place.caller, scope, inlined) or inlined
            # The callee is in another function, so it has no scope unless it brings one.
            return caller and (self.location(place.callee, None, caller) or caller)
        if place is None:
            return None
        if place.metadata and place.metadata.name in _LOCAL_SCOPES:
            scope = place.metadata
        merged = None
        for part in place.places:
            if location := self.location(part, scope, inlined):
                merged = self._merge(merged, location) if merged else location
            elif not self._is_unknown(part):  # what is partly outside any scope is in none
                return None
        return merged

    def _is_unknown(self, place: Place) -> bool:
        return self._is_unknown(self._resolve(place)) if isinstance(place, str) else place is None

    def _add_location(
        self, line: int, column: int, scope: Any, inlined: Location | None
    ) -> Location:
        # LLVM has 32 bits for a line and 16 for a column, and takes a longer column for unknown.
        line, column = line if line < 1 << 32 else 0, column if column < 1 << 16 else 0
        caller = f", inlinedAt: {inlined.reference}" if inlined else ""
        text = f"!DILocation(line: {line}, column: {column}, scope: {self.node(scope)}{caller})"
        return Location(self.metadata.node(text), line, column, scope, inlined)

    def _merge(self, first: Location, second: Location) -> Location:
        """What two locations have in common, from the outermost call inwards."""
        merged = None
        for a, b in zip(_call_chain(first), _call_chain(second), strict=False):
            outer = set(_scope_chain(a.scope))
            scope = next((scope for scope in _scope_chain(b.scope) if scope in outer), None)
            if scope is None:
                break
            line = a.line if a.line == b.line else 0
            column = a.column if (a.line, a.column) == (b.line, b.column) else 0
            merged = self._add_location(line, column, scope, merged)
        return merged or self._add_location(0, 0, first.scope, first.inlined_at)


def _call_chain(location: Location | None) -> list[Location]:
    return [*_call_chain(location.inlined_at), location] if location else []


def _scope_chain(scope: Any) -> Iterator[Any]:
    while scope is not None and scope.name in _LOCAL_SCOPES:
        yield scope
        scope = None if scope.name == _LOCAL_SCOPES[0] else scope["scope"]
