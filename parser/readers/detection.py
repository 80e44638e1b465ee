"""Tells from each path what kind of input it is, and has the right reader read it."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import TextIO

from ...spec.errors import InputError
from ...spec.files import MAX_DOCUMENT_BYTES, decode, read_file
from ...spec.folders import files_below, is_file_inside, is_inside, real
from ..project import Source, lean_sources
from ..project.sources import MAX_FILE_BYTES
from .architect import mentions_architect
from .files import STDIN, boundary, project_beside, read_document, tidy
from .html import is_html, read_html
from .latex import MAIN_FILES, is_latex, read_latex
from .markdown import has_fenced_lean, is_markdown, read_markdown
from .model import Blueprint, Input
from .page import is_page, read_page
from .roadmap import is_article, read_roadmap
from .rows import ONE_A_LINE
from .stored import is_spec
from .verso import read_verso

_SUFFIXES = {
    **dict.fromkeys([".yaml", ".yml"], "spec"),
    **dict.fromkeys([".html", ".htm"], "html"),
    **dict.fromkeys([".md", ".markdown"], "markdown"),
    ".tex": "latex",
}
_TESTS = {
    "html": is_html,
    "page": is_page,
    "markdown": is_markdown,
    "latex": is_latex,
}
_COMMENT = re.compile(r"^ */-.*?(?:-/|\Z)", re.MULTILINE | re.DOTALL)
_WORD = re.compile(r"[\w'!?]+")


def gather(paths: Sequence[str | Path], extra: Sequence[str | Path] = ()) -> Input:
    found = Input()
    for given in dict.fromkeys(map(str, paths)):
        path = Path(given)
        if given == "-":
            _add_text(found, _standard_input(sys.stdin), None)
        elif os.path.isdir(path):
            _add_folder(found, path)
        elif path.suffix == ".lean":
            _add_lean_file(found, path)
        else:
            _add_text(found, read_file(path), path)
        if found.spec is not None and (len(paths) > 1 or extra):
            raise InputError(f"{given}: a spec is complete, so give it alone and without --with")
    _add_verso(found, [Path(path) for path in paths if str(path) != "-"])
    for path in extra:
        found.sources += [replace(s, origin="import") for s in lean_sources(path, found.warnings)]
    seen: set[object] = set()
    found.sources, found.consulted = _unseen(found.sources, seen), _unseen(found.consulted, seen)
    return found


def _add_verso(found: Input, paths: Sequence[Path]) -> None:
    """Where only part of a project is given, the rest supplies macros and named declarations."""
    if blueprint := read_verso(found.sources):
        part = next((path for path in paths if real(boundary(path)) != real(path)), None)
        if part and project_beside(part):
            blueprint = read_verso(found.sources, _lean_beside(part, found.warnings)) or blueprint
        _add_blueprint(found, blueprint, part and project_beside(part))


def _unseen(sources: Sequence[Source], seen: set[object]) -> list[Source]:
    """A file that two paths lead to is read once."""
    kept = []
    for source in sources:
        identity = real(source.file) if source.file else source.path
        if identity not in seen:
            seen.add(identity)
            kept.append(source)
    return kept


@lru_cache(maxsize=1)
def _standard_input(stream: TextIO | None) -> str:
    """Remembered, since a repair reads the input again."""
    if stream is None:
        raise InputError("standard input is closed")
    data = getattr(stream, "buffer", stream).read(MAX_DOCUMENT_BYTES + 1)
    if len(data) > MAX_DOCUMENT_BYTES:
        raise InputError(f"{STDIN}: larger than the limit of {MAX_DOCUMENT_BYTES >> 20} MB")
    return data if isinstance(data, str) else decode(data, STDIN)


def _add_lean_file(found: Input, path: Path) -> None:
    for source in lean_sources(path, found.warnings):
        if _kind_of(text := tidy(source.text)) == "page":
            _add_blueprint(found, read_page(text, source.path), path)
        else:
            found.sources.append(source)


def _kind_of(text: str) -> str | None:
    """None for Lean, whose comments may well quote any of the other formats."""
    bare = _COMMENT.sub("/- -/", text)
    return next((kind for kind, test in _TESTS.items() if test(bare)), None)


def _add_text(found: Input, text: str, path: Path | None) -> None:
    """The suffix decides, and else the content. A copied page may be saved under any name."""
    name = str(path or STDIN)
    kind = _SUFFIXES.get(path.suffix.lower()) if path else None
    if kind == "spec" or (kind is None and is_spec(text)):
        from ...spec.storage import parse_spec

        found.spec = parse_spec(text, name)
        return
    if len(text) > MAX_FILE_BYTES:
        raise InputError(f"{name}: larger than the limit of {MAX_FILE_BYTES >> 20} MB")
    if path and path.suffix.lower() == ".json":
        raise InputError(f"{name}: {ONE_A_LINE}; stored results go to `preproof report`")
    tidied = tidy(text)
    if kind is None or (kind == "markdown" and not has_fenced_lean(tidied)):
        kind = _kind_of(tidied) or kind
    if kind is None:
        found.sources.append(Source(name, text))
    else:
        _add_blueprint(found, _document(kind, tidied, path), path)


def _document(kind: str, text: str, path: Path | None) -> Blueprint:
    name = str(path or STDIN)
    if kind == "page":
        return read_page(text, name)
    if kind == "latex":
        return read_latex(text, Path(name), path and boundary(path))
    if kind == "html":
        if "bp-thmwrapper" not in text:
            raise InputError(f"{name}: not an autoform page; for leanblueprint, give its LaTeX")
        return read_html(text, name)
    if path and not has_fenced_lean(text):
        if roadmap := _roadmap_around(path):
            return read_roadmap(roadmap, boundary(roadmap), path)
        if is_article(text):
            return read_roadmap(path, path.parent)
    return read_markdown(text, name, path)


def _add_folder(found: Input, folder: Path) -> None:
    """All the Lean in a folder is checked. A blueprint in it adds its statuses and prose."""
    sources = lean_sources(folder, found.warnings)
    found.sources += sources
    try:
        blueprints = _blueprint_in(folder) or ([] if sources else _documents_in(folder))
    except InputError as error:
        if not sources:
            raise
        found.warnings.append(f"{error}; the blueprint was skipped")
        return
    whole_project = bool(sources) and real(boundary(folder)) == real(folder)
    for blueprint in blueprints:
        _add_blueprint(found, blueprint, None if whole_project else folder)


def _blueprint_in(folder: Path) -> list[Blueprint]:
    for place in (folder / "blueprint", folder):
        roadmap = place / "roadmap"
        if is_inside(roadmap, folder) and any(files_below(roadmap, ".md")):
            return [read_roadmap(roadmap, folder)]
        for main in (base / name for base in (place / "src", place) for name in MAIN_FILES):
            if is_file_inside(main, folder):
                blueprint = read_latex(read_document(main), main, boundary(folder))
                linked = blueprint.inclusions or any(entry.names for entry in blueprint.entries)
                if linked or main.name == "web.tex":
                    return [blueprint]
    if roadmap := _roadmap_around(folder):
        return [read_roadmap(roadmap, project_beside(roadmap) or roadmap.parent, folder)]
    return []


def _roadmap_around(path: Path) -> Path | None:
    absolute = Path(os.path.abspath(path))
    project = project_beside(absolute)
    for place in (absolute, *absolute.parents):
        if place.name == "roadmap" and (place == absolute or project and is_inside(place, project)):
            return place if path.is_absolute() else Path(os.path.relpath(place))
    return None


def _documents_in(folder: Path) -> list[Blueprint]:
    """A folder with no Lean file and no known layout: a site, or loose documents."""
    blueprints, articles = [], False
    for path in files_below(folder, ".html", ".htm", ".md", ".markdown", ".txt"):
        text = read_document(path)
        if is_html(text):
            blueprints.append(read_html(text, str(path)))
        elif _SUFFIXES.get(path.suffix.lower()) == "markdown" and has_fenced_lean(text):
            blueprints.append(read_markdown(text, str(path), path))
        elif path.suffix.lower() == ".txt" and is_page(text):
            blueprints.append(read_page(text, str(path)))
        else:
            articles = articles or is_article(text)
    return blueprints + ([read_roadmap(folder, folder)] if articles else [])


def _add_blueprint(found: Input, blueprint: Blueprint, path: Path | None) -> None:
    """Of the project beside `path`, only files that may declare one of the names are read."""
    found.blueprints.append(blueprint)
    found.sources += blueprint.sources
    names = [name for entry in blueprint.entries for name in entry.sought]
    marked = bool(blueprint.inclusions) or blueprint.from_lean
    if (names or marked) and path:
        words = {word for name in names for word in _WORD.findall(name)[-1:]}
        found.consulted += [
            source
            for source in _lean_beside(path, found.warnings)
            if (marked and mentions_architect(source.text))
            or not words.isdisjoint(_WORD.findall(source.text))
            or (names and "to_additive" in source.text)
        ]


def _lean_beside(path: Path, warnings: list[str]) -> list[Source]:
    if project := project_beside(path):
        fresh: list[str] = []
        sources = lean_sources(project, fresh)
        warnings += [warning for warning in fresh if warning not in warnings]
        return sources
    folder = boundary(path)
    files = [file for file in sorted(folder.glob("*.lean")) if is_file_inside(file, folder)]
    if not files and not path.is_dir():
        warnings.append(f"{path}: no Lake project was found around this blueprint")
    return [source for file in files for source in lean_sources(file, warnings)]
