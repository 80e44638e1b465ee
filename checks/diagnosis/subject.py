"""The declaration under diagnosis: its source, and searches of variations on it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ...spec.document import Declaration, Finding, Spec
from ...spec.terms import App, Binder, Num, Span, Term, spine
from ...spec.traverse import subterms
from ..logic.written import as_text
from ..options import Options
from ..predicates import Program
from ..results import Cause
from ..search import Claim, Search
from ..wording import cut_short

MAX_QUOTE = 160
"""Characters: two lines of a terminal."""


@dataclass
class Subject:
    spec: Spec
    declaration: Declaration
    options: Options
    program: Program

    def variant(self, binders: Sequence[Binder], conclusion: Term, share: float) -> Search:
        """The search of another claim over the same definitions, for a share of the budget."""
        uses = (self.declaration.key, *self.declaration.uses)
        claim = Claim(tuple(binders), conclusion).term()
        variant = Declaration("variant", "theorem", type=claim, uses=uses)
        options = replace(self.options, budget=self.options.budget * share)
        return Search(self.spec, variant, options, program=self.program, replay=False)

    def locate(self, term: Term, hint: str | None = None) -> tuple[Declaration, Span] | None:
        """Where the user wrote a term. It may have come out of a definition that was unfolded."""
        span = term.span if isinstance(term, App | Num) else None
        if span is None:
            return None
        candidates = self.spec.closure([self.declaration.key])
        for place in sorted(candidates, key=lambda each: each.key != hint):
            whole = place.type if place.kind == "theorem" else place.value
            for part in subterms(whole) if whole else ():
                if getattr(part, "span", None) == span and spine(part)[0] == spine(term)[0]:
                    return (place, span) if place.origin in ("input", "import") else None
        return None

    def quote(self, term: Term) -> str:
        """The term in the user's words where they are known, between backticks."""
        found = self.locate(term)
        return f"`{_brief(found[0].text[slice(*found[1])] if found else as_text(self.spec, term))}`"

    def finding(self, kind: str, message: str, term: Term, minor: bool = False) -> Finding:
        """It has a place if the term is written in the declaration itself."""
        found = self.locate(term)
        is_own = found is not None and found[0].key == self.declaration.key
        place = self.declaration.position(found[1][0]) if found and is_own else (0, 0)
        return Finding(kind, message, minor, *place)

    def cause(self, kind: str, message: str, term: Term, hint: str | None = None) -> Cause:
        found = self.locate(term, hint)
        if found is None:
            return Cause(kind, message, _brief(as_text(self.spec, term)))
        place, (start, end) = found
        line, column = place.position(start)
        return Cause(kind, message, _brief(place.text[start:end]), place.file, line, column)


def _brief(text: str) -> str:
    return cut_short(" ".join(text.split()), MAX_QUOTE)
