"""Results as text, JSON, Markdown, HTML, JUnit, SARIF, GitHub annotations and a badge."""

from __future__ import annotations

from collections.abc import Sequence
from importlib import import_module

from ..checks.results import Results
from ..spec.errors import InputError
from .alerts import Alert, default_failures
from .escaping import printable
from .explanation import render_explanation
from .merging import merge
from .results_file import load_results
from .view import View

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
}
FORMATS = tuple(_MODULES)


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
) -> str:
    """The report in one of `FORMATS`, ending in a newline.

    `failures` are the alerts that fail the run, which the CI formats mark as errors. By default
    they are the refutations, engine mismatches and internal failures that are not marked known.
    """
    check_request(format, source_url)
    failing = default_failures(results) if failures is None else failures
    view = View(verbose, color, width, source_url, frozenset(failing))
    return import_module(f".{_MODULES[format]}", __name__).render(results, view)
