import pytest
from preproof.checks.predicates import evaluate
from preproof.parser import read_text


@pytest.fixture
def files(tmp_path):
    """Writes files below a fresh folder, and returns it."""

    def write(texts):
        for name, text in texts.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return tmp_path

    return write


@pytest.fixture
def value():
    """The value of the last definition called `it`, or else the message of its problem."""

    def find(text_or_spec):
        spec = read_text(text_or_spec) if isinstance(text_or_spec, str) else text_or_spec
        found = [d for d in spec.declarations if d.name.rpartition(".")[2] == "it"][-1]
        if found.problem:
            return f"{found.problem.kind}: {found.problem.message}"
        return evaluate(spec, found, "python", None)

    return find
