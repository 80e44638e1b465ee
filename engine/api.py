"""An engine: plain Python functions, each offered as the model of one Lean definition.

    engine = Engine("stairs")

    @engine.model("climbs : ℕ → ℕ")
    def climbs(steps):
        ...

`docs/engines.md` lists the types that a signature may use and the Python value of each.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar

Function = TypeVar("Function", bound=Callable[..., Any])


class RuleError(ValueError):
    """A position, a move or a record that the rules of a game do not allow."""


@dataclass(frozen=True)
class Model:
    """What one definition should compute."""

    name: str
    """The last component of the definition's name."""
    signature: str
    function: Callable[..., Any]
    where: Callable[..., Any] | None = None
    """Says which arguments the rules cover. Without it they cover all."""


@dataclass
class Engine:
    """A named set of models."""

    name: str
    models: dict[str, Model] = field(default_factory=dict)

    def model(
        self, declaration: str, *, where: Callable[..., Any] | None = None
    ) -> Callable[[Function], Function]:
        """Offers a function as the model of `name : signature`, and returns it unchanged."""
        name, _, signature = (part.strip() for part in declaration.partition(":"))
        if not signature or len(name.split()) != 1 or "." in name:
            raise ValueError(f"{declaration!r} is not of the form 'lastName : ℕ → ℕ'")
        if name in self.models:
            raise ValueError(f"the engine {self.name} models {name} twice")

        def register(function: Function) -> Function:
            self.models[name] = Model(name, signature, function, where)
            return function

        return register
