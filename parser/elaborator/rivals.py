"""Instances of the user's that Lean might pick in place of the library's.

Only the class and the heads of its arguments are read, so that this works for an instance that
cannot be elaborated. It errs towards declining.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from weakref import WeakKeyDictionary

from ...library.classes import CLASSES
from ...library.work import spend
from ...spec.terms import Const, Lam, Pi, Sort, Term, spine
from ..syntax import tree
from ..syntax.entries import Entry
from .equipment import is_equipment
from .failures import Failure, unsupported
from .holes import VISIT, hole_at_head
from .known import SYMBOLS
from .state import State
from .supplies import ANYTHING, class_head, overlaps, own_class, supplied

_ELEMENT_FIRST = ("Membership", "Insert", "Singleton")
_OF_TWO_TYPES = ("HPow", "HSMul", "SMul", "Pow", "MulAction", "Module", "Algebra")
_BUILT_FROM_PARTS = ("Prod", "Sum", "Option", "List", "Array", "Subtype", "WithTop", "WithBot")
_WITH_THEIR_OPERATIONS = ("Matrix", "Multiplicative", "Additive", "OrderDual")
"""More types whose operations are made from those of a part."""
_NOTATION = {"×": "Prod", "⊕": "Sum", "→": "Pi", "≃": "Equiv", "[X]": "Polynomial"}

_ANY = "_"
_UNKNOWN = "?"
"""The head of a type that cannot be read, and so never occurs in a term."""


@dataclass(frozen=True)
class _Rival:
    name: str
    heads: tuple[str, ...]


_CLASSES: WeakKeyDictionary[Entry, str] = WeakKeyDictionary()
_SUPPLIED: WeakKeyDictionary[Entry, frozenset[str]] = WeakKeyDictionary()
_RIVALS: WeakKeyDictionary[Entry, _Rival] = WeakKeyDictionary()


def refuse_instances(state: State, name: str, args: Sequence[Term]) -> None:
    """Fails if an instance of the user's might supply this class at these types."""
    args = args[-1:] if name in _ELEMENT_FIRST else args
    if entry := rival(state, name, args):
        raise depends_on(entry)
    if name in ("Inhabited", "BEq", "Ord") and (type := _borrowed_in(state, args[0])):
        raise unsupported(f"it may depend on Mathlib's `{name}` instance for `{type.name}`")
    if name == "Operations":
        refuse_borrowed(state, args[0])
    for foreign in state.environment.foreign_instances():
        if not _is_harmless(state, foreign, args):
            raise unsupported(f"`{foreign}` is made an instance, which may change the meaning")


def refuse_borrowed(state: State, type: Term) -> None:
    """Fails if generic code would miss instances of a type from Mathlib's source, like `Lex`."""
    if entry := _borrowed_in(state, type):
        raise unsupported(f"it may depend on the operations that Mathlib gives `{entry.name}`")


def rival(state: State, name: str, args: Sequence[Term]) -> Entry | None:
    """An instance of the user's that might supply this class at these types."""
    return next((e for e in _candidates(state, name) if _may_apply(state, e, args)), None)


def depends_on(entry: Entry) -> Failure:
    return unsupported(f"it may depend on the `{class_of(entry)}` instance at {_place(entry)}")


def refuse_overrides(state: State, name: str, type: Term) -> None:
    """Fails if, beside the user's `Add T`, there is an `HAdd T T _` or an `Add` for every type."""
    for entry in _candidates(state, name):
        heads = _rival(state, entry).heads[:2]
        is_general = class_of(entry) == f"H{name}" or heads == (_ANY,)
        if is_general and all(head in (_ANY, _head(state.reduce(type))) for head in heads):
            raise depends_on(entry)


def _candidates(state: State, name: str) -> list[Entry]:
    if name not in state.rivals:
        entries = (e for e in state.environment.instances() if not is_equipment(state, e))
        state.rivals[name] = [entry for entry in entries if overlaps(_supplied(entry), name)]
    return state.rivals[name]


def _supplied(entry: Entry) -> frozenset[str]:
    if entry not in _SUPPLIED:
        name = class_of(entry)
        unwritten = not name and _is_untyped(entry)
        known = supplied(entry.environment, name) if name else frozenset()
        known = ANYTHING if unwritten else known
        # An unknown attribute may make an instance, but only of a definition whose type is a class.
        _SUPPLIED[entry] = known - ANYTHING if entry.doubt else known
    return _SUPPLIED[entry]


def _is_untyped(entry: Entry) -> bool:
    """For `instance := e`, unless `e` is named as Mathlib names what is decidable or finite."""
    try:
        return entry.tree().type is None and not _is_harmless_name(entry.blank.text)
    except tree.SyntaxProblem:
        return False


def _is_harmless_name(text: str) -> bool:
    return any(word in text.lower() for word in ("classical", "decidable", "deceq", "fintype"))


def refuse_defaults(state: State) -> None:
    """Fails if the user has a say in what an untyped numeral or operator is."""
    for entry in () if state.trusted else state.environment.instances():
        if any("default_instance" in attribute for attribute in entry.blank.attributes):
            raise unsupported(f"it may depend on the default instance at {_place(entry)}")


def refuse_coercions(state: State, source: Term) -> None:
    if not state.trusted and (entry := rival(state, "Coe", [source])):
        raise unsupported(f"it may depend on the coercion at {_place(entry)}")
    key = spine(state.reduce(source))[0]
    synonym = state.world.known(key).entry if key else None
    if synonym is not None and synonym.blank.package and synonym.kind == "definition":
        raise unsupported(f"it may depend on a coercion that Mathlib gives `{synonym.name}`")


def _borrowed_in(state: State, type: Term) -> Entry | None:
    """A type from Mathlib's source that this one is, or is built from."""
    type = state.reduce(type)
    if isinstance(type, Pi):
        return _borrowed_in(state, type.body)
    name, parts = spine(type)
    entry = state.world.known(name).entry if name else None
    if entry is not None and entry.blank.package:
        return entry
    parts = parts if name in (*_BUILT_FROM_PARTS, *_WITH_THEIR_OPERATIONS) else ()
    return next(filter(None, (_borrowed_in(state, part) for part in parts)), None)


def _place(entry: Entry) -> str:
    return f"{entry.blank.file.rpartition('/')[2]}:{entry.blank.line}"


def _is_harmless(state: State, instance: str, args: Sequence[Term]) -> bool:
    """Goes by the name, which is all that is known of one of Mathlib's instances."""
    if _is_harmless_name(instance):
        return True
    subject = instance.removeprefix("-").partition(".")[0]
    if subject in CLASSES or not state.world.builtin(subject):
        return False
    return not any(_may_match(state, subject, arg) for arg in args)


def _rival(state: State, entry: Entry) -> _Rival:
    if entry not in _RIVALS:
        _RIVALS[entry] = _read(state, entry)
    return _RIVALS[entry]


def _may_apply(state: State, entry: Entry, args: Sequence[Term]) -> bool:
    """Whether an instance could be about these types, going by the heads of its arguments."""
    rival = _rival(state, entry)
    if rival.name not in _supplied(entry):  # nothing says which of its arguments gets operations
        return any(_may_match(state, head, arg, False) for head in rival.heads for arg in args)
    if rival.name in CLASSES and state.world.known(rival.name).is_law:
        return False
    heads = rival.heads[1:] if rival.name in _ELEMENT_FIRST else rival.heads
    if len(args) == 1 and "HSMul" in _supplied(entry):  # the type that is acted on
        heads = heads[1:2] or heads
    if len(args) == 2 and rival.name not in _OF_TWO_TYPES:
        return not heads or any(_may_match(state, heads[0], arg) for arg in args)
    return all(_may_match(state, *pair) for pair in zip(heads, args, strict=False))


def _may_match(state: State, head: str, type: Term, holes: bool = True) -> bool:
    """Whether an instance at this head could be used for a type, or for one of its parts.

    With `holes`, a part that is not known yet counts as a match.
    """
    if head == _UNKNOWN:
        return False
    spend(VISIT)
    type = state.reduce(type)
    if head == _ANY or (holes and hole_at_head(type)) or head == _head(type):
        return True
    if isinstance(type, Pi):
        return _may_match(state, head, type.body, holes)
    name, parts = spine(type)
    holes = holes and name in _BUILT_FROM_PARTS
    parts = parts[:1] if name == "Subtype" else parts
    return any(_may_match(state, head, part, holes) for part in parts if _is_type(state, part))


def _is_type(state: State, term: Term) -> bool:
    return not isinstance(term, Lam) and state.is_sort(state.type_of(term))


def _head(type: Term) -> str:
    if isinstance(type, Pi | Sort):
        return "Pi" if isinstance(type, Pi) else type.name
    return spine(type)[0] or _ANY


def _conclusion(entry: Entry) -> tree.Syntax | None:
    """The class application, as far as it could be parsed."""
    try:
        type = entry.tree().type
    except tree.SyntaxProblem:
        found = re.search(r"instance\b[^:(\[{]*:\s*([\w.]+)", entry.blank.text)
        return tree.Ident(found[1]) if found else None
    return class_head(type)


def class_of(entry: Entry) -> str:
    name = _CLASSES.get(entry)
    if name is None:
        type = _conclusion(entry)
        type = type.function if isinstance(type, tree.Apply) else type
        name = type.name.removeprefix("_root_.") if isinstance(type, tree.Ident) else ""
        _CLASSES[entry] = name
    return name


def _read(state: State, entry: Entry) -> _Rival:
    type = _conclusion(entry)
    if not isinstance(type, tree.Apply):
        name = class_of(entry)
        is_open = not name or own_class(entry.environment, name) is not None
        return _Rival(name, (_ANY,) if is_open else (_UNKNOWN, _UNKNOWN))
    variables = (*entry.tree().binders, *entry.environment.variables().binders)
    bound = {binder.name for binder in variables}
    heads = tuple(_written_head(state, entry, arg, bound) for arg in type.args)
    return _Rival(class_of(entry), heads)


def _written_head(state: State, entry: Entry, node: tree.Syntax, bound: set[str]) -> str:
    while isinstance(node, tree.Paren | tree.Apply):
        node = node.inner if isinstance(node, tree.Paren) else node.function
    match node:
        case tree.Ident() if node.name not in bound:
            return _named_head(state, entry, node.name, bound)
        case tree.Infix() | tree.Postfix():
            return _NOTATION.get(node.op, _UNKNOWN)
        case tree.Subtype() | tree.Prefix():
            return "Subtype"
        case tree.Binding():
            return "Pi"
        case tree.Sort():
            return node.name
        case tree.Unsupported() | tree.Field():
            return _UNKNOWN
    return _ANY


def _named_head(state: State, entry: Entry, name: str, bound: set[str]) -> str:
    resolve = entry.environment.resolve
    found = resolve(name) or resolve(SYMBOLS.get(name, name))
    if not found:
        return _ANY if len(name) == 1 else _UNKNOWN
    if found[0][1] or name.partition(".")[0] in bound:
        return _UNKNOWN
    try:
        type = state.reduce(Const(state.world.meaning(found[0][0]).key))
    except Failure:
        return _UNKNOWN
    while isinstance(type, Lam):
        type = state.reduce(type.body)
    return _head(type)
