"""One method for each rule of `lean.lark`: from its children to a surface tree."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from ...spec.terms import Brackets, Span
from . import sugar
from .chains import Use, group
from .lexer import Token
from .operators import BINDERS, LEAD, MAX, Operator, Quantifier
from .sugar import Binders, Local, start_of
from .tree import (
    Alternative,
    Apply,
    Ascribe,
    Binder,
    Binding,
    Definition,
    Gap,
    Hole,
    Ident,
    If,
    Inductive,
    Let,
    LetRec,
    Match,
    Notation,
    Paren,
    Structure,
    StructureInstance,
    Subtype,
    Syntax,
    SyntaxProblem,
    Unsupported,
)

Children = list[Any]

_COLLECTIONS = {"⟨": "⟨⟩", "[": "[]", "{": "{}", "![": "![]", "#[": "#[]"}


@dataclass(slots=True)
class _Pattern(Binder):
    """A pattern in the place of a binder, as in `∑ (a, b) ∈ s,`."""

    pattern: Syntax | None = None


def _span(first: Token, last: Token) -> Span:
    return (first.start, last.end)


def _head(token: Token, level: int, body: int, build: Callable[[Syntax], Syntax]) -> Use:
    """A prefix operator, such as `∀ x,`, that reads its operand at the level `body`."""
    return Use(Operator((token.text,), level, None, body, build), _span(token, token))


def _binders(
    names: Sequence[Token], type: Syntax | None, brackets: Brackets, **more: Any
) -> tuple[Binder, ...]:
    return tuple(Binder(n.value, type, brackets, span=_span(n, n), **more) for n in names)


def _bind(
    token: Token, binders: Sequence[Binder], condition: Syntax | None, body: Syntax
) -> Syntax:
    plain = []
    for binder in reversed(binders):
        if isinstance(binder, _Pattern) and binder.pattern:
            body = sugar.matching(binder.name, binder.pattern, body)
            condition = condition and sugar.matching(binder.name, binder.pattern, condition)
            binder = Binder(binder.name, binder.type, predicate=binder.predicate, span=binder.span)
        plain.append(binder)
    return Binding(token.value, tuple(reversed(plain)), body, condition)


def _helper(local: Local) -> Definition:
    if helper := sugar.definition(local):
        return helper
    raise SyntaxProblem("expected a name and binders", start_of(local.left))


def _instance_fields(locals: Sequence[Local] | None) -> tuple[tuple[str, Syntax], ...]:
    fields = []
    for local in locals or ():
        left = local.left
        head, args = (left.function, left.args) if isinstance(left, Apply) else (left, ())
        if not isinstance(head, Ident):
            raise SyntaxProblem("this kind of field", start_of(left), "unsupported")
        value = Ascribe(local.value, local.type) if local.type else local.value
        fields.append((head.name, sugar.function(args, None, value) if args else value))
    return tuple(fields)


class Builder:
    """lark calls these as it reduces, so that no lark tree is ever built."""

    # Declarations

    def definition(self, children: Children) -> Definition:
        binders, type, value, helpers = children
        return Definition("", binders, type, value, helpers or ())

    def helpers(self, children: Children) -> tuple[Definition, ...]:
        return tuple(_helper(local) for local in children[0])

    def where_fields(self, children: Children) -> Syntax:
        return StructureInstance(_instance_fields(children[0]))

    def structure(self, children: Children) -> Structure:
        binders, type, parents, constructor, fields = children
        parents, later_type = parents or ((), None)
        name = constructor.value if constructor else "mk"
        read, restated = sugar.structure_fields(fields, {binder.name for binder in binders})
        return Structure("", binders, type or later_type, read, name, parents, restated)

    def parents(self, children: Children) -> tuple[Any, ...]:
        return tuple(children)

    def fields(self, children: Children) -> tuple[sugar.FieldText, ...]:
        return tuple(children)

    def field(self, children: Children) -> sugar.FieldText:
        left, type, default = children
        head, args = (left.function, left.args) if isinstance(left, Apply) else (left, ())
        if isinstance(head, Ident) and type is None:
            raise SyntaxProblem("a field with no type of its own", start_of(left), "unsupported")
        return sugar.FieldText(head, args, type, default)

    def inductive(self, children: Children) -> Inductive:
        return Inductive("", children[0], children[1], tuple(children[2:]))

    def constructor(self, children: Children) -> Definition:
        name, binders, type = children
        return Definition(name.value, binders, type, span=_span(name, name))

    # Binders

    def binders(self, children: Children) -> tuple[Binder, ...]:
        found: list[Binder] = []
        for child in children:
            if isinstance(child, Syntax):
                found.append(_Pattern(f"p✝{start_of(child)}", pattern=child, span=child.span))
            else:
                found += child
        return tuple(found)

    def bare_binder(self, children: Children) -> tuple[Binder, ...]:
        return _binders(children, None, "explicit")

    def explicit_binder(self, children: Children) -> tuple[Binder, ...]:
        return _binders(children[1], children[2], "explicit", default=children[3])

    def bounded_binder(self, children: Children) -> tuple[Binder, ...]:
        return _binders(children[1], None, "explicit", predicate=children[2])

    def implicit_binder(self, children: Children) -> tuple[Binder, ...]:
        return _binders(children[1], children[2], "implicit")

    def strict_binder(self, children: Children) -> tuple[Binder, ...]:
        return _binders(children[1], children[2], "strict")

    def instance_binder(self, children: Children) -> tuple[Binder, ...]:
        opener, first, type, closer = children
        name = sugar.name_of(first) if type else "_"
        if name is None:
            raise SyntaxProblem("expected a name before `:`", start_of(first))
        return (Binder(name, type or first, "instance", span=_span(opener, closer)),)

    def names(self, children: Children) -> Children:
        return children

    def type(self, children: Children) -> Syntax:
        return children[0]

    default = sources = type

    def predicate(self, children: Children) -> tuple[str, Syntax]:
        token, term = children
        relation = token.value.tokens[0]
        if relation not in sugar.PREDICATES:
            raise SyntaxProblem(f"a binder with `{token.text}`", token.start, "unsupported")
        return relation, term

    def tuple_pattern(self, children: Children) -> Syntax:
        opener, *parts, closer = children
        op = "()" if opener.text == "(" else "⟨⟩"
        return Notation(op, tuple(parts), span=_span(opener, closer))

    # Chains

    def term(self, children: Children) -> Syntax:
        return group(children)

    def operator(self, children: Children) -> Use:
        return Use(children[0].value, _span(children[0], children[0]))

    def mixfix(self, children: Children) -> Children:
        return [child for child in children if not isinstance(child, Gap)]

    def mixed_operator(self, children: Children) -> Use:
        (opener, *inner), closer = children
        return Use(closer.value, _span(opener, closer), tuple(inner))

    def mixed_atom(self, children: Children) -> Syntax:
        (opener, *inner), closer = children
        node = closer.value.build(*inner)
        node.span = _span(opener, closer)
        return node

    def quantifier(self, children: Children) -> Use:
        token, binders, type, condition = children
        if not binders:
            raise SyntaxProblem(f"`{token.text}` binds no name", token.start)
        if type:
            binders = [binder if binder.type else replace(binder, type=type) for binder in binders]
        if isinstance(own := token.value, Quantifier):
            if any(isinstance(binder, _Pattern) for binder in binders):
                raise SyntaxProblem(f"a pattern after `{token.text}`", token.start, "unsupported")
            return _head(token, own.level, own.body_level, partial(own.build, binders, condition))
        level = BINDERS[token.value]
        return _head(token, LEAD, level, lambda body: _bind(token, binders, condition, body))

    def bounded_quantifier(self, children: Children) -> Use:
        token, binders, predicate, condition = children
        if len(binders) != 1 or binders[0].type or binders[0].predicate:
            raise SyntaxProblem(f"`{predicate[0]}` can bound only a single name", token.start)
        return self.quantifier([token, [replace(binders[0], predicate=predicate)], None, condition])

    def condition(self, children: Children) -> Syntax:
        first, type = children
        return Unsupported("a named filter `with h : p`", span=first.span) if type else first

    def function(self, children: Children) -> Use:
        token, *atoms, type = children
        return _head(token, MAX, 0, lambda body: sugar.function(atoms, type, body))

    def conditional(self, children: Children) -> Use:
        token, first, second, then = children
        hypothesis = sugar.name_of(first) if second else None
        if second and hypothesis is None:
            raise SyntaxProblem("expected a name before `:`", start_of(first))
        return _head(token, LEAD, 0, lambda other: If(second or first, then, other, hypothesis))

    def conditional_let(self, children: Children) -> Use:
        token, pattern, value, then = children

        def build(other: Syntax) -> Syntax:
            return Match((value,), (Alternative((pattern,), then), Alternative((Hole(),), other)))

        return _head(token, LEAD, 0, build)

    def let(self, children: Children) -> Use:
        token, local = children
        named = sugar.definition(local)

        def build(body: Syntax) -> Syntax:
            if named:
                return Let(named.name, named.binders, local.type, local.value, body, token.value)
            value = Ascribe(local.value, local.type) if local.type else local.value
            return Match((value,), (Alternative((local.left,), body, span=local.left.span),))

        return _head(token, LEAD, 0, build)

    def let_rec(self, children: Children) -> Use:
        helpers = tuple(_helper(local) for local in children[1])
        return _head(children[0], LEAD, 0, lambda body: LetRec(helpers, body))

    def show(self, children: Children) -> Use:
        return _head(children[0], LEAD, 0, lambda value: Ascribe(value, children[1], firm=True))

    # Atoms

    def name(self, children: Children) -> Syntax:
        token = children[0]
        if token.value == "_":
            return Hole(span=_span(token, token))
        return Ident(token.value, token.text == "@", span=_span(token, token))

    def leaf(self, children: Children) -> Syntax:
        token = children[0]
        token.value.span = _span(token, token)
        return token.value

    def parentheses(self, children: Children) -> Syntax:
        opener, terms, closer = children
        span = _span(opener, closer)
        if terms and len(terms) == 1:
            return Paren(sugar.section(opener.value, terms[0]), span=span)
        parts = Notation("()", terms or (), span=span)
        return Paren(sugar.section(opener.value, parts), span=span) if opener.value else parts

    def ascription(self, children: Children) -> Syntax:
        opener, value, type, default, closer = children
        span = _span(opener, closer)
        if default is not None:
            return self._binder_atom(value, type, "explicit", span, default)
        return Ascribe(sugar.section(opener.value, value), type, span=span)

    def named_argument(self, children: Children) -> Syntax:
        opener, left, value, closer = children
        if not isinstance(left, Ident):
            raise SyntaxProblem("expected a name before `:=`", start_of(left))
        value = sugar.section(opener.value, value)
        name = left.name.partition("✝")[0]
        return sugar.NamedArgument("a named argument", name, value, span=_span(opener, closer))

    def collection(self, children: Children) -> Syntax:
        opener, terms, closer = children
        return Notation(_COLLECTIONS[opener.text], terms or (), span=_span(opener, closer))

    def typed_brackets(self, children: Children) -> Syntax:
        opener, first, *types, closer = children
        if len(types) > 1:
            return Unsupported("a range `[a:b:c]`", span=_span(opener, closer))
        return self._binder_atom(first, types[0], "instance", _span(opener, closer))

    def matrix(self, children: Children) -> Syntax:
        opener, *rows, closer = children
        span = _span(opener, closer)
        return Notation("!![]", tuple(Notation("![]", row, span=span) for row in rows), span=span)

    def implicit_atom(self, children: Children) -> Syntax:
        opener, names, type, closer = children
        return self._binder_atom(names, type, "implicit", _span(opener, closer))

    def strict_atom(self, children: Children) -> Syntax:
        opener, names, type, closer = children
        return self._binder_atom(names, type, "strict", _span(opener, closer))

    def _binder_atom(
        self,
        names: Syntax,
        type: Syntax | None,
        brackets: Brackets,
        span: Span,
        default: Syntax | None = None,
    ) -> Syntax:
        what = "a range `[a:b]`" if brackets == "instance" else "a binder in the place of a term"
        binders = sugar.named_binders(names, type, brackets, default)
        return Binders(what, binders, span=span) if binders else Unsupported(what, span=span)

    def set_builder(self, children: Children) -> Syntax:
        opener, left, type, right, right_type, closer = children
        return replace(sugar.set_builder(left, type, right, right_type), span=_span(opener, closer))

    def subtype(self, children: Children) -> Syntax:
        opener, left, type, body, closer = children
        if isinstance(left, Ascribe) and type is None:
            left, type = left.value, left.type
        if (name := sugar.name_of(left)) is None:
            raise SyntaxProblem("expected a name before `//`", start_of(left))
        return Subtype(Binder(name, type, span=left.span), body, span=_span(opener, closer))

    def structure_instance(self, children: Children) -> Syntax:
        opener, sources, locals, type, closer = children
        fields = _instance_fields(locals)
        return StructureInstance(fields, sources or (), type, span=_span(opener, closer))

    def match(self, children: Children) -> Syntax:
        token, *scrutinees, arms = children
        values = tuple(second or first for first, second in scrutinees)
        names = tuple(sugar.name_of(first) if second else None for first, second in scrutinees)
        span = (token.start, arms[-1].span[1])
        return Match(values, arms, names if any(names) else (), span=span)

    def function_by_cases(self, children: Children) -> Syntax:
        token, function = children
        return replace(function, span=(token.start, function.binders[0].span[1]))

    def terms(self, children: Children) -> tuple[Any, ...]:
        return tuple(children)

    scrutinee = locals = locals_with_commas = terms

    def local(self, children: Children) -> Local:
        return Local(*children)

    def equations(self, children: Children) -> Syntax:
        return sugar.by_cases(children[0])

    def arms(self, children: Children) -> tuple[Alternative, ...]:
        return tuple(alternative for arm in children for alternative in arm)

    def arm(self, children: Children) -> list[Alternative]:
        *rows, body = children
        end = body.span[1] if body.span else 0
        return [Alternative(row, body, span=(start_of(row[0]), end)) for row in rows]
