"""Quantifiers whose scope holds more, or less, than it seems to."""

from __future__ import annotations

from collections.abc import Iterator

from ...spec.document import Finding
from ...spec.implied_witness import implied_witness_message
from ...spec.terms import App, Const, Var
from ..elaborator.mentions import mentioned_names
from ..syntax import tree
from .subject import Subject, bare, chain, is_numeral

_NEVER_EMPTY = ("≥", ">", "≠", "⊆", "⊇", "≤")
"""After a bound name, these leave a value in all but odd orders: `∀ n ≥ 4`, `∀ k ≤ n`."""


def implied_witnesses(subject: Subject) -> Iterator[Finding]:
    """`∃ x, P x → Q`."""
    inner: set[int] = set()
    for node in subject.bindings:
        if node.op != "∃" or id(node) in inner:
            continue
        names: set[str] = set()
        body: tree.Syntax = node
        while isinstance(body, tree.Binding) and body.op == "∃":
            inner.add(id(body))
            names.update(binder.name for binder in body.binders)
            body = bare(body.body)
        if isinstance(body, tree.Infix) and body.op == "→" and names & mentioned_names(body.left):
            message = implied_witness_message(subject.quote(node), subject.quote(body.left))
            yield subject.finding("exists-implies", node, message)


def stray_conjuncts(subject: Subject) -> Iterator[Finding]:
    """`∀ i : Fin n, P i ∧ Q`, which says nothing of `Q` when `n` is 0."""
    for node in subject.bindings:
        if node.op != "∀":
            continue
        body, guards = bare(node.body), []
        while isinstance(body, tree.Infix) and body.op == "→":
            guards.append(body.left)
            body = bare(body.right)
        if not (isinstance(body, tree.Infix) and body.op == "∧"):
            continue
        if guards and any(node is leading for leading in subject.outline.leading):
            continue  # the statement's own variables and hypotheses
        names = {binder.name for binder in node.binders}
        conjuncts = list(chain(body, "∧"))
        stray = [part for part in conjuncts if names.isdisjoint(mentioned_names(part))]
        if not stray or len(stray) == len(conjuncts):
            continue
        is_guarded = any(_may_fail_always(guard, names) for guard in guards)
        if is_guarded or any(_may_be_empty(subject, binder) for binder in node.binders):
            name = node.binders[0].name
            message = (
                f"{subject.quote(stray[0])} does not mention `{name}` but stands under `∀ {name}`,"
                f" so Lean does not require it when there is no such `{name}`"
            )
            yield subject.finding("stray-conjunct", stray[0], message)


def _may_fail_always(guard: tree.Syntax, names: set[str]) -> bool:
    guard = bare(guard)
    if not isinstance(guard, tree.Infix):
        return False
    is_upper_bound = guard.op == "<" and not is_numeral(guard.right)
    is_own = isinstance(guard.left, tree.Ident) and guard.left.name in names
    return is_own and (guard.op == "∈" or is_upper_bound)


def _may_be_empty(subject: Subject, node: tree.Binder) -> bool:
    if node.predicate:
        relation, bound = node.predicate
        return relation not in _NEVER_EMPTY and bool(mentioned_names(bound) & subject.typed_names)
    match (binder := subject.binder_at(node)) and binder.type:
        case App(Const("Fin"), (Var(),)):
            return True
    return False
