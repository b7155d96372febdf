"""Attributes that become metadata: loop hints, alias scopes, TBAA and memory-model tags."""

from typing import Any, ClassVar

from xdsl.dialects.builtin import IntegerAttr, StringAttr
from xdsl.ir import Attribute
from xdsl.parser import AttrParser
from xdsl.printer import Printer

from ..attribute import (
    ATTRIBUTE,
    BOOLEAN,
    INTEGER,
    STRING,
    DialectAttr,
    Field,
    RecordAttr,
    attribute_field,
    list_field,
    required,
)
from ..literals import DistinctAttr
from ..locations import LocationLiteral
from ..xdsl_internals import next_token


class AccessGroupAttr(RecordAttr):
    name = "llvm.access_group"
    FIELDS: ClassVar = {"id": required(attribute_field(DistinctAttr))}


_IDENTITY = required(attribute_field(DistinctAttr, StringAttr))


class AliasScopeDomainAttr(RecordAttr):
    name = "llvm.alias_scope_domain"
    FIELDS: ClassVar = {"id": _IDENTITY, "description": STRING}


class AliasScopeAttr(RecordAttr):
    name = "llvm.alias_scope"
    FIELDS: ClassVar = {
        "id": _IDENTITY,
        "domain": required(attribute_field(AliasScopeDomainAttr)),
        "description": STRING,
    }


class TBAARootAttr(RecordAttr):
    name = "llvm.tbaa_root"
    FIELDS: ClassVar = {"id": STRING}


class TBAAMemberAttr(DialectAttr[tuple[Attribute, int]]):
    """`<type, offset>`"""

    name = "llvm.tbaa_member"

    @classmethod
    def parse_parameter(cls, parser: AttrParser) -> tuple[Attribute, int]:
        with parser.in_angle_brackets():
            type = attribute_field("llvm.tbaa_root", "llvm.tbaa_type_desc").parse(parser)
            parser.parse_punctuation(",")
            return type, parser.parse_integer()

    def print_parameter(self, printer: Printer) -> None:
        printer.print_string("<{}, {}>".format(*self.data))


def _parse_members(parser: AttrParser) -> tuple[Attribute, ...]:
    member, braces = attribute_field(TBAAMemberAttr), parser.Delimiter.BRACES
    return tuple(parser.parse_comma_separated_list(braces, lambda: member.parse(parser)))


def _print_members(printer: Printer, members: tuple[TBAAMemberAttr, ...]) -> None:
    with printer.in_braces():
        printer.print_list(members, lambda member: member.print_parameter(printer))


class TBAATypeAttr(RecordAttr):
    name = "llvm.tbaa_type_desc"
    FIELDS: ClassVar = {
        "id": required(STRING),
        "members": Field(_parse_members, _print_members, required=True),
    }


class TBAATagAttr(RecordAttr):
    name = "llvm.tbaa_tag"
    FIELDS: ClassVar = {
        "base_type": required(attribute_field(TBAATypeAttr)),
        "access_type": required(attribute_field(TBAATypeAttr)),
        "offset": required(INTEGER),
        "constant": BOOLEAN,
    }


class MMRATagAttr(DialectAttr[tuple[str, str]]):
    """`<"prefix":"suffix">`, a memory model relaxation annotation."""

    name = "llvm.mmra_tag"

    @classmethod
    def parse_parameter(cls, parser: AttrParser) -> tuple[str, str]:
        with parser.in_angle_brackets():
            prefix = parser.parse_str_literal()
            parser.parse_punctuation(":")
            return prefix, parser.parse_str_literal()

    def print_parameter(self, printer: Printer) -> None:
        printer.print_string("<{}:{}>".format(*map(StringAttr, self.data)))


def _parse_followup(parser: AttrParser) -> Attribute:
    kind = LoopAnnotationAttr if next_token(parser) == "<" else LoopAnnotationAttr.name
    return attribute_field(kind).parse(parser)


def _loop_hints(name: str, flags: str = "", counts: str = "", followups: str = "") -> Field:
    """Define `#llvm.loop_<name>`, and return the field of an annotation that holds one."""
    fields: dict[str, Any] = dict.fromkeys(flags.split(), BOOLEAN)
    fields |= dict.fromkeys(counts.split(), attribute_field(IntegerAttr))
    fields |= {f"followup{f}": ATTRIBUTE._replace(parse=_parse_followup) for f in followups.split()}
    class_name = f"Loop{name.title().replace('_', '')}Attr"
    namespace = {"name": f"llvm.loop_{name}", "FIELDS": fields}
    return attribute_field(type(class_name, (RecordAttr,), namespace))


class LoopAnnotationAttr(RecordAttr):
    name = "llvm.loop_annotation"
    FIELDS: ClassVar = {
        "id": attribute_field(DistinctAttr),
        "disableNonforced": BOOLEAN,
        "vectorize": _loop_hints(
            "vectorize",
            "disable predicateEnable scalableEnable",
            "width",
            "Vectorized Epilogue All",
        ),
        "interleave": _loop_hints("interleave", counts="count"),
        "unroll": _loop_hints(
            "unroll", "disable runtimeDisable full", "count", "Unrolled Remainder All"
        ),
        "unrollAndJam": _loop_hints(
            "unroll_and_jam", "disable", "count", "Outer Inner RemainderOuter RemainderInner All"
        ),
        "licm": _loop_hints("licm", "disable versioningDisable"),
        "distribute": _loop_hints(
            "distribute", "disable", "", "Coincident Sequential Fallback All"
        ),
        "pipeline": _loop_hints("pipeline", "disable", "initiationinterval"),
        "peeled": _loop_hints("peeled", counts="count"),
        "unswitch": _loop_hints("unswitch", "partialDisable"),
        "mustProgress": BOOLEAN,
        "isVectorized": BOOLEAN,
        "align": INTEGER,
        "startLoc": attribute_field(LocationLiteral),
        "endLoc": attribute_field(LocationLiteral),
        "parallelAccesses": list_field(attribute_field(AccessGroupAttr)),
    }
