"""The digest as JSON, with every list complete. Later releases may add fields; `schema` changes if one goes."""

from dataclasses import asdict
from datetime import datetime
from typing import Any

from bot.history import words
from bot.history.model import Digest, Fixed, IssueHeading
from bot.history.ranking import RECENT_DAYS, Ranked, rank
from bot.render.safe import redact

SCHEMA = 1


def digest_json(digest: Digest) -> dict[str, Any]:
    """Convert a digest to JSON values. `fix_first`, `growing` and `deserve_signature` hold the `id`s of `groups`."""
    ranked = rank(digest)
    return {
        "schema": SCHEMA,
        "repository": digest.repository,
        "url": digest.url,
        "as_of": _time(digest.as_of),
        "recent_days": RECENT_DAYS,
        "issues": digest.issues,
        "crashes": len(digest.crash_dates),
        "open_crashes": digest.open_crashes,
        "recent_crashes": ranked.recent,
        "groups": [_group(it) for it in ranked.largest],
        "fix_first": [_id(it) for it in ranked.fix_first],
        "growing": [_id(it) for it in ranked.growing],
        "deserve_signature": [_id(it) for it in ranked.drafts],
        "came_back": [_fixed(fixed) for fixed in ranked.came_back],
        "covered": [_fixed(fixed) for fixed in ranked.covered],
        "waiting": [
            {"issue": _issue(it.issue), "request": it.request, "since": _time(it.since), "days": days}
            for it, days in ranked.waiting
        ],
        "problems": [redact(line) for line in digest.problems],
        "held": [asdict(it) | {"issue": _issue(it.issue)} for it in sorted(digest.held, key=lambda it: -it.chance)],
        "record": asdict(digest.record) | {"kinds": {kind: asdict(it) for kind, it in digest.kinds.items()}},
        "upstreams": [asdict(it) | {"package": redact(it.package)} for it in digest.upstreams],
        "repositories": list(digest.repositories),
    }


def _id(ranked: Ranked) -> int | str:
    first = ranked.group.issues[0]
    return words.reference(first) if first.repository else first.number


def _group(ranked: Ranked) -> dict[str, Any]:
    group, fault = ranked.group, ranked.group.fault
    return {
        "id": _id(ranked),
        "kind": group.kind,
        "message": group.message and redact(group.message),
        "frames": [redact(name) for name in group.frames],
        "source": group.source and group.source.as_json(),
        "versions": dict(group.versions),
        "first_version": group.first_version,
        "fault": {"owner": fault.owner, "dependency": fault.dependency, "illustrates": fault.illustrates},
        "own": group.own,
        "burst": ranked.burst,
        "signature": group.signature,
        "draft": group.draft and redact(group.draft),
        "open": len(ranked.open),
        "recent": ranked.recent,
        "before": ranked.before,
        "came_back": ranked.came_back,
        "priority": round(ranked.priority, 3),
        "issues": [_issue(issue) for issue in group.issues],
    }


def _fixed(fixed: Fixed) -> dict[str, Any]:
    return asdict(fixed) | {"issue": _issue(fixed.issue)}


def _issue(issue: IssueHeading) -> dict[str, Any]:
    return asdict(issue) | {"title": redact(issue.title), "created_at": _time(issue.created_at)}


def _time(moment: datetime | None) -> str | None:
    return moment.isoformat() if moment else None
