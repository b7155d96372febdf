"""The check of chains of `llvm.mlir.alias` ops, which LLVM follows by recursion."""

from collections.abc import Mapping

from xdsl.dialects.builtin import SymbolRefAttr

from xdsl_nvvm.constraints import require

from ...ir import Item
from ...limits import MAX_CHAIN

_IN_PROGRESS = -1


class AliasChains:
    def __init__(self, symbols: Mapping[str, Item]) -> None:
        self._symbols = symbols
        self._lengths: dict[str, int] = {}  # of the longest chain that starts at each alias

    def check(self, name: str) -> None:
        """Raises `VerifyException` once for each cycle, and for each chain that is too long."""
        lengths, pending, cycle, is_too_long = self._lengths, [(name, False)], None, False
        while pending:
            current, has_targets = pending.pop()
            if has_targets:
                targets = self._targets(current)
                lengths[current] = 1 + max(map(lengths.__getitem__, targets), default=0)
                is_too_long |= lengths[current] == MAX_CHAIN + 1
            elif current not in lengths:
                lengths[current] = _IN_PROGRESS
                pending += [(current, True), *((each, False) for each in self._targets(current))]
            elif lengths[current] == _IN_PROGRESS:
                cycle = current
        require(cycle is None, f"'@{cycle}' is an alias of itself")
        require(not is_too_long, f"it starts a chain of over {MAX_CHAIN:,} aliases")

    def _targets(self, name: str) -> list[str]:
        """The aliases that this alias's body names."""
        body = self._symbols[name].body
        ops = [shape.op for shape in body.distinct_shapes if shape.op] if body else []
        values = [value for op in ops for value in op.properties.values()]
        named = [each.root_reference.data for each in values if isinstance(each, SymbolRefAttr)]
        items = [(each, self._symbols.get(each)) for each in named]
        return [each for each, item in items if item and item.op.name == "llvm.mlir.alias"]
