"""A Verso blueprint: `:::theorem "label"` blocks in Lean files, tied to Lean by name or label."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import PurePath

from ..project import Source
from ..syntax.verso import Document, documents
from .latex_text import Macro, definitions, with_macros
from .leanblueprint_status import grade
from .model import Blueprint, Entry, make_labels_unique

_KINDS = ("definition", "theorem", "lemma", "proposition", "corollary")
_DIRECTIVE = re.compile(r"\s*(:{3,})\s*(\w*)(.*)")
_LABEL = re.compile(r'\s*\w*\s*"([^"]*)"')
_OPTION = re.compile(r'\((\w+)\s*:=\s*"((?:\\.|[^"\\])*)"\s*\)')
_USES = re.compile(r'\{uses\s+"([^"]*)"')
_INCLUDE = re.compile(r"^\{include\s+(?:\d+\s+)?([^\s}]+)\s*\}", re.MULTILINE)
_PRELUDE = re.compile(r'^tex_prelude\s+r(#*)"(.*?)"\1', re.MULTILINE | re.DOTALL)
_INLINE = re.compile(
    r"(?P<dollars>\$*)(?P<ticks>`+)(?P<code>.+?)(?P=ticks)"
    r"|\{(?P<role>[A-Za-z][\w.]*)(?P<target>[^{}\n]*)\}(?:\[(?P<text>[^\[\]]*)\]|(?=[`$*_]))"
    r"|(?<![\w\\*])\*(?P<bold>[^*`$\n]+)\*",
    re.DOTALL,
)


@dataclass
class _Directive:
    colons: str
    name: str
    arguments: str
    line: int
    body: list[str] = field(default_factory=list)

    @property
    def label(self) -> str:
        return _label(self.arguments)

    def listed(self, option: str) -> tuple[str, ...]:
        values = (value for name, value in _OPTION.findall(self.arguments) if name == option)
        return tuple(filter(None, (each.strip() for text in values for each in text.split(","))))

    @property
    def uses(self) -> tuple[str, ...]:
        return (*self.listed("uses"), *_USES.findall("\n".join(self.body)))


def read_verso(sources: Sequence[Source], beside: Iterable[Source] = ()) -> Blueprint | None:
    """One blueprint of all the documents among `sources`. Those `beside` may define its macros."""
    found = [(source, document) for source in sources for document in documents(source.text)]
    if not found:
        return None
    macros: dict[str, Macro] = {}
    for source in (*beside, *sources):
        for _, prelude in _PRELUDE.findall(source.text) if "tex_prelude" in source.text else ():
            macros |= definitions(prelude)
    included = [name for source, _ in found for name in _INCLUDE.findall(source.text)]
    found.sort(key=lambda pair: _rank(pair[0], included))
    blueprint = Blueprint(grade=grade, macros=macros, from_lean=True)
    if included or len(found) == 1:
        blueprint.title = found[0][1].title
    proofs: list[_Directive] = []
    for source, document in found:
        for directive in _directives(source.text.split("\n"), document):
            if directive.name == "proof":
                proofs.append(directive)
            elif directive.name.rstrip("_") in _KINDS and directive.label:
                blueprint.entries.append(_entry(directive, source, document, macros))
    make_labels_unique(blueprint.entries)
    by_label = {entry.label: entry for entry in blueprint.entries}
    for proof in proofs:
        if entry := by_label.get(proof.label):
            entry.proof_uses += proof.uses
    return blueprint if blueprint.entries else None


def _rank(source: Source, included: Sequence[str]) -> int:
    """The main document comes first, and the others in the order in which they are included."""
    module = "." + ".".join(PurePath(source.path).with_suffix("").parts)
    ranks = (rank for rank, name in enumerate(included) if module.endswith(f".{name}"))
    return next(ranks, -1 if _INCLUDE.search(source.text) else len(included))


def _label(arguments: str) -> str:
    found = _LABEL.match(arguments)
    return found[1] if found else ""


def _directives(lines: Sequence[str], document: Document) -> Iterator[_Directive]:
    """Each as it closes. One may hold another, which then has fewer colons."""
    fenced = {n for f in document.fences for n in range(f.lines.start - 1, f.lines.stop + 1)}
    opened: list[_Directive] = []
    for number in (number for number in document.lines if number not in fenced):
        found = _DIRECTIVE.fullmatch(line := lines[number])
        if found and found[2]:
            opened.append(_Directive(found[1], found[2], found[3], number + 1))
        elif found and opened:
            yield opened.pop()
        elif opened and not opened[-1].body and _OPTION.match(line.lstrip()):
            opened[-1].arguments += line
        elif opened:
            opened[-1].body.append(line)
    yield from opened


def _entry(
    directive: _Directive, source: Source, document: Document, macros: dict[str, Macro]
) -> Entry:
    code = [f.lines for f in document.fences if f.is_lean and _label(f.info) == directive.label]
    return Entry(
        directive.label,
        source.path,
        directive.line,
        kind=directive.name.rstrip("_"),
        title=", ".join(directive.listed("title")),
        prose=_markdown("\n".join(directive.body).strip(), macros),
        lines=[range(lines.start + 1, lines.stop + 1) for lines in code],
        names=directive.listed("lean"),
        has_proof=True,
        from_lean=True,
        statement_uses=directive.uses,
        chapter=_markdown(document.title, macros),
    )


def _markdown(verso: str, macros: dict[str, Macro]) -> str:
    def converted(found: re.Match[str]) -> str:
        if found["dollars"]:
            formula = " ".join(with_macros(found["code"], macros).split())
            return rf"\({formula}\)" if found["dollars"] == "$" else rf"\[{formula}\]"
        if found["role"] and found["text"] is not None:
            target = _label(found["target"]) or found["target"].strip()
            return _markdown(found["text"], macros) or f"`{target}`" * bool(target)
        return f"**{found['bold']}**" if found["bold"] else "" if found["role"] else found[0]

    return _INLINE.sub(converted, verso)
