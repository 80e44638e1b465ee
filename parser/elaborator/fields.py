"""Dot notation: `e.f`, `e.1` and `.c`."""

from __future__ import annotations

from collections.abc import Sequence

from ...library.registry import INTERNAL, Constant
from ...spec.terms import Binder, Const, Pi, Term, Var, spine
from ..syntax import tree
from ..syntax.entries import Entry, Meaning, Member
from . import older
from .application import Application
from .checking import when_known
from .failures import unknown_constant, unsupported
from .holes import given_parameters, has_holes, head_normal, written
from .known import Known
from .messages import show
from .state import Done, State, Typed

Fields = Sequence[str | int]


def meaning_of(state: State, meaning: Meaning) -> Typed:
    if isinstance(meaning, Entry | Member) and (local := state.recursive.get(meaning.key)):
        return Var(local.name), local.type
    known = state.world.meaning(older.in_release(state, meaning))
    return Const(known.key), known.type


def applied(
    state: State, function: Typed, call: tree.Apply, expected: Term | None, explicit: bool = False
) -> Typed:
    if not (call.args or call.named or isinstance(head_normal(function[1]), Pi)):
        return function
    return Application(
        state,
        function,
        call.args,
        call.named,
        expected,
        call.span,
        explicit=explicit,
        ellipsis=call.ellipsis,
    ).run()


def project(
    state: State,
    value: Typed,
    fields: Fields,
    call: tree.Apply,
    expected: Term | None,
    explicit: bool = False,
) -> Typed:
    if not fields:
        return applied(state, value, call, expected, explicit)
    bare = tree.Apply(call.function, (), span=call.span)
    value = applied(state, value, bare, None)
    if state.is_unknown(value[1]):
        state.retry()

    def resume(expected: Term | None) -> Typed:
        if state.is_unknown(value[1]):
            state.apply_defaults()
        if len(fields) == 1:
            return _method(state, value, fields[0], call, expected, explicit)
        inner = _method(state, value, fields[0], bare, None, False)
        return project(state, inner, fields[1:], call, expected, explicit)

    return when_known(state, [value[1]], expected, call.span, resume)


def _method(
    state: State,
    value: Typed,
    field: str | int,
    call: tree.Apply,
    expected: Term | None,
    explicit: bool,
) -> Typed:
    """Reads `value.field`, unfolding the value's type until its head has such a name."""
    type: Term | None = head_normal(value[1])
    if state.is_unknown(type):
        raise unsupported(f"the type of the value before `.{field}` could not be inferred")
    tried = []
    while type is not None:
        key = "Function" if isinstance(type, Pi) else spine(type)[0]
        if key is not None:
            tried.append(key.partition("@")[0])
            if function := member(state, key, field):
                call = _with_receiver(state, function[1], key, Done(value[0], type), call, explicit)
                return applied(state, function, call, expected, explicit)
            if parent := _parent_with(state, key, field):
                bare = tree.Apply(call.function, (), span=call.span)
                inherited = _method(state, value, parent, bare, None, False)
                return _method(state, inherited, field, call, expected, explicit)
        type = state.unfold(type)
    if not tried:
        raise unsupported(f"a value of type `{show(value[1])}` has no field `{field}`")
    raise unknown_constant(f"{tried[0]}.{field}")


def member(state: State, key: str, field: str | int) -> Typed | None:
    if key == "Function":
        name = key
    else:
        name = state.world.known(key).name
        if isinstance(field, int):
            names = field_names(state, key)
            if not 0 < field <= len(names):
                return None
            field = names[field - 1]
    meaning = state.environment.find(f"{name}.{field}") or older.retired(state, f"{name}.{field}")
    if isinstance(meaning, Constant) and not (
        INTERNAL.get(f"{name}.{field}", True) or state.trusted
    ):
        return None
    if meaning is not None:
        return meaning_of(state, meaning)
    if known := state.world.builtin(f"{name}.{field}"):
        return Const(known.key), known.type
    opened = [meaning for meaning, rest in state.environment.resolve(f"{name}.{field}") if not rest]
    return meaning_of(state, opened[0]) if len(opened) == 1 else None


def _parent_with(state: State, key: str, field: str | int) -> str | None:
    """The field that holds the parent structure from which this field is inherited."""
    if key == "Function" or not (known := state.world.known(key)).parents:
        return None
    type = known.constructors[0].type
    while isinstance(type, Pi):
        name, parent = written(type.binder.name), spine(state.whnf(type.binder.type))[0]
        is_parent = name in known.parents and parent is not None
        if is_parent and (
            member(state, str(parent), field) or _parent_with(state, str(parent), field)
        ):
            return name
        type = type.body
    return None


def sole_constructor(state: State, key: str) -> tuple[Typed, list[Binder]] | None:
    """The constructor of a type that has only one, and its fields."""
    known = state.world.known(key)
    if known.constructors:
        constructor = known.constructors[0] if len(known.constructors) == 1 else None
    else:
        constructor = None if known.entry else _library_constructor(state, known.name)
    if constructor is None:
        return None
    binders = given_parameters(constructor.type)
    count = constructor.field_count
    if count is None:
        count = sum(binder.brackets == "explicit" for binder in binders)
    return (Const(constructor.key), constructor.type), binders[len(binders) - count :]


def _library_constructor(state: State, type_name: str) -> Known | None:
    return state.world.builtin(f"{type_name}.mk") or state.world.builtin(f"{type_name}.mk'")


def field_names(state: State, key: str) -> list[str]:
    found = sole_constructor(state, key)
    return [written(binder.name) for binder in found[1]] if found else []


def _with_receiver(
    state: State, function_type: Term, key: str, receiver: Done, call: tree.Apply, explicit: bool
) -> tree.Apply:
    """Passes the value before the dot to the first parameter whose type has the same head."""
    named = {name for name, _ in call.named}
    for heads in (lambda type: spine(type)[0], lambda type: spine(state.reduce(type))[0]):
        position, type = 0, head_normal(function_type)
        while isinstance(type, Pi):
            binder, type = type.binder, head_normal(type.body)
            name = written(binder.name)
            if name in named:
                continue
            declared = head_normal(binder.type)
            is_explicit = explicit or binder.brackets == "explicit"
            if isinstance(declared, Pi) if key == "Function" else heads(declared) == key:
                if is_explicit and position <= len(call.args):
                    args = (*call.args[:position], receiver, *call.args[position:])
                    return tree.Apply(
                        call.function, args, call.named, call.ellipsis, span=call.span
                    )
                more = (*call.named, (name, receiver))
                return tree.Apply(call.function, call.args, more, call.ellipsis, span=call.span)
            position += is_explicit
    if has_holes(function_type):
        raise unsupported("the type of this function could not be inferred")
    # A bundled function, such as `Equiv.Perm.sign`, takes the value once it is coerced.
    args = (receiver, *call.args)
    return tree.Apply(call.function, args, call.named, call.ellipsis, span=call.span)


def in_namespace_of(state: State, name: str, expected: Term | None) -> Typed:
    """What `.name` stands for."""
    type = None if expected is None else head_normal(expected)
    while isinstance(type, Pi):
        type = head_normal(type.body)
    if state.is_unknown(type):
        raise unsupported(f"the type of `.{name}` could not be inferred")
    first = None
    while type is not None:
        if key := spine(type)[0]:
            first = first or key.partition("@")[0]
            if found := member(state, key, name):
                return found
        type = state.unfold(type)
    raise unknown_constant(f"{first or ''}.{name}")


def in_expected_namespace(
    state: State, name: str, call: tree.Apply, expected: Term | None
) -> Typed:
    return applied(state, in_namespace_of(state, name, expected), call, expected)
