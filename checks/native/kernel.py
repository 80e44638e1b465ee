"""One term as machine code, called like the Python function of its variables."""

from __future__ import annotations

import platform
from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import Any

from ...spec.document import Spec
from ...spec.terms import TYPE, Binder, Term, spine
from . import workspace
from .code import lanes, memory
from .code.ir import (
    EXCHANGE_WORDS,
    FLAG,
    WORD,
    Builder,
    Flag,
    NotLowered,
    Reg,
    Slot,
    Status,
    type_of,
)
from .loops import BUILT_SETS
from .lowering import Lowering
from .packing import decoder
from .values.base import Scope, Type, Value, expect
from .values.collections import MASK_BITS, FinsetType
from .values.functions import FunctionType
from .values.numbers import BoolType, FinType, IntType, Ratio, RatType, Scalar
from .workspace import DoesNotFit, Workspace

WIDTHS = (lanes.COUNT, MASK_BITS, 1 << 62)
"""A kernel packs `Fin n` up to one of these: into vectors and masks, into masks, or not at all."""
STACK_BYTES = 1 << 19
"""Well within the stack of any thread."""

_STATUS, _ARENA_TOP, _FUEL = Slot.STATUS.value, Slot.ARENA_TOP.value, Slot.FUEL.value
_EXCHANGE = Slot.EXCHANGE.value


class GaveUp(Exception):
    """The kernel met an overflow or another limit, and Python has to do the work."""


class NeedsWider(GaveUp):
    """A kernel of the next width may succeed."""


class Kernel:
    """Making one only writes the IR, and raises `NotLowered` if it cannot; `load` compiles it.

    In the place of a term it takes a function that emits the code itself.
    """

    def __init__(
        self,
        spec: Spec,
        term: Term | Callable[[Lowering, Scope], Flag],
        variables: Sequence[Binder],
        width: int = WIDTHS[0],
        replaced: Collection[str] = (),
    ) -> None:
        b = Builder(width, has_byte_shuffle=platform.machine().lower() in ("x86_64", "amd64"))
        lowering = Lowering(b, spec, replaced)
        b.store(None, Slot.STACK_END, b.op("sub", b.stack_pointer(), STACK_BYTES))
        self._numbers: list[int] = []
        self._sizes: list[int] = []
        scope = self._arguments(lowering, variables)
        if isinstance(term, Term):
            value = lowering.value(term, scope)
            result = _type_of(b, value) or _declared_type(lowering, term, scope)
        else:
            value, result = term(lowering, scope), BoolType(b)
        self._decode = decoder(result)
        self._result_words = memory.row_words(result.parts)
        if self._result_words > EXCHANGE_WORDS:
            raise NotLowered("too large a result")
        memory.store_row(b, None, _EXCHANGE, result.pack(value))
        b.finish([])
        self.text = b.module()
        self._handlers = lowering.requests.handlers
        self.loaded = False

    def _arguments(self, lowering: Lowering, variables: Sequence[Binder]) -> Scope:
        """Numbers are handed over in place, before any request can overwrite them."""
        b = lowering.b
        if len(variables) > EXCHANGE_WORDS:
            raise NotLowered("too many variables")
        words = memory.load_row(b, None, _EXCHANGE, [WORD] * len(variables))
        scope: Scope = {}
        for position, (binder, word) in enumerate(zip(variables, words, strict=True)):
            value = b.attempt(
                partial(self._argument, lowering, dict(scope), binder, position, word)
            )
            scope.pop(binder.name, None)
            if value is not None:
                scope = lowering.bind(scope, binder, value)
        return scope

    def _argument(
        self, lowering: Lowering, scope: Scope, binder: Binder, position: int, word: Reg
    ) -> Value:
        if binder.type == TYPE:
            self._sizes.append(position)
            return FinType(lowering.b, lambda: Reg(word.name, low=0))
        type = lowering.binder_type(binder, scope)
        if isinstance(type, Scalar):
            self._numbers.append(position)
            return type.unpack(iter([word]))
        return lowering.requests.argument(position, type)

    def load(self) -> None:
        from .machine import MachineCode

        self._code = MachineCode(self.text)
        self._run, self.loaded = self._code.run, True

    def __call__(
        self,
        arguments: Sequence[Any],
        fuel: int = 0,
        on_poll: Callable[[Sequence[Any]], None] | None = None,
    ) -> Any:
        """`on_poll` is called with the arguments now and then, and may raise to end the run."""
        try:
            space = workspace.idle.pop()
        except IndexError:
            space = _new_workspace()
        try:
            words = space.words
            words[_STATUS], words[_ARENA_TOP], words[_FUEL] = 0, space.arena, fuel
            try:
                # Types first: until they are known to be `Fin n`, no value need be a number.
                for position in self._sizes:
                    words[_EXCHANGE + position] = _size(arguments[position])
                for position in self._numbers:
                    words[_EXCHANGE + position] = arguments[position]
            except ValueError:
                raise GaveUp from None
            space.arguments, space.handlers, space.on_poll = arguments, self._handlers, on_poll
            self._run(space.address)
            space.pay()
            if status := words[_STATUS]:
                raise NeedsWider if status == Status.TOO_WIDE else GaveUp
            return self._decode(iter(space.read(self._result_words)), space)
        except DoesNotFit:
            raise GaveUp from None
        finally:
            space.arguments, space.handlers, space.on_poll = (), (), None
            workspace.idle.append(space)


def _new_workspace() -> Workspace:
    try:
        return Workspace()
    except (OSError, MemoryError):
        raise GaveUp from None


def _size(type: Any) -> int:
    """A type variable is lowered as `Fin n`, which is what the search mostly gives it."""
    if type.head != "Fin":
        raise GaveUp
    return type.args[0]


def _type_of(b: Builder, value: Value) -> Type | None:
    """A type that packs a number or a truth value in the way that Python represents it."""
    if isinstance(value, Ratio):
        return RatType(b)
    if isinstance(value, int | Reg):
        return BoolType(b) if type_of(value) == FLAG else IntType(b)
    return None


def _declared_type(lowering: Lowering, term: Term, scope: Scope) -> Type:
    head, args = spine(term)
    declaration = lowering.spec.by_key.get(head or "")
    if declaration is not None and declaration.type is not None:
        type = lowering.type(declaration.type, {})
        for arg in args:
            function: FunctionType = expect(type, FunctionType)
            type = function.at(lowering.value(arg, scope) if function.dependent else None)
        return type
    if head in BUILT_SETS:
        return FinsetType(lowering.b, lowering.type(args[BUILT_SETS[head]], scope))
    raise NotLowered("a result that is not a number or a truth value")
