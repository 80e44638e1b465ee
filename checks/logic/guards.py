"""The one reader of what conditions say plainly of a variable.

In `∀ x y, x < y → y ≤ n → x ∣ m → …` only some `x` matter. The guards put it at least one below
`n`, by way of `y`, and among the divisors of `m`. Both compilers, the facts and the plan read
guards here; `checks/bounds/` goes on from there and solves the conditions that are not plain.
"""

from __future__ import annotations

from collections.abc import Collection, Container, Iterable, Iterator, Sequence
from typing import NamedTuple

from ...library.traits import is_finite, traits_of
from ...spec.terms import NAT, Binder, Num, Term, Var, apply, spine
from ...spec.traverse import free_variables
from . import polynomials as poly
from .comparisons import Comparison, Relation, comparison, inequality
from .connectives import Signed, necessary, witness


class End(NamedTuple):
    """The variable is at most `term`, or at least. Integers stay `gap` or more away from it."""

    upper: bool
    term: Term
    gap: int = 0

    @property
    def shift(self) -> int:
        """What to add to the term to get the last value that an integer may take."""
        return -self.gap if self.upper else self.gap


def end(name: str, guard: Term) -> End | None:
    """The end that a guard such as `x < e` gives. It says all that the guard says."""
    found = inequality(guard)
    for upper, (this, other) in zip((True, False), found.both_ways(), strict=True) if found else ():
        if found and this == Var(name) and name not in free_variables(other):
            return End(upper, other, int(found.strict))
    return None


def solved_end(variable: Binder, guard: Term) -> End | None:
    """The end that a linear inequality such as `2 * x + y < 3` gives a variable in a field."""
    found = inequality(guard)
    if found is None or found.type != variable.type:
        return None
    polynomial = poly.difference(found.type, found.left, found.right) or {}
    value = poly.isolate(polynomial, variable)
    if value is None:
        return None
    rises = polynomial[poly.monomial(poly.variable(variable))] > 0
    return End(rises, poly.to_term(value, variable.type))


def value(name: str, guard: Term) -> Term | None:
    """`e`, for a guard `x = e` or `e = x`."""
    found = comparison(guard)
    pairs = found.both_ways() if found and found.relation is Relation.EQUAL else ()
    return next((e for x, e in pairs if x == Var(name) and name not in free_variables(e)), None)


def container(name: str, guard: Term) -> tuple[Term, Term] | None:
    """The type of `s`, and `s`, for a guard `x ∈ s`."""
    match spine(guard):
        case "Membership.mem", (_, type, whole, Var(found)) if found == name:
            return None if name in free_variables(whole) else (type, whole)
        case _:
            return None


def numeral_floor(guard: Term) -> tuple[str, int] | None:
    """The variable and its least value, for a guard such as `2 < n` in ℕ."""
    match inequality(guard):
        case Comparison(relation, type, Num(int(low)), Var(name)) if type == NAT:
            return name, low + (relation is Relation.LESS)
        case _:
            return None


class Guards:
    """Conditions that the variable `name` has to meet. The `later` variables have no values yet.

    `outer` holds the names in scope, which a later variable may hide.
    """

    def __init__(
        self,
        name: str,
        terms: Iterable[Term],
        later: Sequence[Binder] = (),
        outer: Collection[str] = (),
    ) -> None:
        self.name = name
        self.terms = list(terms)
        self.later = [binder.name for binder in later]
        self.later_types = {binder.name: binder.type for binder in later}
        self._outer = outer
        self.comparisons = [found for term in self.terms if (found := comparison(term))]

    @staticmethod
    def of(name: str, body: Term, holds: bool = True, outer: Collection[str] = ()) -> Guards:
        """What must be so for the body of a quantifier to hold, or to fail."""
        later: list[Binder] = []

        def past_quantifier(part: Signed) -> Term | None:
            found = witness(*part)
            if found is None or found[0].name == name:
                return None
            later.append(found[0])
            return found[1]

        terms: list[Term] = []
        for part in necessary(body, holds, past_quantifier):
            if part.holds:
                terms.append(part.term)
            elif denied := comparison(*part):
                terms.append(denied.term())
        return Guards(name, terms, later, outer)

    @staticmethod
    def among(name: str, binders: Iterable[Binder]) -> Guards:
        """What the premises among some binders say. The other variables count as known."""
        parts = (part for b in binders if b.role == "proof" for part in necessary(b.type))
        return Guards(name, (part.term for part in parts if part.holds))

    def is_known(self, term: Term) -> bool:
        return free_variables(term).isdisjoint({self.name, *self.later})

    def is_later(self, name: str) -> bool:
        """Whether the name means one later variable wherever it occurs."""
        return self.later.count(name) == 1 and name not in self._outer

    def values(self) -> Iterator[tuple[Term, Term]]:
        """Each known term that the variable equals, with the guard that says so."""
        for guard in self.terms:
            if (found := value(self.name, guard)) and self.is_known(found):
                yield found, guard

    def containers(self) -> Iterator[tuple[Term, Term, Term]]:
        """Each known collection that holds the variable: its type, itself and the guard."""
        for guard in self.terms:
            if (found := container(self.name, guard)) and self.is_known(found[1]):
                yield *found, guard

    def ends(self, upper: bool, hidden: Container[str] = ()) -> Iterator[End]:
        """The known ends of an integer on one side, also from `|x| ≤ e` and by way of later ones.

        `hidden` holds the names that do not have the library's meaning.
        """
        return self._ends(self.name, upper, frozenset(), "abs" not in hidden)

    def _ends(self, name: str, upper: bool, seen: frozenset[str], has_abs: bool) -> Iterator[End]:
        own = Var(name)
        for found in self.comparisons:
            gap = int(found.strict)
            for lesser, greater in found.ordered_pairs():
                near, far = (lesser, greater) if upper else (greater, lesser)
                if near == own and self.is_known(far):
                    yield End(upper, far, gap)
                elif near == own and isinstance(far, Var) and far.name not in seen:
                    if self.is_later(far.name):
                        further = self._ends(far.name, upper, seen | {far.name}, has_abs)
                        yield from (each._replace(gap=each.gap + gap) for each in further)
                elif has_abs and lesser == apply("abs", found.type, own) and self.is_known(greater):
                    yield End(
                        upper, greater if upper else apply("Neg.neg", found.type, greater), gap
                    )

    def multiple(self) -> Term | None:
        """A known natural number that the variable has to divide."""
        own = Var(self.name)
        pairs = [args[1:] for name, args in map(spine, self.terms) if name == "Dvd.dvd"]
        for found in self.comparisons:
            name, args = spine(found.left)
            if (found.relation, name, found.right) == (Relation.EQUAL, "Mod.mod", Num(0, NAT)):
                pairs.append(args[:0:-1])
        return next((whole for part, whole in pairs if part == own and self.is_known(whole)), None)

    def least(self) -> int:
        """The smallest value of a natural number that numerals in the guards allow."""
        own = Var(self.name)
        floors = [
            low for name, low in filter(None, map(numeral_floor, self.terms)) if name == own.name
        ]
        positive = (apply("Ne", NAT, own, Num(0, NAT)), apply("Odd", NAT, own))
        return max([*floors, int(any(guard in positive for guard in self.terms))])

    def look_finite(self, type: Term, hidden: Container[str] = ()) -> bool:
        """Whether the variable seems to have finitely many values. It only steers choices."""
        own, traits = Var(self.name), traits_of(type, hidden)
        if traits.modular or is_finite(type, hidden):
            return True
        if any(traits_of(kind, hidden).iterable for kind, _, _ in self.containers()):
            return True
        lessers = (found.left for found in self.comparisons if found.relation.is_order)
        return traits.natural and any(own in poly.summands(lesser) for lesser in lessers)


def look_bounded(binders: Sequence[Binder]) -> bool:
    """Whether the premises among the binders of a `∀` seem to leave it finitely many instances."""
    data = (binder for binder in binders if binder.role == "data")
    return all(Guards.among(each.name, binders).look_finite(each.type) for each in data)
