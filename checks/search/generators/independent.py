"""Sample spaces, and random variables on them that are independent by construction.

For `(h : iIndepFun ![X, Y, Z] μ)`, random functions almost never do, unless they are constant. So
the space is often `Fin 8`, read as three binary digits, and each variable looks at its own digit.
The library's measures on such a space are often products over the digits.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from ....library.base import LeanType
from ....library.core.types import FinType, FunctionType
from ....library.probability.measures import digits_of
from ....library.values import Fn, Undecided, Value
from ....spec.terms import TYPE, Binder, Pi, Term, Var, spine
from ....spec.traverse import free_variables, subterms
from .protocol import NOTHING, Place, Request

_PAIR, _FAMILY = "ProbabilityTheory.IndepFun", "ProbabilityTheory.iIndepFun"
_MEASURES = ("MeasureTheory.Measure", "MeasureTheory.MeasureSpace")
_POINTS = (2, 3, 3, 4, 4, 5, 6)
"""The sizes of a sample space where nothing need be independent."""
_MOST_DIGITS = 4
"""Each further digit doubles the cost of a case."""
_SHARE = 0.8
"""Of the samples. The rest are left to chance, which also gives variables that are not these."""


def has_measure(variable: Binder) -> bool:
    """Whether a variable is a measure, or a family of them."""
    type = variable.type
    while isinstance(type, Pi):
        type = type.body
    return spine(type)[0] in _MEASURES


def _families(request: Request) -> Iterator[list[Term]]:
    """For each hypothesis of independence that speaks of the variable, its random variables."""
    for condition in request.conditions:
        for name, args in map(spine, subterms(condition.term)):
            if name == _PAIR and len(args) >= 3:
                yield list(args[-3:-1])
            elif name == _FAMILY and len(args) >= 2:
                members, rest = [], args[-2]
                while spine(rest)[0] == "Matrix.vecCons":
                    member, rest = spine(rest)[1][-2:]
                    members.append(member)
                yield members or [rest]


@dataclass
class SampleSpaces:
    digits: int
    """How many random variables must be independent; 1 for a family of unknown size."""
    covers, noun = False, "small type"

    @staticmethod
    def planned(request: Request) -> SampleSpaces | None:
        carrier = (Var(request.variable.name),)
        types = (spine(each.type) for each in request.plan.reduced.variables if has_measure(each))
        if request.variable.type != TYPE or not any(args[:1] == carrier for _, args in types):
            return None
        return SampleSpaces(min(max(map(len, _families(request)), default=0), _MOST_DIGITS))

    def enumerate(self, place: Place) -> None:
        return None

    def sample(self, place: Place, random: Random, size: int) -> Value:
        if random.random() >= _SHARE:
            return NOTHING
        sizes = {0: _POINTS, 1: (4, 8), 2: (4, 4, 9)}.get(self.digits, (2**self.digits,))
        return FinType(random.choice(sizes))


@dataclass
class Independent:
    digit: int | None
    """The digit that it looks at. None for a whole family, whose members take one each."""
    covers, noun = False, "random variable"

    @staticmethod
    def planned(request: Request) -> Independent | None:
        name = request.variable.name
        for members in _families(request):
            places = [n for n, member in enumerate(members) if name in free_variables(member)]
            if len(places) == 1:
                return Independent(places[0] if len(members) > 1 else None)
        return None

    def enumerate(self, place: Place) -> None:
        return None

    def sample(self, place: Place, random: Random, size: int) -> Value:
        type = place.type
        if not isinstance(type, FunctionType) or random.random() >= _SHARE:
            return NOTHING
        try:
            if self.digit is not None:
                return _of_digit(type, self.digit, random, size)
            members = range(len(type.domain.values))
            return Fn.of_table(
                type.domain, [_of_digit(type.codomain, n, random, size) for n in members]
            )
        except Undecided:
            return NOTHING


def _of_digit(type: LeanType, place: int, random: Random, size: int) -> Fn:
    """A function of one digit of a point's number. Beyond the last digit it is constant."""
    if not isinstance(type, FunctionType):
        raise Undecided("not a random variable")
    points = len(type.domain.values)
    base, _ = digits_of(points)
    values = [type.codomain.sample(random, min(size, base)) for _ in range(base)]
    return Fn.of_table(type.domain, (values[n // base**place % base] for n in range(points)))
