"""Functions, tuples written `![…]`, and permutations."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ....spec.terms import Term
from ..code import lanes
from ..code import words as w
from ..code.ir import LANES, Flag, Word, type_of
from ..values.base import Bijection, Closure, Scope, Type, Value, apply, expect
from ..values.collections import FinsetType
from ..values.functions import Applicable, Table
from ..values.numbers import FinType
from ..values.permutations import IDENTITY, EquivType, composed
from ..values.streams import Stream
from .finsets import ascending, naturals_below
from .lists import fold
from .table import form, operation, rule, rules

if TYPE_CHECKING:
    from ..lowering import Lowering


@rule("Nat.iterate")
def iterate(lo: Lowering, α: Type, f: Value, times: Word, start: Value) -> Value:
    return fold(α, start, naturals_below(lo, times), lambda x, _: apply(f, x))


@rule("Function.update")
def update(lo: Lowering, α: Type, β: Type, f: Value, point: Value, new: Value, x: Value) -> Value:
    return β.choose(α.equal(x, point), lambda: new, lambda: apply(f, x))


@rule("Matrix.vecCons")
def vector_entry(lo: Lowering, α: Type, n: Word, head: Value, tail: Value, i: Word) -> Value:
    if n == 0:
        return head
    b = lo.b
    return α.choose(w.equal(b, i, 0), lambda: head, lambda: apply(tail, _before(lo, i)))


def _before(lo: Lowering, i: Word) -> Word:
    """One less than a positive index."""
    if type_of(i) == LANES:
        return lo.b.op("sub", i, lanes.low_bytes(lo.b, 1), 0, max(w.high(i) - 1, 0))
    return w.monus(lo.b, i, 1)


@rule("finRotate")
def rotation(lo: Lowering, n: Word) -> Bijection:
    b = lo.b

    def last_for(i: Word) -> Word:
        return w.monus(b, w.at_most(b, n, lanes.COUNT) if type_of(i) == LANES else n, 1)

    def forward(i: Word) -> Word:
        return w.select(b, w.equal(b, i, last_for(i)), 0, w.add(b, i, 1))

    def backward(i: Word) -> Word:
        return w.select(b, w.equal(b, i, 0), last_for(i), _before(lo, i))

    return Bijection(Closure(forward), Closure(backward))


@rule("Equiv.swap")
def swap(lo: Lowering, α: Type, x: Value, y: Value) -> Bijection:
    def image(z: Value) -> Value:
        return α.choose(
            α.equal(z, x), lambda: y, lambda: α.choose(α.equal(z, y), lambda: x, lambda: z)
        )

    return Bijection(Closure(image), Closure(image))


@rule("Finset.orderIsoOfFin", "Finset.orderEmbOfFin")
def in_order(lo: Lowering, α: Type, members: Stream, size: Word, proof: None) -> Bijection:
    b = lo.b
    if isinstance(α, FinType) and b.width == lanes.COUNT:
        mask = FinsetType(b, α).mask(members)
        return Bijection(Table(b, lanes.positions(b, mask)), Table(b, lanes.ranks(b, mask)))
    listed = ascending(α, members)
    return Bijection(listed.at, lambda x: w.within(listed.position(x), 0))


@form("Equiv.symm", "OrderIso.symm")
def inverse(lo: Lowering, scope: Scope, α: Term, β: Term, e: Term) -> Bijection:
    bijection: Bijection = expect(lo.value(e, scope), Bijection)
    return Bijection(bijection.backward, bijection.forward)


@rule("Equiv.Perm.support")
def support(lo: Lowering, α: Type, σ: Value) -> Stream:
    return α.elements().filter(lambda x: w.negate(lo.b, α.equal(apply(σ, x), x)))


@rule("Equiv.Perm.IsCycle")
def is_cycle(lo: Lowering, α: Type, σ: Value) -> Flag:
    """The orbit of one point that moves has to hold all that do."""
    b, points = lo.b, expect(α, FinType)
    moved = FinsetType(b, points).settle(support(lo, points, σ))
    size = moved.size()

    def one_orbit() -> Flag:
        start = fold(points, 0, moved, lambda _, x: x)
        point, length = b.cell(start), b.cell(0)
        with b.loop() as closed:
            b.set(point, w.word(apply(σ, b.get(point, 0))))
            b.set(length, b.op("add", b.get(length), 1))
            b.jump_if(w.equal(b, b.get(point), start), closed)
        return w.equal(b, b.get(length), size)

    return w.and_then(b, w.less(b, 0, size), one_orbit)


rules(
    {
        "id": lambda lo, α, x: x,
        "Function.comp": lambda lo, α, β, γ, f, g, x: apply(f, apply(g, x)),
        "Function.const": lambda lo, α, β, value, x: value,
        "Function.uncurry": lambda lo, α, β, γ, f, pair: apply(f, *expect(pair, tuple)),
        "Matrix.vecEmpty": lambda lo, α, i: operation(α, "numeral")(0),
        "Equiv": lambda lo, α, β: EquivType(lo.b, α, β),
        "Function.Embedding OrderIso OrderEmbedding": lambda lo, α, β: Applicable(lo.b),
        "ArithmeticFunction": lambda lo, R: Applicable(lo.b),
        "Equiv.refl": lambda lo, α: IDENTITY,
        "Equiv.trans": lambda lo, α, β, γ, first, second: composed(first, second),
        "Equiv.toFun Equiv.toEmbedding OrderIso.toEquiv": lambda lo, α, β, e: e,
        "Equiv.invFun": lambda lo, α, β, e: expect(e, Bijection).backward,
        "Equiv.mk": lambda lo, α, β, f, g, left, right: Bijection(f, g),
        "Function.Embedding.mk": lambda lo, α, β, f, proof: f,
        "Fin.valEmbedding": lambda lo, n: IDENTITY.forward,
    }
)
