"""The manual's example of a new technique works as it says."""

import re
from pathlib import Path

from preproof.checks.search import schedule

MANUAL = Path(__file__).parents[3] / "docs/architecture.md"


def test_a_technique_is_one_class_and_one_row(result, monkeypatch):
    section = MANUAL.read_text(encoding="utf-8").partition("## Adding a technique")[2]
    names = {"Row": schedule.Row}
    exec(re.search(r"```python\n(.*?)```", section, re.DOTALL)[1], names)
    row = eval(re.search(r"`(Row\(.*?\))`", section)[1], names)
    claim = "(n : ℕ) : Nat.log 2 n ≠ 5 + 9 + 33"
    assert result(claim, 3).verdict == "confirmed"
    monkeypatch.setattr(schedule, "TECHNIQUES", (*schedule.TECHNIQUES, row))
    found = result(claim, 3)
    assert (found.verdict, found.counterexample) == ("refuted", {"n": str(2**47)})
