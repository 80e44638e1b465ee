"""JUnit XML: a suite per file and a test per statement. Only a confirmed statement passes."""

from __future__ import annotations

from collections.abc import Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from ..checks.results import Results
from . import grouping, obstacles, summary, wording
from .alerts import Alert, node_alerts, result_alerts
from .blocks import plain_lines
from .dependencies import Dependencies
from .escaping import printable, visible
from .paths import project_path
from .view import View

_COUNTED = {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}
_TIME = "0"
"""Some readers insist on a time. Results hold none, so that they are the same on every machine."""


def render(results: Results, view: View) -> str:
    suites: dict[str, Element] = {}
    dependencies = Dependencies(results)
    for result in results.results:
        alerts = result_alerts(result)
        if result.verdict or any(map(view.fails, alerts)):
            case = _case(suites, result.name, result.file, result.line)
            marks = ", ".join(view.marks(result))
            verdict = (result.verdict or "definition") + f" ({marks})" * bool(marks)
            headline = f"{verdict}: {wording.headline(result)}"
            if not _mark_failure(case, alerts, view) and result.verdict != "confirmed":
                _child(case, "skipped", message=headline)
            lines = [headline, *plain_lines(view.blocks(result, dependencies), dependencies)]
            _child(case, "system-out").text = visible("\n".join(lines))
    for node in grouping.gaps(results) + [n for n in results.nodes if not wording.node_gap(n)]:
        alerts, gap = node_alerts(node), wording.node_gap(node)
        if gap or alerts:
            case = _case(suites, node.label, node.file, node.line)
            if not _mark_failure(case, alerts, view):
                why = [gap, *(finding.message for finding in node.findings), view.age(*alerts)]
                _child(case, "skipped", message="; ".join(filter(None, why)))
    return _document(results, view, list(suites.values()))


def _child(parent: Element, tag: str, **attributes: str) -> Element:
    return SubElement(parent, tag, {name: printable(text) for name, text in attributes.items()})


def _case(suites: dict[str, Element], name: str, file: str, line: int) -> Element:
    path = project_path(file) or file or "input"
    if path not in suites:
        suites[path] = Element("testsuite", name=printable(path))
    place = {"classname": path, "file": path, "line": str(line)}
    return _child(suites[path], "testcase", name=name, **place, time=_TIME)


def _mark_failure(case: Element, alerts: Sequence[Alert], view: View) -> bool:
    failing = list(filter(view.fails, alerts))
    if failing:
        first = failing[0]
        tag = "error" if first.kind in ("error", "internal") else "failure"
        element = _child(case, tag, type=first.kind, message=first.message)
        element.text = visible("\n".join(alert.full_text() for alert in failing))
    return bool(failing)


def _document(results: Results, view: View, suites: Sequence[Element]) -> str:
    root = Element("testsuites", name=printable(results.title) or "preproof")
    root.extend(suites)
    for element in (root, *suites):
        element.set("time", _TIME)
        for attribute, tag in _COUNTED.items():
            element.set(attribute, str(sum(1 for _ in element.iter(tag))))
    if suites:
        properties = Element("properties")
        totals = " ".join([summary.one_line(results, view), *summary.cautions(results)])
        totals = " ".join([totals, *obstacles.lines(results.results)])
        _child(properties, "property", name="preproof", value=totals)
        suites[0].insert(0, properties)
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'
