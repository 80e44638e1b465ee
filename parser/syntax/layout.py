"""Settles what depends on columns and spaces, so that the grammar need not.

It tells the uses of `|`, `-`, `[` and `.` apart, inserts the tokens that end a `let`, a field or a
list of alternatives, folds tactic blocks into one token and drops what has no bearing on a value.
"""

from __future__ import annotations

import re
from dataclasses import replace

from . import blocks, keywords
from .blocks import LETS
from .frames import Cursor, Frame, unknown
from .lexer import Token, number_value, plain_name, text_value
from .measures import VOLUME
from .operators import (
    ARGUMENT,
    BINDERS,
    INDEXING,
    INTEGRALS,
    MAX,
    MEASURE,
    NAMED_PATTERN,
    NAMES,
    RANGE,
    SPELLINGS,
    WITH_DOMAIN,
    Operator,
    Quantifier,
    Table,
)
from .sugar import coercion_function
from .tree import DotIdent, Gap, Ident, Number, Overloaded, Syntax, SyntaxProblem, Text

_CLOSERS = {"(": ")", "[": "]", "{": "}", "⟨": "⟩", "⦃": "⦄", "![": "]", "#[": "]", "!![": "]"}
_OPENER_TYPES = {"![": "LVECTOR", "#[": "LVECTOR", "!![": "LMATRIX"}
_NO_ARGUMENTS = frozenset([*BINDERS, *LETS, "if", "match", "show", "by", "calc", "suffices"])
_ARGUMENTS = frozenset(
    [*_CLOSERS, *NAMES, "fun", "@", "·", "‹", "?_", "sorry", "Prop", "Type", "Sort"]
)


def lay_out(tokens: list[Token], table: Table, rule: str) -> list[Token]:
    """The tokens for the grammar's `rule`, each with its `type` and `value`."""
    return _Layout(tokens, table, rule).run()


class _Layout(Cursor):
    def run(self) -> list[Token]:
        while (token := self.ahead).kind != "end":
            self.index += 1
            self._read(token)
        self.close_arms(token)
        root, top = self.stack[0], self.stack[-1]
        if top.kind in ("bracket", "mixfix") or top.opener.type == "LFIELDS":
            raise SyntaxProblem(f"`{top.opener.text}` is never closed", top.opener.start)
        if self.rule in ("structure", "inductive") and root.awaits:
            self.insert("_BODY", token)
        return self.out

    def _read(self, token: Token) -> None:
        text = token.text
        if refusal := self.table.refused.get(text) or self.table.refused.get(""):
            raise SyntaxProblem(
                refusal, token.start, "unsupported", text * (text in self.table.refused)
            )
        if self.follows("_CONSTRUCTOR") and text.isalpha() and text not in ("private", "protected"):
            token.kind = "name"
        if token.kind == "symbol":
            text = self._spelling(token)
            if self._separates(token) or keywords.skip(self, token):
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

    # Lines and columns

    def _spelling(self, token: Token) -> str:
        declared = token.text in self.table.leading or token.text in self.table.trailing
        return token.text if declared else SPELLINGS.get(token.text, token.text)

    def _starts_term(self, token: Token, text: str) -> bool:
        """Whether a token that follows an operand begins another."""
        if token.kind != "symbol":
            return token.spaced or token.kind != "dot"
        if text in ("[", "@", "|"):
            return token.spaced and not (text == "|" and self.ahead.spaced)
        if text in self.table.leading:
            return not self._is_trailing(text)
        return text in _ARGUMENTS or text in _NO_ARGUMENTS or text in self.table.quantifiers

    def _is_trailing(self, text: str) -> bool:
        """Whether a symbol is an infix or a postfix here, which takes the operand before it."""
        if not self.complete or text not in self.table.trailing:
            return False
        if text == "!" and self.tokens[self.index - 1].spaced and not self.ahead.spaced:
            return not (self.ahead.kind == "name" or self.ahead.text == "(")  # as in `f !b`
        return True

    def _end_line(self, token: Token, text: str) -> None:
        """Ends a `let` or a field before a new line that cannot be a further argument."""
        leading = self.table.leading.get(text)
        ended = leading[0].level < ARGUMENT if leading else text in _NO_ARGUMENTS
        ended = ended or self._takes_no_argument()
        while (top := self.stack[-1]).kind == "arms" and not top.awaits:
            assert top.column is not None
            stays = text == "|" and token.column == top.column
            if stays or not (ended or token.column <= top.column):
                return
            self.stack.pop()
            self.insert("_END_ARMS", token, True)
            ended = ended or top.opener.type != "FUN"
        if top.column is None or (top.awaits and top.kind != "block"):
            return
        if token.column <= top.column or (ended and top.kind == "let"):
            self._next(token)

    def _takes_no_argument(self) -> bool:
        """Whether the last operand is one like `a ≡ b [MOD n]` or `#s`, which is no function."""
        if self.follows("END_POSTFIX"):
            return self.out[-1].value.level < MAX
        match self.out[-3:]:
            case [before, prefix, _] if prefix.text == "#":
                return before.type in (":=", "INFIX", "PREFIX", "from", "else")
        return False

    def _next(self, token: Token) -> None:
        """Ends a field, a helper or the value of a `let`, as `;` or a new line does."""
        self.close_arms(token)
        top = self.stack[-1]
        top.binding = top.kind == "block"
        if top.kind == "let":
            self.stack.pop()
        self.insert("_NEXT", token)

    def _refuse_touching(self, token: Token) -> None:
        """Two operands with no space between are either notation that we lack, or a slip."""
        before = self.out[-1]
        if before.text == ")" and token.text == "(":  # binders in a set-builder
            return
        # Mathlib has `C(X, Y)`, `SL(2, ℤ)`, `q(e)` and `f⟦1⟧`, and Lean has `s!"…"` and `5#8`.
        like_notation = before.type == "NAME" and not re.fullmatch("[a-pr-z][^!]*", before.text)
        if like_notation or token.text in ("#", "⟦") or before.text in self.table.leading:
            raise unknown(before, before.text + token.text[0])
        raise SyntaxProblem(f"expected a space or an operator before `{token.text}`", token.start)

    # Names and literals

    def _word(self, token: Token) -> None:
        if token.kind in ("name", "symbol"):
            names_constructor = self.rule == "structure" and self.follows("_BODY")
            if names_constructor and self.take("::"):
                self.stack[-1].column = None
                return self.emit(token, "CONSTRUCTOR", False, plain_name(token.text))
            self._name(token)
        elif token.kind == "dot" and self.complete and not token.spaced:
            keywords.project(self, token, token.text[1:], MAX)
        elif token.kind == "dot":
            self.leaf(token, DotIdent(plain_name(token.text[1:])))
        elif token.kind == "tree":
            self.leaf(token, token.value)
        elif token.kind == "number":
            self.leaf(token, Number(number_value(token)))
        else:
            self.leaf(token, Text(text_value(token.text), token.kind == "char"))

    def _name(self, token: Token) -> None:
        top, name = self.stack[-1], plain_name(token.text)
        starts_field = top.opener.type == "LFIELDS" and self.follows("LFIELDS", "_NEXT", "with")
        self.emit(token, "NAME", True, name)
        ends_line = self.ahead.first and self.ahead.column == top.column
        if starts_field and top.kind == "block" and (ends_line or self.ahead.text in (",", "}")):
            self.insert(":=", token)  # the field `x` alone stands for `x := x`
            self.insert("NAME", token, True, name)

    # Symbols

    def _separates(self, token: Token) -> bool:
        """Takes a token that continues or ends the innermost notation of several tokens."""
        frame = self.enclosing()
        text, after = token.text, self.ahead
        if isinstance(frame.opener.value, Quantifier) and text == frame.opener.value.word:
            self._punctuation(token, "with")
            return True
        if frame.kind != "mixfix" or not (self.complete or self.follows("BEGIN", "_MIDDLE")):
            return False
        if text in ("|", "‖") and token.spaced and not after.spaced and frame.opener.text == text:
            return False
        if text == "]" and frame.opener.text == "[" and not after.spaced and self.take("?", "!"):
            text, token.end = text + after.text, after.end
        operators = [op for op in frame.operators if (frame.seen in op.gaps) != self.complete]
        fitting = [op for op in operators if op.tokens[frame.seen] == text]
        listing = [op for op in operators if op.repeats == (frame.seen, text)]
        if bool(fitting) == bool(listing):
            return False
        self.close_arms(token)
        if listing:
            frame.operators = listing
            self.emit(token, "_MIDDLE")
            return True
        if not self.complete:
            self.insert("LEAF", token, True, Gap())
        frame.operators = fitting
        frame.seen += 1
        if all(len(op.tokens) > frame.seen for op in fitting):
            self.emit(token, "_MIDDLE")
        else:
            self.stack.pop()
            self._operator(token, fitting, "END_")
        return True

    def _operator(self, token: Token, choices: list[Operator], stage: str = "") -> None:
        """Emits an operator in its role. `stage` is `END_` for the last of several tokens."""
        operator = choices[0] if len(choices) == 1 else self._overloaded(token, choices)
        if operator.left is not None:
            role = "POSTFIX" if operator.right is None else "INFIX"
        else:
            role = "ATOM" if operator.right is None else "PREFIX"
        if role == "ATOM" and not stage:
            return self.leaf(token, operator.build())
        self.emit(token, stage + role, operator.right is None, operator)

    def _overloaded(self, token: Token, choices: list[Operator]) -> Operator:
        """One row for several that group text alike. A built-in one can only be outranked."""
        first = choices[0].tokens[0]
        highest = max(each.priority for each in choices)
        best = [each for each in choices if each.priority == highest]
        is_alike = len({(op.tokens, op.level, op.left, op.right) for op in choices}) == 1
        if not is_alike or not (len(best) == 1 or self.table.declared.issuperset(best)):
            raise SyntaxProblem(f"`{first}` has several meanings here", token.start, "unsupported")

        def build(*args: Syntax) -> Syntax:
            return Overloaded(first, tuple(each.build(*args) for each in best))

        return best[0] if len(best) == 1 else replace(best[0], build=build)

    def _notation(self, token: Token, choices: list[Operator]) -> None:
        self.stack[-1].binding = False
        if all(len(operator.tokens) > 1 for operator in choices):
            self.emit(token, "BEGIN")
            self.push("mixfix", token, operators=choices)
        else:
            self._operator(token, choices)

    def _symbol(self, token: Token, text: str) -> None:
        touches = self.complete and not token.spaced
        top = self.stack[-1]
        if text == "|":
            self._bar(token)
        elif quantifiers := self.table.quantifiers.get(text):
            if len(quantifiers) > 1 or text in self.table.leading or text in self.table.trailing:
                raise SyntaxProblem(
                    f"`{text}` has several meanings here", token.start, "unsupported"
                )
            self.emit(token, "QUANTIFIER", False, quantifiers[0])
            self.push("head", token, ",", binding=True)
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
            self.emit(token, "INFIX", False, NAMED_PATTERN)
            if self.ahead.kind == "name" and self.tokens[self.index + 1].text == ":":
                self.index += 2  # the `h :` of `x@h:p`
        elif text == "in" and top.opener.text in ("∑", "∏") and top.binding:
            self._notation(token, self.table.trailing["∈"])
        elif text == "in" and top.kind == "head" and top.opener.text in WITH_DOMAIN:
            self._punctuation(token, "with")
        elif text == ".." and top.kind == "head" and top.opener.text in INTEGRALS:
            self.emit(token, "INFIX", False, RANGE)
        elif text == "∂" and top.kind == "head" and top.opener.text in ("∀ᵐ", "∃ᵐ"):
            self._punctuation(token, "with")
        elif text == "by" and self.take("volume_tac"):
            self.leaf(token, Ident(VOLUME))
        elif text == "∂" and self.complete and any(t.text in INTEGRALS for t in self.out):
            self.close_arms(token)
            self.emit(token, "INFIX", False, MEASURE)
        elif text == "extends":
            top.binding = False
            self.emit(token, text)
        elif text in self.table.trailing and text != "$":
            raise SyntaxProblem(f"expected a term before `{token.text}`", token.start)
        elif not (keywords.begin(self, token, text) or keywords.atom(self, token, text)):
            raise unknown(token, token.text)

    def _open(self, token: Token) -> None:
        text = token.text
        if (
            text == "("
            and self.ahead.text in ("↑", "⇑", "↥")
            and self.tokens[self.index + 1].text == ")"
        ):
            self.index += 2
            return self.leaf(token, coercion_function(self.tokens[self.index - 2].text))
        if text == "{" and self._strict_braces():
            text = "⦃"
        elif text == "{" and (mark := blocks.holds_fields(self.tokens, self.index - 1)):
            self.emit(token, "LFIELDS")
            self.push("block", token, "}", binding=True)
            if mark == "with":
                self.insert("_SOURCES", token)
                self.push("head", token, "with")
            return
        self.emit(token, _OPENER_TYPES.get(text, text), False, [])
        self.push("bracket", token, _CLOSERS[text])

    def _strict_braces(self) -> bool:
        """Reads `{{x : T}}` as `⦃x : T⦄`, where binders are listed."""
        if not self.stack[-1].binding or self.ahead.text != "{":
            return False
        end = blocks.bracket_end(self.tokens, self.index)
        if self.tokens[end].text != "}":
            return False
        self.tokens[end - 1].text = "⦄"
        del self.tokens[end], self.tokens[self.index]
        return True

    def _close(self, token: Token) -> None:
        self.close_arms(token)
        top = self.stack[-1]
        if top.awaits == token.text:
            self.stack.pop()
        elif top.kind == "mixfix" and top.opener.text == "|" and token.text == "]":
            raise unknown(top.opener, "[|…]")  # a conditional measure
        elif top.kind == "mixfix":
            raise SyntaxProblem(f"`{top.opener.text}` is never closed", top.opener.start)
        self.emit(token, token.text, True, top.opener.value)

    def _punctuation(self, token: Token, text: str) -> None:
        self.close_arms(token)
        top = self.stack[-1]
        top.binding = False
        if text == "where" or (text == ":=" and top.kind == "root" and self.rule != "definition"):
            return self._body(token)
        if top.kind == "mixfix" and text in (",", ":", ";"):
            raise unknown(token, f"{top.opener.text}…{text}")
        if text == "," and top.opener.type == "FUN" and top.kind == "head":
            raise SyntaxProblem("`λ x, e` is Lean 3; in Lean 4 it is `fun x => e`", token.start)
        if text == ";" or (text == "," and top.kind == "block"):
            return self._next(token)
        self.emit(token, text)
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
                self.push("arms", token, "|")

    def _body(self, token: Token) -> None:
        """After `where`, or the `:=` of a type, come fields, helpers or constructors."""
        root = self.stack[0]
        if self.rule == "definition":
            self.emit(token, "where" if root.awaits else "_HELPERS")
        else:
            self.emit(token, "_BODY")
        root.awaits = ""
        if self.rule != "inductive":
            self.push("block", token, binding=True)

    def _bar(self, token: Token) -> None:
        """A `|` opens `|a|`, parts a set-builder or patterns, or begins a constructor or an arm."""
        top = self.stack[-1]
        starts_item = token.first and (self.complete or self.follows("_BODY"))
        in_line = starts_item and (top.column == token.column or top.awaits == ":=")
        listed = token.first and self.rule == "inductive" and top.kind == "root"
        opens = not self.ahead.spaced and (token.spaced or not self.complete)
        if opens and not (listed or top.awaits == "|" or (in_line and self._reaches_arrow())):
            return self._notation(token, self.table.leading["|"])
        if top.kind == "arms" and top.awaits == "=>":
            return self.emit(token, "|")
        self.close_arms(token, token.column)
        top = self.stack[-1]
        if top.opener.type == "{":
            self.emit(token, "|")
        elif top.kind == "root" and self.rule == "inductive":
            if top.awaits:
                self.insert("_BODY", token)
            top.awaits, top.binding = "", True
            self.emit(token, "_CONSTRUCTOR")
        elif top.kind == "mixfix":
            raise unknown(token, f"{top.opener.text}…|")
        elif top.kind != "arms" and any(t.text == "matches" for t in self.out[-20:]):
            raise unknown(token, "matches … | …")
        elif top.kind == "arms" or any(t.text in ("=>", "↦") for t in self.tokens[self.index :]):
            self._arm(token, top)
        else:
            raise SyntaxProblem("unexpected `|`; “divides” is `∣`, typed `\\|`", token.start)

    def _reaches_arrow(self) -> bool:
        """Whether a `=>` comes before the next bar, so that this one opens no `|a|`."""
        texts = (self.tokens[index].text for index in range(self.index, len(self.tokens)))
        return next((text for text in texts if text in ("|", "=>", "↦")), "|") != "|"

    def _arm(self, token: Token, top: Frame) -> None:
        if top.kind == "arms":
            top.awaits = "=>"
            top.column = token.column if top.column is None else top.column
        else:
            top.awaits, top.binding = top.awaits.removeprefix(":="), False
            self.push("arms", token, "=>", column=token.column)
        self.emit(token, "_ARM")
