"""Markdown with Lean in fenced blocks. The blocks of one document form one Lean file."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from ..project import Source, project_root
from ..syntax.masking import has_imports
from .model import Blueprint, Entry
from .page import COMMAND

_FENCED_LEAN = re.compile(r"^[ \t>]*(?:[-*+] +)?(?:```|~~~)[`~ {.]*lean4?\b", re.M | re.I)
_LEAN_INFO = re.compile(r"[ {.]*lean4?\b", re.IGNORECASE)
_FRONT_MATTER = re.compile(r"---[^\S\n]*\n((?:[^\n]*\n)*?)---[^\S\n]*(?:\n|\Z)")


@dataclass(frozen=True)
class Block:
    """A heading, a fence or a paragraph. Its `lines` count from 0."""

    kind: str
    text: str
    lines: range
    info: str = ""
    """A heading's tag, such as `h2`, or a fence's language."""
    links: tuple[str, ...] = ()


def front_matter(text: str) -> tuple[dict[str, str], str]:
    """The flat `key: value` lines that open a document, and the document with them blanked."""
    found = _FRONT_MATTER.match(text)
    if not found:
        return {}, text
    values: dict[str, str] = {}
    key = ""
    for line in found[1].split("\n"):
        if line.lstrip().startswith("- ") and key:
            values[key] += " " + line.lstrip()[2:]
        elif ":" in line and not line.startswith((" ", "#")):
            key, _, value = map(str.strip, line.partition(":"))
            values[key] = value.strip("\"'")
    return values, "\n" * found[0].count("\n") + text[found.end() :]


def blocks(text: str) -> Iterator[Block]:
    from markdown_it import MarkdownIt

    heading = ""
    for token in MarkdownIt("commonmark").parse(text):
        lines = range(*token.map) if token.map else range(0)
        if token.type == "fence":
            yield Block("fence", token.content, lines, token.info)
        elif token.type == "inline":
            opened = (child for child in token.children or () if child.type == "link_open")
            links = tuple(str(link.attrs["href"]) for link in opened)
            yield Block("heading" if heading else "paragraph", token.content, lines, heading, links)
        heading = token.tag if token.type == "heading_open" else ""


def has_fenced_lean(text: str) -> bool:
    return bool(_FENCED_LEAN.search(text))


def is_markdown(text: str) -> bool:
    """For text with no telling name. A Lean file can have fences too, but in its comments."""
    fence = _FENCED_LEAN.search(text)
    return fence is not None and not any(map(COMMAND.match, text[: fence.start()].split("\n")))


def read_markdown(text: str, name: str, file: Path | None = None) -> Blueprint:
    """Each block takes its title from the heading above, and its prose from the text between."""
    settings, text = front_matter(text)
    lines = text.split("\n")
    code = [""] * len(lines)
    blueprint = Blueprint(settings.get("title", ""), has_nodes=False)
    title, start = "", 0
    for block in blocks(text):
        if block.kind == "heading":
            title, start = block.text, block.lines.stop
            if block.info == "h1" and not blueprint.title:
                blueprint.title, title = title, ""
        elif block.kind == "fence" and _LEAN_INFO.match(block.info):
            first, held = block.lines.start + 1, block.text.removesuffix("\n").split("\n")
            code[first : first + len(held)] = held
            entry = Entry(f"line {first}", name, first, title=title)
            entry.prose = _prose(lines[start : block.lines.start])
            entry.lines = [range(first + 1, first + 1 + len(held))]
            blueprint.entries.append(entry)
            start = block.lines.stop
    lean = "\n".join(code) + "\n"
    whole = has_imports(lean)  # without imports it is a snippet, with no `open` either
    in_project = whole and file is not None and project_root(file.absolute()) is not None
    blueprint.sources = [Source(name, lean, file if in_project else None, loose=not whole)]
    return blueprint


def _prose(lines: Sequence[str]) -> str:
    return "\n".join(lines).strip()
