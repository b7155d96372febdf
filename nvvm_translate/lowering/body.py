"""The pass over a function's body: number its values, make its phis, and fill its templates."""

from bisect import bisect_right
from itertools import accumulate, compress, count
from operator import attrgetter, itemgetter
from typing import Any

from xdsl.ir import Attribute
from xdsl.utils.exceptions import VerifyException

from xdsl_nvvm.types import VOID, Signature

from ..diagnostics import InputError
from ..memo import LazyDict
from ..reading.document import BLANK, MARK, display
from .dominance import dominance
from .statements import Statements
from .template import LOCATION, Template

_DEBUG = ", !dbg "
_NOTHING = Template()


class _Block:
    def __init__(self, label: int, name: str, slots: list[int]) -> None:
        self.label, self.name = label, name  # the label's statement, and the block's LLVM name
        self.arguments = slots  # where they are among the body's names
        self.successors: list[int] = []
        self.incoming: list[tuple[str, list[str]]] = []


class BodyPass:
    """`subprogram` is the scope of the body's locations, if the function has debug info."""

    def __init__(self, statements: Statements, signature: Signature, subprogram: Any) -> None:
        self.statements, self.subprogram = statements, subprogram
        self.body, self.names, self.starts = statements.body, statements.names, statements.starts
        self.templates = statements.templates
        self.blocks: list[_Block] = []
        self.forwarding: list[str] = []  # blocks that are added at the end

        self._check_signature(signature)
        statements.check_types()
        self.numbers = list(accumulate(map(attrgetter("width"), self.templates), initial=0))
        self.spelled = self._spell_names()
        if any(template.updates for template in statements.uses):
            self._apply_updates()
        self._link_blocks()
        self._check_constants_dominate()
        self._write_labels()

    def text(self) -> str:
        spelled = self.spelled
        fillers = [
            spelled[start + slot]
            for template, start in zip(self.templates, self.starts, strict=False)
            for slot in template.holes
        ]
        text = "".join(map(attrgetter("text"), self.templates)) % tuple(fillers)
        return "".join((text, *self.forwarding))

    def _check_signature(self, signature: Signature) -> None:
        entry: Any = self.body.shapes[0].slots[1:]
        if tuple(slot.type for slot in entry if slot) != signature.inputs:
            message = "the entry block's arguments must be the function's: name them all"
            raise InputError(self.body.position(0), message)
        for shape in self.body.counts:
            if shape.op and shape.op.name == "llvm.return":
                returned: Attribute = shape.op.operands[0].type if shape.op.operands else VOID
                if returned != signature.output:
                    error = VerifyException(f"it must return {signature.output}, not {returned}")
                    raise self.statements.fault(self.body.shapes.index(shape), error)

    def _spell_names(self) -> list[str]:
        # The entry block is numbered after the function's arguments, any other before its own.
        entry = self.templates[0] = self.templates[0].with_text("")
        entry.numbered = tuple((slot, (i - 1) % entry.width) for slot, i in entry.numbered)
        names = self.names
        spellings = LazyDict(self._locate)  # a location is spelled when it is first used
        spellings.update(self.statements.constants)
        spellings.update(
            {
                names[start + slot]: f"%{first + offset}"
                for template, start, first in zip(
                    self.templates, self.starts, self.numbers, strict=False
                )
                for slot, offset in template.numbered
            }
        )
        if len(spellings) != sum(shape.defines * n for shape, n in self.body.counts.items()):
            _ = self.statements.definitions  # reports the name that is defined twice
        return list(map(spellings.__getitem__, names))

    def _apply_updates(self) -> None:
        """Inline PTX may update an operand. LLVM's verifier finds a later use that it misses."""
        updated: dict[str, str] = {}
        for index, template in enumerate(self.templates):
            start = self.starts[index]
            for mention in range(start, self.starts[index + 1]):
                self.spelled[mention] = updated.get(self.names[mention], self.spelled[mention])
            for slot, offset in template.updates:
                updated[self.names[start + slot]] = f"%{self.numbers[index] + offset}"

    def _locate(self, name: str) -> str:
        if not name.startswith((f"{MARK}#", f"{MARK}@")):
            raise self.statements.undefined(name)
        try:
            location = self.statements.scope.debug_info.location(name[1:], self.subprogram)
        except VerifyException as error:
            raise self.statements.error_at(self.names.index(name), str(error)) from None
        return _DEBUG + location.reference if location else ""

    def _link_blocks(self) -> None:
        """Handle each statement that needs more than its holes filled."""
        templates, shapes, spelled = self.templates, self.body.shapes, self.spelled
        branches: list[tuple[int, _Block, str]] = []
        current, ended = "", -1  # the LLVM block being filled, and the last terminator
        for index in [i for i, template in enumerate(templates) if template.is_special]:
            template, start = templates[index], self.starts[index]
            if shapes[index].is_label:
                self._require_ended(ended, index)
                current = spelled[start]
                self.blocks.append(
                    _Block(index, current, [start + s for s, _ in template.numbered[1:]])
                )
            elif template.edges is not None:
                if ended > self.blocks[-1].label:
                    self._require_ended(ended, index + 1)
                branches.append((index, self.blocks[-1], current))
                ended = index
            elif template.is_debug_record:
                place = self.starts[index + 1] - 1
                spelled[place] = spelled[place].removeprefix(_DEBUG)
                templates[index] = template if spelled[place] else _NOTHING
            else:
                templates[index] = template.numbered_from(self.numbers[index])
                if template.last_label is not None:
                    current = f"%{self.numbers[index] + template.last_label}"
        self._require_ended(ended, len(shapes))
        by_name = {block.name: number for number, block in enumerate(self.blocks)}
        for index, block, source in branches:
            self._follow_edges(index, block, source, by_name)

    def _require_ended(self, terminator: int, end: int) -> None:
        """The block that stops before statement `end` must have `terminator` as its last op."""
        shapes, position = self.body.shapes, self.body.position
        if not self.blocks:
            return
        if terminator < self.blocks[-1].label:
            last = next(i for i in range(end - 1, -1, -1) if shapes[i] is not BLANK)
            message = "the block ends here without a terminator, such as llvm.return or llvm.br"
            raise InputError(position(last), message)
        for index in range(terminator + 1, end):
            if shapes[index] is not BLANK:
                note = (position(terminator), "the block is ended here")
                raise InputError(position(index), "an op after its block's terminator", note)

    def _follow_edges(
        self, index: int, block: _Block, source: str, by_name: dict[str, int]
    ) -> None:
        start, spelled, template = self.starts[index], self.spelled, self.templates[index]
        seen: set[int] = set()
        for slot, argument_slots in template.edges or ():
            number = by_name[spelled[start + slot]]
            target = self.blocks[number]
            if not number:
                raise self.statements.error_at(
                    start + slot, "nothing may branch to the entry block"
                )
            if [template.types[s] for s in argument_slots] != self._argument_types(target):
                raise self._wrong_arguments(index, slot, argument_slots, target)
            values, origin = [spelled[start + s] for s in argument_slots], source
            if values and number in seen:
                # A phi tells edges apart only by their blocks, so a repeated one gets its own.
                place = (
                    spelled[self.starts[index + 1] - 1] if template.types[-1] == LOCATION else ""
                )
                origin, values = self._forward(source, values, target, place)
                spelled[start + slot] = origin
            seen.add(number)
            block.successors.append(number)
            target.incoming.append((origin, values))

    def _argument_types(self, block: _Block) -> list[str]:
        types, start = self.templates[block.label].types, self.starts[block.label]
        return [types[mention - start] for mention in block.arguments]

    def _wrong_arguments(
        self, index: int, slot: int, slots: tuple[int, ...], target: _Block
    ) -> InputError:
        branch: Any = self.body.shapes[index].slots
        label: Any = self.body.shapes[target.label].slots
        given = ", ".join(str(branch[s].type) for s in slots)
        taken = ", ".join(str(argument.type) for argument in label[1:] if argument)
        mention = self.starts[index] + slot
        message = f"'{display(self.names[mention])}' takes the arguments ({taken}), not ({given})"
        note = (self.body.position(target.label), "the block is defined here")
        return self.statements.error_at(mention, message, note)

    def _phis(self, block: _Block, names: list[str], incoming: list[tuple[str, list[str]]]) -> str:
        lines, end = [], self.starts[block.label + 1]
        for i, (mention, type) in enumerate(
            zip(block.arguments, self._argument_types(block), strict=True)
        ):
            edges = ", ".join(f"[{values[i]}, {source}]" for source, values in reversed(incoming))
            located = mention + 1 < end and self.names[mention + 1][0] == MARK
            place = self.spelled[mention + 1] if located else ""
            lines.append(f"  {names[i]} = phi {type} {edges}{place}\n")
        return "".join(lines)

    def _forward(
        self, source: str, values: list[str], target: _Block, place: str
    ) -> tuple[str, list[str]]:
        first = self.numbers[-1]
        self.numbers[-1] += 1 + len(values)
        names = [f"%{first + 1 + i}" for i in range(len(values))]
        phis = self._phis(target, names, [(source, values)])
        self.forwarding.append(f"{first}:\n{phis}  br label {target.name}{place}\n")
        return f"%{first}", names

    def _write_labels(self) -> None:
        for block in self.blocks[1:]:
            names = [self.spelled[mention] for mention in block.arguments]
            text = f"{block.name[1:]}:\n{self._phis(block, names, block.incoming)}"
            self.templates[block.label] = _NOTHING.with_text(text.replace("%", "%%"))

    def _check_constants_dominate(self) -> None:
        """LLVM cannot, since it sees a constant only where it is used."""
        names, labels = self.names, [self.starts[block.label] for block in self.blocks]
        entry_end = labels[1] if labels[1:] else len(names)
        # One in the entry block dominates everything, unless it was mentioned before.
        suspects: dict[str, int] = {}
        mentioned, searched = set[str](), 0
        constants = sorted(self.statements.constant_mentions.items(), key=itemgetter(1))
        for name, definition in constants:
            if definition < entry_end:
                mentioned.update(names[searched:definition])
                searched = definition
            if definition >= entry_end or name in mentioned:
                suspects[name] = definition
        if not suspects:
            return
        dominates = dominance([block.successors for block in self.blocks])
        for mention in compress(count(), map(suspects.__contains__, names)):
            definition = suspects[names[mention]]
            home, user = bisect_right(labels, definition) - 1, bisect_right(labels, mention) - 1
            if mention >= definition if home == user else dominates(home, user):
                continue
            if not dominates(len(labels), user):  # which holds only for an unreachable block
                shown = display(names[mention])
                message = f"the definition of '{shown}' does not dominate this use"
                note = self.statements.note_at(definition, "it is defined here")
                raise self.statements.error_at(mention, message, note)
