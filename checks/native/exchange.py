"""How values pass between Python and a kernel.

A kernel fetches what it needs by a request: it writes some words, Python is called, and the reply
is a packed value. A function argument is fetched point by point, and each point only once.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import count, islice
from struct import Struct
from typing import Any, TypeAlias

from ...library import Constant
from ...library.core import types as library_types
from ...library.values import MAX_ITEMS
from ...spec.terms import BOOL, INT, NAT, PROP, RAT, Term, Var, spine
from .code import lanes, memory
from .code.ir import EXCHANGE_WORDS, WORD, Builder, NotLowered, Slot, Word
from .values.base import Closure, Type, Value
from .values.collections import FinsetType, ListType
from .values.data import OptionType, ProofType, SubtypeType, TupleType
from .values.functions import EquivType, FunctionType
from .values.graphs import GraphType
from .values.numbers import BoolType, Integers, IntType, NatType, RatType
from .workspace import DoesNotFit, Workspace

Encode: TypeAlias = Callable[[Any, Workspace, Sequence[int]], Sequence[int]]
"""From a Python value, the workspace and the sizes that were asked for, to words."""
Decode: TypeAlias = Callable[[Iterator[int], Workspace], Any]

_TWO_WORDS = Struct("=2q")
_lasting_tags = count(-1, -1)


def lasting_tag() -> int:
    """A memo tag for a closed function, whose entries stay good from one run to the next."""
    return next(_lasting_tags)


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


def _as_sent(type: Type) -> Type:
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


class Requests:
    """The requests of one kernel. Number 0 is the poll, which has no handler."""

    def __init__(self, b: Builder) -> None:
        self._b = b
        self.handlers: list[Callable[[Workspace], None]] = [lambda _: None]
        self._tags: dict[tuple[object, ...], int] = {}

    def fetch(
        self,
        source: Callable[..., Any],
        arguments: Sequence[tuple[Type, Value]],
        result: Type,
        tag: Word | None = None,
    ) -> Value:
        """What `source` gives in Python for the workspace and these arguments."""
        b = self._b
        if b.in_lanes:
            raise NotLowered("a request within lanes")
        sent, sizes = _as_sent(result), []
        encode = encoder(sent, sizes)
        decoders = [decoder(type) for type, _ in arguments]
        key = [part for type, value in arguments for part in type.pack(value)]
        given, wanted = len(key), len(key) + len(sizes)
        if max(wanted, memory.row_words(sent.parts)) > EXCHANGE_WORDS:
            raise NotLowered("too large a request")

        def handle(space: Workspace) -> None:
            words = space.read(wanted)
            rest = iter(words)
            value = source(space, *[decode(rest, space) for decode in decoders])
            space.write(encode(value, space, words[given:]))

        self.handlers.append(handle)
        number = len(self.handlers) - 1

        def ask() -> Sequence[Word]:
            memory.store_row(b, None, Slot.EXCHANGE.value, [*key, *sizes])
            b.ask(number)
            return memory.load_row(b, None, Slot.EXCHANGE.value, sent.parts)

        b.allocations += sent.in_arena
        by_value = not any(type.in_arena for type in (sent, *(type for type, _ in arguments)))
        if tag is None or not by_value or not memory.fits_memo([WORD] * given, sent.parts):
            parts = ask()
        else:
            parts = memory.remembered(b, tag, key, sent.parts, ask)
        value = sent.unpack(iter(parts))
        return value if sent is result else result.unpack(iter(result.pack(value)))

    def argument(self, position: int, type: Type) -> Value:
        """One of the arguments of the kernel's run."""
        if isinstance(type, FunctionType) and not type.is_table:
            return self._function(position, type, [], memory.fresh_tag(self._b))
        return self.fetch(lambda space: space.arguments[position], [], type)

    def _function(
        self, position: int, type: Type, given: list[tuple[Type, Value]], tag: Word
    ) -> Value:
        if isinstance(type, FunctionType) and not type.is_table:
            return Closure(
                lambda x: self._function(position, type.at(x), [*given, (type.domain, x)], tag)
            )

        def source(space: Workspace, *points: Any) -> Any:
            value = space.arguments[position]
            for point in points:
                value = value(point)
            return value

        return self.fetch(source, given, type, tag)

    def library_call(self, constant: Constant, *values: Value) -> Value:
        """Has the library work out a constant on numbers that has no native form."""
        b, named = self._b, {}
        for parameter, value in zip(constant.parameters, values, strict=True):
            if isinstance(value, Type):
                named[parameter.name] = value
        types = {p.name: _LIBRARY_TYPES.get(type(named.get(p.name))) for p in constant.parameters}
        if any(types[name] is None for name in named):
            raise NotLowered(f"`{constant.name}` at this type")
        plain = [
            (p, v) for p, v in zip(constant.parameters, values, strict=True) if p.name not in named
        ]
        arguments = [(_named_type(b, p.term, named, constant), v) for p, v in plain]
        result = _named_type(b, constant.result, named, constant)
        meaning, names = _python_meaning(constant), [p.name for p, _ in plain]

        def source(_: Workspace, *given: Any) -> Any:
            known = {**types, **dict(zip(names, given, strict=True))}
            return meaning(*known.values())

        key = (constant.name, *types.values())
        if key not in self._tags:
            self._tags[key] = lasting_tag()
        return self.fetch(source, arguments, result, self._tags[key])


_LIBRARY_TYPES: dict[type, Any] = {
    NatType: library_types.NAT,
    IntType: library_types.INT,
    RatType: library_types.RAT,
}
_SIMPLE: dict[Term, Any] = {
    NAT: NatType,
    INT: IntType,
    RAT: RatType,
    BOOL: BoolType,
    PROP: BoolType,
}
_CONTAINERS = {"List": ListType, "Finset": FinsetType}


def _named_type(b: Builder, term: Term, named: dict[str, Type], constant: Constant) -> Type:
    if isinstance(term, Var) and term.name in named:
        return named[term.name]
    if term in _SIMPLE:
        return _SIMPLE[term](b)
    name, args = spine(term)
    if name in _CONTAINERS and args:
        return _CONTAINERS[name](b, _named_type(b, args[0], named, constant))
    raise NotLowered(f"`{constant.name}`")


def _python_meaning(constant: Constant) -> Callable[..., Any]:
    """The library's meaning, as a function of all the parameters."""
    function, reads = constant.function, constant.reads
    if function is None:
        raise NotLowered(f"`{constant.name}`")
    return lambda *values: function(*[values[position] for position in reads])
