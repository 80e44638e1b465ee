"""The types of the arguments of an application, and of its result.

In `List.take ℕ 2 l` the parameters are `α : Type`, `n : ℕ` and `xs : List ℕ`, and the result is a
`List ℕ`: the signature, with the arguments put in.
"""

from __future__ import annotations

from collections.abc import Mapping

from ... import library
from ...spec.terms import App, Binder, Const, Pi, Term, Var
from ...spec.traverse import substitute
from .unfolding import Unfolder


def parameters_at(
    call: App, unfolder: Unfolder, variables: Mapping[str, Term]
) -> tuple[list[Binder], Term | None]:
    """A binder for each argument, as far as they are known, and the result's type if that is.

    `variables` gives the types of the variables in scope.
    """
    binders: list[Binder] = []
    type = _type_of_head(call.function, unfolder, variables)
    for arg in call.args:
        arrow = type and unfolder.until(type, lambda found: isinstance(found, Pi))
        if not isinstance(arrow, Pi):
            return binders, None
        binders.append(arrow.binder)
        type = substitute(arrow.body, {arrow.binder.name: arg})
    return binders, type


def _type_of_head(head: Term, unfolder: Unfolder, variables: Mapping[str, Term]) -> Term | None:
    if isinstance(head, Var):
        return variables.get(head.name)
    if not isinstance(head, Const):
        return None
    if declared := unfolder.spec.by_key.get(head.name):
        return declared.type
    constant = library.constants().get(head.name)
    if constant is None:
        return None
    type = constant.result
    for binder in reversed(constant.binders):
        type = Pi(binder, type)
    return type
