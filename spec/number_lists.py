"""Lists of numbers in prose, such as the first values of a sequence."""

from __future__ import annotations

import re

NUMBER_LIST = re.compile(r"(?<![\w.,^{(\[])(?:[-−]?[0-9]{1,30},\s+){3,}[-−]?[0-9]{1,30}(?![\w^!])")
"""Four or more integers in prose, as in `1, 1, 2, 5`, but no tuple or set."""


def listed_in(prose: str) -> str:
    """The one list of numbers in some prose, with the words just before it; or nothing."""
    found = list(NUMBER_LIST.finditer(prose))
    return prose[max(found[0].start() - 40, 0) : found[0].end()] if len(found) == 1 else ""
