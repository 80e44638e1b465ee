"""What a claim cannot tell apart, so that a search need try only one of each kind.

`a ^ 2 + b ^ 2 = c ^ 2` reads the same with `a` and `b` exchanged, so `b ≤ a` loses no case. A claim
that speaks of the vertices of a graph only through `=` and the graph reads the same however they
are numbered, so one graph of each shape is enough.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from itertools import combinations

from ...library import constants
from ...library.traits import traits_of
from ...spec.terms import App, Binder, Const, Match, Num, Pi, Term, Var, head, spine
from ...spec.traverse import children, substitute
from ...spec.traverse import constants as named_in
from .comparisons import comparison
from .unfolding import Unfolder

MAX_VARIABLES = 12
"""Every pair is tried, and no search gets anywhere with more variables than this."""
MAX_UNFOLDINGS = 200
"""A claim that rests on more calls of definitions is taken to tell vertices apart."""

_ASSOCIATIVE = {"And", "Or", "Nat.gcd", "Nat.lcm"}
_ASSOCIATIVE_ON_NUMBERS = {"Add.add", "Mul.mul", "Max.max", "Min.min"}
_COMMUTATIVE = {"Iff", "Nat.Coprime", "Int.gcd", "Int.lcm", "Nat.dist"}

_BLIND = frozenset(
    """Eq Ne Exists ExistsUnique setOf Subtype Subtype.val ite Prod Prod.mk Prod.fst Prod.snd Set
    Finset Sym2 Sym2.mk Membership.mem Insert.insert Singleton.singleton Fintype.card Nat.card
    Nonempty Nontrivial Fintype Finite DecidableEq DecidableRel Function.Injective
    Function.Surjective Function.Bijective Set.univ Set.ncard Set.encard Set.Nonempty Set.Pairwise
    Set.toFinset Set.Finite Set.range Set.image Finset.univ Finset.card Finset.filter Finset.sum
    Finset.prod Finset.sup Finset.sup' Finset.inf' Finset.image Finset.powerset Finset.powersetCard
    Finset.Nonempty Finset.erase Finset.biUnion SimpleGraph""".split()  # noqa: SIM905
)
"""Constants that treat the values of any type alike, whatever order or numbers it has."""
_ON_LATTICES = frozenset(
    """LE.le LT.lt GE.ge GT.gt Compl.compl Union.union Inter.inter SDiff.sdiff Max.max Min.min
    Top.top Bot.bot HasSubset.Subset HasSSubset.SSubset EmptyCollection.emptyCollection Disjoint
    Coe.coe""".split()  # noqa: SIM905
)
"""Constants that are blind too, if they are used on sets or on graphs."""


def interchangeable(variables: Sequence[Binder], facts: Sequence[Term]) -> list[list[Binder]]:
    """The groups of variables that may be permuted without changing the set of facts."""
    groups = {variable.name: [variable] for variable in variables}
    written = frozenset(map(_shape, facts))
    for x, y in combinations(variables[:MAX_VARIABLES], 2):
        if x.type != y.type or groups[x.name][0] is not x or groups[y.name] != [y]:
            continue
        swap = {x.name: Var(y.name), y.name: Var(x.name)}
        if frozenset(_shape(substitute(fact, swap)) for fact in facts) == written:
            groups[x.name].append(y)
            groups[y.name] = groups[x.name]
    return [group for name, group in groups.items() if len(group) > 1 and group[0].name == name]


def _shape(term: Term) -> Hashable:
    """Equal for two terms only if they differ in no more than the order of operands."""
    if found := comparison(term):
        sides = _shape(found.left), _shape(found.right)
        return found.relation, found.type, sides if found.relation.is_order else frozenset(sides)
    if not isinstance(term, App):
        return term
    name, args = spine(term)
    on_numbers = name in _ASSOCIATIVE_ON_NUMBERS and traits_of(args[0]).number is not None
    if len(args) == 2 + on_numbers and (on_numbers or name in _ASSOCIATIVE):
        operands = _operands(term, apply_to=(name, args[:-2]))
        return name, args[:-2], frozenset(Counter(map(_shape, operands)).items())
    if name in _COMMUTATIVE and len(args) == 2:
        return name, frozenset(map(_shape, args))
    return term.function, tuple(map(_shape, args))


def _operands(term: Term, apply_to: tuple[str | None, tuple[Term, ...]]) -> Iterator[Term]:
    name, args = spine(term)
    if len(args) < 2 or (name, args[:-2]) != apply_to:
        yield term
        return
    for part in args[-2:]:
        yield from _operands(part, apply_to)


def ignores_labels(vertices: Term, terms: Sequence[Term], unfolder: Unfolder) -> bool:
    """Whether the terms mean the same after any renaming of the values of a type.

    The type may be handed only to constants that are blind to what it is. So `Fin n` may not be
    ordered, added, cast or written as a numeral.
    """
    pending, unfoldings = list(terms), 0
    kind = head(vertices)
    if kind != "Fin" and not isinstance(vertices, Var):
        return False

    def is_it(term: Term) -> bool:
        # Any other `Fin m` may be the same type, so it is held to the same rule.
        return term == vertices or (kind is not None and head(term) == kind)

    def holds_it(term: Term) -> bool:
        if isinstance(term, Pi):
            return holds_it(term.binder.type) or holds_it(term.body)
        name, args = spine(term)
        return is_it(term) or (traits_of(name) != traits_of(None) and any(map(holds_it, args)))

    while pending:
        term = pending.pop()
        name, args = spine(term)
        if (isinstance(term, Num) and is_it(term.type)) or isinstance(term, Match):
            return False
        if isinstance(term, Const | App) and name is not None and not is_it(term):
            if name not in constants() or unfolder.graph.body(name) is not None:
                body, unfoldings = unfolder.call(term), unfoldings + 1
                if body is None or unfoldings > MAX_UNFOLDINGS:
                    return False
                pending.append(body)
                continue
            if not _is_blind(name, args, kind, [*map(is_it, args)], [*map(holds_it, args)]):
                return False
            pending += args
        else:
            pending += args if is_it(term) else children(term)
    return True


def _is_blind(
    name: str, args: Sequence[Term], kind: str | None, bare: list[bool], inside: list[bool]
) -> bool:
    constant = constants()[name]
    signature = (constant.result, *(binder.type for binder in constant.binders))
    if any(kind in named_in(part) for part in signature):
        # It has labels of its own, as the cycle on `Fin n` has, or the vector `![a, b]`.
        return False
    if not any(inside) or name.startswith("SimpleGraph."):
        return True
    if name in ("Finset.sum", "Finset.prod", "Finset.sup", "Finset.sup'", "Finset.inf'"):
        return sum(inside[:2]) == 1 and inside[name.startswith(("Finset.sup", "Finset.inf"))]
    if name in _BLIND:
        return True
    types = [arg for arg, has in zip(args, inside, strict=True) if has]
    lattices = all(traits_of(t).collection or head(t) == "SimpleGraph" for t in types)
    return name in _ON_LATTICES and not any(bare) and lattices
