"""The user's instances that give one operation to one of the user's types.

`instance : Add Vec := ⟨f⟩` is read as a definition of type `Vec → Vec → Vec`, and a `+` on `Vec`
as a call of it. Run-time types know nothing of this, so code that is generic in `Add` cannot use
it; `instances.py` declines that, and every instance of another shape.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from ...library.classes import CLASSES
from ...spec.terms import BOOL, INT, NAT, PROP, Binder, Const, Lam, Num, Pi, Term, Var, apply, spine
from ..syntax import tree
from ..syntax.entries import Entry
from .holes import Hole, arrow, substitute, unique
from .rivals import depends_on, refuse_borrowed, refuse_instances, refuse_overrides, rival
from .state import Builtin, State
from .supplies import class_application, own_class

_PROP = tree.Sort("Prop")


def _arrows(*types: tree.Syntax) -> tree.Syntax:
    return types[0] if len(types) == 1 else tree.Infix("→", types[0], _arrows(*types[1:]))


def _dependent(source: tree.Syntax, family: tree.Syntax) -> tree.Syntax:
    body = tree.Apply(family, (tree.Ident("self✝"),))
    return tree.Binding("∀", (tree.Binder("self✝", source),), body)


@dataclass(frozen=True)
class _Shape:
    """A class's one field, how many arguments the class has, and the field's type from them."""

    field: str
    arity: int
    type: Callable[..., tree.Syntax]


_BINARY = ("Add", "Sub", "Mul", "Div", "Mod", "Append", "Max", "Min", "Union", "Inter", "SDiff")
_UNARY = ("Neg", "Inv")
_RELATIONS = ("LE", "LT", "Dvd")
CASTS = ("Coe", "CoeOut", "CoeTC", "CoeHead", "CoeTail", "SetLike")
CALLS = ("CoeFun", "FunLike", "EquivLike")

_SHAPES = {
    **{name: _Shape(name.lower(), 1, lambda a: _arrows(a, a, a)) for name in _BINARY},
    **{name: _Shape(name.lower(), 1, lambda a: _arrows(a, a)) for name in _UNARY},
    **{name: _Shape(name.lower(), 1, lambda a: _arrows(a, a, _PROP)) for name in _RELATIONS},
    **{name: _Shape("coe", 2, _arrows) for name in CASTS},
    "Zero": _Shape("zero", 1, _arrows),
    "One": _Shape("one", 1, _arrows),
    "OfNat": _Shape("ofNat", 2, lambda a, _: a),
    "Inhabited": _Shape("default", 1, _arrows),
    "BEq": _Shape("beq", 1, lambda a: _arrows(a, a, Builtin("Bool"))),
    "NatCast": _Shape("natCast", 1, lambda a: _arrows(Builtin("Nat"), a)),
    "IntCast": _Shape("intCast", 1, lambda a: _arrows(Builtin("Int"), a)),
    "SMul": _Shape("smul", 2, lambda a, b: _arrows(a, b, b)),
    "Pow": _Shape("pow", 2, lambda a, b: _arrows(a, b, a)),
    "Membership": _Shape("mem", 2, lambda a, b: _arrows(b, a, _PROP)),
    "CoeFun": _Shape("coe", 2, _dependent),
    "FunLike": _Shape("coe", 3, _arrows),
    "EquivLike": _Shape("coe", 3, _arrows),
    "SetLike": _Shape("coe", 2, lambda a, b: _arrows(a, tree.Apply(Builtin("Set"), (b,)))),
}

METHODS = {
    **{f"{name}.{name.lower()}": name for name in (*_BINARY, *_UNARY, *_RELATIONS, "Zero", "One")},
    **{f"H{name}.h{name}": name for name in _BINARY[:6]},
    "GE.ge": "LE",
    "GT.gt": "LT",
    "Inhabited.default": "Inhabited",
    "BEq.beq": "BEq",
    "bne": "BEq",
    "Nat.cast": "NatCast",
    "Int.cast": "IntCast",
    "HSMul.hSMul": "HSMul",
    "HPow.hPow": "HPow",
    "Membership.mem": "Membership",
}
"""The library's constants that are nothing but a class's field."""

_LOW_PRIORITY = re.compile(r"\(priority\s*:=(?!\s*(?:high|default))")
"""Such an instance can lose to a derived one, or to one of Lean's."""

_DECLARED_AS = {"HSMul": "SMul", "HPow": "Pow"}


def as_definition(node: tree.Definition) -> tree.Definition | None:
    """An instance as the definition of its one operation, if it has that form."""
    name, args = class_application(node.type)
    shape = _SHAPES.get(name)
    if shape is None or len(args) != shape.arity:
        return None
    match node.value:
        case tree.Notation(op="⟨⟩", args=(value, *_)):
            pass
        case tree.StructureInstance(sources=()) if shape.field in dict(node.value.fields):
            value = dict(node.value.fields)[shape.field]
        case _:
            return None
    binders = node.binders
    if name == "OfNat" and isinstance(numeral := args[1], tree.Ident):
        others = tuple(binder for binder in binders if binder.name != numeral.name)
        binders = (*others, tree.Binder(numeral.name, tree.Ident("ℕ")))
    return replace(node, binders=binders, type=shape.type(*args), value=value)


def is_own(state: State, type: Term) -> bool:
    """Whether a type is one that the user declared, so that no instance of Lean's competes."""
    key = spine(state.reduce(type))[0]
    entry = state.world.known(key).entry if key else None
    return entry is not None and entry.blank.origin != "library"


def may_have_instances(state: State) -> bool:
    """Whether any instance could be in force, the user's or one from Mathlib's source."""
    return bool(state.environment.instances()) or state.environment.reads_mathlib


def subject(name: str, args: Sequence[Term]) -> Term:
    """The argument of a class whose type the operation belongs to."""
    return args[-1] if name in ("HSMul", "Membership") else args[0]


def operation(state: State, name: str, args: Sequence[Term], numeral: int | None) -> Term | None:
    """The user's function for a class at these types, if exactly one instance fits."""
    if not is_own(state, subject(name, args)):
        return None
    first = args[0]
    if numeral is not None:
        classes, wanted = ("OfNat", name), first
    else:
        classes = (_DECLARED_AS.get(name, name),)
        parts = {
            **dict.fromkeys(_BINARY, (first, first, first)),
            **dict.fromkeys(_UNARY, (first, first)),
            **dict.fromkeys(_RELATIONS, (first, first, PROP)),
            "BEq": (first, first, BOOL),
            "NatCast": (NAT, first),
            "IntCast": (INT, first),
            "HSMul": (first, args[-1], args[-1]),
            "HPow": (first, args[-1], first),
            "Membership": (args[-1], first, PROP),
        }.get(name, (first,))
        wanted = parts[-1]
        for part in reversed(parts[:-1]):
            wanted = arrow(part, wanted)
    found = find(state, classes, subject(name, args), wanted, numeral)
    if found is None and name == "Membership":
        return membership(state, first, args[-1])
    if found is not None and name in _BINARY:
        refuse_overrides(state, name, first)
    return found


def membership(state: State, element: Term, container: Term) -> Term | None:
    """`fun s x => x ∈ s`, for a type that a `SetLike` instance makes one of sets."""
    sets = apply("Set", element)
    as_set = find(state, ("SetLike",), container, arrow(container, sets))
    if as_set is None:
        return None
    whole, member = Binder(unique("s"), container), Binder(unique("x"), element)
    test = apply("Membership.mem", element, sets, apply(as_set, Var(whole.name)), Var(member.name))
    return Lam(whole, Lam(member, test))


def number_cast(state: State, number: Term, target: Term) -> Term | None:
    """The user's function from ℕ or ℤ into a type, be it the library's. Fails where in doubt."""
    name = "NatCast" if number == NAT else "IntCast"
    if found := find(state, (name,), target, arrow(number, target)):
        return found
    if entry := rival(state, name, [target]):
        raise depends_on(entry)
    return None


def find(
    state: State, classes: Sequence[str], own: Term, wanted: Term, numeral: int | None = None
) -> Term | None:
    """The function of type `wanted` from the one instance of these classes that is about `own`."""
    fitting = []
    key = spine(state.reduce(own))[0]
    type = state.world.known(key).entry if key else None
    is_borrowed = type is not None and type.blank.package
    mathlibs = state.environment.instances_about(type, classes) if type and is_borrowed else ()
    for entry in dict.fromkeys([*state.environment.instances(), *mathlibs]):
        mark = len(state.trail)
        if _instantiate(state, entry, classes, own, wanted, numeral) is not None:
            fitting.append(entry)
        state.undo(mark)
    if len(fitting) != 1:
        return None
    needs: list[Term] = []
    function = _instantiate(state, fitting[0], classes, own, wanted, numeral, needs)
    for name, args in (spine(state.reduce(need)) for need in needs):
        if name in CLASSES:  # its code gets the library's instance, and so must the user's
            refuse_instances(state, name, args)
            refuse_borrowed(state, subject(name, args))
    return function


def _instantiate(
    state: State,
    entry: Entry,
    classes: Sequence[str],
    own: Term,
    wanted: Term,
    numeral: int | None,
    needs: list[Term] | None = None,
) -> Term | None:
    """An instance's function, if it is of one of these classes and has the `wanted` type.

    `needs` receives the instances that this one asks for in turn.
    """
    try:
        node = entry.tree()
    except tree.SyntaxProblem:
        return None
    name, args = class_application(node.type)
    if name not in classes or not isinstance(node, tree.Definition):
        return None
    if own_class(entry.environment, name) or _LOW_PRIORITY.search(entry.blank.text):
        return None
    literal = args[-1] if name == "OfNat" else None
    if isinstance(literal, tree.Number) and literal.value != numeral:
        return None
    if not isinstance(literal, tree.Number | tree.Ident | None):
        return None
    declared = state.world.instance_type(entry)
    if declared is None or as_definition(node) is None:
        return None
    values: dict[str, Term] = {}
    anywhere = frozenset(state.binders)
    while isinstance(declared, Pi) and _is_parameter(declared):
        binder, declared = declared.binder, declared.body
        if binder.role != "instance":
            values[binder.name] = Hole(substitute(binder.type, values), anywhere)
        elif needs is not None:
            needs.append(substitute(binder.type, values))
    declared = substitute(declared, values)
    if not _mentions(state, declared, own) or not state.unify(declared, wanted):
        return None
    if isinstance(literal, tree.Ident) and numeral is not None:
        state.unify([*values.values()][-1], Num(numeral, NAT))
    known = state.world.meaning(entry)
    if _parameters(known.type) != len(values):  # its body took section variables of its own
        raise depends_on(entry)
    return apply(Const(known.key), *values.values())


def _parameters(type: Term) -> int:
    """How many arguments an instance takes before those of its operation."""
    count = 0
    while isinstance(type, Pi) and _is_parameter(type):
        count, type = count + (type.binder.role != "instance"), type.body
    return count


def _is_parameter(type: Pi) -> bool:
    return type.binder.name != "_" and not type.binder.name.startswith("self✝")


def _mentions(state: State, type: Term, own: Term) -> bool:
    """Whether a function type names `own` itself. Unifying would see through a synonym too."""
    head = spine(state.reduce(own))[0]
    while isinstance(type, Pi):
        if spine(state.reduce(type.binder.type))[0] == head:
            return True
        type = type.body
    return spine(state.reduce(type))[0] == head
