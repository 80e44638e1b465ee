"""Functions on ℕ that are built from a table of values so that they obey a law everywhere.

For `∀ m, f m ≤ f (m + 1) ∧ f (m + 1) ≤ f m + 2`, `f` takes its first six values from a table and
then stays as it is. The solver shows once that the law at the first eight points implies the rest,
whatever the table holds. A multiplicative function is instead given by its values at prime powers.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial, reduce
from itertools import accumulate, product
from typing import TypeAlias

from ....library.traits import traits_of
from ....library.work import UNITS_PER_SECOND
from ....spec.terms import (
    FALSE,
    INT,
    NAT,
    PROOF,
    RAT,
    REAL,
    TRUE,
    App,
    Binder,
    Const,
    Forall,
    Lam,
    Num,
    Pi,
    Term,
    Var,
    apply,
    head,
    spine,
)
from ....spec.traverse import beta, free_variables, map_children, substitute
from ...logic import polynomials as poly
from ...logic.comparisons import Comparison, Relation, comparison, equation
from ...logic.connectives import Signed, conjunction, implies, quantified
from ...logic.unfolding import Unfolder
from ...smt.proving import contradictory

LENGTH = 6
"""Of a table. Each entry multiplies the cases, and few faults need more than five."""
CHECKED = LENGTH + 2
"""A law is tested this far, so that it has seen the table give way to its tail."""
MAX_BOUND = 2
"""With more variables in a law, its instances are too many for a quick proof."""
PROOF_UNITS = UNITS_PER_SECOND // 10
"""For one tail. A proof that succeeds takes a fifth of this."""

Entry: TypeAlias = Callable[[Term], Term]
"""The table's value at a point."""
Start: TypeAlias = Callable[[Sequence[Term], Term], Sequence[Term]]
"""From the entries and the type, the function's first values."""
Tail: TypeAlias = Callable[[Sequence[Term], Term], Term]
"""From the first values and the type, the value at any later point."""

_POINT = Binder("x", NAT)
_X = Var(_POINT.name)


@dataclass(frozen=True)
class Family:
    """The functions that one way of using a table gives."""

    formula: Callable[[Entry], Term]
    tests: Sequence[Term]
    """What is left of the laws: with these, they all hold."""
    is_proved: bool
    """By the solver, rather than by the way that it is built."""


def outputs(type: Term, unfolder: Unfolder) -> Term | None:
    """The numbers that a function on ℕ gives, if the type is one of such functions."""
    name, args = spine(type)
    arrow = unfolder.arrow(type)
    found = arrow.body if arrow and arrow.binder.type == NAT else None
    found = args[0] if name == "ArithmeticFunction" else found
    traits = traits_of(found)
    return found if traits.euclidean or traits.field else None


def table_type(result: Term) -> Pi:
    """A table holds numbers that can be written down, even for a function into ℝ or ℂ."""
    entries = RAT if result == REAL else INT if traits_of(result).continuum else result
    return Pi(Binder("_", NAT), entries)


def entries_of(table: Entry, result: Term) -> Entry:
    kind = table_type(result).body
    return table if kind == result else lambda at: apply("Coe.coe", kind, result, table(at))


def families(
    function: Binder,
    result: Term,
    laws: Sequence[Term],
    table: Binder,
    others: Sequence[Binder],
    unfolder: Unfolder,
) -> Iterator[Family]:
    """Each law is a `∀`. `table` is a new variable, and `others` are the rest of the claim's."""
    taken = {binder.name for binder in (function, table, *others)}
    opened = [quantified(law, taken) for law in laws]
    kinds = {_multiplicative(function, *law) for law in opened}
    if None not in kinds:
        yield Family(lambda entry: _by_primes(function, result, entry, True in kinds), (), False)
        return
    if not isinstance(unfolder.arrow(function.type), Pi) or not all(
        _may_have_tail(function, *law) for law in opened
    ):
        return
    entry = entries_of(lambda at: apply(Var(table.name), at), result)
    instances = [each for law in opened for each in _instances(*law)]
    for start, tail in _SHAPES:
        formula = partial(_with_tail, start, tail, result)
        given, variables = {function.name: formula(entry)}, [table, *others]
        at = cache(lambda point, made=given[function.name]: _settled(beta(made, [point])))
        facts = [Signed(substitute(_called(each, function, at), given)) for each in instances]
        broken = Signed(substitute(conjunction(laws), given), False)
        if contradictory(variables, facts, unfolder, PROOF_UNITS):
            continue
        if contradictory(variables, [*facts, broken], unfolder, PROOF_UNITS):
            yield Family(formula, [_at_first(*law) for law in opened], True)


def _may_have_tail(function: Binder, binders: Sequence[Binder], body: Term) -> bool:
    """An equation for the values fixes too much of them: it is left to rules and to formulas."""
    data = [binder for binder in binders if binder.role != "proof"]
    is_equation = equation(body) is not None and function.name in free_variables(body)
    return not is_equation and len(data) <= MAX_BOUND and all(b.type == NAT for b in data)


def _instances(binders: Sequence[Binder], body: Term) -> Iterator[Term]:
    names = [binder.name for binder in binders if binder.role == "data"]
    for premise in reversed([binder for binder in binders if binder.role == "proof"]):
        body = implies(premise.type, body)
    for point in product(range(CHECKED), repeat=len(names)):
        values = {name: Num(at, NAT) for name, at in zip(names, point, strict=True)}
        if (instance := _settled(substitute(body, values))) != TRUE:
            yield instance


def _settled(term: Term) -> Term:
    """The term with its arithmetic on numerals in ℕ done, which spares the solver most of it."""
    term = map_children(term, _settled)
    if isinstance(term, Forall) and term.binder.type in (TRUE, FALSE):
        return term.body if term.binder.type == TRUE else TRUE
    match spine(term), comparison(term):
        case _, Comparison(relation, Const("Nat"), Num(a), Num(b)):
            order = {Relation.LESS: a < b, Relation.AT_MOST: a <= b, Relation.EQUAL: a == b}
            return TRUE if order.get(relation, a != b) else FALSE
        case ("Add.add" | "Sub.sub" as name, (Const("Nat"), Num(a), Num(b))), _:
            return Num(a + b if name == "Add.add" else max(a - b, 0), NAT)
        case ("ite", (_, test, then, otherwise)), _ if test in (TRUE, FALSE):
            return then if test == TRUE else otherwise
    return term


def _called(term: Term, function: Binder, at: Callable[[Term], Term]) -> Term:
    match term:
        case App(Var(function.name), (Num() as point,)):
            return at(point)
    return map_children(term, lambda part: _called(part, function, at))


def _at_first(binders: Sequence[Binder], body: Term) -> Term:
    for binder in reversed(binders):
        if binder.role == "data":
            body = implies(apply("LT.lt", NAT, Var(binder.name), Num(CHECKED, NAT)), body)
        body = Forall(binder, body)
    return body


def _number(natural: Term, type: Term) -> Term:
    return natural if type == NAT else apply("Coe.coe", NAT, type, natural)


def _with_tail(start: Start, tail: Tail, type: Term, entry: Entry) -> Term:
    entries = [entry(Num(at, NAT)) for at in range(LENGTH)]
    values = [_folded(type, each) for each in start(entries, type)]
    found = _folded(type, tail(values, type))
    for at, value in reversed(list(enumerate(values))):
        if value != found:
            found = apply("ite", type, apply("Eq", NAT, _X, Num(at, NAT)), value, found)
    return Lam(_POINT, found)


def _folded(type: Term, term: Term) -> Term:
    """`0 + 1 + 2` as `3`, for a table that is written out."""
    value = poly.as_constant(poly.expand(term, type))
    return term if value is None else poly.numeral(value, type)


def _plus(type: Term, first: Term, second: Term) -> Term:
    return apply("Add.add", type, first, second)


# Small entries are tried first, so the first values are made from them in several ways: with
# entries of 0 alone, one way or another gives a function that is lawful.


def _as_given(entries: Sequence[Term], _: Term) -> Sequence[Term]:
    return entries


def _steps(entries: Sequence[Term], type: Term) -> Sequence[Term]:
    return [*accumulate(entries, partial(_plus, type))]


def _above_point(entries: Sequence[Term], type: Term) -> Sequence[Term]:
    return [_plus(type, entry, Num(at, type)) for at, entry in enumerate(entries)]


def _falling(entries: Sequence[Term], type: Term) -> Sequence[Term]:
    return _above_point(entries, type)[::-1]


def _strict_steps(entries: Sequence[Term], type: Term) -> Sequence[Term]:
    return _above_point(_steps(entries, type), type)


def _level(values: Sequence[Term], _: Term) -> Term:
    return values[-1]


def _rising(values: Sequence[Term], type: Term) -> Term:
    return _plus(type, values[-1], _number(apply("Sub.sub", NAT, _X, Num(LENGTH - 1, NAT)), type))


def _beyond_all(values: Sequence[Term], type: Term) -> Term:
    """Above every value so far, as an injective function needs."""
    numbers = [poly.as_constant(poly.expand(value, type)) for value in values]
    top = reduce(lambda a, b: apply("Max.max", type, a, b), values)
    if None not in numbers:
        top = poly.numeral(max(number or 0 for number in numbers), type)
    return _plus(type, top, _number(_X, type))


_SHAPES: tuple[tuple[Start, Tail], ...] = (
    (_as_given, _level),
    (_steps, _level),
    (_above_point, _beyond_all),
    (_falling, _beyond_all),
    (_strict_steps, _rising),
    (_as_given, lambda _, type: _number(_X, type)),
)


def _multiplicative(function: Binder, binders: Sequence[Binder], body: Term) -> bool | None:
    """For `f (m * n) = f m * f n`: whether it is asked of all numbers, not only of coprime ones."""
    points = [Var(binder.name) for binder in binders if binder.role == "data"]
    found = equation(body)
    if not found or len(points) != 2 or any(b.role == "data" and b.type != NAT for b in binders):
        return None
    for whole, parts in (found[1:], found[:0:-1]):
        if not isinstance(whole, App) or whole.args[-1] != apply("Mul.mul", NAT, *points):
            continue
        applied = apply(whole.function, *whole.args[:-1])
        bare = spine(applied)[1][-1] if head(applied) == "Coe.coe" else applied
        factors = (apply(applied, point) for point in points)
        if bare == Var(function.name) and parts == apply("Mul.mul", found[0], *factors):
            coprime = apply("Eq", NAT, apply("Nat.gcd", *points), Num(1, NAT))
            return all(binder.type != coprime for binder in binders)
    return None


def _by_primes(function: Binder, type: Term, entry: Entry, is_complete: bool) -> Term:
    prime = Binder("p", NAT)
    times = apply("padicValNat", Var(prime.name), _X)
    if is_complete:
        factor = apply("HPow.hPow", type, NAT, entry(Var(prime.name)), times)
    else:
        factor = entry(apply("HPow.hPow", NAT, NAT, Var(prime.name), times))
    whole = apply("Finset.prod", NAT, type, apply("Nat.primeFactors", _X), Lam(prime, factor))
    is_zero = apply("Eq", NAT, _X, Num(0, NAT))
    made = Lam(_POINT, apply("ite", type, is_zero, Num(0, type), whole))
    is_bundled = head(function.type) == "ArithmeticFunction"
    return apply("ArithmeticFunction.mk", type, made, PROOF) if is_bundled else made
