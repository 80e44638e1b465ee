"""Names, and the choice among several meanings."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from ...library.registry import INTERNAL, Constant
from ...spec.document import Finding
from ...spec.terms import PROOF, TYPE, Binder, Const, Pi, Term, Var, spine
from ..syntax import tree
from ..syntax.entries import Entry, Environment, Member
from ..syntax.lexer import SHORT_NAME
from . import older
from .checking import ensure, when_known
from .failures import AutoBound, Failure, unknown_constant, unsupported
from .fields import Fields, applied, in_expected_namespace, meaning_of, member, project
from .holes import head_normal, parameters_of, result_of
from .known import SYMBOLS
from .mentions import mentioned_names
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
    "ℙ": (("ProbabilityTheory", "MeasureTheory.MeasureSpace.volume"),),
    "∞": (("ENNReal", "ENNReal.infinity"), ("ContDiff", "ContDiff.infinity")),
    "θ": (("Chebyshev", "Chebyshev.theta"),),
    "∠": (("EuclideanGeometry", "EuclideanGeometry.angle"),),
    "𝓝": (("Topology", "nhds"),),
    "𝓟": (("Filter", "Filter.principal"),),
    "rexp": (("Real", "Real.exp"),),
    "cexp": (("Complex", "Complex.exp"),),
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
}

_HINTS = (tree.Ident("no_index"), tree.Ident("outParam"), tree.Ident("semiOutParam"))
"""To `simp` and to instance search. They have no meaning of their own."""


def has_own_reading(token: str, scope: str) -> bool:
    """Whether Mathlib's notation `token`, scoped so, is read here as a name."""
    return token in SYMBOLS or any(space == scope for space, _ in _SCOPED.get(token, ()))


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
    if node.function in _HINTS and len(node.args) == 1:
        return state.infer(node.args[0], expected)
    return _head(state, node.function, (), node, expected)


@rule(tree.Overloaded)
def _overloaded_notation(state: State, node: tree.Overloaded, expected: Term | None) -> Typed:
    attempts = [partial(state.infer, reading, expected) for reading in node.readings]
    return _overloaded(state, node.token, attempts, expected)


@rule(tree.OverloadedBrackets)
def _overloaded_brackets(
    state: State, node: tree.OverloadedBrackets, expected: Term | None
) -> Typed:
    """The anonymous constructor fits if the expected type has one, and waits to learn that."""

    def resume(expected: Term | None) -> Typed:
        plain = tree.Notation(node.op, node.args, span=node.span)
        readings = [node.other] if state.is_unknown(expected) else [plain, node.other]
        attempts = [partial(state.infer, reading, expected) for reading in readings]
        return _overloaded(state, node.op, attempts, expected)

    return when_known(state, [expected], expected, node.span, resume)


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
            first = attempts[0]
            if len(attempts) > 1:
                first = partial(_overloaded, state, head.name, attempts, expected)
            if state.environment.mathlib:
                return first()
            return _or_set_aside(state, first, head, fields, call, expected)
        case tree.DotIdent() if not fields:
            resume = partial(in_expected_namespace, state, head.name, call)
            return when_known(state, [expected], expected, call.span, resume)
        case Builtin():
            known = state.builtin(head.name)
            return project(state, (Const(known.key), known.type), fields, call, expected)
    return project(state, state.infer(head), fields, call, expected)


def _or_set_aside(
    state: State,
    attempt: Callable[[], Typed],
    head: tree.Ident,
    fields: Fields,
    call: tree.Apply,
    expected: Term | None,
) -> Typed:
    """Tries the user's meaning of a name, and the library's if that is surely ill typed."""
    snapshot = state.snapshot()
    try:
        return attempt()
    except Failure as failure:
        others = state.environment.set_aside(head.name) if failure.kind == "error" else []
        if len(others) != 1 or head.name.partition(".")[0] in state.scope.names:
            raise
        state.restore(snapshot)
        read, more = partial(meaning_of, state, others[0][0]), others[0][1]
        try:
            return _follow(state, read, (*more, *fields), call, expected, head.explicit)
        except Failure as other:
            raise (other if other.kind == "unsupported" else failure) from None


def _readings(state: State, name: str) -> list[tuple[Callable[[], Typed], Fields]]:
    """What a name may stand for, each with the components that are left over as fields."""
    first, *rest = name.split(".")
    fields = [int(part) if part.isdigit() else part for part in rest]
    if local := state.scope.names.get(first):
        helper = f"{state.owner[0]}.{rest[0]}" if rest else None
        if helper not in state.recursive or first != state.owner[1].rpartition(".")[2]:
            return [(partial(_local, state, local), fields)]
    environment = state.environment
    found = environment.resolve(name)
    if not state.trusted:
        found = [(meaning, more) for meaning, more in found if not _is_internal(meaning, name)]
    if (not found or found[0][1]) and (retired := older.retired(state, name)):
        found = [(retired, ())]
    is_declared = any(isinstance(meaning, Entry | Member) for meaning, _ in found)
    if first in SYMBOLS and not is_declared:
        return [(partial(_builtin, state, SYMBOLS[first]), fields)]
    if first in _SCOPED and not is_declared:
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
    if state.may_auto_bind and could_be_auto_bound(environment, first):
        raise AutoBound(first)
    raise unknown_constant(name)


def _is_internal(meaning: Entry | Member | Constant, written: str) -> bool:
    """Whether `written` names a helper of the library's that Lean lacks.

    A real name, such as `List.getI`, may stand for such a helper, and that does not count.
    """
    is_users = isinstance(meaning, Entry) and meaning.blank.origin != "library"
    is_listed = meaning.name in INTERNAL and not (is_users or isinstance(meaning, Member))
    return is_listed and meaning.name.rpartition(".")[2] in written.split(".")


def needs_an_open(name: str) -> bool:
    """Whether a short name, such as `π` or `I`, is a constant once some namespace is open."""
    return name in _SCOPED or name in _SHORT_CONSTANTS


def could_be_auto_bound(environment: Environment, name: str) -> bool:
    """Whether a name that means nothing here is a variable, and not a constant that we lack."""
    hidden = any(environment.is_open(space) for space in _SHORT_CONSTANTS.get(name, ()))
    return not hidden and bool(SHORT_NAME.fullmatch(name))


def _local(state: State, binder: Binder | Failure) -> Typed:
    if isinstance(binder, Failure):
        raise Failure(binder.kind, binder.message, None, binder.obstacle)
    if binder.role == "proof":
        state.used_proofs.add(binder.name)
        return PROOF, binder.type
    return Var(binder.name), binder.type


def _builtin(state: State, name: str) -> Typed:
    known = state.builtin(name)
    return Const(known.key), known.type


def _follow(
    state: State,
    read: Callable[[], Typed],
    fields: Fields,
    call: tree.Apply,
    expected: Term | None,
    explicit: bool,
) -> Typed:
    """Reads one meaning of a name, then its fields, then its arguments."""
    value = read()
    if explicit and not fields and isinstance(value[0], Const):
        return _with_all_arguments(state, value[0], value[1], call, expected)
    if not fields or not isinstance(value[0], Const):
        return project(state, value, fields, call, expected, explicit)
    # `List.foo` is far more often a constant that we lack than a field of `List`.
    name = state.world.known(value[0].name).name
    lacks_field = isinstance(value[1], Pi) and not member(state, "Function", fields[0])
    if result_of(value[1]) == TYPE or (lacks_field and _takes_arguments(value[1])):
        raise unknown_constant(f"{name}.{fields[0]}")
    return project(state, value, fields, call, expected, explicit)


def _with_all_arguments(
    state: State, function: Const, type: Term, call: tree.Apply, expected: Term | None
) -> Typed:
    """`@f …`. The library's signatures leave out some `Decidable` parameters that Lean's have."""
    is_library = state.world.known(function.name).entry is None
    snapshot = state.snapshot()
    failures: list[Failure] = []
    args = list(call.args)
    while True:
        try:
            return applied(state, (function, type), replace(call, args=(*args,)), expected, True)
        except Failure as failure:
            if not is_library:
                raise
            state.restore(snapshot)
            failures.append(failure)
        spare = [index for index, arg in enumerate(args) if _may_be_decidability(arg)]
        if not spare:
            raise unsupported(failures[0].message, failures[0].span)
        del args[spare[-1]]


def _may_be_decidability(node: tree.Syntax) -> bool:
    return isinstance(node, tree.Hole) or bool(
        mentioned_names(node) & {"Classical", "inferInstance"}
    )


def _takes_arguments(type: Term) -> bool:
    return any(binder.brackets == "explicit" for binder in parameters_of(type))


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
