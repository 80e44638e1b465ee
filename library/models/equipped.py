"""A type with operations of its own: a model for a type variable, or a user's instance.

    Equipped(FinType(2), {"mul": lambda a, b: 1 - a}, name="Fin 2 with a * b = 1 - a")

The carrier only lists and prints the values. None of its operations shows through, so `Fin 2` lends
this type no `+`. Operations that Lean's classes determine, such as `a - b`, `a ^ n`, `a < b` and
numerals, are derived from those given.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from ..base import LeanType
from ..core.types.algebra import Algebraic, Ordered, repeat
from ..core.types.sizes import Carried
from ..values import Value

CONSTANTS = ("zero", "one", "top", "bot")
"""Each is given as a function of no arguments."""
UNARY = ("neg", "inv", "compl")
RELATIONS = ("le", "lt", "dvd")

Operation = Callable[..., Value]


class Action(NamedTuple):
    """`scalar • value`, or `scalar +ᵥ value`, and the classes whose laws it is known to obey."""

    apply: Callable[[Value, Value], Value]
    classes: frozenset[str] = frozenset()


class Equipped(Carried, Ordered, Algebraic):
    head = "Equipped"
    checks_laws = True

    def __init__(
        self,
        carrier: LeanType,
        operations: Mapping[str, Operation],
        *,
        name: str,
        classes: Iterable[str] = (),
        actions: Mapping[tuple[str, LeanType], Action] | None = None,
        show: Callable[[Value], str] | None = None,
        parameters: tuple[Any, ...] = (),
    ) -> None:
        """`classes` are known to hold, with all that they extend. Others are found by their laws.

        `actions` go by `smul` or `vadd` and the type of the scalars. Two types with the same name,
        parameters and kinds of operation must behave alike, since they count as equal.
        """
        self.carrier = carrier
        self.operations = dict(operations)
        self.name = name
        self.classes = frozenset(classes)
        self.actions = dict(actions or {})
        self.parameters = parameters
        self._show = show or carrier.show
        self.args = (name, parameters, frozenset(self.operations), frozenset(self.actions))
        vars(self).update(self.operations)

    def changed(self, **changes: Any) -> Equipped:
        """A copy, with other values for some arguments of the constructor."""
        kept = {
            "operations": self.operations,
            "name": self.name,
            "classes": self.classes,
            "actions": self.actions,
            "show": self._show,
            "parameters": self.parameters,
        }
        return Equipped(self.carrier, **kept | changes)

    def show(self, value: Value) -> str:
        return self._show(value)

    def default(self) -> Value:
        return self.carrier.default()

    def declares(self, name: str, scalars: LeanType | None = None) -> bool:
        if scalars is None:
            return name in self.classes
        found = (self.actions.get((kind, scalars)) for kind in ("smul", "vadd"))
        return any(action is not None and name in action.classes for action in found)

    def of_nat(self, n: int) -> Value:
        if n > 1:
            return repeat(self.add, self.of_nat(0), self.of_nat(1), n)
        name = "one" if n else "zero"
        return self.operations[name]() if name in self.operations else self._lacks(name)

    def max(self, a: Value, b: Value) -> Value:
        return b if self.le(a, b) else a if self.le(b, a) else self._lacks("max")

    def min(self, a: Value, b: Value) -> Value:
        return a if self.le(a, b) else b if self.le(b, a) else self._lacks("min")

    def disjoint(self, a: Value, b: Value) -> bool:
        if not self.finite:
            return super().disjoint(a, b)
        return all(self.le(x, self.bot()) for x in self.values if self.le(x, a) and self.le(x, b))

    def mod(self, a: Value, b: Value) -> Value:
        """As in any field: division leaves no remainder."""
        return self.sub(a, self.mul(self.div(a, b), b))

    def smul(self, scalar: Value, value: Value, scalar_type: LeanType) -> Value:
        if action := self._action("smul", scalar_type):
            return action.apply(scalar, value)
        return super().smul(scalar, value, scalar_type)

    def vadd(self, scalar: Value, value: Value, scalar_type: LeanType) -> Value:
        if action := self._action("vadd", scalar_type):
            return action.apply(scalar, value)
        return super().vadd(scalar, value, scalar_type)

    def _action(self, kind: str, scalars: LeanType) -> Action | None:
        if not self.actions:
            return None
        return self.actions.get((kind, scalars)) or self.actions.get((kind, scalars.scalars))

    def cast(self, value: Value, source_type: LeanType) -> Value:
        """From a number, or from the scalars of an algebra."""
        if action := self._action("smul", source_type):
            return action.apply(value, self.of_nat(1))
        return super().cast(value, source_type)

    def __str__(self) -> str:
        return self.name
