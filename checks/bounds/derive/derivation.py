"""From a proposition to a term whose value is a `Region` that holds all its solutions.

For `x` in `0 < y ∧ x * y = n`, with `y` unknown too, no atom can be solved alone. Intervals are
passed along the atoms, which gives `x ≤ n`. If that fails, each alternative of an `∨` is bounded
by itself, and last the values of `y` are gone through to bound `x` for each.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from ....library.traits import traits_of
from ....spec.terms import NAT, PROP, App, Binder, Lam, Num, Term, Var, apply, head, spine
from ...logic.comparisons import Comparison, Relation
from ...logic.symbols import Python, delayed, python
from ..regions import region, solving
from ..regions.collections import sets_within
from .arithmetic import Arithmetic, number
from .atoms import SIDES, Bound, meet, relaxed, solve, solved
from .conditions import Clause, Reader, is_number
from .containers import of_container
from .letters import of_word
from .weights import of_weighted

MAX_ATTEMPTS = 120
"""How many regions are derived for one proposition, over all its alternatives and unknowns.

Choices and unknowns multiply, so without a limit a long proposition would take minutes.
"""
TYPICAL_VALUE = 1009
"""Stands for every value that is not yet known, to see whether conditions bound a variable.

A prime, so that it meets no divisibility by chance.
"""


class Derivation:
    def __init__(self, reader: Reader) -> None:
        self.reader = reader
        self._attempts = MAX_ATTEMPTS

    def bound(
        self, variable: Binder, claim: Term, holds: bool, others: Sequence[Binder] = ()
    ) -> Bound | None:
        """Where the variable lies if, for some values of the others, the claim holds (or fails)."""
        unknowns = {binder.name: binder for binder in (variable, *others)}
        found = self.within(variable, self.reader.read(claim, holds, unknowns), unknowns)
        if (found and found.finite) or not self.free(variable.type).isdisjoint(unknowns):
            return found
        claim = claim if holds else apply("Not", claim)
        whole = self._of_pair(variable, claim, others) or of_container(
            self, variable, claim, others
        )
        # A bound that looks finite may say nothing at run time, so the others stand behind it.
        for derive in (of_word, of_weighted):
            if spare := derive(Derivation(self.reader), variable, claim, others):
                terms = (delayed(part.term) for part in (whole, spare) if part)
                whole = solved(region.first_bounded, *terms)
        return _guarded(whole) if whole else found

    def landmarks(self, variable: Binder, claim: Term, holds: bool) -> Bound | None:
        """Likely solutions for a rational or a real, from what it is compared with."""
        if not traits_of(variable.type).ordered_field:
            return None
        clause = self.reader.read(claim, holds, [variable.name])
        unknowns = {variable.name, *(binder.name for binder in clause.hidden)}
        limits = [
            other
            for atom in clause.atoms
            for this, other in atom.both_ways()
            if this == Var(variable.name) and self.free(other).isdisjoint(unknowns)
        ]
        return _guarded(Bound(python(region.near, *limits))) if limits else None

    def _of_pair(self, variable: Binder, claim: Term, others: Sequence[Binder]) -> Bound | None:
        if (parts := self.reader.pair(variable)) is None:
            return None
        first, second, pair = parts
        claim = self.reader.replace(claim, variable.name, pair)
        outer = self._of_first(first, second, claim, others) or self.of_type(first)
        inner = self.bound(second, claim, True, others) or self.of_type(second)
        if not (outer and inner and outer.finite and inner.finite):
            return None
        pairs = python(region.paired, Var(first.name), inner.term)
        return solved(region.through, outer.term, Lam(first, pairs))

    def _of_first(
        self, first: Binder, rest: Binder, claim: Term, others: Sequence[Binder]
    ) -> Bound | None:
        """The first part of a tuple. If need be, each part of the rest becomes an unknown."""
        found = self.bound(first, claim, True, [rest, *others])
        if (found and found.finite) or (parts := self.reader.pair(rest)) is None:
            return found
        second, last, pair = parts
        claim = self.reader.replace(claim, rest.name, pair)
        return self._of_first(first, last, claim, [second, *others])

    def of_type(self, variable: Binder) -> Bound | None:
        """What the type alone says."""
        name, args = self.reader.symbols.spine(variable.type)
        if (traits := self.reader.symbols.traits(variable.type)).natural:
            return Bound(python(region.at_least, number(traits.least)), low=True)
        if name == "Fin":
            return Bound(python(region.listed, python(range, args[0])), True, True)
        symbols = self.reader.symbols
        is_data = variable.role == "data" and symbols.sort(variable.type) != PROP
        if is_data and symbols.may_be_finite(variable.type):
            return Bound(python(region.in_type, variable.type), True, True)
        return None

    def within(self, variable: Binder, clause: Clause, outer: Mapping[str, Binder]) -> Bound | None:
        """Where the variable lies if a clause holds. `outer` has it and the other unknowns."""
        self._attempts -= 1
        unknowns = {**outer, **{binder.name: binder for binder in clause.hidden}}
        if self._attempts < 0 or not self.free(variable.type).isdisjoint(unknowns):
            return None
        clause = Clause(clause.atoms, clause.choices)
        parts, unsolved = self._from_atoms(variable, clause.atoms, unknowns)
        integral = traits_of(variable.type).integral
        base = [found] if integral and (found := self.of_type(variable)) else []
        if unsolved and integral and not any(part.sharp and part.finite for part in parts):
            parts += self._propagated(variable, clause.atoms, unknowns)
        if not meet(base + parts).finite:
            parts += self._from_choices(variable, clause, unknowns)
        if not meet(base + parts).finite:
            parts += self._through_another(variable, clause, unknowns)
        if integral and not meet(base + parts).finite:
            parts += self._as_divisor(variable, clause.atoms, unknowns)
        if integral and not meet(base + parts).finite:
            parts += self._in_ellipsoid(variable, clause.atoms, unknowns)
        return meet(base + [*map(_guarded, parts)]) if parts else None

    def free(self, *terms: Term) -> frozenset[str]:
        return frozenset().union(*(self.reader.facts(term).free for term in terms))

    def _from_atoms(
        self, variable: Binder, atoms: Sequence[Comparison], unknowns: Mapping[str, Binder]
    ) -> tuple[list[Bound], bool]:
        """What atoms with no other unknown say, and whether some other atom has the variable."""
        arithmetic = Arithmetic(self.reader, unknowns)
        parts, unsolved = [], False
        for atom in atoms:
            present = self.free(atom.left, atom.right).intersection(unknowns)
            if variable.name in present:
                alone = atom if len(present) == 1 else relaxed(self.free, variable, atom, present)
                found = alone and solve(arithmetic, variable, alone)
                parts += [found] if found else []
                unsolved |= not found or (alone is not atom and not found.high)
        if head(variable.type) == "Finset" or head(variable.type) == "Set":
            parts += self._subsets(arithmetic, variable, atoms)
        kinds = {atom.relation for atom in atoms if atom.left == Var(variable.name)}
        if Relation.MATCHING in kinds:
            parts.append(
                solved(region.matchings, variable.type, number(Relation.SPANNING in kinds))
            )
        return parts, unsolved

    def _subsets(
        self, arithmetic: Arithmetic, variable: Binder, atoms: Sequence[Comparison]
    ) -> list[Bound]:
        own = Var(variable.name)
        card = apply("Finset.card", *spine(variable.type)[1], own)
        known = [atom for atom in atoms if arithmetic.is_known(atom.right)]
        size = next(
            (a.right for a in known if a.relation is Relation.EQUAL and a.left == card),
            number(None),
        )
        wholes = (a.right for a in known if a.relation is Relation.SUBSET and a.left == own)
        if head(variable.type) == "Set":
            return [solved(sets_within, variable.type, whole) for whole in wholes]
        return [solved(region.subsets, python(region.listed, w), size) for w in wholes]

    def _as_divisor(
        self, variable: Binder, atoms: Sequence[Comparison], unknowns: Mapping[str, Binder]
    ) -> list[Bound]:
        """`a * a + 2 * a * b = n` makes `a` a divisor of `n`."""
        arithmetic = Arithmetic(self.reader, unknowns)
        equations = (
            a for a in atoms if a.relation is Relation.EQUAL and traits_of(a.type).euclidean
        )
        multiples = (arithmetic.multiple(variable, equation) for equation in equations)
        return [solved(region.dividing, number(each)) for each in multiples if each is not None]

    def _in_ellipsoid(
        self, variable: Binder, atoms: Sequence[Comparison], unknowns: Mapping[str, Binder]
    ) -> list[Bound]:
        """`a * a - a * b + b * b ≤ n` bounds `a`, as the form is positive definite."""
        arithmetic = Arithmetic(self.reader, unknowns)
        parabolas = (
            arithmetic.least_difference(variable, atom.type, *sides)
            for atom in atoms
            if is_number(atom.type) and variable.name in self.free(atom.left, atom.right)
            for sides in atom.ordered_pairs()
        )
        return [solved(solving.not_positive, *map(number, each)) for each in parabolas if each]

    def _propagated(
        self, variable: Binder, atoms: Sequence[Comparison], unknowns: Mapping[str, Binder]
    ) -> list[Bound]:
        others = [b for b in unknowns.values() if b is not variable and traits_of(b.type).integral]
        numeric = [
            a
            for a in atoms
            if (a.relation.limits or a.relation is Relation.DIVIDES) and is_number(a.type)
        ]
        for other in others:
            if head(other.type) == "Fin":
                value = apply("Fin.val", *spine(other.type)[1], Var(other.name))
                numeric.append(Comparison(Relation.LESS, NAT, value, spine(other.type)[1][0]))
        system, known = Arithmetic(self.reader, unknowns).system([variable, *others], numeric)
        typical = system(*map(_typical, known))
        low, high = (typical.finite or end is not None for end in (typical.low, typical.high))
        if (
            not high
            and (typical.low or 0) <= 0
            and (not traits_of(variable.type).signed or not low)
        ):
            return []
        sharp = any(not atom.relation.is_order for atom in numeric)
        return [Bound(python(system, *known, name="propagate"), low, high, sharp)]

    def _from_choices(
        self, variable: Binder, clause: Clause, unknowns: Mapping[str, Binder]
    ) -> Iterator[Bound]:
        for index, alternatives in enumerate(clause.choices):
            rest = Clause(clause.atoms, clause.choices[index + 1 : index + 2])
            found = []
            for alternative in alternatives:
                part = self.within(variable, alternative + rest, unknowns)
                if part is None:
                    break
                found.append(part)
            else:
                low, high = all(p.low for p in found), all(p.high for p in found)
                yield Bound(python(region.join, *(p.term for p in found)), low, high, True)
                if low and high:
                    return

    def _through_another(
        self, variable: Binder, clause: Clause, unknowns: Mapping[str, Binder]
    ) -> list[Bound]:
        """A variable may be bounded once another, which has few values, is given."""
        listed = {atom.left for atom in clause.atoms if atom.relation is Relation.MEMBER}
        for other in sorted(unknowns.values(), key=lambda each: Var(each.name) not in listed):
            if other is variable or not self.free(other.type).isdisjoint(unknowns):
                continue
            outer = self._directly(other, clause, unknowns)
            if outer is None or not outer.finite:
                continue
            rest = {name: binder for name, binder in unknowns.items() if binder is not other}
            inner = self.within(variable, clause, rest)
            if inner and inner.finite:
                return [solved(region.through, outer.term, Lam(other, inner.term))]
        return []

    def _directly(
        self, variable: Binder, clause: Clause, unknowns: Mapping[str, Binder]
    ) -> Bound | None:
        parts, unsolved = self._from_atoms(variable, clause.atoms, unknowns)
        if unsolved and traits_of(variable.type).integral:
            parts += self._propagated(variable, clause.atoms, unknowns)
        base = self.of_type(variable)
        parts = [*([base] if base else []), *map(_guarded, parts)]
        return meet(parts) if parts else None


def _typical(term: Term) -> object:
    if isinstance(term, Lam):
        return lambda n: n
    return term.value if isinstance(term, Num) else TYPICAL_VALUE


def _guarded(bound: Bound) -> Bound:
    term = bound.term
    if isinstance(term, Python):
        return bound
    if isinstance(term, App) and all(isinstance(arg, Var | Num | Python) for arg in term.args):
        assert isinstance(term.function, Python)
        if term.function.value in (*SIDES.values(), region.only):
            return bound
    return bound._replace(term=python(region.attempt, delayed(term)))
