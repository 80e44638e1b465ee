"""Searches through ℕ: `Nat.find`, `Nat.count` and `Nat.nth`."""

from __future__ import annotations

from functools import lru_cache
from itertools import count
from types import FunctionType
from typing import Any

from ..core.types import NAT
from ..registry import define, recognise
from ..sets.set_operations import set_of
from ..sets.set_values import LeanSet
from ..sets.suprema import infimum
from ..values import Function, Undecided
from ._factoring import nth_prime
from .primes import count_primes_below, nat_prime

FIND_FUEL = 20_000_000
"""`Nat.find` comes with a proof that its search ends, so it goes much further than others."""


@define("protected Nat.find {p : ℕ → Prop} (H : ∃ n, p n) : ℕ", undecidable=True)
def find(p: Function) -> int:
    for found in filter(p, range(FIND_FUEL)):
        return found
    raise Undecided(f"`Nat.find` found nothing below {FIND_FUEL:,}")


# `Nat.find` takes its predicate from the statement of the lemma that it is given.
for _lemma in (
    "Nat.exists_infinite_primes (n : ℕ) : ∃ p : ℕ, n ≤ p ∧ Nat.Prime p",
    "exists_nat_gt {R : Type} [Semiring R] [PartialOrder R] (x : R) : ∃ n : ℕ, x < (n : R)",
    "exists_nat_ge {R : Type} [Semiring R] [PartialOrder R] (x : R) : ∃ n : ℕ, x ≤ (n : R)",
    "Infinite.exists_notMem_finset {α : Type} (s : Finset α) : ∃ x : α, x ∉ s",
):
    recognise(_lemma)


@define("Nat.findGreatest (P : ℕ → Prop) (n : ℕ) : ℕ")
def find_greatest(P: Function, n: int) -> int:
    return next(filter(P, range(n, 0, -1)), 0)


def _bare(p: Any) -> Any:
    """The Python function inside a predicate, however it was wrapped."""
    p = p.contains if isinstance(p, LeanSet) else p
    return getattr(p, "func", p)


@define("Nat.count (p : ℕ → Prop) (n : ℕ) : ℕ")
def count_below(p: Function, n: int) -> int:
    if _bare(p) is nat_prime:
        return count_primes_below(n)
    return sum(1 for _ in filter(p, range(n)))


@lru_cache(maxsize=1)
def _remembered() -> dict[Any, tuple[Any, list[int]]]:
    """The members that `Nat.nth` has found. It has a size, so is dropped between statements."""
    return {}


def _members_so_far(p: Function) -> list[int]:
    """A list that lasts between calls if the predicate is a function with no free variables."""
    function = _bare(p)
    if not isinstance(function, FunctionType) or function.__closure__ or function.__defaults__:
        return []
    key = (id(function.__code__), id(function.__globals__))
    return _remembered().setdefault(key, (function, []))[1]  # the function keeps both ids in use


@define("Nat.nth (p : ℕ → Prop) (n : ℕ) : ℕ", undecidable=True)
def nth(p: Function, n: int) -> int:
    if _bare(p) is nat_prime:
        return nth_prime(n)
    s = set_of(NAT, p)
    if s.candidates() is not None:
        members = enumerate(filter(s.contains, s.rising()))
        return next((member for index, member in members if index == n), 0)
    found = _members_so_far(p)
    while len(found) <= n:
        start = found[-1] + 1 if found else 0
        later = LeanSet(NAT, s.contains, stream=lambda start=start: count(start), ascending=True)
        found.append(infimum(NAT, later))
    return found[n]
