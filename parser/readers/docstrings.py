"""Titles and prose that Lean source carries itself: in doc comments."""

from __future__ import annotations

import re
from dataclasses import replace

from ...spec.document import Declaration

_BOLD_TITLE = re.compile(r"\s*\*\*([^\n*]+)\*\*[^\S\n]*(?:\n\s*\n|\s*\Z)")
_MODULE_TITLE = re.compile(r"^/-!\s*# +([^\n]+)", re.MULTILINE)


def module_title(text: str) -> str:
    """The heading with which a file's module doc comment opens."""
    found = _MODULE_TITLE.search(text)
    return found[1].partition("-/")[0].strip() if found else ""


def with_title(declaration: Declaration) -> Declaration:
    """A copy in which a bold first paragraph gives the title."""
    title, prose = declaration.title, declaration.prose
    if found := _BOLD_TITLE.match(prose):
        title, prose = title or found[1].strip(), prose[found.end() :].strip()
    return replace(declaration, title=title, prose=prose)
