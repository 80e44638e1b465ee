"""What a run says on standard error when its report goes elsewhere."""

import pytest
from preproof.checks import Result, Results
from preproof.cli.delivery import Delivery


@pytest.mark.parametrize(("verdict", "warns"), [("vacuous", False), ("unsupported", True)])
def test_only_a_run_that_decides_nothing_says_so(verdict, warns, capsys):
    delivery = Delivery([("json", None)], None, False, frozenset(), None)
    assert delivery.deliver(Results([Result("t", verdict=verdict)])) == 0
    assert ("no statement was decided" in capsys.readouterr().err) == warns
