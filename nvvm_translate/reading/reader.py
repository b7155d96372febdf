"""From a file to its device modules."""

from collections import Counter
from collections.abc import Iterator, Mapping

from xdsl.dialects.builtin import ModuleOp, StringAttr
from xdsl.ir import Attribute, Operation

from xdsl_nvvm.suggest import did_you_mean

from ..diagnostics import InputError
from .document import DeviceModule, Document, Item
from .parser import located_errors
from .statements import StatementParser


class Reader(StatementParser):
    def __init__(self, text: str, wanted: str | None, share: range | None) -> None:
        super().__init__(text, wanted, share)
        self.positions: dict[Operation, int] = {}

    def parse_operation(self) -> Operation:
        start, op = self.pos, super().parse_operation()
        if self._mentions is None:
            self.positions[op] = start
        return op

    def device_modules(
        self, ops: list[Operation], position: int, attributes: Mapping[str, Attribute]
    ) -> Iterator[DeviceModule]:
        """The module of these ops, then those nested in it, which inherit its attributes."""
        nested = [op for op in ops if op.name in (ModuleOp.name, "gpu.module")]
        items = [
            Item(op, self.positions[op], self.bodies.get(op.regions[0]) if op.regions else None)
            for op in ops
            if op.name not in (ModuleOp.name, "gpu.module")
        ]
        name = attributes.get("sym_name")
        name = name.data if isinstance(name, StringAttr) else ""
        if items or not nested:
            yield DeviceModule(name, position, attributes, items)
        inherited = {key: value for key, value in attributes.items() if key != "sym_name"}
        for op in nested:
            if len(op.regions) != 1 or len(op.regions[0].blocks) > 1:
                raise InputError(self.positions[op], "a module is one region of one block")
            inner = [inner for block in op.regions[0].blocks for inner in block.ops]
            own = inherited | op.attributes | op.properties
            yield from self.device_modules(inner, self.positions[op], own)


def read_document(text: str, wanted: str | None = None, share: range | None = None) -> Document:
    """The device modules that hold anything, or the one that is `wanted`. There is at least one.

    With a `share` of the text, functions that start outside it are left without statements.
    """
    with located_errors():
        reader = Reader(text, wanted, share)
        found = list(reader.device_modules(reader.read_ops(), 0, {}))
    modules = _named([module for module in found if module.items] or found[-1:])
    if wanted is not None:
        names = [*reader.passed_over, *(m.name for m in modules if m.items)]
        empty = [module for module in found if not module.items]
        modules = [module for module in (*modules, *empty) if module.name == wanted][:1]
        if not modules:
            hint = did_you_mean(wanted, names) or f"; the file has: {', '.join(names) or 'none'}"
            raise InputError(0, f"no module is named '{wanted}'{hint}", length=1)
    return Document(text, modules, reader.places, reader.resources, reader.host_code)


def _named(modules: list[DeviceModule]) -> list[DeviceModule]:
    """Unnamed modules become `1`, `2`, ..., and those that share the name `k` become `k.1`, ..."""
    totals, seen, named = Counter(module.name for module in modules), Counter[str](), []
    for module in modules:
        name = module.name
        while not name or (name == module.name and totals[name] > 1):
            seen[module.name] += 1
            numbered = f"{module.name}.{seen[module.name]}".removeprefix(".")
            name = name if numbered in totals else numbered
        named.append(module._replace(name=name))
    return named
