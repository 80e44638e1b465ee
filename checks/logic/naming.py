"""Names that the user knows, for variables that come out of the library's definitions.

`IsLeast {n | 5 < n * n} 4` says that `∀ a ∈ {n | 5 < n * n}, 4 ≤ a`. The user never wrote `a`, so
the counterexample is given as `n = 3`. With no name to borrow, it is called for its role: `member`.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ...spec.terms import Binder, Forall, Lam, Pi, Span, Term, Var, head, spine
from ...spec.traverse import beta, constants, fresh_name, substitute, subterms
from .unfolding import Unfolder


def written_binders(unfolder: Unfolder, proposition: Term) -> list[Term]:
    """The `∀`s and `fun`s of a statement, and of the user's definitions that it uses."""
    used = unfolder.spec.closure(sorted(constants(proposition)))
    terms = [proposition, *(d.value for d in used if d.value and d.origin != "library")]
    return [
        part for term in terms for part in subterms(term) if isinstance(part, Forall | Lam | Pi)
    ]


def place(binder: Binder) -> tuple[str, Span | None]:
    """What a binder keeps when it is opened under another name."""
    return binder.name.rstrip("'"), binder.span


def is_written(binder: Binder, written: Sequence[Term]) -> bool:
    return any(
        isinstance(t, Forall | Lam | Pi) and place(t.binder) == place(binder) for t in written
    )


def renamed(
    binder: Binder, body: Term, written: Sequence[Term], unfolder: Unfolder, taken: set[str]
) -> tuple[Binder, Term]:
    """The binder and its body, under a name that the user wrote or that explains itself."""
    if binder.role != "data" or is_written(binder, written):
        return binder, body
    wanted = next(_borrowed(binder, body, written, unfolder), None)
    # One with no span, such as the `x` at which two functions differ, is from no definition.
    wanted = wanted or (_role(binder, body) if binder.span else binder.name)
    name = fresh_name(wanted, taken - {binder.name})
    return replace(binder, name=name), substitute(body, {binder.name: Var(name)})


def _borrowed(
    binder: Binder, body: Term, written: Sequence[Term], unfolder: Unfolder
) -> Iterator[str]:
    """The variables of the set-builders and functions to which this one is given."""
    for members in _sets_with(binder, body):
        builder = unfolder.until(members, lambda found: head(found) == "setOf")
        if builder and isinstance(predicate := spine(builder)[1][-1], Lam):
            yield predicate.binder.name
    itself, parts = Var(binder.name), set(subterms(body))
    for function in written:
        if isinstance(function, Lam) and function.binder.type == binder.type:
            image = beta(function, [itself])
            if image != itself and image != function.body and image in parts:
                yield function.binder.name


def _sets_with(binder: Binder, body: Term) -> list[Term]:
    members = (args for name, args in map(spine, subterms(body)) if name == "Membership.mem")
    return [args[2] for args in members if args[3:] == (Var(binder.name),)]


def _role(binder: Binder, body: Term) -> str:
    if _sets_with(binder, body):
        return "member"
    users = {name for name, args in map(spine, subterms(body)) if Var(binder.name) in args}
    return "value" if users == {"Eq"} else "point"
