"""Computing a value from constants, where LLVM needs one: an immediate, or an initialiser."""

import re
from collections.abc import Callable, Mapping, Sequence

from xdsl.ir import Attribute, Operation
from xdsl.utils.exceptions import VerifyException

from xdsl_nvvm.constraints import require
from xdsl_nvvm.llvm.aggregates import ExtractValueOp, InsertValueOp, member_type
from xdsl_nvvm.llvm.constants import ConstantOp
from xdsl_nvvm.types import ArrayType, StructType, address_space

from ...backend import fold
from ...diagnostics import AlreadyReported
from ...ir import Body
from ...ir.names import is_updated
from ...limits import MAX_EXPRESSION_DEPTH
from ...strings import quoted
from ..constants import ZERO, aggregate_text, constant_members, constant_text, member_types
from ..ops.template import HOLE, Instruction, Template
from ..scope import ModuleScope, address_type
from .aggregates import Aggregate, Constant

_FILLERS = (ZERO, "undef", "poison")
_LONGEST_EXPRESSION = 1 << 20
_LONGEST_CONSTANT = 1 << 28
# The instructions that LLVM also has as constant expressions, which may hold addresses.
_EXPRESSIONS = (
    *("getelementptr", "addrspacecast", "ptrtoint", "ptrtoaddr", "inttoptr", "bitcast", "trunc"),
    *("add", "sub", "xor", "extractelement", "insertelement", "shufflevector"),
)
_NAME = r'(?:"[^"]*"|[\w$.-]+)'


class Folder:
    """`unknown` has the statements with errors. What depends on one raises `AlreadyReported`."""

    def __init__(
        self,
        body: Body,
        templates: Sequence[Template],
        constants: Mapping[str, str],
        unknown: set[int],
        scope: ModuleScope,
    ) -> None:
        self._body, self._templates, self._scope = body, templates, scope
        self._constants, self._unknown = constants, unknown
        self._values: dict[str, Constant | None] = {}
        self._is_constant: dict[str, bool | None] = {}
        self._depths: dict[str, int] = {}  # of the values that are expressions

    def text_of_scalar(self, name: str) -> str | None:
        """The constant that a scalar or a vector is, if it is one."""
        value = self._constants.get(name)
        # Most are not, and finding that out takes no call of LLVM.
        if not value and self._compute(name, self._is_constant, lambda _: True, lambda *_: True):
            value = self.value(name)
        return value if isinstance(value, str) else None

    def value(self, name: str) -> Constant | None:
        return self._compute(name, self._values, self._literal, self._fold)

    def text(self, value: Constant) -> str:
        if isinstance(value, str):
            return value
        texts, size = [], 0
        for index in range(len(member_types(value.type))):
            texts.append(self.text(value.member(index)))
            size += len(texts[-1])
            require(size < _LONGEST_CONSTANT, "the constant is too large to write out")
        return aggregate_text(value.type, texts)

    def _compute[T](
        self,
        name: str,
        known: dict[str, T | None],
        of_literal: Callable[[str], T],
        combine: Callable[[str, list[T]], T | None],
    ) -> T | None:
        """Visit each value that `name` is computed from, after its operands."""
        pending = [(name, False)]
        while pending:
            current, has_operands = pending.pop()
            if current in known and not has_operands:
                continue
            if current in self._constants:
                known[current] = of_literal(current)
                continue
            operands = self._operands(current)
            known[current] = None  # which also ends a cycle
            if operands is not None and not has_operands:
                pending += [(current, True), *((operand, False) for operand in operands)]
            elif operands is not None and all(known[operand] for operand in operands):
                known[current] = combine(current, [known[operand] for operand in operands])  # pyright: ignore[reportArgumentType]
        return known[name]

    def _operands(self, name: str) -> list[str] | None:
        """None unless the value is the result of an instruction that only computes."""
        statement = self._body.definitions.get(name)
        if statement in self._unknown or (statement is None and not is_updated(name)):
            self._is_constant.clear()
            raise AlreadyReported
        if statement is None or self._templates[statement].pure is None:
            return None
        shape = self._body.shapes[statement]
        slots = shape.slot_indices()
        return [self._body.name(statement, slots[id(each)]) for each in self._op_of(name).operands]

    def _op_of(self, name: str) -> Operation:
        op = self._body.shapes[self._body.definitions[name]].op
        assert op is not None
        return op

    def _literal(self, name: str) -> Constant:
        op, text = self._op_of(name), self._constants[name]
        if not isinstance(op, ConstantOp) or text in _FILLERS:
            return text
        return self._split(op.value, op.res.type) or text

    def _split(self, literal: Attribute, type: Attribute) -> Aggregate | None:
        """An aggregate's literal, with its members at hand."""
        is_aggregate = isinstance(type, ArrayType | StructType)
        members = constant_members(literal, type, lambda: self._scope) if is_aggregate else None
        if not members:
            return None

        def original(index: int) -> Constant:
            inner, own_type = members[index], member_type(type, (index,))
            return self._split(inner, own_type) or constant_text(
                inner, own_type, lambda: self._scope
            )

        return Aggregate(type, original)

    def _fold(self, name: str, operands: list[Constant]) -> Constant | None:
        statement, op = self._body.definitions[name], self._op_of(name)
        shape, instruction = self._body.shapes[statement], self._templates[statement].pure
        assert instruction is not None
        self._depths[name] = max(self._depths.get(each, 0) for each in self._operands(name) or ())
        if isinstance(op, InsertValueOp | ExtractValueOp):
            position = (
                (shape.literal,) if isinstance(shape.literal, int) else op.position.get_values()
            )
            if isinstance(op, InsertValueOp):
                return self._insert(operands[0], op.container.type, position, operands[1])
            value, type = operands[0], op.container.type
            for index in position:
                value, type = (
                    self._as_aggregate(value, type).member(index),
                    member_type(type, (index,)),
                )
            return value
        slots = shape.slot_indices()
        texts = {
            slots[id(o)]: self.text(each) for o, each in zip(op.operands, operands, strict=True)
        }
        pieces = instruction.operands.split(HOLE)
        pieces[1::2] = [texts[int(slot)] for slot in pieces[1::2]]
        instruction = instruction._replace(operands="".join(pieces))
        type = self._scope.type(op.results[0].type)
        # An address is left to the linker, except that an offset from it is counted in bytes.
        is_foldable = instruction.opcode == "getelementptr" or "@" not in instruction.operands
        if is_foldable and (folded := self._ask_llvm(instruction.text, type)):
            self._set_depth(
                name, min(self._depths[name] + 1, folded.count("("))
            )  # LLVM may merge steps
            return folded
        if instruction.opcode in ("add", "sub", "xor"):  # as expressions, they repeat the type
            instruction = instruction._replace(
                operands=", ".join(f"{type} {t}" for t in map(self.text, operands))
            )
        return self._expression(name, instruction)

    def _expression(self, name: str, instruction: Instruction) -> str | None:
        opcode, operands, flags = instruction
        if opcode not in _EXPRESSIONS or len(operands) > _LONGEST_EXPRESSION:
            return None
        self._set_depth(name, self._depths[name] + 1)
        return f"{opcode} {flags if opcode == 'getelementptr' else ''}({operands})"

    def _set_depth(self, name: str, depth: int) -> None:
        self._depths[name] = depth
        if depth > MAX_EXPRESSION_DEPTH:
            steps = f"over {MAX_EXPRESSION_DEPTH:,} steps"
            raise VerifyException(f"the constant is computed from an address in {steps}")

    def _insert(
        self, container: Constant, type: Attribute, position: Sequence[int], value: Constant
    ) -> Constant:
        if not position:
            return value
        aggregate, (index, *inside) = self._as_aggregate(container, type), position
        inner = self._insert(aggregate.member(index), member_type(type, (index,)), inside, value)
        return aggregate.with_member(index, inner)

    def _as_aggregate(self, value: Constant, type: Attribute) -> Aggregate:
        if isinstance(value, Aggregate):
            return value

        def original(index: int) -> Constant:
            if value in _FILLERS:
                return value
            instruction = f"extractvalue {self._scope.type(type)} {value}, {index}"
            member = self._ask_llvm(instruction, self._scope.type(member_type(type, (index,))))
            require(member, "this member of a constant cannot be computed")
            return member or ""

        return Aggregate(type, original)

    def _ask_llvm(self, instruction: str, type: str) -> str | None:
        return fold(instruction, type, self._declarations(instruction), self._scope.worker)

    def _declarations(self, text: str) -> str:
        """What LLVM must know of the module to read this constant on its own."""
        scope, lines = self._scope, list[str]()
        for name in dict.fromkeys(re.findall(f"@{_NAME}", text)):
            if item := scope.symbols_by_llvm_name.get(name):
                is_weak = getattr(item.op.properties["linkage"], "data", "") == "extern_weak"
                linkage, type = (
                    "extern_weak" if is_weak else "external",
                    item.op.properties.get("global_type"),
                )
                space, held = address_space(address_type(item)), scope.type(type) if type else "{}"
                lines.append(f"{name} = {linkage} addrspace({space}) global {held}")
        structs: dict[str, str] = {}
        pending = [text, *lines]
        while pending:
            for name in re.findall(f"%{_NAME}", pending.pop()):
                if name in scope.structs and name not in structs:
                    structs[name] = f"{name} = type {scope.structs[name]}"
                    pending.append(scope.structs[name])
        layout = f"target datalayout = {quoted(scope.target.data_layout)}"
        return "\n".join((layout, *structs.values(), *lines, ""))
