"""Laws that hold because both sides expand to the same polynomial.

In `∀ m n : ℕ, n ≤ m → (m + n) ^ 2 + (m - n) ^ 2 = 2 * m ^ 2 + 2 * n ^ 2` the guard lets `m` be
written `n + m`. Then the subtraction is exact, and the two sides cancel.
"""

from __future__ import annotations

from collections.abc import Sequence

from ...spec.terms import NAT, Binder, Num, Term, Var, apply, spine
from ...spec.traverse import free_variables, substitute
from . import polynomials as poly
from .comparisons import equation, inequality


def is_identity(binders: Sequence[Binder], body: Term) -> bool:
    """Whether `∀ binders, body` is shown. Guards other than lower bounds in ℕ are not needed."""
    naturals = {binder.name for binder in binders if binder.type == NAT}
    guards = [binder.type for binder in binders if binder.role == "proof"]
    while guards:
        if shift := _from_its_bound(guards.pop(0), naturals):
            guards, body = [substitute(guard, shift) for guard in guards], substitute(body, shift)
    found = equation(body)
    return found is not None and poly.difference(*found, view=_with_plain_exponents) == {}


def _from_its_bound(guard: Term, naturals: set[str]) -> dict[str, Term] | None:
    """`m ↦ e + m` for `e ≤ m`, which takes each value that meets the guard."""
    found = inequality(guard)
    if found is None or not isinstance(own := found.right, Var):
        return None
    if own.name not in naturals - free_variables(found.left):
        return None
    least = apply("Add.add", NAT, found.left, Num(1, NAT)) if found.strict else found.left
    return {own.name: apply("Add.add", NAT, least, own)}


def _with_plain_exponents(term: Term) -> tuple[str | None, tuple[Term, ...]]:
    """Reads `↑q ^ (2 * s + 1)` as `↑((q ^ s) ^ 2 * q)`, so that equal powers are equal atoms."""
    name, args = spine(term)
    if name != "HPow.hPow" or len(args) != 4 or args[1] != NAT:
        return name, args
    kind, _, base, exponent = args

    def power(base: Term, exponent: Term, kind: Term = kind) -> Term:
        return apply("HPow.hPow", kind, NAT, base, exponent)

    match spine(base), spine(exponent):
        case ("Coe.coe", (source, _, inner)), _ if poly.embeds(source, kind):
            return "Coe.coe", (source, kind, power(inner, exponent, source))
        case _, ("Add.add", (_, a, b)):
            return "Mul.mul", (kind, power(base, a), power(base, b))
        case _, ("Mul.mul", (_, Num() as times, rest) | (_, rest, Num() as times)):
            return spine(power(power(base, rest), times))
        case _:
            return name, args
