"""Each statement under laws/ holds in Mathlib, and so must come out confirmed."""

from pathlib import Path

import pytest
from preproof import parser
from preproof.checks import Options, check

LAWS = Path(__file__).parent / "laws"
SIZES = {
    "finsets": 4,
    "sets": 3,
    "numbers": 7,
    "permutations": 3,
    "matrices": 2,
    "graphs": 3,
    "shapes": 3,
}


@pytest.mark.parametrize("area", SIZES)
def test_laws_are_confirmed(area):
    path = LAWS / f"{area}.lean"
    options = Options(budget=60, max_size=SIZES[area], diagnose="none")
    results = check(parser.read(str(path)), options).statements()
    assert len(results) == path.read_text().count("\ntheorem ")
    assert {r.name: (r.verdict, r.reason) for r in results if r.verdict != "confirmed"} == {}
