"""Definitions that are statements: `def e : A ≃ B := sorry` claims that there is such a thing."""

from __future__ import annotations

import re

from ...spec.terms import apply, spine
from ..syntax import tree
from ..syntax.entries import Entry
from ..syntax.headers import NotLean, groups, header
from .declarations import Reading, read_header
from .headers import included, open_section, report_auto_bound
from .holes import fill, pis
from .known import Known
from .state import State

_KEYWORDS = ("def", "abbrev", "instance", "def_wanted", "instance_wanted")
_NO_VALUE = re.compile(r":=\s*(?:by\s+)?(?:sorry|admit)$")
_EQUIVALENCE = re.compile(r"\w*(?:Equiv|Iso|Homeomorph)$")
_CLAIMING_SIGNS = frozenset("≃≅=≠<≤>≥↔∣∈⊆∃∧∨¬")


def lacks_value(entry: Entry) -> bool:
    is_alone = entry.keyword in _KEYWORDS and len(entry.mutual) <= 1
    text = entry.blank.text
    return is_alone and (entry.keyword.endswith("_wanted") or bool(_NO_VALUE.search(text[-40:])))


def looks_like_a_claim(entry: Entry) -> bool:
    """Goes by the signs in its type, for a definition with no value that cannot be read."""
    try:
        found = header(_NO_VALUE.sub("", entry.blank.text))
        parts = [part.text for part in groups(found.proposition)]
    except NotLean:
        return False
    has_value = ":=" in (*parts, *(binder.text for binder in found.binders))
    return not has_value and not _CLAIMING_SIGNS.isdisjoint(parts)


def claim(state: State, entry: Entry, node: tree.Definition) -> Reading | None:
    """The statement, if the type is a proposition or an equivalence.

    Its `is_proof` says whether it can stand in for the definition, as only a proposition can.
    """
    if node.type is None or not isinstance(node.value, tree.Sorry):
        return None
    section = open_section(state, [*node.binders, node.type], "example")
    parameters, result = read_header(state, node.binders, node.type)
    is_proof = state.is_proposition(result)
    if not is_proof and not _EQUIVALENCE.search(spine(state.reduce(result))[0] or ""):
        return None
    type = pis(parameters, result if is_proof else apply("Nonempty", result))
    variables = included(state, section, [type])
    report_auto_bound(state, variables)
    return Reading(Known(entry.key, entry.name, fill(pis(variables, type)), is_proof=is_proof))
