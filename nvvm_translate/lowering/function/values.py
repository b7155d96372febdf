"""Where each value is defined, and whether each use agrees with that.

Each check first tests the whole body with a few calls of builtins, since this is the hot path.
Only if that fails does it look for the faults one by one.
"""

from collections.abc import Sequence
from itertools import chain, count, repeat, starmap
from operator import attrgetter, countOf, ge

from ...diagnostics import Report
from ...ir import Body
from ...ir.names import display
from ..ops.template import LOCATION, Template
from .control_flow import ControlFlow

Definitions = dict[str, int]
"""The statement that defines each value."""


def find_definitions(body: Body) -> Definitions:
    names = body.names
    return {
        names[first + slot]: statement
        for statement, shape, first in zip(count(), body.shapes, body.first_mentions)
        for slot in shape.defined
    }


def names_agree(
    body: Body, templates: Sequence[Template], definitions: Definitions, labels: list[int]
) -> bool:
    """Whether each name is defined once, and has the same type in each of its mentions."""
    types = list(chain.from_iterable(map(attrgetter("types"), templates)))
    if len(types) != len(body.names):  # an op could not be lowered
        return False
    first_types: dict[str, str] = {}
    if list(starmap(first_types.setdefault, zip(body.names, types, strict=True))) != types:
        return False
    blocks = {body.name(label, 0) for label in labels}
    named = len(first_types) - countOf(first_types.values(), LOCATION)
    defined = sum(map(len, map(attrgetter("defined"), body.shapes))) + len(labels)
    return named == defined == len(definitions) + len(blocks)


def check_dominance(
    body: Body, definitions: Definitions, flow: ControlFlow, report: Report
) -> None:
    """LLVM cannot check this for constants, and takes quadratic time to report many faults."""
    # For each mention, the statement that defines its name. Blocks and locations get -1.
    homes = list(map(definitions.get, body.names, repeat(-1)))
    statements = chain.from_iterable(map(repeat, count(), map(attrgetter("size"), body.shapes)))
    is_in_order = sum(map(ge, homes, statements)) == len(definitions)  # the definitions themselves
    if is_in_order and _blocks_are_dominated(body, homes, flow):
        return
    reported: set[str] = set()
    for statement, shape in enumerate(body.shapes):
        for slot in range(shape.size):
            mention = body.mention(statement, slot)
            home = homes[mention]
            if home < 0 or slot in shape.defined or _dominates(flow, home, statement):
                continue
            if (name := body.names[mention]) in reported:
                continue
            reported.add(name)
            definition = body.mention(home, body.names_of(home).index(name))
            message = f"the definition of '{display(name)}' does not dominate this use"
            note = (body.position_of_mention(definition), "it is defined here")
            report.add(body.error_at(mention, message, note))


def _blocks_are_dominated(body: Body, homes: list[int], flow: ControlFlow) -> bool:
    """Whether each block uses only the values of blocks that dominate it."""
    if len(flow.blocks) <= 2:
        return True
    block_of = [*flow.block_of, 0].__getitem__  # so that -1 counts as the entry block
    for number, block in enumerate(flow.blocks):
        for home in set(map(block_of, homes[body.mentions(block.label, block.stop)])):
            if home not in (0, number) and not flow.dominators.dominates(home, number):
                return False
    return True


def _dominates(flow: ControlFlow, definition: int, use: int) -> bool:
    home, user = flow.block_of[definition], flow.block_of[use]
    if home == user and user in flow.dominators.spans:
        return definition < use
    return flow.dominators.dominates(home, user)
