"""Replay judged trackers with their threads, and write the table of features and labels.

    python -m benchmarks.claims.collect BENCH [TRACKER...]

BENCH is the folder with `trackers/`, `judged/` and `judged.py`. Its labels are joined with those in `labels/`. Every
claim is kept in `.cache/claims/`, so that `score` and a new table (`--cached`) need no replay.
"""

import argparse
import gzip
import json
import pickle
import sys
import tempfile
from dataclasses import replace
from importlib import import_module
from pathlib import Path

from benchmarks.claims.fit import TABLE, Row, read_table
from bot.files.issues import read_issues
from bot.fixes.records import Archive
from bot.history.replay import replay
from bot.match.embedding import load_embedder
from bot.profile import read_profile
from bot.triage import Triager

CACHE = Path(".cache/claims")
LABELS = Path(__file__).with_name("labels")
_HIDDEN = ("duplicate_of", "scored")


def judged_module(bench):
    sys.path.insert(0, str(bench))
    return import_module("judged")


def labels_of(bench, name, *, ours=True):
    """Give a tracker's labels, as the outside scorer reads them."""
    lines = (bench / "judged" / f"{name}.tsv").read_text(encoding="utf-8").splitlines()
    more = LABELS / f"{name}.tsv"
    lines += [f"{line}\t" for line in more.read_text().splitlines()] if ours and more.exists() else []
    with tempfile.NamedTemporaryFile("w", encoding="utf-8") as file:
        file.write("".join(f"{line}\n" for line in lines))
        file.flush()
        return judged_module(bench).Labels(file.name)


def replay_claims(bench, name, embedder):
    """Give each issue's claims, without their subjects."""
    with gzip.open(bench / "trackers" / f"{name}.jsonl.gz", "rt") as rows, tempfile.NamedTemporaryFile("w") as file:
        for row in map(json.loads, rows):
            print(json.dumps({key: value for key, value in row.items() if key not in _HIDDEN}), file=file, flush=True)
        reports = read_issues(file.name)
    profile = read_profile(None, judged_module(bench).PROJECTS.get(name, name))
    verdicts = replay(reports, Triager(profile, embedder), archive=Archive(reports, profile.settings.project.names))
    return {
        report.number: [replace(each.claim, subject=None, questions=()) for each in verdict.decision.rulings]
        for report, verdict in verdicts
    }


def cached_claims(name):
    return pickle.loads((CACHE / f"{name}.pickle").read_bytes())


def rows_of(name, claims, labels):
    """Yield the labelled claims that need an estimate. One that depends on a wrong claim says nothing of its kind."""
    for number, some in claims.items():
        for claim in some:
            is_welcome = labels.judge(number, claim.key)
            stands = all(labels.judge(number, key) for key in claim.depends_on)
            if is_welcome is not None and stands and not (claim.authority or claim.objection):
                features = {key: round(value, 3) for key, value in claim.features.items()}
                yield Row(name, number, claim.key, claim.kind, is_welcome, features)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("bench", type=Path)
    parser.add_argument("trackers", nargs="*")
    parser.add_argument("--cached", action="store_true", help="use the claims of the last replay")
    args = parser.parse_intermixed_args()
    CACHE.mkdir(parents=True, exist_ok=True)
    embedder = None if args.cached else load_embedder()
    for name in args.trackers or sorted(path.stem for path in (args.bench / "judged").glob("*.tsv")):
        if not args.cached:
            (CACHE / f"{name}.pickle").write_bytes(pickle.dumps(replay_claims(args.bench, name, embedder)))
        rows = list(rows_of(name, cached_claims(name), labels_of(args.bench, name)))
        table = sorted([*(row for row in read_table() if row.tracker != name), *rows], key=lambda row: row[:3])
        TABLE.write_text("".join(json.dumps(row, separators=(",", ":")) + "\n" for row in table))
        print(f"{name}: {len(rows)} labelled claims", flush=True)


if __name__ == "__main__":
    main()
