"""What the pre-commit hook checks.

pre-commit sets the unstaged changes aside and names some files, but does not say why it runs. In a
commit each of them differs from `HEAD`, and the hook checks what that change affects. Under
`--all-files` or `--files` some do not, and it checks all that they hold.
"""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from ...spec.document import Spec
from ...spec.errors import InputError
from ..differences import statements_using
from .git import base_commit, blobs, repository_root

_WATCHED = (".lean", ".tex", ".md")
"""The suffixes that `.pre-commit-hooks.yaml` asks for."""


@dataclass(frozen=True)
class Commit:
    since: str | None
    """The commit to compare with, or None if the named files are to be checked whole."""
    named: frozenset[Path]
    tracked: frozenset[Path]

    def keys(self, spec: Spec, changed: set[str] | None) -> set[str]:
        """Of the statements that have `changed` since then, or else of all, those to check."""
        files = {name: Path(name).resolve() for name in {d.file for d in spec.declarations}}
        if changed is None:
            whole = any(path.suffix != ".lean" for path in self.named) or not self.named
            own = (d.key for d in spec.declarations if whole or files[d.file] in self.named)
            changed = statements_using(spec, own)
        return {key for key in changed if files[spec.by_key[key].file] in self.tracked}


def being_committed(
    files: Sequence[str], since: str | None, environment: Mapping[str, str] = os.environ
) -> Commit:
    root = repository_root(Path.cwd())
    staged = blobs(root)
    named, tracked = frozenset(Path(file).resolve() for file in files), frozenset(staged)
    if since := since or environment.get("PRE_COMMIT_FROM_REF"):  # a push, or `--from-ref`
        return Commit(since, named, tracked)
    try:
        committed = blobs(root, base_commit(root, "HEAD"))
    except InputError:  # the first commit
        return Commit(None, named, tracked)
    edited = all(staged.get(path) != committed.get(path) for path in named)
    everything = named >= {path for path in tracked if path.suffix in _WATCHED}
    in_a_commit = "GIT_INDEX_FILE" in environment  # git sets it for its own hooks
    return Commit("HEAD" if edited and (in_a_commit or not everything) else None, named, tracked)
