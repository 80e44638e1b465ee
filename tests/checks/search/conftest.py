import pytest
from preproof.checks.options import DEFAULT_BUDGET, Options
from preproof.checks.search import search
from preproof.parser import read_text

PATIENT = 60
"""A budget that no test uses up: it ends at `max_size`, or at a counterexample."""


@pytest.fixture(scope="session")
def outcome():
    """Searches the last statement of a text, or a bare `(binders) : proposition`."""

    def run(text, max_size=6, budget=None, seed=0, **extra):
        source = text if "theorem" in text else f"theorem claim {text}"
        spec = read_text(f"import Mathlib\n{source} := sorry\n")
        budget = budget or (DEFAULT_BUDGET if max_size is None else PATIENT)
        options = Options(budget=budget, max_size=max_size, seed=seed, backend="python")
        return search(spec, spec.statements()[-1], options, **extra)

    return run


@pytest.fixture(scope="session")
def result(outcome):
    return lambda *args, **keywords: outcome(*args, **keywords).result
