"""Counted work against CPU time, statement by statement: is a second of budget about a second?

    python benchmarks/work.py PATH [--sample N] [--budget SECONDS] [--profile]

A statement far above 1 has a loop that does not spend, and `--profile` shows where its time goes.
With `--twice` each is run again in the opposite order. It must spend exactly the same, but for
filling fixed tables, which is free.
"""

from __future__ import annotations

import argparse
import random
import signal
import statistics
import time
from collections import Counter, defaultdict
from pathlib import Path
from types import FrameType

from preproof import library, parser
from preproof.checks import Options
from preproof.checks.declaration import check_declaration
from preproof.checks.running.resources import allow_large_terms, collect_seldom
from preproof.checks.running.watchdog import Watchdog
from preproof.library.work import UNITS_PER_SECOND, OutOfWork, units_in_all
from preproof.spec.document import Declaration, Spec

MEASURABLE = 0.05
"""Seconds. A shorter run is mostly imports and noise."""
OURS = ("<predicate>", str(Path(library.__file__).parent.parent))
"""How the file names of preproof's own code start. Time elsewhere goes to the code that called."""


def measure(spec: Spec, statement: Declaration, options: Options) -> tuple[float, int, Counter]:
    """CPU seconds, units, and samples of where the time went."""
    places: Counter[str] = Counter()

    def note(_: int, frame: FrameType | None) -> None:
        while frame and not frame.f_code.co_filename.startswith(OURS) and frame.f_back:
            frame = frame.f_back
        if frame:
            places[f"{Path(frame.f_code.co_filename).stem}.{frame.f_code.co_name}"] += 1

    library.forget()
    signal.signal(signal.SIGVTALRM, note)
    start, before = time.process_time(), units_in_all()
    with Watchdog(options.budget * 5 + 0.5):
        signal.setitimer(signal.ITIMER_VIRTUAL, 0.005, 0.005)
        try:
            check_declaration(Spec(spec.closure([statement.key])), statement, options, {})
        except (Exception, OutOfWork) as error:
            print(f"{statement.name}: {error!r}")
    return time.process_time() - start, units_in_all() - before, places


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("paths", nargs="+")
    arguments.add_argument("--sample", type=int, default=200)
    arguments.add_argument("--seed", type=int, default=0)
    arguments.add_argument("--budget", type=float, default=0.3)
    arguments.add_argument("--profile", action="store_true")
    arguments.add_argument("--twice", action="store_true")
    given = arguments.parse_args()
    allow_large_terms()
    spec, options = parser.read(*given.paths), Options(budget=given.budget)
    readable = [each for each in spec.statements() if not each.problem]
    chosen = random.Random(given.seed).sample(readable, min(given.sample, len(readable)))
    collect_seldom()
    runs = {each.key: measure(spec, each, options) for each in chosen}
    ratios = {
        key: seconds * UNITS_PER_SECOND / max(units, 1)
        for key, (seconds, units, _) in runs.items()
        if max(seconds, units / UNITS_PER_SECOND) >= MEASURABLE
    }
    ranked = sorted(ratios, key=ratios.__getitem__)
    for key in dict.fromkeys([*ranked[:5], *ranked[-20:]]) if given.profile else ():
        seconds, _, places = runs[key]
        shares = (f"{name} {100 * n // places.total()}" for name, n in places.most_common(4))
        print(f"{ratios[key]:6.2f} {seconds:5.2f} s {key[-36:]}: {', '.join(shares)}")
    excess: dict[str, float] = defaultdict(float)
    for seconds, units, places in runs.values():
        for name, n in places.items():
            excess[name] += max(seconds - 2 * units / UNITS_PER_SECOND, 0) * n / places.total()
    if given.profile:
        worst = sorted(excess, key=excess.__getitem__, reverse=True)[:25]
        print("uncounted seconds:", ", ".join(f"{name} {excess[name]:.1f}" for name in worst))
    seconds, units = sum(run[0] for run in runs.values()), sum(run[1] for run in runs.values())
    low, *_, high = deciles = statistics.quantiles(ratios.values(), n=10)
    print(
        f"{len(runs)} statements: {seconds:.1f} s of CPU, {units / UNITS_PER_SECOND:.1f} s counted"
    )
    print(f"ratio: median {deciles[4]:.2f}; eight in ten between {low:.2f} and {high:.2f}")
    for each in chosen[::-1] if given.twice else ():
        if (again := measure(spec, each, options)[1]) != runs[each.key][1]:
            print(f"{each.name} spent {runs[each.key][1]}, and then {again}")


if __name__ == "__main__":
    main()
