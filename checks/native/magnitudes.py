"""Which parts of a term outgrow a machine word, and whether less than their value will do.

In `n ∣ 1 + ∑ i ∈ range n, i ^ n` only the residue of the sum matters, and so only that of each
power. In `n < 2 ^ n` it is enough to know that the right side is past every word. But nothing
spares `(2 ^ n + 1).Prime` its value: that term *soars*. `large.py` emits the first two.
"""

from __future__ import annotations

from collections.abc import Collection
from enum import Enum, auto

from ...library.traits import traits_of
from ...spec.terms import INT, NAT, Const, Lam, Num, Term, head, spine
from ...spec.traverse import children, free_variables
from ..logic.comparisons import COMPARISONS
from ..logic.polynomials import View

MAX_PLAIN_EXPONENT = 8
"""Up to this, a power of a small number is quicker to compute whole than by residues."""

_SOARING = {"Nat.factorial", "Nat.fib", "Nat.centralBinom", "catalan", "primorial", "Finset.prod"}
"""These leave a machine word at arguments that the enumeration reaches at once."""
_SLOW = {"Finset.card", "Nat.log", "padicValNat"}
"""As exponents, these stay small."""


class Need(Enum):
    """How much of an integer has to be known."""

    VALUE = auto()
    RESIDUE = auto()
    """Its remainder by the modulus of the operation around it."""
    CAPPED = auto()
    """For a natural number: its value, or the largest word if it is beyond that."""


Operands = list[tuple[Term, Need]]


class Magnitudes:
    """`view` gives the head and arguments of a term, and no head that the input has redefined."""

    def __init__(self, view: View = spine) -> None:
        self._view = view

    def operands(self, term: Term, need: Need) -> Operands | None:
        """The operands from which that much of a term follows, with what is needed of each.

        None if it is best computed whole, from the values of all its parts.
        """
        if need is Need.VALUE:
            return self._of_value(term)
        found = self._of_residue(term) if need is Need.RESIDUE else self._of_capped(term)
        is_worth_it = found and (_grows(term) or any(self._is_large(*part) for part in found))
        return found if is_worth_it else None

    def _is_large(self, term: Term, need: Need) -> bool:
        return need is not Need.VALUE and self.operands(term, need) is not None

    def _of_value(self, term: Term) -> Operands | None:
        """With residues, the modulus comes first. Of two numbers, at most one is capped."""
        ways: list[Operands] = []
        match self._view(term):
            case "Mod.mod", (type, a, m) if type in (NAT, INT):
                ways = [[(m, Need.VALUE), (a, Need.RESIDUE)]]
                ways += [[(a, Need.VALUE), (m, Need.CAPPED)]] * (type == NAT)
            case "Dvd.dvd", (type, m, a) if type in (NAT, INT):
                ways = [[(m, Need.VALUE), (a, Need.RESIDUE)]]
                ways += [[(m, Need.CAPPED), (a, Need.VALUE)]] * (type == NAT)
            case "Nat.ModEq" | "Int.ModEq", (m, a, b):
                ways = [[(m, Need.VALUE), (a, Need.RESIDUE), (b, Need.RESIDUE)]]
            case "Sub.sub" | "Div.div", (Const("Nat"), a, b):
                ways = [[(a, Need.VALUE), (b, Need.CAPPED)]]
            case name, (Const("Nat"), a, b) if name in COMPARISONS:
                ways = [[(a, Need.VALUE), (b, Need.CAPPED)], [(a, Need.CAPPED), (b, Need.VALUE)]]
        return next((way for way in ways if any(self._is_large(*part) for part in way)), None)

    def _of_residue(self, term: Term) -> Operands | None:
        match self._view(term):
            case "Sub.sub", (Const("Nat"), a, b):
                return [(a, Need.RESIDUE), (a, Need.CAPPED), (b, Need.VALUE)]
            case "Add.add" | "Mul.mul" | "Sub.sub" | "Neg.neg", (_, *parts):
                return [(part, Need.RESIDUE) for part in parts]
            case "HPow.hPow", (_, Const("Nat"), base, exponent):
                return [(base, Need.RESIDUE), (exponent, Need.VALUE)]
            case ("Coe.coe", (Const("Nat"), _, n)) | ("Nat.cast", (_, n)):
                return [(n, Need.RESIDUE)]
            case "Nat.factorial" | "Nat.fib", (n,):
                return [(n, Need.VALUE)]
            case "Finset.sum" | "Finset.prod", (_, _, over, Lam(_, body)):
                return [(over, Need.VALUE), (body, Need.RESIDUE)]
        return None

    def _of_capped(self, term: Term) -> Operands | None:
        match self._view(term):
            case (
                ("Add.add" | "Mul.mul", (_, *parts))
                | ("HPow.hPow", (_, Const("Nat"), *parts))
                | ("Nat.factorial", parts)
            ):
                return [(part, Need.CAPPED) for part in parts]
        return None

    def soars(self, term: Term, variables: Collection[str], need: Need = Need.VALUE) -> bool:
        """Whether some part overflows while these variables are still small."""
        found = self.operands(term, need) or self._of_value(term)
        if found is not None:
            return any(self.soars(part, variables, inner) for part, inner in found)
        match self._view(term):
            case "HPow.hPow", (type, _, base, exponent) if not traits_of(type).modular:
                size = spine(base)[1][-1] if head(base) == "Neg.neg" else base
                is_small = head(exponent) in _SLOW or free_variables(exponent).isdisjoint(variables)
                if not (is_small or size == Num(1, type)):
                    return True
        return head(term) in _SOARING or any(self.soars(part, variables) for part in children(term))


def _grows(term: Term) -> bool:
    """Whether its own operation makes a large number of small ones."""
    name, args = spine(term)
    if name != "HPow.hPow":
        return name in _SOARING
    exponent = args[-1]
    return not isinstance(exponent, Num) or exponent.value > MAX_PLAIN_EXPONENT
