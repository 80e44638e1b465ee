"""Forms that Lean expands before it looks at types, and terms that turn out to be binders."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import takewhile

from ...spec.terms import Brackets
from .tree import (
    Alternative,
    Apply,
    Ascribe,
    Binder,
    Binding,
    CoercionFunction,
    Definition,
    Field,
    Hole,
    Ident,
    Infix,
    Match,
    Notation,
    Paren,
    Prefix,
    SetBuilder,
    Syntax,
    SyntaxProblem,
    Unsupported,
)

PREDICATES = frozenset("<>≤≥≠∈∉⊆⊂⊇⊃")
"""The relations that may follow a bound name, as in `∀ x < n,`."""


@dataclass(slots=True)
class Dots(Unsupported):
    """`..`, which has a meaning only as a last argument."""

    what: str = "notation `..`"


@dataclass(slots=True)
class NamedArgument(Unsupported):
    """`(x := e)`, which has a meaning only as an argument."""

    name: str
    value: Syntax


@dataclass(slots=True)
class Binders(Unsupported):
    """`{a b : T}` or `[h : C]`, which has a meaning only where binders are expected."""

    binders: tuple[Binder, ...]


@dataclass(slots=True)
class Local:
    """`left : type := value`: a `let`, a helper, or a field of a structure instance."""

    left: Syntax
    type: Syntax | None
    value: Syntax


def start_of(node: Syntax) -> int:
    return node.span[0] if node.span else 0


def application(function: Syntax, args: Sequence[Syntax]) -> Syntax:
    plain = tuple(arg for arg in args if not isinstance(arg, NamedArgument | Dots))
    named = tuple((arg.name, arg.value) for arg in args if isinstance(arg, NamedArgument))
    if isinstance(function, Apply):
        function = Paren(function, span=function.span)
    return Apply(function, plain, named, isinstance(args[-1], Dots))


def projection(path: str, offset: int, value: Syntax) -> Syntax:
    for name in path.split("."):
        if name[0].isdigit() and not (name.isdigit() and len(name) < 10):
            raise SyntaxProblem(f"`{name[:20]}` is no field", offset)
        value = Field(value, int(name) if name.isdigit() else name)
    return value


def name_of(node: Syntax) -> str | None:
    """The name that a term would bind, if it is one."""
    if isinstance(node, Hole):
        return "_"
    return node.name if isinstance(node, Ident) and "." not in node.name else None


def named_binders(
    names: Syntax, type: Syntax | None, brackets: Brackets, default: Syntax | None = None
) -> tuple[Binder, ...]:
    """The binders of `a b : T`, where `a b` was read as a term; none if those are not names."""
    parts = (names.function, *names.args) if isinstance(names, Apply) else (names,)
    binders = [
        Binder(name, type, brackets, default=default, span=part.span)
        for part in parts
        if (name := name_of(part))
    ]
    return tuple(binders) if len(binders) == len(parts) else ()


def arrow_binders(atom: Syntax, op: str = "∀") -> tuple[Binder, ...]:
    """The binders that a bracketed term stands for before `→`; none if it is only a term."""
    match atom:
        case Ascribe(value, type) if type is not None:
            return named_binders(value, type, "explicit")
        case Binders(binders=binders):
            return binders
        case Notation("[]", (instance,)) if op == "∀":
            return (Binder("_", instance, "instance", span=atom.span),)
    return ()


def atom_binders(atom: Syntax, patterns: bool = False) -> tuple[Binder, ...]:
    """The binders that an atom stands for after `fun` or a local name, or else none.

    Where `patterns` may stand, `(some x)` is one. Elsewhere it binds two names.
    """
    if name := name_of(atom):
        return (Binder(name, span=atom.span),)
    match atom:
        case Paren(inner) if name_of(inner) or not patterns:
            return named_binders(inner, None, "explicit")
        case Notation("{}", (names,)):
            return named_binders(names, None, "implicit")
    return arrow_binders(atom)


def listed_binders(atoms: Sequence[Syntax]) -> tuple[Binder, ...]:
    found: list[Binder] = []
    for atom in atoms:
        if not (binders := atom_binders(atom)):
            raise SyntaxProblem("expected a name or a binder", start_of(atom))
        found += binders
    return tuple(found)


@dataclass(slots=True)
class FieldText:
    """`head args : type := default`, a line of a structure."""

    head: Syntax
    args: Sequence[Syntax]
    type: Syntax
    default: Syntax | None


def structure_fields(
    lines: Sequence[FieldText], parameters: set[str]
) -> tuple[tuple[Binder, ...], tuple[tuple[str, Binder], ...]]:
    """`Structure.fields` and `Structure.restated`."""
    fields: list[Binder] = []
    restated: list[tuple[str, Binder]] = []
    for line in lines:
        head, type, default = line.head, line.type, line.default
        if not isinstance(head, Ident):
            fields += listed_binders((head, *line.args))
            continue
        visible = parameters - {field.name for field in fields}
        leading = list(takewhile(partial(_restates, visible), line.args))
        restated += [(head.name, binder) for binder in listed_binders(leading)]
        # `f a b : T` is one field, unlike `(a b : T)`.
        if binders := listed_binders(line.args[len(leading) :]):
            type, default = (
                Binding("∀", binders, type),
                default and Binding("fun", binders, default),
            )
        fields.append(Binder(head.name, type, default=default, span=head.span))
    return tuple(fields), tuple(restated)


def _restates(parameters: set[str], atom: Syntax) -> bool:
    """Whether the atom is `(x)` or `{x y}` for parameters. A bare `x` is a new variable."""
    binders = () if name_of(atom) else atom_binders(atom)
    return bool(binders) and all(binder.restates(parameters) for binder in binders)


def matching(name: str, pattern: Syntax, body: Syntax) -> Syntax:
    """`match name with | pattern => body`."""
    arm = Alternative((pattern,), body, span=pattern.span)
    return Match((Ident(name, span=pattern.span),), (arm,), span=pattern.span)


def pattern_binder(pattern: Syntax, type: Syntax | None = None) -> Binder:
    """A new name for the value that a pattern takes apart."""
    if isinstance(pattern, Ascribe):
        type = pattern.type
    return Binder(f"p✝{start_of(pattern)}", type, span=pattern.span)


def bare_pattern(pattern: Syntax) -> Syntax:
    return pattern.value if isinstance(pattern, Ascribe) else pattern


def function(atoms: Sequence[Syntax], type: Syntax | None, body: Syntax) -> Syntax:
    """`fun a ⟨b, c⟩ : type => body`. All the names come first, and then the patterns' matches."""
    binders: list[Binder] = []
    for atom in reversed(atoms):
        found = atom_binders(atom, patterns=True)
        if not found:
            found = (pattern_binder(atom),)
            body = matching(found[0].name, bare_pattern(atom), body)
        binders[:0] = [replace(b, type=type) if type and not b.type else b for b in found]
    return Binding("fun", tuple(binders), body)


def by_cases(arms: Sequence[Alternative]) -> Syntax:
    """`fun | p, q => …`: a function with a parameter for each pattern."""
    span = (start_of(arms[0]), arms[-1].span[1] if arms[-1].span else 0)
    names = [f"a✝{start_of(arms[0])}_{index}" for index in range(len(arms[0].patterns))]
    body = Match(tuple(map(Ident, names)), tuple(arms))
    return Binding("fun", tuple(Binder(name, span=span) for name in names), body)


def section(names: Sequence[str], body: Syntax) -> Syntax:
    """The function that `(· + ·)` stands for."""
    if not names:
        return body
    return Binding("fun", tuple(Binder(name) for name in names), body, span=body.span)


def coercion_function(arrow: str) -> Syntax:
    """`(↑)`."""
    return CoercionFunction(section(["x✝"], Prefix(arrow, Ident("x✝"))))


def definition(local: Local) -> Definition | None:
    """A local declaration as a name with binders; None if its left side is a pattern."""
    left = local.left
    head, args = (left.function, left.args) if isinstance(left, Apply) else (left, ())
    if not isinstance(head, Ident | Hole) or not all(atom_binders(arg) for arg in args):
        return None
    name = head.name if isinstance(head, Ident) else "_"
    return Definition(name, listed_binders(args), local.type, local.value, span=left.span)


def set_builder(
    left: Syntax, type: Syntax | None, right: Syntax, right_type: Syntax | None
) -> Syntax:
    """`{left : type | right : right_type}`, trying Mathlib's forms in order of priority."""
    if right_type is None and (binder := bounded_binder(left, type)):
        return SetBuilder(binder, right)
    name = f"x✝{start_of(left)}"
    if type is None and (binders := _extended_binders(right, right_type)):
        equation = Infix("=", left, Ident(name, span=left.span), span=left.span)
        witness = Binding("∃", binders, equation, span=right.span)
        return SetBuilder(Binder(name, span=left.span), witness)
    if right_type is not None:
        raise SyntaxProblem("expected a name before `:`", start_of(right))
    if type is None and isinstance(left, Ascribe):
        return set_builder(left.value, left.type, right, None) if left.type else left
    return SetBuilder(Binder(name, type, span=left.span), matching(name, left, right))


def bounded_binder(left: Syntax, type: Syntax | None) -> Binder | None:
    """`x`, `x : T` or `x ∈ s` as a binder."""
    if name := name_of(left):
        return Binder(name, type, span=left.span)
    if type is None and isinstance(left, Infix) and left.op in PREDICATES:
        name = name_of(left.left)
        return Binder(name, predicate=(left.op, left.right), span=left.span) if name else None
    return None


def _extended_binders(term: Syntax, type: Syntax | None) -> tuple[Binder, ...]:
    """`x ∈ s`, `x : T` or `(x) (y : T) (_ : p) (z < n)`, first read as a term."""
    if single := bounded_binder(term, type):
        return (single,)
    found = []
    for part in (term.function, *term.args) if isinstance(term, Apply) else (term,):
        match part:
            case Paren(inner):
                found.append(bounded_binder(inner, None))
            case Ascribe(value, declared):
                found.append(bounded_binder(value, declared))
            case _:
                return ()
    return tuple(found) if all(found) and type is None else ()
