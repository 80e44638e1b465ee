"""JUnit XML: a suite per file and a test per statement. Only a confirmed statement passes."""

from __future__ import annotations

from collections.abc import Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from ..checks.results import Results
from . import summary, wording
from .alerts import Alert, node_alerts, result_alerts
from .escaping import printable, visible
from .view import View, project_path

_COUNTED = {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}


def render(results: Results, view: View) -> str:
    suites: dict[str, Element] = {}
    for result in results.results:
        alerts = result_alerts(result)
        if result.verdict or any(map(view.fails, alerts)):
            case = _case(suites, result.name, result.file, result.line)
            if not _mark_failure(case, alerts, view) and result.verdict != "confirmed":
                _child(case, "skipped", message=f"{result.verdict}: {wording.headline(result)}")
            lines = [f"{result.verdict}: {wording.headline(result)}"] * bool(result.verdict)
            lines += [f"{finding.kind}: {finding.message}" for finding in view.findings(result)]
            _child(case, "system-out").text = visible("\n".join(lines))
    for node in summary.gaps(results):
        case = _case(suites, node.label, node.file, node.line)
        if not _mark_failure(case, node_alerts(node), view):
            _child(case, "skipped", message=wording.node_gap(node))
    return _document(results, list(suites.values()))


def _child(parent: Element, tag: str, **attributes: str) -> Element:
    return SubElement(parent, tag, {name: printable(text) for name, text in attributes.items()})


def _case(suites: dict[str, Element], name: str, file: str, line: int) -> Element:
    path = project_path(file) or file or "input"
    if path not in suites:
        suites[path] = Element("testsuite", name=printable(path))
    return _child(suites[path], "testcase", name=name, classname=path, file=path, line=str(line))


def _mark_failure(case: Element, alerts: Sequence[Alert], view: View) -> bool:
    failing = list(filter(view.fails, alerts))
    if failing:
        first = failing[0]
        tag = "error" if first.kind in ("error", "internal") else "failure"
        element = _child(case, tag, type=first.kind, message=first.message)
        element.text = visible("\n".join(alert.full_text() for alert in failing))
    return bool(failing)


def _document(results: Results, suites: Sequence[Element]) -> str:
    root = Element("testsuites", name=printable(results.title) or "preproof")
    root.extend(suites)
    for element in (root, *suites):
        for attribute, tag in _COUNTED.items():
            element.set(attribute, str(sum(1 for _ in element.iter(tag))))
    if suites:
        properties = Element("properties")
        totals = " ".join([summary.one_line(results), *summary.cautions(results)])
        _child(properties, "property", name="preproof", value=totals)
        suites[0].insert(0, properties)
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'
