"""MLIR's locations as LLVM's `!DILocation` nodes."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from xdsl.utils.exceptions import VerifyException

from xdsl_nvvm.locations import CallSiteLocation, FileLocation, FusedLocation, Location
from xdsl_nvvm.suggest import did_you_mean

from ...limits import MAX_INLINING_DEPTH, MAX_LOCATION_PARTS
from ...memo import Memo
from .debug_info import DebugInfo, DINode

_LOCAL_SCOPES = ("llvm.di_subprogram", "llvm.di_lexical_block", "llvm.di_lexical_block_file")
_MOST_LEVELS = 6 * MAX_INLINING_DEPTH  # aliases and fused locations stand between call sites
_TOO_DEEP = (
    f"the location has over {MAX_INLINING_DEPTH:,} call sites, or its aliases refer to themselves"
)


class _Node(NamedTuple):
    reference: str
    line: int
    column: int
    scope: DINode
    inlined_at: _Node | None
    call_sites: int


class DebugLocations:
    def __init__(self, debug_info: DebugInfo, aliases: Mapping[str, Location]) -> None:
        self._debug_info, self._aliases = debug_info, aliases
        self._nodes: Memo[tuple[str, int, str | None], _Node | None] = Memo()
        self._parts_left = 0

    def reference(self, location: Location, scope: DINode) -> str | None:
        """Of the node for `location` in `scope`. A location that is in no scope has none."""
        self._parts_left = MAX_LOCATION_PARTS
        node = self._node(location, scope, None, 0)
        return node and node.reference

    def _node(
        self, location: Location, scope: DINode, inlined_at: _Node | None, level: int
    ) -> _Node | None:
        if level > _MOST_LEVELS:
            raise VerifyException(_TOO_DEEP)
        if type(location) is str:
            key = (location, id(scope), inlined_at and inlined_at.reference)
            if key in self._nodes:
                return self._nodes[key]
            node = self._node(self._resolve(location), scope, inlined_at, level + 1)
            return self._nodes.remember(key, node)
        if type(location) is FileLocation:
            return scope and self._add(location.line, location.column, scope, inlined_at)
        self._parts_left -= 1
        if self._parts_left < 0:
            raise VerifyException(f"the location expands to over {MAX_LOCATION_PARTS:,} parts")
        if type(location) is CallSiteLocation:
            caller = self._node(location.caller, scope, inlined_at, level + 1) or inlined_at
            # The callee is in another function, so it has no scope unless it brings one.
            return caller and (self._node(location.callee, None, caller, level + 1) or caller)
        if not isinstance(location, FusedLocation):
            return None
        if location.metadata and location.metadata.name in _LOCAL_SCOPES:
            scope = location.metadata
        merged = None
        for part in location.parts:
            if node := self._node(part, scope, inlined_at, level + 1):
                merged = self._merge(merged, node) if merged else node
            elif not self._is_unknown(part):  # what is partly outside any scope is in none
                return None
        return merged

    def _resolve(self, alias: str) -> Location:
        if alias not in self._aliases:
            hint = did_you_mean(alias, list(self._aliases)[:1000])
            raise VerifyException(f"undefined location alias '{alias}'{hint}")
        return self._aliases[alias]

    def _is_unknown(self, location: Location) -> bool:
        while isinstance(location, str):
            location = self._resolve(location)
        return location is None

    def _add(self, line: int, column: int, scope: DINode, inlined_at: _Node | None) -> _Node:
        # LLVM has 32 bits for a line and 16 for a column, and takes a longer column for unknown.
        line, column = line if line < 1 << 32 else 0, column if column < 1 << 16 else 0
        caller, call_sites = "", 0
        if inlined_at:
            caller, call_sites = f", inlinedAt: {inlined_at.reference}", inlined_at.call_sites + 1
            if call_sites > MAX_INLINING_DEPTH:
                raise VerifyException(_TOO_DEEP)
        debug_info = self._debug_info
        text = (
            f"!DILocation(line: {line}, column: {column}, scope: {debug_info.node(scope)}{caller})"
        )
        return _Node(debug_info.metadata.node(text), line, column, scope, inlined_at, call_sites)

    def _merge(self, first: _Node, second: _Node) -> _Node:
        """What two locations have in common, from the outermost call inwards."""
        merged = None
        for a, b in zip(_call_chain(first), _call_chain(second), strict=False):
            outer = set(_scope_chain(a.scope))
            scope = next((scope for scope in _scope_chain(b.scope) if scope in outer), None)
            if scope is None:
                break
            line = a.line if a.line == b.line else 0
            column = a.column if (a.line, a.column) == (b.line, b.column) else 0
            merged = self._add(line, column, scope, merged)
        return merged or self._add(0, 0, first.scope, first.inlined_at)


def _call_chain(node: _Node | None) -> list[_Node]:
    """From the outermost call site to `node`."""
    chain = []
    while node:
        chain.append(node)
        node = node.inlined_at
    return chain[::-1]


def _scope_chain(scope: DINode) -> Iterator[DINode]:
    while scope is not None and scope.name in _LOCAL_SCOPES:
        yield scope
        scope = None if scope.name == _LOCAL_SCOPES[0] else scope["scope"]
