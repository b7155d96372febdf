"""Operands that an op updates, as `nvvm.inline_ptx` does with `rw`.

Each update defines a new value. This gives that value a name of its own, and puts that name in
the uses that the update reaches, so that the rest of lowering sees ordinary SSA form.
"""

from collections import defaultdict
from itertools import compress, count
from typing import NamedTuple

from ...diagnostics import Report
from ...ir import Body
from ...ir.names import display, updated_name
from .control_flow import ControlFlow

_JOIN, _USE, _DEFINITION = range(3)  # in the order in which they happen within one statement


class _Event(NamedTuple):
    """Sorting them puts each after all those that dominate it."""

    order: int  # of its block
    statement: int
    kind: int
    subject: int | str  # a use's mention, or the name that a definition gives


def rename_updated_operands(body: Body, flow: ControlFlow, report: Report) -> Body:
    updates: dict[str, list[int]] = defaultdict(list)
    for statement, shape in enumerate(body.shapes):
        for slot in shape.updated:
            earlier = updates[name := body.name(statement, slot)]
            if statement in earlier[-1:]:
                message = f"'{display(name)}' is updated twice by this op"
                report.add(body.error_at(body.mention(statement, slot), message))
            earlier.append(statement)
    uses: dict[str, list[int]] = defaultdict(list)
    for mention in compress(count(), map(updates.__contains__, body.names)):
        uses[body.names[mention]].append(mention)
    names = body.names.copy()
    for name, statements in updates.items():
        events = _events(body, flow, name, body.definitions[name], statements, uses[name])
        for mention, reaching in _reaching_values(events, flow):
            if reaching is not None:
                names[mention] = reaching or name
                continue
            message = (
                f"both an old and a new value of '{display(name)}' can reach this use; "
                "pass the value that is meant as a block's argument"
            )
            note = (body.position(statements[0]), "it is updated here")
            report.add(body.error_at(mention, message, note))
            break
    return body.rewritten(body.shapes, names)


def _events(
    body: Body, flow: ControlFlow, name: str, definition: int, updates: list[int], uses: list[int]
) -> list[_Event]:
    def event(statement: int, kind: int, subject: int | str) -> _Event:
        return _Event(_span(flow, statement).start, statement, kind, subject)

    joins = flow.dominators.joins(flow.block_of[statement] for statement in updates)
    return sorted(
        [
            event(definition, _DEFINITION, name),
            *(event(each, _DEFINITION, updated_name(name, each)) for each in updates),
            *(event(flow.blocks[block].label, _JOIN, "") for block in joins),
            *(
                event(statement, _USE, mention)
                for mention in uses
                if (statement := body.statement_of(mention)) != definition
            ),
        ]
    )


def _span(flow: ControlFlow, statement: int) -> range:
    """A block that is never reached comes after all others, and dominates none."""
    block = flow.block_of[statement]
    past_all = len(flow.blocks) + block
    return flow.dominators.spans.get(block, range(past_all, past_all + 1))


def _reaching_values(events: list[_Event], flow: ControlFlow) -> list[tuple[int, str | None]]:
    """For each use, the name of the nearest value that dominates it. None if a join is nearer."""
    reaching: list[tuple[int, str | None]] = []
    dominating: list[tuple[range, str | None]] = []
    for order, statement, kind, subject in events:
        while dominating and order not in dominating[-1][0]:
            dominating.pop()
        if isinstance(subject, int):
            reaching.append((subject, dominating[-1][1] if dominating else ""))
        else:
            dominating.append((_span(flow, statement), None if kind == _JOIN else subject))
    return reaching
