"""The state of the layout pass: the tokens read and written, and the constructs that are open."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Any, Literal

from .lexer import Token
from .operators import FOREIGN, Operator, Table
from .tree import Syntax, SyntaxProblem

MAX_NESTING = 200
"""How many brackets and other constructs may be open at once."""

FrameKind = Literal["root", "bracket", "mixfix", "head", "let", "arms", "block"]


@dataclass(slots=True)
class Frame:
    """Something that has begun and not ended.

    A `head` is the part of `∀`, `fun`, `if` or `match` before the body. `arms` are the
    alternatives of a `match`, and a `block` is a list of fields or of helpers.
    """

    kind: FrameKind
    opener: Token
    awaits: str = ""
    """The token that takes it to its next stage."""
    column: int | None = None
    """The saved column: no argument may start at it, or left of it."""
    binding: bool = False
    """Whether names and binders are being listed, so that spaces do not matter."""
    operators: list[Operator] = field(default_factory=list)
    seen: int = 1
    """For a `mixfix`, the operators that it may turn out to be, and how many tokens matched."""

    @property
    def margin(self) -> int:
        """A line that starts at this column, or left of it, is no part of the item in hand."""
        return -1 if self.column is None else self.column


class Cursor:
    def __init__(self, tokens: list[Token], table: Table, rule: str) -> None:
        self.tokens = tokens
        self.table = table
        self.rule = rule
        self.index = 0
        self.out: list[Token] = []
        self.stack = [Frame("root", replace(tokens[-1]), awaits=":=", binding=rule != "term")]
        self.complete = False
        """Whether the last token ended an operand."""

    @property
    def ahead(self) -> Token:
        return self.tokens[self.index]

    def follows(self, *types: str) -> bool:
        return bool(self.out) and self.out[-1].type in types

    def take(self, *texts: str) -> bool:
        found = self.ahead.text in texts
        self.index += found
        return found

    def emit(self, token: Token, type: str, complete: bool = False, value: Any = None) -> None:
        token.type, token.value = type, value
        self.out.append(token)
        self.complete = complete

    def insert(self, type: str, before: Token, complete: bool = False, value: Any = None) -> None:
        """Emits a token that is not written."""
        end = self.out[-1].end if self.out else before.start
        self.emit(replace(before, end=end), type, complete, value)

    def leaf(self, token: Token, node: Syntax) -> None:
        """Emits a finished tree for all that has been read from `token` on."""
        token.end = self.tokens[self.index - 1].end
        self.emit(token, "LEAF", True, node)

    def push(self, kind: FrameKind, opener: Token, awaits: str = "", **details: Any) -> None:
        if len(self.stack) > MAX_NESTING:
            message = f"nested more deeply than the limit of {MAX_NESTING}"
            raise SyntaxProblem(message, opener.start, "unsupported")
        self.stack.append(Frame(kind, opener, awaits, **details))

    def close_arms(self, token: Token, right_of: int = -2) -> None:
        """Ends the lists of alternatives that are open, as far as they stand right of a column."""
        while (top := self.stack[-1]).kind == "arms" and not top.awaits:
            if top.column is not None and top.column <= right_of:
                return
            self.stack.pop()
            self.insert("_END_ARMS", token, True)

    def enclosing(self) -> Frame:
        """The innermost frame that does not simply end with the term in it."""
        return next(f for f in reversed(self.stack) if f.kind != "arms" or f.awaits)


def unknown(token: Token, text: str) -> SyntaxProblem:
    """The refusal of syntax that may well be Lean, but that preproof does not read."""
    return SyntaxProblem(
        f"{FOREIGN.get(text, 'notation')} `{text[:40]}`", token.start, "unsupported", text[:40]
    )
