"""Says to which declaration a `-- preproof: …` comment belongs."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from typing import Protocol

from .masking import Masked

_DIRECTIVE = re.compile(r"--\s*preproof:(.*)")
_BLANK_LINE = re.compile(r"\n[ \t]*\n")
_DISABLED = re.compile(
    r"(?:^|/-)[\s-]*(?:@\[.*\]\s*)?(?:theorem|lemma|example|def|abbrev)\b.*:", re.MULTILINE
)


class Command(Protocol):
    start: int
    end: int
    column: int
    prefixes_next: bool


def directives(
    masked: Masked, commands: Sequence[Command]
) -> Iterator[tuple[int, str, int | None]]:
    """Each comment's offset and words, and the index of the command that it is in or right above.

    A blank line or a declaration that is commented out parts it from the command below: it was
    meant for something that is gone, and must not excuse whatever comes next.
    """
    starts = [command.start for command in commands]
    for start, end in masked.line_comments:
        if found := _DIRECTIVE.match(masked.text, start, end):
            yield start, found[1].strip(), _owner(masked, commands, starts, start, end)


def _owner(
    masked: Masked, commands: Sequence[Command], starts: list[int], start: int, end: int
) -> int | None:
    index = bisect_right(starts, start) - 1
    line_start = masked.text.rfind("\n", 0, start) + 1
    if index >= 0:
        above = commands[index]
        is_indented = start - line_start > above.column
        follows = is_indented and not _BLANK_LINE.search(masked.text, above.end, start)
        if not above.prefixes_next and (line_start < above.end or follows):
            return index
    for below in range(index + 1, len(commands)):
        between = _without_docstring(masked, end, commands[below].start)
        if _BLANK_LINE.search(between) or _DISABLED.search(between):
            return None
        if not commands[below].prefixes_next:
            return below
        end = commands[below].end
    return None


def _without_docstring(masked: Masked, start: int, end: int) -> str:
    index = bisect_right(masked.docs, (end, 0)) - 1
    if index < 0 or masked.docs[index][0] < start:
        return masked.text[start:end]
    return (
        masked.text[start : masked.docs[index][0]] + "…" + masked.text[masked.docs[index][1] : end]
    )
