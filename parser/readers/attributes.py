"""The `blueprint` attribute of LeanArchitect and Verso: a label, then options in parentheses."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from inspect import cleandoc

from ..syntax.lexer import NAME
from ..syntax.masking import Masked, closing_parenthesis

_ATTRIBUTE = re.compile(r'(?:[\[,]|attr\s*:=)\s*blueprint\??(?![\w.])\s*("_*")?')
_OPTION = re.compile(r"\s*\(\s*(\w+)\s*:=")
_ITEM = re.compile(rf'(-?)\s*(?:("_*")|({NAME}))')


@dataclass
class Uses:
    """A list such as `[Nat.add, "thm:main", -helper]`. A minus takes back what is inferred."""

    names: list[str] = field(default_factory=list)
    labels: list[str] = field(default_factory=list)
    excluded: list[str] = field(default_factory=list)


@dataclass
class Attribute:
    masked: Masked
    label: str
    spans: dict[str, tuple[int, int]]
    """Where the value of each option is written."""
    start: int
    end: int

    def text(self, option: str) -> str:
        """A string, a doc comment or a word, without its delimiters."""
        start, end = self.spans.get(option, (0, 0))
        for first, last in self.masked.docs:
            if start <= first < end:
                return cleandoc(self.masked.text[first + 3 : last - 2]).strip()
        if found := re.compile('"_*"').search(self.masked.code, start, end):
            return _string(self.masked, found.span())
        return self.masked.code[start:end].strip()

    def uses(self, option: str) -> Uses:
        return uses_between(self.masked, *self.spans.get(option, (0, 0)))


def blueprint_attributes(masked: Masked) -> Iterator[Attribute]:
    """The options are found in the masked text, so a comment that looks like one is none."""
    for found in _ATTRIBUTE.finditer(masked.code):
        spans: dict[str, tuple[int, int]] = {}
        position = found.end()
        while option := _OPTION.match(masked.code, position):
            closer = closing_parenthesis(masked.code, option.end())
            position = len(masked.code) if closer is None else closer + 1
            spans[option[1]] = (option.end(), position - 1)
        label = _string(masked, found.span(1)) if found[1] else ""
        yield Attribute(masked, label, spans, found.start(), position)


def uses_between(masked: Masked, start: int, end: int) -> Uses:
    uses = Uses()
    for item in _ITEM.finditer(masked.code, start, end):
        text = _string(masked, item.span(2)) if item[2] else masked.text[slice(*item.span(3))]
        (uses.excluded if item[1] else uses.labels if item[2] else uses.names).append(text)
    return uses


def _string(masked: Masked, span: tuple[int, int]) -> str:
    return re.sub(r'\\([\\"])', r"\1", masked.text[span[0] + 1 : span[1] - 1])
