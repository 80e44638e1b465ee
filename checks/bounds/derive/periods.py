"""Conditions that repeat: `∃ n, 7 ∣ 2 ^ n + 1` is decided by one period of `n`.

A period holds a solution if there is any, but not every solution. So it serves `∃` and `∀`, and
never a count.
"""

from __future__ import annotations

from ....library.traits import traits_of
from ....spec.terms import NAT, Binder, Const, Forall, Lam, Num, Term, Var, head
from ...logic.comparisons import COMPARISONS
from ...logic.connectives import junction
from ...logic.symbols import python
from ..regions import solving
from .arithmetic import number
from .conditions import Reader

MAX_UNFOLDINGS = 20
"""Definitions that each use the last one twice would double the work with every step."""


def one_period(reader: Reader, variable: Binder, claim: Term) -> Term | None:
    """A term for a region where the claim takes each truth value that it takes anywhere."""
    if not traits_of(variable.type).euclidean:
        return None
    found = _Periodic(reader, variable)
    if not found.repeats(claim):
        return None
    arguments = [number(len(found.moduli)), *found.moduli, *found.thresholds]
    return python(solving.one_period, number(found.exponential), *arguments)


class _Periodic:
    def __init__(self, reader: Reader, variable: Binder) -> None:
        self._reader = reader
        self._variable = variable
        self._bound: set[str] = set()
        self._unfoldings = MAX_UNFOLDINGS
        self.moduli: list[Term] = []
        self.thresholds: list[Term] = []
        """Past all of these, no comparison with the variable changes."""
        self.exponential = False

    def _is_constant(self, term: Term) -> bool:
        return self._variable.name not in self._reader.facts(term).free

    def _note(self, found: list[Term], term: Term) -> bool:
        """Adds a term that can be evaluated where the variable is bound."""
        found.append(term)
        return self._is_constant(term) and self._bound.isdisjoint(self._reader.facts(term).free)

    def repeats(self, term: Term) -> bool:
        """Whether the value of a term repeats, once the variable has passed the thresholds."""
        if self._is_constant(term):
            return True
        if joined := junction(term):
            return all(self.repeats(part.term) for part in joined.parts)
        if isinstance(term, Forall | Lam):
            self._bound.add(term.binder.name)
            return self._is_constant(term.binder.type) and self.repeats(term.body)
        own = Var(self._variable.name)
        if term == own:
            return False
        match self._reader.symbols.spine(term):
            case ("Mod.mod", (kind, value, modulus)) | (
                "Dvd.dvd",
                (kind, modulus, value),
            ) if traits_of(kind).euclidean:
                return self._note(self.moduli, modulus) and self._keeps_residues(value)
            case "Nat.ModEq" | "Int.ModEq", (modulus, a, b):
                return self._note(self.moduli, modulus) and all(map(self._keeps_residues, (a, b)))
            case "Nat.Coprime" | "Nat.gcd", (a, b) if self._is_constant(a) or self._is_constant(b):
                modulus, value = (a, b) if self._is_constant(a) else (b, a)
                return self._note(self.moduli, modulus) and self._keeps_residues(value)
            case "Even" | "Odd", (kind, value) if traits_of(kind).euclidean:
                return self._note(self.moduli, Num(2, NAT)) and self._keeps_residues(value)
            case "Nat.cast" | "Int.cast" | "Coe.coe", (*source, ring, value) if head(
                ring
            ) == "ZMod" and all(traits_of(kind).euclidean for kind in source):
                modulus = self._reader.symbols.spine(ring)[1][0]
                return self._note(self.moduli, modulus) and self._keeps_residues(value)
            case name, (Const("Nat"), a, b) if name in COMPARISONS and own in (a, b):
                return self._note(self.thresholds, b if a == own else a)
            case None, _:
                self._unfoldings -= 1
                unfolded = self._unfoldings > 0 and self._reader.simplify.unfold(term)
                return bool(unfolded) and self.repeats(unfolded)
            case _, args:
                return all(map(self.repeats, args))

    def _keeps_residues(self, term: Term) -> bool:
        """Whether the residue of an integer repeats, for any of the moduli."""
        if self._is_constant(term) or isinstance(term, Var):
            return True
        match self._reader.symbols.spine(term):
            case ("Add.add" | "Mul.mul" | "Neg.neg", (_, *parts)) | (
                "Sub.sub",
                (Const("Int"), *parts),
            ):
                return all(map(self._keeps_residues, parts))
            case "Sub.sub", (Const("Nat"), whole, part) if self._is_constant(part):
                if self._stays_or_outgrows(whole):
                    return self._note(self.thresholds, part) and self._keeps_residues(whole)
            case ("Coe.coe", (Const("Nat"), Const("Int"), value)) | ("Nat.cast", (_, value)):
                return self._keeps_residues(value)
            case "HPow.hPow", (_, Const("Nat"), base, exponent):
                if self._is_constant(exponent):
                    return self._keeps_residues(base)
                self.exponential = True
                return self._keeps_residues(base) and self._outgrows(exponent)
        return self.repeats(term)

    def _stays_or_outgrows(self, term: Term) -> bool:
        """Whether, from 1 on, a natural number is constant or else is at least the variable.

        Once the variable has passed `c`, taking `c` from it is either exact or always the same.
        """
        match self._reader.symbols.spine(term):
            case "Add.add" | "Mul.mul", (_, a, b):
                return self._stays_or_outgrows(a) and self._stays_or_outgrows(b)
            case "HPow.hPow", (_, Const("Nat"), a, b):
                return self._stays_or_outgrows(a) and self._stays_or_outgrows(b)
        return self._is_constant(term) or isinstance(term, Var)

    def _outgrows(self, exponent: Term) -> bool:
        """Whether an exponent is a polynomial that is at least the variable."""
        match self._reader.symbols.spine(exponent):
            case "Add.add", (_, a, b):
                growing = [part for part in (a, b) if not self._is_constant(part)]
                return all(map(self._outgrows, growing))
            case "Mul.mul", (_, a, b):
                return all(
                    self._outgrows(x) or (isinstance(x, Num) and x.value > 0) for x in (a, b)
                )
        return exponent == Var(self._variable.name) and self._variable.type == NAT
