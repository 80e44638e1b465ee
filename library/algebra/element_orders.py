"""The order of an element of a monoid."""

from __future__ import annotations

from collections.abc import Callable
from math import gcd, lcm

from ..base import LeanType
from ..combinatorics.permutations import cycle_type
from ..numbers._factoring import factor
from ..numbers.primes import totient
from ..registry import define
from ..values import Undecided, Value
from ..work import spend

MAX_ORDER = 10_000
"""How many powers are computed in an infinite monoid, in the hope of coming back to 1."""


def multiplicative_order(a: int, modulus: int) -> int:
    """The order of a residue, or 0 if it is no unit."""
    if gcd(a, modulus) != 1:
        return 0
    order = totient(modulus)
    for p, _ in factor(order):
        while order % p == 0 and pow(a, order // p, modulus) == 1:
            spend(8)
            order //= p
    return order


def _period(α: LeanType, step: Callable[[Value], Value], start: Value) -> int:
    """After how many steps the start comes back, or 0 if it never does."""
    seen, current = {start}, step(start)
    while current not in seen:
        spend(8)
        if len(seen) > MAX_ORDER and not α.finite:
            raise Undecided(f"an order in {α} is above {MAX_ORDER:,}, or infinite")
        spend(10)
        seen.add(current)
        current = step(current)
    return len(seen) if current == start else 0


@define("orderOf {G : Type} [Monoid G] (x : G) : ℕ", undecidable=True)
def order_of(G: LeanType, x: Value) -> int:
    if G.head == "Multiplicative":
        return additive_order_of(G.args[0], x)
    if G.head == "Units":
        return order_of(G.args[0], x)
    if G.traits.faithful and G.traits.ordered:
        return 1 if x == 1 else 2 if x == -1 else 0
    if G.head == "ZMod":
        return multiplicative_order(x, G.cardinality())
    if G.head == "Equiv":
        return lcm(*cycle_type(G.args[0], x))
    return _period(G, lambda power: G.mul(x, power), G.of_nat(1))


@define("addOrderOf {G : Type} [AddMonoid G] (x : G) : ℕ", undecidable=True)
def additive_order_of(G: LeanType, x: Value) -> int:
    if G.traits.faithful:
        return int(x == G.of_nat(0))
    if G.head == "ZMod":
        return G.cardinality() // gcd(x, G.cardinality())
    return _period(G, lambda multiple: G.add(x, multiple), G.of_nat(0))


@define("IsOfFinOrder {G : Type} [Monoid G] (x : G) : Prop", undecidable=True)
def has_finite_order(G: LeanType, x: Value) -> bool:
    return order_of(G, x) > 0


@define("IsPrimitiveRoot {M : Type} [CommMonoid M] (ζ : M) (k : ℕ) : Prop", undecidable=True)
def is_primitive_root(M: LeanType, ζ: Value, k: int) -> bool:
    return order_of(M, ζ) == k
