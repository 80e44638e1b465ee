"""A claim's real arithmetic in floating point, as margins: how far each part is from being so.

`a * b ≤ 1` has the margin `(a * b - 1) / (|a * b| + 1)`, which is at most 0 where it holds. Floats
only point the way. A case is tested exactly before it counts for anything.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import TypeAlias

from ....library.traits import is_finite, traits_of
from ....library.values import Value
from ....library.work import spend
from ....spec.terms import NAT, App, Binder, Forall, Lam, Num, Term, Var, apply, spine
from ....spec.traverse import free_variables
from ...logic.comparisons import Comparison, Relation, comparison
from ...logic.connectives import junction, open_binder
from ..planning.plan import Plan

MAX_OPERATIONS = 2_000
"""A longer formula gets too few steps of descent to be of use."""

Known: TypeAlias = Mapping[str, tuple[Binder, Value]]
"""The variables that keep their values, such as `n` in `Fin n` and the index of a sum."""
Formula: TypeAlias = Callable[[Sequence[float], float], float]
"""Takes the coordinates, and the least size that a margin is measured against."""


class NoFormula(Exception):
    """The term has no form in floating point."""


_OPERATORS = {
    "Add.add": "({} + {})",
    "Sub.sub": "({} - {})",
    "Mul.mul": "({} * {})",
    "Div.div": "({} / {})",
    "Neg.neg": "(-{})",
    "Inv.inv": "(1 / {})",
    "abs": "abs({})",
    "Max.max": "max({}, {})",
    "Min.min": "min({}, {})",
}
_FUNCTIONS = {f"Real.{name}": name for name in ("sqrt", "log", "exp", "sin", "cos", "tan")}
_FUNCTIONS |= {"Real.arctan": "atan", "Real.arcsin": "asin", "Real.arccos": "acos"}
_NAMESPACE = {name: getattr(math, name) for name in (*_FUNCTIONS.values(), "pow")}
"""Where Lean has a junk value these raise, and the descent keeps away."""


@dataclass
class Floats:
    """Writes Python source from numbers and these tables alone, never from the input's text."""

    plan: Plan
    places: Mapping[str, int | range]
    """The coordinate of each real variable, or the coordinates of one that is a tuple."""
    known: Known
    operations: int = 0

    def __post_init__(self) -> None:
        self._compiled: dict[Term, Callable[..., Value]] = {}

    def function(self, source: str) -> Formula:
        namespace = {"__builtins__": {"abs": abs, "max": max, "min": min}, **_NAMESPACE}
        return eval(f"lambda x, floor: {source}", namespace)

    def _exact(self, term: Term, known: Known) -> Value:
        used = [known[name] for name in known]
        whole = term
        for binder, _ in reversed(used):
            whole = Lam(binder, whole)
        if whole not in self._compiled:
            self._compiled[whole] = self.plan.program.compile(term, [b for b, _ in used]).function
        return self._compiled[whole](*(value for _, value in used))

    def _is_fixed(self, term: Term) -> bool:
        return free_variables(term).isdisjoint(self.places)

    def _each(
        self, function: Lam | Forall, over: Term, known: Known
    ) -> Iterator[tuple[Term, Known]]:
        """The body, with its variable at each member of a finite set."""
        if not self._is_fixed(over):
            raise NoFormula
        binder, body = open_binder(function.binder, function.body, {*known, *self.places})
        for value in sorted(self._exact(over, known), key=repr):
            yield body, {**known, binder.name: (binder, value)}

    def number(self, term: Term, known: Known) -> str:
        self.operations += 1
        spend(50)
        if self.operations > MAX_OPERATIONS:
            raise NoFormula
        if self._is_fixed(term):
            value = term.value if isinstance(term, Num) else self._exact(term, known)
            return f"({rounded(value)!r})"
        match term, spine(term):
            case Var(name), _ if isinstance(place := self.places[name], int):
                return f"x[{place}]"
            case App(Var(name), (index,)), _ if isinstance(place := self.places.get(name), range):
                if self._is_fixed(index):
                    return f"x[{place[self._exact(index, known)]}]"
            case _, (str(name), (type, *parts)) if (
                name in _OPERATORS and traits_of(type).ordered_field
            ):
                return _OPERATORS[name].format(*(self.number(part, known) for part in parts))
            case _, (str(name), (part,)) if name in _FUNCTIONS:
                return f"{_FUNCTIONS[name]}({self.number(part, known)})"
            case _, ("HPow.hPow", (_, over, base, exponent)):
                if over == NAT and self._is_fixed(exponent):
                    return f"({self.number(base, known)} ** {int(self._exact(exponent, known))})"
                return f"pow({self.number(base, known)}, {self.number(exponent, known)})"
            case _, ("Coe.coe", (source, _, part)) if traits_of(source).ordered_field:
                return self.number(part, known)
            case _, ("Finset.sum" | "Finset.prod" as name, (_, _, over, function)):
                parts = [
                    self.number(*each) for each in self._each(_as_fun(function, over), over, known)
                ]
                sign, unit = (" + ", "0.0") if name == "Finset.sum" else (" * ", "1.0")
                return f"({sign.join(parts) or unit})"
            case _:
                pass
        if (unfolded := self.plan.unfolder.step(term)) is None:
            raise NoFormula
        return self.number(unfolded, known)

    def margin(self, term: Term, holds: bool, known: Known) -> str:
        """At most 0 where the proposition has this truth value, and at most 1 anywhere."""
        if self._is_fixed(term):
            return "(-1.0)" if bool(self._exact(term, known)) == holds else "1.0"
        if joined := junction(term, holds):
            return _extreme(joined.needs_all, [self.margin(*part, known) for part in joined.parts])
        if isinstance(term, Forall) and is_finite(term.binder.type):
            cases = self._each(term, apply("Finset.univ", term.binder.type), known)
            return _extreme(holds, [self.margin(body, holds, inner) for body, inner in cases])
        found = comparison(term, holds)
        if found and traits_of(found.type).ordered_field:
            if found.relation is Relation.UNEQUAL:
                return "(-1.0)"
            if found.relation.is_order:
                left, right = self.number(found.left, known), self.number(found.right, known)
                gap = f"(gap := {left}) - (other := {right})"
                return (
                    f"(({gap}) / (abs(gap) + abs(other) + {'1' if _has_zero(found) else 'floor'}))"
                )
        if (unfolded := self.plan.unfolder.step(term)) is None:
            raise NoFormula
        return self.margin(unfolded, holds, known)


def _has_zero(found: Comparison) -> bool:
    """Against 0, a margin that is relative to the sides would show no more than the sign."""
    return Num(0, found.type) in (found.left, found.right)


def _extreme(needs_all: bool, margins: Sequence[str]) -> str:
    unit = "-1.0" if needs_all else "1.0"
    return f"{'max' if needs_all else 'min'}({', '.join([*margins, unit, unit])})"


def _as_fun(function: Term, over: Term) -> Lam:
    if isinstance(function, Lam):
        return function
    index = Binder("#index", spine(over)[1][0] if spine(over)[0] == "Finset.univ" else NAT)
    return Lam(index, apply(function, Var(index.name)))


def rounded(value: Value) -> float:
    try:
        exact = isinstance(value, int | Fraction)
        return float(value) if exact else math.floor(value * Fraction(2**60)) / 2**60
    except (OverflowError, TypeError):
        raise NoFormula from None
