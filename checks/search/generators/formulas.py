"""Formulas to try for functions that must meet a hypothesis at infinitely many points.

No table of values can be shown to satisfy `∀ x y, f (x + y) = f x + f y`, but `fun x => a * x` can.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice, product

from ....library.traits import traits_of
from ....spec.terms import NAT, PROOF, Binder, Forall, Lam, Num, Pi, Term, Var, apply, head, spine
from ....spec.traverse import free_variables, fresh_name, subterms
from ...logic import polynomials as poly
from ...logic.claims import Claim
from ...logic.unfolding import Unfolder

MAX_VARIANTS = 24
"""Each needs a plan and a proof of its own."""

_COEFFICIENTS = (
    *((0, 1), (0,), (1,), (1, 1), (0, 2), (0, 0, 1), (0, -1), (-1, 1)),
    *((1, 2), (2,), (0, 3), (2, 1), (1, -1), (-1,)),
)
"""Of polynomials up to degree 2, the constant first. The commonest answers come first."""


def variants(claim: Claim, laws: Sequence[Term], unfolder: Unfolder) -> Iterator[Claim]:
    """Special cases of a claim, with a formula for each function that the laws speak of."""
    constrained = set().union(*map(free_variables, laws))
    taken = {variable.name for variable in claim.variables}
    options: list[tuple[Binder, list[Term]]] = []
    for variable in claim.variables:
        if variable.name not in constrained:
            continue
        arrow = unfolder.until(variable.type, lambda found: isinstance(found, Pi))
        if isinstance(arrow, Pi):
            options.append((variable, list(_formulas(arrow, taken))))
        elif head(variable.type) == "ArithmeticFunction":
            options.append((variable, list(_arithmetic_functions(variable.type, taken))))
    if not options:
        return
    ranks = product(*(range(min(len(found), MAX_VARIANTS)) for _, found in options[:3]))
    for choice in islice(sorted(ranks, key=sum), MAX_VARIANTS):
        picked = zip(options, (*choice, *[0] * len(options)), strict=False)
        equations = [(v, found[rank]) for (v, found), rank in picked if rank < len(found)]
        yield Claim((*claim.binders, *_premises(equations)), claim.conclusion)


def has_unbounded_quantifier(term: Term, unfolder: Unfolder) -> bool:
    """Whether a proposition may speak of a function at infinitely many numbers."""
    for part in subterms(term):
        form = unfolder.to(part, "∀", "Exists") or part
        if isinstance(form, Forall) and poly.is_arithmetic(form.binder.type):
            return True
        name, args = spine(form)
        if name == "Exists" and args and poly.is_arithmetic(args[0]):
            return True
    return False


def _premises(equations: Sequence[tuple[Binder, Term]]) -> Iterator[Binder]:
    for variable, formula in equations:
        yield Binder("_", apply("Eq", variable.type, Var(variable.name), formula), "proof")


def _arithmetic_functions(type: Term, taken: set[str]) -> Iterator[Term]:
    """These are 0 at 0, so their polynomials have no constant term."""
    ring = spine(type)[1][0]
    if poly.is_arithmetic(ring):
        through_zero = [each for each in _COEFFICIENTS if each[0] == 0]
        for formula in _formulas(Pi(Binder("_", NAT), ring), taken, through_zero):
            yield apply("ArithmeticFunction.mk", ring, formula, PROOF)


def _formulas(
    arrow: Pi, taken: set[str], polynomials: Sequence[Sequence[int]] = _COEFFICIENTS
) -> Iterator[Term]:
    source, target = arrow.binder.type, arrow.body
    if arrow.binder.role != "data" or arrow.binder.name in free_variables(target):
        return
    binder = Binder(fresh_name("x", taken), source)
    point: Term | None = Var(binder.name)
    if source != target:
        point = apply("Coe.coe", source, target, point) if poly.embeds(source, target) else None
    if not poly.is_arithmetic(target):
        yield from [Lam(binder, point)] if point else []
        return
    for coefficients in polynomials:
        if coefficients[-1] < 0 and traits_of(target).natural:
            continue
        if (point or len(coefficients) == 1) and (any(coefficients) or not traits_of(target).least):
            yield Lam(binder, _polynomial(coefficients, point, target))


def _polynomial(coefficients: Sequence[int], point: Term | None, kind: Term) -> Term:
    powers = [Num(1, kind)]
    if point:
        powers += [point, apply("HPow.hPow", kind, NAT, point, Num(2, NAT))]
    weighted = zip(coefficients, powers, strict=False)
    return poly.written_sum([(poly.numeral(c, kind), p) for c, p in weighted if c][::-1], kind)
