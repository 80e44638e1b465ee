"""From a proposition to a term whose value is a `Region` that holds all its solutions."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from ....spec.terms import NAT, PROP, App, Binder, Lam, Num, Term, Var, apply, head, spine
from ...logic.symbols import Python, delayed, embedded, python
from ..regions import region
from .arithmetic import INTEGERS, Arithmetic, number
from .atoms import SIDES, Bound, relaxed, solve, solved
from .conditions import LINEAR_ORDERS, Atom, Clause, Reader
from .conjuncts import conjuncts
from .containers import MEASURES, Measures, containers, entry_type, member_type
from .letters import Letters, provided, words
from .memberships import Member, about_member
from .weights import weighing_at_most, weighings

MAX_ATTEMPTS = 120
"""How many regions are derived for one proposition, over all its alternatives and unknowns."""
TYPICAL_VALUE = 1009
"""Stands for every value that is not yet known, to see whether conditions bound a variable."""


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
        if (found and found.finite) or not self._free(variable.type).isdisjoint(unknowns):
            return found
        claim = claim if holds else apply("Not", claim)
        whole = self._of_pair(variable, claim, others) or self._of_container(
            variable, claim, others
        )
        # A bound that looks finite may say nothing at run time, so the others stand behind it.
        for derive in (Derivation._of_word, Derivation._of_weighted):
            if spare := derive(Derivation(self._reader), variable, claim, others):
                terms = (delayed(part.term) for part in (whole, spare) if part)
                whole = solved(region.first_bounded, *terms)
        return _guarded(whole) if whole else found

    def landmarks(self, variable: Binder, claim: Term, holds: bool) -> Bound | None:
        """Likely solutions for a rational or a real, from what it is compared with."""
        if head(variable.type) not in ("Rat", "Real"):
            return None
        clause = self._reader.read(claim, holds, [variable.name])
        unknowns = {variable.name, *(binder.name for binder in clause.hidden)}
        limits = [
            other
            for atom in clause.atoms
            for this, other in ((atom.left, atom.right), (atom.right, atom.left))
            if this == Var(variable.name) and self._free(other).isdisjoint(unknowns)
        ]
        return _guarded(Bound(python(region.near, *limits))) if limits else None

    def _of_pair(self, variable: Binder, claim: Term, others: Sequence[Binder]) -> Bound | None:
        if (parts := self._reader.pair(variable)) is None:
            return None
        first, second, pair = parts
        claim = self._reader.replace(claim, variable.name, pair)
        outer = self.bound(first, claim, True, [second, *others]) or self._of_type(first)
        inner = self.bound(second, claim, True, others) or self._of_type(second)
        if not (outer and inner and outer.finite and inner.finite):
            return None
        pairs = python(region.paired, Var(first.name), inner.term)
        return solved(region.through, outer.term, Lam(first, pairs))

    def _of_container(
        self, variable: Binder, claim: Term, others: Sequence[Binder]
    ) -> Bound | None:
        reader = self._reader
        if (element := member_type(reader.symbols, variable.type)) is None:
            return None
        whole = reader.variable(variable.name, variable.type)
        arity = 2 if entry_type(reader.symbols, variable.type) else 1
        member = Member(Var(whole.name), reader.variable("member", element), arity)
        measures = Measures(reader, whole)
        claim = reader.replace(claim, variable.name, member.container)
        clause = reader.read(claim, True, [whole.name, *(b.name for b in others)], member)
        clause = measures.named_in(clause)
        unknowns = {b.name: b for b in (whole, member.binder, *measures.found.values(), *others)}
        of_member = Clause(measures.bounding(member.binder)) + clause
        members = self._region(member.binder, of_member, unknowns) or self._of_type(member.binder)
        if members is None or not members.finite:
            return None
        # These must hold for an empty container too, so nothing about a member may be assumed.
        clause = measures.named_in(reader.read(claim, True, unknowns))
        unknowns |= {binder.name: binder for binder in measures.found.values()}
        found = {n: self._region(b, clause, unknowns) for n, b in measures.found.items()}
        distinct = any(
            a.relation == "distinct" and a.left == member.container for a in clause.atoms
        )
        if head(variable.type) in ("List", "Multiset") and not (distinct or any(found.values())):
            return None
        everything = embedded(region.EVERYTHING, "everything")
        limits = (b.term if (b := found.get(name)) else everything for name in MEASURES)
        return solved(containers, variable.type, members.term, *limits, number(distinct))

    def _of_word(self, variable: Binder, claim: Term, others: Sequence[Binder]) -> Bound | None:
        reader = self._reader
        name, args = reader.symbols.spine(variable.type)
        if name != "List":
            return None
        whole = reader.variable(variable.name, variable.type)
        claim = reader.replace(claim, variable.name, Var(whole.name))
        unknowns = {binder.name: binder for binder in (whole, *others)}
        measures = Measures(reader, whole)
        clause = measures.named_in(reader.read(claim, True, unknowns))
        length = measures.found.get("length")
        measured = unknowns | {binder.name: binder for binder in measures.found.values()}
        lengths = length and self._region(length, clause, measured)
        if not (lengths and lengths.finite):
            return None
        letters = Letters(reader, whole, args[0], unknowns)
        unknowns[letters.letter.name] = letters.letter
        parts = []
        for guards, rule in letters.rules(claim):
            if found := self._region(letters.letter, reader.read(rule, True, unknowns), unknowns):
                term = python(provided, *map(delayed, (found.term, *guards)))
                parts.append(found._replace(term=term))
        if not (parts and _meet(parts).finite):
            return None
        following = Lam(letters.length, Lam(letters.prefix, _meet(parts).term))
        return solved(words, lengths.term, following)

    def _of_weighted(self, variable: Binder, claim: Term, others: Sequence[Binder]) -> Bound | None:
        reader = self._reader
        name, args = reader.symbols.spine(variable.type)
        if name not in ("List", "Multiset"):
            return None
        whole = reader.variable(variable.name, variable.type)
        own = Var(whole.name)
        parts = conjuncts(reader, own, reader.replace(claim, variable.name, own))
        unknowns = {binder.name for binder in (whole, *others)}
        for weight, limit in weighings(reader.symbols, own, parts):
            if not self._free(weight, limit).isdisjoint(unknowns):
                continue
            member = Member(own, reader.variable("member", args[0]))
            share = reader.simplify(apply(weight, Var(member.binder.name)))
            of_member = apply("LE.le", NAT, share, limit)
            for part in parts:
                if found := about_member(reader, member, part, True):
                    of_member = apply("And", of_member, found)
            members = self.bound(member.binder, of_member, True, [whole, *others])
            members = members or self._of_type(member.binder)
            if members and members.finite:
                function = Lam(member.binder, share)
                return solved(weighing_at_most, variable.type, members.term, function, limit)
        return None

    def _of_type(self, variable: Binder) -> Bound | None:
        name, args = self._reader.symbols.spine(variable.type)
        if name in ("Nat", "PNat"):
            return Bound(python(region.at_least, number(int(name == "PNat"))), low=True)
        if name == "Fin":
            return Bound(python(region.listed, python(range, args[0])), True, True)
        symbols = self._reader.symbols
        is_data = variable.role == "data" and symbols.sort(variable.type) != PROP
        if is_data and symbols.may_be_finite(variable.type):
            return Bound(python(region.in_type, variable.type), True, True)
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
            if variable.name in present:
                alone = atom if len(present) == 1 else relaxed(self._free, variable, atom, present)
                found = alone and solve(arithmetic, variable, alone)
                parts += [found] if found else []
                unsolved |= not found or (alone is not atom and not found.high)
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
        return [solved(region.subsets, python(region.listed, w), size) for w in wholes]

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
                yield Bound(python(region.join, *(p.term for p in found)), low, high, True)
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
                return [solved(region.through, outer.term, Lam(other, inner.term))]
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
    return Bound(python(region.meet, *(part.term for part in parts)), *flags)


def _guarded(bound: Bound) -> Bound:
    term = bound.term
    if isinstance(term, Python):
        return bound
    if isinstance(term, App) and all(isinstance(arg, Var | Num | Python) for arg in term.args):
        assert isinstance(term.function, Python)
        if term.function.value in (*SIDES.values(), region.only):
            return bound
    return bound._replace(term=python(region.attempt, delayed(term)))
