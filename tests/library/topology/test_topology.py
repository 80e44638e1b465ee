from pathlib import Path

from preproof import parser
from preproof.checks import Options, check
from preproof.library.topology._topology import all_topologies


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
