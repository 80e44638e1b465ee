"""Proofs by contradiction, for what no number of evaluations could establish.

To see that nothing meets `∀ k, u (k + 1) = 2 * u k + 2`, `u 0 = 0` and `u 1 = 1`, the first is
taken at small terms. With `k = 0` the solver needs no quantifier. It gets those only as a last try.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice, product

from ...library.classes import CLASSES
from ...library.work import UNITS_PER_SECOND, Work
from ...spec.terms import Binder, Forall, Num, Term, Var, apply, head
from ...spec.traverse import substitute, subterms
from ..logic.connectives import Signed, necessary, open_binder, open_exists
from ..logic.unfolding import Unfolder
from .solver import is_installed, solve
from .syntax import negated
from .translation import Translation

SMALL_PROOF_UNITS = UNITS_PER_SECOND // 25
"""For a side condition while a search is planned. Nearly all that can be proved take a tenth."""
MAX_INSTANCES = 40
"""Of one hypothesis: enough for two variables at six terms each."""
SMALL_NUMERALS = (0, 1, 2, 3)
"""Recurrences and other laws mostly clash with their starting values this early."""
_OPERATIONS = frozenset({"Mul", "One", "Inv", "NatPow", "Add", "Zero", "Neg"})
"""Those of which the laws of a class speak."""


def proves(proposition: Term, unfolder: Unfolder, variables: Sequence[Binder] = ()) -> bool:
    """Whether the proposition is shown to hold, whatever its free variables are."""
    return contradictory(variables, [Signed(proposition, False)], unfolder, SMALL_PROOF_UNITS)


def contradictory(
    variables: Sequence[Binder], facts: Sequence[Signed], unfolder: Unfolder, units: int
) -> bool:
    """Whether it is shown that no values of the variables make all of the facts so."""

    def attempt() -> bool:
        t = Translation(unfolder)
        parts = opened(t, variables, facts)
        laws = [p for p in parts if _is_universal(p)]
        terms = _small_terms(t, parts)
        for part in parts:
            for each in _instances(t, part, terms) if part in laws else [part]:
                assume(t, each)
        if _is_refuted(t, units // 2 if laws else units):
            return True
        for law in laws:
            assume(t, law)
        return bool(laws) and _is_refuted(t, units)

    try:
        return is_installed() and bool(Work(2 * units).attempt(attempt))
    except RecursionError:
        return False


def _is_refuted(t: Translation, units: int) -> bool:
    if "(assert false)" in t.commands:
        return True
    asserts = any(command.startswith("(assert") for command in t.commands)
    return asserts and solve(t.commands, units, (), t.quantifies_tables).verdict == "unsat"


def assume(t: Translation, part: Signed) -> None:
    claim = t.holds(part.term)
    t.require(claim if part.holds else negated(claim))


def opened(t: Translation, variables: Sequence[Binder], facts: Sequence[Signed]) -> list[Signed]:
    """The facts in their plainest parts. Each variable, and each witness, is declared."""
    for variable in variables:
        t.declare(variable)
    taken = {name for fact in facts for name in t.free_in(fact.term)}
    found: list[Signed] = []
    queue = list(facts)
    for fact in queue:
        for part in necessary(*fact, inside=lambda each: _unfolded(t, each.term)):
            term, holds = part
            if isinstance(term, Forall) and not holds and term.binder.role in ("data", "type"):
                binder, body = open_binder(term.binder, term.body, {*taken, *t.types})
            elif holds and t.spine(term)[0] == "Exists":
                binder, body = open_exists(term, {*taken, *t.types})
            else:
                found.append(part)
                continue
            if binder.role == "instance":
                found.append(part)
            else:
                t.declare(binder)
                queue.append(Signed(body, holds))
    return [each for part in found for each in (part, *_class_laws(t, part, found))]


def _unfolded(t: Translation, term: Term) -> Term | None:
    """A definition is opened only if there is a connective or a quantifier inside."""
    found = t.unfolder.to(term, "∀", "Exists", "And", "Or", "Not")
    return None if found is term else found


def _is_universal(part: Signed) -> bool:
    if part.holds:
        return isinstance(part.term, Forall) and part.term.binder.role == "data"
    return head(part.term) == "Exists"


def _small_terms(t: Translation, parts: Sequence[Signed]) -> list[tuple[Term, Term]]:
    """The variables and the numerals of the problem, each with its type."""
    numerals = (n for part in parts for n in subterms(part.term) if isinstance(n, Num))
    found: list[tuple[Term, Term]] = [(Var(name), type) for name, type in t.types.items()]
    return found + [(n, n.type) for n in dict.fromkeys(numerals) if t.traits(n.type).faithful]


def _instances(t: Translation, law: Signed, terms: Sequence[tuple[Term, Term]]) -> Iterator[Signed]:
    """A `∀` that holds, or an `∃` that fails, at small terms. It follows from the law itself."""
    binders: list[Binder] = []
    body = law.term
    while _is_universal(Signed(body, law.holds)):
        taken = {*t.types, *t.free_in(body), *(binder.name for binder in binders)}
        if isinstance(body, Forall):
            binder, inner = open_binder(body.binder, body.body, taken)
        else:
            binder, inner = open_exists(body, taken)
        if binder.role != "data" or any(b.name in t.free_in(binder.type) for b in binders):
            break
        binders.append(binder)
        body = inner
    choices = [_terms_of(t, binder.type, terms) for binder in binders]
    ranks = product(
        *(range(min(len(each), MAX_INSTANCES // len(choices) ** 2 + 1)) for each in choices)
    )
    for rank in sorted(islice(ranks, MAX_INSTANCES**2), key=sum)[:MAX_INSTANCES]:
        at = {b.name: each[index] for b, each, index in zip(binders, choices, rank, strict=True)}
        yield Signed(substitute(body, at), law.holds)


def _terms_of(t: Translation, type: Term, terms: Sequence[tuple[Term, Term]]) -> list[Term]:
    traits = t.traits(type)
    own = [term for term, kind in terms if kind == type]
    if not traits.faithful:
        return own
    small: list[Term] = [Num(n, type) for n in SMALL_NUMERALS if n >= (traits.least or 0)]
    small += [apply("Neg.neg", type, Num(1, type))] * traits.signed
    return [*dict.fromkeys([*small[:2], *own, *small[2:]])]


def _has_rival(t: Translation, part: Signed, parts: Sequence[Signed]) -> bool:
    """Whether a second instance gives the type one of the same operations.

    Under `[CommGroup G] [Group G]`, `*` is that of the second, and need not be commutative.
    """
    name, (type,) = t.spine(part.term)
    own = CLASSES[str(name)] & _OPERATIONS | ({"HPow"} if "Monoid" in CLASSES[str(name)] else set())
    others = (t.spine(other.term) for other in parts if other is not part and other.holds)
    return any(each in CLASSES and args[0] == type and own & CLASSES[each] for each, args in others)


def _class_laws(t: Translation, part: Signed, parts: Sequence[Signed]) -> Iterator[Signed]:
    """What `[Group G]` and its like say of `*` and `+`."""
    name, args = t.spine(part.term)
    if not part.holds or name not in CLASSES or len(args) != 1 or not isinstance(args[0], Var):
        return
    if _has_rival(t, part, parts):
        return
    (type,) = args
    t.monoids.update(args if "Monoid" in CLASSES[name] else ())
    a, b, c = Var("a✝"), Var("b✝"), Var("c✝")
    for prefix, operator, inverse, unit in (
        ("", "Mul.mul", "Inv.inv", Num(1, type)),
        ("Add", "Add.add", "Neg.neg", Num(0, type)),
    ):

        def times(x: Term, y: Term, operator: str = operator) -> Term:
            return apply(operator, type, x, y)

        for needed, left, right in (
            ("Semigroup", times(times(a, b), c), times(a, times(b, c))),
            ("CommMagma", times(a, b), times(b, a)),
            ("Monoid", times(unit, a), a),
            ("Monoid", times(a, unit), a),
            ("Group", times(apply(inverse, type, a), a), unit),
            ("Group", times(a, apply(inverse, type, a)), unit),
        ):
            if prefix + needed in CLASSES[name]:
                law = apply("Eq", type, left, right)
                for variable in sorted(t.free_in(law) - t.free_in(type)):
                    law = Forall(Binder(variable, type), law)
                yield Signed(law)
