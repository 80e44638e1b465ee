"""What rests on what, among a run's declarations and the blueprint entries that have none."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import chain

from ..checks.results import Result, Results
from ..spec.document import Node
from .wording import some

MAX_NAMED = 8
"""Names in one line of a report before the rest are only counted."""


class Dependencies:
    """A directed graph. Vertex `i` is `items[i]`: the results first, in their own order."""

    def __init__(self, results: Results) -> None:
        self.items: list[Result | Node] = [*results.results]
        self.by_key = {r.key or r.name: index for index, r in enumerate(results.results)}
        self._vertices = {id(result): index for index, result in enumerate(results.results)}
        members = {node.label: self._members(node) for node in results.nodes}
        self.entries = {vertex for vertices in members.values() for vertex in vertices}
        """The vertices that stand for the blueprint's entries."""
        needs: list[set[int]] = [set() for _ in self.items]
        for index, result in enumerate(results.results):
            needs[index].update(self._known(chain(result.uses, result.depends_on)))
        for node in results.nodes:
            needed = [vertex for label in node.depends_on for vertex in members.get(label, ())]
            for vertex in members[node.label]:
                needs[vertex].update(needed)
        self.needs = [sorted(needed - {vertex}) for vertex, needed in enumerate(needs)]
        self.users: list[list[int]] = [[] for _ in self.items]
        for vertex, needed in enumerate(self.needs):
            for other in needed:
                self.users[other].append(vertex)

    def _known(self, keys: Iterable[str]) -> list[int]:
        return [self.by_key[key] for key in keys if key in self.by_key]

    def _members(self, node: Node) -> list[int]:
        """The vertices that stand for an entry: its declarations, or else a new one."""
        if found := self._known(node.declarations):
            return found
        self.items.append(node)
        return [len(self.items) - 1]

    def name(self, vertex: int) -> str:
        item = self.items[vertex]
        return item.name if isinstance(item, Result) else item.label

    def vertex(self, result: Result) -> int:
        return self._vertices[id(result)]

    def at_risk(self, result: Result) -> list[int]:
        """All that rests on a refuted statement, nearest first."""
        if result.verdict != "refuted":
            return []
        return reachable([self.vertex(result)], self.users)[1:]

    @cached_property
    def risks(self) -> dict[int, list[int]]:
        """For each vertex that is at risk, the refuted statements that it rests on."""
        causes: dict[int, list[int]] = {}
        for vertex, item in enumerate(self.items):
            for user in self.at_risk(item) if isinstance(item, Result) else ():
                causes.setdefault(user, []).append(vertex)
        return causes

    def refuted_below(self, result: Result) -> list[int]:
        return self.risks.get(self.vertex(result), [])

    def is_safe(self, result: Result) -> bool:
        """Whether a proof is owed, and nothing that was found speaks against starting on it."""
        solid = result.verdict == "confirmed" and not result.thin
        return result.unproved and solid and not self.refuted_below(result)

    def listed(self, vertices: Sequence[int]) -> str:
        return some([self.name(vertex) for vertex in vertices], MAX_NAMED)


def reachable(starts: Iterable[int], edges: Sequence[Sequence[int]]) -> list[int]:
    """The starts and all that the edges lead to from them, nearest first."""
    queue = list(starts)
    seen = set(queue)
    for vertex in queue:
        queue.extend(other for other in edges[vertex] if other not in seen)
        seen.update(edges[vertex])
    return queue
