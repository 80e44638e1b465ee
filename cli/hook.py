"""The command that the pre-commit hook runs."""

from __future__ import annotations

import os
from dataclasses import replace
from typing import Annotated, Any

import typer

from . import checking
from .signatures import share_flags


def pre_commit(files: list[str] | None = None, **given: Any) -> None:
    """Check what is being committed. The pre-commit hook runs this."""
    from ..workflow.ci.hook import being_committed
    from ..workflow.run import run
    from .settings import Settings

    folders = [path for path in files or () if os.path.isdir(path)]
    paths = Settings(given | {"paths": folders}).get("paths", ["."])
    settings = Settings(given | {"paths": paths})
    request, delivery = settings.request(), settings.delivery()
    commit = being_committed([f for f in files or () if f not in folders], request.changed_since)
    _, results = run(replace(request, changed_since=commit.since, narrow=commit.keys))
    raise typer.Exit(delivery.deliver(results, partial=True))


_FILES = typer.Argument(metavar="PATH...", help="The files of the commit. A folder is an input.")
share_flags(checking.check, pre_commit, "files", None, Annotated[list[str] | None, _FILES])
