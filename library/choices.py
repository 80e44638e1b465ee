"""Classes whose instance is a choice, such as a topology. The instance is a value like any other.

An operation such as `+` belongs to its type, and takes no instance. But one set has many
topologies, and a statement may compare two, so a class declared here is a type of its own:

    declare_choice("Setoid (α : Type)", SetoidType)

    @define("Setoid.r {α : Type} [self : Setoid α] (a b : α) : Prop")
    def related(self, a, b): ...

A binder `[Setoid α]` then takes an argument in core terms, and in a statement it is a variable that
ranges over the type's values. The elaborator fills each such argument as Lean does: from the
variables in scope, the user's instances, and the constants named to `provide`. A user's own class,
and a `class` with data in a Lean prelude, work the same way.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable

from .base import LeanType
from .traits import UNKNOWN, Traits, declare_type

CHOICES: dict[str, tuple[str, ...]] = {}
"""Each class, with the classes of the tables that it gives to its first argument."""

PROVIDERS: defaultdict[str, list[str]] = defaultdict(list)
"""By class, the constants that are its instances. The last is tried first."""


def declare_choice(
    declaration: str, make: Callable[..., LeanType], *, traits: Traits = UNKNOWN, extends: str = ""
) -> None:
    """Declares a class as `declare_type` declares a type.

    `extends` names classes of the tables: a normed group is also an `AddCommGroup`. For a parent
    that is a choice too, define the projection and `provide` it.
    """
    CHOICES[declaration.split()[0]] = tuple(extends.split())
    declare_type(declaration, make, traits=traits)


def provide(name: str, constants: str) -> None:
    """Makes constants, in Python or in a prelude, instances of a class. They may need instances:

    define("Prod.setoid {α β : Type} [r : Setoid α] [s : Setoid β] : Setoid (α × β)")(...)
    provide("Setoid", "Prod.setoid")
    """
    PROVIDERS[name] += constants.split()
