"""Reading a term at a given type. What cannot be settled yet becomes a task that waits."""

from __future__ import annotations

import re
from collections.abc import Callable

from ...spec.terms import (
    PROOF,
    App,
    Binder,
    Const,
    Lam,
    Pi,
    Sort,
    Span,
    Term,
    spine,
)
from ..syntax import tree
from .coercions import convert
from .failures import AutoBound, Failure, error, unsupported
from .holes import (
    Hole,
    has_holes,
    head_normal,
    hole_at_head,
    substitute,
    unique,
)
from .mentions import has_tactic, mentioned_names
from .messages import show
from .state import State, Task, Typed
from .synonyms import names_a_definition, unfold_to_each_other

_PLAIN_TYPES = ("Nat", "Int", "Rat", "Real", "Bool", "List", "Prod", "String", "Char")
"""Between these, every coercion that Lean has is known."""
_HYPOTHESIS_NAME = re.compile(r"h[\w']*|\w[0-9'_₀-₉]*")
"""Any other unknown name in the place of a proof is taken for a lemma."""


def check(state: State, syntax: tree.Syntax, expected: Term) -> Term:
    """Reads a term, and coerces it to the expected type if it has another."""
    if state.is_proposition(expected):
        return _prove(state, syntax, expected)
    shape = head_normal(expected)
    if isinstance(shape, Pi) and shape.binder.brackets in ("implicit", "instance"):
        return _implicit_lambda(state, syntax, shape)
    return ensure(state, state.infer(syntax, expected), expected, syntax.span)


def ascribed(state: State, syntax: tree.Syntax, expected: Term) -> Typed:
    """As `check`, with the type that the result has in Lean: its own, unless it was coerced."""
    shape = head_normal(expected)
    is_implicit = isinstance(shape, Pi) and shape.binder.brackets != "explicit"
    if is_implicit or state.is_proposition(expected):
        return check(state, syntax, expected), expected
    return kept_or_cast(state, state.infer(syntax, expected), expected, syntax.span)


def kept_or_cast(state: State, typed: Typed, expected: Term, span: Span | None = None) -> Typed:
    """A term whose type unfolds to the expected one stays as it is, and so does its type."""
    type = typed[1]
    if type is not expected and unfold_to_each_other(state, type, expected):
        return typed
    term = ensure(state, typed, expected, span)
    is_spelt_apart = (
        term is typed[0]
        and type is not expected
        and (names_a_definition(state, type) or names_a_definition(state, expected))
    )
    return term, type if is_spelt_apart else expected


def check_type(state: State, syntax: tree.Syntax) -> Term:
    """Reads a type or a proposition."""
    sort = state.sort_hole()
    return ensure(state, state.infer(syntax, sort), sort, syntax.span)


def _implicit_lambda(state: State, syntax: tree.Syntax, expected: Pi) -> Term:
    binds_it = isinstance(syntax, tree.Binding) and syntax.binders[0].brackets != "explicit"
    if binds_it or (isinstance(syntax, tree.Ident) and syntax.explicit):
        return ensure(state, state.infer(syntax, expected), expected, syntax.span)
    outer, old = state.scope, expected.binder
    binder = Binder(unique(old.name), old.type, old.role, old.brackets)
    variable = state.push(binder, named=False)
    body = check(state, syntax, substitute(expected.body, {old.name: variable}))
    state.scope = outer
    return body if binder.role == "instance" else Lam(binder, body)


def note_proof(state: State, syntax: tree.Syntax) -> list[Binder]:
    """Records what an erased proof needs of the section, and gives the variables that it names."""
    found = (state.scope.names.get(name) for name in mentioned_names(syntax))
    named = [local for local in found if isinstance(local, Binder)]
    state.used_proofs.update(local.name for local in named)
    state.runs_tactics = state.runs_tactics or has_tactic(syntax)
    return named


def _refuse_if_undeclared(state: State, proof: tree.Ident) -> None:
    """Lean binds an undeclared proof as a hypothesis, which must not be lost with the proof."""
    if not _HYPOTHESIS_NAME.fullmatch(proof.name):
        return
    snapshot = state.snapshot()
    try:
        state.infer(proof)
    except (AutoBound, Failure):
        raise unsupported(f"`{proof.name}` is an undeclared proof") from None
    finally:
        state.restore(snapshot)


def _prove(state: State, syntax: tree.Syntax, proposition: Term) -> Term:
    """A proof is read only for the sake of the holes that its type can fill."""
    hypotheses = note_proof(state, syntax)
    if isinstance(syntax, tree.Tactic | tree.Sorry | tree.Hole):
        return PROOF
    if isinstance(syntax, tree.Ident) and not hypotheses and state.may_auto_bind:
        _refuse_if_undeclared(state, syntax)
    is_untyped = isinstance(syntax, tree.Ident) and any(
        state.is_unknown(h.type) for h in hypotheses
    )
    if is_untyped and proposition == Const("True"):
        # The library writes `True` for a law that it does not spell out. Here it would be lost.
        raise unsupported("a hypothesis with no type of its own stands for a law", syntax.span)
    if not any(map(has_holes, [proposition, *(local.type for local in hypotheses)])):
        return PROOF
    if isinstance(syntax, tree.Ident) and syntax.name == "rfl":
        name, args = spine(state.whnf(proposition))
        if name in ("Eq", "Iff"):
            state.unify(args[-2], args[-1])
        return PROOF
    snapshot = state.snapshot()
    binding, state.may_auto_bind = state.may_auto_bind, False
    try:
        with state.apart():
            state.unify(state.infer(syntax, proposition)[1], proposition)
            state.retry()
            state.pending = [task for task in state.pending if task.priority]
    except Failure:
        state.restore(snapshot)
    state.may_auto_bind = binding
    return PROOF


def ensure(state: State, typed: Typed, expected: Term, span: Span | None = None) -> Term:
    term, type = typed
    if state.unify(type, expected):
        return term
    coerced = convert(state, term, type, expected, span)
    if coerced is not None:
        return coerced
    if has_holes(type) or has_holes(expected):
        hole = _waiting_hole(state, expected, span)
        state.pending.append(_Coercion(state, hole, typed, span))
        return hole
    raise mismatch(state, type, expected, span)


def mismatch(state: State, type: Term, expected: Term, span: Span | None = None) -> Failure:
    wanted = "a type" if hole_at_head(head_normal(expected)) else f"`{show(expected)}`"
    message = f"this has type `{show(type)}`, where {wanted} is expected"
    heads = [state.whnf(type), state.whnf(expected)]
    plain = all(isinstance(head, Sort) or spine(head)[0] in _PLAIN_TYPES for head in heads)
    # A synonym may be a ring by an instance that was not read, and then has casts of numbers.
    may_cast = spine(heads[0])[0] in ("Nat", "Int") and names_a_definition(state, expected)
    if plain and not may_cast and not all(isinstance(head, App) for head in heads):
        return error(message, span)
    return unsupported(f"{message}, and no coercion is known", span)


def _waiting_hole(state: State, type: Term, span: Span | None) -> Hole:
    hole = state.hole(type, span)
    hole.is_waiting = True
    return hole


def _deliver(state: State, hole: Hole, term: Term) -> bool:
    if hole.value is None:
        state.set(hole, term)
    elif not state.unify(hole, term):
        raise unsupported(f"`{show(term)}` could not be shown to be `{show(hole)}`")
    return True


class _Coercion(Task):
    __slots__ = ("hole", "typed")

    def __init__(self, state: State, hole: Hole, typed: Typed, span: Span | None) -> None:
        super().__init__(state, span)
        self.hole = hole
        self.typed = typed

    def run(self, state: State) -> bool:
        term, type = self.typed
        if not state.unify(type, self.hole.type):
            term = convert(state, term, type, self.hole.type, self.span)
        return term is not None and _deliver(state, self.hole, term)

    def is_doubtful(self, state: State) -> bool:
        return not state.is_unknown(self.typed[1]) and not state.is_unknown(self.hole.type)

    def stuck(self, state: State) -> Failure:
        return mismatch(state, self.typed[1], self.hole.type, self.span)


class _Postponed(Task):
    __slots__ = ("awaited", "hole", "resume")

    def __init__(
        self, state: State, hole: Hole, awaited: list[Term], resume: Callable[[Term], Typed]
    ) -> None:
        super().__init__(state, hole.span)
        self.hole = hole
        self.awaited = awaited
        self.resume = resume

    def run(self, state: State) -> bool:
        return not any(map(state.is_unknown, self.awaited)) and self.force(state)

    def force(self, state: State) -> bool:
        expected = self.hole.type
        return _deliver(state, self.hole, ensure(state, self.resume(expected), expected, self.span))


def when_known(
    state: State,
    types: list[Term | None],
    expected: Term | None,
    span: Span | None,
    resume: Callable[[Term | None], Typed],
) -> Typed:
    """Calls `resume` with the expected type once `types` are known, or when Lean stops waiting.

    None among `types` stands for an expected type that is not given.
    """
    if not state.may_wait or not any(map(state.is_unknown, types)):
        return resume(expected)
    type = expected or state.hole()
    hole = _waiting_hole(state, type, span)
    state.pending.append(_Postponed(state, hole, [t or type for t in types], resume))
    return hole, type
