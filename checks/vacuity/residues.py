"""Equations of integers that already fail modulo a small number.

Modulo 8 a square is 0, 1 or 4, so no residues of `a`, `b` and `c` meet `a² + b² + c² = 8 * k + 7`.
Any part that is no sum, product or remainder is one more unknown, with any residue.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import product
from math import prod
from typing import TypeAlias

from ...library.work import spend
from ...spec.terms import NAT, Binder, Num, Term, apply, spine
from ..logic import polynomials
from ..logic.comparisons import Relation, comparison
from ..logic.connectives import Signed, junction
from ..logic.polynomials import Atom, Polynomial
from ..logic.unfolding import Unfolder
from ..smt.proving import opened
from ..smt.translation import Translation

MODULI = (2, 3, 4, 5, 7, 8, 9, 11, 13, 16)
"""Squares, cubes, fourth, fifth and sixth powers each have few residues modulo one of these."""
MAX_MODULUS = 1_000
"""For one that the hypotheses themselves name."""
MAX_ASSIGNMENTS = 7_000
"""For one modulus: four unknowns modulo 9."""
MONOMIAL_UNITS = 8
"""The work of evaluating one monomial at one choice of residues."""

Residues: TypeAlias = dict[Atom, int]
Test: TypeAlias = Callable[[Residues], bool]
"""Whether a fact may be so at these residues. It errs only towards True."""


def clashing_modulus(
    variables: Sequence[Binder], facts: Sequence[Signed], unfolder: Unfolder
) -> int | None:
    """A modulus at which no residues meet the facts."""
    t = Translation(unfolder)
    parts = opened(t, variables, facts)
    probe = _Reading(t, 1)
    for part in parts:
        probe.test(part)
    for modulus in sorted({*MODULI, *(m for m in probe.named if m <= MAX_MODULUS)}):
        reading = _Reading(t, modulus)
        tests = [test for part in parts if (test := reading.test(part))]
        ranges = [_residues_of(atom, modulus) for atom in reading.atoms]
        if tests and prod(map(len, ranges)) <= MAX_ASSIGNMENTS:
            choices = (dict(zip(reading.atoms, each, strict=True)) for each in product(*ranges))
            if not any(all(test(residues) for test in tests) for residues in choices):
                return modulus
    return None


def _residues_of(atom: Atom, modulus: int) -> Sequence[int]:
    match spine(atom.term):
        case "HPow.hPow", (_, kind, Num(int(base)), _) if kind == NAT:
            # The powers repeat as soon as one comes back, so the first `modulus` show them all.
            return sorted({pow(base, exponent, modulus) for exponent in range(modulus)})
        case _:
            return range(modulus)


class _Reading:
    """The facts, as they look modulo one number."""

    def __init__(self, t: Translation, modulus: int) -> None:
        self.atoms: dict[Atom, None] = {}
        self.named: set[int] = set()
        """The numbers by which the facts divide."""
        self._t = t
        self._modulus = modulus

    def test(self, fact: Signed) -> Test | None:
        """None for a fact of which residues say nothing."""
        if found := junction(*fact):
            tests = [self.test(part) for part in found.parts]
            known = [test for test in tests if test]
            if not known or (not found.needs_all and len(known) < len(tests)):
                return None
            return lambda residues: (all if found.needs_all else any)(t(residues) for t in known)
        for term in self._as_equation(fact.term):
            sides = comparison(term, fact.holds)
            if sides and not sides.relation.is_order and self._t.traits(sides.type).whole:
                return self._equation(sides.type, sides.left, sides.right, sides.relation)
        return None

    def _as_equation(self, term: Term) -> Iterator[Term]:
        match self._t.spine(term):
            case "Even" | "Odd" as name, (type, a) if self._t.traits(type).euclidean:
                yield apply(
                    "Eq",
                    type,
                    apply("Mod.mod", type, a, Num(2, type)),
                    Num(int(name == "Odd"), type),
                )
            case "Dvd.dvd", (type, a, b) if self._t.traits(type).euclidean:
                yield apply("Eq", type, apply("Mod.mod", type, b, a), Num(0, type))
            case "Nat.ModEq" | "Int.ModEq" as name, (n, *sides):
                type = apply(name.partition(".")[0])
                yield apply("Eq", type, *(apply("Mod.mod", type, side, n) for side in sides))
            case _:
                yield term

    def _equation(self, type: Term, left: Term, right: Term, relation: Relation) -> Test | None:
        exact = [self._exactly(type, side) for side in (left, right)]
        if exact[0] and exact[1]:
            first, second = exact[0], exact[1]
            return lambda r: (first(r) == second(r)) == (relation is Relation.EQUAL)
        if relation is Relation.UNEQUAL:
            return None
        difference = self._residue(polynomials.difference(type, left, right))
        return difference and (lambda residues: difference(residues) == 0)

    def _exactly(self, type: Term, term: Term) -> Callable[[Residues], int] | None:
        """The value of a numeral, or of a remainder that the residues settle."""
        match self._t.spine(term), term:
            case _, Num(int(value)):
                return lambda _: value
            case ("Mod.mod", (_, a, Num(int(divisor)))), _ if (
                divisor and self._t.traits(type).euclidean
            ):
                self.named.add(divisor)
                if self._modulus % divisor:
                    return None
                whole = self._residue(polynomials.difference(type, a, Num(0, type)))
                return whole and (lambda residues: whole(residues) % divisor)
            case _:
                return None

    def _residue(self, polynomial: Polynomial | None) -> Callable[[Residues], int] | None:
        if polynomial is None or any(c.denominator != 1 for c in polynomial.values()):
            return None
        modulus = self._modulus
        terms = [(c.numerator, powers) for powers, c in polynomial.items() if c % modulus]
        # A set has no fixed order, and the order of the unknowns decides how much work is counted.
        self.atoms |= dict.fromkeys(sorted((a for _, p in terms for a, _ in p), key=repr))

        def value(residues: Residues) -> int:
            spend(MONOMIAL_UNITS * (len(terms) + 1))
            return sum(c * prod(residues[a] ** k for a, k in p) for c, p in terms) % modulus

        return value
