"""From a verifier's complaint, which has no position, to an error at the op."""

import re

from xdsl.utils.exceptions import VerifyException

from ..diagnostics import InputError

# xDSL's messages, in the user's terms.
_REWORDINGS = (
    (r" (?:expected )?at positions? [\d to]+ does not verify:", ":"),
    (r"Expected attribute (.*) but got", r"expected \1, found"),
    (
        r"attribute (.*) expected from variable '\w+', but got",
        r"expected \1 as elsewhere in the op, found",
    ),
    (
        r"^('\w+': |)(.*) should be of base attribute (\S+)",
        r"\1expected an attribute of the kind \3, found \2",
    ),
    (r"property ('\w+') is not defined by the operation.*", r"it has no property \1"),
    (r"property ('\w+') expected in operation.*", r"it needs the property \1"),
    (r"(^|: )Expected (.*), but got", r"\1expected \2, found"),
)


class RelatedError(VerifyException):
    """A fault that involves a second place, which gets a note."""

    def __init__(self, message: str, position: int, note: str) -> None:
        super().__init__(message)
        self.note = (position, note)


def error_at_op(position: int, op_name: str, error: Exception) -> InputError:
    message = str(error)
    for theirs, ours in _REWORDINGS:
        message = re.sub(theirs, ours, message)
    notes = [error.note] if isinstance(error, RelatedError) else []
    return InputError(position, f"{op_name}: {' '.join(message.split())}", *notes)
