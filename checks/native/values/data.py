"""Proofs, products, options and subtypes."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial, reduce

from ..code import lanes
from ..code import words as w
from ..code.ir import LANES, WORD, Builder, Flag, NotLowered, Word
from .base import Type, Value, expect
from .streams import Stream


class ProofType(Type):
    @property
    def parts(self) -> tuple[str, ...]:
        return ()

    def pack(self, value: None) -> list[Word]:
        return []

    def unpack(self, parts: Iterator[Word]) -> None:
        return None

    def equal(self, x: None, y: None) -> Flag:
        return True


class TupleType(Type):
    """A product, or a structure whose fields' types do not depend on each other."""

    def __init__(self, b: Builder, fields: Sequence[Type], is_product: bool = True) -> None:
        super().__init__(b)
        self.fields = [expect(field, Type) for field in fields]
        self.is_product = is_product

    @property
    def parts(self) -> tuple[str, ...]:
        return tuple(part for field in self.fields for part in field.parts)

    @property
    def shape(self) -> Hashable:
        return tuple(field.shape for field in self.fields)

    @property
    def in_arena(self) -> bool:
        return any(field.in_arena for field in self.fields)

    @property
    def finite(self) -> bool:
        return all(field.finite for field in self.fields)

    def pack(self, value: tuple[Value, ...]) -> list[Word]:
        pairs = zip(self.fields, expect(value, tuple), strict=True)
        return [part for field, item in pairs for part in field.pack(item)]

    def unpack(self, parts: Iterator[Word]) -> tuple[Value, ...]:
        return tuple(field.unpack(parts) for field in self.fields)

    def settle(self, value: tuple[Value, ...]) -> tuple[Value, ...]:
        return tuple(f.settle(item) for f, item in zip(self.fields, value, strict=True))

    def equal(self, x: tuple[Value, ...], y: tuple[Value, ...]) -> Flag:
        same: Flag = True
        for field, left, right in zip(self.fields, x, y, strict=True):
            same = w.conjoin(self.b, same, field.equal(left, right))
        return same

    def elements(self) -> Stream:
        return product(self, [field.elements() for field in self.fields])


def product(element: Type, factors: Sequence[Stream]) -> Stream:
    b = element.b

    def each(visit: Callable[[Value], None], chosen: tuple[Value, ...] = ()) -> None:
        if len(chosen) == len(factors):
            visit(chosen)
        else:
            factors[len(chosen)].each(lambda value: each(visit, (*chosen, value)))

    def contains(value: tuple[Value, ...]) -> Flag:
        inside: Flag = True
        for factor, item in zip(factors, value, strict=True):
            inside = w.conjoin(b, inside, factor(item))
        return inside

    def size() -> Word:
        return reduce(partial(w.multiply, b), (factor.size() for factor in factors), 1)

    return Stream(element, each, size=size, contains=contains)


@dataclass(frozen=True)
class Maybe:
    """An option. `value` may be run only where `present` is known to hold."""

    present: Flag
    value: Callable[[], Value]


def _absent() -> Value:
    raise NotLowered("the value of `none`")


NONE = Maybe(False, _absent)


class OptionType(Type):
    def __init__(self, b: Builder, inner: Type) -> None:
        super().__init__(b)
        self.inner: Type = expect(inner, Type)

    @property
    def parts(self) -> tuple[str, ...]:
        return (WORD, *self.inner.parts)

    @property
    def shape(self) -> Hashable:
        return OptionType, self.inner.shape

    @property
    def in_arena(self) -> bool:
        return self.inner.in_arena

    def pack(self, value: Maybe) -> list[Word]:
        b = self.b
        blank = [lanes.low_bytes(b, 0) if part == LANES else 0 for part in self.parts]
        if expect(value, Maybe).present is False:
            return blank
        cells = [b.cell(part) for part in blank]
        with b.when(value.present):
            for cell, part in zip(cells, [1, *self.inner.pack(value.value())], strict=True):
                b.set(cell, part)
        return [b.get(cell) for cell in cells]

    def unpack(self, parts: Iterator[Word]) -> Maybe:
        present = w.equal(self.b, next(parts), 1)
        inner = [next(parts) for _ in self.inner.parts]

        def value() -> Value:
            self.b.require(present)
            return self.inner.unpack(iter(inner))

        return Maybe(present, value)

    def equal(self, x: Maybe, y: Maybe) -> Flag:
        b = self.b
        both = w.conjoin(b, x.present, y.present)
        neither = w.negate(b, w.disjoin(b, x.present, y.present))
        same = w.and_then(b, both, lambda: self.inner.equal(x.value(), y.value()))
        return w.disjoin(b, neither, same)


class SubtypeType(Type):
    """`members` lists the values. It may find that it cannot."""

    def __init__(self, base: Type, members: Callable[[], Stream]) -> None:
        super().__init__(base.b)
        self.base, self._members = base, members

    @property
    def parts(self) -> tuple[str, ...]:
        return self.base.parts

    @property
    def shape(self) -> Hashable:
        return self.base.shape

    @property
    def in_arena(self) -> bool:
        return self.base.in_arena

    @property
    def finite(self) -> bool:
        return self.base.finite

    def pack(self, value: Value) -> list[Word]:
        return self.base.pack(value)

    def unpack(self, parts: Iterator[Word]) -> Value:
        return self.base.unpack(parts)

    def equal(self, x: Value, y: Value) -> Flag:
        return self.base.equal(x, y)

    def choose(self, flag: Flag, then: Callable[[], Value], other: Callable[[], Value]) -> Value:
        return self.base.choose(flag, then, other)

    def elements(self) -> Stream:
        return self._members()
