"""The graphs on up to eight vertices, one of each shape.

A graph is a mask: the edge between `u < v` is bit `v * (v - 1) / 2 + u`, so the path on three
vertices may be `0b011`. Isolated vertices come last, so the graphs on fewer vertices are the
smaller masks. `graph_shapes.txt` holds the gaps between them; running this module writes it again.
"""

from __future__ import annotations

from bisect import bisect_left
from functools import cache
from itertools import accumulate, chain, groupby, permutations, product
from math import comb
from pathlib import Path

MAX_VERTICES = 8
"""There are 12,346 shapes on eight vertices, and 274,668 on nine."""

_TABLE = Path(__file__).with_suffix(".txt")


@cache
def _masks() -> list[int]:
    return list(accumulate(int(gap, 16) for gap in _TABLE.read_text(encoding="ascii").split()))


def shapes(size: int) -> list[int]:
    """One mask for each shape on so many vertices, at most `MAX_VERTICES`."""
    return _masks()[: bisect_left(_masks(), 1 << comb(size, 2))]


def edges(mask: int, size: int) -> list[tuple[int, int]]:
    return [(u, v) for v in range(size) for u in range(v) if mask >> (comb(v, 2) + u) & 1]


def generate(size: int) -> list[int]:
    """Works the shapes out. Each comes from a smaller one, by adding a vertex of least degree."""
    if size == 0:
        return [0]
    found: set[int] = set()
    for mask, added in product(generate(size - 1), range(1 << (size - 1))):
        pairs = edges(mask | added << comb(size - 1, 2), size)
        around = [[u + v - x for u, v in pairs if x in (u, v)] for x in range(size)]
        if len(around[-1]) == min(map(len, around)):
            found.add(_canonical(pairs, around))
    return sorted(found)


def _canonical(pairs: list[tuple[int, int]], around: list[list[int]]) -> int:
    """The least mask among the numberings that sort the vertices by what can be seen of them."""
    looks = [(len(near), sorted(len(around[x]) for x in near)) for near in around]
    ordered = sorted(range(len(around)), key=looks.__getitem__, reverse=True)
    cells = [list(cell) for _, cell in groupby(ordered, looks.__getitem__)]

    def mask(order: tuple[tuple[int, ...], ...]) -> int:
        place = {vertex: index for index, vertex in enumerate(chain(*order))}
        ends = ((place[u], place[v]) for u, v in pairs)
        return sum(1 << (comb(max(end), 2) + min(end)) for end in ends)

    return min(map(mask, product(*map(permutations, cells))))


if __name__ == "__main__":
    masks = generate(MAX_VERTICES)
    gaps = [f"{mask - before:x}" for before, mask in zip([0, *masks], masks, strict=False)]
    lines = (" ".join(gaps[start : start + 24]) for start in range(0, len(gaps), 24))
    _TABLE.write_text("\n".join(lines) + "\n", encoding="ascii")
