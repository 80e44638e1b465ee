"""`∑'`, `∏'`, `Summable` and `HasSum`. A sum that does not converge unconditionally is 0."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import cache
from itertools import chain, count
from math import floor

from ..algebra._coefficients import trimmed
from ..algebra.power_series import Series as PowerSeries
from ..algebra.power_series import SeriesType
from ..base import LeanType
from ..core.types.scalars import as_type
from ..junk import Found, JunkRule
from ..sets.big_operators import product, total
from ..sources import symbolic
from ..values import PROBES, Function, Undecided, Value, for_all
from ._exact import Real, Sum
from .calculus.series import Series, threshold
from .filters import need_standard_topology
from .formulas import functions as fn
from .formulas.complexes import Pair
from .formulas.nodes import ONE, ZERO, Formula, constant, value_at
from .growth.ends import COUNT, TOP, limit
from .limits import coordinates
from .numerics import Unsettled, all_equal
from .reading import condition_of, pair_of
from .reading.congruences import congruence_of
from .reading.reader import choice

_PLACES = {"Nat": [COUNT], "PNat": [COUNT + 1], "Int": [COUNT, -COUNT - 1]}
"""For each type of indices, sequences that between them take each value once."""
_NUMBERS = ("Nat", "Int", "Rat", "NNReal", "Real", "Complex", "ENNReal")


def _places(index: LeanType) -> list[tuple[Formula, Formula]]:
    """Each sequence of indices, with the condition for belonging to the type."""
    if index.head == "Subtype":
        inner, holds = index.args
        return [(at, fn.both(c, condition_of(holds, inner, at))) for at, c in _places(inner)]
    if index.head not in _PLACES:
        raise Undecided(f"sums and products over {index} are not analysed")
    return [(at, ONE) for at in _PLACES[index.head]]


def _terms(α: LeanType, β: LeanType, f: Function, unit: Formula) -> list[Pair]:
    if α.head not in _NUMBERS:
        raise Undecided(f"infinite sums and products in {α} are not analysed")
    return [choice(inside, pair_of(f, β, α, at), Pair(unit)) for at, inside in _places(β)]


def _is_summable(terms: list[Pair]) -> bool:
    sizes = (term.re if term.im is ZERO else term.norm for term in terms)
    return for_all(sizes, lambda size: Series(size).is_summable())


def _typed(α: LeanType, re: Real, im: Real = Fraction(0)) -> Value:
    if α.head == "Complex":
        return re, im
    if isinstance(re, Sum) and α.head in ("Nat", "Int", "Rat"):
        raise Undecided(f"a sum or product may have no value in {α}")
    return int(re) if isinstance(re, Fraction) and α.head in ("Nat", "Int") else re


def _sum(α: LeanType, terms: list[Pair]) -> Value:
    """Of summable terms."""
    parts = ([term.re for term in terms], [term.im for term in terms])
    return _typed(α, *(sum((Series(f).sum() for f in part), Fraction(0)) for part in parts))


_FAMILY = "{α : Type} {β : Sort*} [AddCommMonoid α] [standard : StandardTopology α] (f : β → α)"


def _indices(α: LeanType, β: LeanType | bool, standard: bool) -> LeanType:
    """The type `β`. A sum over finitely many indices is the same in every topology."""
    if not (found := as_type(β)).finite:
        need_standard_topology(α, standard)
    return found


def _not_summable(α: LeanType, β: LeanType | bool, standard: bool, f: Function) -> Found:
    why = "the series does not converge absolutely, so `∑'` is 0"
    return None if is_summable(α, β, standard, f) else ("no-limit", why)


@symbolic(f"tsum {_FAMILY} : α", JunkRule(_not_summable))
def tsum(α: LeanType, β: LeanType | bool, standard: bool, f: Function) -> Value:
    if (β := _indices(α, β, standard)).finite:
        return total(α, map(f, β.values))
    if α.head == "PowerSeries":
        return _formal(α, β, f, 0, α.add)
    terms = _terms(α, β, f, ZERO)
    if len(terms) == 1 and α.head in ("Real", "NNReal"):
        return Series(terms[0].re).tsum()
    if _is_summable(terms):
        return _sum(α, terms)
    return α.top() if α.head == "ENNReal" else α.of_nat(0)


@symbolic(f"Summable {_FAMILY} : Prop")
def is_summable(α: LeanType, β: LeanType | bool, standard: bool, f: Function) -> bool:
    if (β := _indices(α, β, standard)).finite or α.head == "ENNReal":
        return True
    if α.head == "PowerSeries":
        return _formal(α, β, f, 0, α.add) is not None
    terms = _terms(α, β, f, ZERO)
    return _is_summable(terms) and (α.head != "Rat" or _sum(α, terms) is not None)


@symbolic(f"HasSum {_FAMILY} (a : α) : Prop")
def has_sum(α: LeanType, β: LeanType | bool, standard: bool, f: Function, a: Value) -> bool:
    need_standard_topology(α, standard)
    try:
        if not is_summable(α, β, standard, f):
            return False
    except Undecided as error:
        pairs = None if α.head != "Real" else lambda: [(tsum(α, β, standard, f), a)]
        raise Unsettled(str(error), "HasSum", pairs) from None
    if α.head not in ("Real", "Complex"):
        return tsum(α, β, standard, f) == a
    return all_equal("HasSum", coordinates(α, tsum(α, β, standard, f)), coordinates(α, a))


def _product(α: LeanType, β: LeanType | bool, standard: bool, f: Function) -> tuple[Value] | None:
    if (β := _indices(α, β, standard)).finite:
        return (product(α, map(f, β.values)),)
    if α.head == "PowerSeries":
        return (_formal(α, β, f, 1, α.mul),)
    terms = _terms(α, β, f, ONE)
    if len(terms) > 1 or terms[0].im is not ZERO or α.head == "ENNReal":
        raise Undecided("only infinite products of one sequence of reals are analysed")
    found = Series(terms[0].re).unconditional_product()
    return None if found is None else (_typed(α, found),)


_FACTORS = _FAMILY.replace("AddComm", "Comm")
symbolic(f"tprod {_FACTORS} : α")(
    lambda α, β, standard, f: (_product(α, β, standard, f) or (α.of_nat(1),))[0]
)
symbolic(f"Multipliable {_FACTORS} : Prop")(
    lambda α, β, standard, f: _product(α, β, standard, f) is not None
)


@symbolic(f"HasProd {_FACTORS} (a : α) : Prop")
def has_product(α: LeanType, β: LeanType | bool, standard: bool, f: Function, a: Value) -> bool:
    need_standard_topology(α, standard)
    found = _product(α, β, standard, f)
    if found and α.head == "Real":
        return all_equal("HasProd", [*found], [a])
    return found == (a,)


def _formal(
    α: LeanType, β: LeanType, f: Function, unit: int, combine: Callable[[Value, Value], Value]
) -> PowerSeries:
    """Where each coefficient is touched by only finitely many terms, so in any topology."""
    runs = []
    for at, inside in _places(β):
        near, order = congruence_of(f, α, β, at)
        if near != α.args[0].of_nat(unit):
            raise Undecided("the terms of a formal series are not known to tend to a limit")
        order = fn.choice(inside, order or COUNT, COUNT)
        end = limit(order, COUNT, TOP)
        if end is None or not end.same(TOP):
            raise Undecided("the orders of the terms of a formal series are not known to grow")
        runs.append((at, inside, order))

    @cache
    def truncated(length: int) -> PowerSeries:
        """Right in its first so many coefficients."""
        found = α.of_nat(unit)
        for at, inside, order in runs:
            is_late = fn.at_most(constant(length), order)
            for n in range(threshold(is_late)):
                if value_at(inside, COUNT, n) and not value_at(is_late, COUNT, n):
                    whole = combine(found, f(floor(value_at(at, COUNT, n))))
                    found = SeriesType(α.args[0]).of_polynomial(
                        trimmed(α.args[0], map(whole.__getitem__, range(length)))
                    )
        return found

    return PowerSeries(lambda k: truncated(next(n for n in _lengths() if n > k))[k])


def _lengths() -> Iterator[int]:
    """Comparisons look at `PROBES` coefficients, so one truncation serves them."""
    return chain([12], (PROBES << k for k in count()))
