"""Keeps text from the input as text, whatever shows it: a terminal, an XML parser or a CI log."""

from __future__ import annotations

import re

# Control characters, bidirectional overrides, and what XML or UTF-8 cannot hold.
_UNPRINTABLE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)
_LOG_COMMAND = re.compile(r"^([^\S\n]*):(?=:\S)", re.MULTILINE)


def visible(text: str) -> str:
    r"""Spells out each unprintable character, as in `\u001b`. Newlines and tabs stay."""
    return _UNPRINTABLE.sub(lambda found: f"\\u{ord(found[0]):04x}", text.replace("\r\n", "\n"))


def printable(text: str) -> str:
    """`text` on one line, with nothing unprintable."""
    return " ".join(visible(text).split())


def clip(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"


def without_log_commands(report: str) -> str:
    """Breaks up `::command` and `##[command]`, which GitHub Actions obeys in a job's output."""
    return _LOG_COMMAND.sub(r"\1\\:", report).replace("##[", "##\\[")
