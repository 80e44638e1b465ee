"""Traits are promises, so each is held against the type or the constant that makes it."""

import re
import subprocess
import sys
from itertools import islice, product

import pytest
from preproof import library
from preproof.checks.predicates import Program
from preproof.library.base import LeanType
from preproof.library.core.types import BOOL, NAT
from preproof.library.traits import TRAITS, Size, is_finite, may_be_finite, traits_of
from preproof.library.values import Unsupported
from preproof.parser import read_text
from preproof.spec import terms
from preproof.spec.terms import Binder, Num, Pi, Var, apply

CONSTANTS = library.constants()


def examples():
    """Each type whose arguments are types or numbers, at finite arguments."""
    for name in sorted(TRAITS.keys() & CONSTANTS.keys()):
        kinds = [binder.type for binder in CONSTANTS[name].binders]
        if set(kinds) <= {terms.TYPE, terms.NAT} and CONSTANTS[name].meaning:
            ring = CONSTANTS["ZMod"].meaning(2)
            yield name, CONSTANTS[name].meaning(*[3 if k == terms.NAT else ring for k in kinds])


@pytest.mark.parametrize("name, type", list(examples()), ids=lambda each: str(each)[:20])
def test_a_type_keeps_its_traits(name, type):
    traits = TRAITS[name]
    if traits.size not in (Size.UNKNOWN, Size.INFINITE):
        assert type.finite
    if traits.size is Size.INFINITE:
        assert not type.finite
    if traits.integral:
        values = list(islice(type.elements(), 6))
        assert all(isinstance(value, int) for value in values)
        assert all(type.le(a, b) == (a <= b) for a, b in product(values, repeat=2))
        assert min(values) == traits.least if traits.least is not None else min(values) < 0
    assert traits.size is not Size.UNKNOWN or not is_finite(apply(name))


def test_finiteness_follows_the_arguments():
    fin = apply("Fin", Var("n"))
    assert is_finite(apply("Finset", apply("Prod", fin, terms.BOOL)))
    assert is_finite(apply("ZMod", Num(2, terms.NAT)))
    for type in (
        apply("ZMod", Var("n")),
        apply("ZMod", Num(0, terms.NAT)),
        apply("Set", Var("α")),
    ):
        assert may_be_finite(type) and not is_finite(type)
    assert not may_be_finite(apply("Equiv", terms.NAT, terms.NAT))
    assert not may_be_finite(Pi(Binder("_", terms.NAT), terms.BOOL))


def test_a_declaration_of_the_input_hides_the_traits_of_its_name():
    assert traits_of(terms.NAT).natural and not traits_of(terms.NAT, {"Nat"}).natural


@pytest.mark.parametrize("name", [name for name, each in CONSTANTS.items() if each.rising])
def test_a_rising_constant_never_falls(name):
    constant = CONSTANTS[name]
    names = [binder.name for binder in constant.binders]

    def value(args):
        if constant.template:
            return eval(constant.template.format(**dict(zip(names, args, strict=True))))
        return constant.meaning(*(args[at] for at in constant.needs))

    for args in product(range(9), repeat=len(names)):
        later = [arg + (at == constant.rises_with) for at, arg in enumerate(args)]
        assert value(args) <= value(later), args


def test_a_missing_operation_is_unsupported_and_a_misspelt_one_is_an_error():
    class Colour(LeanType):
        head = "Colour"

        def add(self, left, right):
            return left + right

    assert Colour().add("r", "g") == "rg"
    with pytest.raises(Unsupported, match="the operation `mul` on Colour"):
        Colour().mul("r", "g")
    assert not hasattr(NAT, "multiply") and not hasattr(BOOL, "trails")


CHECK = """
import sys
from preproof import parser
from preproof.checks import Options
from preproof.checks.declaration import check_declaration

spec = parser.read(sys.argv[1])
for statement in spec.declarations:
    result = check_declaration(spec, statement, Options(max_size=5, diagnose="none"), {})
    print(result.verdict)
"""


def test_the_type_that_the_manual_adds_is_searched(root, tmp_path):
    page = (root / "docs/architecture.md").read_text("utf-8")
    example = re.search(r"(?s)## Adding a type.*?```python\n(.*?)```", page)[1]
    path = tmp_path / "Added.lean"
    path.write_text(
        "theorem grows (a b : AtLeastTwo) : a < a * b := sorry\n"
        "theorem even (a b : AtLeastTwo) : ((a * b : AtLeastTwo) : ℕ) % 2 = 0 := sorry\n"
        "theorem below (a : AtLeastTwo) : ∃ b : AtLeastTwo, b < a := sorry\n",
        "utf-8",
    )
    command = [sys.executable, "-P", "-c", example + CHECK, path]
    run = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert run.stdout.split() == ["confirmed", "refuted", "refuted"], run.stderr


def test_the_name_of_a_type_shows_no_python_object():
    spec = read_text("import Mathlib\ndef T := (⊤ : SimpleGraph (Fin 3)).Subgraph")
    subgraphs = Program(spec, "python").compile(spec.by_key["T"].value).function()
    assert str(subgraphs) == "SimpleGraph.Subgraph (Fin 3) …"
