"""The tools themselves. Each takes text and gives text, and reads only inside the project."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from pathlib import Path

from ...checks import Options
from ...reports import render_explanation
from ...reports.answer import answer
from ...reports.escaping import clip
from ...spec.errors import InputError
from ...spec.folders import real
from ..inspect.explanation import as_read
from ..session import NoValue, Session

MAX_TEXT = 200_000
"""Characters of Lean in one request: about the largest file of Mathlib."""
MAX_ANSWER = 6_000
"""Characters of an answer, which is some 2,000 tokens of the model's context."""


@dataclass
class Tools:
    session: Session
    root: Path
    options: Options

    def check(self, text: str, file: str | None, line: int | None, budget: float | None) -> str:
        options, path = self._options(budget), self._inside(file, text)
        results = self.session.check_text(text, path, options, line=line)
        if not results:
            raise InputError("no statement found: give one as `theorem name … := sorry`")
        return clip("\n\n".join(map(answer, results)), MAX_ANSWER)

    def evaluate(self, text: str, file: str | None, line: int | None, budget: float | None) -> str:
        options, path = self._options(budget), self._inside(file, text)
        try:
            return clip(self.session.evaluate(text, path, options, line=line), MAX_ANSWER)
        except NoValue as error:
            return str(error)

    def explain(self, name: str, file: str | None, text: str | None, budget: float | None) -> str:
        if not (name or text):
            raise InputError("give the `name` of a declaration, or a `statement`")
        options, path = self._options(budget), self._inside(file, text or "")
        spec, results = self.session.explain(name, path, text, options)
        if not results.results:  # cancelled
            return ""
        result, *definitions = results.results
        reading = as_read(spec, spec.by_key[result.key])
        page = render_explanation(result, definitions=definitions, **reading)
        return clip(f"{answer(result).splitlines()[0]}\n\n{page}", MAX_ANSWER)

    def _options(self, budget: float | None) -> Options:
        if budget is not None and not 0 < budget < math.inf:
            raise InputError("`budget` must be a number of seconds above 0")
        return replace(self.options, budget=self.options.budget_for(budget))

    def _inside(self, file: str | None, text: str) -> str | None:
        """Refuses a path that leads out of the project, and takes in the latest edits."""
        if len(text) > MAX_TEXT:
            raise InputError(f"the text is longer than the limit of {MAX_TEXT:,} characters")
        if file and ("\0" in file or not real(self.root / file).is_relative_to(real(self.root))):
            raise InputError(f"{file}: outside the project")
        self.session.refresh()
        return str(self.root / file) if file else None
