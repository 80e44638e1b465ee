"""The user's instances of classes with laws, on the user's types: `instance : Group G where …`.

Such an instance is read as a definition that holds its operations, and its proofs are dropped:

    instance : Monoid G where            def inst : Equipment G :=
      mul := f                             .binary "mul" f (.constant "one" (fun _ => e) .none)
      one := e
      mul_assoc := by …

From then on `G` has the class, and stands in finished terms as `Equipment.on G inst`. That is a
run-time type with operations, and so generic code such as `Subgroup G` or `∑` can use them. The
type's instances of single operations, which `own_instances.py` reads, go with it too.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from weakref import WeakKeyDictionary

from ...library.classes import CLASSES
from ...library.core.hierarchy import PROPOSITIONS
from ...library.models.actions import ACTION_CLASSES
from ...library.models.laws import AXIOMS, OPERATIONS
from ...library.work import uncounted
from ...spec.terms import Binder, Const, Lam, Pi, Term, Text, apply, spine
from ..syntax import tree
from ..syntax.entries import Entry
from .failures import Failure
from .holes import Hole, has_holes, substitute, unique
from .state import Builtin, State
from .supplies import class_application, own_class

_SHAPES = ("constant", "unary", "binary")
_FIELDS = {name: name for name, _ in OPERATIONS.values()} | {"sup": "max", "inf": "min"}
"""The operation that each field gives. In the classes read here, the laws determine all others."""
_ARITIES = dict(OPERATIONS.values())
_NOT_DETERMINED = {"SupSet", "InfSet", "LocallyFiniteOrder"}

_HEADERS: WeakKeyDictionary[Entry, tuple[str, bool] | None] = WeakKeyDictionary()
_SUBJECTS: WeakKeyDictionary[Entry, str | None] = WeakKeyDictionary()


def _shape(operation: str) -> str:
    return "relation" if operation in ("le", "lt") else _SHAPES[_ARITIES[operation]]


def _has_laws(name: str) -> bool:
    if name in ACTION_CLASSES:
        return name not in ("SMul", "VAdd", "Algebra")
    return name in AXIOMS and name not in PROPOSITIONS and not CLASSES[name] & _NOT_DETERMINED


def _borrowed(value: tree.Syntax) -> dict[str, tree.Syntax] | None:
    """The operations of `inferInstanceAs (C T)`, each as that of `T`. `inferInstance` adds none."""
    while isinstance(value, tree.Paren):
        value = value.inner
    if value == tree.Ident("inferInstance"):
        return {}
    function, args = class_application(value)
    name, types = class_application(args[0]) if len(args) == 1 else ("", ())
    if (
        function != "inferInstanceAs"
        or len(types) != 1
        or not (_has_laws(name) or name in OPERATIONS)
    ):
        return None
    found = (each for each in OPERATIONS if each in CLASSES[name])
    return {
        OPERATIONS[each][0]: tree.Apply(Builtin(f"{each}.{each.lower()}"), (), (("α", types[0]),))
        for each in found
    }


def _operations(value: tree.Syntax | None) -> dict[str, tree.Syntax] | None:
    if not isinstance(value, tree.StructureInstance):
        return value and _borrowed(value)
    found: dict[str, tree.Syntax] = {}
    parents = [each for name, each in value.fields if name == "__" or name[:2] == "to"]
    parents = [each for each in parents if each not in _decidability(value)]
    for source in (*reversed(value.sources), *parents):
        if (inherited := _operations(source)) is None:
            return None
        found |= inherited
    return found | {_FIELDS.get(name, name): each for name, each in value.fields}


def _decidability(value: tree.StructureInstance) -> list[tree.Syntax]:
    """Fields such as `toDecidableLE` and `top`, which start with `to` but hold no parent."""
    names = ("toDecidable", "top", "total")
    return [each for name, each in value.fields if name.startswith(names)]


def as_equipment(entry: Entry, node: tree.Definition) -> tree.Definition | None:
    """An instance of a class with laws as the definition of its operations, if they can be read."""
    name, types = class_application(node.type)
    if not _has_laws(name) or own_class(entry.environment, name) or "priority" in entry.blank.text:
        return None
    given = _operations(node.value)
    if given is None or len(types) != 1 + (name in ACTION_CLASSES):
        return None
    value: tree.Syntax = Builtin("Equipment.none")
    for operation, function in given.items():
        if operation in ("smul", "vadd") and len(types) == 2:
            args = (tree.Text(operation), types[0], function, value)
            value = tree.Apply(Builtin("Equipment.action"), args)
        elif operation in _ARITIES:
            if _shape(operation) == "constant":
                function = tree.Binding("fun", (tree.Binder("_"),), function)
            args = (tree.Text(operation), function, value)
            value = tree.Apply(Builtin(f"Equipment.{_shape(operation)}"), args)
    return replace(node, type=tree.Apply(Builtin("Equipment"), types[-1:]), value=value)


@dataclass(frozen=True)
class Equipping:
    entry: Entry
    name: str
    """Of its class."""


def equipments(state: State) -> dict[str, list[Equipping]]:
    """By the key of a type, the instances that go with it at run time, oldest first."""
    if state.equipments is None:
        found: dict[str, list[Equipping]] = {}
        state.equipments = {}
        entries = () if state.trusted else state.environment.instances()
        headers = [(entry, *header) for entry in entries if (header := _header(entry))]
        if any(has_laws for _, _, has_laws in headers):
            for entry, name, _ in headers:
                if entry not in _SUBJECTS:
                    with uncounted():
                        _SUBJECTS[entry] = _subject_key(state, entry)
                if key := _SUBJECTS[entry]:
                    found.setdefault(key, []).append(Equipping(entry, name))
        with_laws = (key for key in found if any(_has_laws(each.name) for each in found[key]))
        state.equipments = {key: [*_readable(state, found[key])] for key in with_laws}
    return state.equipments


def _header(entry: Entry) -> tuple[str, bool] | None:
    """The class of an instance that can go with a type, and whether it has laws."""
    if entry not in _HEADERS:
        _HEADERS[entry] = _read_header(entry)
    return _HEADERS[entry]


def _read_header(entry: Entry) -> tuple[str, bool] | None:
    try:
        node = entry.tree()
    except tree.SyntaxProblem:
        return None
    if entry.keyword != "instance" or not isinstance(node, tree.Definition):
        return None
    name = class_application(node.type)[0]
    if name in OPERATIONS:
        return None if own_class(entry.environment, name) else (name, False)
    return (name, True) if as_equipment(entry, node) else None


def _readable(state: State, found: Sequence[Equipping]) -> Iterator[Equipping]:
    for each in found:
        try:
            state.world.meaning(each.entry)
        except Failure:
            continue  # it stays a rival, and so whatever it could supply is declined
        yield each


def _opened(state: State, entry: Entry) -> tuple[list[Term], Term, list[Term]] | None:
    """An instance's arguments as holes, the type that it is about, and the instances it needs."""
    type = state.world.instance_type(entry)
    args: list[Term] = []
    needs: list[Term] = []
    while isinstance(type, Pi) and type.binder.name != "_":
        binder, type = type.binder, type.body
        if binder.role == "instance":
            needs.append(binder.type)
        else:
            args.append(Hole(binder.type, frozenset(state.binders)))
            type = substitute(type, {binder.name: args[-1]})
    if type is None:
        return None
    if isinstance(type, Pi):
        return args, type.binder.type, needs
    return args, spine(type)[1][0] if spine(type)[0] == "Equipment" else type, needs


def _subject_key(state: State, entry: Entry) -> str | None:
    opened = _opened(state, entry)
    key = opened and spine(state.reduce(opened[1]))[0]
    owner = state.world.known(key).entry if key else None
    is_own = owner is not None and owner.blank.origin != "library" and not owner.blank.package
    return key if is_own and key and key not in CLASSES else None


def _instantiated(state: State, each: Equipping, type: Term) -> tuple[Term, list[Term]] | None:
    """The instance at a type, and the instances that it needs. The caller undoes the holes."""
    opened = _opened(state, each.entry)
    if opened is None:
        return None
    args, subject, needs = opened
    pairs = zip(spine(state.reduce(subject))[1], spine(type)[1], strict=False)
    if not all(state.unify(*pair) for pair in pairs):
        return None
    return apply(Const(each.entry.key), *args), needs


def givers(state: State, name: str, args: Sequence[Term]) -> Iterator[list[Term]]:
    """For each instance of the user's that gives this class, the instances that it needs."""
    type = state.reduce(args[-1])
    for each in equipments(state).get(spine(type)[0] or "", ()):
        if name in CLASSES[each.name] and (found := _instantiated(state, each, type)):
            yield found[1]


def is_equipment(state: State, entry: Entry) -> bool:
    return any(each.entry is entry for found in equipments(state).values() for each in found)


def instances_at(state: State, type: Term) -> Iterator[Term]:
    """The values of `Equipment` that go with a type."""
    for each in equipments(state).get(spine(type)[0] or "", ()):
        found = _instantiated(state, each, type)
        if found is None or has_holes(found[0]):
            continue
        if _has_laws(each.name):
            yield found[0]
            continue
        operation, function = OPERATIONS[each.name][0], found[0]
        if _shape(operation) == "constant":
            function = Lam(Binder(unique("_"), Const("Unit")), function)
        none = apply("Equipment.none", type)
        yield apply(f"Equipment.{_shape(operation)}", type, Text(operation), function, none)
