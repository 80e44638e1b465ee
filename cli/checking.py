"""The commands that end in a report: `check`, `demo` and `report`."""

from __future__ import annotations

import os
from typing import Annotated, Any

import typer

from ..spec.errors import InputError
from . import console, flags
from .signatures import share_flags


def check(
    paths: flags.Paths = None,
    only: flags.Only = None,
    status: flags.WithStatus = None,
    with_: flags.With = None,
    mathlib: flags.Mathlib = None,
    lean_version: flags.LeanVersion = None,
    field: flags.Field = None,
    changed_since: flags.ChangedSince = None,
    shard: flags.Shard = None,
    budget: flags.Budget = None,
    max_budget: flags.MaxBudget = None,
    max_size: flags.MaxSize = None,
    parts: flags.Parts = None,
    seed: flags.Seed = None,
    backend: flags.WithBackend = None,
    diagnose: flags.Diagnose = None,
    engine: flags.Engines = None,
    jobs: flags.Jobs = None,
    scheduler: flags.Scheduler = None,
    no_cache: flags.NoCache = False,
    format: flags.Format = None,
    output: flags.Output = None,
    write: flags.Write = None,
    source_url: flags.SourceUrl = None,
    verbose: flags.Verbose = False,
    fail_on: flags.FailOn = None,
    baseline: flags.Baseline = None,
    config: flags.Config = None,
    watch: flags.Watch = False,
) -> None:
    """Run every statement on small cases, and report the verdicts."""
    _check(locals(), configured=True)


def demo(name: str = "wordle", **given: Any) -> None:
    """Check a blueprint that ships with preproof."""
    from .. import examples

    if name not in examples.NAMES:
        raise InputError(f"there is no demo {name!r}: choose from {', '.join(examples.NAMES)}")
    path = examples.path(name)
    shown = os.path.relpath(path) if path.is_relative_to(os.getcwd()) else str(path)
    _check(given | {"paths": [shown]}, configured=False)


_NAME = typer.Argument(help="wordle, zpordle, catch or engine.")
share_flags(check, demo, "name", "wordle", Annotated[str, _NAME])


def _check(given: dict[str, Any], *, configured: bool) -> None:
    from ..workflow.run import run
    from .settings import Settings

    settings = Settings(given, configured=configured)
    request, delivery = settings.request(), settings.delivery()
    if given.get("watch") or delivery.targets[0][0] == "jsonl":
        from .streaming import check_and_watch, check_in_lines

        command = check_and_watch if given.get("watch") else check_in_lines
        raise typer.Exit(command(request, delivery))
    with console.progress_bar() as progress:
        _, results = run(request, progress)
    raise typer.Exit(delivery.deliver(results, partial=request.partial))


def report(
    files: Annotated[
        list[str],
        typer.Argument(metavar="RESULTS.json...", help="Several, such as shards, are merged."),
    ],
    format: flags.Format = None,
    output: flags.Output = None,
    write: flags.Write = None,
    source_url: flags.SourceUrl = None,
    verbose: flags.Verbose = False,
    fail_on: flags.FailOn = None,
    baseline: flags.Baseline = None,
    config: flags.Config = None,
) -> None:
    """Show stored results in any format."""
    given = dict(locals())
    from .. import reports
    from ..workflow.ci import gate
    from .settings import Settings

    delivery = Settings(given).delivery()
    results = reports.merge([reports.load_results(file) for file in files])
    status = delivery.deliver(results, partial=bool(results.selection.left_out))
    if missing := gate.missing_shards(results, delivery.fail_on):
        console.say(f"preproof: {missing}")
    raise typer.Exit(status or int(bool(missing)))
