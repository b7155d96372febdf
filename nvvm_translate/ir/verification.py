"""The check that each name in a body is defined once, and used with the type that it has."""

from xdsl_nvvm.suggest import did_you_mean

from ..diagnostics import InputError, Report
from .body import Body
from .names import display, is_block, is_location

_MOST_NAMES_TO_SUGGEST = 2000


def check_names(body: Body, report: Report) -> set[int]:
    """Report each fault, and return the statements that have one or that use an unread name.

    It takes several times as long as lowering's own test of the same, so that runs first.
    """
    faulty: set[int] = set()
    definitions: dict[str, int] = {}
    for statement, shape in enumerate(body.shapes):
        for slot in (0, *shape.defined) if shape.is_label else shape.defined:
            mention = body.mention(statement, slot)
            first = definitions.setdefault(body.names[mention], mention)
            if first != mention:
                note = (body.position_of_mention(first), "it is first defined here")
                message = f"redefinition of '{display(body.names[mention])}'"
                report.add(body.error_at(mention, message, note))
                faulty.add(statement)
    # After one error about a name, its other uses would only repeat that.
    silenced = {body.names[m] for s in faulty for m in _defined_mentions(body, s)}
    silenced |= (body.unread_names or set()) - definitions.keys()
    slots = (slot for shape in body.shapes for slot in shape.slots)
    for mention, (name, slot) in enumerate(zip(body.names, slots, strict=True)):
        if is_location(name):
            continue
        definition = definitions.get(name)
        if definition is not None and (is_block(name) or slot.type == _type_at(body, definition)):  # pyright: ignore
            continue
        faulty.add(body.statement_of(mention))
        if name.partition("#")[0] in silenced or name in silenced:
            continue
        silenced.add(name)
        if definition is None:
            report.add(_undefined(body, mention, definitions))
        else:
            message = (
                f"'{display(name)}' has the type {_type_at(body, definition)}, "
                f"but is used as {_type_at(body, mention)}"
            )
            note = (body.position_of_mention(definition), "it is defined here")
            report.add(body.error_at(mention, message, note))
    return faulty


def _defined_mentions(body: Body, statement: int) -> list[int]:
    return [body.mention(statement, slot) for slot in body.shapes[statement].defined]


def _type_at(body: Body, mention: int) -> object:
    statement = body.statement_of(mention)
    return body.shapes[statement].type_in(mention - body.mention(statement, 0))


def _undefined(body: Body, mention: int, definitions: dict[str, int]) -> InputError:
    name = body.names[mention]
    known = [display(other) for other in list(definitions)[:_MOST_NAMES_TO_SUGGEST]]
    hint = "" if name.lstrip("^").isdigit() else did_you_mean(display(name), known)
    what = "block" if is_block(name) else "value"
    return body.error_at(mention, f"use of undefined {what} '{display(name)}'{hint}")
