"""A core term as a person would write it: `IsOpen (f '' s)` has no `Y`, `inst` or `X` in it."""

from __future__ import annotations

from collections.abc import Sequence

from ... import library
from ...spec.display import has_notation, show_term
from ...spec.document import Spec
from ...spec.terms import Const, Term, Var, apply, spine
from ...spec.traverse import map_children
from .symbols import telescope


def as_text(spec: Spec, term: Term) -> str:
    return show_term(as_written(spec, term))


def as_written(spec: Spec, term: Term) -> Term:
    """Without implicit and instance arguments. The result is only to be shown, never evaluated."""
    name, args = spine(term)
    if name is None or has_notation(term):
        return map_children(term, lambda part: as_written(spec, part))
    hidden = _hidden(spec, name)
    kept = [arg for index, arg in enumerate(args) if not any(hidden[index : index + 1])]
    # A variable is shown just as it is named. A constant that lost arguments must find no notation.
    head = Const if len(kept) == len(args) else Var
    return apply(head(name.partition("@")[0]), *(as_written(spec, arg) for arg in kept))


def _hidden(spec: Spec, name: str) -> Sequence[bool]:
    """For each parameter, whether Lean fills it in."""
    if name in spec.by_key:
        return [binder.brackets != "explicit" for binder in telescope(spec.by_key[name].type)[0]]
    if constant := library.constants().get(name):
        return [binder.brackets != "explicit" for binder in constant.binders]
    for owner in spec.declarations:
        for constructor in owner.constructors:
            if constructor.name == name:
                own = (binder.brackets != "explicit" for binder in constructor.fields)
                return [*(True for _ in owner.parameters), *own]
    return ()
