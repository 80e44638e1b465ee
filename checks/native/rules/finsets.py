"""Finite sets and multisets, with their sums, products and extremes."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from ..code import memory
from ..code import words as w
from ..code.ir import Flag, NotLowered, Word
from ..quantifiers import narrowed
from ..values.base import Type, Value, Variable, apply, expect
from ..values.collections import FinsetType, MultisetType
from ..values.data import TupleType, product
from ..values.numbers import FinType, Integers, IntType, NatType, RatType, ZModType
from ..values.streams import Array, Chain, Indexed, Interval, Stream, collect, single
from .table import operation, rule, rules

if TYPE_CHECKING:
    from ..lowering import Lowering


def reduce(type: Type, name: str, start: Value, stream: Stream, term: Value = None) -> Value:
    """Combines the members, or their images under `term`, by an operation of the type."""
    b, combine = type.b, operation(type, name)
    if type.in_arena:
        raise NotLowered("a sum of collections")
    total = Variable(type, start)

    def visit(value: Value) -> None:
        with memory.scratch(b):
            value = value if term is None else apply(term, value)
            total.set(combine(total.get(), value))

    with memory.scratch(b):
        expect(stream, Stream).each(visit)
    return total.get()


def total(type: Type, stream: Stream, term: Value = None) -> Value:
    return reduce(type, "add", operation(type, "numeral")(0), stream, term)


def multiplied(type: Type, stream: Stream, term: Value = None) -> Value:
    expect(type, Integers | RatType)
    return reduce(type, "mul", operation(type, "numeral")(1), stream, term)


def extreme(type: Type, name: str, stream: Stream, term: Value = None) -> Value:
    """The least or the greatest of some values, of which there has to be one."""
    b, combine = type.b, operation(expect(type, Integers | RatType), name)
    best, seen = Variable(type, operation(type, "numeral")(0)), b.cell(False)

    def visit(member: Value) -> None:
        with memory.scratch(b):
            value = member if term is None else apply(term, member)
            best.set(type.choose(b.get(seen), lambda: combine(best.get(), value), lambda: value))
        b.set(seen, True)

    with memory.scratch(b):
        expect(stream, Stream).each(visit)
    b.require(b.get(seen))
    return best.get()


def ascending(α: Type, members: Stream) -> Indexed:
    if not isinstance(α, NatType | IntType | FinType):
        raise NotLowered("sorting what are not numbers")
    array: Array = collect(α, expect(members, Stream))
    α.b.helper(memory.sort_words, array.rows, array.count)
    return array


def naturals_below(lo: Lowering, stop: Word) -> Interval:
    return Interval(NatType(lo.b), 0, stop)


def interval(α: Type, start: Word | None, stop: Word | None) -> Stream:
    """From `start` up to but not including `stop`. None stands for the end of the type."""
    if start is None and isinstance(α, NatType | FinType):
        start = 0
    if stop is None and isinstance(α, FinType):
        stop = α.size()
    if start is None or stop is None or not isinstance(α, Integers) or isinstance(α, ZModType):
        raise NotLowered("an interval that is not finite")
    return Interval(α, start, stop)


def interval_rules(prefix: str, make: Callable[[Type, Word | None, Word | None], Value]) -> None:
    def after(α: Type, x: Word) -> Word:
        return w.add(α.b, x, 1)

    table: dict[str, Callable[..., Value]] = {
        "Icc": lambda lo, α, x, y: make(α, x, after(α, y)),
        "Ico": lambda lo, α, x, y: make(α, x, y),
        "Ioc": lambda lo, α, x, y: make(α, after(α, x), after(α, y)),
        "Ioo": lambda lo, α, x, y: make(α, after(α, x), y),
        "Ici": lambda lo, α, x: make(α, x, None),
        "Ioi": lambda lo, α, x: make(α, after(α, x), None),
        "Iic": lambda lo, α, y: make(α, None, after(α, y)),
        "Iio": lambda lo, α, y: make(α, None, y),
    }
    rules({f"{prefix}.{name}": function for name, function in table.items()})


interval_rules("Finset", interval)


@rule("Finset.image")
def image(lo: Lowering, α: Type, β: Type, f: Value, s: Stream) -> Stream:
    return FinsetType(lo.b, β).of_members(s.map(β, f))


@rule("Finset.biUnion")
def union_over(lo: Lowering, α: Type, β: Type, s: Stream, f: Value) -> Stream:
    return FinsetType(lo.b, β).of_members(s.flat_map(β, lambda x: apply(f, x)))


@rule("Finset.image₂")
def image_of_pairs(
    lo: Lowering, α: Type, β: Type, γ: Type, f: Value, s: Stream, t: Stream
) -> Stream:
    return FinsetType(lo.b, γ).of_members(pairs(lo, α, β, s, t).map(γ, lambda p: apply(f, *p)))


@rule("Finset.product", "List.product", "Multiset.product")
def pairs(lo: Lowering, α: Type, β: Type, s: Stream, t: Stream) -> Stream:
    inner = t if expect(t, Stream).cheap or not β.packable else t.indexed()
    return product(TupleType(lo.b, [α, β]), [expect(s, Stream), inner])


@rule("Finset.offDiag")
def distinct_pairs(lo: Lowering, α: Type, s: Stream) -> Stream:
    return pairs(lo, α, α, s, s).filter(lambda pair: w.negate(lo.b, α.equal(*pair)))


@rule("Finset.HasAntidiagonal.antidiagonal", "List.Nat.antidiagonal")
def antidiagonal(lo: Lowering, n: Word) -> Stream:
    b, naturals = lo.b, NatType(lo.b)
    firsts = Interval(naturals, 0, w.add(b, n, 1))
    return firsts.map(TupleType(b, [naturals] * 2), lambda i: (i, w.monus(b, n, i)))


@rule("Disjoint")
def disjoint(lo: Lowering, α: Type, s: Stream, t: Stream) -> Flag:
    return w.negate(lo.b, expect(α, FinsetType).inter(s, t).any(lambda _: True))


@rule("Finset.sup")
def greatest(lo: Lowering, α: Type, β: Type, s: Stream, f: Value) -> Word:
    return reduce(expect(α, NatType), "max", 0, s, f)


def _finite(α: Type) -> Stream:
    return expect(α, Type).elements()


rules(
    {
        "Finset": lambda lo, α: FinsetType(lo.b, α),
        "Finset.empty": lambda lo, α: FinsetType(lo.b, α).empty(),
        "Finset.univ": lambda lo, α: _finite(α),
        "Fintype.card Nat.card": lambda lo, α: _finite(α).size(),
        "Finset.range List.range": lambda lo, n: naturals_below(lo, n),
        "Finset.card Multiset.card List.length": lambda lo, α, s: expect(s, Stream).size(),
        "Finset.Nonempty": lambda lo, α, s: s.any(lambda _: True),
        "Finset.filter": lambda lo, α, p, s: narrowed(lo, s, p).filter(p),
        "Multiset.filter List.filter": lambda lo, α, p, s: s.filter(p),
        "Finset.map Multiset.map List.map": lambda lo, α, β, f, s: s.map(β, f),
        "Finset.erase": lambda lo, α, s, x: FinsetType(lo.b, α).sdiff(s, single(α, x)),
        "Finset.attach Finset.val Multiset.ofList Multiset.attach List.attach": lambda lo, α, s: s,
        "List.toFinset Multiset.toFinset": lambda lo, α, s: FinsetType(lo.b, α).of_members(s),
        "Finset.powerset": lambda lo, α, s: FinsetType(lo.b, α).subsets(s),
        "Finset.powersetCard": lambda lo, α, k, s: FinsetType(lo.b, α).subsets_of_size(k, s),
        "Finset.sum": lambda lo, ι, M, s, f: total(M, narrowed(lo, s, f, summed=True), f),
        "Finset.prod": lambda lo, ι, M, s, f: multiplied(M, s, f),
        "Multiset.sum List.sum": lambda lo, α, s: total(α, s),
        "Multiset.prod List.prod": lambda lo, α, s: multiplied(α, s),
        "Finset.max'": lambda lo, α, s, proof: extreme(α, "max", s),
        "Finset.min'": lambda lo, α, s, proof: extreme(α, "min", s),
        "Finset.sup'": lambda lo, α, β, s, proof, f: extreme(α, "max", s, f),
        "Finset.inf'": lambda lo, α, β, s, proof, f: extreme(α, "min", s, f),
        "Multiset": lambda lo, α: MultisetType(lo.b, α),
        "Multiset.cons List.cons": lambda lo, α, x, s: Chain(α, single(α, x), expect(s, Stream)),
        "Multiset.count List.count": lambda lo, α, x, s: s.filter(lambda y: α.equal(y, x)).size(),
        "Multiset.countP List.countP": lambda lo, α, p, s: s.filter(p).size(),
    }
)
