"""Lists, arrays, strings and options."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from random import Random

from ...base import LeanType
from ...classes import coercion, container, inherit, instance
from ...traits import Collection, Equality, Size, Traits, declare_type
from ...values import Value, check_items
from .algebra import Linear, Ordered
from .scalars import CHAR, quote
from .sizes import Countable
from .tiers import atom, cached_tier, has_values, is_empty, list_tier, shrink_tuple

MAX_SAMPLED_LENGTH = 24
"""Longer lists show little that these do not, and have too many sublists and permutations."""


class ListType(Ordered):
    head = "List"

    def __init__(self, item: LeanType) -> None:
        self.item = item
        self.args = (item,)

    @property
    def finite(self) -> bool:
        return is_empty(self.item)

    @property
    def infinite(self) -> bool:
        return has_values(self.item)

    @property
    def listable(self) -> bool:
        return self.item.listable

    def tier(self, size: int) -> Iterable[Value]:
        return list_tier(self.item, size)

    def elements(self) -> Iterator[Value]:
        return iter([()]) if self.finite else super().elements()

    def sample(self, random: Random, size: int) -> Value:
        length = 0 if self.finite else random.randint(0, min(size, MAX_SAMPLED_LENGTH))
        spread = random.choice((min(size, 3), size))  # a narrow spread gives repeated items
        return tuple(self.item.sample(random, spread) for _ in range(length))

    def shrink(self, value: Value) -> Iterable[Value]:
        width = len(value)
        while width:
            for start in range(0, len(value), width):
                yield value[:start] + value[start + width :]
            width //= 2
        yield from shrink_tuple([self.item] * len(value), value)

    def show(self, value: Value) -> str:
        return f"[{', '.join(map(self.item.show, value))}]"

    def default(self) -> Value:
        return ()

    def empty(self) -> Value:
        return ()

    def append(self, a: Value, b: Value) -> Value:
        check_items(len(a) + len(b))
        return a + b

    def mem(self, container: Value, item: Value) -> bool:
        return item in container

    def insert(self, item: Value, container: Value) -> Value:
        return container if item in container else (item, *container)

    def singleton(self, item: Value) -> Value:
        return (item,)

    def subset(self, a: Value, b: Value) -> bool:
        return all(item in b for item in a)

    def union(self, a: Value, b: Value) -> Value:
        for item in reversed(a):
            b = self.insert(item, b)
        return b

    def inter(self, a: Value, b: Value) -> Value:
        return tuple(item for item in a if item in b)

    def sdiff(self, a: Value, b: Value) -> Value:
        return difference(a, b)

    def lt(self, a: Value, b: Value) -> bool:
        for x, y in zip(a, b, strict=False):
            if self.item.lt(x, y):  # a relation with no laws may hold between equals
                return True
            if x != y:
                return False
        return len(a) < len(b)

    def le(self, a: Value, b: Value) -> bool:
        return not self.lt(b, a)

    def compare(self, a: Value, b: Value) -> int:
        orders = map(self.item.compare, a, b)
        return next(filter(None, orders), (len(a) > len(b)) - (len(a) < len(b)))


def difference(a: tuple[Value, ...], b: Iterable[Value]) -> tuple[Value, ...]:
    """`a` without one occurrence, the first, for each item of `b`."""
    rest = list(a)
    for item in b:
        if item in rest:
            rest.remove(item)
    return tuple(rest)


class ArrayType(ListType):
    head = "Array"

    def show(self, value: Value) -> str:
        return "#" + super().show(value)


class StringType(Countable, Linear):
    head = "String"
    _chars = ListType(CHAR)

    def tier(self, size: int) -> Iterable[str]:
        return map("".join, self._chars.tier(size))

    def sample(self, random: Random, size: int) -> str:
        return "".join(self._chars.sample(random, min(size, MAX_SAMPLED_LENGTH)))

    def shrink(self, value: str) -> Iterable[str]:
        return map("".join, self._chars.shrink(tuple(value)))

    def show(self, value: str) -> str:
        return quote(value, '"')

    def default(self) -> str:
        return ""

    def append(self, a: str, b: str) -> str:
        check_items(len(a) + len(b))
        return a + b


class OptionType(LeanType):
    head = "Option"

    def __init__(self, item: LeanType) -> None:
        self.item = item
        self.args = (item,)

    @property
    def finite(self) -> bool:
        return self.item.finite

    @property
    def infinite(self) -> bool:
        return self.item.infinite

    @property
    def listable(self) -> bool:
        return self.item.listable

    def tier(self, size: int) -> Iterable[Value]:
        return zip(cached_tier(self.item, size - 1), strict=True) if size else (None,)

    def elements(self) -> Iterator[Value]:
        yield None
        yield from zip(self.item.elements(), strict=True)

    def cardinality(self) -> int:
        return self.item.cardinality() + 1

    def sample(self, random: Random, size: int) -> Value:
        if random.randrange(4) == 0 or is_empty(self.item):
            return None
        return (self.item.sample(random, size),)

    def shrink(self, value: Value) -> Iterable[Value]:
        if value:
            yield None
            yield from zip(self.item.shrink(value[0]), strict=True)

    def show(self, value: Value) -> str:
        return f"some {atom(self.item.show(value[0]))}" if value else "none"

    def default(self) -> Value:
        return None

    def cast(self, value: Value, source_type: LeanType) -> Value:
        return (value,)

    def mem(self, container: Value, item: Value) -> bool:
        return container == (item,)

    def le(self, a: Value, b: Value) -> bool:
        return self.item.le(a[0], b[0]) if a and b else not a

    def lt(self, a: Value, b: Value) -> bool:
        return self.item.lt(a[0], b[0]) if a and b else bool(b)

    def max(self, a: Value, b: Value) -> Value:
        return (self.item.max(a[0], b[0]),) if a and b else a or b

    def min(self, a: Value, b: Value) -> Value:
        return a and b and (self.item.min(a[0], b[0]),)

    def compare(self, a: Value, b: Value) -> int:
        return self.item.compare(a[0], b[0]) if a and b else bool(a) - bool(b)


STRING = StringType()

declare_type(
    "List (α : Type)",
    ListType,
    traits=Traits(
        Size.INFINITE,
        inhabited=True,
        equality=Equality.PLAIN,
        collection=Collection(ordered=True, repeats=True),
        degenerate=((), "[]"),
    ),
)
declare_type(
    "Array (α : Type)",
    ArrayType,
    traits=Traits(
        Size.INFINITE,
        inhabited=True,
        equality=Equality.PLAIN,
        collection=Collection(ordered=True, repeats=True),
    ),
)
declare_type(
    "Option (α : Type)",
    OptionType,
    traits=Traits(Size.LIKE_PARTS, inhabited=True, equality=Equality.PLAIN),
)
declare_type(
    "String", STRING, traits=Traits(Size.INFINITE, inhabited=True, equality=Equality.PLAIN)
)

for _sequence in ("List α", "Array α"):
    instance(_sequence, "Append EmptyCollection")
    instance(_sequence, "LT LE", given="LT α")
    instance(_sequence, "LinearOrder", given="LinearOrder α")
    inherit(_sequence, "Ord Countable", source="α")
    container(_sequence, "α")
instance("List α", "HasSubset Union Inter SDiff")
instance("String", "Append LinearOrder Countable")
inherit("Option α", "LE LT Max Min Ord Countable", source="α")
container("Option α", "α")
coercion("α", "Option α")
