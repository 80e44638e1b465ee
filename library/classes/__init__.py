"""Type classes and coercions, as tables that serve the elaborator and the evaluator alike.

An area declares what its types have, in Lean's notation. One-letter names are variables:

    instance("Nat", "CommSemiring LinearOrder")
    instance("List α", "LT", given="LT α")
    instance("ZMod n", "Field", when=lambda ring: is_prime(ring.args[0]))
    inherit("Prod α β", "CommRing PartialOrder", source="α β")
    rule("HPow α Nat", given="Monoid α")
    coercion("Finset α", "Set α")
    container("List α", "α")

`Instances` answers questions about type terms, and `holds` about run-time types. A class is listed
only where its laws are true, so a missing entry means "not known", never "false".
"""

from .declaring import computed_class, declare_class, is_computed
from .elaboration import MAX_COERCION_STEPS, Instances
from .offers import small_type, small_types
from .run_time import by_laws, holds, is_declared
from .tables import (
    CLASSES,
    LAWS,
    SET_LIKE,
    Answer,
    coercion,
    container,
    fun_like,
    function_coercion,
    implied,
    inherit,
    inherit_members,
    instance,
    rule,
    set_like,
)

__all__ = [
    "Answer",
    "CLASSES",
    "Instances",
    "LAWS",
    "MAX_COERCION_STEPS",
    "SET_LIKE",
    "by_laws",
    "coercion",
    "computed_class",
    "container",
    "declare_class",
    "fun_like",
    "function_coercion",
    "holds",
    "implied",
    "inherit",
    "inherit_members",
    "instance",
    "is_computed",
    "is_declared",
    "rule",
    "set_like",
    "small_type",
    "small_types",
]
