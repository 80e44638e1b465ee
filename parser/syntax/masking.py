"""A copy of Lean text with comments and the insides of literals blanked out, offsets unchanged."""

from __future__ import annotations

import re
from bisect import bisect_right
from dataclasses import dataclass, field
from functools import cached_property
from inspect import cleandoc

from .lexer import NAME_CHARACTER, STRING, comment_end, interpolated_end

_HIDING = re.compile(
    rf"""--[^\n]*+ | /- | {STRING} | " | «[^«»\n]*+» | [\u200b\ufeff]
    | r(?<![{NAME_CHARACTER}]r)(?P<hashes>\#*+)"
    | '(?<![{NAME_CHARACTER}\]∑∏¹]')(?:\\(?:x..|u....|.)|[^'\\\n])'""",
    re.VERBOSE | re.DOTALL,
)
_ROUND = re.compile(r"`?\(|\)")
_IMPORT = re.compile(r"^(?:public +)?import +\S", re.MULTILINE)
_SQUARE = re.compile(r"[\[\]]")


@dataclass
class Masked:
    text: str
    code: str = ""
    docs: list[tuple[int, int]] = field(default_factory=list)
    line_comments: list[tuple[int, int]] = field(default_factory=list)
    fault: tuple[int, str] | None = None
    """Where a comment or string opens and is never closed, and a message that says so."""

    @cached_property
    def _openers(self) -> dict[int, int]:
        opened: list[int] = []
        openers = {}
        for bracket in _SQUARE.finditer(self.code):
            if bracket[0] == "[":
                opened.append(bracket.start())
            elif opened:
                openers[bracket.start()] = opened.pop()
        return openers

    def opening_bracket(self, closer: int) -> int:
        """The offset of the `[` that the `]` at `closer` closes, or -1."""
        return self._openers.get(closer, -1)

    def without_quotations(self) -> str:
        """`code` with each `` `(…) `` blanked too: a command in a macro is not one of the file."""
        if "`(" not in self.code:
            return self.code
        opened: list[re.Match[str]] = []
        spans: list[tuple[int, int]] = []
        for bracket in _ROUND.finditer(self.code):
            if bracket[0] != ")":
                opened.append(bracket)
            elif opened and (opener := opened.pop())[0] == "`(":
                while spans and spans[-1][0] > opener.start():
                    spans.pop()
                spans.append((opener.end(), bracket.start()))
        pieces, position = [], 0
        for start, end in spans:
            pieces += [self.code[position:start], _blank(" " + self.code[start:end])[1:]]
            position = end
        return "".join([*pieces, self.code[position:]])

    def without_attributes(self, code: str) -> str:
        """`code` with the inside of each `@[…]` blanked: `open` can be a word of an attribute."""
        pieces, position = [], 0
        for closer, opener in sorted(self._openers.items(), key=lambda pair: pair[1]):
            if opener > position and code[opener - 1] == "@":
                pieces += [code[position : opener + 1], " " * (closer - opener - 1)]
                position = closer
        return "".join([*pieces, code[position:]])

    def doc_before(self, offset: int) -> str:
        span = self.doc_span_before(offset)
        return cleandoc(self.text[span[0] + 3 : span[1] - 2]).strip() if span else ""

    def doc_span_before(self, offset: int) -> tuple[int, int] | None:
        """The docstring that only white space and comments part from `offset`."""
        index = bisect_right(self.docs, (offset, 0)) - 1
        if index < 0:
            return None
        start, end = self.docs[index]
        if _VISIBLE.search(self.code, end, offset) or self.is_blueprint_comment(start):
            return None
        return start, end

    def is_blueprint_comment(self, start: int) -> bool:
        """Whether the docstring at `start` is the text of LeanArchitect's command."""
        return self.code[max(start - 100, 0) : start].rstrip().endswith("blueprint_comment")

    def attributes(self, start: int, end: int) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """The attributes and the modifiers that are written between two offsets."""
        attributes: list[str] = []
        outside = []
        depth, begin = 0, start
        for mark in _ATTRIBUTE_MARK.finditer(self.code, start, end):
            if mark[0] == "@[" and depth == 0:
                outside.append(self.code[begin : mark.start()])
                depth, begin = 1, mark.end()
            elif depth == 1 and mark[0] in ",]":
                attributes.append(" ".join(self.text[begin : mark.start()].split()))
                depth, begin = int(mark[0] == ","), mark.end()
            elif depth:
                depth += (mark[0][-1] in "([{") - (mark[0] in ")]}")
        return tuple(attributes), tuple(" ".join([*outside, self.code[begin:end]]).split())


_VISIBLE = re.compile(r"\S")
_ATTRIBUTE_MARK = re.compile(r"@\[|[()\[\]{},]")


def mask(text: str) -> Masked:
    masked = Masked(text)
    pieces = []
    position = 0
    while found := _HIDING.search(text, position):
        start, end = found.span()
        opener = found[0]
        if opener == "/-":
            end = comment_end(text, start)
        elif opener[0] == '"' and (closed := interpolated_end(text, start)):
            end = closed
        elif opener == '"':
            end = -1
        elif opener[0] == "r":
            closer = '"' + found["hashes"]
            end = text.find(closer, end)
            end += len(closer) if end >= 0 else 0
        if end < 0:
            what = "comment" if opener == "/-" else "string"
            masked.fault, end = (start, f"a {what} is never closed"), len(text)
        if opener.startswith("--"):
            masked.line_comments.append((start, end))
        elif text.startswith("/--", start):
            masked.docs.append((start, end))
        pieces += [text[position:start], _blank(text[start:end])]
        position = end
    masked.code = "".join([*pieces, text[position:]])
    return masked


def has_imports(text: str) -> bool:
    """Whether Lean text has an `import`. One without may have lost its header."""
    return "import " in text and bool(_IMPORT.search(mask(text).code))


def closing_parenthesis(code: str, start: int) -> int | None:
    """The offset of the `)` that closes a `(` which stands before `start`, in masked text."""
    depth = 1
    for bracket in re.compile("[()]").finditer(code, start):
        depth += 1 if bracket[0] == "(" else -1
        if depth == 0:
            return bracket.start()
    return None


def _blank(hidden: str) -> str:
    if hidden[0] == "«":
        return "«" + "_" * (len(hidden) - 2) + "»"
    if hidden[0] in "\"'r":
        return ('"' + "_" * (len(hidden) - 2) + '"')[: len(hidden)]
    return "\n".join(" " * len(line) for line in hidden.split("\n"))
