"""Code for a term with a part that is too large for a word, of which a residue or a cap will do.

`magnitudes.py` says which terms those are, and what is needed of each operand.
"""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from ...spec.terms import INT, Lam, Term, spine
from .code import number_theory
from .code import words as w
from .code.ir import MAX_WORD, Word
from .magnitudes import Magnitudes, Need
from .rules import RULES
from .rules.finsets import multiplied, naturals_below, total
from .values.base import Scope, Value, expect
from .values.numbers import IntType, NatType, Residues

if TYPE_CHECKING:
    from .lowering import Lowering

_OF_RING = {"Add.add": "add", "Sub.sub": "sub", "Mul.mul": "mul", "Neg.neg": "neg"}
_CAPPED = {
    "Add.add": w.capped_sum,
    "Mul.mul": w.capped_product,
    "HPow.hPow": w.capped_power,
    "Nat.factorial": w.capped_factorial,
}


class Large:
    def __init__(self, lowering: Lowering) -> None:
        self._lowering, self._b = lowering, lowering.b
        self._magnitudes = Magnitudes(lowering.spine)

    def value(self, term: Term, scope: Scope) -> Value | None:
        """None unless the term is an operation that can do without the value of a large part."""
        operands = None if self._b.in_lanes else self._magnitudes.operands(term, Need.VALUE)
        if operands is None:
            return None
        if operands[-1][1] is Need.RESIDUE:
            return self._modular(term, [part for part, _ in operands], scope)
        emit = {Need.CAPPED: self.capped, Need.VALUE: self.below_cap}
        _, rule = RULES[str(spine(term)[0])]
        return rule(self._lowering, NatType(self._b), *(emit[n](t, scope) for t, n in operands))

    def _word(self, term: Term, scope: Scope) -> Word:
        return w.word(self._lowering.value(term, scope))

    def below_cap(self, term: Term, scope: Scope) -> Word:
        """A number that meets a capped one, and so must be told from the cap."""
        number = self._word(term, scope)
        self._b.require(w.less(self._b, number, MAX_WORD))
        return number

    def capped(self, term: Term, scope: Scope) -> Word:
        operands = self._magnitudes.operands(term, Need.CAPPED)
        if operands is None:
            return self._word(term, scope)
        numbers = (self.capped(part, scope) for part, _ in operands)
        return _CAPPED[str(spine(term)[0])](self._b, *numbers)

    def _modular(self, term: Term, parts: list[Term], scope: Scope) -> Value:
        b, (name, args) = self._b, spine(term)
        modulus = w.absolute(b, self._word(parts[0], scope))
        ring = Residues(b, lambda: modulus)
        # Modulo 0 a number is itself, which may well fit.
        first, *others = (
            IntType(b).choose(
                w.less(b, 0, modulus),
                partial(self._residue, ring, part, scope),
                partial(self._word, part, scope),
            )
            for part in parts[1:]
        )
        if name == "Mod.mod":
            return first if args[0] == INT else w.within(first, 0)
        return w.equal(b, first, others[0] if others else 0)

    def _residue(self, ring: Residues, term: Term, scope: Scope) -> Word:
        b, lowering = self._b, self._lowering
        operands = self._magnitudes.operands(term, Need.RESIDUE)
        if operands is None:
            return ring.of_integer(self._word(term, scope))
        residue = partial(self._residue, ring, scope=scope)
        (name, args), parts = spine(term), [part for part, _ in operands]
        match name, parts:
            case "Sub.sub", (whole, _, taken):  # in ℕ, where it stops at 0
                amount = self.below_cap(taken, scope)
                rest = ring.sub(residue(whole), ring.of_integer(amount))
                return w.select(b, w.less(b, amount, self.capped(whole, scope)), rest, 0)
            case "HPow.hPow", (base, exponent):
                return ring.pow(residue(base), self._word(exponent, scope))
            case "Nat.fib", (index,):
                return number_theory.fibonacci_modulo(b, self._word(index, scope), ring.size())
            case "Nat.factorial", (last,):
                factors = naturals_below(
                    lowering, w.minimum(b, self._word(last, scope), ring.size())
                )
                return multiplied(ring, factors, lambda i: ring.of_integer(w.add(b, i, 1)))
            case "Finset.sum" | "Finset.prod", (over, body):
                binder = expect(args[-1], Lam).binder
                return (total if name == "Finset.sum" else multiplied)(
                    ring,
                    lowering.value(over, scope),
                    lambda member: residue(body, scope=lowering.bind(scope, binder, member)),
                )
            case str(), _ if name in _OF_RING:
                return getattr(ring, _OF_RING[name])(*map(residue, parts))
            case _:  # a cast
                return residue(parts[0])
