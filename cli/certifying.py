"""The `certify` command."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from ..spec.errors import InputError
from . import console, flags
from .outputs import files_of, refuse_inputs

if TYPE_CHECKING:
    from ..spec.document import Spec
    from ..workflow.certificates import Certificate


def certify(
    paths: flags.Paths = None,
    only: flags.Only = None,
    status: flags.WithStatus = None,
    with_: flags.With = None,
    mathlib: flags.Mathlib = None,
    lean_version: flags.LeanVersion = None,
    lean: Annotated[
        bool, typer.Option("--lean", help="Run each with `lake env lean`, or else `lean`.")
    ] = False,
    target: Annotated[
        str | None,
        typer.Option("--output", "-o", metavar="PATH", help="A .lean file, or a folder of them."),
    ] = None,
    budget: flags.Budget = None,
    max_budget: flags.MaxBudget = None,
    max_size: flags.MaxSize = None,
    seed: flags.Seed = None,
    backend: flags.WithBackend = None,
    jobs: flags.Jobs = None,
    no_cache: flags.NoCache = False,
    config: flags.Config = None,
) -> None:
    """Write a Lean proof of each refutation."""
    given = dict(locals())
    from ..reports import printable
    from ..workflow import certificates, run
    from .settings import Settings

    as_folder = target not in (None, "-") and not str(target).endswith(".lean")
    settings = Settings(given | {"output": None if as_folder else target, "diagnose": "none"})
    request, file = settings.request(), settings.output()
    with console.progress_bar() as progress:
        spec, results = run.run(request, progress)
    if results.interrupted:
        raise KeyboardInterrupt
    refuse_inputs(file, files_of(spec.declarations))
    made = certificates.certify(spec, results)
    written = [each for each in made if each.text]
    if as_folder:
        _write_each(written, str(target))
    elif written:
        console.emit(_as_one(spec, written, file), file)
    if lean:
        certificates.judge(written, request.cores)
    for each in made:
        line = f"{each.standing}: {each.statement.name}" + (f": {each.why}" if each.why else "")
        if as_folder or file:
            console.emit(printable(line) + "\n")
        else:
            console.say(line)
    if not made:
        console.say("No statement is refuted, so there is nothing to certify.")
    raise typer.Exit(int(any(each.standing in ("missing", "rejected") for each in made)))


def _as_one(spec: Spec, written: Sequence[Certificate], file: str | None) -> str:
    from ..workflow.certificates import combined_text

    if text := combined_text(spec, written):
        return text
    if file:
        raise InputError(f"{file}: the certificates' names clash in one file; give -o a folder")
    return "\n".join(f"-- A file of its own\n{each.text}" for each in written)


def _write_each(written: Sequence[Certificate], folder: str) -> None:
    taken: set[str] = set()
    for each in written:
        name = re.sub(r"[^\w.]", "_", each.statement.name)[-100:].lstrip(".")
        while name.casefold() in taken:
            name += "_"
        taken.add(name.casefold())
        console.emit(each.text, os.path.join(folder, f"{name}_refuted.lean"))
