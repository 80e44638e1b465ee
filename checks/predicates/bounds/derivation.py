"""From a proposition to a term whose value is a `Region` that holds all its solutions."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from ....spec.terms import NAT, App, Binder, Const, Lam, Num, Term, Var, apply, spine
from ..symbols import Python, delayed, head, python
from . import regions, solving
from .arithmetic import INTEGERS, Arithmetic, number, total
from .conditions import LINEAR_ORDERS, Atom, Clause, Reader

MAX_ATTEMPTS = 120
"""How many regions are derived for one proposition, over all its alternatives and unknowns."""
TYPICAL_VALUE = 1009
"""Stands for every value that is not yet known, to see whether conditions bound a variable."""

_ROOTS = {"Rat": solving.rational_roots, "Real": solving.real_roots}
_SIDES = {("<", 0): regions.below, ("≤", 0): regions.at_most}
_SIDES |= {("<", 1): regions.above, ("≤", 1): regions.at_least}


class Bound(NamedTuple):
    """A term for a region, and what to expect of it. Only the region itself is to be trusted."""

    term: Term
    low: bool = False
    high: bool = False
    sharp: bool = False
    """Whether it solves something, so that it may be far smaller than the range of the variable."""

    @property
    def finite(self) -> bool:
        return self.low and self.high


def _solved(function: object, *args: Term) -> Bound:
    return Bound(python(function, *args), True, True, True)


class Derivation:
    def __init__(self, reader: Reader) -> None:
        self._reader = reader
        self._attempts = MAX_ATTEMPTS

    def bound(
        self, variable: Binder, claim: Term, holds: bool, others: Sequence[Binder] = ()
    ) -> Bound | None:
        """Where the variable lies if, for some values of the others, the claim holds (or fails)."""
        unknowns = {binder.name: binder for binder in (variable, *others)}
        found = self._region(variable, self._reader.read(claim, holds, unknowns), unknowns)
        if (found is None or not found.finite) and (parts := self._reader.pair(variable)):
            first, second, pair = parts
            claim = self._reader.replace(claim, variable.name, pair)
            outer = self.bound(first, claim, holds, [second, *others]) or self._of_type(first)
            inner = self.bound(second, claim, holds, others) or self._of_type(second)
            if outer and inner and outer.finite and inner.finite:
                pairs = python(regions.paired, Var(first.name), inner.term)
                return _guarded(_solved(regions.through, outer.term, Lam(first, pairs)))
        return found

    def _of_type(self, variable: Binder) -> Bound | None:
        name, args = self._reader.symbols.spine(variable.type)
        if name in ("Nat", "PNat"):
            return Bound(python(regions.at_least, number(int(name == "PNat"))), low=True)
        if name == "Fin":
            return Bound(python(regions.listed, python(range, args[0])), True, True)
        if self._reader.symbols.is_finite(variable.type) or name in ("Subtype", "ZMod"):
            return Bound(python(regions.in_type, variable.type), True, True)
        return None

    def _region(
        self, variable: Binder, clause: Clause, outer: Mapping[str, Binder]
    ) -> Bound | None:
        self._attempts -= 1
        unknowns = {**outer, **{binder.name: binder for binder in clause.hidden}}
        if self._attempts < 0 or not self._free(variable.type).isdisjoint(unknowns):
            return None
        clause = Clause(clause.atoms, clause.choices)
        parts, unsolved = self._from_atoms(variable, clause.atoms, unknowns)
        integral = head(variable.type) in INTEGERS
        base = [found] if integral and (found := self._of_type(variable)) else []
        if unsolved and integral and not any(part.sharp and part.finite for part in parts):
            parts += self._propagated(variable, clause.atoms, unknowns)
        if not _meet(base + parts).finite:
            parts += self._from_choices(variable, clause, unknowns)
        if not _meet(base + parts).finite:
            parts += self._through_another(variable, clause, unknowns)
        return _meet(base + [*map(_guarded, parts)]) if parts else None

    def _free(self, *terms: Term) -> frozenset[str]:
        return frozenset().union(*(self._reader.facts(term).free for term in terms))

    def _from_atoms(
        self, variable: Binder, atoms: Sequence[Atom], unknowns: Mapping[str, Binder]
    ) -> tuple[list[Bound], bool]:
        """What atoms with no other unknown say, and whether some other atom has the variable."""
        arithmetic = Arithmetic(self._reader, unknowns)
        parts, unsolved = [], False
        for atom in atoms:
            present = self._free(atom.left, atom.right).intersection(unknowns)
            if variable.name in present and atom.relation != "≠":
                found = _solve(arithmetic, variable, atom) if len(present) == 1 else None
                parts += [found] if found else []
                unsolved |= found is None
        if head(variable.type) == "Finset":
            parts += self._subsets(arithmetic, variable, atoms)
        return parts, unsolved

    def _subsets(
        self, arithmetic: Arithmetic, variable: Binder, atoms: Sequence[Atom]
    ) -> list[Bound]:
        own = Var(variable.name)
        card = apply("Finset.card", *spine(variable.type)[1], own)
        known = [atom for atom in atoms if arithmetic.is_known(atom.right)]
        size = next((a.right for a in known if a.relation == "=" and a.left == card), number(None))
        wholes = (a.right for a in known if a.relation == "⊆" and a.left == own)
        return [_solved(regions.subsets, python(regions.listed, w), size) for w in wholes]

    def _propagated(
        self, variable: Binder, atoms: Sequence[Atom], unknowns: Mapping[str, Binder]
    ) -> list[Bound]:
        others = [b for b in unknowns.values() if b is not variable and head(b.type) in INTEGERS]
        numeric = [a for a in atoms if a.relation in "=<≤∣" and head(a.type) in LINEAR_ORDERS]
        for other in others:
            if head(other.type) == "Fin":
                value = apply("Fin.val", *spine(other.type)[1], Var(other.name))
                numeric.append(Atom("<", NAT, value, spine(other.type)[1][0]))
        system, known = Arithmetic(self._reader, unknowns).system([variable, *others], numeric)
        typical = system(*map(_typical, known))
        low, high = (typical.finite or end is not None for end in (typical.low, typical.high))
        if not high and (typical.low or 0) <= 0 and (head(variable.type) != "Int" or not low):
            return []
        sharp = any(atom.relation in "=∣" for atom in numeric)
        return [Bound(python(system, *known, name="propagate"), low, high, sharp)]

    def _from_choices(
        self, variable: Binder, clause: Clause, unknowns: Mapping[str, Binder]
    ) -> Iterator[Bound]:
        for index, alternatives in enumerate(clause.choices):
            rest = Clause(clause.atoms, clause.choices[index + 1 : index + 2])
            found = []
            for alternative in alternatives:
                part = self._region(variable, alternative + rest, unknowns)
                if part is None:
                    break
                found.append(part)
            else:
                low, high = all(p.low for p in found), all(p.high for p in found)
                yield Bound(python(regions.join, *(p.term for p in found)), low, high, True)
                if low and high:
                    return

    def _through_another(
        self, variable: Binder, clause: Clause, unknowns: Mapping[str, Binder]
    ) -> list[Bound]:
        """A variable may be bounded once another, which has few values, is given."""
        for other in unknowns.values():
            if other is variable or not self._free(other.type).isdisjoint(unknowns):
                continue
            outer = self._directly(other, clause, unknowns)
            if outer is None or not outer.finite:
                continue
            rest = {name: binder for name, binder in unknowns.items() if binder is not other}
            inner = self._region(variable, clause, rest)
            if inner and inner.finite:
                return [_solved(regions.through, outer.term, Lam(other, inner.term))]
        return []

    def _directly(
        self, variable: Binder, clause: Clause, unknowns: Mapping[str, Binder]
    ) -> Bound | None:
        parts, unsolved = self._from_atoms(variable, clause.atoms, unknowns)
        if unsolved and head(variable.type) in INTEGERS:
            parts += self._propagated(variable, clause.atoms, unknowns)
        base = self._of_type(variable)
        parts = [*([base] if base else []), *map(_guarded, parts)]
        return _meet(parts) if parts else None


def _typical(term: Term) -> object:
    if isinstance(term, Lam):
        return lambda n: n
    return term.value if isinstance(term, Num) else TYPICAL_VALUE


def _meet(parts: Sequence[Bound]) -> Bound:
    if len(parts) == 1:
        return parts[0]
    flags = (any(part[index] for part in parts) for index in (1, 2, 3))
    return Bound(python(regions.meet, *(part.term for part in parts)), *flags)


def _guarded(bound: Bound) -> Bound:
    term = bound.term
    if isinstance(term, Python):
        return bound
    if isinstance(term, App) and all(isinstance(arg, Var | Num | Python) for arg in term.args):
        assert isinstance(term.function, Python)
        if term.function.value in (*_SIDES.values(), regions.only):
            return bound
    return bound._replace(term=python(regions.attempt, delayed(term)))


def _solve(arithmetic: Arithmetic, variable: Binder, atom: Atom) -> Bound | None:
    """The solutions of an atom whose only unknown is the variable."""
    relation, type, left, right = atom
    own = Var(variable.name)
    if relation == "∈":
        if left != own or not arithmetic.is_known(right):
            return None
        if head(type) == "Set":
            return _solved(regions.in_set, right)
        return _solved(regions.listed, right) if head(type) in ("Finset", "List") else None
    for side, (this, other) in enumerate([(left, right), (right, left)]):
        if arithmetic.is_known(other):
            if relation == "=" and this == own:
                return _solved(regions.only, other)
            if head(variable.type) in INTEGERS and head(type) in INTEGERS:
                found = _isolated(arithmetic, variable, relation, side, Atom("", type, this, other))
                if found:
                    return found
    if relation in "=<≤" and head(variable.type) in LINEAR_ORDERS:
        return _polynomial(arithmetic, variable, atom) or _rising(arithmetic, variable, atom)
    return None


def _isolated(
    arithmetic: Arithmetic, variable: Binder, relation: str, side: int, sides: Atom
) -> Bound | None:
    """A relation between a known integer and the variable, which is on the given side."""
    _, type, this, other = sides
    own = Var(variable.name)
    if arithmetic.uncast(this, type)[0] == own:
        if relation in "<≤":
            return Bound(python(_SIDES[relation, side], other), side == 1, side == 0)
        if relation == "∣" and side == 0:
            return _solved(regions.dividing, other)
        if relation == "∣":
            return Bound(python(regions.congruent, number(0), other), sharp=True)
    match relation, spine(this):
        case "=", ("Mod.mod", (Const("Nat" | "Int"), value, modulus)):
            if arithmetic.uncast(value, type)[0] == own and arithmetic.is_known(modulus):
                return Bound(python(regions.congruent, other, modulus), sharp=True)
    return None


def _polynomial(arithmetic: Arithmetic, variable: Binder, atom: Atom) -> Bound | None:
    left, right = (arithmetic.polynomial(side, atom.type) for side in (atom.left, atom.right))
    if left is None or right is None:
        return None
    difference = total(left, right, False)
    coefficients = map(number, difference)
    kind = str(head(variable.type))
    if atom.relation == "=":
        return _solved(_ROOTS.get(kind, solving.integer_roots), *coefficients)
    if kind not in INTEGERS:
        return None
    high = len(left) >= len(right) if isinstance(difference[-1], Term) else difference[-1] > 0
    low = high == (len(difference) % 2 == 1)
    solve = solving.negative if atom.relation == "<" else solving.not_positive
    return Bound(python(solve, *coefficients), low, high, len(difference) > 2)


def _rising(arithmetic: Arithmetic, variable: Binder, atom: Atom) -> Bound | None:
    relation, type, left, right = atom
    if type != NAT or variable.type != NAT:
        return None
    for side, (this, other) in enumerate([(left, right), (right, left)]):
        if arithmetic.is_known(other) and arithmetic.is_rising(this):
            low = other if relation == "=" or side == 1 else number(None)
            high = other if relation == "=" or side == 0 else number(None)
            term = python(solving.preimage, Lam(variable, this), low, high)
            return Bound(term, True, high is other, True)
    return None
