"""Compares preproof with real Lean, and prints every disagreement.

    python benchmarks/lean_agreement.py expressions --count 20000
    python benchmarks/lean_agreement.py constants --count 10
    python benchmarks/lean_agreement.py programs --count 3000

`expressions` generates terms and closed statements until Lean has accepted that many. `constants`
calls each library constant that Lean core has, that many times. `programs` generates whole
programs, with namespaces, instances and notation, and asks about each. Lean must be on PATH, unless
`--answers` names a file from an earlier `--save`. Exits 1 if a value is wrong; an expression that
preproof declines to evaluate is listed and counted apart.
"""

from __future__ import annotations

import argparse
import sys
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "tests" / "oracle"))

from lean_oracle import comparing, programs
from lean_oracle.asking import ask_lean, ask_preproof, read_answers, write_answers
from lean_oracle.calls import calls
from lean_oracle.expressions import generate
from lean_oracle.signatures import compare_signatures

BATCH = 2000
"""How many expressions go into one file, for Lean or for preproof."""
PROGRAM_BATCH = 275


def expression_answers(lean: str, seed: int) -> Iterator[tuple[str, str]]:
    seen: set[str] = set()
    for batch in count(1000 * seed):
        fresh = [text for text in generate(2 * BATCH, batch) if text not in seen]
        seen.update(fresh)
        yield from ask_lean(lean, fresh).items()


def compare_programs(lean: str, wanted: int, seed: int) -> int:
    found = comparing.Comparison()
    for start in count(1000 + 100_000 * seed, PROGRAM_BATCH):
        made = {n: programs.generate(n) for n in range(start, start + PROGRAM_BATCH)}
        comparing.compare(made, comparing.ask_lean(lean, made), found)
        if found.programs >= wanted:
            break
    for wrong in found.wrong:
        print(f"WRONG:\n{wrong}\n")
    print(
        f"{found.programs} programs that Lean accepts: {found.agreed} answers agree, "
        f"{len(found.wrong)} are wrong, {len(found.declined)} are declined"
    )
    return int(bool(found.wrong))


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("kind", choices=["expressions", "constants", "programs"])
    parser.add_argument(
        "--count", type=int, help="default: 20000 expressions, 10 calls, 3000 programs"
    )
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--lean", default="lean", help="the Lean program")
    parser.add_argument("--save", type=Path, help="write Lean's answers to this file")
    parser.add_argument("--answers", type=Path, help="read Lean's answers from this file")
    options = parser.parse_args()

    if options.kind == "programs":
        return compare_programs(options.lean, options.count or 3000, options.seed)
    if options.answers:
        expected = read_answers(options.answers)
    elif options.kind == "expressions":
        asked = expression_answers(options.lean, options.seed)
        expected = dict(islice(asked, options.count or 20_000))
    else:
        made = calls(compare_signatures(options.lean), options.count or 10, options.seed)
        expected = ask_lean(options.lean, list(made))
    if options.save:
        write_answers(options.save, expected)

    texts = list(expected)
    wrong = declined = 0
    for start in range(0, len(texts), BATCH):
        for text, answer in ask_preproof(texts[start : start + BATCH]).items():
            if isinstance(answer, BaseException):
                declined += 1
                print(f"no value: {text}\n    Lean {expected[text]}; {answer!r}")
            elif answer != expected[text]:
                wrong += 1
                print(f"WRONG: {text}\n    Lean {expected[text]}; preproof {answer}")
    print(f"{len(texts)} answers from Lean: {wrong} wrong, {declined} given no value")
    return int(wrong > 0)


if __name__ == "__main__":
    sys.exit(main())
