"""Formulas that are picked by trying many of them on a function's hypotheses, at a few points.

None of the simplest formulas meets `f (x * y) = f x * f y + f x + f y` and `f 2 = 7`. Of some
hundred others, all but `x ^ 3 - 1` fail at once, so only that one is worth a plan and a proof.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from itertools import combinations, product

from ....library.core.types import RAT
from ....library.traits import traits_of
from ....library.values import Undecided, Unsupported, Value
from ....spec.terms import NAT, Binder, Lam, Num, Term, Var, apply
from ....spec.traverse import free_variables, fresh_name, substitute
from ...logic import polynomials as poly
from ...logic.claims import Claim
from ...logic.comparisons import equation
from ...logic.connectives import has_quantifier, quantified
from ...logic.unfolding import Unfolder
from ...predicates import Program

FUEL = 8
"""Points tried for each `∀`. A wrong formula seldom gets past three."""
DEGREE = 4
"""Functional equations whose answer has a higher degree are all but unknown."""

_LEADING = (1, -1, 2, -2, 3, -3, 4, 5, Fraction(1, 2), Fraction(-1, 2), Fraction(1, 3))
"""Coefficients of the higher part of a formula, the likeliest first."""
_LOWER = (1, -1, 2, -2, 3, Fraction(1, 2))
"""Fewer for the lower part, since every pair is tried."""


def fitted(claim: Claim, conditions: Sequence[Term], program: Program) -> Iterator[Claim]:
    """Special cases of a claim, each with a formula that the conditions do not rule out."""
    for function in claim.variables:
        arrow = Unfolder(program.spec, program.replaced).arrow(function.type)
        own = [term for term in conditions if free_variables(term) == {function.name}]
        # An inequality lets too many formulas through, and tables of values serve it better.
        laws = (quantified(term, set()) for term in own)
        if not any(binders and equation(body) for binders, body in laws):
            continue
        if arrow is None or not poly.is_ring(target := arrow.body):
            continue
        point = Binder(fresh_name("x", {each.name for each in claim.variables}), arrow.binder.type)
        if point.type != target and not poly.embeds(point.type, target):
            continue
        for formula in _survivors(function, point, target, own, program):
            premise = Binder("_", apply("Eq", function.type, Var(function.name), formula), "proof")
            yield Claim((*claim.binders, premise), claim.conclusion)


def _survivors(
    function: Binder, point: Binder, kind: Term, conditions: Sequence[Term], program: Program
) -> Iterator[Term]:
    parts = _parts(point, kind)
    weights = [Binder(f"#weight{index}", kind) for index in range(len(parts))]
    general = Lam(
        point, poly.written_sum(zip((Var(w.name) for w in weights), parts, strict=True), kind)
    )
    ground_first = sorted(conditions, key=has_quantifier)
    try:
        tests = [
            program.compile(substitute(term, {function.name: general}), weights).function
            for term in ground_first
        ]
        type = program.compile_type(kind).function()
    except Unsupported:
        return
    for numbers in _weights(len(parts), kind):
        values = [type.cast(Fraction(n), RAT) if traits_of(kind).field else n for n in numbers]
        if all(_may_hold(test, values, program) for test in tests):
            kept = [(poly.numeral(n, kind), p) for n, p in zip(numbers, parts, strict=True) if n]
            yield Lam(point, poly.written_sum(reversed(kept), kind))


def _parts(point: Binder, kind: Term) -> list[Term]:
    """The powers of the point, and a few other functions that are answers now and then."""
    x = poly.to_term({poly.monomial(poly.variable(point)): poly.UNIT}, kind)
    found = [Num(1, kind), x]
    found += [apply("HPow.hPow", kind, NAT, x, Num(k, NAT)) for k in range(2, DEGREE + 1)]
    traits = traits_of(kind)
    found += [apply("Inv.inv", kind, x)] * traits.field
    found += [apply("abs", kind, x)] * (traits.ordered and traits_of(point.type).signed)
    return found + [apply("HPow.hPow", kind, NAT, Num(2, kind), Var(point.name))] * (
        point.type == NAT
    )


def _weights(count: int, kind: Term) -> Iterator[list[int | Fraction]]:
    """For one part, then for two."""
    traits = traits_of(kind)

    def usable(numbers: Sequence[int | Fraction]) -> list[int | Fraction]:
        return [n for n in numbers if (n > 0 or traits.signed) and (n % 1 == 0 or traits.field)]

    for index, weight in product(range(count), usable(_LEADING)):
        yield [weight if at == index else 0 for at in range(count)]
    # The lower of two parts is a constant or the point itself.
    pairs = (pair for pair in combinations(range(count), 2) if pair[0] < 2)
    for high, low, (first, second) in product(usable(_LEADING), usable(_LOWER), pairs):
        yield [{first: low, second: high}.get(at, 0) for at in range(count)]


def _may_hold(test: Callable[..., bool], values: Sequence[Value], program: Program) -> bool:
    fuel, program.fuel = program.fuel, FUEL
    try:
        return test(*values)
    except Undecided:
        return True
    except Unsupported:
        return False
    finally:
        program.fuel = fuel
