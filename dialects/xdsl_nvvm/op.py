"""The base class of every op defined here, and tables of ops that differ only in constants."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, ClassVar, Self

from xdsl.dialects.builtin import StringAttr, UnitAttr
from xdsl.ir import Attribute, Operation, SSAValue
from xdsl.irdl import (
    IRDLOperation,
    OptPropertyDef,
    Variadicity,
    VerificationContext,
    irdl_op_definition,
    opt_prop_def,
    traits_def,
)
from xdsl.parser import Parser
from xdsl.printer import Printer
from xdsl.traits import NoMemoryEffect
from xdsl.utils.exceptions import ParseError, VerifyException

from . import registry
from .attribute import DialectAttr, RecordAttr
from .constraints import Integer
from .plain_class import PlainClass
from .suggest import did_you_mean
from .syntax import Syntax, attribute_class, build_op, compile_syntax, is_between_ops
from .types import to_stock
from .upgrading import RenamedOp, Replaced, upgrade, upgrades_of
from .versions import PRINTED, Form
from .xdsl_internals import seek

LiteralValue = int | Attribute
TypeGroups = Sequence[Sequence[Attribute] | None]

# The LLVM dialect's names that are several words, as its classes spell them.
_WORDS = """
    AddrSpaceCast AShr FAdd FCmp FDiv FMul FNeg FPExt FPToSI FPToUI FPTrunc FRem FSub ICmp IntToPtr
    LShr PtrToAddr PtrToInt SDiv SExt SIToFP SRem UDiv UIToFP URem XOr ZExt
"""


class DialectOp(IRDLOperation, metaclass=PlainClass):
    """An op that is registered under its `name` by being defined."""

    SYNTAX: ClassVar[str | tuple[Form, ...]] = "attr-dict"
    """Its custom form (see `syntax`), or each of several with the versions that print it.

    All are read. An op without any has only the generic form.
    """

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "name" in vars(cls):
            registry.OPS[cls.name] = cls
        if not isinstance(cls.SYNTAX, str) and all(form.first > PRINTED for form in cls.SYNTAX):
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
        named = {self._property_name(field): value for field, value in fields.items()}
        converted = {name: self.property_from(name, value) for name, value in named.items()}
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

    @classmethod
    def create(cls, **parts: Any) -> Self:  # pyright: ignore[reportIncompatibleMethodOverride]
        for row in upgrades_of(cls.name):
            other = row.choose(parts.get("properties", {})) if isinstance(row, Replaced) else None
            if other and (op := registry.find_op(other)):
                return op.create(**parts)  # pyright: ignore[reportReturnType]
        return super().create(**parts)

    def __post_init__(self) -> None:
        """Every op passes here as it is built, whichever parser or constructor makes it."""
        upgrade(self, self.property_from)
        for name, value in _defaults(type(self)):  # as xDSL does, but without a look at each
            self.properties.setdefault(name, value)
        Operation.__post_init__(self)  # through which an ImplicitBuilder learns of the op

    @classmethod
    def _property_name(cls, field: str) -> str:
        names = cls.get_irdl_definition().accessor_names
        if field not in names:
            raise TypeError(f"{cls.name} has no '{field}'; it has {[*names]}")
        return names[field][0]

    @classmethod
    def property_from(cls, name: str, value: Any) -> Attribute | None:
        """The attribute that a plain Python value means for this property."""
        constraint = cls.get_irdl_definition().properties[name].constr
        kind = attribute_class(constraint)
        if value is None or isinstance(value, Attribute):
            return value
        if isinstance(constraint, Integer):
            return constraint.convert(value)
        if kind is UnitAttr:
            return UnitAttr() if value else None
        if kind and issubclass(kind, RecordAttr):
            named = value if isinstance(value, Mapping) else zip(kind.FIELDS, value, strict=False)
            return kind.of(**dict(named))
        if kind and issubclass(kind, DialectAttr | StringAttr):
            return kind(value)
        raise TypeError(f"'{name}' of {cls.name} takes an xDSL attribute")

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
            try:
                inferred = cls.infer_types(known, properties)
            except AttributeError, KeyError, TypeError:
                # Only now, since a property in an old form is valid once it has been upgraded.
                cls._verify_properties(properties)
                raise
            for index, (name, field) in enumerate(fields):
                if groups[index] is not None:
                    continue
                is_required = field.variadicity is Variadicity.SINGLE
                count = int(is_required or name in inferred)
                count = operand_counts[index] if index < len(operand_counts) else count
                if name in inferred or not count:
                    groups[index] = [inferred.get(name)] * count
                elif field.constr.can_infer(context.attr_variables, length_known=True):
                    groups[index] = field.constr.infer(context, length=count)
                else:
                    raise VerifyException(f"the type of '{name}' must be given")
        return groups[: len(operand_types)], groups[len(operand_types) :]

    @classmethod
    def _verify_properties(cls, properties: Mapping[str, Attribute]) -> None:
        definitions = cls.get_irdl_definition().properties
        for name in filter(definitions.__contains__, properties):
            try:
                definitions[name].constr.verify(properties[name], VerificationContext())
            except VerifyException as error:
                raise VerifyException(f"'{name}': {error}") from None

    def verify_as_read(self) -> None:
        """Verify the op alone, and name the property or the attribute that is at fault."""
        try:
            self.verify_()
        except VerifyException:
            self._verify_properties(self.properties)
            self.stray_attributes()  # a misspelt name explains why a property is missing
            raise
        if self.attributes:
            self.stray_attributes()

    def stray_attributes(self) -> list[str]:
        """The names of the attributes that belong to no dialect, and so have no effect.

        One that is near a property's name is an error: ignoring it would change what the op does.
        """
        strays = []
        for name in self.attributes:
            is_of_dialect = name.startswith(("nvvm.", "rocdl.")) and name.startswith(self.name[:5])
            if "." not in name or is_of_dialect:
                hint = did_you_mean(name, self.get_irdl_definition().properties)
                if hint or is_of_dialect:
                    raise VerifyException(f"unknown attribute '{name}'{hint}")
                strays.append(name)
        return strays

    def literal(self) -> LiteralValue | None:
        """The one number or attribute in which many ops of this kind differ, if there is one."""
        return None

    def read_literal(self, written: str | Attribute) -> LiteralValue | None:
        """Its literal if this decimal number, or this attribute, stood in that place.

        None unless the op would then still be valid, and have the same types.
        """
        if not isinstance(written, str) or "." in written:
            return None
        return int(written) if self.allows_literal(int(written)) else None

    def allows_literal(self, value: int) -> bool:
        return False

    def updated_operands(self) -> Sequence[SSAValue]:
        """The operands that have a new value after this op."""
        return ()

    @classmethod
    def syntaxes(cls) -> list[str]:
        """The one that is printed comes first, then the others from the newest."""
        forms = [Form(cls.SYNTAX)] if isinstance(cls.SYNTAX, str) else cls.SYNTAX
        ordered = sorted(
            forms, key=lambda form: (not form.first <= PRINTED <= form.last, -form.last)
        )
        return [form.text for form in ordered]

    @classmethod
    def parse(cls, parser: Parser) -> Self:
        if not cls.SYNTAX:
            parser.raise_error(f'{cls.name} has only the generic form: "{cls.name}"(...) : ...')
        return cls.parse_one_of(cls.syntaxes(), parser)

    @classmethod
    def parse_one_of(
        cls, syntaxes: Sequence[str], parser: Parser, implied: Mapping[str, Any] = {}
    ) -> Self:
        """By the first syntax that reads the whole op, or else by the one that got furthest."""
        start, attempts = parser.pos, list[tuple[int, Any]]()
        for text in syntaxes:
            if attempts:
                seek(parser, start)
            try:
                state = _compiled(cls, text).read(parser, cls, implied)
            except (ParseError, VerifyException) as error:
                attempts.append((parser.pos, error))
                continue
            if is_between_ops(parser):
                return build_op(parser, cls, state)  # pyright: ignore[reportReturnType]
            attempts.append((parser.pos, state))
        end, outcome = max(attempts, key=lambda attempt: attempt[0])
        if isinstance(outcome, Exception):
            raise outcome
        if end != parser.pos:
            seek(parser, end)
        return build_op(parser, cls, outcome)  # pyright: ignore[reportReturnType]

    def print(self, printer: Printer) -> None:
        syntaxes = [_compiled(type(self), text) for text in self.syntaxes()]
        fitting = (syntax for syntax in syntaxes if syntax.can_express(self))
        next(fitting, syntaxes[0]).print(printer, self)


class PureOp(DialectOp):
    """Only computes, so xDSL's passes may remove one that is unused, and merge two that are equal.

    An op that says nothing of its effects is neither removed nor merged. That is right for any op
    that is convergent, waits, or reads something that changes, such as a clock.
    """

    traits = traits_def(NoMemoryEffect())


def under_old_name(row: RenamedOp, op: type[DialectOp]) -> type[Operation]:
    """A class for the parser to find under the old name. What it makes are ops of the new one."""
    implied = {name: op.property_from(name, value) for name, value in row.properties.items()}

    def parse(cls: type, parser: Parser) -> DialectOp:
        if row.syntax or implied:
            return op.parse_one_of(row.syntax or op.syntaxes(), parser, implied)
        return op.parse(parser)

    def create(cls: type, *, properties: Mapping[str, Attribute] = {}, **parts: Any) -> DialectOp:
        return op.create(properties={**implied, **properties}, **parts)

    methods = {
        "parse": parse,
        "create": create,
        "get_irdl_definition": lambda _: op.get_irdl_definition(),
    }
    namespace = {"name": row.old, **{name: classmethod(each) for name, each in methods.items()}}
    return type(f"Old{op.__name__}", (IRDLOperation,), namespace)


@cache
def _defaults(op: type[DialectOp]) -> list[tuple[str, Attribute]]:
    return [
        (name, field.default_value)
        for name, field in op.get_irdl_definition().properties.items()
        if field.default_value is not None and not isinstance(field, OptPropertyDef)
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
        spellings = {word.lower(): word for word in _WORDS.split() if name.startswith("llvm.")}
        class_name = "".join(spellings.get(word) or word.capitalize() for word in words) + "Op"
        class_name = namespace.pop("class_name", class_name)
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
