"""Constant arrays and structs that `insertvalue` and `extractvalue` work on in constant time."""

from collections.abc import Callable

from xdsl.ir import Attribute


class Aggregate:
    """A persistent array, as Baker describes it.

    The version that was used last holds the members that have been replaced. Each other version
    holds only how it differs from a neighbour that is nearer to that one.
    """

    def __init__(self, type: Attribute, original: Callable[[int], Constant]) -> None:
        self.type, self._original = type, original
        self._replaced: dict[int, Constant] = {}
        self._difference: tuple[int, Constant, Aggregate] | None = None

    def member(self, index: int) -> Constant:
        self._make_current()
        if index not in self._replaced:
            self._replaced[index] = self._original(index)
        return self._replaced[index]

    def with_member(self, index: int, value: Constant) -> Aggregate:
        other, old = Aggregate(self.type, self._original), self.member(index)
        other._replaced, self._difference = self._replaced, (index, old, other)
        other._replaced[index] = value
        return other

    def _make_current(self) -> None:
        path, version = list[Aggregate](), self
        while version._difference:
            path.append(version)
            version = version._difference[2]
        for version in reversed(path):
            assert version._difference is not None
            index, value, neighbour = version._difference
            neighbour._difference = (index, version._replaced[index], version)
            version._replaced[index], version._difference = value, None


type Constant = str | Aggregate
"""LLVM text, or an aggregate that has not been written out."""
