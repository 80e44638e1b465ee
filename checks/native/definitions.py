"""Calls of the spec's definitions. Most are inlined; recursive and costly ones become routines."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from ...library.traits import traits_of
from ...spec.document import Declaration
from ...spec.terms import BOOL, PROP, App, Const, Lam, Pi, Term, Var, spine
from ...spec.traverse import subterms
from .code import memory
from .code.ir import LANES, Cell, NotLowered, Reg, Routine, Slot, Word
from .code.lanes import low_bytes
from .code.tags import lasting_tag
from .values.base import Type, Value, apply, expect
from .values.functions import FunctionType
from .values.numbers import BoolType, IntType, NatType

if TYPE_CHECKING:
    from .lowering import Lowering

UNROLLED_ARGUMENT = 4
"""A recursive call on constants up to this is inlined, as in "the guess after two rounds"."""
UNROLLED_DEPTH = 6
"""So that a recursion on constants that does not descend is not inlined for ever."""

CALL_TICKS = 60
"""A call, with its look into the table of remembered values."""


@dataclass
class _Form:
    """What can be read off a definition's text."""

    declaration: Declaration
    type: Term
    value: Term
    arity: int
    recursive: bool
    unchanged: frozenset[int]
    """The parameters that every recursive call passes on as they are."""
    is_loop: bool
    """Whether every recursive call is the last thing that is done."""
    branches: bool
    """Whether one call may lead to several, so that work would be repeated without a memo."""


@dataclass
class _Instance:
    """A definition as a routine, with some of its arguments built in."""

    form: _Form
    fixed: dict[int, Value]
    shapes: list[object]
    routine: Routine
    tag: Word | None = None
    restart: tuple[str, list[Cell]] | None = None


class Definitions:
    def __init__(self, lowering: Lowering) -> None:
        self._lowering = lowering
        self._b = lowering.b
        self._loops = lowering.loops
        self._forms: dict[str, _Form] = {}
        self._open: list[_Instance] = []
        self._closed: list[_Instance] = []
        self._unrolled = 0

    def meaning(self, declaration: Declaration) -> tuple[int, Callable[..., Value]]:
        """How many arguments a definition waits for, and what to do with them."""
        if declaration.key not in self._forms:
            self._forms[declaration.key] = self._form(declaration)
        form = self._forms[declaration.key]
        if form.recursive:
            return form.arity, partial(self._call, form)
        if self._b.depth and self._loops.in_definition(declaration.key) and _on_numbers(form):
            return form.arity, partial(self._call, form)
        return 0, partial(self._inline, form)

    def _form(self, declaration: Declaration) -> _Form:
        key, type, value = declaration.key, declaration.type, declaration.value
        if declaration.kind != "definition" or declaration.problem or not type or not value:
            raise NotLowered(f"`{declaration.name}`, which has no value")
        names, body = [], value
        while isinstance(body, Lam):
            names.append(body.binder.name)
            body = body.body
        arity = len(names)
        domains = [term.binder.type for term in _arrows(type)]
        while arity < len(domains) and spine(domains[arity])[0] != "Fin":
            arity += 1
        mentions = sum(part == Const(key) for part in subterms(body))
        calls = [t for t in subterms(body) if isinstance(t, App) and t.function == Const(key)]
        # Where calls go on to take an entry of their result, the other entries are not wanted.
        pointwise = any(arity < len(call.args) <= len(domains) for call in calls)
        arity = len(domains) if pointwise else arity
        mutual = self._loops.graph.is_mutual(key)
        plain = len(calls) == mentions and not mutual
        unchanged = frozenset(
            index
            for index, name in enumerate(names)
            if plain and all(call.args[index : index + 1] == (Var(name),) for call in calls)
        )
        only_last = self._loops.graph.tail_calls(key, arity, body) is not None
        is_loop = plain and arity == len(names) and only_last
        under_binder = any(
            Const(key) in subterms(part) for part in subterms(body) if isinstance(part, Lam)
        )
        branches = (
            mutual or pointwise or mentions > 1 or under_binder or self._loops.in_term(body, key)
        )
        recursive = self._loops.graph.is_recursive(key)
        return _Form(declaration, type, value, arity, recursive, unchanged, is_loop, branches)

    def _inline(self, form: _Form, *arguments: Value) -> Value:
        return apply(self._lowering.value(form.value, {}), *arguments)

    def _types(self, form: _Form, arguments: Sequence[Value]) -> tuple[list[Type], Type]:
        """The types of the parameters and of the result, at these arguments."""
        type, domains = self._lowering.type(form.type, {}), []
        for argument in arguments:
            domains.append(expect(type, FunctionType).domain)
            type = expect(type, FunctionType).at(argument)
        return domains, type

    def _call(self, form: _Form, *given: Value) -> Value:
        domains, result = self._types(form, given)
        arguments = [d.settle(argument) for d, argument in zip(domains, given, strict=True)]
        instance = next((i for i in reversed(self._open) if i.form is form), None)
        if instance is not None and not _agrees(instance.fixed, arguments):
            raise NotLowered(f"`{form.declaration.name}`, which passes on a changed function")
        if instance is None:
            fixed = _fixed(form, domains, arguments)
            varying = [a for index, a in enumerate(arguments) if index not in fixed]
            if form.recursive and self._can_unroll(form, varying):
                self._unrolled += 1
                try:
                    return self._inline(form, *arguments)
                finally:
                    self._unrolled -= 1
            instance = self._instance(form, fixed, domains, result)
        passed = [(d, a) for i, (d, a) in enumerate(zip(domains, arguments, strict=True))
                  if i not in instance.fixed]  # fmt: skip
        if [*(domain.shape for domain, _ in passed), result.shape] != instance.shapes:
            raise NotLowered(f"`{form.declaration.name}`, whose types change as it recurses")
        parts = [part for domain, argument in passed for part in domain.pack(argument)]
        return result.unpack(iter(self._invoke(instance, parts, result)))

    def _can_unroll(self, form: _Form, varying: Sequence[Value]) -> bool:
        small = all(type(a) is int and 0 <= a <= UNROLLED_ARGUMENT for a in varying)
        return small and not form.branches and self._unrolled < UNROLLED_DEPTH

    def _invoke(self, instance: _Instance, parts: list[Word], result: Type) -> Sequence[Word]:
        b = self._b
        if instance.restart and b.routine is instance.routine:
            label, cells = instance.restart
            for cell, part in zip(cells, parts, strict=True):
                b.set(cell, part)
            b.jump(label)
            return [low_bytes(b, 0) if part == LANES else 0 for part in result.parts]
        b.allocations += result.in_arena
        call = partial(b.call, instance.routine, parts)
        if instance.tag is None:
            return call()
        return memory.remembered(b, instance.tag, parts, result.parts, call)

    def _instance(
        self, form: _Form, fixed: dict[int, Value], domains: list[Type], result: Type
    ) -> _Instance:
        b = self._b
        if b.in_lanes:
            raise NotLowered("a call within lanes")
        closed = all(type(value) is int for value in fixed.values())
        for known in self._closed if closed else ():
            if known.form is form and known.fixed == fixed:
                return known
        passed = [domain for index, domain in enumerate(domains) if index not in fixed]
        parts = [part for domain in passed for part in domain.parts]
        shapes: list[object] = [type.shape for type in (*passed, result)]
        instance = _Instance(form, fixed, shapes, b.new_routine(parts, result.parts))
        is_loop = form.recursive and form.is_loop and not isinstance(result, FunctionType)
        by_value = not any(type.in_arena for type in (*passed, result))
        if by_value and not is_loop and memory.fits_memo(parts, result.parts):
            if closed:
                instance.tag = lasting_tag()
            elif form.branches:
                instance.tag = memory.fresh_tag(b)
        self._open.append(instance)
        try:
            with b.inside(instance.routine):
                self._emit(instance, is_loop, keeps_arena=result.in_arena)
        finally:
            self._open.pop()
        # One that was emitted inside another may call that one, and so share its fate.
        if closed and not any(
            self._loops.graph.is_mutual(i.form.declaration.key) for i in self._open
        ):
            self._closed.append(instance)
        return instance

    def _emit(self, instance: _Instance, is_loop: bool, keeps_arena: bool) -> None:
        b, form = self._b, instance.form
        b.require(b.test("ugt", b.stack_pointer(), b.load(None, Slot.STACK_END)))
        top, allocations = b.load(None, Slot.ARENA_TOP), b.allocations
        registers: Sequence[Reg] = instance.routine.parameters
        if is_loop:
            cells = [b.cell(register) for register in registers]
            instance.restart = b.mark(), cells
            registers = [b.get(cell) for cell in cells]
        b.spend(CALL_TICKS)
        parts, arguments = iter(registers), []
        type = self._lowering.type(form.type, {})
        for index in range(form.arity):
            function: FunctionType = expect(type, FunctionType)
            fixed = index in instance.fixed
            arguments.append(instance.fixed[index] if fixed else function.domain.unpack(parts))
            type = function.at(arguments[-1])
        results = type.pack(self._inline(form, *arguments))
        instance.restart = None
        if not keeps_arena and b.allocations != allocations:
            b.store(None, Slot.ARENA_TOP, top)
        b.finish(results)


def _arrows(type: Term) -> Iterator[Pi]:
    while isinstance(type, Pi):
        if type.binder.role != "instance":
            yield type
        type = type.body


def _on_numbers(form: _Form) -> bool:
    """Whether a definition takes only numbers, and gives a number or a truth value."""
    arrows = list(_arrows(form.type))
    if not arrows or len(arrows) != form.arity:
        return False
    result = arrows[-1].body
    simple = result in (PROP, BOOL) or traits_of(result).rational
    return simple and all(traits_of(arrow.binder.type).euclidean for arrow in arrows)


def _fixed(form: _Form, domains: Sequence[Type], arguments: Sequence[Value]) -> dict[int, Value]:
    """The arguments to build into the routine, rather than pass."""
    on_numbers = all(isinstance(domain, NatType | IntType | BoolType) for domain in domains)
    return {
        index: argument
        for index, (domain, argument) in enumerate(zip(domains, arguments, strict=True))
        if not domain.packable
        or (index in form.unchanged and (type(argument) is int or not on_numbers))
    }


def _agrees(fixed: dict[int, Value], arguments: Sequence[Value]) -> bool:
    return all(arguments[i] is value or arguments[i] == value for i, value in fixed.items())
