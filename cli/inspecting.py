"""The commands that show what preproof sees: `spec`, `eval`, `explain` and `library`."""

from __future__ import annotations

import math
import os
from typing import Annotated

import typer

from ..spec.errors import InputError
from . import console, flags
from .outputs import files_of, refuse_inputs


def spec(
    paths: flags.Paths = None,
    with_: flags.With = None,
    mathlib: flags.Mathlib = None,
    lean_version: flags.LeanVersion = None,
    output: flags.Output = None,
    jobs: flags.Jobs = None,
    no_cache: flags.NoCache = False,
    config: flags.Config = None,
) -> None:
    """Write the input as a YAML spec, with every cast and type explicit."""
    given = dict(locals())
    from ..spec.storage import dump_spec
    from ..workflow import run
    from .settings import Settings

    settings = Settings(given)
    request, target = settings.request(), settings.report_file()
    document = run.read(request)
    refuse_inputs(target, files_of(document.declarations, document.nodes))
    if not document.declarations:
        run.require_statements(document, request)
    for warning in document.warnings:
        console.say(f"preproof: warning: {warning}")
    console.emit(dump_spec(document), target)


def evaluate(
    expression: Annotated[str, typer.Argument(metavar="EXPR", help="A closed Lean term.")],
    paths: flags.Within = None,
    with_: flags.With = None,
    mathlib: flags.Mathlib = None,
    lean_version: flags.LeanVersion = None,
    budget: Annotated[
        float | None, typer.Option(metavar="SECONDS", help="[default: no limit]")
    ] = None,
    backend: flags.WithBackend = None,
) -> None:
    """Print the value of an expression."""
    from ..checks.running.jobs import BUDGETS, GRACE
    from ..checks.running.resources import limit_memory
    from ..checks.running.watchdog import Watchdog
    from ..workflow.inspect.evaluation import NoValue, evaluate_expression

    if budget is not None and not budget > 0:
        raise InputError(f"--budget {budget:g}: expected a number of seconds above 0")
    text = os.fsencode(expression).decode("utf-8", "replace")  # whatever the locale says
    chosen = (backend or flags.Backend.auto).value
    limit_memory()
    try:
        with Watchdog((budget or math.inf) * BUDGETS["none"] + GRACE):
            value = evaluate_expression(
                text, paths or [], with_ or [], chosen, budget, mathlib, lean_version
            )
    except NoValue as error:
        console.say(f"preproof: {error}")
        raise typer.Exit(1) from None
    console.emit(value + "\n")


def explain(
    name: Annotated[str, typer.Argument(help="A statement or a definition.")],
    paths: flags.Within = None,
    with_: flags.With = None,
    mathlib: flags.Mathlib = None,
    lean_version: flags.LeanVersion = None,
    budget: flags.Budget = None,
    max_budget: flags.MaxBudget = None,
    max_size: flags.MaxSize = None,
    seed: flags.Seed = None,
    backend: flags.WithBackend = None,
    engine: flags.Engines = None,
    jobs: flags.Jobs = None,
    no_cache: flags.NoCache = False,
    config: flags.Config = None,
) -> None:
    """Show how a declaration was read, its predicate, its cases and its findings."""
    given = dict(locals())
    from ..workflow.inspect.explanation import explain_declaration
    from .settings import Settings

    request = Settings(given).request()
    console.emit(explain_declaration(name, request, console.wants_color(), console.width()))


def library(
    pattern: Annotated[
        str, typer.Argument(metavar="[GLOB]", help="By full name or last component.")
    ] = "*",
) -> None:
    """List the constants of Lean and Mathlib that preproof knows."""
    from ..workflow.inspect.catalogue import known_constants

    entries = known_constants(pattern)
    if not entries:
        raise InputError(f"no constant matches {pattern!r}; try a glob such as '*{pattern}*'")
    console.emit("".join(f"{entry}\n" for entry in entries))
