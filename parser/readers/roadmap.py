"""Autoform's Markdown blueprint: an article per node under `roadmap/`, and rows under `links/`."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from ...spec.errors import InputError
from ...spec.folders import files_below, is_file_inside, is_inside
from .autoform_status import grade
from .files import read_document
from .markdown import blocks, front_matter
from .model import Blueprint, Entry, make_labels_unique

_NAME = re.compile(r"""(?:«[^»]*»|[^\s,\[\]"«])+""")
_DEFAULTS = "_defaults.json"


def is_article(text: str) -> bool:
    return bool({"lean", "declaration"} & front_matter(text)[0].keys())


def read_roadmap(roadmap: Path, limit: Path, within: Path | None = None) -> Blueprint:
    """`roadmap` is a folder of articles, or a lone one. Nothing outside `limit` is read."""
    blueprint = Blueprint(within=within)
    lone = roadmap.is_file()
    folder = roadmap.parent if lone else roadmap
    rows = {} if lone else dict(_rows(_beside(roadmap, "links"), limit, blueprint.warnings))
    policy = ""
    chapters: dict[Path, str] = {}
    for path in [roadmap] if lone else files_below(roadmap, ".md"):
        try:
            settings, text = front_matter(read_document(path))
        except InputError as error:
            blueprint.warnings.append(str(error))
            continue
        entry = _article(path, folder, text)
        if row := rows.pop(os.path.abspath(path), None):
            _apply_row(entry, row)
        else:
            _apply_settings(entry, settings)
        if path.name == "README.md":
            chapters[path.parent] = entry.title
        if path == folder / "README.md":
            blueprint.title, policy = entry.title, settings.get("open_statements", "")
        if path.name != "README.md" or entry.names or entry.kind:  # else it is only a chapter
            blueprint.entries.append(entry)
    blueprint.warnings += [
        f"{_beside(roadmap, 'links')}: a row is about {os.path.relpath(path, folder)}, which is "
        "not an article"
        for path in rows
        if Path(path).is_relative_to(os.path.abspath(folder))
    ]
    for entry in blueprint.entries:
        parent = Path(entry.file).parent
        entry.chapter = chapters.get(parent) or parent.name
    make_labels_unique(blueprint.entries)
    blueprint.grade = partial(grade, open_statements=policy == "allowed")
    return blueprint


def _beside(folder: Path, name: str) -> Path:
    return Path(os.path.normpath(folder / ".." / name))


def _label(path: str | Path, roadmap: Path) -> str:
    relative = Path(os.path.relpath(path, roadmap)).as_posix().removesuffix(".md")
    return "roadmap" if relative == "README" else relative.removesuffix("/README")


def _article(path: Path, roadmap: Path, text: str) -> Entry:
    entry = Entry(_label(path, roadmap), str(path), 1)
    lines = text.split("\n")
    section, start, stop = "", 0, len(lines)
    for block in blocks(text):
        if block.info == "h1" and block.kind == "heading" and not (entry.title or section):
            entry.title, entry.line, start = block.text, block.lines.start + 1, block.lines.stop
        elif block.info == "h2" and block.kind == "heading":
            section, stop = block.text.lower() or "?", min(stop, block.lines.start)
        elif block.kind == "paragraph":
            targets = (unquote(link.partition("#")[0]) for link in block.links)
            used = tuple(_label(path.parent / t, roadmap) for t in targets if t.endswith(".md"))
            if section == "depends on":
                entry.statement_uses += used
            elif section == "proof depends on":
                entry.proof_uses += used
            elif section == "sources":
                entry.sources += (block.text,)
    entry.prose = "\n".join(lines[start:stop]).strip()
    return entry


def _apply_settings(entry: Entry, settings: dict[str, Any]) -> None:
    entry.kind = _command(settings.get("declaration"))
    entry.names = tuple(_NAME.findall(settings.get("lean", "")))
    entry.stated = settings.get("statement") == "formalized"
    entry.proved = settings.get("proof") == "formalized"
    _apply_flags(entry, settings)


def _apply_flags(entry: Entry, settings: dict[str, Any]) -> None:
    entry.in_mathlib = settings.get("mathlib") in (True, "true")
    entry.not_ready = settings.get("not_ready") in (True, "true")


def _command(declaration: Any) -> str:
    """`def` for `noncomputable def`."""
    return "".join(declaration.split()[-1:]) if isinstance(declaration, str) else ""


def _apply_row(entry: Entry, row: dict[str, Any]) -> None:
    """A row with no status leaves it to the Lean source."""
    objects = row.get("object")
    objects = objects if isinstance(objects, list) else [objects]
    credited_first = sorted(objects, key=lambda each: _at(each, "role") != "states")
    names = [_at(each, "location", "declaration") for each in credited_first]
    names.append(_at(row, "extensions", "org.atlas-wiki", "held", "declaration"))
    entry.names = tuple(name for name in names if isinstance(name, str))
    entry.kind = _command(row.get("kind"))
    if status := row.get("status"):
        entry.stated, entry.proved = status in ("formalized", "stated"), status == "formalized"
    if isinstance(flags := _at(row, "extensions", "org.autoform"), dict):
        _apply_flags(entry, flags)


def _at(data: Any, *keys: str) -> Any:
    for key in keys:
        data = data.get(key) if isinstance(data, dict) else None
    return data


def _rows(links: Path, limit: Path, warnings: list[str]) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each row, under the absolute path of its article."""
    if not is_inside(links, limit):
        return
    defaults: dict[Path, dict[str, Any]] = {}
    for path in files_below(links, ".json", ".jsonl"):
        if path.parent not in defaults:
            files = dict.fromkeys([links / _DEFAULTS, path.parent / _DEFAULTS])
            given = (r for f in files if is_file_inside(f, links) for r in _records(f, warnings))
            defaults[path.parent] = {key: value for row in given for key, value in row.items()}
        for record in _records(path, warnings) if path.name != _DEFAULTS else ():
            row = defaults[path.parent] | record
            subject = row.get("subject")
            uri = _at(subject[0] if subject and isinstance(subject, list) else subject, "uri")
            if isinstance(uri, str):
                yield os.path.abspath(path.parent / unquote(uri.partition("#")[0])), row


def _records(path: Path, warnings: list[str]) -> Iterator[dict[str, Any]]:
    try:
        text = read_document(path)
    except InputError as error:
        warnings.append(str(error))
        return
    for line, document in enumerate(text.split("\n") if path.suffix == ".jsonl" else [text], 1):
        try:
            data = json.loads(document) if document.strip() else []
        except (ValueError, RecursionError) as error:
            warnings.append(f"{path}:{line + getattr(error, 'lineno', 1) - 1}: not JSON; skipped")
            continue
        rows = data if isinstance(data, list) else _at(data, "links")
        yield from (r for r in (rows if isinstance(rows, list) else [data]) if isinstance(r, dict))
