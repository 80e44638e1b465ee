"""The lark parser for `lean.lark`, loaded from its stored tables.

After a change to the grammar, `python -m preproof.parser.syntax.grammar` stores them anew. Until
then the grammar is compiled on each run, which is right but slow.
"""

from __future__ import annotations

import json
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

from lark import Lark, UnexpectedToken
from lark.grammar import Rule
from lark.lexer import TerminalDef

from .builder import Builder
from .lexer import Token
from .tree import SyntaxProblem

GRAMMAR = Path(__file__).with_name("lean.lark")
TABLES = Path(__file__).with_name("lean.json")

_STARTS = ["definition", "structure", "inductive", "term", "binders"]
_NAMES_FOR_EXPECTED = {"LEAF": "a term", "NAME": "a name", "_ARM": "`|`", "_NEXT": "a new line"}


def compile_grammar(**options: Any) -> Lark:
    """`strict` makes a conflict an error; lark would otherwise settle it silently."""
    text = GRAMMAR.read_text("utf-8")
    return Lark(text, parser="lalr", lexer="basic", strict=True, start=_STARTS, **options)


def grammar_digest() -> str:
    return sha256(GRAMMAR.read_text("utf-8").encode()).hexdigest()


def store_tables() -> None:
    data, memo = compile_grammar().memo_serialize([TerminalDef, Rule])
    stored = {"grammar": grammar_digest(), "data": data, "memo": memo}
    TABLES.write_text(json.dumps(stored, separators=(",", ":")) + "\n", "utf-8")


def load_tables() -> Lark | None:
    """None if the tables are of another grammar, or in a form that this lark does not read."""
    with suppress(Exception):
        stored = json.loads(TABLES.read_bytes(), object_hook=_with_number_keys)
        if stored["grammar"] == grammar_digest():
            return Lark._load_from_dict(stored["data"], stored["memo"], transformer=Builder())
    return None


def _with_number_keys(table: dict[str, Any]) -> dict[Any, Any]:
    """JSON has turned the numbers of states and tokens into strings."""
    return {int(k): v for k, v in table.items()} if next(iter(table), "").isdigit() else table


@cache
def _parser() -> tuple[Lark, dict[str, str]]:
    """The parser, and the name of the terminal for each piece of punctuation."""
    parser = load_tables() or compile_grammar(transformer=Builder())
    return parser, {terminal.pattern.value: terminal.name for terminal in parser.terminals}


def parse_tokens(tokens: list[Token], start: str, end: Token) -> Any:
    """The tree of laid-out tokens under the rule `start`."""
    parser, terminals = _parser()
    state: Any = parser.parse_interactive(start=start).parser_state
    token = end
    try:
        for token in tokens:
            token.type = terminals.get(token.type, token.type)
            state.feed_token(token)
        token, end.type = end, "$END"
        return state.feed_token(end, True)
    except UnexpectedToken as error:
        found = f"`{token.text[:40]}`" if token.text else "end of the declaration"
        message = f"unexpected {found}{_expectation(set(error.expected), terminals)}"
        raise SyntaxProblem(message, token.start) from None


def _expectation(expected: set[str], terminals: dict[str, str]) -> str:
    if "INFIX" in expected and "LEAF" in expected:  # after an operand, almost anything may follow
        return ""
    if "LEAF" in expected:
        return "; expected a term"
    names = {name: f"`{text}`" for text, name in terminals.items()} | _NAMES_FOR_EXPECTED
    choices = sorted(names[name] for name in expected if name in names)
    return f"; expected {' or '.join(choices)}" if 0 < len(choices) <= 3 else ""


if __name__ == "__main__":
    store_tables()
