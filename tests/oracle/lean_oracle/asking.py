"""Puts expressions to Lean and to preproof."""

import json
import subprocess
from pathlib import Path

from preproof import library, parser
from preproof.checks.predicates import evaluate
from preproof.library.values import Undecided
from preproof.library.work import OutOfWork

PRINTING = Path(__file__).with_name("Printing.lean").read_text(encoding="utf-8")

DEFINITIONS = """
def n : ℕ := 3
def m : ℕ := 8
def z : ℤ := -5
def w : ℤ := 2
def q : ℚ := 3 / 4
def i : Fin 5 := 3
def j : Fin 5 := 4
def l : List ℕ := [4, 1, 4, 0]
def f (x : ℕ) : ℕ := 2 * x - 3
def g (x : ℤ) : ℤ := 1 - x
def h (x : ℚ) : ℚ := x / 2
"""
"""What the expressions may use."""


def quoted(text):
    return json.dumps(text, ensure_ascii=False)


def run_lean(lean, commands, tag):
    """The fields of each line of Lean's output that starts with the tag."""
    source = "\n".join([PRINTING, DEFINITIONS, *commands])
    done = subprocess.run(
        [lean, "--stdin", "-DmaxErrors=0", "-DautoImplicit=false", "--threads=1"],
        input=source,
        capture_output=True,
        encoding="utf-8",
        timeout=1800,
    )
    rows = [line.split("\t") for line in done.stdout.split("\n")]
    found = [row[1:] for row in rows if row[0] == tag]
    assert found, done.stdout[:2000] + done.stderr[:2000]
    return found


def ask_lean(lean, expressions):
    """Lean's value of each expression that it accepts and can compute."""
    commands = (f"#ask {index} {quoted(text)}" for index, text in enumerate(expressions))
    return {expressions[int(index)]: value for index, value in run_lean(lean, commands, "answer")}


def ask_preproof(expressions, definitions=DEFINITIONS, budget=60):
    """preproof's value of each expression, or the exception that it raised."""
    lines = (f"def asked{index} := {text}" for index, text in enumerate(expressions))
    spec = parser.read_text("\n".join([definitions, *lines]))
    declarations = {declaration.name: declaration for declaration in spec.declarations}
    answers = {}
    for index, text in enumerate(expressions):
        try:
            answers[text] = evaluate(spec, declarations[f"asked{index}"], "python", budget)
        except (Exception, OutOfWork) as error:
            answers[text] = error
    return answers


def disagreements(expected):
    """A line for each expression to which preproof does not give the expected value."""
    answers = ask_preproof(list(expected))
    return [
        f"{text}: Lean {value}, preproof {answers[text]!r}"
        for text, value in expected.items()
        if answers[text] != value and not _may_decline(text, answers[text])
    ]


def _may_decline(text, answer):
    """A direct call of a constant that declares itself undecidable, such as `Array.qsort`."""
    constant = library.constants().get(text.split()[0].removeprefix("@"))
    return isinstance(answer, Undecided) and constant is not None and constant.undecidable


def read_answers(path):
    lines = path.read_text(encoding="utf-8").splitlines()
    return dict(line.split("\t") for line in lines)


def write_answers(path, answers):
    path.write_text("".join(f"{text}\t{value}\n" for text, value in answers.items()), "utf-8")
