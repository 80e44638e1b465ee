from pathlib import Path

import pytest
from preproof import parser
from preproof.checks import Options, check
from preproof.library.analysis.filters import FilterType
from preproof.library.analysis.reals import REAL
from preproof.library.core.types import FinType, ProdType
from preproof.library.topology._topology import Topology, all_topologies
from preproof.library.topology.spaces import of_metric, of_pairs
from preproof.library.values import Undecided


def test_the_topologies_on_a_few_points_are_as_many_as_is_known():
    """OEIS A000798, and A001035 for the T₀ ones, which are the partial orders."""
    listings = [list(all_topologies(range(n))) for n in range(5)]
    assert [len({tuple(near.values()) for near in each}) for each in listings] == [1, 1, 4, 29, 355]
    assert [len(each) for each in listings] == [1, 1, 4, 29, 355]
    assert sum(len(set(near.values())) == 4 for near in listings[4]) == 219


def test_laws_hold_and_slips_are_refuted():
    spec = parser.read(Path(__file__).with_name("laws.lean"))
    results = check(spec, Options(budget=0.15, diagnose="none"), jobs=1).statements()
    expected = {r.name: "refuted" if r.name.endswith("_false") else "confirmed" for r in results}
    assert {result.name: result.verdict for result in results} == expected


def test_what_small_spaces_make_trivial_is_thin():
    """The second is false in ℝ, at an open interval."""
    text = """import Mathlib
variable {X : Type} [TopologicalSpace X] (s : Set X)
theorem compact [Finite X] (h : IsClosed s) : IsCompact s := sorry
theorem discrete [T2Space X] : IsClosed (interior s) := sorry
theorem lawless {α : Type} [BEq α] (a : α) : a == a := sorry
theorem lawful {α : Type} [BEq α] [LawfulBEq α] (a : α) : a == a := sorry
theorem plain : IsOpen (interior s) := sorry
"""
    results = check(parser.read_text(text), Options(budget=0.15), jobs=1).statements()
    thin = {r.name: f.message for r in results for f in r.findings if f.kind == "thin"}
    assert thin == {
        "compact": "every model was finite, and there `IsCompact` always holds",
        "lawless": "`==` on `α` was tried only as equality, though `LawfulBEq` is not assumed",
        "discrete": "only discrete topologies met the hypotheses",
    }


def test_a_product_with_a_discrete_line_is_not_taken_for_the_plane():
    line, points = of_metric(REAL), Topology.discrete(REAL)
    assert of_pairs(line, line) == of_metric(ProdType(REAL, REAL))
    with pytest.raises(Undecided):
        assert of_pairs(points, line) != of_pairs(line, line)


def test_no_filter_on_a_tiny_type_is_listed_twice():
    """A filter on a finite type is principal, so there are as many as sets."""
    assert [len(list(FilterType(FinType(n)).elements())) for n in (0, 1)] == [1, 2]
