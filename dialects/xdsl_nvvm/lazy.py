"""A property that is computed once."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

T = TypeVar("T")


class lazy_property(Generic[T]):
    """As `functools.cached_property`, whose lock in Python 3.11 can hang a forked child."""

    def __init__(self, compute: Callable[[Any], T]) -> None:
        self._compute, self._name = compute, compute.__name__
        self.__doc__ = compute.__doc__

    def __get__(self, instance: object, owner: object = None) -> T:
        if instance is None:
            return self  # pyright: ignore[reportReturnType]
        value = instance.__dict__[self._name] = self._compute(instance)
        return value
