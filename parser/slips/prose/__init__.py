"""A statement's prose, held against its Lean. No language model is used.

Only bounds and closed formulas are compared, by their variables and their values. Where it is
unsure which part of the Lean a formula stands for, nothing is said.
"""

from __future__ import annotations

import re
from dataclasses import replace

from ....spec.document import Declaration, Finding
from ...syntax.foreign import parse_loosely
from ...syntax.operators import default_table
from ...syntax.outline import outline
from ...syntax.tree import Definition
from ..subject import unfinished
from .bounds import bounds_of, mismatched_bounds
from .claims import Claims, Variable, claims_of_lean, claims_of_prose, variables_of
from .formulas import is_closed, mismatched_formulas
from .latex import has_formulas

MAX_PROSE = 5000
"""Characters. What follows them is discussion, or a proof."""

_REALS = re.compile(
    r"(?i:\breal[- ](?:number|variable)|\breals\b|\ball real\b)|\\mathbb\s*\{?R|ℝ|\\R\b"
)
_INTEGERS = re.compile(r"(?i:integer|natural|whole number|prime)|\\mathbb\s*\{?[NZ]|[ℕℤ]|\\[NZ]\b")


def with_prose_findings(declaration: Declaration, node: Definition | None = None) -> Declaration:
    """Without `node`, its tree, the statement is parsed again."""
    if declaration.kind != "theorem" or not declaration.prose:
        return declaration
    findings = [_beside_prose(finding, declaration) for finding in declaration.findings]
    if has_formulas(declaration.prose[:MAX_PROSE]) and (node := node or _tree(declaration)):
        try:
            findings += _mismatches(declaration, node)
        except RecursionError:
            pass
        except Exception as error:
            findings.append(unfinished("the comparison with the prose", error))
    return replace(declaration, findings=(*dict.fromkeys(findings),)) if findings else declaration


def speaks_of_reals(prose: str) -> bool:
    return bool(_REALS.search(prose))


def _tree(declaration: Declaration) -> Definition | None:
    item = next((item for item in outline(declaration.text) if item.kind), None)
    return item and parse_loosely(declaration.text, default_table(), item.start + item.rest)


def _beside_prose(finding: Finding, declaration: Declaration) -> Finding:
    """A variable that is in ℕ only by default matters where the prose speaks of reals."""
    if (
        finding.kind != "default-type"
        or not finding.minor
        or not speaks_of_reals(declaration.prose)
    ):
        return finding
    if _INTEGERS.search(declaration.prose) and "ℝ" in declaration.text:
        return finding  # both kinds of number are spoken of, and both are there
    return replace(finding, message=f"{finding.message}; the prose speaks of reals", minor=False)


def _has_a_claim(prose: Claims, variables: dict[str, Variable]) -> bool:
    closed = (formula for formula in prose.formulas if is_closed(formula, variables))
    return any(not each.is_remark for each in (*closed, *(b.source.left for b in bounds_of(prose))))


def _mismatches(declaration: Declaration, node: Definition) -> list[Finding]:
    variables = variables_of(node)
    prose = claims_of_prose(declaration.prose[:MAX_PROSE], variables)
    if not _has_a_claim(prose, variables):
        return []
    lean = claims_of_lean(node, declaration.text, variables)
    found = [
        *mismatched_bounds(prose, lean, variables, node),
        *mismatched_formulas(prose, lean, variables),
    ]
    return [
        Finding(
            "prose-mismatch",
            f"the prose has `{each.prose}` where the Lean has `{each.lean}`;"
            f" they first differ {each.where}",
            False,
            *declaration.position(each.offset),
        )
        for each in dict.fromkeys(found)
    ]
