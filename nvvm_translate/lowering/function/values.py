"""Whether each value is defined once, keeps its type, and dominates its uses."""

from collections.abc import Sequence

from ...diagnostics import Report
from ...ir import Body
from ...ir.names import display
from ..ops.template import Template
from .control_flow import ControlFlow


def values_are_sound(body: Body, templates: Sequence[Template], flow: ControlFlow) -> bool:
    """All three in one pass, since this is the hot path. If it fails, slower checks find out why.

    They may find no fault: a block that is never reached may use a value before its definition.
    """
    names, firsts, definitions = body.names, body.first_mentions, 0
    types: dict[str, str] = {}  # of the values that dominate the statement
    hidden: list[tuple[str, str]] = []  # the others that have been met
    sizes: list[int] = []  # of `types`, as each block that dominates the statement began
    for depth, (label, _, stop, _) in flow.dominators_first():
        if depth is None:  # everything dominates a block that is never reached
            types.update(hidden)
            hidden.clear()
        elif depth < len(sizes):
            hidden += [types.popitem() for _ in range(len(types) - sizes[depth])]
            del sizes[depth:]
        sizes.append(len(types))
        for template, first in zip(templates[label:stop], firsts[label:stop], strict=True):
            for slot, type in template.used:
                if types.get(names[first + slot]) != type:
                    return False
            for slot, type in template.defined:
                types[names[first + slot]] = type
                definitions += 1
    types.update(hidden)
    return len(types) == definitions


def check_dominance(body: Body, flow: ControlFlow, report: Report) -> None:
    """LLVM cannot check this for constants, and takes quadratic time to report many faults."""
    reported: set[str] = set()
    for statement, shape in enumerate(body.shapes):
        for slot, name in enumerate(body.names_of(statement)):
            home = body.definitions.get(name)  # which a block or a location lacks
            if home is None or slot in shape.defined or name in reported:
                continue
            if not _dominates(flow, home, statement):
                reported.add(name)
                definition = body.mention(home, body.names_of(home).index(name))
                message = f"the definition of '{display(name)}' does not dominate this use"
                note = (body.position_of_mention(definition), "it is defined here")
                report.add(body.error_at(body.mention(statement, slot), message, note))


def _dominates(flow: ControlFlow, definition: int, use: int) -> bool:
    home, user = flow.block_of[definition], flow.block_of[use]
    if home == user and user in flow.dominators.spans:
        return definition < use
    return flow.dominators.dominates(home, user)
