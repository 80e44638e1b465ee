"""The demos' prose is held against their Lean, so a slip in it would be reported."""

from dataclasses import replace

import pytest
from preproof import examples, parser
from preproof.parser.slips.prose import with_prose_findings

SLIPS = {
    "wordle": [(r"n \ge 4", r"n \ge 5", 8), ("2(n+1)", "2(n+2)", 2), ("5n + 2", "5n + 4", 1)],
    "zpordle": [(r"s \le 1000", r"s \le 999", 1), ("1/2^k", "1/3^k", 1)],
}


@pytest.mark.parametrize("name", SLIPS)
def test_the_prose_agrees_and_each_slip_in_it_is_found(name):
    statements = parser.read(examples.path(name)).statements()
    assert [finding for each in statements for finding in each.findings] == []
    for old, new, count in SLIPS[name]:
        edited = (replace(each, prose=each.prose.replace(old, new)) for each in statements)
        kinds = [f.kind for each in edited for f in with_prose_findings(each).findings]
        assert kinds == ["prose-mismatch"] * count, old
