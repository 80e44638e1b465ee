"""A prime that only picks out the `p`-subgroups of finite groups.

In `∀ p, p.Prime → ∀ P : Sylow p G, q P`, every prime beyond the order of `G` gives the trivial
subgroup and no other. So the search for `p` ends with the first of those.
"""

from __future__ import annotations

from ....spec.terms import NAT, Binder, Term, Var, apply
from ....spec.traverse import bound_names, children, free_variables
from ...logic.connectives import first_guard
from ...logic.symbols import Symbols, python
from ..regions.groups import primes_up_to_order


def telling_primes(symbols: Symbols, binder: Binder, body: Term, universal: bool) -> Term | None:
    """A region past which every prime gives the body the same truth value."""
    own, groups = Var(binder.name), []
    is_prime = apply("Nat.Prime", own)
    guard, rest = first_guard(body, universal) or (None, body)
    if binder.type != NAT or guard not in (is_prime, apply("Fact", is_prime)):
        return None

    def only_picks(term: Term) -> bool:
        match symbols.spine(term):
            case "Sylow" | "IsPGroup", (prime, group) if prime == own:
                groups.append(_ambient(symbols, group))
                return only_picks(group)
        return term != own and all(map(only_picks, children(term)))

    if not (only_picks(rest) and groups):
        return None
    local = bound_names(body) | {binder.name}
    if any(not local.isdisjoint(free_variables(group)) for group in groups):
        return None
    return python(primes_up_to_order, *groups)


def _ambient(symbols: Symbols, group: Term) -> Term:
    """`G`, for a subgroup of `G` that is used as a type."""
    match symbols.spine(group):
        case "SetLike.Members", args:
            for name, inner in map(symbols.spine, args):
                if name in ("Subgroup", "Sylow"):
                    return _ambient(symbols, inner[-1])
    return group
