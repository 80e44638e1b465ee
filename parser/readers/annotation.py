"""Joins what a blueprint says with the declarations that were read from its Lean."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import replace
from pathlib import Path

from ...spec.document import Declaration, Finding, Node, Problem, Spec
from ...spec.folders import real
from ...spec.kinds import DEFINITION_KINDS
from ..index.twins import additive_twin
from ..slips.prose import with_prose_findings
from .answers import note_answers
from .architect import add_marked
from .cycles import cycle_findings
from .docstrings import module_title, with_title
from .latex_text import with_macros_in_formulas
from .model import Blueprint, Entry, Input

_STATUSES = {
    "mathlib": "proved",
    "fully_proved": "proved",
    "defined": "proved",
    "can_prove": "ready",
}
_WANTED = re.compile(r"\b(?:theorem|proof)_wanted\b")
_UNSTATED = ("", "not_ready", "can_state", "planned")
"""These say nothing of a statement that exists, so it keeps the status that its Lean gives it."""


def annotate(built: Spec, found: Input) -> Spec:
    """The spec with the titles, prose, statuses and nodes of the input's blueprints."""
    declarations = [with_title(d) if d.origin == "input" else d for d in built.declarations]
    inputs = [source for source in found.sources if source.origin == "input"]
    titles = [blueprint.title for blueprint in found.blueprints if blueprint.title]
    titles += [module_title(inputs[0].text)] if len(inputs) == 1 else []
    warnings = [*found.warnings, *built.warnings]
    spec = Spec(declarations, next(iter(titles), built.title), [], warnings)
    blueprints = deepcopy(found.blueprints)  # the input may be annotated again, after an edit
    add_marked(blueprints, found.all_sources(), declarations)
    if blueprints:
        index = _Index(declarations)
        for blueprint in blueprints:
            _apply(blueprint, index, spec)
        _drop_unnamed(spec, {source.path for source in found.consulted})
    note_answers(spec, found.all_sources())
    spec.declarations = [_held_against_prose(each, built) for each in spec.declarations]
    return spec


def _held_against_prose(declaration: Declaration, built: Spec) -> Declaration:
    """Compares a blueprint's prose with the Lean. Doc comments were compared during reading."""
    read = built.by_key.get(declaration.key, declaration)
    is_new = declaration.origin == "input" and declaration.prose not in read.prose
    return with_prose_findings(declaration) if is_new else declaration


class _Index:
    """Finds an entry's declarations: by their lines, names and keys."""

    def __init__(self, declarations: Sequence[Declaration]) -> None:
        self.by_name: dict[str, list[Declaration]] = {}
        self.by_file: dict[str, list[Declaration]] = {}
        self.by_key = {declaration.key: declaration for declaration in declarations}
        self.described: set[str] = set()
        for declaration in sorted(declarations, key=lambda declaration: declaration.line):
            if declaration.origin == "input":
                self.by_name.setdefault(_plain(declaration.name), []).append(declaration)
                if twin := additive_twin(declaration.name, declaration.attributes, {}):
                    self.by_name.setdefault(twin, []).append(declaration)
                self.by_file.setdefault(declaration.file, []).append(declaration)

    def members(self, entry: Entry) -> list[Declaration]:
        held = self.by_file.get(entry.file, [])

        def place(line: int) -> int:
            return bisect_left(held, line, key=lambda declaration: declaration.line)

        found = [d for span in entry.lines for d in held[place(span.start) : place(span.stop)]]
        found += [d for name in entry.sought for d in self.named(name)]
        return list(
            {d.key: d for d in (*found, *map(self.by_key.__getitem__, entry.keys))}.values()
        )

    def named(self, name: str) -> list[Declaration]:
        """A field or a constructor counts as its type."""
        owners = self.by_name.get(_plain(name).rpartition(".")[0], ())
        member = name.rpartition(".")[2]
        return self.by_name.get(_plain(name)) or [
            owner for owner in owners if owner.kind == "type" and member in owner.text
        ]


def _plain(name: str) -> str:
    return name.removeprefix("_root_.").replace("«", "").replace("»", "")


def _apply(blueprint: Blueprint, index: _Index, spec: Spec) -> None:
    spec.warnings += blueprint.warnings
    _resolve_labels(blueprint, spec.warnings)
    for declaration in spec.declarations if blueprint.macros else ():
        if declaration.origin == "input":  # docstrings use the blueprint's macros too
            declaration.prose = with_macros_in_formulas(declaration.prose, blueprint.macros)
    for entry in blueprint.borrowed:
        for declaration in index.members(entry):
            declaration.origin = "import"
    members = {entry.label: index.members(entry) for entry in blueprint.entries}
    entries = [entry for entry in blueprint.entries if _is_wanted(entry, blueprint.within)]
    for entry in entries:
        if entry.lines and blueprint.has_nodes and not (members[entry.label] or entry.from_lean):
            members[entry.label] = [_unreadable(entry)]
            spec.declarations += members[entry.label]
        _note_conflicts(entry, members[entry.label])
    if blueprint.grade:
        for entry in blueprint.entries:
            _fill_claims(entry, members[entry.label])
        blueprint.grade(blueprint.entries)
    proved = {e.label for e in blueprint.entries if _STATUSES.get(e.status) == "proved"}
    cycles = cycle_findings(blueprint.entries, proved)
    for entry in entries:
        own, used = members[entry.label], [label for label in entry.uses if label in members]
        for declaration in own:
            if declaration.key not in index.described:  # the first entry to name it describes it
                index.described.add(declaration.key)
                _describe(declaration, entry)
            keys = [*declaration.depends_on, *(d.key for label in used for d in members[label])]
            declaration.depends_on = tuple(k for k in dict.fromkeys(keys) if k != declaration.key)
        findings = (cycles[entry.label],) if entry.label in cycles else ()
        checked = [declaration for declaration in own if declaration.kind != "type"]
        for declaration in checked:
            declaration.findings += findings
        if blueprint.has_nodes:
            node = _node(entry, own, used, index)
            spec.nodes.append(replace(node, findings=() if checked else findings))


def _resolve_labels(blueprint: Blueprint, warnings: list[str]) -> None:
    """Replaces each used label by that of its entry, and warns of one that labels nothing."""
    if (labels := blueprint.labels) is None:
        return
    for entry in blueprint.entries:
        warnings += [
            f"{entry.file}:{entry.line}: {entry.label} uses {label}, which labels nothing"
            for label in entry.uses
            if label not in labels
        ]
        entry.statement_uses = tuple(labels[l] for l in entry.statement_uses if l in labels)
        entry.proof_uses = tuple(labels[l] for l in entry.proof_uses if l in labels)


def _is_wanted(entry: Entry, within: Path | None) -> bool:
    return within is None or real(Path(entry.file)).is_relative_to(real(within))


def _unreadable(entry: Entry) -> Declaration:
    """Stands for code in which no declaration was found, so that it still gets a verdict."""
    line = entry.lines[0].start
    return Declaration(
        entry.label,
        "definition" if entry.kind in DEFINITION_KINDS else "theorem",
        key=f"{entry.label}@{entry.file}:{line}",
        status="ready",
        file=entry.file,
        line=line,
        problem=Problem("error", "this entry's Lean holds no declaration", line, 1),
    )


def _note_conflicts(entry: Entry, members: Sequence[Declaration]) -> None:
    """Gives a `status-conflict` finding where the blueprint's claim contradicts the Lean."""
    theorems = [member for member in members if member.kind == "theorem"]
    unproved = [theorem for theorem in theorems if theorem.status == "ready"]
    if entry.lines:  # a page shows no proofs, so only the keyword can tell
        unproved = [theorem for theorem in unproved if _WANTED.search(theorem.text)]
    minor = False
    if entry.proved or entry.status in ("proved", "fully_proved"):
        claim, fact, subjects = "as proved", "its Lean has no finished proof", unproved
    elif entry.stated is False and not entry.in_mathlib:
        claim, fact, subjects, minor = "as not yet stated", "Lean declares it", members[:1], True
    elif entry.proved is False and not unproved and entry.kind not in DEFINITION_KINDS:
        claim, fact, subjects = "as not yet proved", "its Lean has a proof", theorems
    else:
        return
    message = f"the blueprint marks {entry.label} {claim} ({entry.file}:{entry.line}), but {fact}"
    for declaration in subjects:
        declaration.findings += (Finding("status-conflict", message, minor),)


def _fill_claims(entry: Entry, members: Sequence[Declaration]) -> None:
    """What the blueprint does not say of an entry is taken from its Lean."""
    if not entry.kind and members:
        entry.kind = members[0].kind.replace("type", "definition")
    if entry.stated is None:
        entry.stated = bool(members)
    if entry.proved is None:
        entry.proved = bool(members) and all(member.status != "ready" for member in members)


def _describe(declaration: Declaration, entry: Entry) -> None:
    declaration.title = entry.title or declaration.title
    declaration.prose = entry.prose or declaration.prose
    declaration.sources = entry.sources or declaration.sources
    if declaration.kind == "theorem" and entry.status not in _UNSTATED:
        status, in_lean = _STATUSES.get(entry.status, entry.status), declaration.status
        if status != in_lean and not (entry.from_lean and in_lean == "proved"):
            shows_proofs = entry.from_lean or not entry.lines
            declaration.status, declaration.lean_status = status, in_lean if shows_proofs else ""


def _node(entry: Entry, own: Sequence[Declaration], used: Sequence[str], index: _Index) -> Node:
    sought = () if entry.in_mathlib else entry.sought
    return Node(
        entry.label,
        entry.kind,
        entry.title,
        entry.status,
        entry.file,
        entry.line,
        declarations=tuple(dict.fromkeys(declaration.key for declaration in own)),
        missing=tuple(name for name in sought if not index.named(name)),
        depends_on=tuple(used),
        chapter=entry.chapter,
    )


def _drop_unnamed(spec: Spec, consulted: set[str]) -> None:
    """Of the files that were read only for a blueprint, keeps what it names and what that uses."""
    named = {key for node in spec.nodes for key in node.declarations}
    roots = [
        d.key
        for d in spec.declarations
        if d.origin == "input" and (d.key in named or d.file not in consulted)
    ]
    kept = {declaration.key for declaration in replace(spec).closure(roots)}
    spec.declarations = [d for d in spec.declarations if d.key in kept]
    for declaration in spec.declarations:
        declaration.depends_on = tuple(key for key in declaration.depends_on if key in kept)
        unnamed = declaration.file in consulted and declaration.key not in named
        if unnamed and declaration.kind == "theorem":
            declaration.origin = "import"
