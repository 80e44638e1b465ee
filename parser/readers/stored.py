"""A spec file as an input."""

from __future__ import annotations

import re

from ...spec.document import Spec
from ..project import Source

_SCOPE = re.compile(r"(?:noncomputable\s+)?(?:namespace|section)\b\s*(\S*)")


def is_spec(text: str) -> bool:
    return all(re.search(key, text, re.MULTILINE) for key in (r"^format: *\d", r"^declarations:"))


def definitions_source(spec: Spec) -> Source:
    """The spec's definitions and types as Lean again, so that an expression can name them."""
    lines = []
    for declaration in spec.declarations:
        if declaration.kind != "theorem" and declaration.origin in ("input", "import"):
            context = [c for c in declaration.context if "import" not in c.split()[:3]]
            scopes = [found[1] for command in context if (found := _SCOPE.match(command))]
            ends = [f"end {scope}" for scope in reversed(scopes)]
            lines += ["section", *context, declaration.text, *ends, "end"]
    return Source("<spec>", "\n".join(lines) + "\n", loose=True)
