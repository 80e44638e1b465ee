"""Text that is read as if it stood in one of a workspace's files, which stays as it is."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

from ..spec.document import Declaration, Spec
from ..spec.errors import InputError
from .project.modules import Module, module_of
from .project.passes import Passes
from .readers.annotation import annotate
from .readers.model import Input
from .workspace import SCRATCH, Workspace, as_lent


class Trial:
    """The text stands before the declaration at `line`, or else after the file's last one.

    With no file it stands alone. Positions count in the text.
    """

    has_source = True

    def __init__(self, workspace: Workspace, path: str | Path | None, line: int | None) -> None:
        self._workspace = workspace
        self._source = None if path is None else workspace.source(path)
        self._before = _text_before(module_of(self._source, "input"), line) if self._source else ""
        self._text = ""

    def read(self, text: str) -> Spec:
        """The declarations of `text`, and then all that they use."""
        self._text = text
        return self._read(text)

    def reread(self, declaration: Declaration, new_text: str) -> tuple[Spec, Declaration]:
        """As `Reading.reread`, for a declaration of the text that was read last."""
        spec = self._read(self._text.replace(declaration.text, new_text, 1))
        edited = (each for each in spec.statements() if each.line == declaration.line)
        if found := next(edited, None):
            return spec, found
        raise InputError("the new text declares nothing")

    def read_expression(self, text: str) -> list[Declaration]:
        """`text` as a definition, and then all that it uses."""
        return self._passes("").expression(text)

    def _passes(self, text: str) -> Passes:
        source = self._source and replace(self._source, text=self._before + text)
        return self._workspace.passes_with([source or self._workspace.unsaved(text)], None)

    def _read(self, text: str) -> Spec:
        passes, skipped = self._passes(text), self._before.count("\n")
        (module,) = passes.project.inputs
        entries = [each for each in passes.project.results_of(module) if each.blank.line > skipped]
        found = passes.declarations(module, entries)
        own = [_moved(each, skipped) for each in found[: len(entries)]]
        spec = Spec([*own, *map(as_lent, found[len(entries) :])])
        return annotate(spec, Input([replace(module.source, path=SCRATCH, text=text)]))


def _text_before(module: Module, line: int | None) -> str:
    """A file up to the declaration at `line`, with the namespaces and variables of that place."""
    items = module.items
    if line is None:
        count = 1 + max((n for n, item in enumerate(items) if item.kind), default=len(items))
    else:
        count = sum(item.line <= line for item in items)
        count -= bool(count and items[count - 1].kind)
    return (module.text[: items[count].start] if count < len(items) else module.text) + "\n"


def _moved(declaration: Declaration, lines: int) -> Declaration:
    """As if it stood at the top of a text of its own."""
    problem = declaration.problem and replace(
        declaration.problem, line=max(declaration.problem.line - lines, 0)
    )
    findings = tuple(replace(each, line=max(each.line - lines, 0)) for each in declaration.findings)
    line = declaration.line - lines
    return replace(declaration, file=SCRATCH, line=line, problem=problem, findings=findings)
