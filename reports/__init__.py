"""Results as text, JSON, Markdown, HTML, JUnit, SARIF, GitHub annotations and a badge."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from importlib import import_module

from ..checks.results import Results
from ..spec.errors import InputError
from .alerts import Alert, default_failures
from .escaping import printable
from .explanation import render_explanation
from .merging import merge
from .paths import roots, without_roots
from .results_file import load_results
from .view import Comparison, View

__all__ = [
    "FORMATS",
    "check_request",
    "load_results",
    "merge",
    "printable",
    "render",
    "render_explanation",
]

_MODULES = {
    "text": "text",
    "json": "results_file",
    "markdown": "markdown",
    "html": "page",
    "junit": "junit",
    "sarif": "sarif",
    "github": "github",
    "badge": "badge",
    "baseline": "baseline",
    "jsonl": "jsonl",
    "concise": "concise",
}
FORMATS = tuple(_MODULES)
_PUBLISHED = ("html", "markdown", "junit")
"""These are read on other machines, where an absolute path means nothing."""


def check_request(format: str, source_url: str | None = None) -> None:
    """Raises the `InputError` that `render` would, so that a run is refused before it starts."""
    if format not in _MODULES:
        raise InputError(f"unknown format {format!r}: choose from {', '.join(FORMATS)}")
    if source_url and not source_url.lower().startswith(("https://", "http://")):
        raise InputError(f"the source URL {source_url!r} must start with https:// or http://")


def render(
    results: Results,
    format: str = "text",
    *,
    verbose: bool = False,
    color: bool = False,
    width: int = 100,
    source_url: str | None = None,
    failures: Sequence[Alert] | None = None,
    comparison: Comparison | None = None,
) -> str:
    """The report in one of `FORMATS`, ending in a newline.

    `failures` are the alerts that fail the run, which the CI formats mark as errors. By default
    they are the refutations, engine mismatches and internal failures that are not marked known.
    With a `comparison` to a baseline, new failures are told from old.
    """
    check_request(format, source_url)
    failing = default_failures(results) if failures is None else failures
    view = View(verbose, color, width, source_url, frozenset(failing), comparison)
    if format in _PUBLISHED:
        folders, linkable = roots({each.file for each in (*results.results, *results.nodes)})
        if folders:
            view = view if linkable else replace(view, source_url=None)
            results, view = without_roots((results, view), folders)
    return import_module(f".{_MODULES[format]}", __name__).render(results, view)
