"""Witnesses that are the coefficients of a polynomial in some basis.

In `∃ w : ℕ → ℕ, P = ∑ k ∈ range 3, C (w k : ℚ) * (X + 1) ^ k` only `w 0`, `w 1` and `w 2` are read,
and a system of linear equations gives them. One function with those values stands for all.
"""

from __future__ import annotations

from ....library.traits import traits_of
from ....spec.terms import App, Binder, Lam, Pi, Term, Var, head
from ....spec.traverse import free_variables
from ...logic.comparisons import Relation, comparison
from ...logic.connectives import conjuncts
from ...logic.symbols import Symbols, python
from ..regions.polynomials import combination


def as_coefficients(symbols: Symbols, binder: Binder, body: Term) -> Term | None:
    """A term for a region that holds a solution if there is any."""
    if not isinstance(binder.type, Pi) or not traits_of(binder.type.body).faithful:
        return None
    about = [part for part in conjuncts(body) if binder.name in free_variables(part)]
    for found in filter(None, map(comparison, about)):
        kind, ring = symbols.spine(found.type)
        if found.relation is not Relation.EQUAL or kind != "Polynomial":
            continue
        for total, target in found.both_ways():
            match symbols.spine(total):
                case "Finset.sum", (_, _, over, Lam(index, summand)) if traits_of(ring[0]).faithful:
                    basis = _cofactor(symbols, App(Var(binder.name), (Var(index.name),)), summand)
                    # Another condition could read the function where this one leaves it open.
                    is_all = len(about) == 1 or head(over) == "Finset.univ"
                    rest = (over, target, basis or Var(binder.name))
                    if basis and is_all and all(binder.name not in free_variables(t) for t in rest):
                        return python(combination, binder.type, target, over, Lam(index, basis))
    return None


def _cofactor(symbols: Symbols, coefficient: Term, summand: Term) -> Term | None:
    """`B`, for a summand `C c * B`, `B * C c` or `c • B`."""

    def is_it(term: Term) -> bool:
        match symbols.spine(term):
            case ("Polynomial.C" | "Nat.cast" | "Int.cast", (_, inner)) | (
                "Coe.coe",
                (_, _, inner),
            ):
                return is_it(inner)
        return term == coefficient

    match symbols.spine(summand):
        case "Mul.mul", (_, a, b) if is_it(a) or is_it(b):
            return b if is_it(a) else a
        case "HSMul.hSMul" | "SMul.smul", (*_, scalar, basis) if is_it(scalar):
            return basis
    return None
