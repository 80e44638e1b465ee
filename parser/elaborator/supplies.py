"""Which operations an instance of the user's could supply, going by its class.

`instance : Monoid Foo` supplies `*`, `1` and `^`. `instance : Repr Foo` supplies nothing that a
statement can see. An instance of a class that is in no list here could supply anything.
"""

from __future__ import annotations

import re
from functools import cache

from ...library.choices import CHOICES
from ...library.classes import CLASSES
from ..syntax import tree
from ..syntax.entries import Entry, Environment

ANYTHING = frozenset({"*"})

COERCIONS = frozenset(
    {"Coe", "CoeOut", "CoeTC", "CoeHead", "CoeTail", "CoeDep", "CoeFun", "CoeSort", "CoeHTCT"}
    | {"CoeT", "CoeOTC", "CoeHTC", "FunLike", "DFunLike", "SetLike", "EquivLike"}
)

# The library's classes whose operations an instance of another class also defines.
_ALSO_DEFINES = {
    "OfNat": ("Zero", "One", "Numerals"),
    "HomogeneousPow": ("HPow",),
    "NatPow": ("HPow",),
    "HAnd": ("AndOp",),
    "HOr": ("OrOp",),
    "HXor": ("XorOp",),
    "Xor": ("XorOp",),
    "Sup": ("Max",),
    "Inf": ("Min",),
    "ShiftLeft": ("HShiftLeft",),
    "ShiftRight": ("HShiftRight",),
    "SetLike": ("Membership", "LE", "LT"),
    "GetElem": (),
    "GetElem?": ("GetElem",),
    **dict.fromkeys(["Functor", "Applicative", "Monad", "Alternative"], ("Functor",)),
    **{f"H{name}": (name,) for name in ("Add", "Sub", "Mul", "Div", "Mod", "Append")},
}

_OPERATIONS = frozenset(
    {"Zero", "One", "Add", "Mul", "Neg", "Inv", "Sub", "Div", "LE", "LT", "HSMul", "Norm", "Dist"}
)
"""Those that a constant may use if its signature has `[Operations α]`."""

_HARMLESS = re.compile(
    r"""(?: (?:Is|No|Lawful|Decidable|Has(?!Subset|SSubset|Compl|DistribNeg))[A-Z]\w*
    | \w*(?:Class|Finite|Countable|Mono|ReflectLE|ReflectLT|Closed|Topology|Connected|Compact)
    | (?:Topological|Measurable|Measure|Uniform|Borel|Compact|Complete|Polish|\w*T[0-9]\w*)Space
    | (?:Continuous|Measurable|FiniteDimensional|Finite|Fintype|FinEnum|Locally|WellFounded)\w*
    | \w*(?:Connected|Compact|Separable|Normal|Regular|Metrizable|Lindelof|Baire|Borel)Space
    | Char(?:P|Zero) | ExpChar | NumberField | FaithfulSMul | CanLift | Small | SizeOf | Trans
    | Encodable | Denumerable | Primcodable | Setoid | Category | Normal | NeBot | Free | FG
    | Repr\w* | To(?:String|Format|MessageData|Json|Expr|Level) | FromJson | Quote | Hashable
    | Arbitrary | Shrinkable | SampleableExt | Testable | PrintableProp | Monad[A-Z]\w*
    | Value | Oriented )""",
    re.VERBOSE,
)
"""Classes that are propositions, or whose data no operator and no coercion uses."""

_MAX_DEPTH = 30
"""Of classes that extend one another. Only a cycle, which Lean rejects, goes deeper."""


def class_head(type: tree.Syntax | None) -> tree.Syntax | None:
    """The class application that an instance's type ends in."""
    while isinstance(type, tree.Paren | tree.Binding | tree.Infix):
        match type:
            case tree.Paren(inner=inner) | tree.Binding(body=inner) | tree.Infix(right=inner):
                type = inner
    return type


def class_application(type: tree.Syntax | None) -> tuple[str, tuple[tree.Syntax, ...]]:
    """The name and the arguments of a type that is written `C a b`; else an empty name."""
    while isinstance(type, tree.Paren):
        type = type.inner
    if isinstance(type, tree.Apply) and isinstance(type.function, tree.Ident) and not type.named:
        return type.function.name, type.args
    return "", ()


def own_class(environment: Environment, name: str) -> Entry | None:
    """The declaration of a class that the user wrote, even under the name of one of Lean's."""
    for meaning, fields in environment.resolve(name):
        if isinstance(meaning, Entry) and meaning.blank.origin != "library" and not fields:
            return None if meaning.blank.package and name in _listed() else meaning
    return None


@cache
def _listed() -> frozenset[str]:
    return frozenset({*CLASSES, *_ALSO_DEFINES, *COERCIONS})


def supplied(environment: Environment, name: str, depth: int = 0) -> frozenset[str]:
    """The classes of which an instance of `name`, as written there, is also an instance."""
    if own := own_class(environment, name):
        return _through_parents(own, depth) if depth < _MAX_DEPTH else ANYTHING
    meanings = (meaning.name for meaning, fields in environment.resolve(name) if not fields)
    name = next(meanings, name)
    if name in CHOICES:
        return frozenset().union(*(CLASSES[parent] for parent in CHOICES[name]))
    if name in _listed():
        return frozenset({name, *_ALSO_DEFINES.get(name, ()), *CLASSES.get(name, ())})
    return frozenset() if _HARMLESS.fullmatch(name.rpartition(".")[2]) else ANYTHING


def _through_parents(declaration: Entry, depth: int) -> frozenset[str]:
    try:
        node = declaration.tree()
    except tree.SyntaxProblem:
        return ANYTHING if "extends" in declaration.blank.text else frozenset()
    if isinstance(node, tree.Inductive) or node.type == tree.Sort("Prop"):
        return frozenset()
    found: set[str] = set()
    for parent in node.parents if isinstance(node, tree.Structure) else [node.value]:
        head = class_head(parent)
        head = head.function if isinstance(head, tree.Apply) else head
        if isinstance(head, tree.Ident):
            found |= supplied(declaration.environment, head.name, depth + 1)
    return frozenset(found)


@cache
def overlaps(classes: frozenset[str], wanted: str) -> bool:
    """Whether an instance of these classes could supply an operation of another."""
    if classes >= ANYTHING:
        return True
    if wanted in ("HPow", "HSMul") and classes & {"Monoid", "AddMonoid"}:
        return True
    groups = {"Coe": COERCIONS, "Operations": _OPERATIONS}
    return bool(classes & (groups.get(wanted) or CLASSES.get(wanted, {wanted})))
