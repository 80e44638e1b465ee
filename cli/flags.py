"""The flags that several commands share."""

from __future__ import annotations

from enum import StrEnum
from typing import Annotated

from typer import Argument, Option


class Status(StrEnum):
    ready = "ready"
    all = "all"


class Backend(StrEnum):
    auto = "auto"
    python = "python"
    native = "native"


class Diagnosis(StrEnum):
    none = "none"
    default = "default"
    full = "full"


Paths = Annotated[
    list[str] | None,
    Argument(
        metavar="PATH...",
        help="Lean files, projects, blueprints, data sets or a spec; - is standard input.",
        show_default=False,
    ),
]
Within = Annotated[
    list[str] | None, Option("--in", metavar="PATH", help="The input to look in. Repeatable.")
]
With = Annotated[
    list[str] | None,
    Option("--with", metavar="FILE.lean", help="Definitions that the input uses but lacks."),
]
Mathlib = Annotated[
    str | None,
    Option(
        "--mathlib",
        metavar="PATH",
        help="A checkout of Mathlib, built or not. [default: the project's .lake/packages]",
    ),
]
LeanVersion = Annotated[
    str | None,
    Option("--lean-version", metavar="X", help="Such as 4.9. [default: from lean-toolchain]"),
]
Only = Annotated[
    list[str] | None,
    Option("--only", metavar="GLOB", help="By full name or last component. Repeatable."),
]
WithStatus = Annotated[Status | None, Option("--status", help="Which statements. [default: all]")]
ChangedSince = Annotated[
    str | None,
    Option("--changed-since", metavar="REF", help="Only what a git change since REF affects."),
]
Shard = Annotated[str | None, Option("--shard", metavar="I/N", help="Only part I of N, from 1.")]
Budget = Annotated[
    float | None, Option("--budget", metavar="SECONDS", help="Per statement. [default: 1.5]")
]
MaxBudget = Annotated[
    float | None,
    Option(
        "--max-budget",
        metavar="SECONDS",
        help="The most that a comment in the source can ask for. [default: 60, or --budget]",
    ),
]
MaxSize = Annotated[int | None, Option("--max-size", metavar="N", min=0, help="Stop after size N.")]
Parts = Annotated[
    int | None,
    Option("--parts", metavar="N", min=1, help="Split a long search, each part with the budget."),
]
Seed = Annotated[int | None, Option("--seed", metavar="N", help="For samples. [default: 0]")]
WithBackend = Annotated[
    Backend | None, Option("--backend", help="Whether loops become machine code. [default: auto]")
]
Diagnose = Annotated[
    Diagnosis | None,
    Option("--diagnose", help="Time for causes, repairs and findings. [default: default]"),
]
Engines = Annotated[
    list[str] | None,
    Option("--engine", metavar="FILE.py", help="Run this Python model beside the definitions."),
]
Jobs = Annotated[
    int | None,
    Option("--jobs", "-j", metavar="N", min=1, max=1024, help="Workers. [default: every core]"),
]
Scheduler = Annotated[
    str | None, Option("--scheduler", metavar="ADDRESS", help="Run on a Dask cluster you trust.")
]
NoCache = Annotated[bool, Option("--no-cache", help="Neither read nor write the cache.")]
Config = Annotated[
    str | None,
    Option("--config", metavar="FILE", help="Options. [default: the nearest preproof.toml]"),
]
Format = Annotated[
    str | None,
    Option(
        "--format",
        metavar="FORMAT",
        help="text, concise, json, jsonl, markdown, html, junit, sarif, github, badge or "
        "baseline. [default: text]",
    ),
]
Output = Annotated[
    str | None, Option("--output", "-o", metavar="FILE", help="In place of standard output.")
]
Write = Annotated[
    list[str] | None,
    Option("--write", metavar="FORMAT=FILE", help="Write this report too. Repeatable."),
]
SourceUrl = Annotated[
    str | None, Option("--source-url", metavar="URL", help="Link each statement to its source.")
]
Verbose = Annotated[bool, Option("--verbose", "-v", help="Every statement, and minor findings.")]
FailOn = Annotated[
    list[str] | None,
    Option(
        "--fail-on",
        metavar="KINDS",
        help="Verdicts and findings that fail the run. [default: refuted,engine-mismatch,internal]",
    ),
]
Baseline = Annotated[
    str | None,
    Option(
        "--baseline",
        metavar="FILE",
        help="A baseline, or earlier results: fail only on what is new.",
    ),
]
Field = Annotated[
    list[str] | None,
    Option("--field", metavar="PART=FIELD", help="Where a data set has its header or statement."),
]
Watch = Annotated[bool, Option("--watch", help="Check again whenever a file changes.")]
