"""Signatures and preludes are read on demand, so a slip in one would show only where it is used."""

import re

import pytest
from preproof import library, parser
from preproof.checks.predicates import Program
from preproof.library import registry, signatures
from preproof.parser.signatures import table_text
from preproof.spec.terms import NAT, Var, apply


def test_the_table_is_current():
    stored = signatures.TABLE.read_text("utf-8").splitlines()
    assert stored == table_text({}).splitlines(), "run `make signatures`"


def test_a_signature_is_read_as_terms():
    constant = library.constants()["Finset.sum"]
    assert [binder.name for binder in constant.binders] == ["ι", "M", "s", "f"]
    assert constant.binders[2].type == apply("Finset", Var("ι"))
    assert [parameter.arity for parameter in constant.parameters] == [0, 0, 0, 1]
    assert constant.result == Var("M")


@pytest.fixture
def own_constant():
    library.constants()
    registry.define("Own.twice (unused : Bool) (f : ℕ → ℕ) (n : ℕ) : ℕ")(lambda f, n: f(f(n)))
    yield registry.CONSTANTS["Own.twice"]
    del registry.CONSTANTS["Own.twice"]


def test_a_program_can_define_a_constant_that_the_table_lacks(own_constant):
    spec = parser.read_text("def four := Own.twice true (· + 2) 0")
    assert own_constant.result == NAT
    assert Program(spec, "python").compile(spec.by_key["four"].value).function() == 4


def test_every_constant_can_be_read():
    names = [*library.constants()]
    for path in library.prelude_files():
        names += declared_in(path.read_text("utf-8"))
    names = [name for name in names if name not in registry.INTERNAL]
    text = "\n".join(f"def use{index} := @{name}" for index, name in enumerate(names))
    spec = parser.read_text(f"import Mathlib\n{text}")
    uses = [found for found in spec.declarations if found.name.startswith("use")]
    assert len(uses) == len(names)
    assert {use.text: use.problem.message for use in uses if use.problem} == {}


def declared_in(text):
    spaces = []
    for keyword, name in re.findall(r"(?m)^(?:protected )?(namespace|end|def) (\S+)", text):
        if keyword == "def":
            yield ".".join([*spaces, name])
        elif keyword == "namespace":
            spaces.append(name)
        else:
            spaces.pop()
