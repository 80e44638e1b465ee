"""What a technique reports as it goes. `record.py` folds these together.

For `(n : ℕ) (h : Odd n) : n * n < 20` the enumeration yields:

    TurnedAway(step of h)  Covered(0, {"n": 0})
    Passed(n = 1)          Covered(1, {"n": 1})
    ...
    Failed(n = 5)

They are named tuples because a search makes one for every case, and a frozen dataclass takes three
times as long to make.
"""

from __future__ import annotations

from typing import NamedTuple, TypeAlias

from ...library.values import Undecided
from ...spec.document import Finding
from ..results import Stop
from .cases import Case

Order: TypeAlias = tuple[int, ...]
"""A case's place in the search: its size, then its number. No split of the search changes it."""
BEYOND: Order = (1 << 60,)
"""The place of a case that was not enumerated: after every size."""


class Passed(NamedTuple):
    """The case meets every hypothesis, and the conclusion is true."""

    case: Case
    order: Order = BEYOND
    digits: int | None = None
    """If the conclusion holds only numerically, with no rigorous bound: to how many digits."""


class Counted(NamedTuple):
    """So many more cases passed, in machine code, which does not hand them over one by one."""

    cases: int


class Failed(NamedTuple):
    """The case seems to meet every hypothesis and to make the conclusion false.

    It is only a candidate. `refuting/` makes it smaller, and sends it to the replay.
    """

    case: Case
    order: Order = BEYOND


class Open(NamedTuple):
    """The case could not be decided. It may have values for the first variables only."""

    case: Case
    error: BaseException
    order: Order = BEYOND
    step: int | None = None
    """The step of the plan that was undecided, if it was not the conclusion."""
    suspect: bool = False
    """Whether the claim may be false here, so that no range goes past it."""


class Covered(NamedTuple):
    """Every case so far was decided. Only a technique that `covers` may say so."""

    size: int | None
    bounds: dict[str, int]
    """For each ℕ variable, a bound within which no case is left; empty if there are none such."""
    exhaustive: bool = False


class TurnedAway(NamedTuple):
    """Some case got no further than this step of the plan. Once for each step is enough."""

    step: int


class Sampled(NamedTuple):
    """A variable takes only chosen values, so that no range can be claimed."""

    variable: str
    noun: str = ""
    """What one value is called, if they are worth counting: `small group`, `formula`."""


class NoCase(NamedTuple):
    """The hypotheses are proved to have no case."""

    reason: str
    basis: str
    """The proof in a few words: `by residues modulo 4`."""


class Noted(NamedTuple):
    """A finding for the result. A later one of the same kind takes its place."""

    finding: Finding
    suspect: Case | None = None
    """A case that speaks against the claim without refuting it: the verdict is `inconclusive`."""


class Ended(NamedTuple):
    """Why the search stopped. A technique that only adds to another's cases does not say."""

    stop: Stop


Event: TypeAlias = (
    Passed | Counted | Failed | Open | Covered | TurnedAway | Sampled | NoCase | Noted | Ended
)


class Mismatch(Undecided):
    """A value has clearly converged, and it is not the one that is stated."""
