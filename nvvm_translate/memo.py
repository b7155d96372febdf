"""Tables that remember: the bounded one behind every process-wide cache, and a lazy one."""

from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


class TextMemo(dict[str, T]):
    """Maps text to what it means. It empties itself when full.

    Threads may share one: each dict operation is atomic, and a lost entry is only made again.
    """

    MAX_ENTRIES = 30_000
    MAX_CHARACTERS = 30_000_000
    characters = 0

    def remember(self, text: str, meaning: T) -> T:
        self.characters += len(text)
        if len(self) >= self.MAX_ENTRIES or self.characters > self.MAX_CHARACTERS:
            self.clear()
            self.characters = len(text)
        self[text] = meaning
        return meaning


class LazyDict(dict[str, str]):
    """Makes a value when it is first looked up, so that `map` can do the lookups."""

    def __init__(self, make: Callable[[str], str]) -> None:
        self._make = make

    def __missing__(self, key: str) -> str:
        self[key] = value = self._make(key)
        return value
