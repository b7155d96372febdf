"""A module's metadata nodes."""

import re
from collections.abc import Callable, Iterable

from xdsl.utils.exceptions import VerifyException

from ...limits import MAX_CHAIN


def require_short_chain(attribute: object) -> None:
    if getattr(attribute, "depth", 0) > MAX_CHAIN:
        message = f"its metadata is a chain of over {MAX_CHAIN:,} nodes, which LLVM cannot follow"
        raise VerifyException(message)


def metadata_name(name: str) -> str:
    text = name.encode(errors="surrogateescape").decode("latin-1")
    return "!" + re.sub(r"^[0-9]|[^-a-zA-Z$._0-9]", lambda char: f"\\{ord(char[0]):02X}", text)


Reservation = tuple[str, bool]


class Metadata:
    """Numbers are only ours: LLVM merges equal nodes, and renumbers them as it prints."""

    def __init__(self) -> None:
        self.nodes: list[str] = []
        self.named: dict[str, list[str]] = {}
        self.by_key: dict[object, str] = {}  # the nodes that stand for attributes
        self.written: dict[int, str] = {}  # other nodes, by the `id` of an op's attribute

    def node(self, text: str) -> str:
        self.nodes.append(text)
        return f"!{len(self.nodes) - 1}"

    def tuple(self, members: Iterable[str]) -> str:
        return self.node(f"!{{{', '.join(members)}}}")

    def define(self, reference: str, text: str) -> None:
        self.nodes[int(reference[1:])] = text

    def text(self) -> str:
        """The nodes, one a line and in order, then the named lists."""
        named = (
            f"{metadata_name(name)} = !{{{', '.join(nodes)}}}\n"
            for name, nodes in self.named.items()
        )
        return "".join((*[f"!{i} = {text}\n" for i, text in enumerate(self.nodes)], *named))

    def first_nodes(self, count: int) -> str:
        """A module of these nodes alone, in which LLVM's verifier reaches them all."""
        # A compile unit lists its globals, which may come later.
        lines = [f"!{i} = {re.sub(r', globals: ![0-9]+', '', self.nodes[i])}" for i in range(count)]
        named = {"all": [f"!{i}" for i in range(count)]} | self.named
        for name, nodes in named.items():
            listed = ", ".join(node for node in nodes if int(node[1:]) < count)
            lines.append(f"{metadata_name(name)} = !{{{listed}}}")
        return "\n".join(lines)

    def once(self, key: object, make: Callable[[str], str]) -> str:
        """The node for `key`. `make` is given its reference, since some nodes hold themselves."""
        require_short_chain(key)
        reference, is_new = self.reserve(key)
        if is_new:
            self.define(reference, make(reference))
        return reference

    def reserve(self, key: object) -> Reservation:
        """The reference to the node for `key`, and whether that is yet to be defined."""
        free = f"!{len(self.nodes)}"
        reference = self.by_key.setdefault(key, free)
        if reference is free:
            self.nodes.append("")
        return reference, reference is free
