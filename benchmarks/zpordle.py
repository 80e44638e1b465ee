"""Prints the wins of the least-candidate and advised strategies on each day of pasted games.

    python benchmarks/zpordle.py [FILE]

Without a file, the days are those of the shipped Zpordle blueprint.
"""

from __future__ import annotations

import re
import sys
from pathlib import Path

from preproof import examples
from preproof.engine.zpordle import pasted, rules, strategy
from preproof.spec.files import decode_pasted


def days(paths: list[str]) -> dict[str, rules.Primes]:
    if paths:
        games = pasted.read_games(decode_pasted(Path(paths[0]).read_bytes()), name=paths[0])
        return {label: game.primes for label, game in games.items() if game.primes}
    text = examples.path("zpordle").read_text(encoding="utf-8")
    found = re.findall(r"def may(\d+) : List ℕ := \[(.*)\]", text)
    return {f"May {day}": rules.read_primes(primes) for day, primes in found}


def main() -> None:
    print("| Day | Primes | Least candidate | Advised |\n|---|---|--:|--:|")
    pool = rules.everything()
    total_least = total_advised = 0
    for label, primes in days(sys.argv[1:]).items():
        least, advised = strategy.least_wins(primes, pool), strategy.advised_wins(primes, pool)
        total_least, total_advised = total_least + least, total_advised + advised
        print(f"| {label} | {', '.join(map(str, primes))} | {least} | {advised} |")
    print(f"| Total | | {total_least} | {total_advised} |")


if __name__ == "__main__":
    main()
