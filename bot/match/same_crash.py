"""Which earlier issues are reports of one crash, and so share one entry among a report's matches."""

from collections.abc import Hashable, Iterable, Iterator

from bot.match.crash import Code, Crash
from bot.match.fingerprint import Fingerprint, age_order

_SITE = 3
_BUILD = 5  # This many instructions identify a build.
_SILENCE = 60 * 86_400


def crash_key(fingerprint: Fingerprint) -> Hashable | None:
    """Give a key that reports of one crash share: the message with the innermost frames, or else the whole stack."""
    crash = fingerprint.own_crash
    if crash is None or fingerprint.symptom or crash.generic:
        return None
    if crash.printed and len(crash.keywords) >= (1 if crash.frames else 2):
        # Below the project's own frames, the script that called them is named anew by every reporter.
        owners = crash.owners[:_SITE]
        site = len(owners.rstrip(Code.OTHER + Code.NONE)) if owners.startswith(Code.PROJECT) else _SITE
        return crash.kind, crash.frames[:site], crash.keywords
    if crash.is_stripped:
        return (crash.kind, crash.locations) if crash.same_instructions(crash) else None
    return (crash.kind, crash.frames) if crash.named else None


def known_key(id: str) -> Hashable:
    return "known", id


def marked_key(original: int) -> Hashable:
    return "duplicate of", original


def message_key(crash: Crash) -> Hashable | None:
    return ("message", crash.keywords) if crash.printed and crash.keywords else None


def frame_keys(crash: Crash) -> dict[str, Hashable]:
    return {frame: ("frame", frame) for frame in crash.named[:_SITE]}


def group_keys(fingerprint: Fingerprint) -> Iterator[Hashable]:
    """Give the keys under which the catalogue can look an issue up directly."""
    if crash := fingerprint.own_crash:
        yield from filter(None, [message_key(crash), *frame_keys(crash).values()])
    if (key := crash_key(fingerprint)) is not None:
        yield key
    yield from map(known_key, fingerprint.known)
    if fingerprint.duplicate_of is not None:
        yield marked_key(fingerprint.duplicate_of)


def without_long_gaps(reports: Iterable[Fingerprint], member: Fingerprint) -> list[Fingerprint]:
    """Keep the reports that reach `member` with no gap of two months. A message that returns is often another bug.

    Reports that share a whole stack are all kept.
    """
    if not (member.own_crash and member.own_crash.keywords):
        return list(reports)
    run: list[Fingerprint] = []
    for each in sorted(reports, key=age_order):
        if run and (each.created or 0) - (run[-1].created or 0) > _SILENCE:
            if member in run:
                break
            run = []
        run.append(each)
    return run


def first_report(reports: list[Fingerprint], best: Fingerprint) -> Fingerprint:
    """Pick the oldest report. If the crash has no message, pick among those from the same build as the best match."""
    if not (best.own_crash and best.own_crash.keywords):
        reports = [each for each in reports if _build(each) == _build(best)]
    return min(reports, key=age_order)


def _build(issue: Fingerprint) -> list[str]:
    return [location.term for location in issue.own_crash.locations[:_BUILD]] if issue.own_crash else []
