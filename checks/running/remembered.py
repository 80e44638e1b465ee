"""Results kept between runs."""

from __future__ import annotations

from ...spec.cache import Cache
from ...spec.errors import InputError
from ...spec.records import from_plain, to_plain
from ..results import Result, Stop
from .jobs import Job


def recall(cache: Cache, key: str, job: Job) -> Result | None:
    entry = cache.get(key)
    if not isinstance(entry, dict) or entry.get("places") not in (None, job.places):
        return None
    try:
        return from_plain(Result, entry.get("result"))
    except InputError:
        return None


def remember(cache: Cache, key: str, job: Job, result: Result) -> None:
    """Keeps a result, unless the machine may be to blame for it.

    One that points into the source holds only while its declarations stay where they are.
    """
    if Stop(result.stopped).is_by_clock or result.internal:
        return
    placed = result.causes or any(finding.line for finding in result.findings)
    pointing = placed or result.verdict in ("refuted", "unsupported", "error")
    entry = {"places": job.places if pointing else None, "result": to_plain(result, brief=True)}
    cache.put(key, entry)
