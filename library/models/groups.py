"""Every group of order below 32, up to isomorphism, and a few larger ones.

A solvable group has a normal subgroup `N` of prime index `p`. If `t` lies outside it, the group is
fixed by the automorphism `x ↦ t x t⁻¹` of `N` and the element `t ^ p`. Trying all of those for each
smaller group reaches every group of order below 60. The groups that have names are made first, so
that an extension is kept only when it is new.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import permutations, product
from math import gcd

from ..algebra._theories import GROUP, homomorphisms
from ..classes import implied
from ..core.types import FinType
from ..core.types.tiers import atom
from ..numbers._factoring import factor
from ..values import Value
from .equipped import Equipped
from .tabulated import of_tables, tables_of

COMPLETE_UP_TO = 31
"""Order 32 alone has 51 groups, and `_fingerprint` is known to tell groups apart only below it."""
SIMPLE_ORDERS = (2, 3, 5, 7, 60, 168, 11, 13, 17, 19, 23, 29, 31)
UNSOLVABLE_ORDERS = (60, 120, 168)
"""Where to look for such groups. A search by size would spend its budget before it reached 60."""
MAX_TABULATED = 128
"""A larger group computes each product when it is asked for."""


def _group(
    name: str | None,
    points: Sequence[Value],
    mul: Callable[[Value, Value], Value],
    show: Callable[[Value], str] | None = None,
) -> Equipped:
    """The first point is the identity."""
    shown = show and (lambda i: show(points[i]))
    if len(points) > MAX_TABULATED:
        index = {point: position for position, point in enumerate(points)}

        def times(a: int, b: int) -> int:
            return index[mul(points[a], points[b])]

        @cache
        def inverse(a: int) -> int:
            before, power = 0, a
            while power:
                before, power = power, times(power, a)
            return before

        operations = {"mul": times, "inv": inverse, "one": lambda: 0}
        carrier, classes = FinType(len(points)), implied(["Group"])
        return Equipped(carrier, operations, name=str(name), classes=classes, show=shown)
    rows = tables_of(points, {"mul": mul})["mul"]
    tables = {"mul": rows, "one": 0, "inv": [row.index(0) for row in rows]}
    return of_tables(len(points), tables, ["Group"], name, shown)


def _tuple(parts: Sequence[object]) -> str:
    return f"({', '.join(map(str, parts))})" if len(parts) > 1 else str(parts[0])


def abelian(*orders: int) -> Equipped:
    made = _group(
        f"Multiplicative ({' × '.join(f'ZMod {n}' for n in orders)})",
        list(product(*map(range, orders))),
        lambda a, b: tuple([(x + y) % n for x, y, n in zip(a, b, orders, strict=True)]),
        lambda a: f"ofAdd {_tuple(a)}" if any(a) else "1",
    )
    return made.changed(classes=implied(["CommGroup"]))


def dihedral_product(n: int, a: tuple[int, int], b: tuple[int, int], twist: int = 0) -> Value:
    """`(0, i)` is `r i` and `(1, i)` is `sr i`. The square of each `sr i` is `r twist`."""
    turn = b[1] + (-a[1] if b[0] else a[1]) + (twist if a[0] and b[0] else 0)
    return a[0] ^ b[0], turn % n if n else turn


def _dihedral(name: str, n: int, letters: tuple[str, str], twist: int = 0) -> Equipped:
    return _group(
        name,
        list(product(range(2), range(n))),
        lambda a, b: dihedral_product(n, a, b, twist),
        lambda a: f"{letters[a[0]]} {a[1]}" if any(a) else "1",
    )


def _cycles(images: Sequence[int]) -> str:
    seen: set[int] = set()
    texts = []
    for start in range(len(images)):
        cycle = [start]
        while images[cycle[-1]] != start:
            cycle.append(images[cycle[-1]])
        if len(cycle) > 1 and start not in seen:
            texts.append(f"c{cycle}")
        seen.update(cycle)
    return " * ".join(texts) or "1"


def _permutations(n: int, *, even: bool) -> Equipped:
    def is_even(p: Sequence[int]) -> bool:
        return sum(p[j] > p[i] for i in range(n) for j in range(i)) % 2 == 0

    return _group(
        f"{'alternatingGroup' if even else 'Equiv.Perm'} (Fin {n})",
        [p for p in permutations(range(n)) if not even or is_even(p)],
        lambda p, q: tuple([p[i] for i in q]),
        _cycles,
    )


def _projective(p: int) -> Equipped:
    """Of the matrices `A` and `-A`, the one that is first in order stands for both."""

    def chosen(*entries: int) -> Value:
        return min(tuple(sign * x % p for x in entries) for sign in (1, -1))

    def mul(left: Value, right: Value) -> Value:
        (a, b, c, d), (e, f, g, h) = left, right
        return chosen(a * e + b * g, a * f + b * h, c * e + d * g, c * f + d * h)

    matrices = product(range(p), repeat=4)
    special = (chosen(a, b, c, d) for a, b, c, d in matrices if (a * d - b * c) % p == 1)
    points = list(dict.fromkeys([(1, 0, 0, 1), *special]))
    return _group(f"PSL(2, ZMod {p})", points, mul, lambda m: "!![{}, {}; {}, {}]".format(*m))


def _semidirect(n: int, m: int, k: int) -> Equipped:
    return _group(
        f"ZMod {n} ⋊ ZMod {m}, where 1 acts as multiplication by {k}",
        list(product(range(n), range(m))),
        lambda a, b: ((a[0] + pow(k, a[1], n) * b[0]) % n, (a[1] + b[1]) % m),
        _tuple,
    )


def _product(G: Equipped, H: Equipped) -> Equipped:
    return _group(
        f"{G} × {H}",
        list(product(G.values, H.values)),
        lambda a, b: (G.mul(a[0], b[0]), H.mul(a[1], b[1])),
        lambda a: _tuple([G.show(a[0]), H.show(a[1])]),
    )


def _invariant_factors(order: int, least: int = 1) -> Iterator[tuple[int, ...]]:
    """Each way to write the order as a product in which every factor divides the next."""
    if order % least == 0:
        yield (order,)
    for first in range(max(least, 2), order // 2 + 1, least):
        if order % (first * first) == 0:
            yield from ((first, *rest) for rest in _invariant_factors(order // first, first))


def _families(order: int) -> Iterator[Equipped]:
    special = {6: (3, False), 12: (4, True), 24: (4, False), 60: (5, True), 120: (5, False)}
    if order in special:
        yield _permutations(special[order][0], even=special[order][1])
    if order == 168:
        yield _projective(7)
    if order % 2 == 0 and order > 6:
        yield _dihedral(f"DihedralGroup {order // 2}", order // 2, ("r", "sr"))
    if order % 4 == 0 and order > 4:
        yield _dihedral(f"QuaternionGroup {order // 4}", order // 2, ("a", "xa"), order // 4)


def _named(order: int) -> Iterator[Equipped]:
    yield from (abelian(*orders) for orders in _invariant_factors(order))
    yield from _families(order)
    for n in (n for n in range(3, order) if order % n == 0):
        for G in _families(n):
            yield from (_product(G, abelian(*orders)) for orders in _invariant_factors(order // n))
    yield from _semidirect_products(order)


def _semidirect_products(order: int) -> Iterator[Equipped]:
    for n in (n for n in range(3, order) if order % n == 0):
        twists = (k for k in range(2, n) if gcd(k, n) == 1 and pow(k, order // n, n) == 1)
        yield from (_semidirect(n, order // n, k) for k in twists)


def _extensions(N: Equipped, p: int) -> Iterator[Equipped]:
    """A pair `(x, i)` stands for `x * t ^ i`."""
    for twist in homomorphisms(N, N, GROUP, injective=True):
        powers = [list(N.values)]
        for _ in range(p):
            powers.append([twist[x] for x in powers[-1]])
        for top in N.values:
            is_inner = all(N.mul(powers[p][x], top) == N.mul(top, x) for x in N.values)
            if twist[top] == top and is_inner:

                def mul(a: Value, b: Value, top: int = top, powers: Value = powers) -> Value:
                    x = N.mul(a[0], powers[a[1]][b[0]])
                    return N.mul(x, top) if a[1] + b[1] >= p else x, (a[1] + b[1]) % p

                yield _group(None, list(product(N.values, range(p))), mul)


def _fingerprint(G: Equipped) -> frozenset[object]:
    """How many elements have each order, number of square roots and size of centraliser."""
    mul, points = G.mul, G.values
    roots = Counter(mul(x, x) for x in points)

    def profile(x: int) -> tuple[int, int, int]:
        order, power = 1, x
        while power:
            order, power = order + 1, mul(power, x)
        return order, roots[x], sum([mul(x, y) == mul(y, x) for y in points])

    return frozenset(Counter(map(profile, points)).items())


@cache
def groups(order: int) -> tuple[Equipped, ...]:
    """The groups of one order: all of them up to `COMPLETE_UP_TO`, and some beyond."""
    if order > COMPLETE_UP_TO:
        others = [*_families(order)] or [G for G in [next(_semidirect_products(order), None)] if G]
        return (*others, abelian(order))
    found: dict[frozenset[object], Equipped] = {}
    for G in _named(order):
        found.setdefault(_fingerprint(G), G)
    # A group whose order has at most two prime factors is abelian or a semidirect product.
    if sum(exponent for _, exponent in factor(order)) > 2:
        for p, _ in factor(order):
            for G in (G for N in groups(order // p) for G in _extensions(N, p)):
                found.setdefault(_fingerprint(G), G)
    return tuple(found.values())


@cache
def commutative_groups(order: int) -> tuple[Equipped, ...]:
    shapes = _invariant_factors(order) if order <= MAX_TABULATED else [(order,)]
    return tuple(abelian(*orders) for orders in shapes)


@cache
def additive(G: Equipped) -> Equipped:
    """The same group, written with `+`."""
    renamed = {"mul": "add", "one": "zero", "inv": "neg"}
    operations = {renamed[name]: function for name, function in G.operations.items()}
    if not G.declares("CommGroup"):
        name = G.name.replace("mul :=", "add :=").replace("one :=", "zero :=")
        name = name.replace("inv :=", "neg :=") if name != G.name else f"Additive ({name})"
        return G.changed(
            operations=operations,
            name=name,
            classes=implied(["AddGroup"]),
            show=lambda x: G.show(x) if ":=" in name else f"ofMul {atom(G.show(x))}",
        )
    return G.changed(
        operations=operations,
        name=G.name.removeprefix("Multiplicative (").removesuffix(")"),
        classes=implied(["AddCommGroup"]),
        show=lambda x: G.show(x).removeprefix("ofAdd ") if x else "0",
    )
