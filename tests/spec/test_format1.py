"""A spec written in format 1 must open, whole, in every release. Never write this fixture again."""

from preproof import parser
from preproof.checks import Options, check
from preproof.spec.storage import dump_spec, load_spec, parse_spec


def test_a_format_1_spec_keeps_its_contents_and_its_verdicts(root):
    spec = load_spec(root / "tests/data/format1/spec.yaml")
    named = {each.name.removeprefix("Fixture."): each for each in spec.declarations}
    assert (named["fib_le"].status, named["fib_le"].line) == ("proved", 17)
    assert (named["halves"].budget, named["point"].known) == (20, True)
    assert len(named["Tree"].constructors) == 2
    results = check(spec, Options(budget=60, max_size=4), jobs=1).statements()
    assert {r.name.removeprefix("Fixture."): r.counterexample or r.verdict for r in results} == {
        "fib_le": "confirmed",
        "halves": {"n": "1"},
        "point": {"p": "{ x := 0, y := 0 }"},
        "trees": "confirmed",
        "text": "confirmed",
        "no_case": "vacuous",
        "unknown": "unsupported",
    }


def test_a_format_1_spec_gains_the_finding_that_checking_used_to_add():
    text = "theorem t (n : Nat) : ∃ p, n < p → p = 0 := sorry"
    spec = parser.read_text(text)
    spec.declarations[0].findings = ()
    (migrated,) = parse_spec(dump_spec(spec).replace("format: 2", "format: 1")).declarations
    assert [finding.kind for finding in migrated.findings] == ["exists-implies"]
