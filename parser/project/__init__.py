"""Files, imports, scopes and names: from Lean sources to a spec."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from ...spec.cache import Cache
from ...spec.document import Declaration, Spec
from .sources import Source

__all__ = ["Source", "build", "build_expression", "lean_sources", "project_root", "rebuild"]


def lean_sources(path: str | Path, warnings: list[str] | None = None) -> list[Source]:
    """A Lean file, or all those below a folder. A bad file in a folder only adds a warning."""
    raise NotImplementedError


def project_root(path: Path) -> Path | None:
    """The nearest folder at or above `path` that holds a lakefile."""
    raise NotImplementedError


def build(sources: Sequence[Source], *, jobs: int = 1, cache: Cache | None = None) -> Spec:
    """Every declaration of the inputs, in order, then all that they use."""
    raise NotImplementedError


def build_expression(text: str, sources: Sequence[Source]) -> tuple[Spec, Declaration]:
    """`text` as a definition with no parameters, and a spec of it and what it uses."""
    raise NotImplementedError


def rebuild(
    declaration: Declaration, new_text: str, sources: Sequence[Source]
) -> tuple[Spec, Declaration]:
    """The spec of the declaration's file with its text replaced, and the new declaration."""
    raise NotImplementedError
