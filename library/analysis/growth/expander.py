"""The expansion of a formula, and its branches, as the variable grows."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import reduce
from math import floor
from typing import TypeVar

from ... import _flint as flint
from ...values import Undecided
from .._exact import WORKING_BITS
from ..formulas import nodes
from ..formulas.algebra import vanishes
from ..formulas.balls import hull
from ..formulas.nodes import Formula, Op, rebuilt
from .expansions import Arithmetic, Expansion, TooShort, constant, grows, scaled, split, term
from .orders import STEADY, X, largest

T = TypeVar("T")

LENGTHS = (2, 5, 9)
"""Most limits need only the first term or two. Longer expansions cost with the cube."""


class Expander(Arithmetic):
    """Use it at FLINT's `WORKING_BITS`. What it says holds eventually, or from `start` on."""

    def __init__(self, x: Formula, length: int, start: int | None = None) -> None:
        super().__init__(length, start)
        self.x = x
        self.was_short = False
        """Whether a branch was left open that a longer expansion might settle."""
        self._settled: dict[Formula, Formula] = {}
        self._expanded: dict[Formula, Expansion] = {x: term(X, Fraction(1))}

    def __call__(self, f: Formula) -> Expansion:
        return self._expansion(self.settled(f))

    def sign_of(self, f: Formula) -> int:
        f = self.settled(f)
        try:
            return 1 if f.positive else self.sign(self._expansion(f))
        except TooShort:
            if vanishes(f):
                return 0
            raise

    def settled(self, f: Formula) -> Formula:
        """An equal formula, without the branches and floors that stop changing."""
        if f not in self._settled:
            found = self._settled[f] = self._settle(f) if f.args else f
            self._settled[found] = found
        return self._settled[f]

    def _settle(self, f: Formula) -> Formula:
        if f.op is Op.BINDER:
            return f
        try:
            if f.op is Op.CASES:
                return self.settled(f.args[self.sign_of(f.args[0]) + 2])
            if f.op is Op.FLOOR and not grows(inner := self(f.args[0])):
                whole = floor(split(inner)[1])
                side = self.sign_of(f.args[0] - whole)
                if side < 0 < self.sign_of(f.args[0] - (whole - 1)):
                    return nodes.constant(whole - 1)
                if side >= 0 > self.sign_of(f.args[0] - (whole + 1)):
                    return nodes.constant(whole)
        except Undecided as error:
            self.was_short = self.was_short or isinstance(error, TooShort)
        return rebuilt(f, self.settled)

    def _expansion(self, f: Formula) -> Expansion:
        if f not in self._expanded:
            self._expanded[f] = self._expand(f)
        return self._expanded[f]

    def _expand(self, f: Formula) -> Expansion:
        match f.op:
            case Op.CONSTANT:
                return constant(f.data)
            case Op.TOTAL:
                found = self.add(*(scaled(self(g), w) for g, w in nodes.summands(f)))
                return Expansion([]) if not found.terms and vanishes(f) else found
            case Op.PRODUCT:
                powers = (self.power(self(g), Fraction(e)) for g, e in nodes.factors(f))
                return reduce(self.multiply, powers)
            case Op.POWER:
                base, exponent = f.args
                if exponent.is_constant:
                    return self.power(self(base), exponent.data)
                return self.exp(self.multiply(self(exponent), self.log(self(base))))
            case Op.FUNCTION if f.data == "sin":
                return self.cos(self(f.args[0]), -1)
            case Op.FUNCTION:
                return getattr(self, f.data)(self(f.args[0]))
            case Op.FLOOR:
                return self.add(self(f.args[0]), Expansion([], (STEADY, hull(-1, 0))))
            case Op.CASES:
                return self._any_branch(f)
            case Op.BINDER:
                return f.data.expansion(f, self)
            case Op.OPAQUE if f.data.within:
                return Expansion([], (STEADY, hull(*f.data.within)))
        raise Undecided("a function has no formula from which its growth can be read")

    def _any_branch(self, f: Formula) -> Expansion:
        """What holds whichever branch is taken."""
        first, *others = (self(branch) for branch in dict.fromkeys(f.args[1:]))
        gaps = [self.add(other, scaled(first, Fraction(-1))) for other in others]
        orders = [gap.order for gap in gaps if gap.order]
        if not orders:
            return first
        order = largest(orders)
        spread = hull(0, *(self.size(gap, order) for gap in gaps))
        return self.add(first, Expansion([], (order, spread)))


def in_the_limit(x: Formula, question: Callable[[Expander], T]) -> T:
    """The answer from the shortest expansions that give one."""
    return _first_answer((Expander(x, length) for length in LENGTHS), question)


def from_some_start(
    x: Formula, starts: Iterable[int], length: int, question: Callable[[Expander], T]
) -> T:
    return _first_answer((Expander(x, length, start) for start in starts), question, True)


def _first_answer(
    expanders: Iterable[Expander], question: Callable[[Expander], T], persist: bool = False
) -> T:
    failure = Undecided("the growth of a function is not known")
    with flint.ctx.workprec(WORKING_BITS):
        for expander in expanders:
            try:
                return question(expander)
            except Undecided as error:
                failure = error
                if not (persist or expander.was_short or isinstance(error, TooShort)):
                    break
    raise Undecided(str(failure))
