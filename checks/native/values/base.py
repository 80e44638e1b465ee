"""The base of types, and functions as values."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeAlias

from ....spec.terms import Lam
from ..code.ir import Builder, Flag, NotLowered, Word

if TYPE_CHECKING:
    from .streams import Stream

Value: TypeAlias = Any
Scope: TypeAlias = dict[str, Value]


class Type:
    """A Lean type. This base stands for one of whose values nothing is known."""

    def __init__(self, b: Builder) -> None:
        self.b = b

    def _lacks(self, what: str) -> NotLowered:
        return NotLowered(f"{what} of {type(self).__name__}")

    @property
    def parts(self) -> tuple[str, ...]:
        """The LLVM types of a packed value: words and vectors."""
        raise self._lacks("the layout")

    @property
    def shape(self) -> Hashable:
        """Equal for two types only if their packed values can be read in the same way."""
        return type(self)

    @property
    def in_arena(self) -> bool:
        """Whether a packed value holds an address. If none does, equal values pack alike."""
        return False

    @property
    def packable(self) -> bool:
        try:
            return self.parts is not None
        except NotLowered:
            return False

    @property
    def finite(self) -> bool:
        return False

    def pack(self, value: Value) -> list[Word]:
        raise self._lacks("the layout")

    def unpack(self, parts: Iterator[Word]) -> Value:
        raise self._lacks("the layout")

    def settle(self, value: Value) -> Value:
        """The value in a form that is cheap to use many times, as it gets a name."""
        return value

    def equal(self, x: Value, y: Value) -> Flag:
        raise self._lacks("equality")

    def elements(self) -> Stream:
        raise self._lacks("the values")

    def choose(self, flag: Flag, then: Callable[[], Value], other: Callable[[], Value]) -> Value:
        """`if flag then … else …`, running only the branch that is taken."""
        if isinstance(flag, bool):
            return then() if flag else other()
        b = self.b
        cells = [b.empty_cell(part) for part in self.parts]

        def keep(value: Value) -> None:
            for cell, part in zip(cells, self.pack(value), strict=True):
                b.set(cell, part)

        with b.block() as end:
            with b.when(flag):
                keep(then())
                b.jump(end)
            keep(other())
        return self.unpack(b.get(cell) for cell in cells)


class Variable:
    """A mutable variable of a Lean type."""

    def __init__(self, type: Type, initial: Value) -> None:
        self._type = type
        self._cells = [type.b.empty_cell(part) for part in type.parts]
        self.set(initial)

    def get(self) -> Value:
        return self._type.unpack(map(self._type.b.get, self._cells))

    def set(self, value: Value) -> None:
        for cell, part in zip(self._cells, self._type.pack(value), strict=True):
            self._type.b.set(cell, part)


@dataclass(eq=False)
class Closure:
    """A function, or a set as its membership test. Calling it emits its body.

    One that comes from a `fun` keeps it, so that bounds on its variable can be read off.
    """

    call: Callable[[Value], Value]
    term: Lam | None = None
    scope: Scope | None = None

    def __call__(self, argument: Value) -> Value:
        return self.call(argument)


@dataclass(eq=False)
class Bijection:
    forward: Callable[[Value], Value]
    backward: Callable[[Value], Value]

    def __call__(self, argument: Value) -> Value:
        return self.forward(argument)


def apply(function: Value, *arguments: Value) -> Value:
    for argument in arguments:
        if not callable(function):
            raise NotLowered("an application of what is not a function")
        function = function(argument)
    return function


def curried(arity: int, call: Callable[..., Value], given: Sequence[Value]) -> Value:
    """Calls now if there are enough arguments, and otherwise when the rest arrive."""
    if len(given) < arity:
        return Closure(lambda argument: curried(arity, call, [*given, argument]))
    return apply(call(*given[:arity]), *given[arity:])


def expect(value: Value, kind: Any) -> Any:
    if not isinstance(value, kind):
        raise NotLowered(
            f"{type(value).__name__} where {getattr(kind, '__name__', kind)} is needed"
        )
    return value
