"""Text to surface trees: the lexer, the layout pass and the grammar, one after the other."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import Any

from .grammar import parse_tokens
from .imperative import fold_do_blocks
from .layout import lay_out
from .lexer import Token, tokenize
from .operators import Table, default_table
from .outline import Item
from .tree import Binder, Command, Definition, Sorry, Syntax, SyntaxProblem, Unsupported
from .values import value_start


def parse_term(text: str, table: Table | None = None) -> Syntax:
    return _parse(text, "term", table)


def parse_signature(text: str, table: Table | None = None) -> Definition:
    """Binders, a colon and a type, as a definition with no name."""
    return _parse(text, "definition", table)


def parse_binders(text: str, table: Table | None = None) -> tuple[Binder, ...]:
    return _parse(text, "binders", table)


def parse_item(item: Item, table: Table | None = None) -> Command:
    """The tree of a declaration. A definition's value that is out of reach is `Unsupported`."""
    if item.kind == "type":
        rule = "inductive" if item.keyword.endswith("inductive") else "structure"
        return replace(_parse(item.text, rule, table, item.rest, item.column), name=item.name)
    try:
        tree = _parse(item.text, "definition", table, item.rest, item.column)
    except SyntaxProblem as problem:
        header = item.text[: value_start(item.text, item.rest, item.column)]
        if problem.offset < len(header) or header == item.text:
            raise
        if problem.kind == "error" and item.keyword != "instance":
            raise
        tree = _parse(header, "definition", table, item.rest, item.column)
        tree.value = Unsupported(problem.message, span=(problem.offset, problem.offset + 1))
    tree.name = item.name
    if item.kind == "theorem" and tree.type is None:
        kind = "unsupported" if item.keyword == "example" else "error"
        raise SyntaxProblem("expected `:` and a statement", len(item.text), kind)
    if item.kind == "definition" and tree.value is None:
        if not (item.keyword == "opaque" or item.keyword.endswith("_wanted")):
            raise SyntaxProblem("expected `:=` and a value", len(item.text))
        tree.value = Sorry()
    return tree


def parse_token_list(tokens: list[Token], rule: str, table: Table) -> Any:
    """Parses tokens that end with one of kind `end`."""
    end = tokens[-1]
    try:
        if any(token.text == "do" for token in tokens):
            tokens = fold_do_blocks(
                tokens, table, partial(parse_token_list, rule="term", table=table)
            )
        return parse_tokens(lay_out(tokens, table, rule), rule, end)
    except RecursionError:
        raise SyntaxProblem("nested too deeply", tokens[0].start, "unsupported") from None
    except SyntaxProblem as problem:
        if problem.offset < 0:  # from the expansion of a notation, which knows no position
            named = (token.start for token in tokens if f"`{token.text}`" in problem.message)
            problem.offset = next(named, tokens[0].start)
        if problem.kind == "error" and _after_tactics(tokens, problem.offset):
            message = "a tactic block whose end is unclear"
            raise SyntaxProblem(message, problem.offset, "unsupported") from None
        raise


def _after_tactics(tokens: list[Token], offset: int) -> bool:
    """Whether `offset` is in a tactic block, or right after one: the fault may then be ours."""
    before = [token for token in tokens if token.start < offset]
    written = [token for token in before if token.type]
    unwrapped = [a for a, b in pairwise(before) if a.text == "by" and b.start == a.start]
    return bool(unwrapped) or any(t.text in ("by", "calc", "suffices") for t in written[-1:])


def _parse(text: str, rule: str, table: Table | None, start: int = 0, column: int = 0) -> Any:
    table = table or default_table()
    return parse_token_list(tokenize(text, table.symbols, start, column), rule, table)
