"""The two ways to declare a class: one that the tables answer for, and one that is computed."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from ..base import LeanType
from ..registry import define
from ..values import Undecided
from .run_time import by_laws, holds
from .tables import CLASSES, DECIDERS, implied


def declare_class(name: str, extends: str = "", *, sort: str = "Type", arity: int = 1) -> None:
    """Declares a class of one or two types whose instances come from the tables."""
    CLASSES[name] = implied(extends.split()) | {name}

    def known(*types: LeanType) -> bool:
        if holds(name, *types):
            return True
        if by_laws(name, *types) is False:
            return False
        raise Undecided(f"no instance of {name} is known for {', '.join(map(str, types))}")

    if arity == 1:
        subject = " [Operations α]" if sort == "Prop" and name != "Countable" else ""
        define(f"{name} (α : Type){subject} : {sort}", undecidable=True)(lambda α: known(α))
    else:
        define(f"{name} (α β : Type) : {sort}", undecidable=True)(lambda α, β: known(α, β))


def computed_class(
    declaration: str, extends: str = "", *, positional: bool = False
) -> Callable[[Any], Any]:
    """Declares a class that is decided by running its meaning, such as `Finite` or `NeZero`.

    The elaborator grants it everywhere: Lean has accepted the source, and no choice hangs on it.
    """
    name = declaration.removeprefix("protected ").split()[0]
    CLASSES[name] = implied(extends.split()) | {name}

    def register(meaning: Any) -> Any:
        DECIDERS[name] = meaning
        return define(declaration, undecidable=True, positional=positional)(meaning)

    return register


def is_computed(name: str) -> bool:
    """Whether a class is decided by running its meaning, and so adds no operation to a type."""
    return name in DECIDERS
