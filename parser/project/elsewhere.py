"""Names that a blueprint may rightly give, though none of the project's own files declares them."""

from __future__ import annotations

import re
import sys
from collections.abc import Collection, Sequence
from pathlib import Path

from ..index import Index
from ..index.twins import translated_word
from ..syntax.masking import mask
from .assembly import Project
from .passes import checkout_for
from .sources import Source


def declared_elsewhere(
    names: Collection[str], sources: Sequence[Source], mathlib: str | Path | None
) -> dict[str, bool]:
    """The names that the library, Mathlib or another package declares; False for the last.

    Where the source of a package is absent, a name counts as that package's if the project's code
    uses it, or its twin, and declares nothing that is called so. A slip of the pen is not used.
    """
    project = Project(sources)
    known, modules = project.world.names, [m for m in project.contents if m.origin != "library"]
    found = {
        name: known.in_library(name) is not None
        for name in names
        if known.in_library(name) or any(any(known.visible(name, m, sys.maxsize)) for m in modules)
    }
    checkout = checkout_for(sources, mathlib)
    if checkout and len(found) < len(names):
        index = Index(checkout)
        found.update((name, True) for name in names if index.declares(name))
    lacks_mathlib = checkout is None and any(module.mathlib for module in modules)
    if lacks_mathlib or any(module.lacks_imports for module in modules):
        used = {
            word for module in modules for word in re.findall(r"[\w']+", mask(module.text).code)
        }
        for contents in project.contents.values():
            used -= {entry.name.rpartition(".")[2] for entry in contents.entries}
        for name in names:
            last = name.rpartition(".")[2]
            if last in used or translated_word("to_additive", last) in used:
                found.setdefault(name, False)
    return found
