"""Make the table of answers and their labels, or score the answers of threads that are left out of the fit.

    python -m benchmarks.claims.answers BENCH TRACKER... [--table] [--copies N] [--cached] [--pool DIR]

Each judged match that is right is triaged with its original as the only earlier issue. Few have an answer, so crashes
are also copied: a copy is filed a month after its original was closed. `--table` writes the labelled answers into the
table for `fit`. Without it, those that reach the floor are scored. `--pool` writes what is still to be judged, with
no chance or outcome. The judgements belong in `labels/answers/`.
"""

import argparse
import json
import pickle
import random
import re
from collections import Counter
from dataclasses import replace
from datetime import timedelta
from itertools import islice
from pathlib import Path

from benchmarks.claims.collect import CACHE, LABELS, judged_module, labels_of
from benchmarks.claims.fit import ANSWERS, Row, fit, read_table
from bot.claims.calibration import estimate
from bot.claims.decide import Policy, floor_of
from bot.files.issues import read_issues
from bot.fixes.records import Archive, as_it_stood
from bot.fixes.threads import find_answers
from bot.profile import read_profile
from bot.triage import Sources, Triager

_LATER = timedelta(days=30)
_COPY = 10**8
"""A copy has its original's number plus this."""
_ERROR = re.compile(r"(?im)^.*(?:\w(?:error|exception)\b|segm\w+ fault|SIG[A-Z]{3}|abort|fatal|assert|check failed).*")


class Tracker:
    def __init__(self, bench, name):
        self.name, self.matches = name, labels_of(bench, name)
        self.issues = {it.number: it for it in read_issues(bench / "trackers" / f"{name}.jsonl.gz")}
        self.triager = Triager(read_profile(None, judged_module(bench).PROJECTS.get(name, name)))
        self.names = self.triager.profile.settings.project.names
        self.archive = Archive(self.issues.values(), self.names)

    def proposed(self, report, original):
        """List a report's answers and fixes if the original is the only earlier issue."""
        triager, moment = self.triager, report.created_at
        sources = Sources(triager.index([as_it_stood(original, moment)]), self.archive.lookup(moment))
        rulings = triager.judge(triager.analyse(as_it_stood(report, moment)), sources).decision.rulings
        return [it.claim for it in rulings if it.claim.kind in ("answer", "release") and not it.claim.objection]

    def claims(self, copies):
        """Give the claims of each issue that has a right match, and of so many copies that have an answer."""
        found = {}
        for (number, key), (word, _) in self.matches.answers.items():
            if key.startswith("same:") and word == "yes":
                original = self.issues[int(key.partition(":")[2])]
                found.setdefault(number, []).extend(self.proposed(self.issues[number], original))
        closed = [it for it in self.issues.values() if it.closed_at]
        random.Random(1).shuffle(closed)
        originals = (it for it in closed if any(find_answers(it, self.names)))
        copied = ((it.number + _COPY, self.proposed(_copy(it), it)) for it in originals)
        found.update(islice((each for each in copied if any(it.kind == "answer" for it in each[1])), copies))
        return {n: [replace(it, subject=self.shown(n, it)) for it in claims] for n, claims in found.items()}

    def shown(self, number, claim):
        """Give what a judge reads: the report, and the whole thread that holds the answer."""
        if claim.kind != "answer":
            return ""
        issue, place = map(int, claim.key.rpartition("/")[2].split("-"))
        old, lines = self.issues[issue], [f"\n======== {self.name} {number} {claim.key}"]
        if number < _COPY:
            lines += [f"NEW {_brief(self.issues[number])}", *_thread(self.issues[number], 0)]
        return "\n".join([*lines, f"OLD {_brief(old)}", *_thread(old, place), f"THE BOT SAYS: {claim.text}\n"])


def _copy(issue):
    fresh = {"comments": (), "author": None, "state": "open", "closed_at": None, "duplicate_of": None, "fixed_in": ()}
    return replace(issue, number=issue.number + _COPY, created_at=issue.closed_at + _LATER, **fresh)


def _brief(issue):
    body = re.sub(r"(?s)<!--.*?-->", "", issue.body)
    errors = list(dict.fromkeys(line.strip()[:200] for line in _ERROR.findall(body)))
    start = " ".join(body.split())[:700]
    return "\n".join([f"#{issue.number} {issue.created_at:%F} {issue.title}", start, *errors[:2], *errors[2:][-2:]])


def _thread(issue, marked):
    """Give the marked comment, those around it, and the last ones."""
    for place, comment in enumerate(issue.comments, 1):
        if -1 <= place - marked <= 4 or place > len(issue.comments) - 3:
            who = "maintainer" if comment.by_maintainer else "reporter" if comment.author == issue.author else "someone"
            text = " ".join(comment.body.split())[: 1200 if place == marked else 300]
            yield f"  {'>>>' * (place == marked)}[{place}] {comment.created_at:%F} {who}: {text}"


def answer_labels(name):
    path = LABELS / "answers" / f"{name}.tsv"
    rows = (line.split("\t") for line in path.read_text().splitlines()) if path.exists() else ()
    return {(int(number), key): {"yes": True, "no": False}.get(word) for number, key, word in rows}


def write_table(name, answers, labels):
    rows = [row for row in read_table(ANSWERS) if row.tracker != name]
    for number, claim in answers:
        if (is_right := labels.get((number, claim.key))) is not None:
            features = {key: round(value, 3) for key, value in claim.features.items()}
            rows.append(Row(name, number, claim.key, "answer", is_right, features))
    rows.sort(key=lambda row: row[:3])
    ANSWERS.write_text("".join(json.dumps(row, separators=(",", ":")) + "\n" for row in rows))


def _thread_of(key):
    return key.rpartition("/")[2].partition("-")[0]


def said(name, answers):
    """Keep each issue's best answer if it reaches the floor, and no answer from its thread is in the fit's table."""
    rows = read_table(ANSWERS)
    weights, fitted = fit(rows, "answer"), {_thread_of(row.key) for row in rows if row.tracker == name}
    answers = [(number, it) for number, it in answers if _thread_of(it.key) not in fitted]
    ranked = sorted(answers, key=lambda each: estimate(weights, each[1].features))
    floor = floor_of("answer", Policy().floor)
    return sorted({number: it for number, it in ranked if estimate(weights, it.features) >= floor}.items())


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("bench", type=Path)
    parser.add_argument("trackers", nargs="+")
    parser.add_argument("--table", action="store_true")
    parser.add_argument("--copies", type=int, default=200)
    parser.add_argument("--cached", action="store_true", help="use the claims of the last run")
    parser.add_argument("--pool", type=Path)
    args, counts = parser.parse_args(), Counter()
    (folder := CACHE / "answers").mkdir(parents=True, exist_ok=True)
    for name in args.trackers:
        if not args.cached:
            (folder / name).write_bytes(pickle.dumps(Tracker(args.bench, name).claims(args.copies)))
        claims, labels = pickle.loads((folder / name).read_bytes()), answer_labels(name)
        answers = [(number, it) for number, some in claims.items() for it in some if it.kind == "answer"]
        if args.table:
            write_table(name, answers, labels)
        shown = answers if args.table else said(name, answers)
        for number, claim in shown:
            word = {True: "right", False: "wrong", None: "unsure"}.get(labels.get((number, claim.key), ""), "unjudged")
            counts[f"answers to {'copies' if number > _COPY else 'right matches'}: {word}"] += 1
        matched = {number for number in claims if number < _COPY}
        fixed = {number for number in matched if any(it.kind == "release" for it in claims[number])}
        counts["right matches"] += len(matched)
        counts["right matches with a candidate"] += len(matched & dict(answers).keys())
        counts["right matches with an answer or a fix"] += len(fixed | matched & dict(shown).keys())
        if args.pool:
            (args.pool / f"{name}.txt").write_text("".join(it.subject for n, it in shown if (n, it.key) not in labels))
    print(*(f"{what}: {count}" for what, count in sorted(counts.items())), sep="\n")


if __name__ == "__main__":
    main()
