"""Labelled trackers, analysed once and then kept in the user's cache folder."""

import gzip
import hashlib
import json
import pickle
import random
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from pathlib import Path

from platformdirs import user_cache_path

from bot.files.issues import read_issues
from bot.files.text import read_report
from bot.history.groups import connected
from bot.match.embedding import load_embedder
from bot.match.fingerprint import Fingerprint
from bot.match.vector_cache import CachedEmbedder
from bot.match.vectors import Embedder
from bot.profile import build_profile
from bot.report import Report
from bot.triage import Triager

ROOT = Path(__file__).resolve().parents[2]
CASES = ROOT / "tests" / "cases"
CACHE = user_cache_path("crashbot") / "benchmarks"


@dataclass(frozen=True)
class Tracker:
    name: str
    reports: list[Report]
    """Oldest first, without their labels."""
    group: dict[int | None, int]
    scored: set[int]
    """The issues that hold a trace, by the data's own flag."""
    project: str | None = None

    def duplicates(self) -> set[int | None]:
        """The scored issues that have an earlier one in their group."""
        first: dict[int, int | None] = {}
        later = {r.number for r in self.reports if first.setdefault(self.group[r.number], r.number) != r.number}
        return later & self.scored


def load(path: Path, seed: int = 7) -> Tracker:
    """An issues file with `duplicate_of` and `scored`, or a folder of cases, which `seed` puts in order."""
    if path.is_dir():
        return _cases(path, seed)
    reports = read_issues(path)
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as lines:
        scored = {row["number"] for row in map(json.loads, lines) if row.get("scored", True)}
    group = connected({report.number: report.duplicate_of for report in reports})
    return Tracker(path.name.partition(".")[0], [replace(each, duplicate_of=None) for each in reports], group, scored)


def _cases(folder: Path, seed: int) -> Tracker:
    files = sorted(file for file in folder.glob("*.md") if file.with_suffix(".json").exists())
    random.Random(seed).shuffle(files)
    reports, group, firsts = [], {}, {}
    for number, file in enumerate(files, 1):
        created = datetime(2025, 1, 1, tzinfo=UTC) + timedelta(days=number)
        reports.append(replace(read_report(file), number=number, created_at=created))
        group[number] = firsts.setdefault(json.loads(file.with_suffix(".json").read_text())["group"], number)
    return Tracker(folder.name, reports, group, set(group))


def cached_embedder() -> Embedder:
    if (embedder := load_embedder()) is None:
        raise SystemExit("this benchmark needs an embedding model")
    return CachedEmbedder(embedder, CACHE / "vectors.db")


def fingerprints(tracker: Tracker) -> list[Fingerprint]:
    """Give the reports' fingerprints, which are made again whenever the reports, the code or the signatures change."""
    profile = build_profile(project=tracker.project)
    code = sorted(
        file for folder in ("extract", "knowledge", "match") for file in (ROOT / "bot" / folder).rglob("*.py")
    )
    basis = [profile.content_hash, tracker.reports, *(file.read_bytes() for file in code if file.stem != "scoring")]
    key, file = hashlib.sha256(repr(basis).encode()).digest(), CACHE / f"{tracker.name}.pickle"
    if file.exists() and (stored := file.read_bytes()).startswith(key):
        return pickle.loads(stored[len(key) :])
    made = [analysis.fingerprint for analysis in Triager(profile, cached_embedder()).analyse_all(tracker.reports)]
    CACHE.mkdir(parents=True, exist_ok=True)
    file.write_bytes(key + pickle.dumps(made))
    return made
