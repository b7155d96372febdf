"""Reading a whole file into its device modules."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping

from xdsl.dialects.builtin import ModuleOp, StringAttr
from xdsl.ir import Attribute, Block, Operation, Region
from xdsl.utils.exceptions import ParseError

from xdsl_nvvm import registry
from xdsl_nvvm.llvm.functions import SymbolOp
from xdsl_nvvm.suggest import did_you_mean

from ..diagnostics import AlreadyReported, InputError, Report
from ..ir import Body, DeviceModule, Document, Item
from .body_reader import BodyReader
from .definitions import DefinitionReader
from .headers import parse_anew, parse_item
from .host_code import HostSkipper, find_nested_modules, has_gpu_module
from .implied_locations import add_implied_locations
from .lexer import BARE, NAME, STRING, unquote
from .parser import EntryArguments, MLIRParser, input_error
from .recovery import CannotGoOn, end_of_faulty_text
from .unknown_names import UnknownOp, require_mlir_text

_MODULES = (ModuleOp.name, "gpu.module")


def read_document(
    text: str, report: Report, wanted: str | None = None, *, shares_ops: bool = True
) -> Document:
    """The device modules that hold anything, or the one that is `wanted`. There is at least one.

    An op that has an error is left out, and the error is added to `report`.
    """
    require_mlir_text(text)
    host = HostSkipper(text, {}, wanted) if has_gpu_module(text) else None
    try:
        return _ModuleReader(text, report, host, shares_ops).read(wanted)
    except _HasNestedModules as found:
        report.errors.clear()  # they were in what has turned out to be host code
        host = HostSkipper(text, found.modules, wanted)
        return _ModuleReader(text, report, host, shares_ops).read(wanted)


class _HasNestedModules(Exception):
    """The file has other dialects' ops, with modules of LLVM functions inside them."""

    def __init__(self, modules: dict[int, str]) -> None:
        self.modules = modules


class _ModuleReader:
    def __init__(
        self, text: str, report: Report, host: HostSkipper | None, shares_ops: bool
    ) -> None:
        self._text, self._report, self._host = text, report, host
        self._parser = parser = MLIRParser(text, self._read_region)
        self._definitions = DefinitionReader(parser)
        self._body_reader = BodyReader(parser, report, shares_ops)
        self._parse_item = parse_item if shares_ops else parse_anew
        self._is_in_body = False
        self._may_have_nested_modules = host is None
        self._positions: dict[Operation, int] = {}
        self._bodies: dict[Region, Body] = {}
        self._unread_symbols: set[str] = set()

    def read(self, wanted: str | None) -> Document:
        try:
            ops = self._read_top_level()
        finally:
            self._parser.read_region = None  # so that no cycle keeps the text alive
        found, host = list(self._device_modules(ops, 0, {})), self._host
        modules = _with_distinct_names([module for module in found if module.items] or found[-1:])
        if wanted is not None:
            modules = [_choose(wanted, modules, found, host.unwanted if host else [])]
        for position in host.kernels if host else ():
            message = "this kernel is left out, since it is outside the device modules"
            self._report.warn(position, f"{message}; move it into one")
        aliases = self._parser.aliases
        aliases.locations.update(dict.fromkeys(aliases.unread - aliases.locations.keys()))
        add_implied_locations(modules, aliases)
        host_code = host.first_symbol if host else None
        return Document(
            ops, modules, aliases.locations, aliases.resources, host_code, self._unread_symbols
        )

    def _read_top_level(self) -> list[Operation]:
        parser, host, ops = self._parser, self._host, list[Operation]()
        while parser.token:
            if self._definitions.is_next():
                self._read_definitions()
            elif host is None:
                ops += self._read_op()
            else:
                host.position = parser.pos
                for position, name in host.modules():
                    parser.seek(position)
                    for op in self._read_op():
                        if name and "sym_name" not in op.properties:
                            op.properties["sym_name"] = StringAttr(name)
                        ops.append(op)
                    host.position = parser.pos
                parser.seek(host.position)
        return ops

    def _read_definitions(self) -> None:
        try:
            self._definitions.read()
        except (InputError, ParseError, AlreadyReported) as error:
            skipped = self._skip(self._definitions.start, error)
            self._parser.aliases.unread.update(re.findall(f"^[#!]{NAME}", skipped))

    def _read_op(self) -> list[Operation]:
        """The op, or none if it has an error."""
        parser, start = self._parser, self._parser.pos
        try:
            op = self._parse_item(parser)
        except (InputError, ParseError, AlreadyReported) as error:
            if isinstance(error, UnknownOp):
                self._look_for_nested_modules(error.name)
            skipped = self._skip(start, error)
            if symbol := re.search(rf"(?:@|sym_name = )({BARE}|{STRING})", skipped):
                name = symbol[1]
                self._unread_symbols.add(unquote(name) if name[0] == '"' else name)
            return []
        self._positions[op] = start
        return [op]

    def _look_for_nested_modules(self, op_name: str) -> None:
        if self._may_have_nested_modules and op_name.partition(".")[0] not in registry.DIALECTS:
            self._may_have_nested_modules = False
            if modules := find_nested_modules(self._text):
                raise _HasNestedModules(modules)

    def _skip(self, start: int, error: InputError | ParseError | AlreadyReported) -> str:
        """Report the error, go on after what starts at `start`, and return its text."""
        if not isinstance(error, AlreadyReported):
            self._report.add(input_error(error))
        end = end_of_faulty_text(self._text, start, self._parser.pos)
        self._parser.seek(end)
        return self._text[start:end]

    def _read_region(self, owner: type[Operation], arguments: EntryArguments) -> Region:
        if self._is_in_body:
            message = "an op inside a function cannot have a region; is a '}' missing above?"
            self._report.add(InputError(self._parser.pos, message, length=1))
            raise CannotGoOn
        if not issubclass(owner, SymbolOp):
            return self._read_ops_in_braces()
        self._is_in_body = True
        try:
            body = self._body_reader.read(arguments)
        finally:
            self._is_in_body = False
        if body is None:
            return Region()
        region = Region(Block())
        self._bodies[region] = body
        return region

    def _read_ops_in_braces(self) -> Region:
        parser, ops, errors = self._parser, list[Operation](), len(self._report.errors)
        parser.parse_characters("{")
        if has_label := parser.parse_optional_successor():
            parser.parse_optional_comma_separated_list(
                parser.Delimiter.PAREN, parser.parse_argument
            )
            parser.parse_characters(":", " after a block's label")
        while not parser.parse_optional_characters("}"):
            if not parser.token:
                if len(self._report.errors) == errors:  # else the brace may have been skipped
                    message = "expected an op or '}', found the end of the input"
                    self._report.add(InputError(parser.pos, message))
                raise CannotGoOn
            ops += self._read_op()
        return Region(Block(ops)) if ops or has_label else Region()

    def _device_modules(
        self, ops: list[Operation], position: int, attributes: Mapping[str, Attribute]
    ) -> Iterator[DeviceModule]:
        """The module of these ops, then those nested in it, which inherit its attributes."""
        nested = [op for op in ops if op.name in _MODULES]
        items = [
            Item(op, self._positions[op], self._bodies.get(op.regions[0]) if op.regions else None)
            for op in ops
            if op.name not in _MODULES
        ]
        name = attributes.get("sym_name")
        name = name.data if isinstance(name, StringAttr) else ""
        if items or not nested:
            yield DeviceModule(name, position, attributes, items)
        inherited = {key: value for key, value in attributes.items() if key != "sym_name"}
        for op in nested:
            if len(op.regions) != 1:
                raise InputError(self._positions[op], "a module is one region of one block")
            inner = [inner for block in op.regions[0].blocks for inner in block.ops]
            own = inherited | op.attributes | op.properties
            yield from self._device_modules(inner, self._positions[op], own)


def _choose(
    wanted: str, modules: list[DeviceModule], found: list[DeviceModule], skipped: list[str]
) -> DeviceModule:
    for module in (*modules, *(module for module in found if not module.items)):
        if module.name == wanted:
            return module
    names = [*skipped, *(module.name for module in modules if module.items)]
    hint = did_you_mean(wanted, names) or f"; the file has: {', '.join(names) or 'none'}"
    raise InputError(0, f"no module is named '{wanted}'{hint}", length=1)


def _with_distinct_names(modules: list[DeviceModule]) -> list[DeviceModule]:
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
