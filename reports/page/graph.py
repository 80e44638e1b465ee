"""Lays out the dependency graph in columns: each box stands right of all that it rests on."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from statistics import fmean

from ...checks.results import Result
from ...spec.document import Node
from ..dependencies import Dependencies, reachable
from ..wording import GLYPHS, node_gap

MAX_BOXES = 400
"""A larger drawing cannot be read. What is refuted, and what that puts at risk, is drawn first."""
MAX_LABEL = 34

_CHARACTER, _PADDING, _HEIGHT = 6.7, 9, 24
_ROW, _GAP, _MARGIN = 32, 44, 8
_SWEEPS = 4
_TYPE_KINDS = ("definition", "structure", "class", "inductive")


@dataclass
class Box:
    vertex: int
    name: str
    state: str
    """A verdict, `definition`, or `unchecked` for a blueprint entry with no result."""
    listed: bool
    at_risk: bool
    label: str
    x: int = 0
    y: int = 0
    height: int = _HEIGHT

    @property
    def width(self) -> int:
        return round(len(self.label) * _CHARACTER) + 2 * _PADDING


@dataclass
class Edge:
    start: Box
    end: Box

    @property
    def at_risk(self) -> bool:
        return self.end.at_risk and (self.start.at_risk or self.start.state == "refuted")

    @property
    def path(self) -> str:
        x, y = self.start.x + self.start.width, self.start.y + _HEIGHT // 2
        to_x, to_y = self.end.x, self.end.y + _HEIGHT // 2
        bend = max((to_x - x) // 2, _GAP // 2)
        return f"M{x} {y}C{x + bend} {y} {to_x - bend} {to_y} {to_x} {to_y}"


@dataclass
class Graph:
    boxes: list[Box] = field(default_factory=list)
    edges: list[Edge] = field(default_factory=list)
    width: int = 0
    height: int = 0
    omitted: int = 0
    """Connected declarations that were left out for size."""

    @property
    def can_shrink(self) -> bool:
        """Whether its labels stay legible when it is scaled down to the page."""
        return self.width <= 1400


def is_listed(item: Result | Node) -> bool:
    """Whether the page has an entry or a row to link to. A type, for one, has neither."""
    return isinstance(item, Result) or bool(node_gap(item))


def draw(dependencies: Dependencies) -> Graph:
    items, users = dependencies.items, dependencies.users
    around = [sorted({*needs, *users[v]}) for v, needs in enumerate(dependencies.needs)]
    connected = [vertex for vertex, others in enumerate(around) if others]
    refuted = [v for v in connected if getattr(items[v], "verdict", None) == "refuted"]
    at_risk = set(reachable({user for vertex in refuted for user in users[vertex]}, users))
    urgent = reachable(reachable(refuted, users), around)
    order = dict.fromkeys([*urgent, *(v for part in _parts(connected, around) for v in part)])
    chosen = dict.fromkeys(list(order)[:MAX_BOXES])
    around = [[other for other in others if other in chosen] for others in around]
    graph = Graph(height=_MARGIN)
    for part in _parts([vertex for vertex in chosen if around[vertex]], around):
        boxes = {v: _box(dependencies, v, v in at_risk) for v in sorted(part)}
        needs = _reduced({v: [n for n in dependencies.needs[v] if n in boxes] for v in boxes})
        _place(boxes, needs, graph)
        graph.boxes += sorted(boxes.values(), key=lambda box: (box.x, box.y))
        graph.edges += [Edge(boxes[n], boxes[v]) for v in boxes for n in needs[v]]
    graph.omitted = len(connected) - len(graph.boxes)
    return graph


def _parts(vertices: Sequence[int], around: Sequence[Sequence[int]]) -> Iterator[list[int]]:
    seen: set[int] = set()
    for vertex in vertices:
        if vertex not in seen:
            part = reachable([vertex], around)
            seen.update(part)
            yield part


def _box(dependencies: Dependencies, vertex: int, at_risk: bool) -> Box:
    item, name = dependencies.items[vertex], dependencies.name(vertex)
    listed = is_listed(item)
    if isinstance(item, Result):
        state = item.verdict or "definition"
    else:
        state = "definition" if item.kind in _TYPE_KINDS and not listed else "unchecked"
    short = " ".join((name.rpartition(".")[2] if isinstance(item, Result) else name).split())
    if len(short) > MAX_LABEL:  # related names tend to differ at their ends
        short = f"{short[: MAX_LABEL // 3]}…{short[MAX_LABEL // 3 + 1 - MAX_LABEL :]}"
    label = " ".join(filter(None, [GLYPHS.get(state), short, "▲" * at_risk]))
    return Box(vertex, name, state, listed, at_risk, label)


def _reduced(needs: dict[int, list[int]]) -> dict[int, list[int]]:
    """The graph in dependency order, without the edges that a longer path implies or a cycle."""
    below: dict[int, set[int]] = {}
    reduced: dict[int, list[int]] = {}
    entered: set[int] = set()
    stack = list(reversed(needs))
    while stack:
        vertex = stack[-1]
        if vertex not in entered:
            entered.add(vertex)
            stack += [need for need in needs[vertex] if need not in entered]
        elif stack.pop() not in reduced:
            direct = [need for need in needs[vertex] if need in reduced]
            implied = set().union(*(below[need] for need in direct))
            reduced[vertex] = [need for need in direct if need not in implied]
            below[vertex] = implied.union(direct)
    return reduced


def _place(boxes: dict[int, Box], needs: dict[int, list[int]], graph: Graph) -> None:
    """Adds one connected part below the drawing so far, each box level with its neighbours."""
    depth: dict[int, int] = {}
    users: dict[int, list[int]] = {vertex: [] for vertex in boxes}
    for vertex, needed in needs.items():
        depth[vertex] = 1 + max((depth[need] for need in needed), default=-1)
        for need in needed:
            users[need].append(vertex)
    # Each stands as far right as it can, so what nothing rests on lines up in the last column.
    last = max(depth.values())
    for vertex in reversed(needs):
        depth[vertex] = min((depth[user] - 1 for user in users[vertex]), default=last)
    columns = [[v for v in boxes if depth[v] == d] for d in sorted(set(depth.values()))]
    rows = {vertex: float(row) for column in columns for row, vertex in enumerate(column)}
    tallest = max(map(len, columns))
    for column in (columns + columns[::-1]) * _SWEEPS:
        wanted = {v: fmean([rows[o] for o in needs[v] + users[v]] or [rows[v]]) for v in column}
        column.sort(key=wanted.__getitem__)
        row = -1.0
        for index, vertex in enumerate(column):
            row = rows[vertex] = min(max(wanted[vertex], row + 1), tallest - len(column) + index)
    x = _MARGIN
    for column in columns:
        for vertex in column:
            boxes[vertex].x, boxes[vertex].y = x, graph.height + round(rows[vertex] * _ROW)
        x += max(boxes[vertex].width for vertex in column) + _GAP
    graph.width = max(graph.width, x - _GAP + _MARGIN)
    graph.height += tallest * _ROW + _MARGIN
