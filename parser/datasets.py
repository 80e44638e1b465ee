"""From the rows of a data set to specs. Each row is read alone, so no row can affect another."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

from ..spec.document import Declaration, Problem, Spec
from ..spec.errors import InputError
from .index import Index
from .project import Source
from .project.assembly import Edit
from .project.passes import Passes, checkout_for
from .readers.annotation import annotate
from .readers.model import Input
from .readers.rows import Row
from .slips.prose import with_prose_findings
from .syntax.versions import Version

ROWS_PER_PROJECT = 100
"""A row stays in the project that it was read into, unseen. A new project keeps memory flat."""


class RowReader:
    def __init__(
        self,
        lent: Iterable[Source] = (),
        mathlib: str | Path | None = None,
        lean_version: Version | None = None,
    ) -> None:
        self._lent = list(lent)
        self._version = lean_version
        self._checkout = checkout_for([], mathlib)
        self._index = self._checkout and Index(self._checkout)
        self._passes: Passes | None = None
        self._rows_left = 0
        self._warnings: list[str] = []

    def spec(self, row: Row, repeat: int = 0) -> Spec:
        """A spec with at least one statement. Positions in it count in the row's Lean.

        Keys end in a digest of the row, so they differ between namesakes and stay the same when
        rows are reordered. `repeat` counts the identical rows before this one.
        """
        tag = sha256(repr((row.name, row.lean, repeat)).encode("utf-8", "replace")).hexdigest()[:12]
        spec, why, internal = Spec(), row.fault, False
        try:
            spec = spec if why else self._read(row, tag)
        except InputError:  # it is about what all the rows share
            raise
        except Exception as error:  # a fault of ours costs one row, and not the rest
            why, internal = f"line {row.line}: {type(error).__name__}: {error}", True
        if not spec.statements():
            problem = Problem("error", why, internal=internal) if why else _no_statement(row, spec)
            name, key = str(row.name), f"{row.name}@{tag}"
            stand_in = Declaration(
                name, "theorem", key, "input", "ready", row.file, problem=problem
            )
            spec = Spec([stand_in])
        for declaration in spec.declarations:
            if declaration.origin == "input":
                declaration.row, declaration.row_line = row.name, row.line
        return _with_prose(spec, row.prose)

    def _read(self, row: Row, tag: str) -> Spec:
        sources = [Source(row.file, row.lean, lean_version=self._version), *self._lent]
        passes = self._shared_part()
        passes.try_alone(Edit(sources[:1], None, lambda d: tag * (d.file == row.file), ()))
        (module,) = passes.project.inputs
        declarations = passes.declarations(module, passes.project.results_of(module))
        place = re.compile(rf"^({re.escape(row.file)}):\d+:")
        warnings = [place.sub(rf"\1:{row.line}:", each) for each in passes.project.warnings]
        return annotate(Spec(declarations, warnings=[*self._warnings, *warnings]), Input(sources))

    def _shared_part(self) -> Passes:
        """The library and the `--with` files, which take ten times as long to read as a row."""
        self._rows_left -= 1
        if self._passes is None or self._rows_left < 0:
            self._passes = Passes(self._lent, self._checkout, index=self._index)
            self._rows_left, self._warnings = ROWS_PER_PROJECT, self._passes.project.warnings
        return self._passes

    def whole(self, rows: Iterable[Row], others: Spec) -> Spec:
        """One spec of all the rows, after the declarations of some other input."""
        declarations = {declaration.key: declaration for declaration in others.declarations}
        warnings, seen = dict.fromkeys(others.warnings), Counter[tuple[str | int, str]]()
        for row in rows:
            spec = self.spec(row, seen[row.name, row.lean])
            seen[row.name, row.lean] += 1
            warnings |= dict.fromkeys(spec.warnings)
            for declaration in spec.declarations:
                declarations.setdefault(declaration.key, declaration)
        return replace(others, declarations=list(declarations.values()), warnings=list(warnings))


def _with_prose(spec: Spec, prose: str) -> Spec:
    """A row's prose is about its last statement, unless that has a doc comment."""
    last = spec.statements()[-1]
    if last.prose or not prose:
        return spec
    described = with_prose_findings(replace(last, prose=prose))
    return replace(spec, declarations=[described if d is last else d for d in spec.declarations])


def _no_statement(row: Row, spec: Spec) -> Problem:
    """Some rows ask for data, as in `def e : CommGroup G`. That is Lean, but no proposition."""
    own = (each for each in spec.declarations if each.origin == "input")
    if any(each.kind == "definition" and each.text.endswith("sorry") for each in own):
        return Problem("unsupported", "it asks for a definition, and states no proposition")
    return Problem("error", ": ".join([f"line {row.line} holds no statement", *spec.warnings[:1]]))
