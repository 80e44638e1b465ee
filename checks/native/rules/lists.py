"""Lists and folds. What lists share with multisets is beside finite sets."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from ....spec.terms import Lam, Term, Var, spine
from ..code import memory
from ..code import words as w
from ..code.ir import Flag, NotLowered, Word
from ..values.base import Scope, Type, Value, Variable, apply, expect
from ..values.collections import ListType
from ..values.data import NONE, Maybe, OptionType, TupleType
from ..values.numbers import FinType, IntType, NatType
from ..values.streams import Chain, Indexed, Stream, Visit, distinct, empty, single
from .finsets import ascending, naturals_below
from .logic import some
from .table import form, rule, rules

if TYPE_CHECKING:
    from ..lowering import Lowering


def fold(type: Type, start: Value, stream: Stream, step: Callable[[Value, Value], Value]) -> Value:
    state = Variable(type, start)

    def visit(value: Value) -> None:
        if type.in_arena:
            state.set(step(state.get(), value))
        else:
            with memory.scratch(type.b):
                state.set(step(state.get(), value))

    expect(stream, Stream).each(visit)
    return state.get()


def _indexed(items: Stream) -> Indexed:
    return expect(items, Stream).indexed()


@rule("List.reverse")
def reverse(lo: Lowering, α: Type, items: Stream) -> Indexed:
    b, listed = lo.b, _indexed(items)
    return Indexed(α, listed.count, lambda i: listed.at(w.monus(b, w.monus(b, listed.count, 1), i)))


@rule("List.getElem?")
def item_if_any(lo: Lowering, α: Type, items: Stream, index: Word) -> Maybe:
    listed = _indexed(items)
    return Maybe(w.less(lo.b, index, listed.count), lambda: listed.at(index))


@rule("List.getD")
def item_or(lo: Lowering, α: Type, items: Stream, index: Word, fallback: Value) -> Value:
    found = item_if_any(lo, α, items, index)
    return α.choose(found.present, found.value, lambda: fallback)


@rule("List.getElem!")
def item_or_zero(lo: Lowering, α: Type, items: Stream, index: Word) -> Value:
    if isinstance(α, NatType | IntType):
        return item_or(lo, α, items, index, 0)
    return _indexed(items).at(index)


@rule("List.take")
def take(lo: Lowering, α: Type, count: Word, items: Stream) -> Stream:
    listed = _indexed(items)
    return listed.slice(0, w.minimum(lo.b, count, listed.count))


@rule("List.drop")
def drop(lo: Lowering, α: Type, count: Word, items: Stream) -> Stream:
    b, listed = lo.b, _indexed(items)
    return listed.slice(w.minimum(b, count, listed.count), w.monus(b, listed.count, count))


@rule("List.set")
def replaced(lo: Lowering, α: Type, items: Stream, index: Word, value: Value) -> Stream:
    b, listed = lo.b, _indexed(items)
    return Indexed(
        α,
        listed.count,
        lambda i: α.choose(w.equal(b, i, index), lambda: value, lambda: listed.at(i)),
    )


@rule("List.zipWith")
def zip_with(lo: Lowering, α: Type, β: Type, γ: Type, f: Value, xs: Stream, ys: Stream) -> Stream:
    left, right = _indexed(xs), _indexed(ys)
    positions = naturals_below(lo, w.minimum(lo.b, left.count, right.count))
    return positions.map(γ, lambda i: apply(f, left.at(i), right.at(i)))


@rule("List.zip")
def zipped(lo: Lowering, α: Type, β: Type, xs: Stream, ys: Stream) -> Stream:
    return zip_with(lo, α, β, TupleType(lo.b, [α, β]), lambda x: lambda y: (x, y), xs, ys)


@rule("List.filterMap")
def filter_map(lo: Lowering, α: Type, β: Type, f: Value, items: Stream) -> Stream:
    def each(visit: Visit) -> None:
        def visit_present(value: Value) -> None:
            option: Maybe = expect(apply(f, value), Maybe)
            if option.present is not False:
                with lo.b.when(option.present):
                    visit(option.value())

        items.each(visit_present)

    return Stream(β, each)


@rule("List.find?")
def find(lo: Lowering, α: Type, holds: Value, items: Stream) -> Maybe:
    b, found = lo.b, Variable(OptionType(lo.b, α), NONE)
    with b.block() as end:

        def keep(value: Value) -> None:
            found.set(some(value))
            b.jump(end)

        items.filter(holds).each(keep)
    return found.get()


def _leading(lo: Lowering, holds: Value, listed: Indexed) -> Word:
    """How many members pass a test before the first that does not."""
    b = lo.b
    count = b.cell(0)
    with b.block() as end, w.counting(b, 0, listed.count) as index:
        b.jump_unless(listed.test(holds, listed.at(index)), end)
        b.set(count, b.op("add", index, 1))
    return b.get(count, 0)


@rule("List.takeWhile")
def take_while(lo: Lowering, α: Type, holds: Value, items: Stream) -> Stream:
    listed = _indexed(items)
    return take(lo, α, _leading(lo, holds, listed), listed)


@rule("List.dropWhile")
def drop_while(lo: Lowering, α: Type, holds: Value, items: Stream) -> Stream:
    listed = _indexed(items)
    return drop(lo, α, _leading(lo, holds, listed), listed)


@rule("List.findIdx")
def find_index(lo: Lowering, α: Type, holds: Value, items: Stream) -> Word:
    return _leading(lo, lambda x: w.negate(lo.b, apply(holds, x)), _indexed(items))


def _sorted(lo: Lowering, scope: Scope, α: Term, items: Term, order: Term) -> Stream:
    """Sorts by `≤` or `≥`. Any other order is left to Python."""
    names = []
    while isinstance(order, Lam):
        names.append(Var(order.binder.name))
        order = order.body
    head, args = spine(order)
    if head == "Decidable.decide":
        head, args = spine(args[0])
    if head not in ("LE.le", "GE.ge") or list(args[1:]) != names or len(set(names)) != len(names):
        raise NotLowered("sorting by an order of the input's own")
    type = lo.type(α, scope)
    rising = ascending(type, lo.value(items, scope))
    return rising if head == "LE.le" else reverse(lo, type, rising)


form("Finset.sort", "Multiset.sort", "List.mergeSort")(_sorted)
form("List.insertionSort")(lambda lo, scope, α, order, items: _sorted(lo, scope, α, items, order))


@rule("List.Nodup", "Multiset.Nodup")
def has_no_repeats(lo: Lowering, α: Type, items: Stream) -> Flag:
    listed = _indexed(items)
    return w.equal(lo.b, distinct(α, listed).size(), listed.count)


@rule("List.Pairwise")
def pairwise(lo: Lowering, α: Type, related: Value, items: Stream) -> Flag:
    listed = _indexed(items)
    return naturals_below(lo, listed.count).all(
        lambda j: naturals_below(lo, j).all(lambda i: apply(related, listed.at(i), listed.at(j)))
    )


@rule("List.IsChain")
def is_chain(lo: Lowering, α: Type, related: Value, items: Stream) -> Flag:
    b, listed = lo.b, _indexed(items)
    return naturals_below(lo, w.monus(b, listed.count, 1)).all(
        lambda i: apply(related, listed.at(i), listed.at(w.add(b, i, 1)))
    )


def _last(lo: Lowering, α: Type, items: Stream) -> Maybe:
    return item_if_any(lo, α, reverse(lo, α, items), 0)


def _parts(lo: Lowering, α: Type, items: Stream, cut: Callable[..., Stream]) -> Stream:
    listed = _indexed(items)
    places = naturals_below(lo, w.add(lo.b, listed.count, 1))
    return places.map(ListType(lo.b, α), lambda place: cut(lo, α, place, listed))


def _fins(lo: Lowering, n: Word) -> Stream:
    return FinType(lo.b, lambda: n).elements()


rules(
    {
        "List": lambda lo, α: ListType(lo.b, α),
        "List.nil": lambda lo, α: empty(α),
        "List.singleton": lambda lo, α, x: single(α, x),
        "List.concat": lambda lo, α, l, x: Chain(α, l, single(α, x)),
        "List.isEmpty": lambda lo, α, l: w.equal(lo.b, l.size(), 0),
        "List.finRange": lambda lo, n: _fins(lo, n),
        "List.range'": lambda lo, start, n, step: Indexed(
            NatType(lo.b), n, lambda i: w.add(lo.b, start, w.multiply(lo.b, step, i))
        ),
        "List.replicate": lambda lo, α, n, x: Indexed(α, n, lambda _: x),
        "List.ofFn": lambda lo, α, n, f: _fins(lo, n).map(α, f),
        "List.getElem": lambda lo, α, l, i, proof: _indexed(l).at(i),
        "List.get": lambda lo, α, l, i: _indexed(l).at(i),
        "List.head": lambda lo, α, l, proof: _indexed(l).at(0),
        "List.head!": lambda lo, α, l: item_or_zero(lo, α, l, 0),
        "List.head?": lambda lo, α, l: item_if_any(lo, α, l, 0),
        "List.headD": lambda lo, α, l, other: item_or(lo, α, l, 0, other),
        "List.getLast": lambda lo, α, l, proof: reverse(lo, α, l).at(0),
        "List.getLast!": lambda lo, α, l: item_or_zero(lo, α, reverse(lo, α, l), 0),
        "List.getLast?": lambda lo, α, l: _last(lo, α, l),
        "List.getLastD": lambda lo, α, l, other: item_or(lo, α, reverse(lo, α, l), 0, other),
        "List.tail": lambda lo, α, l: drop(lo, α, 1, l),
        "List.flatMap": lambda lo, α, β, f, l: l.flat_map(β, lambda x: apply(f, x)),
        "List.flatten": lambda lo, α, l: l.flat_map(α, lambda inner: inner),
        "List.idxOf": lambda lo, α, x, l: find_index(lo, α, lambda y: α.equal(y, x), l),
        "List.eraseDups Multiset.dedup": lambda lo, α, l: distinct(α, l),
        "List.dedup": lambda lo, α, l: reverse(lo, α, distinct(α, reverse(lo, α, l))),
        "List.dropLast": lambda lo, α, l: reverse(lo, α, drop(lo, α, 1, reverse(lo, α, l))),
        "List.tails": lambda lo, α, l: _parts(lo, α, l, drop),
        "List.inits": lambda lo, α, l: _parts(lo, α, l, take),
        "List.all": lambda lo, α, l, p: l.all(p),
        "List.any": lambda lo, α, l, p: l.any(p),
        "List.Forall": lambda lo, α, p, l: l.all(p),
        "List.contains": lambda lo, α, l, x: expect(l, Stream)(x),
        "List.elem": lambda lo, α, x, l: expect(l, Stream)(x),
        "List.Palindrome": lambda lo, α, l: ListType(lo.b, α).equal(l, reverse(lo, α, l)),
        "List.foldl": lambda lo, α, β, f, start, l: fold(α, start, l, lambda x, y: apply(f, x, y)),
        "List.foldr": lambda lo, α, β, f, start, l: fold(
            β, start, reverse(lo, α, l), lambda y, x: apply(f, x, y)
        ),
        "Fin.foldl": lambda lo, α, n, f, start: fold(
            α, start, _fins(lo, n), lambda x, i: apply(f, x, i)
        ),
        "Nat.fold": lambda lo, α, n, f, start: fold(
            α, start, naturals_below(lo, n), lambda x, i: apply(f, i, None, x)
        ),
        "Nat.all": lambda lo, n, f: naturals_below(lo, n).all(lambda i: apply(f, i, None)),
        "Nat.any": lambda lo, n, f: naturals_below(lo, n).any(lambda i: apply(f, i, None)),
    }
)
