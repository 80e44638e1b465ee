"""Places a directed graph in columns, so that no edge passes through a box.

With `b` and `c` resting on `a`, `c` also on `b`, and nothing implied left out:

    [a] ── [b] ── [c]
      └─── ···· ───┘        `····` is a lane

An edge that skips a column is given a *lane* there: a slot of its own among the boxes. An edge
runs level inside a column, along its box's row or its lane, and bends only in the gaps between
columns, where there are no boxes. Edges from one box share their lanes.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from statistics import fmean

BOX_HEIGHT = 24
_BOX_ROOM, _LANE_ROOM = 32, 7
"""The height that each takes in its column, with the space around it."""
_LEAST_GAP, _WIDEST_GAP = 44, 240
_GAP_PER_DROP = 0.12
"""A gap widens with the height that its edges cross, so that steep ones can be told apart."""
_SWEEPS = 6
"""Passes each way over the columns. The drawings of real blueprints settle within four."""

Point = tuple[int, int]


@dataclass(eq=False)
class _Slot:
    room: int
    width: int = 0
    before: list[_Slot] = field(default_factory=list["_Slot"])
    after: list[_Slot] = field(default_factory=list["_Slot"])
    y: float = 0.0


@dataclass
class Layout:
    corners: dict[int, Point]
    """The top left corner of each vertex's box."""
    routes: dict[tuple[int, int], list[Point]]
    """For each edge, the points between which it runs: level, then bending, and so on in turn."""
    width: int
    height: int


def lay_out(needs: Mapping[int, Sequence[int]], widths: Mapping[int, int]) -> Layout:
    """`needs` lists each vertex of one connected graph after all that it needs."""
    depth = _depths(needs)
    columns: list[list[_Slot]] = [[] for _ in range(max(depth.values()) + 1)]
    slots: dict[tuple[int, int], _Slot] = {}  # by vertex and column: its box, and then its lanes
    for vertex, needed in needs.items():
        slots[vertex, depth[vertex]] = box = _Slot(_BOX_ROOM, widths[vertex])
        columns[depth[vertex]].append(box)
        for need in needed:
            for column in range(depth[need] + 1, depth[vertex]):
                if (need, column) not in slots:
                    slots[need, column] = lane = _Slot(_LANE_ROOM)
                    columns[column].append(lane)
                    _join(slots[need, column - 1], lane)
            _join(slots[need, depth[vertex] - 1], box)
    height = _arrange(columns)
    spans = _spans(columns)

    def route(start: int, end: int) -> list[Point]:
        points: list[Point] = []
        for column in range(depth[start], depth[end]):
            slot, (left, right) = slots[start, column], spans[column]
            points += [(left + slot.width, round(slot.y)), (right, round(slot.y))]
        return [*points, (spans[depth[end]][0], round(slots[end, depth[end]].y))]

    return Layout(
        {v: (spans[d][0], round(slots[v, d].y) - BOX_HEIGHT // 2) for v, d in depth.items()},
        {(need, vertex): route(need, vertex) for vertex in needs for need in needs[vertex]},
        spans[-1][1],
        height,
    )


def _join(left: _Slot, right: _Slot) -> None:
    left.after.append(right)
    right.before.append(left)


def _depths(needs: Mapping[int, Sequence[int]]) -> dict[int, int]:
    """Each as far left as it can stand, then moved right where that shortens more edges."""
    depth: dict[int, int] = {}
    users: dict[int, list[int]] = {vertex: [] for vertex in needs}
    for vertex, needed in needs.items():
        depth[vertex] = 1 + max((depth[need] for need in needed), default=-1)
        for need in needed:
            users[need].append(vertex)
    for vertex in reversed(list(needs)):
        if users[vertex] and len(needs[vertex]) <= len(users[vertex]):
            depth[vertex] = min(depth[user] for user in users[vertex]) - 1
    return depth


def _arrange(columns: Sequence[list[_Slot]]) -> int:
    """Orders and places each column's slots level with their neighbours. Returns the height."""
    for column in columns:
        _stack(column, dict.fromkeys(column, 0.0))
    for sweep in range(2 * _SWEEPS):
        forwards, settling = sweep % 2 == 0, sweep >= _SWEEPS
        for column in columns if forwards else reversed(columns):
            wanted: dict[_Slot, float] = {}
            for slot in column:
                leading = slot.before if forwards else slot.after
                near = slot.before + slot.after if settling or not leading else leading
                wanted[slot] = fmean([other.y for other in near] or [slot.y])
            column.sort(key=wanted.__getitem__)
            _stack(column, wanted)
    slots = [slot for column in columns for slot in column]
    top = min(slot.y - slot.room / 2 for slot in slots)
    for slot in slots:
        slot.y -= top
    return round(max(slot.y + slot.room / 2 for slot in slots))


def _stack(column: Sequence[_Slot], wanted: Mapping[_Slot, float]) -> None:
    """Puts the slots, in their order, as near to where they are wanted as their room allows.

    Slots that would overlap move as one run, to the mean of their wishes.
    """
    offsets: list[float] = []
    runs: list[tuple[float, int]] = []  # the sum of the wished-for tops, and how many wish
    used = 0.0
    for slot in column:
        offsets.append(used + slot.room / 2)
        used += slot.room
        total, number = wanted[slot] - offsets[-1], 1
        while runs and runs[-1][0] / runs[-1][1] > total / number:
            earlier = runs.pop()
            total, number = total + earlier[0], number + earlier[1]
        runs.append((total, number))
    tops = [total / number for total, number in runs for _ in range(number)]
    for slot, top, offset in zip(column, tops, offsets, strict=True):
        slot.y = top + offset


def _spans(columns: Sequence[Sequence[_Slot]]) -> list[tuple[int, int]]:
    """The left and right edge of each column."""
    spans: list[tuple[int, int]] = []
    left = 0
    for column in columns:
        right = left + max((slot.width for slot in column), default=0)
        spans.append((left, right))
        drop = max((abs(slot.y - to.y) for slot in column for to in slot.after), default=0)
        left = right + min(_LEAST_GAP + round(drop * _GAP_PER_DROP), _WIDEST_GAP)
    return spans


def svg_path(points: Sequence[Point]) -> str:
    """A curve keeps between the two points that it joins, and so inside its gap."""
    steps = [f"M{points[0][0]} {points[0][1]}"]
    for (x, y), (to_x, to_y) in pairwise(points):
        middle = (x + to_x) // 2
        if y != to_y:
            steps.append(f"C{middle} {y} {middle} {to_y} {to_x} {to_y}")
        elif x != to_x:
            steps[len(steps) - steps[-1].startswith("H") :] = [f"H{to_x}"]
    return "".join(steps)
