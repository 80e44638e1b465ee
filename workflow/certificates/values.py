"""A value's core term as text that Lean accepts. It needs no Mathlib where the type needs none."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from ... import library
from ...checks.logic.symbols import telescope
from ...spec.display import ATOM, has_notation, show_term
from ...spec.document import Spec
from ...spec.terms import INT, NAT, PROOF, RAT, Binder, Const, Term, Var, spine
from ...spec.traverse import map_children

_PROVED = Var("(by evaluate)")


def lean_text(spec: Spec, term: Term) -> str:
    """For a place where Lean knows the type. Each proof is left to the certificate's tactic."""
    return show_term(_as_written(spec, term))


def _as_written(spec: Spec, term: Term) -> Term:
    """Without implicit arguments. A `Var` is shown just as it is named, so it stands for text."""
    if term == PROOF:
        return _PROVED
    if isinstance(term, Const) and term in (NAT, INT, RAT):
        return Var(term.name)
    name, args = spine(term)
    if name is None or not args or has_notation(term):
        return map_children(term, lambda part: _as_written(spec, part))
    hidden = [binder.brackets != "explicit" for binder in _binders(spec, name)]
    kept = (arg for index, arg in enumerate(args) if not any(hidden[index : index + 1]))
    texts = [show_term(_as_written(spec, arg), ATOM) for arg in kept]
    return Var(f"({' '.join([name.partition('@')[0], *texts])})")


def _binders(spec: Spec, name: str) -> Sequence[Binder]:
    for owner in spec.declarations:
        for constructor in owner.constructors:
            if constructor.name == name:
                implicit = (replace(binder, brackets="implicit") for binder in owner.parameters)
                return [*implicit, *constructor.fields]
    if name in spec.by_key:
        return telescope(spec.by_key[name].type)[0]
    return library.constants()[name].binders
