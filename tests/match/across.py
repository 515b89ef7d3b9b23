"""The cases as the trackers that they came from, each of which has all the others as upstreams."""

import json
from collections import defaultdict
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from bot.files.text import read_report
from bot.history.upstreams import Upstreams
from bot.neighbours import search_neighbours
from bot.profile import build_profile
from bot.text.references import repository_of
from bot.triage import Sources, Triager
from tests.support.profiles import triage

CASES = Path(__file__).resolve().parents[1] / "cases"


@dataclass
class Outcome:
    name: str
    is_shared: bool
    """Another repository has its crash."""
    at_home: str
    upstream: str


def judge_across(embedder, *, with_project):
    cases, trackers = {}, defaultdict(list)
    for number, file in enumerate(sorted(CASES.glob("*.json")), 1):
        label = json.loads(file.read_text())
        repository = repository_of(label["source"].replace("/pull/", "/issues/"))
        report = read_report(file.with_suffix(".md"))
        cases[number] = file.stem, repository, label["group"], report
        trackers[repository].append(replace(report, number=number))
    plain = Triager(build_profile(), embedder)
    upstreams = Upstreams(trackers, plain)
    together = plain.index(report for reports in trackers.values() for report in reports)
    outcomes = []
    for name, repository, group, report in cases.values():
        triager = Triager(build_profile(project=repository.partition("/")[2]), embedder) if with_project else plain
        others = upstreams.search(None).args[0]
        others = replace(others, searched=[each for each in others.searched if each.full_name != repository])
        sources = Sources(neighbours=partial(search_neighbours, others, triager.profile))
        away = triager.judge(triager.analyse(report), sources)
        own = [together.get(each.number) for each in trackers[repository]]
        for each in own:
            together.remove(each.number)
        home = triage(plain, report, together)
        for each in own:
            together.add(each)

        def outcome(matches, group=group):
            groups = {cases[each.number][2] for each in matches}
            return "wrong" if groups - {group} else "right" if groups else "silent"

        is_shared = any(its_group == group and place != repository for _, place, its_group, _ in cases.values())
        outcomes.append(Outcome(name, is_shared, outcome(home.same), outcome(it.issue for it in away.same_elsewhere)))
    return outcomes
