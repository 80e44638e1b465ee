"""Core terms as S-expressions, the form that they have in a spec. `docs/spec.md` describes it.

    (∀ (n : Nat) (∀ (h : (LE.le Nat (2 : Nat) n) proof) (Nat.Prime n)))

Source spans travel beside the text, in the order in which their nodes open.
"""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Iterator
from fractions import Fraction
from typing import Any, TypeAlias, get_args

from .errors import InputError
from .terms import (
    PROOF,
    PROP,
    TYPE,
    App,
    Arm,
    Bind,
    Binder,
    Brackets,
    Const,
    Construct,
    Equal,
    Forall,
    Lam,
    Let,
    Match,
    Named,
    Num,
    Offset,
    Pattern,
    Pi,
    Proj,
    Proof,
    Role,
    Sort,
    Span,
    Term,
    Text,
    Var,
    apply,
)

Tree: TypeAlias = "str | list[Tree]"
Scope: TypeAlias = frozenset[str]

MAX_DEPTH = 4000
"""The deepest term that is read. A list literal is as deep as it is long."""

_BINDING = {"λ": Lam, "Π": Pi, "∀": Forall}
_SYMBOLS = {kind: symbol for symbol, kind in _BINDING.items()}
_ATOMS = {"_": PROOF, "Prop": PROP, "Type": TYPE}
_RESERVED = {*_BINDING, *_ATOMS, "let", "match", "proj", "char"}
_PLAIN = re.compile(r"[^\W\d][\w.'!?✝]*")
_NUMBER = re.compile(r"[0-9]+(/[1-9][0-9]*)?")
_TOKEN = re.compile(r'[()]|[@$]?"(?:[^"\\]|\\.)*"|[^\s()"]+|"')


def write_term(term: Term, spans: list[Span | None], width: int | None = None) -> str:
    """The text of a term, on lines of about `width` or on one. Its spans are added to `spans`."""
    tree = _Writer(spans).term(term, frozenset())
    return _flat(tree) if width is None else _layout(tree, 0, width)


def write_binder(binder: Binder, spans: list[Span | None]) -> str:
    return _flat(_Writer(spans).binder(binder, frozenset()))


def read_term(text: str, spans: Iterable[Span | None] = ()) -> Term:
    return _Reader(iter(spans)).term(_parse(text), frozenset())


def read_binder(text: str, spans: Iterable[Span | None] = ()) -> Binder:
    return _Reader(iter(spans)).binder(_parse(text), frozenset())


def _spell(name: str, mark: str = "") -> str:
    """A name, quoted unless it is plain. `mark` is `$` for a variable and `@` for a constant."""
    if _PLAIN.fullmatch(name) and name not in _RESERVED:
        return name
    return mark + json.dumps(name, ensure_ascii=not name.isprintable())


def _marked(name: str, mark: str) -> str:
    return mark + _spell(name)


class _Writer:
    def __init__(self, spans: list[Span | None]) -> None:
        self.spans = spans

    def term(self, term: Term, scope: Scope) -> Tree:
        match term:
            case Const(name):
                return _marked(name, "@") if name in scope else _spell(name, "@")
            case Var(name):
                return _spell(name, "$") if name in scope else _marked(name, "$")
            case App():
                self.spans.append(term.span)
                return [self.term(part, scope) for part in (term.function, *term.args)]
            case Num():
                self.spans.append(term.span)
                return [str(term.value), ":", self.term(term.type, scope)]
            case Text(value, is_char):
                text = json.dumps(value, ensure_ascii=not value.isprintable())
                return ["char", text] if is_char else text
            case Sort(name):
                return name
            case Proof():
                return "_"
            case Lam() | Pi() | Forall():
                binder = self.binder(term.binder, scope)
                body = self.term(term.body, scope | {term.binder.name})
                return [_SYMBOLS[type(term)], binder, body]
            case Let():
                binder, value = self.binder(term.binder, scope), self.term(term.value, scope)
                return ["let", binder, value, self.term(term.body, scope | {term.binder.name})]
            case Proj():
                return ["proj", str(term.index), self.term(term.value, scope)]
            case Match():
                values = [self.term(value, scope) for value in term.values]
                result = self.term(term.type, scope)
                return ["match", values, result, *(self.arm(arm, scope) for arm in term.arms)]
            case _:
                raise TypeError(f"{term!r} is not a core term")

    def binder(self, binder: Binder, scope: Scope) -> Tree:
        self.spans.append(binder.span)
        tree = [_spell(binder.name), ":", self.term(binder.type, scope)]
        if binder.role != "data" or binder.brackets != "explicit":
            tree.append(binder.role)
        return tree if binder.brackets == "explicit" else [*tree, binder.brackets]

    def arm(self, arm: Arm, scope: Scope) -> Tree:
        binders: list[Tree] = []
        for binder in arm.binders:
            binders.append(self.binder(binder, scope))
            scope |= {binder.name}
        patterns = [self.pattern(pattern, scope) for pattern in arm.patterns]
        return [binders, patterns, self.term(arm.body, scope)]

    def pattern(self, pattern: Pattern, scope: Scope) -> Tree:
        match pattern:
            case Bind(name):
                return "_" if name == "_" else _spell(name)
            case Equal(value):
                return ["=", self.term(value, scope)]
            case Offset(inner, amount):
                return ["+", self.pattern(inner, scope), str(amount)]
            case Named(name, inner):
                return ["@", _spell(name), self.pattern(inner, scope)]
            case Construct(constructor, fields):
                return [_spell(constructor), *(self.pattern(field, scope) for field in fields)]


class _Reader:
    def __init__(self, spans: Iterator[Span | None]) -> None:
        self.spans = spans

    def term(self, tree: Tree, scope: Scope) -> Term:
        match tree:
            case str():
                return _atom(tree, scope)
            case [str(digits), ":", kind] if _NUMBER.fullmatch(digits):
                span = next(self.spans, None)
                value = Fraction(digits) if "/" in digits else int(digits)
                return Num(value, self.term(kind, scope), span)
            case [str(symbol), declared, body] if symbol in _BINDING:
                binder = self.binder(declared, scope)
                return _BINDING[symbol](binder, self.term(body, scope | {binder.name}))
            case ["let", declared, value, body]:
                binder = self.binder(declared, scope)
                return Let(binder, self.term(value, scope), self.term(body, scope | {binder.name}))
            case ["proj", str(index), value] if index.isdecimal():
                return Proj(self.term(value, scope), int(index))
            case ["char", str(text)]:
                return Text(_name(text), is_char=True)
            case ["match", list(values), kind, *arms]:
                matched = tuple(self.term(value, scope) for value in values)
                result = self.term(kind, scope)
                return Match(matched, tuple(self.arm(arm, scope) for arm in arms), result)
            case [_, _, *_]:
                span = next(self.spans, None)
                return apply(*[self.term(part, scope) for part in tree], span=span)
            case _:
                raise _not_a("term", tree)

    def binder(self, tree: Tree, scope: Scope) -> Binder:
        match tree:
            case [str(name), ":", kind, *rest] if len(rest) <= 2:
                words: list[Any] = [*rest, *("data", "explicit")[len(rest) :]]
                if words[0] in get_args(Role) and words[1] in get_args(Brackets):
                    span = next(self.spans, None)
                    return Binder(_name(name), self.term(kind, scope), words[0], words[1], span)
            case _:
                pass
        raise _not_a("binder", tree)

    def arm(self, tree: Tree, scope: Scope) -> Arm:
        match tree:
            case [list(declared), list(patterns), body]:
                binders: list[Binder] = []
                for entry in declared:
                    binders.append(self.binder(entry, scope))
                    scope |= {binders[-1].name}
                matched = tuple(self.pattern(pattern, scope) for pattern in patterns)
                return Arm(tuple(binders), matched, self.term(body, scope))
            case _:
                raise _not_a("match arm", tree)

    def pattern(self, tree: Tree, scope: Scope) -> Pattern:
        match tree:
            case str():
                return Bind(_name(tree))
            case ["=", value]:
                return Equal(self.term(value, scope))
            case ["+", inner, str(amount)] if amount.isdecimal():
                return Offset(self.pattern(inner, scope), int(amount))
            case ["@", str(name), inner]:
                return Named(_name(name), self.pattern(inner, scope))
            case [str(name), *fields]:
                return Construct(_name(name), tuple(self.pattern(f, scope) for f in fields))
            case _:
                raise _not_a("pattern", tree)


def _atom(text: str, scope: Scope) -> Term:
    if text in _ATOMS:
        return _ATOMS[text]
    if text[0] == '"':
        return Text(_name(text))
    if text[0] in "$@":
        return (Var if text[0] == "$" else Const)(_name(text[1:]))
    if text in _RESERVED or not _PLAIN.fullmatch(text):
        raise _not_a("term", text)
    return Var(text) if text in scope else Const(text)


def _name(text: str) -> str:
    try:
        return json.loads(text) if text.startswith('"') else text
    except ValueError:
        raise _not_a("string", text) from None


def _not_a(what: str, tree: Tree) -> InputError:
    return InputError(f"`{_flat(tree)[:60]}` is not a {what}")


def _parse(text: str) -> Tree:
    stack: list[list[Tree]] = [[]]
    for token in _TOKEN.findall(text):
        if token == "(":
            if len(stack) > MAX_DEPTH:
                raise InputError(f"a term is nested deeper than the limit of {MAX_DEPTH}")
            stack.append([])
        elif token != ")":
            stack[-1].append(token)
        elif len(stack) > 1:
            closed = stack.pop()
            stack[-1].append(closed)
        else:
            raise InputError("a term has a `)` too many")
    if len(stack) > 1:
        raise InputError("a term lacks a `)`")
    if len(stack[0]) != 1:
        raise InputError("expected exactly one term")
    return stack[0][0]


def _flat(tree: Tree) -> str:
    return tree if isinstance(tree, str) else "(" + " ".join([_flat(t) for t in tree]) + ")"


def _layout(tree: Tree, indent: int, width: int) -> str:
    """Fills lines; a part that does not fit starts a line of its own."""
    flat = _flat(tree)
    if isinstance(tree, str) or indent + len(flat) <= width or indent > width // 2:
        return flat
    inner = indent + 1 if isinstance(tree[0], str) and tree[0] in _BINDING else indent + 2
    text, column = "(", indent + 1
    for index, part in enumerate(tree):
        piece = _layout(part, inner, width)
        if index == 0 or ("\n" not in piece and column + len(piece) < width):
            piece = " " + piece if index else piece
            text, column = text + piece, column + len(piece)
        else:
            text, column = f"{text}\n{' ' * inner}{piece}", inner + len(piece)
    return text + ")"
