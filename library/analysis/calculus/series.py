"""Infinite sums and products of a formula in `COUNT`, and their partial sums."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from fractions import Fraction
from functools import cached_property, reduce
from itertools import accumulate, count, islice
from typing import Any

from ... import _flint as flint
from ...values import Undecided, check_items, for_all
from .. import _elementary as elementary
from .._estimates import estimate, is_unwieldy, need_tame
from .._exact import Real, enclosed, guessed_ball, total
from .._zeta import EULER
from ..formulas import functions as fn
from ..formulas import nodes
from ..formulas.balls import Enclosure
from ..formulas.nodes import ONE, ZERO, Binder, Formula, Op, substituted, value_at
from ..growth.ends import COUNT, TOP, End, is_true, limit, limit_of, remainders
from ..growth.expander import Expander, from_some_start
from ..growth.expansions import Expansion
from ..growth.orders import STEADY
from ..growth.tails import converges_absolutely, tail
from .closed_sums import closed_tail, polynomial_sum

STARTS = (1, 4, 16, 128, 1024)
"""Where a term's last change of branch is sought. All earlier terms are added exactly."""
TAILS = ((32, 5), (48, 9), (512, 5), (4096, 5))
"""Where a tail starts, and the length of its expansion, until the sum has `GOOD_BITS`."""
GOOD_BITS = 44
"""The accuracy that is aimed at, relative to the largest term."""

MAX_EXACT_TERMS = 64
"""A longer partial sum inside a formula is only enclosed."""


def threshold(condition: Formula) -> int:
    """A number from which on a condition on `COUNT` always holds."""
    strands = remainders(condition)

    def start(expander: Expander) -> int:
        if not all(is_true(expander, strand) for (strand,) in strands):
            raise Undecided("a condition does not hold for all large numbers")
        return (expander.start or 0) * len(strands)

    return from_some_start(COUNT, STARTS, 5, start)


class Series:
    def __init__(self, term: Formula) -> None:
        self.term = term

    @cached_property
    def _strands(self) -> list[Formula]:
        return [strand for (strand,) in remainders(self.term)]

    @cached_property
    def _grouped(self) -> Formula:
        """The sum of one period's terms."""
        return nodes.total((strand, 1) for strand in self._strands)

    def is_summable(self) -> bool:
        """In Lean's sense, which for real numbers is absolutely."""
        return for_all(self._strands, lambda strand: converges_absolutely(strand, COUNT))

    def converges(self) -> bool:
        """True only if the partial sums are known to."""
        if len(self._strands) > 1:
            end = limit(self.term, COUNT, TOP)
            if end is None or not end.same(End(Fraction(0), 0)):
                return False
        return converges_absolutely(self._grouped, COUNT)

    def exact_sum(self) -> Real | None:
        """The sum in closed form, if one is found. The series must converge."""

        def closed(term: Formula, expander: Expander) -> Real | None:
            settled = expander.settled(term)
            if any(part.op in (Op.CASES, Op.FLOOR) for part in nodes.parts(settled)):
                raise Undecided("a term has not reached its last branch")
            start = expander.start or 0
            rest = closed_tail(settled, COUNT, start)
            return rest if rest is None else rest + exact_sum(term, COUNT, 0, start)

        for term in dict.fromkeys([self.term, self._grouped]):
            with suppress(Undecided):
                found = from_some_start(COUNT, STARTS, 3, lambda e, term=term: closed(term, e))
                if found is not None:
                    return found
        return None

    def sum(self) -> Real:
        """The sum, exact or enclosed. The series must converge."""
        found = self.exact_sum()
        return enclosed(("sum", self.term), self._ball, self._guess) if found is None else found

    def tsum(self) -> Real:
        """Lean's `∑'`. If summability is not known, so is the value, though it may have a guess."""
        try:
            is_summable = self.is_summable()
        except Undecided:
            return enclosed(("tsum", self.term), flint.arb.nan, self._guess_if_absolute)
        return self.sum() if is_summable else Fraction(0)

    def _ball(self) -> Any:
        terms = Enclosure(self._grouped, COUNT)
        best, head, size, done = flint.arb.nan(), flint.arb(0), flint.arb(0), 0
        for start, length in TAILS:
            with suppress(Undecided):
                rest = tail(Expander(COUNT, length, start), self._grouped)
                for value in map(terms.at, range(done, start)):
                    head, size = head + value, size.max(abs(value))
                done = start
                best = best if best.is_finite() and best.rad() < rest.rad() else head + rest
                if best.rad() < size * 2.0**-GOOD_BITS or not head.is_finite():
                    break
        return best

    def _guess(self) -> Any:
        return self._estimated(self._grouped)[0]

    def _guess_if_absolute(self) -> Any:
        found, sizes = self._estimated(self.term)
        if estimate(sizes).rel_accuracy_bits() < 7:
            raise Undecided("a series does not clearly converge absolutely")
        return found

    def _estimated(self, term: Formula) -> tuple[Any, Callable[[int], Any]]:
        """An estimate of the sum, and the partial sums of absolute values that were computed."""
        need_tame(self.term)
        sums, sizes = [flint.arb(0)], [flint.arb(0)]
        values = _guessed_terms(term)

        def partial(n: int) -> Any:
            for value in islice(values, max(n + 1 - len(sums), 0)):
                sums.append(sums[-1] + value)
                sizes.append(sizes[-1] + abs(value))
            return sums[n] if n < len(sums) else flint.arb.nan()

        return estimate(partial), lambda n: sizes[n] if n < len(sizes) else flint.arb.nan()

    def product(self) -> Real:
        """The limit of the products of the terms, whose logarithms must converge in the end."""
        start = threshold(fn.less(ZERO, self.term))
        logarithms = Series(fn.log(substituted(self.term, {COUNT: COUNT + start})))
        if not logarithms.converges():
            raise Undecided("an infinite product is not known to converge")
        return exact_product(self.term, COUNT, 0, start) * elementary.exp(logarithms.sum())

    def unconditional_product(self) -> Real | None:
        """The value in `HasProd`, or None if there is none."""
        if Series(self.term - 1).is_summable():
            with suppress(Undecided):
                return exact_product(self.term, COUNT, 0, threshold(fn.equal(self.term, ONE)))
            return self.product()
        with suppress(Undecided):
            threshold(fn.both(fn.at_most(ZERO, self.term), fn.at_most(self.term, ONE)))
            return Fraction(0)
        head = exact_product(self.term, COUNT, 0, threshold(fn.at_most(ONE, self.term)))
        return None if head != 0 else head


def _guessed_terms(term: Formula) -> Iterator[Any]:
    if all(part.op not in (Op.OPAQUE, Op.BINDER) for part in nodes.parts(term)):
        yield from map(Enclosure(term, COUNT).at, count())
    for n in count():
        yield guessed_ball(value := value_at(term, COUNT, n))
        if is_unwieldy(value):
            return


def exact_sum(body: Formula, i: Formula, low: int, high: int) -> Real:
    return total(value_at(body, i, n) for n in range(low, low + check_items(high - low)))


def exact_product(body: Formula, i: Formula, low: int, high: int) -> Real:
    values = (value_at(body, i, n) for n in range(low, low + check_items(high - low)))
    return reduce(lambda a, b: a * b, values, Fraction(1))


class _Partial(Binder):
    """A sum or a product over the integers with `low ≤ i < high`."""

    keeps_continuity = False
    is_sum: bool

    def derivative(self, *_: Any) -> tuple[Formula, Formula]:
        return ZERO, ZERO

    def value(self, body: Formula, low: Any, high: Any) -> Real:
        low, high = int(low), max(int(low), int(high))
        if high - low <= MAX_EXACT_TERMS or body.integer:
            return (exact_sum if self.is_sum else exact_product)(body, self.variable, low, high)

        def ball() -> Any:
            values = map(Enclosure(body, self.variable).at, range(low, high))
            return reduce(flint.arb.__add__ if self.is_sum else flint.arb.__mul__, values)

        return enclosed((self, body, low, high), ball)

    def _series(self, f: Formula, expander: Expander) -> Series:
        """The terms, if they and the first index are fixed, and the last index grows."""
        body, low, high = f.args
        if expander.start or not low.is_constant or body.free - {self.variable}:
            raise Undecided("the growth of a sum or product is not known")
        if not limit_of(expander, high).same(TOP):
            raise Undecided("the growth of a sum or product is not known")
        return Series(substituted(body, {self.variable: COUNT + low}))


def converging_to(value: Real) -> Expansion:
    return Expansion([] if nodes.is_zero(value) else [(STEADY, value)], (STEADY, flint.arb(0)))


class PartialProduct(_Partial):
    is_sum = False

    def expansion(self, f: Formula, expander: Expander) -> Expansion:
        return converging_to(self._series(f, expander).product())


class PartialSum(_Partial):
    is_sum = True

    def over(self, body: Formula, low: Formula, high: Formula) -> Formula:
        closed = polynomial_sum(body, self.variable, low, high)
        if closed is None:
            return super().over(body, low, high)
        return closed if (high - low).nonnegative else nodes.cases(high - low, ZERO, ZERO, closed)

    def expansion(self, f: Formula, expander: Expander) -> Expansion:
        series, length = self._series(f, expander), f.args[2] - f.args[1]
        if series.converges():
            return converging_to(series.sum())
        inner = Expander(COUNT, expander.length)
        main, weight = growing_primitive(inner, series.term, length)
        if weight is not None:
            rest = Series(series.term - (COUNT + 1) ** -1 * weight)
            if rest.converges():
                offset = converging_to(rest.sum() + EULER.power() * weight)
                return expander.add(expander(main), offset)
        return expander.multiply(expander(main), converging_to(Fraction(1)))


def growing_primitive(inner: Expander, f: Formula, at: Formula) -> tuple[Formula, Real | None]:
    """What the divergent sum or integral of `f` up to `at` is equivalent to.

    If `f` is equivalent to `c / t`, then `c` is given too.
    """
    found = inner(f)
    is_plain = found.terms and (not found.rest or found.rest[0] != found.order)
    if not is_plain or not inner.sign(found) or found.terms[0][0].exponent:
        raise Undecided("the growth of a sum or an integral is not known")
    order, weight = found.terms[0]
    powers = [*order.powers, Fraction(0)]
    # The primitive of `1 / (x * log x)` is `log (log x)`: skip the powers that are -1.
    depth = next(k for k, power in enumerate(powers) if power != -1)
    if powers[depth] < -1:
        raise Undecided("the growth of a sum or an integral is not known")
    powers[depth] = powers[depth] + 1
    levels = accumulate(range(len(powers) - 1), lambda level, _: fn.log(level), initial=at)
    factors = [fn.raised(g, nodes.constant(p)) for g, p in zip(levels, powers, strict=True)]
    main = nodes.product((g, 1) for g in factors[depth:]) * elementary.divide(weight, powers[depth])
    return main, weight if depth == 1 and len(powers) == 2 else None
