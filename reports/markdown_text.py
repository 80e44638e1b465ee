"""Text as Markdown in which none of the input's characters counts as markup."""

from __future__ import annotations

import re
from collections.abc import Callable

from . import wording
from .escaping import clip, printable, visible

MAX_CODE = 4_000
"""Characters of one fenced block."""

_MARKUP = re.compile(r"[\\`*\[\]<>&|~$#]|(?<![^\W_])_|_(?![^\W_])|:(?=[:/\w])|(?<=www)\.|@")
_LIST_MARKER = re.compile(r"^(\d*)([-+=.)])")


def text(written: str) -> str:
    escaped = _MARKUP.sub(r"\\\g<0>", printable(written))
    return _LIST_MARKER.sub(r"\1\\\2", escaped)


def _ticks(written: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", written))])


def code(written: str) -> str:
    written = printable(written)
    ticks, space = _ticks(written, 1), " " * ("`" in written)
    return f"{ticks}{space}{written}{space}{ticks}" if written else ""


def cell_code(written: str) -> str:
    return code(written).replace("|", "\\|")


def message(written: str, as_code: Callable[[str], str] = code) -> str:
    """One of preproof's own messages, with the Lean that it quotes as code."""
    parts = wording.quotations(printable(written))
    return "".join(
        as_code(part) if quoted else _MARKUP.sub(r"\\\g<0>", part) for part, quoted in parts
    )


def fence(written: str, language: str) -> list[str]:
    written = visible(clip(written, MAX_CODE)).strip("\n")
    ticks = _ticks(written, 3)
    return [f"{ticks}{language}\n{written}\n{ticks}", ""] if written else []
