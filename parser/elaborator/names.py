"""Names, dot notation and overloading."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from functools import partial

from ...spec.document import Finding
from ...spec.terms import PROOF, TYPE, Binder, Const, Pi, Term, Var, spine
from ..syntax import tree
from ..syntax.entries import Entry, Meaning, Member
from .application import Application
from .checking import ensure, when_known
from .failures import AutoBound, Failure, unsupported
from .holes import has_holes, head_normal, written
from .known import SYMBOLS, Known
from .messages import show
from .state import Builtin, Done, State, Typed, rule

# Notation that looks like a name: the namespaces that switch it on, and what it stands for.
_SCOPED = {
    "π": (
        ("Real", "Real.pi"),
        ("Nat.Prime", "Nat.primeCounting"),
    ),
    "π'": (("Nat.Prime", "Nat.primeCounting'"),),
    "φ": (
        ("Nat", "Nat.totient"),
        ("goldenRatio", "Real.goldenRatio"),
    ),
    "ψ": (("goldenRatio", "Real.goldenConj"), ("Chebyshev", "Chebyshev.psi")),
    "θ": (("Chebyshev", "Chebyshev.theta"),),
    **{
        symbol: tuple(
            (namespace, f"ArithmeticFunction.{name}")
            for namespace in (f"ArithmeticFunction.{scope}", "ArithmeticFunction")
        )
        for symbol, scope, name in (
            ("σ", "sigma", "sigma"),
            ("ζ", "zeta", "zeta"),
            ("μ", "Moebius", "moebius"),
            ("ω", "omega", "cardDistinctFactors"),
            ("Ω", "Omega", "cardFactors"),
            ("Λ", "vonMangoldt", "vonMangoldt"),
        )
    },
}

# One-letter constants of Mathlib, which must never be taken for undeclared variables.
_SHORT_CONSTANTS = {
    "X": ("Polynomial", "MvPolynomial", "PowerSeries", "RatFunc"),
    "C": ("Polynomial", "MvPolynomial", "PowerSeries", "RatFunc"),
    "T": ("Polynomial.Chebyshev", "LaurentPolynomial"),
    "U": ("Polynomial.Chebyshev",),
    "I": ("Complex", "unitInterval"),
    "ω": ("Ordinal", "Cardinal"),
    "ℵ": ("Cardinal",),
    "ℵ₀": ("Cardinal",),
    "𝔠": ("Cardinal",),
    "𝓝": ("Topology",),
    "𝓟": ("Filter",),
    "ℙ": ("ProbabilityTheory",),
}

_STRICT_NAME = re.compile(r"[^\W\d_][0-9'_₀-₉ₐ-ₜᵢ-ᵪⱼ]*")

_NO_INDEX = tree.Ident("no_index")
"""A hint to `simp`, with no meaning of its own."""

Fields = Sequence[str | int]


@rule(Done)
def _done(state: State, node: Done, expected: Term | None) -> Typed:
    return node.term, node.type


@rule(Builtin)
@rule(tree.Ident)
@rule(tree.DotIdent)
@rule(tree.Field)
def _name(state: State, node: tree.Syntax, expected: Term | None) -> Typed:
    return _head(state, node, (), tree.Apply(node, (), span=node.span), expected)


@rule(tree.Apply)
def _apply(state: State, node: tree.Apply, expected: Term | None) -> Typed:
    if node.function == _NO_INDEX and len(node.args) == 1:
        return state.infer(node.args[0], expected)
    return _head(state, node.function, (), node, expected)


def _head(
    state: State, head: tree.Syntax, fields: Fields, call: tree.Apply, expected: Term | None
) -> Typed:
    """Reads `head.fields`, applied to the arguments of `call`."""
    match head:
        case tree.Field():
            return _head(state, head.value, (head.name, *fields), call, expected)
        case tree.Ident():
            try:
                readings = _readings(state, head.name)
            except Failure as failure:
                failure.span = failure.span or head.span
                raise
            attempts = [
                partial(_follow, state, read, (*more, *fields), call, expected, head.explicit)
                for read, more in readings
            ]
            if len(attempts) == 1:
                return attempts[0]()
            return _overloaded(state, head.name, attempts, expected)
        case tree.DotIdent() if not fields:
            resume = partial(_in_expected_namespace, state, head.name, call)
            return when_known(state, [expected], expected, call.span, resume)
        case Builtin():
            known = state.builtin(head.name)
            return _project(state, (Const(known.key), known.type), fields, call, expected)
    return _project(state, state.infer(head), fields, call, expected)


def _readings(state: State, name: str) -> list[tuple[Callable[[], Typed], Fields]]:
    """What a name may stand for, each with the components that are left over as fields."""
    first, *rest = name.split(".")
    fields = [int(part) if part.isdigit() else part for part in rest]
    if local := state.scope.names.get(first):
        helper = f"{state.owner[0]}.{rest[0]}" if rest else None
        if helper not in state.recursive or first != state.owner[1].rpartition(".")[2]:
            return [(partial(_local, state, local), fields)]
    if first in SYMBOLS:
        return [(partial(_builtin, state, SYMBOLS[first]), fields)]
    environment = state.environment
    found = environment.resolve(name)
    if first in _SCOPED and not any(isinstance(meaning, Entry) for meaning, _ in found):
        names = dict.fromkeys(full for space, full in _SCOPED[first] if environment.is_open(space))
        if names:
            return [(partial(_builtin, state, full), fields) for full in names]
    if found:
        return [(partial(meaning_of, state, meaning), more) for meaning, more in found]
    if known := state.world.assumed(name):
        finding = Finding("assumed", f"`{name}` is not defined; the engine's stands in for it")
        if finding not in state.findings:
            state.findings.append(finding)
        return [(lambda: (Const(known.key), known.type), ())]
    hidden = any(environment.is_open(space) for space in _SHORT_CONSTANTS.get(first, ()))
    if state.may_auto_bind and not hidden and _STRICT_NAME.fullmatch(first):
        raise AutoBound(first)
    raise unsupported(f"unknown constant `{name}`")


def _local(state: State, binder: Binder | Failure) -> Typed:
    if isinstance(binder, Failure):
        raise Failure(binder.kind, binder.message)
    if binder.role == "proof":
        state.used_proofs.add(binder.name)
        return PROOF, binder.type
    return Var(binder.name), binder.type


def _builtin(state: State, name: str) -> Typed:
    known = state.builtin(name)
    return Const(known.key), known.type


def meaning_of(state: State, meaning: Meaning) -> Typed:
    if isinstance(meaning, Entry | Member) and (local := state.recursive.get(meaning.key)):
        return Var(local.name), local.type
    known = state.world.meaning(meaning)
    return Const(known.key), known.type


def _follow(
    state: State,
    read: Callable[[], Typed],
    fields: Fields,
    call: tree.Apply,
    expected: Term | None,
    explicit: bool,
) -> Typed:
    value = read()
    if not fields or not isinstance(value[0], Const):
        return _project(state, value, fields, call, expected, explicit)
    # `List.foo` is far more often a constant that we lack than a field of `List`.
    name = state.world.known(value[0].name).name
    result = value[1]
    while isinstance(result, Pi):
        result = result.body
    lacks_field = isinstance(value[1], Pi) and not _member(state, "Function", fields[0])
    if result == TYPE or (lacks_field and _takes_arguments(value[1])):
        raise unsupported(f"unknown constant `{name}.{fields[0]}`")
    return _project(state, value, fields, call, expected, explicit)


def _takes_arguments(type: Term) -> bool:
    while isinstance(type, Pi) and type.binder.brackets != "explicit":
        type = type.body
    return isinstance(type, Pi)


def _overloaded(
    state: State, name: str, attempts: Sequence[Callable[[], Typed]], expected: Term | None
) -> Typed:
    """The one reading that is well typed. Like Lean, it never chooses between two."""
    failures: list[Failure] = []
    successes = []
    start = state.snapshot()
    for attempt in attempts:
        try:
            with state.apart():
                typed = attempt()
                if expected is not None:
                    typed = ensure(state, typed, expected), expected
                state.retry()
                doubtful = any(task.is_doubtful(state) for task in state.pending)
            solved = [(hole, hole.value) for hole in state.trail[start.mark :]]
            successes.append((doubtful, typed, solved, state.pending, state.helpers.copy()))
        except Failure as failure:
            failures.append(failure)
        state.restore(start)
    if not successes:
        raise next((found for found in failures if found.kind == "unsupported"), failures[0])
    successes = [success for success in successes if not success[0]] or successes
    if len(successes) > 1 and len({spine(head_normal(s[1][0]))[0] for s in successes}) > 1:
        raise unsupported(f"`{name}` has more than one reading here")
    _, typed, solved, state.pending, state.helpers = successes[0]
    for hole, value in solved:
        assert value is not None
        state.set(hole, value)
    return typed


def _applied(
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


def _project(
    state: State,
    value: Typed,
    fields: Fields,
    call: tree.Apply,
    expected: Term | None,
    explicit: bool = False,
) -> Typed:
    if not fields:
        return _applied(state, value, call, expected, explicit)
    bare = tree.Apply(call.function, (), span=call.span)
    value = _applied(state, value, bare, None)
    if state.is_unknown(value[1]):
        state.retry()

    def resume(expected: Term | None) -> Typed:
        if state.is_unknown(value[1]):
            state.apply_defaults()
        if len(fields) == 1:
            return _method(state, value, fields[0], call, expected, explicit)
        inner = _method(state, value, fields[0], bare, None, False)
        return _project(state, inner, fields[1:], call, expected, explicit)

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
            if function := _member(state, key, field):
                call = _with_receiver(state, function[1], key, Done(value[0], type), call, explicit)
                return _applied(state, function, call, expected, explicit)
            if parent := _parent_with(state, key, field):
                bare = tree.Apply(call.function, (), span=call.span)
                inherited = _method(state, value, parent, bare, None, False)
                return _method(state, inherited, field, call, expected, explicit)
        type = state.unfold(type)
    if not tried:
        raise unsupported(f"a value of type `{show(value[1])}` has no field `{field}`")
    raise unsupported(f"unknown constant `{tried[0]}.{field}`")


def _member(state: State, key: str, field: str | int) -> Typed | None:
    if key == "Function":
        name = key
    else:
        name = state.world.known(key).name
        if isinstance(field, int):
            names = field_names(state, key)
            if not 0 < field <= len(names):
                return None
            field = names[field - 1]
    meaning = state.environment.find(f"{name}.{field}")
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
        if name in known.parents and parent and _member(state, parent, field):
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
    binders, type = [], constructor.type
    while isinstance(type, Pi):
        if type.binder.role != "instance":
            binders.append(type.binder)
        type = type.body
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
            if found := _member(state, key, name):
                return found
        type = state.unfold(type)
    raise unsupported(f"unknown constant `{first or ''}.{name}`")


def _in_expected_namespace(
    state: State, name: str, call: tree.Apply, expected: Term | None
) -> Typed:
    return _applied(state, in_namespace_of(state, name, expected), call, expected)
