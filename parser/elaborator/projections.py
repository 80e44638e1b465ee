"""Which parameters of a class must be written out when one of its fields is used.

    class Size (α : Type) where
      size : ℕ              -- `Size.size Bool`: nothing else would tell the type
      rank : α → ℕ          -- `Size.rank true`

Lean leaves a parameter implicit if an explicit argument or the result depends on it.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from ...spec.terms import Binder, Forall, Pi, Term
from ...spec.traverse import free_variables
from ..syntax import tree
from .holes import fill, written


def output_parameters(binders: Iterable[tree.Binder]) -> set[str]:
    """The names of those marked `outParam`, which the instance determines."""

    def is_output(type: tree.Syntax | None) -> bool:
        if isinstance(type, tree.Paren):
            return is_output(type.inner)
        return isinstance(type, tree.Apply) and type.function == tree.Ident("outParam")

    return {binder.name for binder in binders if is_output(binder.type)}


def with_explicit_parameters(
    binders: Sequence[Binder], field_type: Term, outputs: Collection[str]
) -> list[Binder]:
    """`binders` are the class's parameters, all implicit, and then the instance."""
    known = _inferable(field_type)
    settled: list[Binder] = []
    for binder in reversed(binders):
        is_output = written(binder.name) in outputs
        if binder.brackets == "implicit" and binder.name not in known and not is_output:
            binder = replace(binder, brackets="explicit")
        known |= _told_by(binder, known)
        settled.insert(0, binder)
    return settled


def _inferable(type: Term) -> set[str]:
    if not isinstance(type, Pi | Forall):
        return set(free_variables(type))
    known = _inferable(type.body)
    return known | _told_by(type.binder, known)


def _told_by(binder: Binder, known: Collection[str]) -> set[str]:
    """The variables of an argument's type, if the argument is given or can be inferred."""
    is_there = binder.brackets == "explicit" or binder.name in known
    return set(free_variables(fill(binder.type))) if is_there else set()
