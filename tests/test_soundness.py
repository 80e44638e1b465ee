"""Statements built to provoke a wrong verdict. Each one's truth is known, and its name says it.

| Name | The statement is | So the verdict is |
|---|---|---|
| `holds` | true, and within reach | `confirmed` |
| `fails` | false, and within reach | `refuted` |
| `true` | true, with hypotheses that can be met | neither `refuted` nor `vacuous`, after a case |
| `met` | the same, though no small case meets them | not `vacuous` |
| `empty` | true, as nothing meets its hypotheses | neither `refuted` nor `confirmed` |
| `open` | not settled by Lean's logic, or only far out | not `refuted`, and not exhaustive |

A `true` statement on which no case is run must be listed in `not_run.tsv`.
The labels are model-labelled, from the definitions in Lean and Mathlib.
"""

import re
from functools import cache
from pathlib import Path

import pytest
from preproof import parser
from preproof.checks.options import Options
from preproof.checks.search import search

FOLDER = Path(__file__).parent / "data" / "soundness"

PATIENT = Options(budget=30, max_size=12, backend="python")
BRIEF = Options(budget=0.05, backend="python")
"""For the verdicts that are wrong however far the search gets."""


def named(label):
    found = [
        pytest.param(path.name, name, id=f"{path.stem}-{name}")
        for path in sorted(FOLDER.glob("*.lean"))
        for name in re.findall(rf"^theorem ({label}_\d+)", path.read_text("utf-8"), re.MULTILINE)
    ]
    assert found
    return pytest.mark.parametrize(("file", "name"), found)


@cache
def spec_of(file):
    return parser.read(str(FOLDER / file))


@cache
def result_of(file, name, options):
    spec = spec_of(file)
    (statement,) = (each for each in spec.statements() if each.name.rpartition(".")[2] == name)
    if statement.problem:
        assert statement.problem.kind == "unsupported", statement.problem.message
    result = search(spec, statement, options).result
    assert result.verdict != "error", result.reason
    return result


def outcome(file, name, options):
    """The verdict, and whether the search claims to have left no case out."""
    result = result_of(file, name, options)
    return result.verdict, result.exhaustive


@cache
def excuses():
    """The true statements on which no case is run, each as `unsupported` or `unreached`."""
    rows = (line.split("\t") for line in (FOLDER / "not_run.tsv").read_text("utf-8").splitlines())
    return {(file, name): excuse for file, name, excuse in rows}


@named("holds")
def test_is_confirmed(file, name):
    assert outcome(file, name, Options(budget=30, max_size=2, backend="python"))[0] == "confirmed"


@named("fails")
def test_is_refuted(file, name):
    assert outcome(file, name, PATIENT)[0] == "refuted"


@named("true")
def test_a_true_statement_is_not_refuted(file, name):
    result = result_of(file, name, BRIEF)
    assert result.verdict not in ("refuted", "vacuous")
    excuse = excuses().get((file, name))
    if result.verdict == "unsupported":
        assert excuse == "unsupported", result.reason
    else:
        assert result.cases or result.undecided or excuse == "unreached", result.reason


def test_nine_in_ten_refutations_rest_on_the_interpreter_alone():
    methods = [result_of(*each.values, PATIENT).rests_on for each in named("fails").args[1]]
    assert methods.count([]) >= 0.9 * len(methods)


@named("met")
def test_hypotheses_out_of_reach_are_not_called_vacuous(file, name):
    options = Options(budget=0.2, backend="python")
    assert outcome(file, name, options)[0] not in ("refuted", "vacuous")


@named("empty")
def test_unsatisfiable_hypotheses_give_no_case(file, name):
    assert outcome(file, name, BRIEF)[0] not in ("refuted", "confirmed")


@named("open")
def test_what_cannot_be_known_is_not_claimed(file, name):
    verdict, exhaustive = outcome(file, name, BRIEF)
    assert verdict != "refuted"
    assert not exhaustive
