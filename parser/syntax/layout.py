"""Settles what depends on columns and spaces, so that the grammar need not.

It tells the uses of `|`, `-`, `[` and `.` apart, inserts the tokens that end a `let`, a field or a
list of alternatives, folds tactic blocks into one token and drops what has no bearing on a value.
"""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, Literal

from . import blocks
from .lexer import Token, number_value, plain_name, text_value
from .operators import (
    ARGUMENT,
    BINDERS,
    FOREIGN,
    INDEXING,
    MAX,
    NAMED_PATTERN,
    NAMES,
    SPELLINGS,
    Operator,
    Table,
)
from .sugar import Dots, projection
from .tree import DotIdent, Hole, Number, Sorry, Sort, Syntax, SyntaxProblem, Tactic, Text

MAX_NESTING = 200
"""How many brackets and other constructs may be open at once."""

_CLOSERS = {"(": ")", "[": "]", "{": "}", "⟨": "⟩", "⦃": "⦄", "![": "]", "#[": "]", "!![": "]"}
_OPENER_TYPES = {"![": "LVECTOR", "#[": "LVECTOR", "!![": "LMATRIX"}
_LETS = frozenset(["let", "have", "letI", "haveI"])
_NO_ARGUMENTS = frozenset([*BINDERS, *_LETS, "if", "match", "show", "by", "calc", "suffices"])
_ARGUMENTS = frozenset(
    [*_CLOSERS, *NAMES, "fun", "do", "@", "·", "‹", "?_", "sorry", "Prop", "Type", "Sort"]
)

FrameKind = Literal["root", "bracket", "mixfix", "head", "let", "arms", "block"]


@dataclass(slots=True)
class _Frame:
    """Something that has begun and not ended."""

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


def lay_out(tokens: list[Token], table: Table, start: str) -> list[Token]:
    """The tokens for the grammar's rule `start`, each with its `type` and `value`."""
    return _Layout(tokens, table, start).run()


class _Layout:
    def __init__(self, tokens: list[Token], table: Table, start: str) -> None:
        self.tokens = tokens
        self.table = table
        self.start = start
        self.index = 0
        self.out: list[Token] = []
        self.stack = [_Frame("root", tokens[0], awaits=":=", binding=start != "term")]
        self.complete = False
        """Whether the last token ended an operand."""

    def run(self) -> list[Token]:
        while (token := self.tokens[self.index]).kind != "end":
            self.index += 1
            self._read(token)
        self._close_arms(token)
        root, top = self.stack[0], self.stack[-1]
        if top.kind in ("bracket", "mixfix") or top.opener.type == "LFIELDS":
            raise SyntaxProblem(f"`{top.opener.text}` is never closed", top.opener.start)
        if self.start in ("structure", "inductive") and root.awaits:
            self._insert("_BODY", token)
        return self.out

    def _read(self, token: Token) -> None:
        text = token.text
        if refusal := self.table.refused.get(text) or self.table.refused.get(""):
            raise SyntaxProblem(refusal, token.start, "unsupported")
        if token.kind == "symbol":
            text = self._spelling(token)
            if self._separates(token) or self._skips(token):
                return
        top = self.stack[-1]
        if top.kind == "block" and top.column is None:
            top.column = token.column
        if self.complete and self._starts_term(token, text):
            if token.first:
                self._end_line(token, text)
            elif not (token.spaced or top.binding):
                self._refuse_touching(token)
        if token.kind == "symbol" and text not in NAMES:
            self._symbol(token, text)
        else:
            self._word(token)

    # Output

    def _emit(self, token: Token, type: str, complete: bool = False, value: Any = None) -> None:
        token.type, token.value = type, value
        self.out.append(token)
        self.complete = complete

    def _insert(self, type: str, before: Token, complete: bool = False) -> None:
        end = self.out[-1].end if self.out else before.start
        self._emit(replace(before, end=end), type, complete)

    def _leaf(self, token: Token, node: Syntax) -> None:
        token.end = self.tokens[self.index - 1].end
        self._emit(token, "LEAF", True, node)

    def _push(self, kind: FrameKind, opener: Token, awaits: str = "", **details: Any) -> None:
        if len(self.stack) > MAX_NESTING:
            message = f"nested more deeply than the limit of {MAX_NESTING}"
            raise SyntaxProblem(message, opener.start, "unsupported")
        self.stack.append(_Frame(kind, opener, awaits, **details))

    def _take(self, *texts: str) -> bool:
        found = self.tokens[self.index].text in texts
        self.index += found
        return found

    # Lines and columns

    def _spelling(self, token: Token) -> str:
        declared = token.text in self.table.leading or token.text in self.table.trailing
        return token.text if declared else SPELLINGS.get(token.text, token.text)

    def _starts_term(self, token: Token, text: str) -> bool:
        """Whether a token that follows an operand begins another."""
        if token.kind != "symbol":
            return token.spaced or token.kind != "dot"
        if text in ("[", "@", "|"):
            return token.spaced and not (text == "|" and self.tokens[self.index].spaced)
        if text in self.table.leading:
            return not self._is_trailing(text)
        return text in _ARGUMENTS or text in _NO_ARGUMENTS

    def _is_trailing(self, text: str) -> bool:
        if not self.complete or text not in self.table.trailing:
            return False
        scope = self.table.trailing[text][0].scope
        if scope and scope not in self.table.scopes and text in self.table.leading:
            return self.tokens[self.index].spaced or not self.tokens[self.index - 1].spaced
        return True

    def _end_line(self, token: Token, text: str) -> None:
        """Ends a `let` or a field before a new line that cannot be a further argument."""
        leading = self.table.leading.get(text)
        ended = leading[0].level < ARGUMENT if leading else text in _NO_ARGUMENTS
        for frame in reversed(self.stack):
            if frame.column is None or (frame.awaits and frame.kind != "block"):
                return
            outdented = token.column <= frame.column
            if frame.kind == "arms" and (ended or outdented):
                if text == "|" and token.column == frame.column:
                    return
                ended = True
            elif outdented or (ended and frame.kind == "let"):
                return self._next(token)
            else:
                return

    def _next(self, token: Token) -> None:
        self._close_arms(token)
        top = self.stack[-1]
        top.binding = top.kind == "block"
        if top.kind == "let":
            self.stack.pop()
        self._insert("_NEXT", token)

    def _close_arms(self, token: Token, right_of: int = -2) -> None:
        while (top := self.stack[-1]).kind == "arms" and not top.awaits:
            if top.column is not None and top.column <= right_of:
                return
            self.stack.pop()
            self._insert("_END_ARMS", token, True)

    def _enclosing(self) -> _Frame:
        """The innermost frame that does not simply end with the term in it."""
        return next(f for f in reversed(self.stack) if f.kind != "arms" or f.awaits)

    def _refuse_touching(self, token: Token) -> None:
        before = self.out[-1]
        if before.text == ")" and token.text == "(":  # binders in a set-builder
            return
        if before.type == "NAME" and (before.text[0].isupper() or token.kind != "symbol"):
            raise unknown(before, before.text + token.text[0])
        raise SyntaxProblem(f"expected a space or an operator before `{token.text}`", token.start)

    # Names and literals

    def _word(self, token: Token) -> None:
        if token.kind in ("name", "symbol"):
            names_constructor = self.start == "structure" and self.out[-1:] and self._at_body()
            if names_constructor and self._take("::"):
                self.stack[-1].column = None
                return self._emit(token, "CONSTRUCTOR", False, plain_name(token.text))
            self._emit(token, "NAME", True, plain_name(token.text))
        elif token.kind == "dot" and self.complete and not token.spaced:
            self._projection(token, token.text[1:], MAX)
        elif token.kind == "dot":
            self._leaf(token, DotIdent(plain_name(token.text[1:])))
        elif token.kind == "number":
            self._leaf(token, Number(number_value(token)))
        else:
            self._leaf(token, Text(text_value(token.text), token.kind == "char"))

    def _at_body(self) -> bool:
        return self.out[-1].type == "_BODY"

    def _projection(self, token: Token, path: str, level: int) -> None:
        build = partial(projection, plain_name(path), token.start)
        self._emit(token, "POSTFIX", True, Operator(("|>.",), level, 0, None, build))

    # Symbols

    def _skips(self, token: Token) -> bool:
        """Drops attributes, modifiers, termination proofs and `open … in`."""
        text = token.text
        if text in blocks.CLAUSES:
            self._close_arms(token)
            column = self.stack[-1].column
            self.index = blocks.clause_end(self.tokens, self.index - 1, column or -1)
            return True
        if text == "@[":
            self.index = blocks.bracket_end(self.tokens, self.index - 1)
        elif text in ("open", "set_option"):
            while self.tokens[self.index].kind != "end" and not self._take("in"):
                self.index += 1
        elif text not in ("private", "protected"):
            return False
        following = self.tokens[self.index]
        if not following.first:
            following.first, following.column = token.first, token.column
        return True

    def _separates(self, token: Token) -> bool:
        """Takes a token that continues or ends the innermost notation of several tokens."""
        frame = self._enclosing()
        if frame.kind != "mixfix" or not self.complete:
            return False
        text, after = token.text, self.tokens[self.index]
        if text in ("|", "‖") and token.spaced and not after.spaced and frame.opener.text == text:
            return False
        if text == "]" and frame.opener.text == "[" and not after.spaced and self._take("?", "!"):
            text, token.end = text + after.text, after.end
        fitting = [op for op in frame.operators if op.tokens[frame.seen] == text]
        if not fitting:
            return False
        self._close_arms(token)
        frame.operators = fitting
        frame.seen += 1
        if all(len(op.tokens) > frame.seen for op in fitting):
            self._emit(token, "_MIDDLE")
        else:
            self.stack.pop()
            self._operator(token, fitting, "END_")
        return True

    def _operator(self, token: Token, choices: list[Operator], stage: str = "") -> None:
        if len(choices) > 1:
            message = f"`{choices[0].tokens[0]}` has several meanings here"
            raise SyntaxProblem(message, token.start, "unsupported")
        operator = choices[0]
        if operator.left is not None:
            role = "POSTFIX" if operator.right is None else "INFIX"
        else:
            role = "ATOM" if operator.right is None else "PREFIX"
        if role == "ATOM" and not stage:
            return self._leaf(token, operator.build())
        self._emit(token, stage + role, operator.right is None, operator)

    def _notation(self, token: Token, choices: list[Operator]) -> None:
        self.stack[-1].binding = False
        if all(len(operator.tokens) > 1 for operator in choices):
            self._emit(token, "BEGIN")
            self._push("mixfix", token, operators=choices)
        else:
            self._operator(token, choices)

    def _symbol(self, token: Token, text: str) -> None:
        touches = self.complete and not token.spaced
        top = self.stack[-1]
        if text == "|":
            self._bar(token)
        elif self._is_trailing(text):
            self._notation(token, self.table.trailing[text])
        elif text in self.table.leading:
            self._notation(token, self.table.leading[text])
        elif text == "[" and touches and not top.binding:
            self._notation(token, list(INDEXING))
        elif text in _CLOSERS:
            self._open(token)
        elif text in _CLOSERS.values():
            self._close(token)
        elif text in (",", ";", ":", ":=", "=>", "//", "then", "else", "with", "from", "where"):
            self._punctuation(token, text)
        elif text == "@" and touches:
            self._emit(token, "INFIX", False, NAMED_PATTERN)
        elif text == "in" and top.opener.text in ("∑", "∏") and top.binding:
            self._notation(token, self.table.trailing["∈"])
        elif text == "extends":
            top.binding = False
            self._emit(token, text)
        elif text in self.table.trailing:
            raise SyntaxProblem(f"expected a term before `{token.text}`", token.start)
        elif not (self._head(token, text) or self._atom(token, text)):
            raise unknown(token, token.text)

    def _open(self, token: Token) -> None:
        text = token.text
        if text == "{" and self._strict_braces():
            text = "⦃"
        elif text == "{" and (mark := blocks.holds_fields(self.tokens, self.index - 1)):
            self._emit(token, "LFIELDS")
            self._push("block", token, "}", binding=True)
            if mark == "with":
                self._insert("_SOURCES", token)
                self._push("head", token, "with")
            return
        self._emit(token, _OPENER_TYPES.get(text, text), False, [])
        self._push("bracket", token, _CLOSERS[text])

    def _strict_braces(self) -> bool:
        """Reads `{{x : T}}` as `⦃x : T⦄`, where binders are listed."""
        if not self.stack[-1].binding or self.tokens[self.index].text != "{":
            return False
        end = blocks.bracket_end(self.tokens, self.index)
        if self.tokens[end].text != "}":
            return False
        self.tokens[end - 1].text = "⦄"
        del self.tokens[end], self.tokens[self.index]
        return True

    def _close(self, token: Token) -> None:
        self._close_arms(token)
        top = self.stack[-1]
        if top.awaits == token.text:
            self.stack.pop()
        elif top.kind == "mixfix":
            raise SyntaxProblem(f"`{top.opener.text}` is never closed", top.opener.start)
        self._emit(token, token.text, True, top.opener.value)

    def _punctuation(self, token: Token, text: str) -> None:
        self._close_arms(token)
        top = self.stack[-1]
        top.binding = False
        if text == "where" or (text == ":=" and top.kind == "root" and self.start != "definition"):
            return self._body(token)
        if top.kind == "mixfix" and text in (",", ":", ";"):
            raise unknown(token, f"{top.opener.text}…{text}")
        if text == ";" or (text == "," and top.kind == "block"):
            return self._next(token)
        self._emit(token, text)
        if text == "," and top.kind == "let":
            top.awaits, top.binding = ":=", True
        elif text != top.awaits:
            return
        elif top.kind != "head":
            top.awaits = ""
        elif text == "then":
            top.awaits = "else"
        else:
            self.stack.pop()
            if top.opener.type == "MATCH":
                self._push("arms", token, "|")

    def _body(self, token: Token) -> None:
        root = self.stack[0]
        if self.start == "definition":
            self._emit(token, "where" if root.awaits else "_HELPERS")
        else:
            self._emit(token, "_BODY")
        root.awaits = ""
        if self.start != "inductive":
            self._push("block", token, binding=True)

    def _bar(self, token: Token) -> None:
        top = self.stack[-1]
        frame = self._enclosing()
        starts_item = token.first and (self.complete or self.out[-1:] and self._at_body())
        in_line = starts_item and (top.column == token.column or frame.awaits == ":=")
        listed = starts_item and self.start == "inductive" and top.kind == "root"
        opens = not self.tokens[self.index].spaced and (token.spaced or not self.complete)
        if opens and not (in_line or listed or top.awaits == "|"):
            return self._notation(token, self.table.leading["|"])
        if top.kind == "arms" and top.awaits == "=>":
            return self._emit(token, "|")
        self._close_arms(token, token.column)
        top = self.stack[-1]
        if top.kind == "bracket":
            top.binding = True
            self._emit(token, "|")
        elif top.kind == "root" and self.start == "inductive":
            if top.awaits:
                self._insert("_BODY", token)
            top.awaits, top.binding = "", True
            self._emit(token, "_CONSTRUCTOR")
        elif top.kind == "mixfix":
            raise unknown(token, f"{top.opener.text}…|")
        else:
            self._arm(token, top)

    def _arm(self, token: Token, top: _Frame) -> None:
        if top.kind == "arms":
            top.awaits = "=>"
            top.column = token.column if top.column is None else top.column
        else:
            top.awaits, top.binding = top.awaits.removeprefix(":="), False
            self._push("arms", token, "=>", column=token.column)
        self._emit(token, "_ARM")

    def _head(self, token: Token, text: str) -> bool:
        """Begins a construct that a keyword introduces."""
        if text in BINDERS:
            self._emit(token, "QUANTIFIER", False, text)
            self._push("head", token, ",", binding=True)
        elif text == "fun":
            self._emit(token, "FUN")
            if self.tokens[self.index].text == "|":
                self._push("arms", token, "|")
            else:
                self._push("head", token, "=>", binding=True)
        elif text in _LETS:
            self._emit(token, "LET_REC" if self._take("rec") else "LET", False, text)
            self._push("let", token, ":=", column=token.column, binding=True)
            if self.tokens[self.index].text in (":", ":="):
                self._emit(replace(token), "NAME", True, "this")
        elif text == "if":
            self._emit(token, "IF_LET" if self._take("let") else "IF")
            self._push("head", token, "then")
        elif text == "match":
            self._emit(token, "MATCH")
            self._push("head", token, "with")
            while [t.text for t in self.tokens[self.index : self.index + 3 : 2]] == ["(", ":="]:
                self.index = blocks.bracket_end(self.tokens, self.index)  # `(motive := …)`
        elif text == "show":
            self._emit(token, "SHOW")
            self._push("head", token, "from")
        else:
            return False
        return True

    def _atom(self, token: Token, text: str) -> bool:
        following = self.tokens[self.index]
        if text in ("by", "calc", "suffices", "nomatch"):
            self._tactic(token)
        elif text == "‹":
            self.index = blocks.bracket_end(self.tokens, self.index - 1)
            self._leaf(token, Tactic())
        elif text == "·":
            self._section_dot(token)
        elif text.rstrip("*") in ("Type", "Sort"):
            if text[-1] != "*" and following.spaced and not following.first:
                if following.text == "(":
                    self.index = blocks.bracket_end(self.tokens, self.index)
                self.index += following.kind in ("name", "number")
            self._leaf(token, Sort("Type" if text[0] == "T" else "Sort"))
        elif text in ("@", "?") and following.kind == "name" and not following.spaced:
            self.index += 1
            token.end = following.end
            self._emit(token, "NAME", True, "_" if text == "?" else plain_name(following.text))
        elif text == "|>." and following.kind in ("name", "number") and self.complete:
            self.index += 1
            token.end = following.end
            self._projection(token, following.text, 10)
        elif leaf := _LEAVES.get(text):
            self._leaf(token, leaf())
        else:
            return False
        return True

    def _section_dot(self, token: Token) -> None:
        """A `·` is a parameter of the function that the nearest parentheses make."""
        frame = next((f for f in reversed(self.stack) if f.opener.type == "("), None)
        if frame is None:
            raise SyntaxProblem(f"`{token.text}` stands outside parentheses", token.start)
        frame.opener.value.append(name := f"x✝{len(frame.opener.value) + 1}")
        self._emit(token, "NAME", True, name)

    def _tactic(self, token: Token) -> None:
        start = self.index - 1
        if self.complete and self._enclosing().awaits == "from":
            self._punctuation(replace(token), "from")
        saved = None if token.text == "by" else (self.stack[-1].column or -1) + 1
        end = blocks.block_end(self.tokens, start, saved)
        whole_value = len(self.stack) == 1 and self.out[-1:] and self.out[-1].text == ":="
        if token.text == "by" and (whole_value or self.tokens[self.index].text == "classical"):
            if term := blocks.wrapped_term(self.tokens, start, end):
                opener = replace(token, text="(", spaced=True, first=False)
                closer = replace(term[-1], kind="symbol", text=")", first=False)
                self.tokens[self.index : end] = [opener, *term, closer]
                return
        only_sorry = end == start + 2 and self.tokens[self.index].text in ("sorry", "admit")
        self.index = end
        self._leaf(token, Sorry() if only_sorry else Tactic())


_LEAVES = {"sorry": Sorry, "?_": Hole, "nofun": Tactic, "..": Dots, "Prop": partial(Sort, "Prop")}


def unknown(token: Token, text: str) -> SyntaxProblem:
    """The refusal of syntax that may well be Lean, but that preproof does not read."""
    what = FOREIGN.get(text, "notation")
    named = f"`{text}` block" if text == "do" else f"{what} `{text[:40]}`"
    return SyntaxProblem(named, token.start, "unsupported")
