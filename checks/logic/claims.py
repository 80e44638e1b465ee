"""A statement's shape: its variables, its hypotheses and its conclusion."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace

from ...library.traits import is_finite
from ...spec.document import Spec
from ...spec.terms import NAT, TRUE, Binder, Forall, Lam, Num, Term, Var, apply, head, spine
from ...spec.traverse import beta, free_variables, fresh_name
from .comparisons import COMPARISONS
from .connectives import conjunction, negation, open_binder, open_exists
from .naming import renamed, written_binders
from .unfolding import Unfolder

MAX_CLAIMS = 32
"""A longer conjunction is evaluated whole."""
MAX_DEPTH = 200
"""How many connectives are taken apart. What lies deeper is evaluated whole."""

_RELATIONS = {*COMPARISONS, "Dvd.dvd", "HasSubset.Subset", "HasSSubset.SSubset"}
_LISTINGS = {
    "EmptyCollection.emptyCollection",
    "Bot.bot",
    "List.nil",
    "Singleton.singleton",
    "Insert.insert",
}


@dataclass(frozen=True)
class Claim:
    """`∀ binders, conclusion`. No two variables share a name."""

    binders: tuple[Binder, ...]
    conclusion: Term
    written: tuple[Term, ...] = field(default=(), compare=False, repr=False)
    """The `∀`s and `fun`s that the user wrote in the statement from which this was read."""
    folded: Claim | None = field(default=None, compare=False, repr=False)
    """The claim as it was written, if it applies a definition to an edge case: `IsSidon ∅`.

    That the definition's own hypotheses have no case is then the point, and no fault.
    """

    @property
    def variables(self) -> tuple[Binder, ...]:
        return tuple(b for b in self.binders if b.role in ("data", "type"))

    @property
    def hypotheses(self) -> tuple[Binder, ...]:
        """The `proof` and `instance` binders. The `type` of each is its proposition."""
        return tuple(b for b in self.binders if b.role in ("proof", "instance"))

    def term(self) -> Term:
        """The claim as one closed proposition."""
        term = self.conclusion
        for binder in reversed(self.binders):
            term = Forall(binder, term)
        return term


@dataclass(frozen=True)
class Shape:
    """The claims that a top-level `∧` joins; most statements have one.

    With `open_answer` the statement is `answer(sorry) ↔ claims`, and so asserts none of them.
    """

    claims: tuple[Claim, ...]
    open_answer: bool = False


def read_shape(spec: Spec, proposition: Term, opaque: Collection[str] = ()) -> Shape:
    """The shape of a closed proposition. The definitions named in `opaque` are left folded."""
    unfolder = Unfolder(spec, opaque)

    def claims(term: Term) -> tuple[Claim, ...]:
        return tuple(_named(claim, term, unfolder) for claim in _Reader(unfolder).claims((), term))

    name, args = spine(proposition)
    if name == "Iff":
        for answer, question in (args, args[::-1]):
            if spine(answer)[0] == "unknownAnswer":
                return Shape(claims(question), open_answer=True)
    return Shape(claims(proposition))


def by_members(spec: Spec, claim: Claim) -> Claim | None:
    """A claim that two sets are equal, as one about each possible member."""
    name, args = spine(claim.conclusion)
    if name != "Eq" or head(args[0]) != "Set":
        return None
    unfolder = Unfolder(spec)
    finer = _Reader(unfolder).pointwise(claim.binders, claim.conclusion)[0]
    return _named(finer, claim.term(), unfolder)


def _named(claim: Claim, source: Term, unfolder: Unfolder) -> Claim:
    """With no variable under a name that only a definition of the library knows."""
    written, taken = written_binders(unfolder, source), _names(claim.binders)
    binders: list[Binder] = []
    rest = claim.term()
    while isinstance(rest, Forall) and len(binders) < len(claim.binders):
        binder, rest = renamed(rest.binder, rest.body, written, unfolder, taken)
        binders.append(binder)
        taken.add(binder.name)
    folded = claim.folded and _named(claim.folded, source, unfolder)
    return Claim(tuple(binders), rest, tuple(written), folded)


def denial(conclusion: Term) -> Term | None:
    """What a conclusion of the form `¬ p`, `a ≠ b`, or a disjunction with those, rules out."""
    match spine(conclusion):
        case "Not", (inner,):
            return inner
        case "Ne", args:
            return apply("Eq", *args)
        case "Or", parts if any(map(denial, parts)):
            return conjunction([denial(part) or negation(part) for part in parts])
        case _:
            return None


def sides(conclusion: Term) -> tuple[Term, Term, Term] | None:
    """The type and both sides of a conclusion that is a relation, or the negation of one."""
    match spine(conclusion):
        case "Not", (inner,):
            return sides(inner)
        case "Iff", (left, right):
            return apply("Bool"), left, right
        case name, (kind, left, right) if name in _RELATIONS:
            return kind, left, right
        case "Nat.ModEq" | "Int.ModEq" as name, (modulus, left, right):
            kind = apply(name.partition(".")[0])
            return (
                kind,
                apply("Mod.mod", kind, left, modulus),
                apply("Mod.mod", kind, right, modulus),
            )
        case _:
            return None


def at_each_point(unfolder: Unfolder, equality: Term, taken: set[str]) -> Forall:
    """`∀ x, f x = g x` for `f = g`, and the like for power series and sets. `x` is not `taken`."""
    kind, *both = spine(equality)[1]
    if (arrow := unfolder.arrow(kind)) is not None:
        binder = arrow.binder
        written = next((side.binder.name for side in both if isinstance(side, Lam)), None)
        if written and binder.name not in free_variables(arrow.body):
            binder = replace(binder, name=fresh_name(written, free_variables(arrow.body)))
        point, result = open_binder(binder, arrow.body, taken)
        return Forall(point, apply("Eq", result, *(beta(side, [Var(point.name)]) for side in both)))
    (element,) = spine(kind)[1]
    if head(kind) == "PowerSeries":
        point = Binder(fresh_name("n", taken), NAT)
        at = (apply("PowerSeries.coeff", element, Var(point.name), side) for side in both)
        return Forall(point, apply("Eq", element, *at))
    point = Binder(fresh_name("x", taken), element)
    at = (apply("Membership.mem", element, kind, side, Var(point.name)) for side in both)
    return Forall(point, apply("Iff", *at))


class _Reader:
    def __init__(self, unfolder: Unfolder) -> None:
        self._unfolder = unfolder
        self._steps = 0

    def claims(self, binders: tuple[Binder, ...], term: Term) -> list[Claim]:
        self._steps += 1
        form = self._unfolder.to(term, "∀", "And", "Not", "Iff", "False", "Eq")
        if form is not None and self._steps <= MAX_DEPTH:
            found = self._split(binders, form)
            if found is not None:
                if form is not term and any(map(_is_edge_case, spine(term)[1])):
                    return [replace(each, folded=Claim(binders, term)) for each in found]
                return found
        return [Claim(binders, term)]

    def _split(self, binders: tuple[Binder, ...], form: Term) -> list[Claim] | None:
        """The claims of a term in logical form, or None if it is best left as it was written."""
        if isinstance(form, Forall):
            binder, body = form.binder, form.body
            if binder.role in ("data", "type"):
                binder, body = open_binder(binder, body, _names(binders))
            return self.claims((*binders, binder), body)
        match spine(form):
            case "And", parts:
                return self._conjuncts(binders, parts)
            case "Not", (inner,):
                return self._denial(binders, inner)
            case "Iff", both:
                return self._answered(binders, both)
            case "Eq", (kind, _, _) if self._is_endless(kind):
                return self.pointwise(binders, form)
            case "False", () if _denies_last(binders):
                last = max(i for i, binder in enumerate(binders) if binder.role == "proof")
                rest = binders[:last] + binders[last + 1 :]
                return self.claims(rest, negation(binders[last].type))
            case _:
                return None

    def _answered(self, binders: tuple[Binder, ...], both: Sequence[Term]) -> list[Claim] | None:
        """`p ↔ True` claims `p`, and `p ↔ False` denies it, also where the answer has a name."""
        for side, question in (both, both[::-1]):
            if answer := self._unfolder.to(side, "True", "False"):
                return self.claims(binders, question if answer == TRUE else negation(question))
        return None

    def _is_endless(self, kind: Term) -> bool:
        """Whether two values of the type can only ever be compared at some points."""
        arrow = self._unfolder.arrow(kind)
        if arrow is not None:
            return arrow.binder.role in ("data", "type") and not is_finite(arrow.binder.type)
        return head(kind) == "PowerSeries"

    def pointwise(self, binders: tuple[Binder, ...], equality: Term) -> list[Claim]:
        """An equality of functions, power series or sets, as a claim about each point."""
        form = at_each_point(self._unfolder, equality, _names(binders))
        return self.claims((*binders, form.binder), form.body)

    def _conjuncts(
        self, binders: tuple[Binder, ...], parts: Collection[Term]
    ) -> list[Claim] | None:
        found = [claim for part in parts for claim in self.claims(binders, part)]
        plain = [claim.conclusion for claim in found if claim.binders == binders]
        if len(plain) == len(found) or len(found) > MAX_CLAIMS:
            return None
        quantified = [claim for claim in found if claim.binders != binders]
        return [Claim(binders, conjunction(plain)), *quantified] if plain else quantified

    def _denial(self, binders: tuple[Binder, ...], denied: Term) -> list[Claim] | None:
        form = self._unfolder.to(denied, "Exists", "Not")
        if form is None:
            return None
        if head(form) == "Not":
            return self.claims(binders, negation(form))
        binder, body = open_exists(form, _names(binders))
        if binder.role == "proof":
            return self.claims(binders, negation(apply("And", binder.type, body)))
        return self.claims((*binders, binder), negation(body))


def _is_edge_case(argument: Term) -> bool:
    """0, 1, or a collection that is empty or written out."""
    return argument.value in (0, 1) if isinstance(argument, Num) else head(argument) in _LISTINGS


def _denies_last(binders: tuple[Binder, ...]) -> bool:
    """Whether a conclusion of `False` stands for the negation of the last hypothesis.

    It does, except in a lone `p → False`, where no hypothesis would be left to meet.
    """
    proofs = [binder for binder in binders if binder.role == "proof"]
    return len(proofs) > 1 or any(binder.name != "_" for binder in proofs)


def _names(binders: Collection[Binder]) -> set[str]:
    return {binder.name for binder in binders if binder.role in ("data", "type")}
