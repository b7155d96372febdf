"""From `ir` to ordinary xDSL IR, for `parse()`. Translation does not need it."""

from typing import Any, cast

from xdsl.dialects.builtin import ArrayAttr, DictionaryAttr, ModuleOp
from xdsl.ir import Attribute, Block, Operation, Region, SSAValue

from xdsl_nvvm.attribute import RecordAttr
from xdsl_nvvm.literals import DenseLiteral, unpack_elements
from xdsl_nvvm.locations import CallSiteLocation, FusedLocation, Location, LocationLiteral

from ..diagnostics import InputError, Report
from ..ir import Body, Document
from ..ir.verification import check_names


def to_module_op(document: Document, text: str, report: Report) -> ModuleOp:
    """`document` must have been read without sharing ops, and its ops are used up."""
    converter = _Converter(document, text)
    for module in document.modules:
        for item in module.items:
            if item.body and check_names(item.body, report) == set() and not report.errors:
                converter.fill(item.op.regions[0], item.body)
    ops = document.ops
    top = ops[0] if len(ops) == 1 and isinstance(ops[0], ModuleOp) else ModuleOp(ops)
    for op in top.walk():
        converter.detach_from_file(op)
    return top


class _Converter:
    def __init__(self, document: Document, text: str) -> None:
        self._document, self._text = document, text
        self._locations: dict[str, LocationLiteral] = {}

    def fill(self, region: Region, body: Body) -> None:
        """Put the body's ops into `region`, and connect each use with its definition."""
        defined: dict[str, Any] = {}
        region.erase_block(0)
        block = Block()
        for statement, shape in enumerate(body.shapes):
            names = body.names_of(statement)
            if shape.is_label:
                block = Block(arg_types=[shape.type_in(slot) for slot in shape.defined])
                region.add_block(defined.setdefault(names[0], block))
                for slot, argument in zip(shape.defined, block.args, strict=True):
                    defined[names[slot]] = _named(argument, names[slot])
                    if shape.slots[slot + 1 : slot + 2] == (None,):
                        argument.location = _as_xdsl_location(self._location(names[slot + 1]))
            elif shape.op:
                block.add_op(shape.op)
                for slot in shape.defined:
                    defined[names[slot]] = _named(shape.slots[slot], names[slot])
                if shape.is_located:
                    shape.op.location = _as_xdsl_location(LocationLiteral(names[-1]))
        for argument, location in zip(region.blocks[0].args, body.argument_locations, strict=False):
            if location:
                argument.location = self._stand_alone(location)
        for statement, shape in enumerate(body.shapes):
            if op := shape.op:
                names, slots = body.names_of(statement), shape.slot_indices()
                op.set_operands([defined[names[slots[id(value)]]] for value in op.operands])
                op.successors = [defined[names[slots[id(block)]]] for block in op.successors]

    def detach_from_file(self, op: Operation) -> None:
        """IR must stand without its file, so what the file defines elsewhere is put in place."""
        op.location = self._stand_alone(op.location)
        for entries in (op.properties, op.attributes):
            entries.update({name: self._stand_alone(value) for name, value in entries.items()})

    def _stand_alone(self, value: Any) -> Any:
        if isinstance(value, LocationLiteral):
            inner = value.data
            return self._location(inner) if isinstance(inner, str) else self._literal(inner)
        if isinstance(value, DenseLiteral) and isinstance(value.data.values, str):
            return self._with_resource(value, value.data.values)
        if isinstance(value, ArrayAttr):
            return ArrayAttr(map(self._stand_alone, value.data))
        is_loop_hint = isinstance(value, RecordAttr) and value.name.startswith("llvm.loop_")
        if is_loop_hint or isinstance(value, DictionaryAttr):
            kind, entries = cast("tuple[Any, Any]", (type(value), value.data))
            members = {key: self._stand_alone(member) for key, member in entries.items()}
            return kind.of(**members) if is_loop_hint else kind(members)
        return value

    def _with_resource(self, literal: DenseLiteral, name: str) -> Attribute:
        blob, elements = self._document.resources.get(name, b""), literal.data
        values = unpack_elements(blob, elements.type.element_type, elements.size) or ()
        fits = len(values) == elements.size
        return DenseLiteral(elements._replace(values=values)) if fits else literal

    def _location(self, name: str) -> LocationLiteral:
        if name not in self._locations:
            if name not in self._document.locations:
                raise InputError(self._text.find(name), f"undefined location alias '{name}'")
            self._locations[name] = self._literal(self._document.locations[name])
        return self._locations[name]

    def _literal(self, location: Location) -> LocationLiteral:
        return LocationLiteral(self._without_aliases(location))

    def _without_aliases(self, location: Location) -> Location:
        if isinstance(location, str):
            return self._location(location).data
        if isinstance(location, CallSiteLocation):
            return CallSiteLocation(*map(self._without_aliases, location))
        if isinstance(location, FusedLocation):
            return location._replace(parts=tuple(map(self._without_aliases, location.parts)))
        return location


def _as_xdsl_location(location: LocationLiteral) -> Any:
    """xDSL's annotations list only its own kinds of location, but it prints any attribute."""
    return location


def _named(value: Any, name: str) -> SSAValue:
    value.name_hint = SSAValue.extract_valid_name_hint(name)
    return value
