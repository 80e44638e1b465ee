"""A leanblueprint document: theorem environments with `\\lean`, `\\uses` and `\\leanok`."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from ...spec.errors import InputError
from ...spec.folders import is_file_inside, real
from .files import read_document
from .latex_text import Macro, argument, definition, to_markdown, without_comments
from .leanblueprint_status import grade
from .model import Blueprint, Entry, Inclusion, make_labels_unique

MAX_INPUT_DEPTH = 32
"""How deep `\\input` may nest. With no file read twice, this only bounds the stack."""
MAX_OPEN_ENVIRONMENTS = 100

MAIN_FILES = ("web.tex", "content.tex", "print.tex", "main.tex", "blueprint.tex")
_NODE_KINDS = ("definition", "lemma", "proposition", "theorem", "corollary")
_VERBATIM = ("verbatim", "comment", "lstlisting", "minted")
_COMMAND = re.compile(r"\\([A-Za-z]+|.)", re.DOTALL)
_CONDITIONAL = re.compile(r"\\(?:(if(?!f\b|thenelse)[A-Za-z]*)|(fi)|else)(?![A-Za-z])")
_BARE_FILE = re.compile(r" +([^\s{}\\]+)")
_FLAGS = ("leanok", "mathlibok", "notready")
_INPUTS = ("input", "include", "subfile")
_NEED_ARGUMENT = ("begin", "end", "label", "lean", "uses", "proves", *_INPUTS)
_SECTIONS = ("chapter", "section", "subsection", "subsubsection")


@dataclass
class _Environment:
    """An open environment. A mark belongs to the innermost one, as it does in leanblueprint."""

    name: str
    file: str
    line: int
    start: int
    title: str = ""
    flags: set[str] = field(default_factory=set)
    marks: dict[str, str] = field(default_factory=dict)
    labels: list[str] = field(default_factory=list)
    body: str = ""
    chapter: str = ""

    def listed(self, mark: str) -> tuple[str, ...]:
        return tuple(filter(None, map(str.strip, self.marks.get(mark, "").split(","))))


def is_latex(text: str) -> bool:
    marked = re.search(r"\\lean\s*\{|\\documentclass", text)
    return bool(marked and re.search(r"^[ \t]*\\begin\{", text, re.MULTILINE))


def read_latex(text: str, main: Path, limit: Path | None) -> Blueprint:
    """`\\input` reads `.tex` files inside `limit`, and none without one."""
    document = _Document(main, limit)
    document.scan(text, main, 0)
    return document.blueprint()


def read_comments(comments: Sequence[tuple[int, str]], file: str, blueprint: Blueprint) -> None:
    """Adds the entries and macros of LaTeX that stands in a Lean file, each piece at its line."""
    document = _Document(Path(file), None)
    document.macros = blueprint.macros
    for line, text in comments:
        try:
            document.scan("\n" * (line - 1) + text, Path(file), 0)
        except InputError as error:
            blueprint.warnings.append(f"{error}; the comment was skipped")
    found = document.blueprint()
    taken = {entry.label for entry in blueprint.entries}
    blueprint.entries += [replace(e, chapter="") for e in found.entries if e.label not in taken]
    if blueprint.labels is not None:
        blueprint.labels |= found.labels or {}


class _Document:
    def __init__(self, main: Path, limit: Path | None) -> None:
        self.folder, self.limit = main.parent, limit
        self.seen = {real(main)}
        self.kinds: Sequence[str] = _NODE_KINDS
        self.theorem_like: set[str] = set(_NODE_KINDS)
        self.title = ""
        self.macros: dict[str, Macro] = {}
        self.open: list[_Environment] = []
        self.statements: list[_Environment] = []
        self.proofs: list[tuple[_Environment, _Environment | None]] = []
        self.latest: _Environment | None = None
        self.other_labels: set[str] = set()
        self.headings: dict[str, str] = {}
        self.inclusions: list[Inclusion] = []
        self.warnings: list[str] = []

    @property
    def chapter(self) -> str:
        """The heading in force. A document without chapters is divided by its sections."""
        heading = self.headings.get("chapter") or self.headings.get("section", "")
        return _one_line(heading, self.macros)

    def scan(self, text: str, path: Path, depth: int) -> None:
        text = without_comments(text)
        position, line, counted = 0, 1, 0
        while found := _COMMAND.search(text, position):
            line, counted = line + text.count("\n", counted, found.start()), found.start()
            command, position = found[1], found.end()
            macro, end = definition(text, found.start())
            if command in _NEED_ARGUMENT and _is_unclosed(text, position):
                raise InputError(f"{path}:{line}: the {{ after \\{command} is never closed")
            if macro:
                self.macros |= macro
                position = end
            elif command == "iffalse":
                position = _after_false_branch(text, position)
            elif command == "endinput":
                break
            elif command == "begin":
                position = self.begin(text, position, str(path), line)
            elif command == "end":
                self.end(argument(text, position)[0], text, found.start(), str(path))
            elif command in _INPUTS:
                bare = _BARE_FILE.match(text, position)
                name = argument(text, position)[0] or (bare[1] if bare else "")
                self.input(name.strip(), path, line, depth)
            else:
                self.note(command, text, position)

    def begin(self, text: str, position: int, file: str, line: int) -> int:
        name, position = argument(text, position)
        if name in _VERBATIM:
            end = text.find(f"\\end{{{name}}}", position)
            return end if end >= 0 else len(text)
        if len(self.open) >= MAX_OPEN_ENVIRONMENTS:
            raise InputError(f"{file}:{line}: over {MAX_OPEN_ENVIRONMENTS} environments are open")
        environment = _Environment(name or "", file, line, position, chapter=self.chapter)
        if name == "proof":
            self.proofs.append((environment, self.latest))
        elif name in self.theorem_like:
            title, environment.start = argument(text, position, "[]")
            environment.title = title or ""
            self.statements.append(environment)
        self.open.append(environment)
        return position

    def end(self, name: str | None, text: str, position: int, file: str) -> None:
        innermost = [environment.name for environment in reversed(self.open)]
        if name in innermost:
            depth = len(self.open) - 1 - innermost.index(name)
            environment, self.open = self.open[depth], self.open[:depth]
            if name in self.theorem_like:
                environment.body = text[environment.start : position] * (file == environment.file)
                self.latest = environment
            elif name == "proof":  # a lemma inside a proof is not what the next proof proves
                self.latest = next((s for p, s in reversed(self.proofs) if p is environment), None)

    def note(self, command: str, text: str, position: int) -> None:
        current = self.open[-1] if self.open else _Environment("", "", 0, 0)
        if command in _FLAGS:
            current.flags.add(command)
        elif command == "lean":
            names = [current.marks.get(command), argument(text, position)[0]]
            current.marks[command] = ",".join(filter(None, names))
        elif command in ("inputleannode", "inputleanmodule"):
            name, is_module = (argument(text, position)[0] or "").strip(), "module" in command
            self.inclusions.append(Inclusion(name, is_module, self.chapter, len(self.statements)))
        elif command in ("uses", "proves"):
            current.marks[command] = argument(text, position)[0] or ""
        elif command == "label":
            label = " ".join((argument(text, position)[0] or "").split())
            current.labels.append(label)
            self.other_labels.add(label)
        elif command == "title":
            self.title = argument(text, argument(text, position, "[]")[1])[0] or ""
        elif command == "newtheorem":
            self.theorem_like.add(
                argument(text, position + text.startswith("*", position))[0] or ""
            )
        elif command == "usepackage":
            options = argument(text, position, "[]")[0] or ""
            if chosen := re.search(r"\bthms\s*=\s*([\w+*-]+)", options):
                self.kinds = chosen[1].split("+")
                self.theorem_like.update(self.kinds)
        elif command in _SECTIONS:
            self.latest = None
            position = argument(text, position + text.startswith("*", position), "[]")[1]
            self.headings[command] = argument(text, position)[0] or ""

    def input(self, name: str, parent: Path, line: int, depth: int) -> None:
        """LaTeX looks beside the main file; beside the file that asks is a common second place."""
        where = f"{parent}:{line}: \\input{{{name}}}"
        file = name if name.endswith(".tex") else f"{name}.tex"
        places = [Path(os.path.normpath(folder / file)) for folder in (self.folder, parent.parent)]
        limit = self.limit
        found = [
            p for p in places if limit and is_file_inside(p, limit) and real(p).suffix == ".tex"
        ]
        if ".lake" in Path(name).parts:  # LeanArchitect's output, which is read from its sources
            return
        if not found:
            self.warnings.append(f"{where} names no .tex file inside the project; skipped")
        elif real(found[0]) in self.seen:
            self.warnings.append(f"{where} names a file that was read already; skipped")
        elif depth >= MAX_INPUT_DEPTH:
            raise InputError(f"{where} nests deeper than the limit of {MAX_INPUT_DEPTH} files")
        else:
            self.seen.add(real(found[0]))
            self.scan(read_document(found[0]), found[0], depth + 1)

    def blueprint(self) -> Blueprint:
        by_label = {label: s for s in self.statements for label in s.labels}
        proofs = {}
        for proof, before in self.proofs:
            proved = (
                by_label.get(proof.marks["proves"].strip()) if "proves" in proof.marks else None
            )
            proofs[id(proved or before)] = proof
        used = {label for each in self.statements for label in each.listed("uses")}
        used.update(label for proof, _ in self.proofs for label in proof.listed("uses"))
        statements = [
            each
            for each in self.statements
            if each.name in self.kinds or "lean" in each.marks or used.intersection(each.labels)
        ]
        entries = [self.entry(each, proofs.get(id(each))) for each in statements]
        make_labels_unique(entries)
        labels = {l: e.label for s, e in zip(statements, entries, strict=True) for l in s.labels}
        return Blueprint(
            _one_line(self.title, self.macros),
            entries,
            grade=grade,
            warnings=self.warnings,
            macros=self.macros,
            labels={label: label for label in self.other_labels} | labels,
            inclusions=self.inclusions,
        )

    def entry(self, statement: _Environment, proof: _Environment | None) -> Entry:
        unlabelled = f"{statement.name} at {Path(statement.file).name}:{statement.line}"
        return Entry(
            next(reversed(statement.labels), unlabelled),
            statement.file,
            statement.line,
            kind=statement.name,
            title=_one_line(statement.title, self.macros),
            prose=to_markdown(statement.body, self.macros),
            names=statement.listed("lean"),
            stated=bool(statement.flags & {"leanok", "mathlibok"}),
            proved=proof is not None and bool(proof.flags & {"leanok", "mathlibok"}),
            in_mathlib="mathlibok" in statement.flags,
            not_ready="notready" in statement.flags,
            has_proof=proof is not None,
            statement_uses=statement.listed("uses"),
            proof_uses=proof.listed("uses") if proof else (),
            chapter=statement.chapter,
        )


def _one_line(latex: str, macros: dict[str, Macro]) -> str:
    return " ".join(to_markdown(latex, macros).split())


def _is_unclosed(text: str, position: int) -> bool:
    return text.startswith("{", position) and argument(text, position)[0] is None


def _after_false_branch(text: str, position: int) -> int:
    depth = 0
    for found in _CONDITIONAL.finditer(text, position):
        if depth == 0 and not found[1]:
            return found.end()
        depth += bool(found[1]) - bool(found[2])
    return len(text)
