"""Unfolds an expression down to the library's constants, and applies the rule for each."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cache, partial
from typing import Any, TypeAlias, TypeVar

from ....spec import terms as core
from ....spec.terms import App, Const, Forall, Lam, Let, Match, Num, Term, Var
from ...base import LeanType
from ...core.types import INT, NAT, PROP
from ...core.types.functions import Patched, identity
from ...kleene import UNGUARDED
from ...registry import CONSTANTS, Constant
from ...values import Unsupported, Value
from .._exact import Sum
from ..formulas import functions as fn
from ..formulas import nodes
from ..formulas.complexes import Pair
from ..formulas.nodes import ONE, ZERO, Formula, Unknown
from ..reals import REAL
from .expressions import (
    INTEGERS,
    NUMBERS,
    TRUTHS,
    Bound,
    Call,
    Expression,
    Known,
    Pending,
    Scope,
    Unreadable,
    carrier,
    of_source,
)

Rule: TypeAlias = Callable[..., Any]
"""Takes the type of the result, and then every argument. It may hand on to another expression."""
SomeRule = TypeVar("SomeRule", bound=Rule)

Rules: TypeAlias = dict[str, tuple[int, Rule]]

RULES: Rules = {}
_BRANCHING = ("ite", "cond", "dite", "And", "Or")
_PLAIN_TYPES: dict[Term, LeanType] = {
    core.NAT: NAT,
    core.INT: INT,
    core.REAL: REAL,
    core.PROP: PROP,
}


def rule(names: str, arity: int, rules: Rules = RULES) -> Callable[[SomeRule], SomeRule]:
    """The rule for constants with at least so many arguments."""

    def register(handler: SomeRule) -> SomeRule:
        rules.update(dict.fromkeys(names.split(), (arity, handler)))
        return handler

    return register


def pair(expression: Expression, type: LeanType) -> Pair:
    """The formula of a number or a proposition of this type."""
    type = carrier(type)
    if type.head not in (*NUMBERS, *TRUTHS, "Complex"):
        raise Unreadable
    if isinstance(expression, Bound):
        return Pair(expression.formula)
    if not expression.bounds:
        return of_value(expression.fixed(), type)
    if expression.read is None:
        try:
            found = unfolded(expression, (), type, RULES)
            found = pair(found, type) if isinstance(found, Expression) else found
        except (Unreadable, Unsupported, RecursionError, *UNGUARDED):
            # A part may be undecided, or meaningless, only on a branch that is never taken.
            found = called(expression, type)
        expression.read = found if isinstance(found, Pair) else Pair(found)
    return expression.read


def real(expression: Expression, type: LeanType) -> Formula:
    if type.head == "Complex":
        raise Unreadable
    return pair(expression, type).re


def truth(expression: Expression) -> Formula:
    return real(expression, PROP)


def of_value(value: Value, type: LeanType) -> Pair:
    if type.head == "ENNReal" and not isinstance(value, Fraction | Sum):
        raise Unreadable
    parts: Any = value if type.head == "Complex" else [value]
    return Pair(*map(nodes.constant, parts))


def called(expression: Expression, type: LeanType) -> Pair:
    if type.head == "ENNReal":
        raise Unreadable
    bounds = expression.bounds

    def part(index: int | None, *values: Value) -> Value:
        found = expression.value(dict(zip(bounds, values, strict=True)))
        return found if index is None else found[index]

    args = [bound.formula for bound in bounds]
    if type.head == "Complex":
        return Pair(*(nodes.opaque(Unknown(partial(part, k)), args) for k in (0, 1)))
    is_truth = type.head in TRUTHS
    unknown = Unknown(partial(part, None), (0, 1) if is_truth else None)
    is_signed = type.head in ("Int", "Rat", "Real")
    return Pair(nodes.opaque(unknown, args, is_truth or type.head in INTEGERS, not is_signed))


def choice(condition: Formula, then: Pair, otherwise: Pair) -> Pair:
    return Pair(
        *(
            fn.choice(condition, *parts)
            for parts in ((then.re, otherwise.re), (then.im, otherwise.im))
        )
    )


def unfolded(
    expression: Expression, args: tuple[Expression, ...], type: LeanType, rules: Rules
) -> Any:
    """One step: the result of a rule, or a simpler expression with the same value."""
    if isinstance(expression, Call):
        return unfolded(expression.function, expression.args + args, type, rules)
    if isinstance(expression, Known):
        return _known_function(expression.held, args, type)
    if not isinstance(expression, Pending):
        raise Unreadable
    term, scope = expression.term, expression.scope
    match term:
        case Lam(binder, body) if args:
            return scope.binding({binder.name: args[0]})(body).applied(*args[1:])
        case Let(binder, value, body):
            return scope.binding({binder.name: scope(value)})(body).applied(*args)
        case App(Const(name), given) if name in _BRANCHING and scope.evaluator.is_library(name):
            test = scope(given[0 if name in ("And", "Or") else 1])
            inner = scope.branching() if test.bounds else scope
            return unfolded(scope(term.function), (*map(inner, given), *args), type, rules)
        case App(function, given):
            return unfolded(scope(function), (*map(scope, given), *args), type, rules)
        case Const(name) if not scope.evaluator.is_library(name):
            if (body := scope.evaluator.definition(name)) is not None and name not in scope.barred:
                return scope.entering(name)(body).applied(*args)
        case Const(name) if name in rules and len(args) >= rules[name][0]:
            return rules[name][1](type, *args)
        case Const(name) if args:
            return _library_call(CONSTANTS[name], args)
        case Num(value) if args and type.head in ("Nat", "Int", "Rat", "Real"):
            return nodes.constant(value)
        case Forall(binder, body) if binder.role == "proof":
            return fn.choice(truth(scope(binder.type)), truth(scope.branching()(body)), ONE)
        case Match():
            return _matched(term, scope, args, type)
    raise Unreadable


def _library_call(constant: Constant, args: Sequence[Expression]) -> Formula:
    """A function of numbers is called on formulas, so that `π ⌊x ^ (1 / n)⌋₊` can settle to 0."""
    domains = [_PLAIN_TYPES.get(parameter.term) for parameter in constant.parameters]
    if len(domains) != len(args) or constant.result not in _PLAIN_TYPES or not all(domains):
        raise Unreadable
    given = [real(arg, domain) for arg, domain in zip(args, domains, strict=True) if domain]
    is_signed = constant.result in (core.INT, core.REAL)
    return nodes.opaque(_unknown(constant.name), given, constant.result != core.REAL, not is_signed)


@cache
def _unknown(name: str) -> Unknown:
    constant = CONSTANTS[name]

    def call(*values: Value) -> Value:
        if constant.function is None:
            raise Unsupported(f"`{name}` cannot be evaluated")
        kinds = (parameter.term for parameter in constant.parameters)
        typed = [v if kind == core.REAL else int(v) for v, kind in zip(values, kinds, strict=True)]
        return constant.function(*(typed[index] for index in constant.reads))

    return Unknown(call, (0, 1) if constant.result == core.PROP else None)


def _known_function(
    function: Value, args: Sequence[Expression], type: LeanType
) -> Pair | Formula | Expression:
    if source := getattr(function, "source", None):
        return of_source(source).applied(*args)
    if args and not args[0].bounds:
        return Known(function(args[0].fixed())).applied(*args[1:])
    if getattr(function, "func", None) is identity and args:
        return args[0]
    if (
        not isinstance(function, Patched)
        or len(args) != 1
        or type.head not in (*NUMBERS, *TRUTHS, "Complex")
    ):
        raise Unreadable
    x, found = real(args[0], function.domain), of_value(function.otherwise, type)
    for point, value in function.first.items():
        found = choice(fn.equal(x, nodes.constant(point)), of_value(value, type), found)
    return found


def _matched(
    term: Match, scope: Scope, args: Sequence[Expression], type: LeanType
) -> Pair | Expression:
    subjects = [*map(scope, term.values)]
    if not any(subject.bounds for subject in subjects):
        numbered = [replace(arm, body=Num(k, core.NAT)) for k, arm in enumerate(term.arms)]
        arm = term.arms[scope(Match(term.values, tuple(numbered), core.NAT)).fixed()]

        def part(binder: core.Binder) -> Term:
            return Match(term.values, (replace(arm, body=Var(binder.name)),), binder.type)

        names = {binder.name: scope(part(binder)) for binder in arm.binders}
        return scope.binding(names)(arm.body).applied(*args)
    found = None
    for arm in reversed(term.arms):
        test, names = ONE, dict[str, Expression]()
        for subject, pattern in zip(subjects, arm.patterns, strict=True):
            test = fn.both(test, _fits(subject, pattern, names))
        body = pair(scope.branching().binding(names)(arm.body).applied(*args), type)
        found = body if found is None else choice(test, body, found)
    if found is None:
        raise Unreadable
    return found


def _fits(subject: Expression, pattern: core.Pattern, names: dict[str, Expression]) -> Formula:
    """Whether a natural number fits a pattern. Adds the names that the pattern binds."""
    match pattern:
        case core.Bind(name):
            names[name] = subject
            return ONE
        case core.Equal(Num(value, core.NAT)):
            return fn.equal(real(subject, NAT), nodes.constant(value))
        case core.Offset(inner, amount):
            n = real(subject, NAT)
            rest = _fits(Bound(fn.positive_part(n - amount), NAT), inner, names)
            return fn.both(fn.at_most(ZERO, n - amount), rest)
    raise Unreadable
