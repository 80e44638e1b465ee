"""The dependency graph: which boxes are drawn, and where each connected part stands."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from ...checks.results import Result
from ...spec.document import Node
from ...spec.kinds import DEFINITION_KINDS
from ..dependencies import Dependencies, reachable
from ..wording import GLYPHS, node_gap
from .layout import BOX_HEIGHT, Layout, lay_out, svg_path

MAX_BOXES = 1500
"""More than the largest blueprints have entries. A browser pans a larger drawing in jerks."""
MAX_LABEL = 34

_CHARACTER, _PADDING = 6.7, 9
_MARGIN = 24
_ASPECT = 1.7
"""Parts are packed into about the shape of a screen."""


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
    height: int = BOX_HEIGHT

    @property
    def width(self) -> int:
        return round(len(self.label) * _CHARACTER) + 2 * _PADDING


@dataclass
class Edge:
    start: Box
    end: Box
    path: str

    @property
    def at_risk(self) -> bool:
        return self.end.at_risk and (self.start.at_risk or self.start.state == "refuted")


@dataclass
class Graph:
    boxes: list[Box] = field(default_factory=list[Box])
    edges: list[Edge] = field(default_factory=list[Edge])
    width: int = 0
    height: int = 0
    omitted: int = 0
    """Connected declarations that were left out for size."""


def is_listed(item: Result | Node) -> bool:
    """Whether the page has an entry or a row to link to. A type, for one, has neither."""
    return isinstance(item, Result) or bool(node_gap(item))


def draw(dependencies: Dependencies) -> Graph:
    users = dependencies.users
    around = [sorted({*needs, *users[v]}) for v, needs in enumerate(dependencies.needs)]
    chosen = dict.fromkeys(_by_interest(dependencies, around)[:MAX_BOXES])
    connected = sum(map(bool, around))
    around = [[other for other in others if other in chosen] for others in around]
    parts: list[tuple[dict[int, Box], Layout]] = []
    for part in _parts([vertex for vertex in chosen if around[vertex]], around):
        boxes = {v: _box(dependencies, v, v in dependencies.risks) for v in sorted(part)}
        needs = _reduced({v: [n for n in dependencies.needs[v] if n in boxes] for v in boxes})
        parts.append((boxes, lay_out(needs, {v: box.width for v, box in boxes.items()})))
    graph = _packed(parts)
    graph.omitted = connected - len(graph.boxes)
    return graph


def _by_interest(dependencies: Dependencies, around: Sequence[Sequence[int]]) -> list[int]:
    """What is refuted or at risk, what is unproved, the blueprint's entries, then what is near."""
    items = dependencies.items
    connected = [vertex for vertex, others in enumerate(around) if others]
    refuted = [v for v in connected if getattr(items[v], "verdict", None) == "refuted"]
    waiting = [v for v in connected if getattr(items[v], "unproved", False)]
    entries = [v for v in connected if v in dependencies.entries]
    first = [*reachable(refuted, dependencies.users), *waiting]
    first += [other for vertex in first for other in dependencies.needs[vertex]] + entries
    rest = (vertex for part in _parts(connected, around) for vertex in part)
    return list(dict.fromkeys([*reachable(dict.fromkeys(first), around), *rest]))


def _packed(parts: Sequence[tuple[dict[int, Box], Layout]]) -> Graph:
    """Sets the parts side by side in rows, tallest first."""
    area = sum((each.width + _MARGIN) * (each.height + _MARGIN) for _, each in parts)
    limit = max([math.sqrt(area * _ASPECT), *(each.width for _, each in parts)]) + _MARGIN
    graph, left, top = Graph(), _MARGIN, _MARGIN
    for boxes, layout in sorted(parts, key=lambda part: -part[1].height):
        if left + layout.width > limit:
            left, top = _MARGIN, graph.height
        for vertex, (x, y) in layout.corners.items():
            boxes[vertex].x, boxes[vertex].y = left + x, top + y
        graph.boxes += sorted(boxes.values(), key=lambda box: (box.x, box.y))
        for (start, end), points in layout.routes.items():
            path = svg_path([(left + x, top + y) for x, y in points])
            graph.edges.append(Edge(boxes[start], boxes[end], path))
        graph.width = max(graph.width, left + layout.width + _MARGIN)
        graph.height = max(graph.height, top + layout.height + _MARGIN)
        left += layout.width + 2 * _MARGIN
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
        state = "definition" if item.kind in DEFINITION_KINDS and not listed else "unchecked"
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
            implied = set[int]().union(*(below[need] for need in direct))
            reduced[vertex] = [need for need in direct if need not in implied]
            below[vertex] = implied.union(direct)
    return reduced
