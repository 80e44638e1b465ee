"""Unfinished terms as text, for messages."""

from __future__ import annotations

from dataclasses import replace

from ...library.work import spend
from ...spec.display import show_term
from ...spec.terms import Const, Lam, Let, Pi, Term, Var
from ...spec.traverse import map_children
from .holes import VISIT, head_normal, hole_at_head, written

MAX_LENGTH = 80


def show(term: Term) -> str:
    text = show_term(_plain(term))
    return text if len(text) <= MAX_LENGTH else text[: MAX_LENGTH - 1] + "…"


def _plain(term: Term) -> Term:
    spend(VISIT)
    term = head_normal(term)
    if hole_at_head(term):
        return Var("_")
    if isinstance(term, Var):
        return Var(written(term.name))
    if isinstance(term, Const):
        return Const(term.name.partition("@")[0])
    if isinstance(term, Pi | Lam | Let):
        term = replace(term, binder=replace(term.binder, name=written(term.binder.name)))
    return map_children(term, _plain)
