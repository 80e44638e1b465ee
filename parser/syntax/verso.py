"""Verso documents: Lean files that go on as prose after `#doc`, with Lean in fenced blocks.

import VersoBlueprint                 Lean
#doc (Manual) "Sums" =>               blanked
:::theorem "gauss"                    blanked
```lean "gauss"                       blanked
theorem gauss : … := sorry            Lean
```                                   blanked
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from .masking import mask

_DOC = re.compile(r'^#doc(s?)\s*\([^()]*\)[^"\n]*\s*"((?:\\.|[^"\\])*)"\s*(?:=>|:=)', re.MULTILINE)
_FENCE = re.compile(r"\s*(`{3,})([^`]*)")
_END_OF_DOCS = re.compile(r"\s*:{5,}\s*")
_DISCARDED = re.compile(r"\+error\b|-keep\b|\berror\s*:=\s*true|\bkeep\s*:=\s*false")


@dataclass(frozen=True)
class Fence:
    info: str
    lines: range
    """Those between its two rows of backticks, from 0."""

    @property
    def is_lean(self) -> bool:
        """Not for Lean that is meant to fail, or that the rest of the file cannot see."""
        return self.info.split()[:1] == ["lean"] and not _DISCARDED.search(self.info)


@dataclass(frozen=True)
class Document:
    title: str
    lines: range
    """From `#doc` to the end of the file, or from `#docs` to its closing row of colons."""
    fences: tuple[Fence, ...]


def documents(text: str) -> Iterator[Document]:
    """Each `#doc` and `#docs` of a file, but for those in a comment or a string."""
    position = 0
    while "#doc" in text and (found := _DOC.search(text, position)):
        if mask(text[position : found.start()]).fault:  # it stands in a comment or a string
            code = mask(text[position:]).code
            if not (
                later := re.compile("^#doc", re.MULTILINE).search(code, found.end() - position)
            ):
                return
            position += later.start()
            continue
        lines, first = text.split("\n"), text.count("\n", 0, found.start())
        rows = [
            i for i in range(first, len(lines)) if found[1] and _END_OF_DOCS.fullmatch(lines[i])
        ]
        span = range(first, rows[1] + 1 if len(rows) > 1 else len(lines))
        yield Document(found[2], span, tuple(_fences(lines, span)))
        position = sum(len(line) + 1 for line in lines[: span.stop])


def _fences(lines: Sequence[str], span: range) -> Iterator[Fence]:
    opener: re.Match[str] | None = None
    start = 0
    for number in span:
        found = _FENCE.fullmatch(lines[number])
        if found and opener is None:
            opener, start = found, number + 1
        elif found and opener and len(found[1]) >= len(opener[1]) and not found[2].strip():
            yield Fence(opener[2].strip(), range(start, number))
            opener = None
    if opener:
        yield Fence(opener[2].strip(), range(start, span.stop))


def without_prose(text: str) -> str:
    """The text with each line of prose emptied, so that all its Lean keeps its place."""
    if not (found := list(documents(text))):
        return text
    prose = {number for document in found for number in document.lines}
    prose -= {n for each in found for fence in each.fences if fence.is_lean for n in fence.lines}
    return "\n".join("" if n in prose else line for n, line in enumerate(text.split("\n")))
