"""The metadata that says what a memory access may alias, and how it is ordered."""

from collections.abc import Iterable
from typing import Any

from xdsl.dialects.builtin import ArrayAttr, StringAttr
from xdsl.ir import Attribute
from xdsl.utils.exceptions import VerifyException

from ...strings import quoted
from .nodes import Metadata


def access_groups(groups: Iterable[Attribute], metadata: Metadata) -> list[str]:
    return [metadata.once(group, lambda _: "distinct !{}") for group in groups]


def alias_scope(scope: Any, metadata: Metadata) -> str:
    """A scope, or the domain of one."""

    def make(itself: str) -> str:
        named = isinstance(scope["id"], StringAttr)
        members = [f"!{quoted(scope['id'].data)}" if named else itself]
        members += [alias_scope(scope["domain"], metadata)] if scope["domain"] else []
        members += [f"!{quoted(scope['description'])}"] if "description" in scope.data else []
        return f"{'' if named else 'distinct '}!{{{', '.join(members)}}}"

    return metadata.once(scope, make)


def tbaa(node: Any, metadata: Metadata) -> str:
    def make(itself: str) -> str:
        if not node.data:  # a root without a name is like no other
            return f"distinct !{{{itself}}}"
        if "base_type" in node.data:
            types = [tbaa(node["base_type"], metadata), tbaa(node["access_type"], metadata)]
            members = [*types, f"i64 {node['offset']}", *["i64 1"] * bool(node["constant"])]
        else:
            members = [f"!{quoted(node['id'])}"]
            for type, offset in (member.data for member in node["members"] or ()):
                members += [tbaa(type, metadata), f"i64 {offset}"]
        return f"!{{{', '.join(members)}}}"

    return metadata.once(node, make)


def memory_model_tags(value: Attribute, metadata: Metadata) -> str | None:
    tags: Any = value.data if isinstance(value, ArrayAttr) else [value]
    if not all(tag.name == "llvm.mmra_tag" for tag in tags):
        raise VerifyException("'llvm.mmra' is a #llvm.mmra_tag, or an array of them")
    nodes = [metadata.tuple(f"!{quoted(part)}" for part in tag.data) for tag in tags]
    return metadata.tuple(nodes) if nodes[1:] else next(iter(nodes), None)
