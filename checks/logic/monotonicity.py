"""The one analysis of "this term never falls".

`x ^ 2 + 3 * y` never falls as the natural numbers `x` and `y` grow, so a bisection finds where it
passes `n`. `l.length + l.sum` never falls as the list `l` gains items, so a prefix at which it is
too large need not be extended.
"""

from __future__ import annotations

from collections.abc import Callable, Collection

from ...library import constants
from ...library.traits import traits_of
from ...spec.terms import NAT, App, Const, Lam, Num, Term, Var, apply, spine
from ...spec.traverse import free_variables
from .polynomials import View

_WITH_COLLECTION = {
    **dict.fromkeys(("List.length", "Finset.card"), 1),
    **dict.fromkeys(("List.count", "List.filter", "Finset.filter"), 2),
    **{
        f"SimpleGraph.{name}": 1 for name in ("degree", "maxDegree", "edgeFinset", "neighborFinset")
    },
}
"""Functions that never fall as the collection at this position gains members."""


def rising_position(name: str | None) -> int | None:
    """The natural number with which a library function is declared never to fall."""
    constant = constants().get(name or "")
    return None if constant is None else constant.rises_with


class Monotonicity:
    """How terms change as some variables grow: a number upwards, a collection by more members.

    `view` gives the head and arguments of a term, and may see through definitions.
    """

    def __init__(
        self,
        moving: Collection[str],
        view: View = spine,
        free: Callable[[Term], Collection[str]] = free_variables,
    ) -> None:
        self._moving = frozenset(moving)
        self._view = view
        self._free = free

    def is_fixed(self, *terms: Term) -> bool:
        return all(self._moving.isdisjoint(self._free(term)) for term in terms)

    def never_falls(self, term: Term) -> bool:
        """For a natural number, or a collection that one is computed from."""
        if isinstance(term, Var) or self.is_fixed(term):
            return True
        parts = self._rises_with(term)
        return parts is not None and all(map(self.never_falls, parts))

    def is_driven_by(self, term: Term, name: str) -> bool:
        """Whether this variable seems to lift a term that never falls without end, by itself.

        It does `x + y`, and not `x * y`, in which `y` may be 0. This only steers choices.
        """
        if isinstance(term, Var) or self.is_fixed(term):
            return term == Var(name)
        parts = [part for part in self._rises_with(term) or () if not self.is_fixed(part)]
        operator = self._view(term)[0]
        enough = any if operator in ("Add.add", "Max.max") else all
        return operator != "Min.min" and enough(self.is_driven_by(part, name) for part in parts)

    def _rises_with(self, term: Term) -> tuple[Term, ...] | None:
        """The arguments that may grow without making the term fall, if the rest are fixed."""
        name, args = self._view(term)
        match name, args:
            case "Add.add" | "Mul.mul" | "Max.max" | "Min.min", (Const("Nat"), a, b):
                return a, b
            case "HPow.hPow", (Const("Nat"), Const("Nat"), Num(base), exponent) if base >= 1:
                return (exponent,)
            case "List.length", (_, App(Const("Nat.digits"), (base, number))):
                return (number,) if self.is_fixed(base) else None
            case "Nat.nth", (Lam(binder, body), index):
                return (index,) if body == apply("Nat.Prime", Var(binder.name)) else None
            case "Sub.sub" | "Div.div" | "List.sum", (kind, *_) if kind == NAT:
                at = 1
            case ("HPow.hPow", (Const("Nat"), Const("Nat"), _, _)) | (
                "Finset.sum",
                (_, Const("Nat"), _, _),
            ):
                at = 2
            case _:
                at = _WITH_COLLECTION.get(name or "", rising_position(name))
        if at is None:
            return None
        fits = at < len(args) and self.is_fixed(*args[:at], *args[at + 1 :])
        return (args[at],) if fits else None


def is_at_least(term: Term, variable: Var) -> bool:
    """Whether a natural number is plainly no smaller than the variable."""
    match spine(term):
        case "Add.add", (kind, left, right) if kind == NAT:
            return is_at_least(left, variable) or is_at_least(right, variable)
        case "Mul.mul", (kind, left, right) if kind == NAT:
            factors = [is_at_least(each, variable) for each in (left, right)]
            return all(factors) or (any(factors) and (_exceeds(left, 0) or _exceeds(right, 0)))
        case "HPow.hPow", (kind, power, base, exponent) if kind == power == NAT:
            if is_at_least(base, variable):
                return _exceeds(exponent, 0)
            return _exceeds(base, 1) and is_at_least(exponent, variable)
        case _:
            return term == variable


def is_never_negative(term: Term, kind: Term) -> bool:
    """Whether an ordered number is plainly at least 0, as a natural number or a square is."""
    if traits_of(kind).natural or isinstance(term, Num):
        return True
    match spine(term):
        case "Mul.mul", (_, left, right) if left == right:
            return True
        case "Add.add" | "Mul.mul", (_, left, right):
            return is_never_negative(left, kind) and is_never_negative(right, kind)
        case "HPow.hPow", (_, Const("Nat"), base, exponent):
            is_even = isinstance(exponent, Num) and exponent.value % 2 == 0
            return is_even or is_never_negative(base, kind)
        case "Coe.coe", (source, _, _):
            return traits_of(source).natural
        case name, _:
            return name in ("abs", "Nat.cast")


def _exceeds(term: Term, bound: int) -> bool:
    return isinstance(term, Num) and term.value > bound
