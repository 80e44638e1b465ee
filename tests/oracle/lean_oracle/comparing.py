"""Puts whole programs to Lean and to preproof."""

import re
import subprocess
from dataclasses import dataclass, field
from pathlib import Path

from preproof.checks.predicates import evaluate
from preproof.parser import project

from .asking import quoted
from .programs import Question

_REDUCING = Path(__file__).with_name("Reducing.lean").read_text(encoding="utf-8")
_ERROR = re.compile(r"^<stdin>:(\d+):\d+: error", re.MULTILINE)


@dataclass
class Comparison:
    programs: int = 0
    """Those that Lean accepted, and in which it answered a question."""
    agreed: int = 0
    declined: list[str] = field(default_factory=list)
    wrong: list[str] = field(default_factory=list)


def text_of(number, program, ask):
    lines = (
        ask(index, line.term) if isinstance(line, Question) else line
        for index, line in enumerate(program)
    )
    return "\n".join([f"namespace P{number}", *lines, f"end P{number}\n"])


def ask_lean(lean, programs):
    """By number, for each program that Lean accepts, its answers by the place of the question."""
    source, owners = _REDUCING, [None] * (_REDUCING.count("\n") + 1)
    for number, program in programs.items():
        text = text_of(
            number, program, lambda i, term, n=number: f"#ask {1000 * n + i} {quoted(term)}"
        )
        source += text
        owners += [number] * text.count("\n")
    command = [lean, "--stdin", "-DmaxErrors=0", "--threads=1", "-DElab.async=false"]
    output = subprocess.run(command, input=source, capture_output=True, encoding="utf-8").stdout
    rejected = {owners[int(line)] for line in _ERROR.findall(output)}
    answers = {}
    for code, value in re.findall(r"^answer\t(\d+)\t(.*)", output, re.MULTILINE):
        if int(code) // 1000 not in rejected:
            answers.setdefault(int(code) // 1000, {})[int(code) % 1000] = value
    assert answers, output[:2000]
    return answers


def compare(programs, answers, comparison):
    """Adds to `comparison`. An `error` where Lean has a value counts as wrong."""
    texts = {
        number: text_of(number, programs[number], lambda i, term: f"def asked{i} := {term}")
        for number in answers
    }
    spec = project.build([project.Source(f"P{n}", f"import Std\n{t}") for n, t in texts.items()])
    asked = {(each.file, each.name.rpartition(".")[2]): each for each in spec.declarations}
    for number, values in answers.items():
        comparison.programs += 1
        for index, value in values.items():
            declaration = asked[f"P{number}", f"asked{index}"]
            try:
                ours = evaluate(spec, declaration, "python", 10)
            except Exception as error:
                is_error = declaration.problem and declaration.problem.kind == "error"
                ours = f"error: {error}" if is_error else None
                comparison.declined += [] if is_error else [str(error)]
            comparison.agreed += ours == value
            if ours not in (None, value):
                comparison.wrong.append(
                    f"{texts[number]}asked{index}: Lean {value}, preproof {ours}"
                )
    return comparison


def read_programs(path):
    """Programs with a blank line between two, and the answers of their lines `? term ⟹ answer`."""
    programs, answers = {}, {}
    for number, block in enumerate(path.read_text(encoding="utf-8").strip().split("\n\n")):
        programs[number] = []
        for index, line in enumerate(block.split("\n")):
            term, _, answer = line.removeprefix("? ").partition(" ⟹ ")
            programs[number].append(Question(term.strip()) if line.startswith("? ") else line)
            if answer and line.startswith("? "):
                answers.setdefault(number, {})[index] = answer
    return programs, answers
