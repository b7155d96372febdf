"""A module's metadata nodes, and those for alias analysis and the memory model."""

import re
from collections.abc import Callable, Iterable
from typing import Any

from xdsl.dialects.builtin import ArrayAttr, StringAttr
from xdsl.ir import Attribute
from xdsl.utils.exceptions import VerifyException

from .spelling import quoted


def _name(name: str) -> str:
    text = name.encode(errors="surrogateescape").decode("latin-1")
    return re.sub(r"^[0-9]|[^-a-zA-Z$._0-9]", lambda char: f"\\{ord(char[0]):02X}", text)


class Metadata:
    """Numbers are only ours: LLVM merges equal nodes, and renumbers them as it prints."""

    def __init__(self) -> None:
        self.nodes: list[str] = []
        self.named: dict[str, list[str]] = {}
        self.by_key: dict[object, str] = {}  # the nodes that stand for attributes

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
            f"!{_name(name)} = !{{{', '.join(nodes)}}}\n" for name, nodes in self.named.items()
        )
        return "".join((*(f"!{i} = {text}\n" for i, text in enumerate(self.nodes)), *named))

    def first_nodes(self, count: int) -> str:
        """A module of these nodes alone, in which LLVM's verifier reaches them all."""
        # A compile unit lists its globals, which may come later.
        lines = [f"!{i} = {re.sub(r', globals: ![0-9]+', '', self.nodes[i])}" for i in range(count)]
        named = {"all": [f"!{i}" for i in range(count)]} | self.named
        for name, nodes in named.items():
            listed = ", ".join(node for node in nodes if int(node[1:]) < count)
            lines.append(f"!{_name(name)} = !{{{listed}}}")
        return "\n".join(lines)

    def once(self, key: object, make: Callable[[str], str]) -> str:
        """The node for `key`. `make` is given its reference, since some nodes hold themselves."""
        if key not in self.by_key:
            reference = self.by_key[key] = self.node("")
            self.define(reference, make(reference))
        return self.by_key[key]

    def access_groups(self, groups: Iterable[Attribute]) -> list[str]:
        return [self.once(group, lambda _: "distinct !{}") for group in groups]

    def alias_scope(self, scope: Any) -> str:
        """A scope, or the domain of one."""

        def make(itself: str) -> str:
            named = isinstance(scope["id"], StringAttr)
            members = [f"!{quoted(scope['id'].data)}" if named else itself]
            members += [self.alias_scope(scope["domain"])] if scope["domain"] else []
            members += [f"!{quoted(scope['description'])}"] if "description" in scope.data else []
            return f"{'' if named else 'distinct '}!{{{', '.join(members)}}}"

        return self.once(scope, make)

    def tbaa(self, node: Any) -> str:
        def make(itself: str) -> str:
            if not node.data:  # a root without a name is like no other
                return f"distinct !{{{itself}}}"
            if "base_type" in node.data:
                types = [self.tbaa(node["base_type"]), self.tbaa(node["access_type"])]
                members = [*types, f"i64 {node['offset']}", *["i64 1"] * bool(node["constant"])]
            else:
                members = [f"!{quoted(node['id'])}"]
                for type, offset in (member.data for member in node["members"] or ()):
                    members += [self.tbaa(type), f"i64 {offset}"]
            return f"!{{{', '.join(members)}}}"

        return self.once(node, make)

    def memory_model_tags(self, value: Attribute) -> str | None:
        tags: Any = value.data if isinstance(value, ArrayAttr) else [value]
        if not all(tag.name == "llvm.mmra_tag" for tag in tags):
            raise VerifyException("'llvm.mmra' is a #llvm.mmra_tag, or an array of them")
        nodes = [self.tuple(f"!{quoted(part)}" for part in tag.data) for tag in tags]
        return self.tuple(nodes) if nodes[1:] else next(iter(nodes), None)
