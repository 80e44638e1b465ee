"""What a running kernel asks of Python: its arguments, and the library's functions.

A kernel fetches what it needs by a request: it writes some words, Python is called, and the reply
is a packed value. A function argument is fetched point by point, and each point only once.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from ...library import Constant
from ...library.core import types as library_types
from ...spec.terms import BOOL, INT, NAT, PROP, RAT, Term, Var, spine
from .code import memory
from .code.ir import EXCHANGE_WORDS, WORD, Builder, NotLowered, Slot, Word
from .code.tags import lasting_tag
from .packing import (
    as_sent,
    decoder,
    encoder,
)
from .values.base import Closure, Type, Value
from .values.collections import FinsetType, ListType
from .values.functions import FunctionType
from .values.numbers import BoolType, IntType, NatType, RatType
from .workspace import Workspace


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
        sent, sizes = as_sent(result), []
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

        return self.fetch(source, arguments, result, self.tag(constant.name, *types.values()))

    def tag(self, *function: object) -> int:
        """The tag under which this kernel remembers a function of the library."""
        if function not in self._tags:
            self._tags[function] = lasting_tag()
        return self._tags[function]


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
