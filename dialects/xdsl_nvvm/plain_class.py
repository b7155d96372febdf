"""A metaclass that makes `isinstance` quick for our ops and attributes."""

from abc import ABCMeta


class PlainClass(ABCMeta):
    """xDSL's bases are abstract, so each test would first search their hundreds of subclasses.

    That search finds classes that were only registered as subclasses, and ours have none.
    """

    __instancecheck__ = type.__instancecheck__
    __subclasscheck__ = type.__subclasscheck__
