"""Lean's coercions: from a term of one type to one of another, to a type, or to a function.

`library/classes/` has the casts between the library's types. Here are those that need more than a
table: a subtype's, a set's, the user's own, and those that depend on the release.
"""

from __future__ import annotations

from ...library.classes import SET_LIKE
from ...spec.terms import (
    BOOL,
    INT,
    NAT,
    PROOF,
    PROP,
    TYPE,
    Binder,
    Const,
    Lam,
    Pi,
    Span,
    Term,
    Var,
    apply,
    spine,
)
from .holes import (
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
from .older import casts_into_fin
from .own_instances import CALLS, CASTS, find, is_own, may_have_instances, membership, number_cast
from .rivals import refuse_coercions
from .state import State, Typed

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


def convert(state: State, term: Term, type: Term, expected: Term, span: Span | None) -> Term | None:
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
            if body := convert(state, beta(term, [Var(point.name)]), given, wanted, None):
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
    if name == "Subtype" and spine(state.whnf(args[0]))[0] in ("Set", "Finset", *SET_LIKE):
        return as_sort(state, apply("Subtype.val", *args, term, span=span), args[0], span)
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
