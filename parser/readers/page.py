"""An autoform page, copied from the browser as text.

TheoremA title#●ready to prove

The prose.

theorem_wanted name (n : ℕ) : …
Sources
  • A paper.
Uses 2 · Used by 1
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile

from ..project import Source
from .autoform_status import status_key
from .model import Blueprint, Entry, make_labels_unique

_KINDS = (
    "Theorem|Lemma|Proposition|Corollary|Definition|Abbreviation|Structure|Class|Inductive"
    "|Instance|Axiom|Example|Module|Node"
)
_MARKED = re.compile(rf" *({_KINDS}|[A-Z][a-z_]{{1,20}})(.*)#\s*[✓●]\ufe0f?\s*([a-z][a-z ]*)")
_UNMARKED = re.compile(rf" *({_KINDS})(.*)#()")
_COUNTS = re.compile(r" *(?:Uses \d+(?: · Used by \d+)?|Used by \d+)")
_USE = re.compile(r" *(Statement uses|Proof uses|Used by) *(.+)")
_TOTALS = re.compile(r" *(?:\d+ (?:fully proved|ready to prove|in mathlib|planned|proved))+.*")
_BULLET = re.compile(r"(?:\s*[•◦*-])?\s+(\S.*)")
_MODIFIERS = r"(?:(?:public|private|protected|noncomputable|partial|unsafe|nonrec|meta) +)*"
COMMAND = re.compile(
    rf"/-|@\[|{_MODIFIERS}(?:(?:theorem|lemma|def|abbrev|instance|example|axiom|opaque|structure"
    r"|class|inductive|irreducible_def|(?:theorem|proof|def|instance)_wanted)(?![\w'])"
    r"|(?:import|open|namespace|section|end|variable|universe|set_option|mutual)(?: +\S|$))"
)
"""How a Lean command starts."""
_CONTINUATION = re.compile(r"\s|[|)\]}⟩]|--|(?:termination_by|decreasing_by|deriving|where)\b")
_MISSPELT = re.compile(rf"{_MODIFIERS}[a-z_]+ +[^\s\\]+ +[({{\[:]")
_FURNITURE = ("Skip to content", "Initializing search", "Search")
_MAX_TITLE = 100


def is_page(text: str) -> bool:
    return any(_header(line) or _COUNTS.fullmatch(line) for line in _lines(text))


def read_page(text: str, name: str) -> Blueprint:
    lines = _lines(text)
    starts = [index for index, line in enumerate(lines) if _header(line)]
    preamble = lines[: starts[0]] if starts else lines
    if any(map(COMMAND.match, preamble)):  # the copy began below an entry's header
        ends = [i + 1 for i, line in enumerate(preamble) if _COUNTS.fullmatch(line)]
        starts, preamble = sorted({0, *ends, *starts}), []
    spans = [range(*ends) for ends in pairwise([*starts, len(lines)])]
    entries = [entry for span in spans if (entry := _entry(lines, span, name))]
    make_labels_unique(entries)
    _link(entries)
    source = Source(name, _lean_text(lines, entries), loose=True)
    return Blueprint(_title(preamble), entries, [source])


def _lean_text(lines: Sequence[str], entries: Sequence[Entry]) -> str:
    """The code alone. A block with no command is left out, lest it run on from the one before."""
    kept = [""] * len(lines)
    for span in (span for entry in entries for span in entry.lines):
        if COMMAND.match(lines[span.start - 1]):
            kept[span.start - 1 : span.stop - 1] = lines[span.start - 1 : span.stop - 1]
    return "\n".join(kept) + "\n"


def _lines(text: str) -> list[str]:
    return [line.rstrip() for line in text.split("\n")]


def _header(line: str) -> re.Match[str] | None:
    return _MARKED.fullmatch(line) or _UNMARKED.fullmatch(line) if "#" in line else None


def _title(preamble: Sequence[str]) -> str:
    """The heading above the entries. A site marks it with a permalink sign, among its menus."""
    lines = [line.strip() for line in preamble if 0 < len(line.strip()) <= _MAX_TITLE]
    headings = [line.rstrip("¶ ") for line in lines if line.endswith("¶")]
    return next(iter(headings or [line for line in lines if line not in _FURNITURE]), "")


def _entry(lines: Sequence[str], span: range, name: str) -> Entry | None:
    entry = Entry(f"line {span.start + 1}", name, span.start + 1)
    if header := _header(lines[span.start]):
        entry.kind, entry.title = header[1].lower(), header[2].strip()
        entry.label, entry.status = entry.title or entry.label, status_key(header[3])
        span = span[1:]
    body = range(span.start, next((i for i in span if _ends_body(lines[i])), span.stop))
    code = list(_code_blocks(lines, body))
    entry.lines = [range(block.start + 1, block.stop + 1) for block in code]
    entry.prose = "\n".join(lines[body.start : code[0].start if code else body.stop]).strip()
    tail = lines[body.stop : span.stop]
    if tail and tail[0].strip() == "Sources":  # some browsers copy no bullets, only the indent
        cited = takewhile(lambda line: not _ends_body(line), tail[1:])
        entry.sources = tuple(found[1] for line in cited if (found := _BULLET.fullmatch(line)))
    rows = [found for line in tail if (found := _USE.fullmatch(line))]
    entry.statement_uses = tuple(row[2] for row in rows if row[1] == "Statement uses")
    entry.proof_uses = tuple(row[2] for row in rows if row[1] == "Proof uses")
    return entry if header or code else None


def _ends_body(line: str) -> bool:
    return line.strip() == "Sources" or bool(_COUNTS.fullmatch(line) or _TOTALS.fullmatch(line))


def _code_blocks(lines: Sequence[str], body: range) -> Iterator[range]:
    """Code starts at a command, and ends before a paragraph that cannot continue it."""
    start, comments = None, 0
    for index in body:
        line = lines[index]
        opens_paragraph = bool(line) and (index == body.start or not lines[index - 1])
        if start is None:
            if COMMAND.match(line) or (opens_paragraph and _MISSPELT.match(line)):
                start = index
        elif opens_paragraph and comments <= 0 and not _continues_code(line):
            yield range(start, index)
            start = None
        comments = 0 if start is None else comments + line.count("/-") - line.count("-/")
    if start is not None:
        yield range(start, body.stop)


def _continues_code(line: str) -> bool:
    return bool(COMMAND.match(line) or _CONTINUATION.match(line))


def _link(entries: Sequence[Entry]) -> None:
    """Turns each opened row, which holds titles run together, into the labels of this page."""
    known = dict.fromkeys(entry.title for entry in entries if entry.title)
    titles = sorted(known, key=len, reverse=True)

    def labels(rows: Sequence[str]) -> tuple[str, ...]:
        found = [row for row in rows if row in known]
        rest = "\n".join(row for row in rows if row not in known)
        for title in titles if rest else ():
            if title in rest:
                found.append(title)
                rest = rest.replace(title, "\n")
        return tuple(found)

    for entry in entries:
        entry.statement_uses = labels(entry.statement_uses)
        entry.proof_uses = labels(entry.proof_uses)
