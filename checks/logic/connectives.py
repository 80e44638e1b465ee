"""The one view of `∧`, `∨`, `¬`, `→` and the quantifiers.

A proposition is read together with the truth value that it is taken to have. That `p → q ∨ r`
fails comes to three things that must all be so: `p` holds, `q` fails and `r` fails.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Sequence
from typing import NamedTuple

from ...spec.terms import PROOF, TRUE, Binder, Const, Forall, Lam, Term, Var, apply, head, spine
from ...spec.traverse import free_variables, fresh_name, substitute, subterms

PREMISES = ("proof", "instance")
"""The roles of binders whose type is a proposition that is assumed."""


class Signed(NamedTuple):
    """A proposition, and whether it holds or fails."""

    term: Term
    holds: bool = True

    def proposition(self) -> Term:
        return self.term if self.holds else negation(self.term)


class Junction(NamedTuple):
    """All of the parts are so, or else at least one of them."""

    needs_all: bool
    parts: tuple[Signed, ...]


def junction(term: Term, holds: bool = True) -> Junction | None:
    """What it comes to that a connective holds, or fails. `Bool`'s connectives count too."""
    if isinstance(term, Forall) and term.binder.role == "proof":
        return Junction(not holds, (Signed(term.binder.type, not holds), Signed(term.body, holds)))
    match spine(term):
        case "Not" | "Bool.not", (inner,):
            return Junction(True, (Signed(inner, not holds),))
        case "Decidable.decide", (inner,):
            return Junction(True, (Signed(inner, holds),))
        case "Eq", (Const("Bool"), inner, Const("Bool.true" | "Bool.false" as value)):
            return Junction(True, (Signed(inner, holds == (value == "Bool.true")),))
        case "And" | "Bool.and", (first, second):
            return Junction(holds, (Signed(first, holds), Signed(second, holds)))
        case "Or" | "Bool.or", (first, second):
            return Junction(not holds, (Signed(first, holds), Signed(second, holds)))
        case "Exists", (premise, Lam(binder, body)) if binder.role == "proof":
            return Junction(holds, (Signed(premise, holds), Signed(body, holds)))
        case _:
            return None


def necessary(
    term: Term, holds: bool = True, inside: Callable[[Signed], Term | None] | None = None
) -> Iterator[Signed]:
    """The parts that must each be so, left to right.

    `inside` may look into a part that is no connective: it gives a term that has the same truth
    value, such as the body of a definition, or None.
    """
    stack = [Signed(term, holds)]
    while stack:
        part = stack.pop()
        found = junction(*part)
        if found is not None and found.needs_all:
            stack += reversed(found.parts)
        elif found is None and inside is not None and (inner := inside(part)) is not None:
            stack.append(Signed(inner, part.holds))
        else:
            yield part


def conjuncts(term: Term) -> list[Term]:
    """The parts that `∧` joins, as they are written. `conjunction` puts them together again."""
    name, args = spine(term)
    return [part for arg in args for part in conjuncts(arg)] if name == "And" else [term]


def first_guard(body: Term, universal: bool) -> tuple[Term, Term] | None:
    """The first premise in the body of a `∀`, or conjunct in that of an `∃`, and the rest."""
    if universal:
        if isinstance(body, Forall) and body.binder.role in PREMISES:
            return body.binder.type, body.body
        return None
    match spine(body):
        case "And", (first, rest):
            return first, rest
        case "Exists", (first, Lam(binder, rest)) if binder.role in PREMISES:
            return first, rest
        case _:
            return body, TRUE


def witness(term: Term, holds: bool) -> tuple[Binder, Term] | None:
    """The variable and body of an `∃` that holds or a `∀` that fails: each has a witness."""
    if isinstance(term, Forall):
        return None if holds else (term.binder, term.body)
    match spine(term):
        case "Exists" | "ExistsUnique", (_, Lam(binder, body)) if holds:
            return binder, body
        case _:
            return None


def implies(premise: Term, conclusion: Term) -> Term:
    return Forall(Binder("_", premise, "proof"), conclusion)


def negation(term: Term) -> Term:
    name, args = spine(term)
    return args[0] if name == "Not" else apply("Not", term)


def conjunction(terms: Sequence[Term]) -> Term:
    if not terms:
        return TRUE
    return terms[0] if len(terms) == 1 else apply("And", terms[0], conjunction(terms[1:]))


def uses_proof(term: Term) -> bool:
    """Whether the term may have no value unless earlier hypotheses hold, as `l[i]'h` does."""
    return any(part == PROOF for part in subterms(term))


def has_quantifier(term: Term) -> bool:
    return any(isinstance(part, Forall) or head(part) == "Exists" for part in subterms(term))


def open_binder(binder: Binder, body: Term, taken: Collection[str]) -> tuple[Binder, Term]:
    """The binder under a name that is not taken, and its body to match."""
    name = fresh_name("x" if binder.name == "_" else binder.name, taken)
    if name == binder.name:
        return binder, body
    name = fresh_name(name, {*taken, *free_variables(body)})
    renamed = Binder(name, binder.type, binder.role, binder.brackets, binder.span)
    return renamed, substitute(body, {binder.name: Var(name)})


def open_exists(term: Term, taken: Collection[str]) -> tuple[Binder, Term]:
    """The variable and body of an `∃`. Over a proposition, the binder is a proof."""
    kind, predicate = spine(term)[1]
    if not isinstance(predicate, Lam):
        name = fresh_name("x", {*taken, *free_variables(predicate)})
        return Binder(name, kind), apply(predicate, Var(name))
    if predicate.binder.role in PREMISES:
        return predicate.binder, predicate.body
    return open_binder(predicate.binder, predicate.body, taken)


def quantified(term: Term, taken: set[str]) -> tuple[list[Binder], Term]:
    """The leading `∀` binders and premises of a term, with fresh names, and what follows them."""
    binders: list[Binder] = []
    while isinstance(term, Forall):
        binder, term = term.binder, term.body
        if binder.role not in PREMISES:
            binder, term = open_binder(binder, term, taken)
            taken = taken | {binder.name}
        binders.append(binder)
    return binders, term
