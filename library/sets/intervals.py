"""Intervals, as finite sets and as sets."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import count, product
from math import gcd, prod

from ..base import LeanType
from ..classes import holds
from ..core.types import NAT, DependentFunctionType
from ..core.types.tiers import atom
from ..registry import define
from ..values import MAX_ITEMS, Fn, TooLarge, Undecided, Value, check_items
from .finsets import powerset
from .multisets import Bag
from .set_values import MAX_WINDOW, LeanSet, Pattern

OPEN = object()
"""In place of an end that the interval lacks."""


@dataclass(frozen=True)
class Interval:
    type: LeanType
    low: Value
    high: Value
    has_low: bool = True
    has_high: bool = True

    def contains(self, x: Value) -> bool:
        le, lt = self.type.le, self.type.lt
        return (self.low is OPEN or (le if self.has_low else lt)(self.low, x)) and (
            self.high is OPEN or (le if self.has_high else lt)(x, self.high)
        )

    def name(self) -> str:
        """The constant that makes it, such as `Set.Ioi`."""
        sides = (self.low, self.has_low), (self.high, self.has_high)
        return "Set.I" + "".join("i" if end is OPEN else "oc"[closed] for end, closed in sides)

    def ends(self) -> list[Value]:
        return [end for end in (self.low, self.high) if end is not OPEN]

    def first(self) -> int | None:
        """The least member that an interval of integers could have, if there is one."""
        return self.type.traits.least if self.low is OPEN else self.low + (not self.has_low)

    def integers(self) -> range | None:
        start = self.first()
        if self.high is not OPEN:
            return None if start is None else range(start, self.high + self.has_high)
        return range(start or 0, self.type.cardinality()) if self.type.finite else None

    def candidates(self) -> Iterable[Value] | None:
        type, low, high = self.type, self.low, self.high
        if type.traits.integral:
            return self.integers()
        if type.head == "Finset" and high is not OPEN:
            return powerset(high)
        if type.head == "Multiset" and high is not OPEN:
            times = _box([(NAT, 0, most) for most in high.counts.values()])
            return (Bag(dict(zip(high.counts, chosen, strict=True))) for chosen in times)
        if low is not OPEN and high is not OPEN:
            if not type.lt(low, high) and (not type.le(low, high) or holds("PartialOrder", type)):
                return (low,)
            if type.head == "Prod":
                return _box(list(zip(type.args, low, high, strict=True)))
            if isinstance(type, DependentFunctionType) and type.args[0].finite:
                sides = [(type.codomain_at(x), low(x), high(x)) for x in type.args[0].values]
                return (Fn.of_table(type.args[0], table) for table in _box(sides))
        return type.values if type.finite else None

    def members(self) -> frozenset[Value]:
        found = self.candidates()
        if found is None:
            raise Undecided(f"an interval of {self.type} cannot be listed")
        if not isinstance(found, range):
            return frozenset(filter(self.contains, found))
        if found[MAX_ITEMS:]:
            raise TooLarge(f"an interval of more than {MAX_ITEMS:,} numbers")
        return frozenset(found)

    def infinite(self) -> bool:
        if self.type.traits.integral:
            return self.integers() is None
        if not self.type.traits.ordered_field:
            return False
        return self.low is OPEN or self.high is OPEN or self.type.lt(self.low, self.high)

    def points(self) -> Iterator[Value]:
        """Likely members of an interval that cannot be listed."""
        type, low, high = self.type, self.low, self.high
        if type.traits.integral:
            start = self.first()
            return count(high, -1) if start is None else count(start)
        if not type.traits.ordered_field:
            return type.elements()
        if low is OPEN:
            return (type.sub(high, type.abs(step)) for step in type.elements())
        if high is OPEN:
            return (type.add(low, type.abs(step)) for step in type.elements())
        width = type.sub(high, low)
        return (
            type.add(low, type.div(type.mul(width, type.of_nat(share)), type.of_nat(parts)))
            for parts in count(1)
            for share in range(parts + 1)
            if gcd(share, parts) == 1
        )

    def as_set(self) -> LeanSet:
        return self._as_set().shaped("interval", self)

    def _as_set(self) -> LeanSet:
        if self.type.traits.euclidean and self.infinite():
            end = abs(self.high if self.low is OPEN else self.low)
            if end < MAX_WINDOW:
                return LeanSet.periodic(self.type, self.contains, Pattern(end + 1))
        integral = self.type.traits.integral
        least = self.type.traits.least
        misses_few = integral and self.high is OPEN and least is not None
        return LeanSet(
            self.type,
            self.contains,
            self.candidates,
            stream=self.points,
            infinite=self.infinite,
            cofinite=(lambda: range(least or 0, self.low + 1)) if misses_few else None,
            lower=self.first if integral else None,
        )


def intervals_of_size(type: LeanType, size: int) -> Iterator[LeanSet]:
    """Rays and intervals of a dense order, to be tried for a set variable."""
    ends = [(a, b) for a in type.tier(size - 1) for b in (OPEN, type.add(a, type.of_nat(1)))]
    for low, high in [*ends, *((OPEN, a) for a in type.tier(size - 1))]:
        for has_low, has_high in product((False, True), repeat=2):
            if not ((has_low and low is OPEN) or (has_high and high is OPEN)):
                interval = Interval(type, low, high, has_low, has_high)
                found = interval.as_set()
                shown = (atom(type.show(end)) for end in interval.ends())
                found.text = " ".join([interval.name(), *shown])
                yield found


def _box(sides: list[tuple[LeanType, Value, Value]]) -> Iterable[tuple[Value, ...]]:
    edges = [Interval(*side).members() for side in sides]
    check_items(prod(map(len, edges)))
    return product(*edges)


def _declare(space: str, needs: str, finish: Callable[[Interval], Value]) -> None:
    def both(has_low: bool, has_high: bool) -> Callable[..., Value]:
        return lambda α, a, b: finish(Interval(α, a, b, has_low, has_high))

    def upward(closed: bool) -> Callable[..., Value]:
        return lambda α, a: finish(Interval(α, a, OPEN, has_low=closed))

    def downward(closed: bool) -> Callable[..., Value]:
        return lambda α, a: finish(Interval(α, OPEN, a, has_high=closed))

    def signature(name: str, ends: str) -> str:
        return f"{space}.{name} {{α : Type}} [{needs} α] ({ends} : α) : {space} α"

    for left, right in product("co", repeat=2):
        define(signature(f"I{left}{right}", "a b"))(both(left == "c", right == "c"))
    for end in "co":
        define(signature(f"I{end}i", "a"))(upward(end == "c"))
        define(signature(f"Ii{end}", "a"))(downward(end == "c"))
    define(signature("uIcc", "a b"))(lambda α, a, b: finish(Interval(α, α.min(a, b), α.max(a, b))))


_declare("Finset", "Preorder", Interval.members)
_declare("Set", "Preorder", Interval.as_set)
