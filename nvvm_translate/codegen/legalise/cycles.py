"""The outermost loops of a graph, by Kosaraju's algorithm for strongly connected components."""

from collections.abc import Iterator, Mapping, Sequence

Edges = Mapping[str, Sequence[str]]


def cycles(successors: Edges) -> Iterator[list[str]]:
    """Each largest set of nodes that all lead back to themselves through one another."""
    predecessors: dict[str, list[str]] = {}
    for node, targets in successors.items():
        for target in targets:
            predecessors.setdefault(target, []).append(node)
    seen: set[str] = set()
    finished = [node for start in successors for node in _postorder(start, successors, seen)]
    seen.clear()
    for start in reversed(finished):
        component = list(_postorder(start, predecessors, seen))
        if len(component) > 1 or (component and start in successors.get(start, ())):
            yield component


def _postorder(start: str, edges: Edges, seen: set[str]) -> Iterator[str]:
    """The nodes that are reached without passing one that has been `seen`."""
    pending = [(start, False)]
    while pending:
        node, is_finished = pending.pop()
        if is_finished:
            yield node
        elif node not in seen:
            seen.add(node)
            pending += [(node, True), *((other, False) for other in edges.get(node, ()))]
