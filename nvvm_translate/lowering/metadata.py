"""A module's metadata nodes, and those for loops, alias analysis and the memory model."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from xdsl.dialects.builtin import ArrayAttr, StringAttr
from xdsl.ir import Attribute
from xdsl.utils.exceptions import VerifyException

from .spelling import quoted

# Each group of loop hints, in upstream's order. `field:name` writes the field's value under
# `llvm.loop.<group>.<name>`, `field?name` writes the name alone when the field is true, and
# `field!` is a `disable` that is written as `enable`.
_LOOP_HINTS = {
    "vectorize": "disable! predicateEnable:predicate.enable scalableEnable:scalable.enable"
    " width:width",
    "interleave": "count:count",
    "unroll": "disable? count:count runtimeDisable:runtime.disable full?full",
    "unrollAndJam": "disable? count:count",
    "licm": "disable?^licm.disable versioningDisable?^loop.licm_versioning.disable",
    "distribute": "disable!",
    "pipeline": "disable:disable initiationinterval:initiationinterval",
    "peeled": "count:count",
    "unswitch": "partialDisable?partial.disable",
}


def _snake_case(name: str) -> str:
    return re.sub("[A-Z]", lambda capital: f"_{capital[0].lower()}", name)


class Metadata:
    """Numbers are only ours: LLVM merges equal nodes, and renumbers them as it prints."""

    def __init__(self) -> None:
        self.nodes: list[str] = []
        self.named: dict[str, list[str]] = {}
        self._references: dict[object, str] = {}

    def node(self, text: str) -> str:
        self.nodes.append(text)
        return f"!{len(self.nodes) - 1}"

    def tuple(self, members: Iterable[str]) -> str:
        return self.node(f"!{{{', '.join(members)}}}")

    def define(self, reference: str, text: str) -> None:
        self.nodes[int(reference[1:])] = text

    def text(self) -> str:
        named = (f"!{name} = !{{{', '.join(nodes)}}}\n" for name, nodes in self.named.items())
        return "".join((*named, *(f"!{i} = {text}\n" for i, text in enumerate(self.nodes))))

    def _once(self, key: object, make: Callable[[str], str]) -> str:
        """The node for `key`. `make` is given its reference, since some nodes hold themselves."""
        if key not in self._references:
            reference = self._references[key] = self.node("")
            self.define(reference, make(reference))
        return self._references[key]

    def access_groups(self, groups: Iterable[Attribute]) -> list[str]:
        return [self._once(group, lambda _: "distinct !{}") for group in groups]

    def alias_scope(self, scope: Any) -> str:
        """A scope, or the domain of one."""

        def make(itself: str) -> str:
            named = isinstance(scope["id"], StringAttr)
            members = [f"!{quoted(scope['id'].data)}" if named else itself]
            members += [self.alias_scope(scope["domain"])] if scope["domain"] else []
            members += [f"!{quoted(scope['description'])}"] if "description" in scope.data else []
            return f"{'' if named else 'distinct '}!{{{', '.join(members)}}}"

        return self._once(scope, make)

    def tbaa(self, node: Any) -> str:
        def make(_: str) -> str:
            if "base_type" in node.data:
                types = [self.tbaa(node["base_type"]), self.tbaa(node["access_type"])]
                members = [*types, f"i64 {node['offset']}", *["i64 1"] * bool(node["constant"])]
            else:
                members = [f"!{quoted(node['id'] or '')}"]
                for type, offset in (member.data for member in node["members"] or ()):
                    members += [self.tbaa(type), f"i64 {offset}"]
            return f"!{{{', '.join(members)}}}"

        return self._once(node, make)

    def memory_model_tags(self, value: Attribute) -> str:
        tags: Any = value.data if isinstance(value, ArrayAttr) else [value]
        if not all(tag.name == "llvm.mmra_tag" for tag in tags):
            raise VerifyException("'llvm.mmra' is a #llvm.mmra_tag, or an array of them")
        nodes = [self.tuple(f"!{quoted(part)}" for part in tag.data) for tag in tags]
        return nodes[0] if len(nodes) == 1 else self.tuple(nodes)

    def loop(self, annotation: Any, locate: Callable[[Any], str | None]) -> str:
        def make(itself: str) -> str:
            places = [
                locate(annotation[end].data) for end in ("startLoc", "endLoc") if annotation[end]
            ]
            hints = map(self.tuple, self._loop_hints(annotation, locate))
            return f"distinct !{{{', '.join((itself, *filter(None, places), *hints))}}}"

        return self._once(annotation, make)

    def _loop_hints(
        self, annotation: Any, locate: Callable[[Any], str | None]
    ) -> Iterator[list[str]]:
        if annotation["disableNonforced"]:
            yield ['!"llvm.loop.disable_nonforced"']
        if annotation["mustProgress"]:
            yield ['!"llvm.loop.mustprogress"']
        if annotation["isVectorized"] is not None:
            yield ['!"llvm.loop.isvectorized"', f"i32 {int(annotation['isVectorized'])}"]
        for group, rules in _LOOP_HINTS.items():
            hints, prefix = annotation[group], f"llvm.loop.{_snake_case(group)}."
            if hints is None:
                continue
            for field, kind, name in re.findall(r"(\w+)([:?!])(\S*)", rules):
                value = hints[field]
                name = f"llvm.{name[1:]}" if name.startswith("^") else prefix + name
                if value is None:
                    continue
                if kind == "!":
                    yield [f'!"{name}enable"', f"i1 {int(not value)}"]
                elif kind == ":":
                    typed = (
                        f"i1 {int(value)}" if isinstance(value, bool) else f"i32 {value.value.data}"
                    )
                    yield [f'!"{name}"', typed]
                elif name == prefix:
                    yield [f'!"{name}{"disable" if value else "enable"}"']
                elif value:
                    yield [f'!"{name}"']
            for field in hints.FIELDS:
                if field.startswith("followup") and hints[field]:
                    yield [f'!"{prefix}{_snake_case(field)}"', self.loop(hints[field], locate)]
        if groups := annotation["parallelAccesses"]:
            yield ['!"llvm.loop.parallel_accesses"', *self.access_groups(groups)]
