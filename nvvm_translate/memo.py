"""Tables that remember what was computed. A key must determine its value.

No result may depend on what they hold, so tests can turn all of them off with `disabled`.
"""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any, ClassVar, ParamSpec

P = ParamSpec("P")


class Memo[K: Hashable, V](dict[K, V]):
    """Lives as long as one file or one module is being translated."""

    is_enabled: ClassVar[bool] = True

    def remember(self, key: K, value: V) -> V:
        if Memo.is_enabled:
            self[key] = value
        return value


class ProcessMemo[K: Hashable, V](Memo[K, V]):
    """Lives as long as the process, and empties itself when it is full.

    Threads may share one: each dict operation is atomic, and a lost entry is only computed again.
    """

    MAX_ENTRIES = 10_000
    MAX_CHARACTERS = 4_000_000
    every: ClassVar[list[ProcessMemo[Any, Any]]] = []

    def __init__(self) -> None:
        self._characters = 0
        ProcessMemo.every.append(self)

    def remember(self, key: K, value: V, characters: int = 0) -> V:
        """`characters` is the length of the text that the entry came from, if the key is not it."""
        characters = len(key) if isinstance(key, str) else characters
        if not Memo.is_enabled or characters > self.MAX_CHARACTERS:
            return value
        self._characters += characters
        if len(self) >= self.MAX_ENTRIES or self._characters > self.MAX_CHARACTERS:
            self.clear()
            self._characters = characters
        self[key] = value
        return value


def memoised[**P, V](function: Callable[P, V]) -> Callable[P, V]:
    """Remember the results of a pure function whose arguments are given by position."""
    memo: ProcessMemo[Hashable, V] = ProcessMemo()

    @wraps(function)
    def wrapper(*arguments: P.args, **keywords: P.kwargs) -> V:
        try:
            return memo[arguments]
        except KeyError:
            pass
        result = function(*arguments, **keywords)
        return memo.remember(arguments, result, len(result) if isinstance(result, str) else 0)

    return wrapper


def forget_everything() -> None:
    for memo in ProcessMemo.every:
        memo.clear()


@contextmanager
def disabled() -> Iterator[None]:
    """For tests: every line goes through the parser, every op through its rule, and all of the
    text through LLVM's printer.
    """
    Memo.is_enabled = False
    forget_everything()
    try:
        yield
    finally:
        Memo.is_enabled = True


class LazyDict(dict[str, str]):
    """Makes a value when it is first looked up, so that `map` can do the lookups."""

    def __init__(self, make: Callable[[str], str]) -> None:
        self._make = make

    def __missing__(self, key: str) -> str:
        self[key] = value = self._make(key)
        return value
