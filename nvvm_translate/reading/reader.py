"""Reading a whole file, and finding the device code in it."""

import re
from collections.abc import Iterator, Mapping

from xdsl.dialects.builtin import ModuleOp, StringAttr
from xdsl.ir import Attribute, Operation

from xdsl_nvvm.suggest import did_you_mean

from ..diagnostics import InputError
from .document import DeviceModule, Document, Item
from .lexer import BARE, NAME, SPACE, STRING, unquote
from .parser import located_errors
from .statements import StatementParser

# Host code may be in any dialect, so it is skipped by its brackets alone.
_HOST_TOKEN = (
    rf'(?P<device>(?<![\w.$@#!%^])gpu\.module{SPACE}@(?P<name>{BARE}|{STRING})|"gpu\.module"{SPACE}\()'
    rf"|(?P<definition>[#!]{NAME}{SPACE}=|\{{-#)|(?P<open>[{{(\[])|(?P<close>[}})\]])"
    rf"|module{SPACE}@|(?P<symbol>@|\bsym_name\b)|{STRING}|//.*"
)


class Reader(StatementParser):
    def __init__(self, text: str, wanted: str | None) -> None:
        super().__init__(text)
        self.wanted = wanted
        self.positions: dict[Operation, int] = {}
        self.host_code: int | None = None
        self.passed_over: list[str] = []

    def parse_operation(self) -> Operation:
        start, op = self.pos, super().parse_operation()
        if self._mentions is None:
            self.positions[op] = start
        return op

    def read_ops(self) -> list[Operation]:
        beside_host = "gpu.module" in self.text and any(
            token["device"] for token in re.finditer(_HOST_TOKEN, self.text)
        )
        ops: list[Operation] = []
        while self.token:
            if self.parse_optional_definitions():
                continue
            if beside_host:
                ops += self._read_gpu_modules()
            else:
                ops.append(self.parse_optional_operation() or self.expected("an op"))
        return ops

    def _read_gpu_modules(self) -> Iterator[Operation]:
        """Up to the next top-level definition, or the end."""
        search, position, opened = re.compile(_HOST_TOKEN).search, self.pos, []
        while token := search(self.text, position):
            kind, position = token.lastgroup, token.end()
            if kind == "definition" and not opened:
                return self._resume_from(token.start())
            if kind == "device":
                name = token["name"]
                name = unquote(name) if name and name[0] == '"' else name
                if name is None or self.wanted in (None, name):
                    self._resume_from(token.start())
                    yield self.parse_operation()
                    position = self.pos
                else:
                    self.passed_over.append(name)
            elif kind == "open":
                opened.append(token.start())
            elif kind == "close":
                if not opened or self.text[opened.pop()] + token[0] not in ("{}", "()", "[]"):
                    raise InputError(token.start(), f"unmatched '{token[0]}'", length=1)
            elif kind == "symbol" and self.host_code is None and not self.passed_over:
                self.host_code = token.start()
        if opened:
            raise InputError(
                opened[-1], f"this '{self.text[opened[-1]]}' is never closed", length=1
            )
        self._resume_from(len(self.text))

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
        if items or name or not nested:
            yield DeviceModule(name, position, attributes, items)
        inherited = {key: value for key, value in attributes.items() if key != "sym_name"}
        for op in nested:
            if len(op.regions) != 1 or len(op.regions[0].blocks) > 1:
                raise InputError(self.positions[op], "a module is one region of one block")
            inner = [inner for block in op.regions[0].blocks for inner in block.ops]
            own = inherited | op.attributes | op.properties
            yield from self.device_modules(inner, self.positions[op], own)


def read_document(text: str, wanted: str | None = None) -> Document:
    """The device modules that hold anything, or the one that is `wanted`. There is at least one."""
    with located_errors():
        reader = Reader(text, wanted)
        found = list(reader.device_modules(reader.read_ops(), 0, {}))
    filled = [module for module in found if module.items] or found[-1:]
    modules = [m._replace(name=m.name or str(number)) for number, m in enumerate(filled, 1)]
    if wanted is not None:
        names = [*reader.passed_over, *(m.name for m in modules if m.items)]
        modules = [module for module in (*modules, *found) if module.name == wanted][:1]
        if not modules:
            hint = did_you_mean(wanted, names) or f"; the file has: {', '.join(names) or 'none'}"
            raise InputError(0, f"no module is named '{wanted}'{hint}", length=1)
    return Document(text, modules, reader.places, reader.resources, reader.host_code)
