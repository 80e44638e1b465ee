"""Arithmetic on sequences of coefficients over any ring, lowest degree first."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from ..base import LeanType
from ..core.types.tiers import atom
from ..values import Value, check_items
from ..work import counted, spend

Coefficients = tuple[Value, ...]


def trimmed(ring: LeanType, coefficients: Iterable[Value]) -> Coefficients:
    """Without zeros at the end, so that equal polynomials are equal tuples."""
    kept, zero = list(coefficients), ring.of_nat(0)
    spend(10 + 8 * len(kept))
    while kept and kept[-1] == zero:
        kept.pop()
    return tuple(kept)


def multiplied(ring: LeanType, a: Sequence[Value], b: Sequence[Value]) -> Coefficients:
    zero = ring.of_nat(0)
    result = [zero] * check_items(len(a) + len(b))
    right = [(j, y) for j, y in enumerate(b) if y != zero]
    for i, x in enumerate(a):
        spend(4 + 20 * len(right) * (x != zero))
        for j, y in right if x != zero else ():
            result[i + j] = ring.add(result[i + j], ring.mul(x, y))
    return trimmed(ring, result)


def divided(
    ring: LeanType, a: Sequence[Value], monic: Sequence[Value]
) -> tuple[Coefficients, Coefficients]:
    """The quotient and the remainder."""
    rest, quotient = list(a), []
    while len(rest) >= len(monic):
        spend(40)
        factor = rest.pop()
        quotient.append(factor)
        start = len(rest) - len(monic) + 1
        for j, y in counted(enumerate(monic[:-1]), 40):
            rest[start + j] = ring.sub(rest[start + j], ring.mul(y, factor))
    return trimmed(ring, reversed(quotient)), trimmed(ring, rest)


def as_text(ring: LeanType, coefficients: Iterable[tuple[int, Value]]) -> str:
    """Lean text for a sum of monomials, each given by its degree and coefficient."""
    terms = []
    for degree, value in coefficients:
        text = ring.show(value)
        if text == "0":
            continue
        factor = text if text.lstrip("-").isdigit() else f"C {atom(text)}"
        power = "X" if degree == 1 else f"X ^ {degree}"
        if degree and text in ("1", "-1"):
            terms.append(text[:-1] + power)
        else:
            terms.append(f"{factor} * {power}" if degree else factor)
    return " + ".join(terms).replace("+ -", "- ") or "0"
