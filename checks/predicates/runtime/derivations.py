"""Inductive predicates whose rules, read backwards, go in circles.

By the rule `Glue a x → Glue b y → Glue (a + b) (x + 2 * y)`, `Glue 3 5` may come from `Glue 3 5`
and `Glue 0 0`, so plain recursion never ends. Instead every goal that turns up is taken to be false
until a rule derives it from goals that are derived already. What is left at the end has no
derivation.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from functools import partial

from ....library.values import TooLarge, Undecided, Value
from ....library.work import spend
from .memory import STORING, Arguments, Circular

MAX_GOALS = 200_000
"""About 60 MB. A rule whose premise is larger than its conclusion makes goals without end."""


class Derivations:
    """`step` is the predicate's body. It takes the predicate itself first, and then the indices.

    The arguments at the `opaque` positions, such as functions, are told apart by identity.
    """

    def __init__(self, step: Callable[..., bool], *opaque: int) -> None:
        self._step = step
        self._opaque = opaque
        self._values: dict[int, Value] = {}
        self._settled: dict[Arguments, bool] = {}
        self._goes_in_circles = False

    def behind(self, recursive: Callable[..., bool]) -> Callable[..., bool]:
        """A decorator: plain recursion is quicker, and serves until it comes back to a call."""

        def holds(*arguments: Value) -> bool:
            if not self._goes_in_circles:
                try:
                    return recursive(*arguments)
                except Circular:
                    self._goes_in_circles = True
            goal = self._goal(arguments)
            return self._settled[goal] if goal in self._settled else self._derive(goal)

        return holds

    def _goal(self, arguments: Arguments) -> Arguments:
        if not self._opaque:
            return arguments
        self._values.update((id(arguments[at]), arguments[at]) for at in self._opaque)
        return tuple(id(x) if at in self._opaque else x for at, x in enumerate(arguments))

    def _arguments(self, goal: Arguments) -> Arguments:
        return tuple(self._values[x] if at in self._opaque else x for at, x in enumerate(goal))

    def _derive(self, goal: Arguments) -> bool:
        settled = self._settled
        waiting: dict[Arguments, dict[Arguments, None]] = {goal: {}}
        """Each open goal, with those that have asked for it."""
        queue, queued = deque([goal]), {goal}
        doubts: dict[Arguments, Undecided] = {}

        def enqueue(other: Arguments) -> None:
            if other not in queued and other not in settled:
                queued.add(other)
                queue.append(other)

        def ask(asker: Arguments, given: Arguments, index: Value) -> Value:
            premise = (*given, index)
            if len(premise) < len(goal):
                return partial(ask, asker, premise)
            premise = self._goal(premise)
            if premise in settled:
                return settled[premise]
            if premise not in waiting:
                spend(STORING)
                waiting[premise] = {}
                enqueue(premise)
            waiting[premise][asker] = None
            return False

        while queue and goal not in settled:
            if len(waiting) > MAX_GOALS:
                raise TooLarge(f"a derivation among more than {MAX_GOALS:,} goals")
            queued.remove(current := queue.popleft())
            try:
                if self._step(partial(ask, current, ()), *self._arguments(current)):
                    settled[current] = True
                    for asker in waiting.pop(current):
                        enqueue(asker)
                doubts.pop(current, None)
            except Undecided as error:
                doubts[current] = error
        if goal not in settled:
            if doubts:
                raise next(iter(doubts.values()))
            settled.update(dict.fromkeys(waiting, False))
        return settled[goal]
