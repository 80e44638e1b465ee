"""Reading a term at a given type: coercions, proofs and postponement."""

from __future__ import annotations

import re
from collections.abc import Callable

from ...library.classes import SET_LIKE
from ...spec.terms import (
    BOOL,
    INT,
    NAT,
    PROOF,
    PROP,
    TYPE,
    App,
    Binder,
    Const,
    Lam,
    Pi,
    Sort,
    Span,
    Term,
    Var,
    apply,
    spine,
)
from ..syntax import tree
from .failures import AutoBound, Failure, error, unsupported
from .holes import (
    Hole,
    arrow,
    beta,
    fill,
    has_holes,
    head_normal,
    hole_at_head,
    substitute,
    unique,
)
from .instances import tables
from .mentions import has_tactic, mentioned_names
from .messages import show
from .older import casts_into_fin
from .own_instances import CALLS, CASTS, find, is_own, may_have_instances, membership, number_cast
from .rivals import refuse_coercions
from .state import State, Task, Typed
from .synonyms import names_a_definition, unfold_to_each_other

_PLAIN_TYPES = ("Nat", "Int", "Rat", "Real", "Bool", "List", "Prod", "String", "Char")
"""Between these, every coercion that Lean has is known."""
_HYPOTHESIS_NAME = re.compile(r"h[\w']*|\w[0-9'_₀-₉]*")
"""Any other unknown name in the place of a proof is taken for a lemma."""

_FIN_CASTS: dict[str | None, tuple[str, ...]] = {
    "Nat": ("Fin.NatCast", "Fin.CommRing"),
    "Int": ("Fin.IntCast", "Fin.CommRing"),
}
"""The namespaces whose scoped instances let a number be cast to `Fin n`."""

_MONADS: dict[str | None, str] = {
    "List": "List.map",
    "Option": "Option.map",
    "Multiset": "Multiset.map",
    "Finset": "Finset.image",
}
"""Lean coerces the items of a monad one by one, which these do too."""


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
    coerced = _convert(state, term, type, expected, span)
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
    if plain and not all(isinstance(head, App) for head in heads):
        return error(message, span)
    return unsupported(f"{message}, and no coercion is known", span)


def coerce(
    state: State, term: Term, type: Term, expected: Term, span: Span | None = None
) -> Term | None:
    """A term of one type as a term of another, or None if no coercion is known yet."""
    source, target = state.reduce(type), state.reduce(expected)
    if state.is_unknown(source) or state.is_unknown(target):
        return None
    if isinstance(state.whnf(target), Pi) and (found := _own_function(state, term, source)):
        return found[0] if state.unify(found[1], target) else None
    for own in (source, target) if may_have_instances(state) else ():
        if is_own(state, own) and (cast := find(state, CASTS, own, arrow(source, target))):
            return apply(cast, term, span=span)
    if may_have_instances(state) and (cast := _own_number_cast(state, term, source, target)):
        return cast
    if state.is_sort(target) and (members := _own_members(state, term, source)):
        return members if state.unify(TYPE, target) else None
    refuse_coercions(state, source)
    if state.is_sort(target):
        found = as_sort(state, term, source, span)
        if found and (state.unify(found[1], target) or (found[1], target) == (PROP, TYPE)):
            return found[0]
        return None
    if target == BOOL and state.unify(source, PROP):
        return apply("Decidable.decide", term, span=span)
    function_type = state.whnf(target)
    if isinstance(function_type, Pi) and not isinstance(source, Pi):
        found = as_function(state, term, source, span)
        if found and state.unify(found[1], function_type):
            return found[0]
    if spine(target)[0] == "Fin" and (cast := _into_fin(state, term, source, target, span)):
        return cast
    if isinstance(source, Pi) and (wrapped := _from_function(state, term, source, target)):
        return wrapped
    name, args = spine(source)
    if name == "Subtype":
        if state.is_unknown(args[0]):  # in `(n : ℝ)` for `n : Set.Ici 1`, the 1 stays in ℕ
            return None
        value = apply("Subtype.val", *args, term, span=span)
        if state.unify(args[0], target):
            return value
        if spine(target)[0] != "Option" and (found := coerce(state, value, args[0], target, span)):
            return found
    return _cast(state, term, source, target, span)


def _own_members(state: State, term: Term, type: Term) -> Term | None:
    """The type of the members of a value whose type has a `SetLike` instance."""
    element = state.hole()
    test = membership(state, element, type) if is_own(state, type) else None
    return test and apply("Subtype", element, beta(test, [term]))


def _into_fin(
    state: State, term: Term, source: Term, target: Term, span: Span | None
) -> Term | None:
    if spine(source)[0] == "Fin" and not has_holes(source) and not has_holes(target):
        source, term = NAT, apply("Coe.coe", source, NAT, term)
    namespaces = _FIN_CASTS.get(spine(source)[0], ())
    is_open = any(map(state.environment.is_open, namespaces))
    if is_open or (namespaces and casts_into_fin(state, spine(target)[1][0])):
        return apply(f"{spine(source)[0]}.cast", target, term, span=span)
    return None


def _own_number_cast(state: State, term: Term, source: Term, target: Term) -> Term | None:
    """Through the user's `NatCast` or `IntCast`. Those of a subtype's carrier come later."""
    if spine(source)[0] == "Fin":
        source, term = NAT, apply("Coe.coe", source, NAT, term)
    if state.trusted or source not in (NAT, INT) or source == target:
        return None
    function = number_cast(state, source, target)
    return function and apply(function, term)


def _cast(state: State, term: Term, source: Term, target: Term, span: Span | None) -> Term | None:
    path = tables(state).coercion(source, _spelt_like(state, target, source))
    if not path or not state.unify(path[-1], target):
        return None
    for step in path:
        name, args = spine(state.reduce(source))
        if name == "Subtype" and state.unify(args[0], step):
            term = apply("Subtype.val", *args, term, span=span)
        else:
            term = apply("Coe.coe", source, step, term, span=span)
        source = step
    return term


def _spelt_like(state: State, target: Term, source: Term) -> Term:
    """`Set α` or `Option α` with `α` as the source spells it, since the tables do not unify."""
    name, args = spine(target)
    if name is not None and len(args) == 1 and not isinstance(head_normal(args[0]), Const):
        for spelling in (source, *spine(source)[1][:1]):
            if not state.is_unknown(args[0]) and state.could_unify(args[0], spelling):
                return apply(name, spelling)
    return target


def _convert(
    state: State, term: Term, type: Term, expected: Term, span: Span | None
) -> Term | None:
    """A coercion, or else one of each item or result, which arithmetic trees do not look for."""
    found = coerce(state, term, type, expected, span)
    if found is not None:
        return found
    source, target = state.whnf(type), state.whnf(expected)
    (name, args), (wanted, wanted_args) = spine(source), spine(target)
    if name == wanted and name in _MONADS:
        item = Binder(unique("x"), args[0])
        state.binders[item.name] = item
        cast = coerce(state, Var(item.name), args[0], wanted_args[0])
        return cast and apply(_MONADS[name], args[0], wanted_args[0], Lam(item, cast), term)
    if isinstance(source, Pi) and isinstance(target, Pi):
        mark, point = len(state.trail), Binder(unique("x"), source.binder.type)
        state.binders[point.name] = point
        if state.unify(point.type, target.binder.type):
            given, wanted = (
                substitute(t.body, {t.binder.name: Var(point.name)}) for t in (source, target)
            )
            if body := _convert(state, beta(term, [Var(point.name)]), given, wanted, None):
                return Lam(point, body)
        state.undo(mark)
    return None


def _from_function(state: State, term: Term, source: Pi, target: Term) -> Term | None:
    """Lean defines sets and matrices as functions, which the library keeps apart."""
    name, args = spine(state.whnf(target))
    if name == "Set" and state.unify(source, arrow(args[0], PROP)):
        return apply(state.constant("setOf"), args[0], term)
    if name == "Matrix" and state.unify(source, arrow(args[0], arrow(args[1], args[2]))):
        return apply(state.constant("Matrix.of"), *args, term)
    return None


def has_coercion(state: State, source: Term, target: Term) -> bool:
    """Lean's search gives up on a coercion that would have to fill a hole in the target."""
    mark, wanted = len(state.trail), fill(target)
    found = coerce(state, PROOF, source, target) is not None and fill(target) == wanted
    state.undo(mark)
    return found


def as_sort(state: State, term: Term, type: Term, span: Span | None = None) -> Typed | None:
    """A Boolean as a proposition, or a set as the type of its members."""
    type = state.whnf(type)
    if state.is_sort(type):
        return term, type
    if type == BOOL:
        return apply("Eq", BOOL, term, Const("Bool.true"), span=span), PROP
    name, args = spine(type)
    if name in ("Set", "Finset"):
        return apply("Subtype", args[0], _membership(args[0], type, term), span=span), TYPE
    if name in SET_LIKE and (element := tables(state).element_type(type)):
        return apply("Subtype", element, _membership(element, type, term), span=span), TYPE
    return None


def as_function(state: State, term: Term, type: Term, span: Span | None = None) -> Typed | None:
    """What a value that is not a function becomes when it is applied."""
    if found := _own_function(state, term, type):
        return found
    refuse_coercions(state, type)
    type = state.whnf(type)
    name, args = spine(type)
    if name == "Set":
        return _membership(args[0], type, term), arrow(args[0], PROP)
    if name == "Subtype":
        value, carrier = apply("Subtype.val", *args, term, span=span), state.whnf(args[0])
        return (value, carrier) if isinstance(carrier, Pi) else as_function(state, value, carrier)
    function_type = None if hole_at_head(type) else tables(state).function_type(type)
    if function_type is None:
        return None
    return apply("Coe.coe", type, function_type, term, span=span), function_type


def _own_function(state: State, term: Term, type: Term) -> Typed | None:
    if not is_own(state, type):
        return None
    function = find(state, CALLS, type, Pi(Binder("_", type), state.hole()))
    return function and (apply(function, term), state.type_of(apply(function, term)))


def _membership(element: Term, container: Term, collection: Term) -> Term:
    binder = Binder(unique("x"), element)
    return Lam(binder, apply("Membership.mem", element, container, collection, Var(binder.name)))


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
            term = _convert(state, term, type, self.hole.type, self.span)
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
