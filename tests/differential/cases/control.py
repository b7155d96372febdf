from itertools import product

from ..case import enum, generic, mistyped


def cases():
    yield from mistyped("nvvm.exit")
    yield from mistyped("nvvm.breakpoint")
    yield from mistyped("nvvm.nanosleep", ["i32"])
    masks = (None, *(f"{mask} : i16" for mask in (0, 1, 5, 32768, 65535)), 1)
    for id, mask in product((None, -1, 0, 7, 15, 16), masks):
        yield generic("nvvm.pmevent", eventId=id, maskedEventId=mask)
    for kind in ("wait", "launch_dependents"):
        yield from mistyped("nvvm.griddepcontrol", kind=enum("grid_dep_action", kind))
    for action, count in product(("increase", "decrease", None), (None, -8, 16, 24, 25, 256, 264)):
        yield generic("nvvm.setmaxregister", action=enum("action", action), regCount=count)
