"""Make the table of answers and their labels, or score the answers on trackers that are left out of the fit.

    python -m benchmarks.claims.answers BENCH TRACKER... [--table] [--pool DIR]

Few right matches have an answer, so crashes are also copied: a copy is filed a month after its original was closed, and
is compared with that issue alone. `--table` writes the labelled answers of judged matches and of copies into the table
for `fit`. Without it, the copies are scored, and so is the last replay by `collect`. `--pool` writes what is still to
be judged, with no chance or outcome. The judgements belong in `labels/answers/`.
"""

import argparse
import json
import random
import re
from collections import Counter
from dataclasses import replace
from datetime import timedelta
from itertools import islice
from pathlib import Path

from benchmarks.claims.collect import LABELS, cached_claims, judged_module, labels_of
from benchmarks.claims.fit import ANSWERS, Row, fit, read_table
from bot.claims.calibration import estimate
from bot.claims.decide import Policy, decide, floor_of
from bot.files.issues import read_issues
from bot.fixes.records import Archive, as_it_stood
from bot.fixes.threads import find_answers
from bot.profile import read_profile
from bot.triage import Sources, Triager

_LATER = timedelta(days=30)
_COPY = 10**8
"""A copy has its original's number plus this."""
_MOST_COPIES = 200
_ERROR = re.compile(r"(?im)^.*(?:\w(?:error|exception)\b|segm\w+ fault|SIG[A-Z]{3}|abort|fatal|assert|check failed).*")


class Tracker:
    def __init__(self, bench, name):
        self.name, self.matches = name, labels_of(bench, name)
        self.issues = {it.number: it for it in read_issues(bench / "trackers" / f"{name}.jsonl.gz")}
        self.triager = Triager(read_profile(None, judged_module(bench).PROJECTS.get(name, name)))
        self.names = self.triager.profile.settings.project.names
        self.archive = Archive(self.issues.values(), self.names)
        path = LABELS / "answers" / f"{name}.tsv"
        rows = (line.split("\t") for line in path.read_text().splitlines()) if path.exists() else ()
        self.labels = {(int(number), key): {"yes": True, "no": False}.get(word) for number, key, word in rows}

    def proposed(self, report, original):
        """List the answers that a report is offered if the original is the only earlier issue."""
        triager, moment = self.triager, report.created_at
        sources = Sources(triager.index([as_it_stood(original, moment)]), self.archive.lookup(moment))
        rulings = triager.judge(triager.analyse(as_it_stood(report, moment)), sources).decision.rulings
        return [(report.number, it.claim) for it in rulings if it.claim.kind == "answer" and not it.claim.objection]

    def of_judged_matches(self):
        for (number, key), (word, _) in self.matches.answers.items():
            if key.startswith("same:") and word == "yes":
                yield from self.proposed(self.issues[number], self.issues[int(key.partition(":")[2])])

    def of_copies(self):
        """List the answers for copies of a seeded sample of the closed crashes."""
        closed = [it for it in self.issues.values() if it.closed_at]
        random.Random(1).shuffle(closed)
        originals = (it for it in closed if any(find_answers(it, self.names)))
        return list(islice((found for it in originals for found in self.proposed(_copy(it), it)), _MOST_COPIES))

    def shown(self, number, claim):
        """Give what a judge reads: the report, and the whole thread that holds the answer."""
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


def score(tracker, counts):
    """Count the answers that reach the floor by weights from the other trackers, and list them."""
    weights = fit([row for row in read_table(ANSWERS) if row.tracker != tracker.name], "answer")

    def is_sure(claim):
        return claim.authority or estimate(weights, claim.features) >= floor_of("answer", Policy().floor)

    said = [("copies", *each) for each in tracker.of_copies() if is_sure(each[1])]
    for number, claims in cached_claims(tracker.name).items():
        matches = [it for it in decide(claims, Policy()).rulings if it.claim.kind == "same" and it.outcome != "dropped"]
        for match in matches:
            found = [it for it in claims if it.kind == "answer" and match.claim.key in it.depends_on]
            sure, is_right = list(filter(is_sure, found)), tracker.matches.judge(number, match.claim.key)
            has_fix = any(it.kind == "release" and match.claim.key in it.depends_on for it in claims)
            said += [("said matches", number, it) for it in sure if match.outcome == "said"]
            if is_right:
                said += [("right matches", number, it) for it in sure]
                counts.update({"right": 1, "with a candidate": bool(found), "with an answer": bool(sure)})
                counts.update({"with an answer or a fix": bool(sure or has_fix)})
    return said


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("bench", type=Path)
    parser.add_argument("trackers", nargs="+")
    parser.add_argument("--table", action="store_true")
    parser.add_argument("--pool", type=Path)
    args, counts, marks = parser.parse_args(), Counter(), {}
    for tracker in (Tracker(args.bench, name) for name in args.trackers):
        name, labels = tracker.name, tracker.labels
        if args.table:
            found = [("table", *each) for each in (*tracker.of_judged_matches(), *tracker.of_copies())]
            rows = [row for row in read_table(ANSWERS) if row.tracker != name]
            for _, number, claim in found:
                if (is_right := labels.get((number, claim.key))) is not None:
                    features = {key: round(value, 3) for key, value in claim.features.items()}
                    rows.append(Row(name, number, claim.key, "answer", is_right, features))
            rows.sort(key=lambda row: row[:3])
            ANSWERS.write_text("".join(json.dumps(row, separators=(",", ":")) + "\n" for row in rows))
        else:
            found = score(tracker, counts)
        for group, number, claim in found:
            marks.setdefault(group, Counter())[labels.get((number, claim.key), "unjudged")] += 1
        if args.pool:
            todo = {(number, claim.key): claim for _, number, claim in found if (number, claim.key) not in labels}
            (args.pool / f"{name}.txt").write_text("".join(tracker.shown(n, it) for (n, _), it in todo.items()))
    for group, each in marks.items():
        print(f"{group}: {each[True]} right, {each[False]} wrong, {each[None]} unsure, {each['unjudged']} unjudged")
    print(*(f"{count} {what}" for what, count in counts.items()), sep="; ")


if __name__ == "__main__":
    main()
