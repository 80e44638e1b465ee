"""Python's values as the words that a kernel reads, and those that it writes as Python's values."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import islice
from struct import Struct
from typing import Any, TypeAlias

from ...library.values import MAX_ITEMS
from .code import lanes, memory
from .code.ir import NotLowered, Word
from .values.base import Type
from .values.collections import FinsetType, ListType
from .values.data import OptionType, ProofType, SubtypeType, TupleType
from .values.functions import FunctionType
from .values.graphs import GraphType
from .values.numbers import BoolType, Integers, RatType
from .values.permutations import EquivType
from .workspace import DoesNotFit, Workspace

Encode: TypeAlias = Callable[[Any, Workspace, Sequence[int]], Sequence[int]]
"""From a Python value, the workspace and the sizes that were asked for, to words."""

Decode: TypeAlias = Callable[[Iterator[int], Workspace], Any]

_TWO_WORDS = Struct("=2q")


def _vector(entries: Sequence[int]) -> tuple[int, int]:
    return _TWO_WORDS.unpack(bytes(entries).ljust(lanes.COUNT, b"\0"))


def _ratio(value: Any, *_: Any) -> Sequence[int]:
    if not isinstance(value, Fraction | int):
        raise DoesNotFit
    return value.numerator, value.denominator


@lru_cache(maxsize=1 << 13)
def _permutation(images: tuple[int, ...]) -> Sequence[int]:
    return _vector(images) + _vector(sorted(range(len(images)), key=images.__getitem__))


def _graph(value: Any) -> Sequence[int]:
    return _vector([row & 255 for row in value.masks]) + _vector([row >> 8 for row in value.masks])


def encoder(type: Type, sizes: list[Word]) -> Encode:
    """Adds to `sizes` the words that Python has to be told."""
    slot = len(sizes)
    match type:
        case Integers() | BoolType():
            return lambda value, space, _: (value,)
        case RatType():
            return _ratio
        case ProofType():
            return lambda *_: ()
        case SubtypeType():
            return encoder(type.base, sizes)
        case TupleType(is_product=True):
            fields = [encoder(field, sizes) for field in type.fields]
            return lambda value, *rest: [
                word
                for field, item in zip(fields, value, strict=True)
                for word in field(item, *rest)
            ]
        case OptionType():
            inner, blank = encoder(type.inner, sizes), [0] * memory.row_words(type.parts)
            return lambda value, *rest: blank if value is None else [1, *inner(value[0], *rest)]
        case FinsetType(masked=True):
            type.of_mask(0)
            return lambda value, *_: (sum(1 << member for member in value),)
        case ListType() | FinsetType():
            member = encoder(type.element, sizes)
            return lambda value, space, known: (
                space.keep([word for item in value for word in member(item, space, known)]),
                len(value),
            )
        case GraphType():
            type.size()
            return lambda value, *_: _graph(value)
        case EquivType():
            sizes.append(type.size())
            return lambda value, _, known: _permutation(tuple(map(value, range(known[slot]))))
        case FunctionType(is_table=True):
            sizes.append(type.narrowed_sizes()[0])
            return lambda value, _, known: _vector(list(map(value, range(known[slot]))))
    raise NotLowered(f"a Python value of {type.__class__.__name__}")


def _members(mask: int) -> frozenset[int]:
    return frozenset(index for index in range(mask.bit_length()) if mask >> index & 1)


def decoder(type: Type) -> Decode:
    match type:
        case Integers():
            return lambda words, _: next(words)
        case BoolType():
            return lambda words, _: bool(next(words))
        case RatType():
            return lambda words, _: Fraction(next(words), next(words))
        case ProofType():
            return lambda *_: None
        case SubtypeType():
            return decoder(type.base)
        case TupleType(is_product=True):
            fields = [decoder(field) for field in type.fields]
            return lambda words, space: tuple(field(words, space) for field in fields)
        case OptionType():
            inner, width = decoder(type.inner), memory.row_words(type.inner.parts)

            def option(words: Iterator[int], space: Workspace) -> Any:
                present, *row = islice(words, 1 + width)
                return (inner(iter(row), space),) if present else None

            return option
        case FinsetType(masked=True):
            return lambda words, _: _members(next(words))
        case ListType() | FinsetType():
            member, width = decoder(type.element), memory.row_words(type.element.parts)
            make, own = frozenset if isinstance(type, FinsetType) else tuple, len(type.parts)

            def collection(words: Iterator[int], space: Workspace) -> Any:
                address, size, *_ = islice(words, own)
                if size > MAX_ITEMS:
                    raise DoesNotFit
                rows = iter(space.stored(address, size * width))
                return make([member(rows, space) for _ in range(size)])

            return collection
    raise NotLowered(f"{type.__class__.__name__} as a Python value")


def as_sent(type: Type) -> Type:
    """The type whose layout Python writes: a set comes as a list, and is indexed on arrival."""
    if isinstance(type, FinsetType) and not type.masked:
        return ListType(type.b, _plain(type.element))
    return _plain(type)


def _plain(type: Type) -> Type:
    inner = [
        *(type.fields if isinstance(type, TupleType) else ()),
        *(getattr(type, name) for name in ("element", "inner", "base") if hasattr(type, name)),
    ]
    if isinstance(type, FinsetType) and not type.masked:
        raise NotLowered("a set within another value from Python")
    for part in inner:
        _plain(part)
    return type
