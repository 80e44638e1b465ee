"""Lists and multisets that are bounded by a total weight.

`(l.map Prod.fst).sum = n` says that each member's first part is at most `n`. If the other
conditions leave finitely many members, and none weighs nothing, there are finitely many lists.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from ....spec.terms import NAT, Binder, Lam, Term, Var, apply
from ...logic.comparisons import comparison
from ...logic.connectives import conjunction
from ...logic.symbols import Symbols
from ..regions.collections import is_buildable, weighing_at_most
from .atoms import Bound, solved
from .containers import said_of_member
from .memberships import Member

if TYPE_CHECKING:
    from .derivation import Derivation


def weighings(symbols: Symbols, own: Var, claims: Sequence[Term]) -> Iterator[tuple[Term, Term]]:
    """Each function into ℕ whose sum over the container has an upper limit, with that limit."""
    for found in filter(None, map(comparison, claims)):
        for total, limit in found.ordered_pairs() if found.type == NAT else ():
            name, args = symbols.spine(total)
            if name in ("List.sum", "Multiset.sum"):
                match symbols.spine(args[-1]):
                    case "List.map" | "Multiset.map", (_, _, weight, whole) if whole == own:
                        yield weight, limit


def of_weighted(
    derivation: Derivation, variable: Binder, claim: Term, others: Sequence[Binder]
) -> Bound | None:
    reader = derivation.reader
    name, args = reader.symbols.spine(variable.type)
    if not is_buildable(name):
        return None
    whole = reader.variable(variable.name, variable.type)
    own = Var(whole.name)
    parts = reader.conjuncts(own, reader.replace(claim, variable.name, own))
    unknowns = {binder.name for binder in (whole, *others)}
    for weight, limit in weighings(reader.symbols, own, parts):
        if not derivation.free(weight, limit).isdisjoint(unknowns):
            continue
        member = Member(own, reader.variable("member", args[0]))
        share = reader.simplify(apply(weight, Var(member.binder.name)))
        said = [apply("LE.le", NAT, share, limit), *said_of_member(reader, member, parts)]
        members = derivation.bound(member.binder, conjunction(said), True, [whole, *others])
        members = members or derivation.of_type(member.binder)
        if members and members.finite:
            function = Lam(member.binder, share)
            return solved(weighing_at_most, variable.type, members.term, function, limit)
    return None
