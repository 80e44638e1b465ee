"""Each statement of statements.lean says by its name whether it holds."""

import re
from pathlib import Path

import pytest
from preproof import parser
from preproof.checks import Options, check
from preproof.library.core.types import FinType
from preproof.library.probability.spaces import SpaceType

FILE = Path(__file__).with_name("statements.lean")


@pytest.fixture(scope="module")
def results():
    options = Options(budget=0.1, backend="python", diagnose="none")
    return {each.name: each for each in check(parser.read(FILE), options, jobs=1).statements()}


@pytest.mark.parametrize("name", re.findall(r"theorem (\w+)", FILE.read_text("utf-8")))
def test_verdict(name, results):
    expected = "confirmed" if name.startswith("holds") else "refuted"
    assert results[name].verdict == expected, results[name].reason


def test_measures_are_only_sampled(results):
    assert results["holds_union"].evidence == "sample"


def test_the_sigma_algebras_are_counted_by_the_bell_numbers():
    assert [len(set(SpaceType(FinType(n)).values)) for n in range(6)] == [1, 1, 2, 5, 15, 52]
