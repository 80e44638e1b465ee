"""The run-time value of `Set α`: a membership test, and whatever is known about its extent.

`{n | n ∣ 12 ∧ Odd n}` is `LeanSet(ℕ, test, lambda: range(13))`. No answer here rests on a partial
search of an infinite domain: such a search gives a witness, or `Undecided`.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import count, islice
from math import lcm
from typing import Any, NamedTuple

from ..base import LeanType
from ..kleene import both
from ..values import MAX_ITEMS, Function, TooLarge, Undecided, Value, check_items, for_all
from ..work import counted, spend

WITNESS_FUEL = 2_000
"""How many points of an unbounded set are tried for a witness: a few milliseconds of easy tests."""
SEARCH_FUEL = 200_000
"""How far a search for a least member goes. The budget usually ends it first."""

MAX_WINDOW = 500
"""A periodic set is treated as one only if this many numbers show all of its pattern."""
UNITS_PER_PROBE = 25
"""Units for one point of a search: making it, and the calls around its test."""

Source = Callable[[], Iterable[Value] | None]
UNITS_PER_COMPARISON = 120
"""Units of work to compare two sets, beside those of their own conditions."""


class Pattern(NamedTuple):
    """Says of a set of integers that from `±start` outward, membership repeats with `period`."""

    start: int
    period: int = 1

    def window(self, element: LeanType) -> range:
        """The numbers up to the end of one whole period, on both sides of zero."""
        end = self.start + self.period
        return range(0 if element.head == "Nat" else 1 - end, end)


def shared_pattern(*sets: LeanSet) -> Pattern | None:
    """A pattern that all these sets follow, and so does any Boolean combination of them."""
    patterns = [pattern for s in sets if (pattern := s.pattern())]
    if len(patterns) < len(sets):
        return None
    shared = Pattern(max(p.start for p in patterns), lcm(*(p.period for p in patterns)))
    return shared if shared.start + shared.period <= MAX_WINDOW else None


class LeanSet:
    """A set of values of type `element`.

    `contains` is the membership test, and may raise `Undecided`. `candidates`, called at most once
    and only when needed, gives a finite superset of the members (repeats are fine), or None, or
    raises `Undecided`; over a finite type it can be left out. `stream` gives a possibly endless run
    of likely members, to be tried in place of the type's own values; it need not cover the set.
    `infinite` is, or gives, True only if the set is known to be infinite. `cofinite` gives a
    finite superset of the values outside the set. For integers, `lower` gives a number that no
    member is below, and `ascending` says that `stream` increases and misses no member.
    """

    def __init__(
        self,
        element: LeanType,
        contains: Function,
        candidates: Source | None = None,
        *,
        stream: Callable[[], Iterable[Value]] | None = None,
        infinite: bool | Callable[[], bool] = False,
        cofinite: Source | None = None,
        lower: Callable[[], int | None] | None = None,
        ascending: bool = False,
        text: str | None = None,
    ) -> None:
        self.lower = lower
        self.ascending = ascending
        self.text = text
        self.element = element
        self.contains = contains
        self.stream = stream
        self._infinite = infinite
        self.cofinite = cofinite
        self._source = candidates
        self._pattern: Pattern | None = None
        self._bound: Any = None
        self._members: frozenset[Value] | None = None
        self.shape: tuple[Any, ...] = ()
        """How it was built, from which `analysis/reading/sets.py` reads a formula."""

    def shaped(self, *shape: Any) -> LeanSet:
        self.shape = shape
        return self

    @classmethod
    def of(cls, element: LeanType, members: Iterable[Value]) -> LeanSet:
        """The finite set with exactly these members."""
        listed = frozenset(members)
        self = cls(element, listed.__contains__)
        self._bound = self._members = listed
        return self

    @classmethod
    def periodic(cls, element: LeanType, contains: Function, pattern: Pattern) -> LeanSet:
        """A subset of ℕ or ℤ that follows a pattern, so that every question on it is finite."""
        window = pattern.window(element)
        tail = {contains(x) for x in counted(window, 3) if abs(x) >= pattern.start}
        if True not in tail:
            return cls.of(element, filter(contains, window))
        self = cls(element, contains, infinite=True)
        if not any(contains(x) for x in counted(window, 3) if x <= -pattern.start):
            self.lower = lambda: window.start
        self.cofinite = None if False in tail else lambda: window
        self._pattern = pattern
        return self

    def pattern(self) -> Pattern | None:
        if self._members is not None and self.element.head in ("Nat", "Int"):
            return Pattern(max(map(abs, self._members), default=0) + 1)
        return self._pattern

    @property
    def listed(self) -> bool:
        """Whether the members are already at hand."""
        return self._members is not None

    @property
    def infinite(self) -> bool:
        """True only if the set is known to be infinite."""
        if callable(self._infinite):
            self._infinite = self._infinite()
        return self._infinite or (self.exceptions() is not None and self.element.infinite)

    def __contains__(self, value: Value) -> bool:
        return self.contains(value)

    def __call__(self, value: Value) -> bool:
        """A set is a predicate, and Lean lets it be applied."""
        return self.contains(value)

    def candidates(self) -> Any:
        """A finite superset of the members, sized and without repeats; None if none is known."""
        if self._bound is None:
            found = self._derived_candidates()
            if found is None and self.element.finite:
                found = self.element.values
            self._source, self._bound = None, found
        return self._bound

    def _derived_candidates(self) -> Any:
        try:
            found = self._source() if self._source else None
            if found is None or isinstance(found, range | frozenset):
                return found
            listed = tuple(islice(found, MAX_ITEMS + 1))
            check_items(len(listed))
            return tuple(dict.fromkeys(listed))
        except Undecided:
            return None

    def members(self) -> frozenset[Value]:
        """All the members. Raises `Undecided` unless the set is known to be finite."""
        if self._members is None:
            found = self.candidates()
            if found is None:
                raise Undecided(f"no finite bound is known for a set of {self.element}")
            if isinstance(found, range) and found[MAX_ITEMS:]:
                raise TooLarge(f"a set with more than {MAX_ITEMS:,} candidates")
            spend(4 * len(found) if isinstance(found, range) else 0)
            self._bound = self._members = frozenset(filter(self.contains, found))
            self.contains = self._members.__contains__
        return self._members

    def probes(self, fuel: int = WITNESS_FUEL) -> Iterator[Value]:
        """Some values that may be members."""
        found = self.candidates()
        if found is None:
            found = self.stream() if self.stream else self.element.elements()
        return counted(islice(found, fuel), UNITS_PER_PROBE)

    def rising(self) -> Iterator[int]:
        """For a set of integers, a run of them that increases and misses no member.

        It ends only if the set does, and raises `Undecided` when the fuel runs out.
        """
        found = self.candidates()
        if found is not None:
            yield from found if isinstance(found, range) and found.step > 0 else sorted(found)
            return
        if self.ascending and self.stream:
            points = iter(self.stream())
        else:
            start = self.lower() if self.lower else None
            floor = {"Nat": 0, "PNat": 1}.get(self.element.head)
            if start is None and floor is None:
                raise Undecided(f"no lower bound is known for a set of {self.element}")
            points = count(max(bound for bound in (start, floor) if bound is not None))
        yield from counted(islice(points, SEARCH_FUEL), 2)
        if next(points, None) is not None:
            raise Undecided(f"a search through {SEARCH_FUEL:,} numbers did not end")

    def known_members(self) -> Iterator[Value]:
        """Some values that are certainly members, without repeats."""
        seen: set[Value] = set()
        for value in self.probes():
            with suppress(Undecided):
                if value not in seen and self.contains(value):
                    seen.add(value)
                    yield value

    def first_members(self, wanted: int) -> list[Value]:
        return list(islice(self.known_members(), wanted))

    def every(self, holds: Function) -> bool:
        """`∀ x ∈ self, holds x`, in three values."""
        found = self.candidates()
        if found is not None and found is self._members:
            return for_all(found, holds)
        points = self.probes() if found is None else found
        if not for_all(points, lambda x: _implies(self.contains, holds, x)):
            return False
        if found is None:
            raise Undecided(f"no witness found in an unbounded set of {self.element}")
        return True

    def some(self, holds: Function) -> bool:
        """`∃ x ∈ self, holds x`, in three values."""
        return not self.every(lambda value: not holds(value))

    def nonempty(self) -> bool:
        if self.candidates() is None and self.infinite:
            return True
        nothing = LeanSet.of(self.element, ())
        return not self._with_formulas(lambda: self.every(lambda _: False), nothing)

    def is_finite(self) -> bool:
        if self.candidates() is not None:
            return True
        if self.infinite:
            return False
        raise Undecided(f"a set of {self.element} may or may not be finite")

    def exceptions(self) -> Sequence[Value] | None:
        """A finite superset of the values outside the set, if one is known."""
        try:
            found = self.cofinite() if self.cofinite else None
        except Undecided:
            return None
        return found if found is None or isinstance(found, range) else tuple(found)

    def subset(self, other: LeanSet) -> bool:
        spend(UNITS_PER_COMPARISON)
        if self is other:
            return True
        if not self.listed and (pattern := shared_pattern(self, other)):
            return all(map(other.contains, filter(self.contains, pattern.window(self.element))))
        if self.candidates() is None and other.candidates() is not None and self.infinite:
            return False
        if self.candidates() is None and (outside := other.exceptions()) is not None:
            return for_all(outside, lambda x: _implies(self.contains, other.contains, x))
        return self._with_formulas(lambda: self.every(other.contains), other)

    def _with_formulas(self, search: Callable[[], bool], other: LeanSet) -> bool:
        """Whether it is a subset of the other: by the search, or for reals from their formulas."""
        try:
            return search()
        except Undecided:
            if self.element.head != "Real":
                raise
        from ..analysis.quantifiers import is_subset  # analysis is built on sets

        return is_subset(self, other)

    def __eq__(self, other: Any) -> bool:
        spend(3)  # sets over an infinite type all hash alike, so a set of them compares each pair
        if self._members is not None and other._members is not None:
            return self._members == other._members
        return both(lambda: self.subset(other), lambda: other.subset(self))

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        # Over an infinite type a finite set may equal one whose members cannot be listed.
        return hash(self.members()) if self.element.finite else 0


def _implies(premise: Function, conclusion: Function, value: Value) -> bool:
    try:
        if not premise(value):
            return True
    except Undecided:
        if conclusion(value):
            return True
        raise
    return conclusion(value)
