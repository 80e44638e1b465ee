"""The sequences and real functions that stand in for all others, as core terms.

Each is there for a property that a hypothesis may ask for, or that a faulty statement may forget:
`1 / (n + 1)` tends to 0 and is not summable, and `|x|` is continuous and has a corner.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache

from ....spec.terms import INT, NAT, REAL, Binder, Const, Lam, Num, Term, Var, apply

COMPLEX = Const("Complex")


@dataclass(frozen=True)
class _Number:
    """A term with Python's operators."""

    term: Term
    type: Term

    def of(self, value: _Number | int) -> _Number:
        return value if isinstance(value, _Number) else _Number(Num(value, self.type), self.type)

    def _with(self, name: str, *others: _Number | int) -> _Number:
        operands = (self.of(other).term for other in others)
        return _Number(apply(name, self.type, self.term, *operands), self.type)

    def __add__(self, other: _Number | int) -> _Number:
        return self._with("Add.add", other)

    def __sub__(self, other: _Number | int) -> _Number:
        return self._with("Sub.sub", other)

    def __mul__(self, other: _Number | int) -> _Number:
        return self._with("Mul.mul", other)

    def __truediv__(self, other: _Number | int) -> _Number:
        return self._with("Div.div", other)

    def __mod__(self, other: int) -> _Number:
        return self._with("Mod.mod", other)

    def __neg__(self) -> _Number:
        return self._with("Neg.neg")

    def __abs__(self) -> _Number:
        return self._with("abs")

    def __pow__(self, times: _Number | int) -> _Number:
        exponent = times.term if isinstance(times, _Number) else Num(times, NAT)
        return _Number(apply("HPow.hPow", self.type, NAT, self.term, exponent), self.type)

    def cast(self, target: Term) -> _Number:
        is_same = target == self.type
        return self if is_same else _Number(apply("Coe.coe", self.type, target, self.term), target)

    def under(self, name: str) -> _Number:
        return _Number(apply(f"Real.{name}", self.term), REAL)

    def step(self, relation: str, target: Term) -> _Number:
        """1 where it stands in this relation to 0, and otherwise 0."""
        test = self._with(relation, 0).term
        return _Number(apply("ite", target, test, Num(1, target), Num(0, target)), target)


def _functions(x: _Number) -> list[_Number]:
    zero, one, two = x.of(0), x.of(1), x.of(2)
    return [
        *(zero, one, x, -one, -x, x**2, abs(x), x + 1, x.step("GE.ge", REAL), x.under("exp")),
        *(two, two * x, one - x, x**3, x.under("sin"), x.under("cos"), (-x).under("exp")),
        *(one / (x**2 + 1), one / x, x.under("sqrt"), x.under("log"), x.step("Eq", REAL)),
        *(x - x**2, two * x - 1, x * abs(x), x.under("arctan"), (-(x**2)).under("exp")),
    ]


def _sequences(n: _Number) -> list[_Number]:
    x = n.cast(REAL)
    zero, one, two = x.of(0), x.of(1), x.of(2)
    sign, half = (-one) ** n, one / 2
    return [
        *(zero, one, x, one / (x + 1), sign, half**n, -one, -x, n.step("Eq", REAL), x + 1),
        *(one / (x + 1) ** 2, sign / (x + 1), two, two**n, half ** (n + 1), x / (x + 1)),
        *(one + one / (x + 1), x**2, (-half) ** n, sign * x, (one + sign) / (x + 1)),
        *(x.under("sqrt"), (x + 1).under("log"), sign / (x + 1).under("sqrt"), -one / (x + 1)),
    ]


def _whole_sequences(n: _Number, target: Term) -> list[_Number]:
    x = n.cast(target)
    found = [x.of(0), x.of(1), x, x + 1, x.of(2) * x, x % 2, x**2, x.of(2) ** n, x / 2]
    return [*found, n.step("Eq", target), *([-x, (-x.of(1)) ** n] if target == INT else [])]


@cache
def models(source: Term, target: Term) -> list[Term]:
    """The simplest first. Empty for other types of functions."""
    binder = Binder("x" if source == REAL else "n", source)
    point = _Number(Var(binder.name), source)
    found: list[_Number] = []
    if target in (REAL, COMPLEX) and source in (NAT, INT, REAL):
        found = _sequences(point) if source == NAT else _functions(point.cast(REAL))
    elif target in (NAT, INT) and source == NAT:
        found = _whole_sequences(point, target)
    return [Lam(binder, each.cast(target).term) for each in found]
