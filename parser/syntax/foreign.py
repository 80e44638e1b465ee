"""A tree for a declaration whose notation the grammar does not know.

    ∫ x in s, ‖f x‖₊ ∂μ ≪ H[X ; ν]      is read as      (? x, ? ‖f x‖ μ) ? (? X ν)

Each unknown symbol gets a role from the spaces around it, and a precedence from its looks. What
still has no reading is skipped, a bracket at a time. The result is a guess: it serves the warnings
about a statement's text, and never a verdict.
"""

from __future__ import annotations

from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from .blocks import depth_change
from .expansion import expanded
from .lexer import Token, tokenize
from .operators import BUILT_IN, MAX, NAMES, Operator, Table
from .parsing import parse_token_list
from .tree import Apply, Binding, Definition, Ident, Syntax, SyntaxProblem, Unsupported
from .walking import walk

MAX_RETRIES = 12
"""Brackets given up on in one term. Each costs another parse of the whole."""

_PAIRS = dict(zip("⟪⟦⁅⟮❰⦋⟬", "⟫⟧⁆⟯❱⦌⟭", strict=True))
"""Brackets that only notation uses."""
_BINDER_SIGNS = "∀∃∫∮⨍∑∏⨁⨂𝔼⋃⋂⨆⨅∐ΠΣ"
_ARROW_SIGNS = "→≃↪⟶⥤≅≌⇒⟹⊣↠"
_RELATION_SIGNS = "=<>≤≥≡≈~∼≪⊥⟂⊑∈≺≼∣⊆⋖"
_SEPARATORS = (",", ";", "|", "#", "←", ":")
_PUNCTUATION = frozenset([*"()[]{}⟨⟩⦃⦄,:;|‖", ":=", "=>", "↦", *_PAIRS, *_PAIRS.values()])
_ENDS_OPERAND = frozenset([*NAMES, "Type*", "Sort*", "Type", "Prop", "·", "∅", "⊤", "⊥", "sorry"])
_NEVER_FIRST = frozenset([*")]}⟩⦄,:;", ":=", "=>", "then", "else", "with", "in", "where", ""])

# Stand-ins, spelt with a space so that no source can hold one.
_ARROW, _RELATION, _PRODUCT, _MEASURE, _POSTFIX = (f"? {number}" for number in range(5))


@dataclass(slots=True)
class Skipped(Unsupported):
    """Text with no reading. `names` are those that it holds, bound in it or not."""

    names: tuple[Ident, ...] = ()


def _unknown(*operands: Syntax) -> Syntax:
    return Apply(Unsupported("notation"), operands)


_STAND_INS = (
    Operator((_ARROW,), 25, 0, 25, _unknown),
    Operator((_RELATION,), 50, 0, 51, _unknown),
    Operator((_MEASURE,), 60, 0, 70, _unknown),
    Operator((_PRODUCT,), 71, 0, 72, _unknown),
    Operator((_POSTFIX,), MAX, 0, None, _unknown),
)


def parse_loosely(text: str, table: Table, start: int = 0, column: int = 0) -> Definition | None:
    """The binders, type and value that follow a declaration's name, which ends at `start`."""
    try:
        tokens = tokenize(text, table.symbols, start, column)
        return expanded(_Guesser(*_with_stand_ins(table)).parse(tokens[:-1], "definition"), table)
    except (SyntaxProblem, RecursionError):
        return None


@lru_cache(maxsize=64)
def _with_stand_ins(table: Table) -> tuple[Table, frozenset[str]]:
    """A table that refuses nothing, and the symbols that have one meaning in it."""
    loose = Table(declared=_STAND_INS)
    for mine, given in ((loose.leading, table.leading), (loose.trailing, table.trailing)):
        mine.update((first, rows) for first, rows in given.items() if _is_clear(rows))
    rows = (
        row for side in (loose.leading, loose.trailing) for rows in side.values() for row in rows
    )
    return loose, BUILT_IN.union(NAMES, *(row.tokens for row in rows))


def _is_clear(rows: list[Operator]) -> bool:
    return len({row.tokens for row in rows}) == len(rows)


def _depth(token: Token) -> int:
    if token.kind != "symbol":
        return 0
    exotic = sum((char in _PAIRS) - (char in _PAIRS.values()) for char in token.text)
    return exotic or depth_change(token)


def _closer(tokens: list[Token], opener: int) -> int:
    """The index of the token that closes a bracket."""
    depth = 0
    for index in range(opener, len(tokens)):
        depth += _depth(tokens[index])
        if depth <= 0:
            return index
    raise SyntaxProblem("never closed", tokens[opener].start)


def _outermost(tokens: list[Token], start: int = 0) -> Iterator[tuple[int, Token]]:
    """The tokens from `start` to the end of the bracket that it is in, but not inside another."""
    depth = 0
    for index in range(start, len(tokens)):
        if depth == 0:
            yield index, tokens[index]
        depth += _depth(tokens[index])
        if depth < 0:
            return


class _Guesser:
    def __init__(self, table: Table, known: frozenset[str]) -> None:
        self._table = table
        self._known = known
        self._binders: dict[int, str] = {}
        """The unknown binders, by their offset. Each is parsed as a known one."""

    def parse(self, tokens: list[Token], rule: str) -> Any:
        tokens = self._with_roles(tokens)
        last = tokens[-1].end if tokens else 0
        for _ in range(MAX_RETRIES):
            # The layout pass writes on its tokens.
            fresh = [*map(copy, tokens), Token("end", "", last, last, -1, True, True)]
            try:
                tree = parse_token_list(fresh, rule, self._table)
            except SyntaxProblem as problem:
                tokens = self._without_bracket_at(tokens, problem)
                continue
            for node in walk(tree) if self._binders else ():
                if isinstance(node, Binding) and node.span and node.op != "fun":
                    node.op = self._binders.get(node.span[0], node.op)
            return tree
        raise SyntaxProblem("too much unknown notation")

    # Roles

    def _is_foreign(self, token: Token) -> bool:
        return token.kind == "symbol" and token.text not in self._known

    def _with_roles(self, tokens: list[Token]) -> list[Token]:
        tokens, out, index = list(tokens), [], 0
        while index < len(tokens):
            token = tokens[index]
            end = self._word_end(tokens, index)
            if end == index:
                out.append(token)
                index += 1
                continue
            if _binds(token) and self._take_binder(tokens, index, end):
                stand_in = token.text[0] if token.text[0] in "∀∃" else "⋃"
                out.append(replace(token, kind="symbol", text=stand_in))
            elif token.text[0] in "‖|⌋⌉" and out:  # a closer with a subscript, as in `‖x‖₊`
                out += [replace(token, text=token.text[0]), replace(token, text=_POSTFIX)]
            else:
                out.append(self._role(out, tokens, index, end))
            index = end
        return out

    def _word_end(self, tokens: list[Token], start: int) -> int:
        """The end of the unknown notation that begins here, with its brackets; else `start`."""
        first, end = tokens[start], start + 1
        if first.kind == "name":  # `C(X, Y)`, `H[X ; μ]` and `I∞`, but not `l[i]`
            after = _touching(tokens, end)
            if after not in ("(", "["):
                return end + 1 if after in NAMES else start
            closer = _closer(tokens, end)
            is_index = after == "[" and not list(_separators(tokens[end + 1 : closer]))
            return start if is_index or first.text in self._table.leading else closer + 1
        if first.text == "λ":  # some projects have a constant of that name
            binds = any(token.text in ("=>", "↦") for _, token in _outermost(tokens, start))
            return start if binds and tokens[end].kind == "name" else end
        if first.kind != "symbol" or first.text in _PUNCTUATION - _PAIRS.keys():
            return start
        is_binder = _binds(first)
        if first.spaced or is_binder:
            while _depth(tokens[end - 1]) == 0 and end < len(tokens) and _continues(tokens[end]):
                end += 1
            if not (is_binder or _touching(tokens, end) in ("", "[") or _depth(tokens[end - 1])):
                end = start + 1
        opens = _touching(tokens, end) == "["
        is_new_infix = first.spaced and self._is_only_trailing(first) and (opens or end > start + 1)
        if not (is_new_infix or any(map(self._is_foreign, tokens[start:end]))):
            return start
        if _depth(tokens[end - 1]) > 0:
            return _closer(tokens, end - 1) + 1
        return _closer(tokens, end) + 1 if opens else end

    def _take_binder(self, tokens: list[Token], start: int, end: int) -> bool:
        """Turns the `in s` or `∂μ` of a binder into a condition, which the grammar allows."""
        head = []
        for index, token in _outermost(tokens, end):
            if token.text == ",":
                break
            head.append(index)
        else:
            return False
        if not head or not tokens[end].spaced:
            return False
        word = "with"
        for index in head:
            if tokens[index].text in ("in", "∂", ".."):
                tokens[index], word = replace(tokens[index], text=word), _PRODUCT
        self._binders[tokens[start].start] = "".join(token.text for token in tokens[start:end])
        return True

    def _role(self, out: list[Token], tokens: list[Token], start: int, end: int) -> Token:
        """An operator, or else an operand that holds what stands in the notation's brackets."""
        first = tokens[start]
        after = tokens[end] if end < len(tokens) else None
        has_right = after is not None and self._starts_operand(after)
        if out and self._ends_operand(out[-1]) and first.kind == "symbol":
            whole = replace(first, end=tokens[end - 1].end)
            if not first.spaced:
                is_between = has_right and after is not None and not after.spaced
                return replace(whole, text=_PRODUCT if is_between else _POSTFIX)
            if first.text == "∂":
                return replace(whole, text=_MEASURE)
            if has_right and after is not None and after.spaced and first.text[0] not in _PAIRS:
                return replace(whole, text=_infix_like(tokens[start:end]))
        if after is not None and has_right:
            tokens[end] = replace(after, spaced=True)
        return self._operand(tokens[start:end])

    def _ends_operand(self, token: Token) -> bool:
        if token.kind != "symbol" or token.text in _ENDS_OPERAND or _depth(token) < 0:
            return True
        if token.text in "|‖⌋₊⌉₊":
            return not token.spaced
        return any(row.right is None for row in self._table.trailing.get(token.text, ()))

    def _starts_operand(self, token: Token) -> bool:
        if token.kind == "dot":
            return token.spaced
        if token.kind == "symbol" and token.text[0] in "|‖⌋⌉":
            return token.spaced
        if token.kind == "symbol":
            return not (token.text in _NEVER_FIRST or self._is_only_trailing(token))
        return True

    def _is_only_trailing(self, token: Token) -> bool:
        return token.text in self._table.trailing and token.text not in self._table.leading

    # Brackets

    def _operand(self, tokens: list[Token]) -> Token:
        """One token for some notation. Each part between its brackets is parsed alone."""
        opener = next((i for i, token in enumerate(tokens) if _depth(token) > 0), len(tokens))
        inner = tokens[opener + 1 : -1]
        cuts = list(_separators(inner))
        parts = [inner[a + 1 : b] for a, b in zip([-1, *cuts], [*cuts, len(inner)], strict=True)]
        if cuts and tokens[opener].text in ("{", "(") and opener == 0:
            trees = [_skipped(inner)]
        else:
            trees = [self._part(part) for part in parts if part]
        return _as_token(tokens, _unknown(*trees))

    def _part(self, tokens: list[Token]) -> Syntax:
        try:
            return self.parse(tokens, "term")
        except SyntaxProblem:
            return _skipped(tokens)

    def _without_bracket_at(self, tokens: list[Token], problem: SyntaxProblem) -> list[Token]:
        """Makes one operand of the innermost bracket around a problem."""
        open_at: list[int] = []
        for index, token in enumerate(tokens):
            open_at += [index] * (_depth(token) > 0)
            if token.end > problem.offset:
                break
            if _depth(token) < 0 and open_at:
                open_at.pop()
        if not open_at:
            raise problem
        start, end = open_at[-1], _closer(tokens, open_at[-1]) + 1
        colon = next((i for i, t in _outermost(tokens, start + 1) if t.text == ":"), end)
        is_binder = all(token.kind == "name" for token in tokens[start + 1 : colon])
        if is_binder and colon < end - 1 and tokens[colon + 1].kind != "tree":
            return [*tokens[: colon + 1], _leaf(tokens[colon + 1 : end - 1]), *tokens[end - 1 :]]
        if tokens[start].text == "[" and tokens[start].spaced and end - start > 3:
            return [*tokens[: start + 1], _leaf(tokens[start + 1 : end - 1]), *tokens[end - 1 :]]
        if start and not tokens[start].spaced and tokens[start - 1].kind == "name":
            start -= 1
        elif start and not tokens[start].spaced and self._ends_operand(tokens[start - 1]):
            return [*tokens[:start], replace(tokens[start], text=_POSTFIX), *tokens[end:]]
        return [*tokens[:start], self._operand(tokens[start:end]), *tokens[end:]]


def _separators(tokens: list[Token]) -> Iterator[int]:
    """Where the parts of `[X | Y ; μ]` end. A binder keeps its comma."""
    binders = 0
    for index, token in _outermost(tokens):
        if binders:
            binders -= token.text in (",", "=>", "↦")
        elif token.text in _SEPARATORS:
            yield index
        binders += _binds(token) or token.text == "fun"


def _binds(token: Token) -> bool:
    return token.kind == "symbol" and token.text[0] in _BINDER_SIGNS


def _touching(tokens: list[Token], index: int) -> str:
    """The text of a token, unless a space comes before it."""
    return tokens[index].text if index < len(tokens) and not tokens[index].spaced else ""


def _continues(token: Token) -> bool:
    is_sign = token.kind == "symbol" and not (token.text in _PUNCTUATION or _binds(token))
    return is_sign and not token.spaced


def _infix_like(tokens: list[Token]) -> str:
    sign = tokens[0].text[0]
    if sign == "<" and tokens[-1].text[-1] == ">":  # `<*>` and its kin
        return _PRODUCT
    return _ARROW if sign in _ARROW_SIGNS else _RELATION if sign in _RELATION_SIGNS else _PRODUCT


def _skipped(tokens: list[Token]) -> Syntax:
    names = [Ident(token.text) for token in tokens if token.kind == "name"]
    inside = (node for token in tokens if token.kind == "tree" for node in walk(token.value))
    return Skipped("notation", (*names, *(node for node in inside if isinstance(node, Ident))))


def _leaf(tokens: list[Token]) -> Token:
    if not tokens:
        raise SyntaxProblem("expected a term")
    return _as_token(tokens, _skipped(tokens))


def _as_token(tokens: list[Token], tree: Syntax) -> Token:
    return replace(tokens[0], kind="tree", text="?", end=tokens[-1].end, value=tree)
