"""An SVG badge. Green means that every ready statement is confirmed, and none thinly."""

from __future__ import annotations

from html import escape

from ..checks.results import Results
from . import summary
from .escaping import printable
from .view import View

_LABEL = "preproof"
_RED, _AMBER, _GREEN, _BLUE, _GREY = "#c0362c", "#9a6700", "#1f7a43", "#2f62b5", "#6b7280"
_CHARACTER_WIDTH = 6.4
"""The mean in 11px Verdana. `textLength` fits the text to the estimate in any font."""
_PADDING = 7


def render(results: Results, view: View) -> str:
    message, color = _message(results)
    if view.comparison and (new := len(view.comparison.new)):
        message += f" ({new:,} new)"
    left, right = (round(len(text) * _CHARACTER_WIDTH) + 2 * _PADDING for text in (_LABEL, message))
    texts = "".join(
        f'<text x="{x + _PADDING}" y="14" textLength="{width - 2 * _PADDING}">{text}</text>'
        for text, x, width in ((_LABEL, 0, left), (message, left, right))
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{left + right}" height="20" role="img"'
        f' aria-label="{_LABEL}: {message}">\n'
        f"<title>{escape(printable(summary.one_line(results, view)))}</title>\n"
        f'<clipPath id="round"><rect width="{left + right}" height="20" rx="3"/></clipPath>\n'
        f'<g clip-path="url(#round)"><rect width="{left}" height="20" fill="#444b55"/>'
        f'<rect x="{left}" width="{right}" height="20" fill="{color}"/></g>\n'
        f'<g fill="#fff" font-family="Verdana,DejaVu Sans,sans-serif" font-size="11">{texts}</g>\n'
        "</svg>\n"
    )


def _message(results: Results) -> tuple[str, str]:
    statements = results.statements()
    counts = summary.tally(statements)
    if "refuted" in counts:
        return f"{counts['refuted']:,} refuted", _RED
    if any(f.kind == "engine-mismatch" for result in results.results for f in result.findings):
        return "engine mismatch", _RED
    if "vacuous" in counts:
        return f"{counts['vacuous']:,} vacuous", _AMBER
    apart = summary.qualified(statements)
    if apart["unreached"]:
        return f"{apart['unreached']:,} unreached", _AMBER
    if results.interrupted:
        return "interrupted", _GREY
    if "confirmed" not in counts:
        return "nothing decided", _GREY
    message = f"{counts['confirmed']:,} of {len(statements):,} confirmed"
    if apart["thin"]:
        return f"{message}, {apart['thin']:,} thin", _BLUE
    whole = "error" not in counts and not summary.undecided(summary.ready(results) or statements)
    return message, _GREEN if whole else _BLUE
