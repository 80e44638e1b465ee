import pytest
from preproof.checks.predicates import Program


@pytest.fixture
def junk(load):
    """The kind, the source text and the declaration of each junk value that is met."""

    def trace(text):
        spec, term = load(text)
        found = []
        Program(spec, trace=found.append).compile(term).function()
        texts = (spec.by_key[j.declaration or "it"].text[slice(*j.span)] for j in found)
        return [(j.kind, text, j.declaration) for j, text in zip(found, texts, strict=True)]

    return trace


@pytest.mark.parametrize(
    ("term", "kind"),
    [
        ("2 - 5", "truncated-subtraction"),
        ("7 / 2", "rounded-division"),
        ("7 / 0", "division-by-zero"),
        ("Fin.last 2 + 1", "fin-wrap-around"),
        ("sInf {n : ℕ | n < 0}", "empty-infimum"),
        ("⨅ i ∈ Finset.Icc 3 5, i", "empty-infimum"),
        ("[1, 2][5]!", "index-out-of-range"),
    ],
)
def test_each_kind(junk, term, kind):
    assert junk(f"def it := {term}") == [(kind, term, None)]


def test_exact_operations_and_branches_not_taken_are_not_junk(junk):
    assert junk("def it := if 5 - 2 = 6 / 2 then (1 : ℚ) / 3 else 1 / 0") == []


def test_junk_inside_a_definition_points_there_once(junk):
    found = junk("def f (n : ℕ) := (n - 4) / 1\ndef it := f 3 + f 4")
    assert found == [("truncated-subtraction", "n - 4", "f")]
