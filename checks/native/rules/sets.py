"""Sets, as membership tests, and searches through ℕ. A search gives up where Python's would."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ....library.numbers.searches import FIND_FUEL
from ....library.sets.set_values import SEARCH_FUEL
from ..code import words as w
from ..code.ir import MAX_WORD, Word
from ..quantifiers import exists, members
from ..values.base import Closure, Type, Value, apply, expect
from ..values.collections import FinsetType
from ..values.functions import SetType
from ..values.numbers import IntType, NatType
from ..values.streams import Stream
from .finsets import interval, interval_rules, naturals_below, reduce
from .table import operation, rule, rules

if TYPE_CHECKING:
    from ..lowering import Lowering


def _interval(α: Type, start: Word | None, stop: Word | None) -> Value:
    b = α.b
    if stop is None and start is not None and isinstance(α, NatType | IntType):
        return Closure(lambda x: w.less_or_equal(b, start, x))
    return interval(α, start, stop)


interval_rules("Set", _interval)


def _first(candidates: Stream, holds: Value, otherwise: Word | None = None) -> Word:
    """The first candidate that passes. With none, `otherwise`, or else the kernel gives up."""
    b = candidates.b
    found = b.cell(otherwise or 0)

    def keep(n: Word) -> Value:
        passes = w.flag(apply(holds, n))
        b.set(found, w.select(b, passes, n, b.get(found)))
        return passes

    succeeded = candidates.any(keep)
    if otherwise is None:
        b.require(succeeded)
    return b.get(found, 0)


@rule("InfSet.sInf")
def infimum(lo: Lowering, α: Type, s: Value) -> Word:
    expect(α, NatType)
    listed = lo.b.attempt(lambda: members(lo, α, s))
    if listed is None:
        return _first(naturals_below(lo, SEARCH_FUEL), s)
    least = reduce(IntType(lo.b), "min", MAX_WORD, listed, lambda n: _below_limit(lo, n))
    return w.within(w.select(lo.b, w.equal(lo.b, least, MAX_WORD), 0, least), 0)


def _below_limit(lo: Lowering, n: Word) -> Word:
    lo.b.require(w.less(lo.b, n, MAX_WORD))
    return n


@rule("Nat.findGreatest")
def find_greatest(lo: Lowering, holds: Value, n: Word) -> Word:
    downwards = naturals_below(lo, n).map(NatType(lo.b), lambda i: w.monus(lo.b, n, i))
    return _first(downwards, holds, otherwise=0)


@rule("Set.image")
def image(lo: Lowering, α: Type, β: Type, f: Value, s: Value) -> Value:
    return FinsetType(lo.b, β).of_members(members(lo, α, s).map(β, f))


@rule("Set.indicator")
def indicator(lo: Lowering, α: Type, M: Type, s: Value, f: Value, x: Value) -> Value:
    return M.choose(apply(s, x), lambda: apply(f, x), lambda: operation(M, "numeral")(0))


rules(
    {
        "Set": lambda lo, α: SetType(lo.b, α),
        "setOf": lambda lo, α, p: p,
        "Set.Mem": lambda lo, α, s, x: apply(s, x),
        "Set.univ": lambda lo, α: Closure(lambda _: True),
        "Set.preimage": lambda lo, α, β, f, s: Closure(lambda x: apply(s, apply(f, x))),
        "Set.range": lambda lo, α, ι, f: FinsetType(lo.b, α).of_members(ι.elements().map(α, f)),
        "Set.Nonempty": lambda lo, α, s: exists(lo, α, s),
        "Set.ncard": lambda lo, α, s: members(lo, α, s).size(),
        "Set.toFinset": lambda lo, α, s: members(lo, α, s),
        "Set.Finite.toFinset": lambda lo, α, s, proof: members(lo, α, s),
        "SupSet.sSup": lambda lo, α, s: reduce(expect(α, NatType), "max", 0, members(lo, α, s)),
        "Nat.find": lambda lo, p, proof: _first(naturals_below(lo, FIND_FUEL), p),
        "Nat.count": lambda lo, p, n: naturals_below(lo, n).filter(p).size(),
    }
)
