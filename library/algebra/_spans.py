"""The subobject that some elements generate, as a set that remembers its generators.

In a finite type it is listed. In an infinite one the generators settle comparisons: `span {6}` lies
inside `span {2}` because 6 does. Membership there is decided by division in a principal ideal or
a subgroup of ℚ, by elimination in a subspace or an ideal of an algebra over a field, and otherwise
only for the members that a short search finds.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import reduce
from itertools import count
from math import gcd, lcm

from ..base import LeanType
from ..classes import holds
from ..core.types import INT, RAT, FunctionType
from ..sets.set_algebra import everything, intersection
from ..sets.set_values import MAX_WINDOW, LeanSet, Pattern
from ..values import Function, Undecided, Value, for_all
from ..work import counted
from ._coordinates import echelon, over_field, vanishing
from ._theories import ADD_GROUP, ADD_MONOID, GROUP, Endless, Theory, closure

UNITS_PER_GENERATOR = 20


class Closed(LeanSet):
    """A set that is closed under the operations of `theory`."""

    theory: Theory
    generators: Sequence[Value] | None
    is_partial = False
    """Whether only some members can be recognised, and no value is known to be outside."""

    def subset(self, other: LeanSet) -> bool:
        is_alike = isinstance(other, Closed) and other.theory == self.theory
        if is_alike and self.generators is not None and not self.listed:
            return for_all(self.generators, other.contains)
        return super().subset(other)

    def spanning(self) -> Sequence[Value] | None:
        if self.generators is None and self.candidates() is not None:
            return list(self.members())
        return self.generators


def closed(theory: Theory, s: LeanSet, generators: Sequence[Value] | None = None) -> Closed:
    """A set that is known to be closed."""
    if isinstance(s, Closed) and s.theory == theory:
        return s
    if s.element.finite:
        with suppress(Undecided):
            s.members()
    made = Closed.__new__(Closed)
    vars(made).update(vars(s), theory=theory, generators=generators)
    vars(made).pop("cosets", None)
    if generators is None and is_principal(s.element, theory) and (pattern := s.pattern()):
        least = gcd(*filter(s.contains, range(pattern.start + 2 * pattern.period)))
        made.generators = [least] if least else []
    return made


def _is_ideal(T: LeanType, theory: Theory) -> bool:
    return theory.binary == ("add",) and (theory.scalars == T or (theory == ADD_GROUP and T == INT))


def _is_infinite_cyclic(T: LeanType, theory: Theory) -> bool:
    return theory == GROUP and (T.head, T.args) == ("Multiplicative", (INT,))


def is_principal(T: LeanType, theory: Theory) -> bool:
    return _is_ideal(T, theory) and holds("EuclideanDomain", T)


def greatest_divisor(R: LeanType, a: Value, b: Value) -> Value:
    while b != R.of_nat(0):
        a, b = b, R.mod(a, b)
    return a


def _multiples(R: LeanType, g: Value) -> LeanSet:
    if R.traits.euclidean and abs(g) < MAX_WINDOW // 2:
        return LeanSet.periodic(R, lambda x: x % g == 0, Pattern(1, abs(g)))
    return LeanSet(R, lambda x: R.dvd(g, x), stream=lambda: (R.mul(g, x) for x in R.elements()))


def _ideal(R: LeanType, theory: Theory, points: list[Value]) -> Closed | None:
    with suppress(Undecided):
        if any(R.unit_inverse(x) for x in points):
            return whole(R, theory)
    if is_principal(R, theory):
        points = [reduce(lambda a, b: greatest_divisor(R, a, b), points)]
    if len(points) == 1 and holds("CommSemiring", R):
        is_whole = is_principal(R, theory) and R.unit_inverse(points[0])
        return whole(R, theory) if is_whole else closed(theory, _multiples(R, points[0]), points)
    # In an algebra over a field, it is the subspace that the multiples by a basis span.
    K = _entries(R)
    if frame := over_field(K, R):
        multiples = [R.mul(b, x) for b in frame.basis(K) for x in points]
        found = _subspace(R, theory.over(K), multiples)
        return None if found is None else closed(theory, found, points)
    return None


def _entries(R: LeanType) -> LeanType:
    """The type of which matrices, pairs or tuples are made."""
    is_compound = R.head in ("Matrix", "Prod") or isinstance(R, FunctionType)
    return _entries(R.args[-1]) if is_compound else R


def _rational_multiples(theory: Theory, points: list[Fraction]) -> Closed:
    """Finitely many rationals generate the same group as their greatest common divisor."""
    g = Fraction(gcd(*(x.numerator for x in points)), lcm(*(x.denominator for x in points)))
    found = LeanSet(
        RAT, lambda x: x % g == 0, stream=lambda: (g * n for n in INT.elements()), infinite=True
    )
    return closed(theory, found, [g])


def _subspace(V: LeanType, theory: Theory, points: list[Value]) -> Closed | None:
    K = theory.scalars
    frame = over_field(K, V) if theory.binary == ("add",) else None
    if K is None or frame is None:
        return None
    rows = echelon(K, map(frame.of, points))
    if len(rows) == frame.dimension:
        return whole(V, theory)
    basis = [frame.vector(row) for row in rows]

    def contains(x: Value) -> bool:
        return len(echelon(K, [*rows, frame.of(x)])) == len(rows)

    def multiples() -> Iterable[Value]:
        return (V.smul(r, x, K) for r in K.elements() for x in basis)

    return closed(theory, LeanSet(V, contains, stream=multiples, infinite=K.infinite), basis)


def _partly(T: LeanType, known: Function, some: Iterable[Value]) -> LeanSet:
    def contains(x: Value) -> bool:
        if known(x):
            return True
        raise Undecided(f"{T.show(x)} was not found in a closure that has no bound")

    found = LeanSet(T, contains, stream=lambda: some)
    vars(found)["is_partial"] = True
    return found


def span(T: LeanType, theory: Theory, given: Iterable[Value]) -> Closed:
    points = list(dict.fromkeys(counted(given, UNITS_PER_GENERATOR)))
    if theory.binary == ("add",) and theory.constants:
        points = [x for x in points if x != T.of_nat(0)]
        if not points:
            return closed(theory, LeanSet.of(T, [T.of_nat(0)]), [])
    if _is_infinite_cyclic(T, theory) and any(points):
        g = gcd(*points)
        powers = LeanSet(T, lambda x: x % g == 0, stream=lambda: count(0, g), infinite=True)
        return closed(theory, powers if g > 1 else everything(T), [g])
    if T == RAT and theory in (ADD_GROUP, ADD_MONOID.over(INT)):
        return _rational_multiples(theory, points)
    if not T.finite:
        found = _ideal(T, theory, points) if _is_ideal(T, theory) else _subspace(T, theory, points)
        if found is not None:
            return found
    try:
        return closed(theory, LeanSet.of(T, closure(T, theory, points)), points)
    except Undecided as stop:
        some = stop.members if isinstance(stop, Endless) else points
        return closed(theory, _partly(T, some.__contains__, some), points)


def span_of_set(theory: Theory, s: LeanSet) -> Closed:
    if isinstance(s, Closed) and s.theory == theory:
        return s
    if s.candidates() is not None:
        return span(s.element, theory, s.members())
    if s.exceptions() == ():
        return whole(s.element, theory)
    return closed(theory, _partly(s.element, s.contains, s.first_members(8)))


def whole(T: LeanType, theory: Theory) -> Closed:
    if T.finite:
        return closed(theory, LeanSet.of(T, T.values))
    frame = over_field(theory.scalars, T) if theory.binary == ("add",) else None
    points = frame.basis(theory.scalars) if frame and theory.scalars else None
    if _is_infinite_cyclic(T, theory):
        points = [1]
    return closed(theory, everything(T), [T.of_nat(1)] if _is_ideal(T, theory) else points)


def join(a: Closed, b: Closed) -> Closed:
    first, second = a.spanning(), b.spanning()
    if first is not None and second is not None:
        return span(a.element, a.theory, [*first, *second])
    for small, large in ((a, b), (b, a)):
        with suppress(Undecided):
            if small.subset(large):
                return large
    some = [*a.first_members(4), *b.first_members(4)]
    return closed(a.theory, _partly(a.element, lambda x: a.contains(x) or b.contains(x), some))


def meet(a: Closed, b: Closed) -> Closed:
    T, theory, K = a.element, a.theory, a.theory.scalars
    if a.listed or b.listed or a.generators is None or b.generators is None:
        return closed(theory, intersection(a, b))
    if is_principal(T, theory):
        (x,), (y,) = a.generators, b.generators
        return span(T, theory, [T.div(T.mul(x, y), greatest_divisor(T, x, y))])
    if K is not None and theory.binary == ("add",) and (frame := over_field(K, T)):
        zero = [K.of_nat(0)] * frame.dimension
        pairs = [(frame.of(x), frame.of(x)) for x in a.generators]
        pairs += [(frame.of(y), zero) for y in b.generators]
        return span(T, theory, map(frame.vector, vanishing(K, pairs)))
    return closed(theory, intersection(a, b))


def preimage(source: LeanType, target: LeanType, f: Function, s: Closed) -> Closed:
    """The preimage of a subobject under a homomorphism."""
    K = s.theory.scalars
    if K is not None and not source.finite and s.theory.binary == ("add",):
        start, end, spanning = over_field(K, source), over_field(K, target), s.spanning()
        if start and end and spanning is not None:
            zero = [K.of_nat(0)] * start.dimension
            pairs = [(end.of(f(x)), start.of(x)) for x in start.basis(K)]
            pairs += [(end.of(y), zero) for y in spanning]
            return span(source, s.theory, map(start.vector, vanishing(K, pairs)))
    return closed(s.theory, LeanSet(source, lambda x: s.contains(f(x))))
