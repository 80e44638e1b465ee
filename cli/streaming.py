"""The runs of `check` that write as they go: `--format jsonl` and `--watch`."""

from __future__ import annotations

import os
import sys
from collections import Counter
from collections.abc import Callable, Generator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace

from ..checks import Result, Results
from ..checks.results import Selection
from ..reports import jsonl, summary
from ..reports.alerts import failures_under
from ..spec.errors import InputError
from ..spec.files import open_afresh
from ..workflow.ci.gate import MAX_MESSAGES, Decision
from ..workflow.run import Request, run
from ..workflow.streaming import can_stream, stream
from . import console
from .delivery import Delivery


class _ReaderGone(Exception):
    """Nothing reads standard output any more, as after `head`."""


def check_in_lines(request: Request, delivery: Delivery) -> int:
    """The main report is `jsonl`. Other reports, and a baseline, need every result to be kept."""
    (_, path), *others = delivery.targets
    index, shards = request.shard
    selection = Selection(request.only, request.status, request.changed_since, [index], shards)
    try:
        with _lines_to(path, selection) as write:
            if can_stream(request) and not others and delivery.baseline is None:
                return _check_rows(request, delivery, write)
            _, results = run(request, each=write)
    except _ReaderGone:
        return 0
    return replace(delivery, targets=others).deliver(results, partial=request.partial)


@contextmanager
def _lines_to(path: str | None, selection: Selection) -> Generator[Callable[[Result], None]]:
    """The file is written in place, a line at a time, so that an interruption loses nothing."""
    if path is None:
        console.emit("")  # it fails if standard output is closed
    with ExitStack() as files:
        output = None

        def write(result: Result) -> None:
            nonlocal output
            try:
                if output is None:  # only now, so that a run which fails to start spoils nothing
                    output = files.enter_context(open_afresh(path)) if path else sys.stdout
                output.write(jsonl.line(result, selection))
                output.flush()
            except BrokenPipeError:
                os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
                raise _ReaderGone from None
            except OSError as error:
                raise InputError(
                    f"{path or 'standard output'}: cannot write: {error.strerror}"
                ) from None

        yield write
        if path and output is None:
            console.emit("", path)


def _check_rows(request: Request, delivery: Delivery, write: Callable[[Result], None]) -> int:
    verdicts, apart, first, failed = Counter[str](), Counter[str](), Decision(), 0

    def take(result: Result) -> None:
        nonlocal failed
        write(result)
        verdicts.update(summary.tally([result]))
        apart.update(summary.qualified([result]))
        failures = failures_under(Results([result]), delivery.fail_on)
        failed += len(failures)
        first.failures += failures[: MAX_MESSAGES - len(first.failures)]

    interrupted = False
    try:
        stream(request, take, lambda text: console.say(f"preproof: warning: {text}"))
    except KeyboardInterrupt:
        interrupted = True
        console.say("preproof: warning: interrupted; the same command resumes from the cache")
    if not (verdicts or interrupted or request.shard[1] > 1):
        raise InputError(f"{', '.join(request.paths)}: no statement found")
    counts = summary.counts_in_words(verdicts, apart)
    console.say(f"{verdicts.total():,} checked" + f": {counts}." * bool(counts))
    if first.failures:
        console.say(f"Failures ({failed:,}):")
        for line in first.messages()[1:] + ["  - and more"] * (failed > MAX_MESSAGES):
            console.say(line)
    return first.status or (130 if interrupted else 0)


def check_and_watch(request: Request, delivery: Delivery) -> int:
    """The terminal shows only what changed. Every other report is written whole each time."""
    from ..workflow.watching import watch

    on_screen = [each for each in delivery.targets if each in (("text", None), ("jsonl", None))]
    whole = [each for each in delivery.targets if each not in on_screen]
    is_first = True

    def deliver(results: Results, changed: set[str]) -> None:
        nonlocal is_first
        if whole:
            replace(delivery, targets=whole).deliver(results, partial=request.partial)
        fresh = Results([result for result in results.results if result.key in changed])
        if on_screen and (is_first or fresh.results):
            replace(delivery, targets=on_screen).deliver(
                results if is_first else fresh, partial=True
            )
        is_first = False
        console.say(f"preproof: watching {summary.totals(results.statements())}")

    with suppress(KeyboardInterrupt):
        watch(
            request,
            lambda: console.say("preproof: checking"),
            deliver,
            lambda error: console.say(f"preproof: {error}"),
        )
    return 130
