"""What lowering gives: LLVM IR text, and where in the source each line of it comes from."""

from bisect import bisect_right
from collections.abc import Callable, Mapping
from itertools import accumulate
from typing import NamedTuple

from ..ir import DeviceModule, Item, ModuleTarget
from .intrinsics.lookup import Declaration
from .metadata.nodes import Metadata
from .scope import Table


class Section(NamedTuple):
    """Whole lines of LLVM IR."""

    text: str
    locate: Callable[[int], int]  # from one of its lines to a position in the source


class DeclaredFunction(NamedTuple):
    """An intrinsic or a library's function that ops call without the source declaring it."""

    declaration: Declaration
    locate: Callable[[], int]  # its first use


class LoweredModule(NamedTuple):
    module: DeviceModule
    target: ModuleTarget
    head: Section  # the target and the named types
    nodes: Section  # the metadata, which LLVM reads faster before its uses than after them
    items: list[list[Section]]  # for each of the module's
    tail: list[Section]  # the declarations that no item has, and the constructors
    symbols: Mapping[str, Item]
    structs: Mapping[str, str]
    declared: Mapping[str, DeclaredFunction]  # by their full names
    assembly: Mapping[str, Callable[[], int]]  # each text of inline assembly, and its first use
    metadata: Metadata
    node_counts: list[int]  # how many metadata nodes there are after each item
    ptx_version: int  # the least that its ops need
    tables: list[Table]

    def sections(self) -> list[Section]:
        items = [section for item in self.items for section in item]
        return [self.head, self.nodes, *items, *self.tail]

    @property
    def text(self) -> str:
        return "".join([section.text for section in self.sections()])

    @property
    def newer_intrinsics(self) -> list[str]:
        return [name for name, (declaration, _) in self.declared.items() if declaration.is_newer]

    def position_of_line(self, line: int) -> int:
        sections = self.sections()
        firsts = list(accumulate((each.text.count("\n") for each in sections), initial=0))
        index = min(bisect_right(firsts, line), len(sections)) - 1
        return sections[index].locate(line - firsts[index])


def section_at(position: int, line: str) -> Section:
    return Section(f"{line}\n", lambda _: position)
