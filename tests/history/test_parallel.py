"""Reading on several cores gives what reading on one gives."""

import subprocess
import sys
from dataclasses import replace
from datetime import timedelta
from pathlib import Path

import pytest

from bot.files.issues import read_issues
from bot.history import parallel
from bot.history.parallel import Readers
from bot.history.replay import replay
from bot.render.as_json import verdict_json
from bot.report import Comment, Report
from bot.triage import Triager
from tests.match.support import COUPON, START
from tests.support.process import environment
from tests.support.profiles import profile, triager

CASES = Path(__file__).parents[1] / "cases"


@pytest.fixture
def sent(monkeypatch):
    """Two workers start after the first batch, and are waited for. It lists the reports that they are given."""
    read_here, reports = Readers._read_here, []

    def read_and_wait(self, batch):
        is_first, done = not self._pool, read_here(self, batch)
        if is_first and self._pool:
            self._started.result(120)
            submit = self._pool.submit
            self._pool.submit = lambda *task: reports.extend(task[-1]) or submit(*task)
        return done

    monkeypatch.setattr(Readers, "_read_here", read_and_wait)
    monkeypatch.setattr(parallel, "_WORTH_PROCESSES", 0)
    monkeypatch.setattr(parallel, "_BATCH", 4)
    monkeypatch.setattr("loky.cpu_count", lambda: 3)
    return reports


def history():
    """The labelled cases, a day apart. Each gets an earlier one's text as a comment, and every third is closed."""
    cases = read_issues(CASES)[:70]
    for day, case in enumerate(cases):
        filed = START + timedelta(days=day)
        comment = Comment(cases[day // 2].body, created_at=filed + timedelta(days=2.5))
        closed = {"state": "closed", "closed_at": filed + timedelta(days=9)} if day % 3 == 0 else {}
        yield replace(case, created_at=filed, comments=(comment,), **closed)


@pytest.mark.system
def test_workers_change_no_verdict_and_one_core_starts_none(sent, monkeypatch):
    def verdicts():
        reader = triager(
            "project: {name: shop}", {"jam.yml": "title: It jams\nmatch: {kind: SIGSEGV, text: backtrace}"}, model=True
        )
        return [verdict_json(verdict) for _, verdict in replay(history(), reader)]

    with_workers = verdicts()
    assert len(sent) > 20 and any(each.comments for each in sent)
    sent.clear()
    monkeypatch.setattr("loky.cpu_count", lambda: 1)
    assert verdicts() == with_workers and sent == []
    assert any(known["id"] == "jam" for each in with_workers[4:] for known in each["signatures"])


@pytest.mark.system
def test_a_workers_warning_reaches_the_log(sent, caplog):
    reports = [Report("Hello", "Hi.", number) for number in range(4)] + [
        Report("Slow", "!!\n" + ("a" * 80 + "b\n") * 500, 4)
    ]
    slow = "formats: {shop: {banner: '^!!', frame: '^(?P<function>(a|aa)+)$'}}"
    with Readers(triager(files={"frames/shop.yml": slow})) as readers:
        assert len(list(readers.analyse_all(reports))) == 5
    assert reports[-1] in sent
    assert "ran out of time" in caplog.text


@pytest.mark.system
def test_a_script_needs_no_main_guard(tmp_path):
    (script := tmp_path / "script.py").write_text(f"""
import multiprocessing, bot, loky
from bot.history.parallel import Readers
from bot.profile import build_profile
from bot.triage import Triager

multiprocessing.set_start_method("spawn")
loky.cpu_count = lambda: 2
print("started", flush=True)
with Readers(Triager(build_profile())) as readers:
    list(readers.analyse_all(bot.read_issues({str(CASES)!r}) * 3))
    print(readers._started.result(100))
""")
    settings = environment({"CRASHBOT_PACKAGE_INDEX": "none"})
    done = subprocess.run([sys.executable, script], env=settings, capture_output=True, text=True, timeout=300)
    assert (done.stdout, done.stderr) == ("started\n([], [])\n", "")


def test_a_small_input_starts_no_process():
    with Readers(triager()) as readers:
        assert len(list(readers.analyse_all([Report("It fails", COUPON)] * 50))) == 50
        assert readers._pool is None


def test_no_text_is_embedded_twice():
    class Counting:
        name, real = "counting", triager(model=True).embedder

        def embed(self, texts):
            embedded.extend(texts)
            return self.real.embed(texts)

    embedded, later = [], Comment("Me too.", "stranger", created_at=START + timedelta(days=50))
    reports = [
        Report("It fails", COUPON, day, START + timedelta(days=day), "ann", (later,) * (day < 3))
        for day in range(1, 70)
    ]
    assert len(list(replay(reports, Triager(profile(), Counting())))) == 69
    assert embedded and len(embedded) == len(set(embedded))
