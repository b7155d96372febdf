"""The base class of every op defined here, and tables of ops that differ only in constants."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, ClassVar, Self

from xdsl.dialects.builtin import StringAttr, UnitAttr
from xdsl.ir import Attribute, Operation, SSAValue
from xdsl.irdl import (
    IRDLOperation,
    OptionalDef,
    VariadicDef,
    VerificationContext,
    irdl_op_definition,
    opt_prop_def,
)
from xdsl.parser import Parser
from xdsl.printer import Printer
from xdsl.utils.exceptions import ParseError, VerifyException

from . import registry
from .attribute import DialectAttr, RecordAttr
from .constraints import Integer
from .syntax import Syntax, attribute_class, compile_syntax
from .types import to_stock

TypeGroups = Sequence[Sequence[Attribute] | None]


class DialectOp(IRDLOperation):
    """An op that is registered under its `name` by being defined."""

    SYNTAX: ClassVar[str | tuple[str, ...]] = "attr-dict"
    """Its custom form (see `syntax`). Of several, the first is printed and all are read.

    An op without any has only the generic form.
    """

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "name" in vars(cls):
            registry.OPS[cls.name] = cls
        if not cls.SYNTAX:
            cls.print = Operation.print  # which makes xDSL print the generic form

    def __init__(
        self,
        *operands: SSAValue | Operation | Sequence[SSAValue | Operation] | None,
        result_type: Attribute | Sequence[Attribute] | None = None,
        **fields: Any,
    ) -> None:
        """Operands go by position or by name, and properties by name, as plain Python values.

        `result_type` is needed only when it does not follow from the rest.
        """
        definition = self.get_irdl_definition()
        names = [name for name, _ in definition.operands]
        if len(operands) > len(names):
            raise TypeError(f"{self.name} takes the operands {names}")
        given = [*operands, *(fields.pop(name, None) for name in names[len(operands) :])]
        groups = [[SSAValue.get(value) for value in _as_list(group)] for group in given]
        converted = dict(self._convert_property(name, value) for name, value in fields.items())
        properties = {name: value for name, value in converted.items() if value is not None}
        results: TypeGroups = [None] * len(definition.results)
        if result_type is not None:
            several = len(definition.results) > 1
            results = [[t] for t in _as_list(result_type)] if several else [_as_list(result_type)]
        operand_types = [[value.type for value in group] for group in groups]
        _, results = self.complete_types(list(map(len, groups)), operand_types, results, properties)
        super().__init__(
            operands=groups,
            properties=properties,
            result_types=[list(map(to_stock, group)) for group in results],
        )

    def __post_init__(self) -> None:
        """As xDSL's, without a pass over every property for every op."""
        for name, value in _defaults(type(self)):
            self.properties.setdefault(name, value)
        Operation.__post_init__(self)  # through which an ImplicitBuilder learns of the op

    @classmethod
    def _convert_property(cls, field: str, value: Any) -> tuple[str, Attribute | None]:
        definition = cls.get_irdl_definition()
        if field not in definition.accessor_names:
            raise TypeError(f"{cls.name} has no '{field}'; it has {[*definition.accessor_names]}")
        name = definition.accessor_names[field][0]
        constraint = definition.properties[name].constr
        kind = attribute_class(constraint)
        if value is None or isinstance(value, Attribute):
            return name, value
        if isinstance(constraint, Integer):
            return name, constraint.convert(value)
        if kind is UnitAttr:
            return name, UnitAttr() if value else None
        if kind and issubclass(kind, RecordAttr):
            named = value if isinstance(value, Mapping) else zip(kind.FIELDS, value, strict=False)
            return name, kind.of(**dict(named))
        if kind and issubclass(kind, DialectAttr | StringAttr):
            return name, kind(value)
        raise TypeError(f"'{field}' of {cls.name} takes an xDSL attribute")

    @classmethod
    def infer_types(
        cls, types: Mapping[str, Attribute], properties: Mapping[str, Attribute]
    ) -> Mapping[str, Attribute]:
        """Types, by field name, that follow from other `types` in a way no constraint states."""
        return {}

    @classmethod
    def complete_types(
        cls,
        operand_counts: Sequence[int],
        operand_types: TypeGroups,
        result_types: TypeGroups,
        properties: Mapping[str, Attribute],
    ) -> tuple[list[Sequence[Attribute]], list[Sequence[Attribute]]]:
        """Fill in each group of operand or result types that is None."""
        definition = cls.get_irdl_definition()
        fields: list[tuple[str, Any]] = [*definition.operands, *definition.results]
        groups: list[Any] = [*operand_types, *result_types]
        if None in groups:
            context, known = VerificationContext(), {}
            for (name, field), group in zip(fields, groups, strict=True):
                if group:
                    known[name] = group[0]
                    if field.constr.variables():
                        field.constr.verify(group, context)
            inferred = cls.infer_types(known, properties)
            for index, (name, field) in enumerate(fields):
                if groups[index] is not None:
                    continue
                is_required = not issubclass(type(field), VariadicDef)
                count = int(is_required or name in inferred)
                count = operand_counts[index] if index < len(operand_counts) else count
                if name in inferred or not count:
                    groups[index] = [inferred.get(name)] * count
                elif field.constr.can_infer(context.attr_variables, length_known=True):
                    groups[index] = field.constr.infer(context, length=count)
                else:
                    raise VerifyException(f"the type of '{name}' must be given")
        return groups[: len(operand_types)], groups[len(operand_types) :]

    def literal(self) -> int | None:
        """The one integer that this op's text varies in, if it has one. See `allows_literal`."""
        return None

    def allows_literal(self, value: int) -> bool:
        """Whether the op would be valid, with the same types, if its literal were `value`."""
        return False

    def read_literal(self, text: str) -> int | None:
        """Its literal if this decimal number were written in that place, and it stayed valid."""
        return int(text) if "." not in text and self.allows_literal(int(text)) else None

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        """Try each syntax. When all fail, the one that read furthest has the best error."""
        start, errors = parser.pos, []
        if not cls.SYNTAX:
            parser.raise_error(f'{cls.name} has only the generic form: "{cls.name}"(...) : ...')
        for text in _as_list(cls.SYNTAX):
            if errors:
                parser._resume_from(start)
            try:
                return _compiled(cls, text).parse(parser, cls)  # pyright: ignore[reportReturnType]
            except (ParseError, VerifyException) as error:
                errors.append((parser.pos, error))
        raise max(errors, key=lambda entry: entry[0])[1]

    def print(self, printer: Printer) -> None:
        _compiled(type(self), self.printed_syntax()).print(printer, self)

    def printed_syntax(self) -> str:
        """The first, unless this op has a form that only another can spell."""
        return _as_list(self.SYNTAX)[0]


@cache
def _defaults(op: type[DialectOp]) -> list[tuple[str, Attribute]]:
    return [
        (name, field.default_value)
        for name, field in op.get_irdl_definition().properties.items()
        if field.default_value is not None and not isinstance(field, OptionalDef)
    ]


@cache
def _compiled(op: type[DialectOp], text: str) -> Syntax:
    return compile_syntax(text, op.get_irdl_definition())


def _as_list(value: Any) -> list[Any]:
    if value is None:
        return []
    return list(value) if isinstance(value, Sequence) and not isinstance(value, str) else [value]


def add_row(base: type[DialectOp], name: str, doc: str = "", /, **constants: Any) -> None:
    """Register an op that is `base` under `name`, with these class constants or fields.

    `nvvm.cluster.wait` gets the class name `ClusterWaitOp`, unless `class_name` is given.
    """

    def define() -> type[Operation]:
        words = name.replace("_", ".").split(".")[1:]
        namespace = {"name": name, "__doc__": doc or base.__doc__, **constants}
        class_name = namespace.pop("class_name", "".join(map(str.capitalize, words)) + "Op")
        annotations = {key: ClassVar for key in namespace if key.isupper()}
        namespace |= {"__annotations__": annotations, "__module__": base.__module__}
        return irdl_op_definition(type(class_name, (base,), namespace))

    registry.ROWS[name] = define


def split_properties(op: type[DialectOp], entries: Mapping[str, Attribute]) -> dict[str, Any]:
    """The `properties` and `attributes` arguments for `create` or `build`, from one dictionary."""
    known = op.get_irdl_definition().properties
    return {
        "properties": {name: value for name, value in entries.items() if name in known},
        "attributes": {name: value for name, value in entries.items() if name not in known},
    }


def optional_properties(name: str, constraints: Mapping[str, Any]) -> type[DialectOp]:
    """A base class with many optional properties. A key may hold several names."""
    fields = {n: opt_prop_def(kind) for names, kind in constraints.items() for n in names.split()}
    return type(name, (DialectOp,), fields)
