"""Computing a value from constants, where LLVM needs one: an immediate, or an initialiser."""

import re
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from xdsl.ir import Attribute

from xdsl_nvvm.constraints import require
from xdsl_nvvm.llvm.aggregates import ExtractValueOp, InsertValueOp, member_type
from xdsl_nvvm.types import ArrayType, StructType

from ..backend import fold
from .constants import ZERO, aggregate_text, member_types
from .scope import ModuleScope

if TYPE_CHECKING:
    from .statements import Statements

_FILLERS = (ZERO, "undef", "poison")
_LONGEST_EXPRESSION = 1 << 20
_LONGEST_CONSTANT = 1 << 28
_HAS_EFFECTS = re.compile(
    r"(tail |notail |musttail )?(call|load|alloca|atomicrmw|cmpxchg|va_arg)\b"
)
# The instructions that LLVM also has as constant expressions, which may hold addresses.
_EXPRESSION = re.compile(
    r"(getelementptr|addrspacecast|ptrtoint|ptrtoaddr|inttoptr|bitcast|trunc|add|sub|xor"
    r"|extractelement|insertelement|shufflevector)((?: (?:inbounds|nusw|nuw|nsw))*) (.*)"
)


class Inserted(NamedTuple):
    """An aggregate with one member replaced. A chain of them is written out once, at its end."""

    container: "Constant"
    position: tuple[int, ...]
    member: "Constant"


Constant = str | Inserted


class Folder:
    def __init__(self, statements: "Statements", scope: ModuleScope) -> None:
        self.statements, self.scope = statements, scope
        self._folded: dict[str, Constant | None] = {}
        self._is_constant: dict[str, Constant | None] = {}

    def number(self, name: str) -> str | None:
        """The constant that a scalar or a vector is, if it is one."""
        value = self.statements.constants.get(name)
        # Most are not, and finding that out takes no call of LLVM.
        if not value and self._compute(name, self._is_constant, lambda index, operands: "yes"):
            value = self.evaluate(name)
        return value if isinstance(value, str) else None

    def evaluate(self, name: str) -> Constant | None:
        return self._compute(name, self._folded, self._fold)

    def _compute(
        self,
        name: str,
        known: dict[str, Constant | None],
        combine: Callable[[int, list[Any]], Constant | None],
    ) -> Constant | None:
        """`combine` is given each statement that `name` depends on, after its operands."""
        statements, pending = self.statements, [(name, False)]
        while pending:
            current, is_ready = pending.pop()
            if current in known and not is_ready:
                continue
            known[current] = statements.constants.get(current)  # None also ends a cycle
            if known[current] or current not in statements.definitions:
                continue
            index = statements.statement_of(statements.definitions[current])
            operands = self._operand_names(index)
            if operands is None:
                continue
            if not is_ready:
                pending += [(current, True), *((operand, False) for operand in operands)]
            elif all(known[operand] for operand in operands):
                known[current] = combine(index, [known[operand] for operand in operands])
        return known[name]

    def _operand_names(self, index: int) -> list[str] | None:
        """None unless the statement is one instruction that only computes."""
        statements = self.statements
        shape, template = statements.body.shapes[index], statements.templates[index]
        if shape.op is None or template is None or template.width != 1 or template.is_special:
            return None
        if _HAS_EFFECTS.match(template.text, len("  %s = ")):
            return None
        slots = {id(slot): statements.starts[index] + i for i, slot in enumerate(shape.slots)}
        return [statements.names[slots[id(operand)]] for operand in shape.op.operands]

    def _fold(self, index: int, operands: list[Any]) -> Constant | None:
        shape, template = self.statements.body.shapes[index], self.statements.templates[index]
        op = shape.op
        assert op is not None
        if isinstance(op, InsertValueOp | ExtractValueOp):
            position = op.position.get_values() if shape.literal is None else (shape.literal,)
            if isinstance(op, InsertValueOp):
                return Inserted(operands[0], position, operands[1])
            return self._extract(operands[0], op.container.type, position)
        pairs = list(zip(op.operands, operands, strict=True))
        texts = {id(operand): self.text(value, operand.type) for operand, value in pairs}
        filled = template.text % tuple(texts.get(id(shape.slots[i]), "") for i in template.holes)
        instruction = filled.partition(" = ")[2].rstrip("\n").partition(", !")[0]
        type = self.scope.type(op.results[0].type)
        # An address is left to the linker, except that an offset from it is counted in bytes.
        is_foldable = instruction.startswith("getelementptr") or "@" not in instruction
        if is_foldable and (value := self._ask_llvm(instruction, type)):
            return value
        expression = _EXPRESSION.fullmatch(instruction)
        if expression is None or len(instruction) > _LONGEST_EXPRESSION:
            return None
        opcode, flags, rest = expression.groups()
        if opcode in ("add", "sub", "xor"):
            rest = ", ".join(f"{type} {texts[id(operand)]}" for operand in op.operands)
        return f"{opcode}{flags if opcode == 'getelementptr' else ''} ({rest})"

    def _extract(
        self, value: Constant, type: Attribute, position: tuple[int, ...]
    ) -> Constant | None:
        while position and isinstance(value, Inserted):
            shared = min(len(position), len(value.position))
            if position[:shared] != value.position[:shared]:
                value = value.container
            elif shared < len(value.position):  # it changes a part of what is wanted
                inner = self._extract(value.container, type, position)
                return inner and Inserted(inner, value.position[shared:], value.member)
            else:
                type, value = member_type(type, value.position), value.member
                position = position[shared:]
        if not position or value in _FILLERS:
            return value
        indices = ", ".join(map(str, position))
        member = self.scope.type(member_type(type, position))
        instruction = f"extractvalue {self.scope.type(type)} {value}, {indices}"
        return self._ask_llvm(instruction, member)

    def _ask_llvm(self, instruction: str, type: str) -> str | None:
        return fold(instruction, type, self.scope.declarations_for(instruction))

    def text(self, value: Constant, type: Attribute) -> str:
        if isinstance(value, str):
            return value
        changes: list[Inserted] = []
        while isinstance(value, Inserted):
            changes.append(value)
            value = value.container
        assert isinstance(type, ArrayType | StructType)
        types = member_types(type)
        members: list[Any] = [value if value in _FILLERS else None] * len(types)

        def member(index: int) -> Constant:
            found = members[index] or self._extract(value, type, (index,))
            require(found, "this member of a constant cannot be computed")
            return found or ""

        for _, (index, *inside), new in reversed(changes):
            members[index] = Inserted(member(index), tuple(inside), new) if inside else new
        texts, size = [], 0
        for index, member_type_ in enumerate(types):
            texts.append(self.text(member(index), member_type_))
            size += len(texts[-1])
            require(size < _LONGEST_CONSTANT, "the constant is too large to write out")
        return aggregate_text(type, texts)
