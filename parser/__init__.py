"""From Lean files, projects and blueprints to a spec."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from ..spec.cache import Cache
from ..spec.depth import deep_recursion
from ..spec.document import Declaration, Node, Spec
from ..spec.errors import InputError
from ..spec.processes import Processes
from . import project
from .datasets import RowReader
from .readers.annotation import annotate
from .readers.detection import gather
from .readers.model import Input
from .readers.rows import Row, fields_with, holds_rows, read_rows
from .readers.stored import definitions_source
from .syntax.versions import given_version

__all__ = ["Reading", "read", "read_expression", "read_text", "reread"]


class Reading:
    """Some input, taken in once, so that even standard input can be read again with an edit."""

    def __init__(
        self,
        *paths: str | Path,
        extra: Sequence[str | Path] = (),
        mathlib: str | Path | None = None,
        lean_version: str | None = None,
        fields: Sequence[str] = (),
    ) -> None:
        """`fields`, such as `statement=code`, say where a data set's rows hold their parts."""
        self._data_sets = list(dict.fromkeys(filter(holds_rows, map(str, paths))))
        others = [path for path in paths if str(path) not in self._data_sets]
        self._found = _written_for(gather(others, extra), lean_version)
        if self._found.spec is not None and self._data_sets:
            raise InputError("a spec is complete, so give it alone")
        self._fields = fields_with(fields)
        self._version = given_version(lean_version)
        self._mathlib = mathlib

    @property
    def has_source(self) -> bool:
        """False for a stored spec."""
        return self._found.spec is None

    @deep_recursion()
    def spec(self, jobs: Processes | int = 1, cache: Cache | None = None) -> Spec:
        found = self._found
        if found.spec is not None:
            return found.spec
        built = project.build(found.all_sources(), jobs=jobs, cache=cache, mathlib=self._mathlib)
        return self._with_rows(self._annotated(built))

    def _with_rows(self, spec: Spec) -> Spec:
        return self.row_reader().whole(self.rows(), spec) if self._data_sets else spec

    def rows(self) -> Iterator[Row]:
        for path in self._data_sets:
            yield from read_rows(path, self._fields)

    def row_reader(self) -> RowReader:
        lent = [source for source in self._found.sources if source.origin == "import"]
        return RowReader(lent, self._mathlib, self._version)

    def _annotated(self, built: Spec) -> Spec:
        found = self._found
        spec = annotate(built, found)
        if missing := {name for node in spec.nodes for name in node.missing}:
            elsewhere = project.declared_elsewhere(missing, found.all_sources(), self._mathlib)
            spec.nodes = [_still_missing(node, elsewhere) for node in spec.nodes]
        return spec

    @deep_recursion()
    def reread(self, declaration: Declaration, new_text: str) -> tuple[Spec, Declaration]:
        """The declaration with its text replaced, and a spec of it and of what it uses."""
        if not self.has_source:
            raise InputError("editing a statement needs its Lean source, not a spec")
        return project.rebuild(declaration, new_text, self._found.all_sources(), self._mathlib)


def _still_missing(node: Node, elsewhere: dict[str, bool]) -> Node:
    """Takes the names that another package declares off the missing ones.

    An entry that had no other name gets the status `mathlib` or `external`.
    """
    left = tuple(name for name in node.missing if name not in elsewhere)
    is_foreign = node.missing and not (left or node.declarations)
    status = "mathlib" if all(map(elsewhere.get, node.missing)) else "external"
    return replace(node, missing=left, status=status if is_foreign else node.status)


def read(
    *paths: str | Path,
    extra: Sequence[str | Path] = (),
    jobs: int = 1,
    cache: Cache | None = None,
    mathlib: str | Path | None = None,
    lean_version: str | None = None,
) -> Spec:
    """The spec of files, folders, blueprints or `-`. `extra` files only lend definitions.

    `mathlib` is a checkout of Mathlib, in place of the one in the project's `.lake/packages`.
    `lean_version`, such as `4.9`, outranks any `lean-toolchain`.
    """
    return Reading(*paths, extra=extra, mathlib=mathlib, lean_version=lean_version).spec(
        jobs, cache
    )


@deep_recursion()
def read_text(
    text: str,
    name: str = "<text>",
    *,
    mathlib: str | Path | None = None,
    lean_version: str | None = None,
) -> Spec:
    """The spec of some Lean source."""
    found = _written_for(Input(sources=[project.Source(name, text)]), lean_version)
    return annotate(project.build(found.sources, mathlib=mathlib), found)


@deep_recursion()
def read_expression(
    text: str,
    *paths: str | Path,
    extra: Sequence[str | Path] = (),
    mathlib: str | Path | None = None,
    lean_version: str | None = None,
) -> tuple[Spec, Declaration]:
    """`text` as a definition with no parameters, read in the scope at the end of the input."""
    found = _written_for(gather(paths, extra), lean_version)
    if found.spec is None:
        alone = _written_for(Input([project.Source("<none>", "import Mathlib")]), lean_version)
        sources = found.all_sources() or (alone.sources if lean_version else [])
        return project.build_expression(text, sources, mathlib)
    spec, expression = project.build_expression(text, [definitions_source(found.spec)], mathlib)
    # The stored terms, not the text beside them, are what a spec means.
    merged = spec.by_key | found.spec.by_key | {expression.key: expression}
    return Spec(list(merged.values())), expression


def reread(
    declaration: Declaration,
    new_text: str,
    *paths: str | Path,
    extra: Sequence[str | Path] = (),
    mathlib: str | Path | None = None,
) -> tuple[Spec, Declaration]:
    """`Reading.reread`, for a single edit."""
    return Reading(*paths, extra=extra, mathlib=mathlib).reread(declaration, new_text)


def _written_for(found: Input, lean_version: str | None) -> Input:
    """The input, with each source marked as written for the release that the user names."""
    if version := given_version(lean_version):
        for sources in (found.sources, found.consulted):
            sources[:] = [replace(source, lean_version=version) for source in sources]
    return found
