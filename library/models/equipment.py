"""A user's instance, such as `instance : Group G where …`, at run time.

The instance is a value of `Equipment G`, which holds its operations. Wherever a later declaration
says `G`, its core term has `Equipment.on G inst`: the same values, with those operations. These
names are our own, and only the elaborator writes them.
"""

from __future__ import annotations

from ..base import LeanType
from ..registry import CONSTANTS, define, internal
from ..traits import Size, Traits, declare_type
from ..values import Function, Unsupported, Value
from .equipped import Action, Equipped


class Equipment:
    def __init__(self, operations: dict[Value, Value]) -> None:
        """Each key is an operation's name, or an action's name and the type of its scalars."""
        self.operations = operations

    def plus(self, key: Value, operation: Value) -> Equipment:
        return Equipment(self.operations | {key: operation})


class EquipmentType(LeanType):
    head = "Equipment"

    def __init__(self, α: LeanType) -> None:
        self.args = (α,)

    def show(self, value: Value) -> str:
        raise Unsupported("an instance has no text")


declare_type("Equipment (α : Type)", EquipmentType)
define("Equipment.none {α : Type} : Equipment α")(lambda: Equipment({}))

_REST = "(rest : Equipment α) : Equipment α"


@define(f"Equipment.constant {{α : Type}} (name : String) (f : Unit → α) {_REST}")
def with_constant(name: str, f: Function, rest: Equipment) -> Equipment:
    return rest.plus(name, lambda: f(()))


@define(f"Equipment.unary {{α : Type}} (name : String) (f : α → α) {_REST}")
def with_unary(name: str, f: Function, rest: Equipment) -> Equipment:
    return rest.plus(name, f)


@define(f"Equipment.binary {{α : Type}} (name : String) (f : α → α → α) {_REST}")
@define(f"Equipment.relation {{α : Type}} (name : String) (f : α → α → Prop) {_REST}")
def with_binary(name: str, f: Function, rest: Equipment) -> Equipment:
    return rest.plus(name, lambda a, b: f(a)(b))


@define(f"Equipment.action {{α : Type}} (name : String) (R : Type) (f : R → α → α) {_REST}")
def with_action(name: str, R: LeanType, f: Function, rest: Equipment) -> Equipment:
    return rest.plus((name, R), Action(lambda r, x: f(r)(x)))


def _equipped(α: LeanType, name: str, instance: Equipment) -> LeanType:
    given = instance.operations
    made = vars(instance).get("type")
    if made is not None and made[0] == α:
        return made[1]
    # A synonym for an equipped type starts afresh, and a further instance adds to the earlier ones.
    is_further = isinstance(α, Equipped) and α.name == name
    base = α if isinstance(α, Equipped) and is_further else Equipped(α, {}, name=name)
    type = base.changed(
        operations=base.operations | {key: f for key, f in given.items() if isinstance(key, str)},
        actions=base.actions | {key: f for key, f in given.items() if not isinstance(key, str)},
        # Another input may give the same name other operations, so it equals only itself.
        parameters=(*base.parameters, given.get),
    )
    vars(instance)["type"] = α, type
    return type


declare_type(
    "Equipment.on (α : Type) (name : String) (inst : Equipment α)",
    _equipped,
    traits=Traits(Size.LIKE_PARTS),
)
internal(*(name for name in CONSTANTS if name.partition(".")[0] == "Equipment"))
