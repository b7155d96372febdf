"""The names in a function's statements. Each is a plain string, since there are millions.

| In the source      | Name     |
|--------------------|----------|
| `%x`               | `x`      |
| `%x#1`             | `x#1`    |
| `^bb1`             | `^bb1`   |
| `loc(#loc2)`       | `#loc2`  |
| `loc("k.py":1:2)`  | `@0`, `@1`, ..., in the order of the file |
"""

ENTRY_BLOCK = "^entry block"  # for one that has no label; no source can hold this name


def is_block(name: str) -> bool:
    return name[0] == "^"


def is_location(name: str) -> bool:
    return name[0] in "#@"


def is_value(name: str) -> bool:
    return name[0] not in "^#@"


def result_name(name: str, index: int) -> str:
    return f"{name}#{index}" if index else name


def inline_location(number: int) -> str:
    """The name of a location that has no alias."""
    return f"@{number}"


def is_inline_location(name: str) -> bool:
    return name[0] == "@"


def updated_name(name: str, statement: int) -> str:
    """The name of the value that an operand has after `statement` has updated it."""
    return f"""{name.partition("'")[0]}'{statement}"""


def is_updated(name: str) -> bool:
    return "'" in name


def display(name: str) -> str:
    """As the source writes it."""
    return f"""%{name.partition("'")[0]}""" if is_value(name) else name
