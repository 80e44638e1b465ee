import ast

import pytest
from preproof.checks.predicates import Program
from preproof.checks.predicates.emitter import Emitter
from preproof.library.values import Undecided
from preproof.library.work import Work
from preproof.parser import read_text


@pytest.fixture
def load():
    """Reads Lean text that ends with a definition `it`, and returns the spec and its value."""

    def read(text):
        spec = read_text(text)
        assert [d.problem for d in spec.declarations if d.problem] == []
        return spec, spec.by_key["it"].value

    return read


@pytest.fixture
def value(load):
    """The Python value of a Lean term, or "unknown"."""

    def evaluate(term, definitions="", **settings):
        spec, body = load(f"{definitions}\ndef it := {term}")
        function = Program(spec, "python", **settings).compile(body).function
        try:
            with Work.of_seconds(60):
                return function()
        except Undecided:
            return "unknown"

    return evaluate


@pytest.fixture(autouse=True)
def bracketed(monkeypatch):
    """Code is put together as text, so each expression must be safe beside any operator."""
    expression = Emitter.expression

    def checked(self, term):
        code = expression(self, term)
        if not code.isdecimal():
            assert isinstance(ast.parse(f"{code}.field", mode="eval").body, ast.Attribute), code
        return code

    monkeypatch.setattr(Emitter, "expression", checked)
