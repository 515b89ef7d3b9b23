"""What a night costs on 10,000 issues: `bot retriage`, process start included, against the fake GitHub.

    python -m benchmarks.nightly [--issues N]

Fails unless a night with nothing new takes under a twentieth of the first run's time, and under 30 API calls.
"""

import argparse
import os
import random
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.fake_github import FakeGitHub
from tests.tracker.nightly.support import NO_TRACE, SIGNATURE, SIGNATURE_FILE, days_ago, traceback

SETTINGS = """\
comments: {first_per_hour: 10000}
retriage: {max_writes: 10000, digest_issue: true}
"""
WORDS = re.findall(
    r"\w+",
    """account buffer cache column config cursor dialog driver export filter folder font frame header image index
    layout locale margin menu network packet page parser plugin printer queue record render schema screen search
    session socket stream table theme thread token upload widget window""",
)
ERRORS = ("KeyError", "ValueError", "TypeError", "IndexError", "AttributeError", "RuntimeError")


def report(seed: int, bugs: int) -> tuple[str, str]:
    """A quarter are crash reports, of `bugs` different bugs."""
    own = random.Random(seed)
    title, prose = (" ".join(own.choices(WORDS, k=count)).capitalize() for count in (6, 80))
    if own.random() >= 0.25:
        return title, prose
    if own.random() < 0.1:
        return title, f"{prose}\n\n{NO_TRACE[1]}"
    bug = random.Random(f"bug {own.randrange(bugs)}")
    functions = ["_".join(bug.sample(WORDS, 2)) for _ in range(8)]
    error = f"{bug.choice(ERRORS)}: {' '.join(bug.sample(WORDS, 4))}"
    return title, f"{prose}\n\n{traceback(bug.choice(WORDS), functions, error)}"


def run(name: str, github: FakeGitHub, env: dict[str, str]) -> tuple[float, int, int]:
    github.calls.clear(), github.limits.reset()
    start = time.perf_counter()
    subprocess.run([Path(sys.executable).with_name("bot"), "retriage"], env=env, check=True, stdout=subprocess.DEVNULL)
    seconds = time.perf_counter() - start
    print(f"{name:<34} {seconds:7.1f} s {len(github.calls):6,} calls {len(github.writes):5,} writes", flush=True)
    return seconds, len(github.calls), len(github.writes)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--issues", type=int, default=10_000)
    count = parser.parse_args().issues
    with FakeGitHub(check=False) as github, github.quiet(), tempfile.TemporaryDirectory() as folder:
        repo = github.create_repo(installed=False)
        github.install(repo, at=days_ago(365))
        repo.push({".github/crashbot.yml": SETTINGS})
        repo.fill(count, pull_requests=count, comments=3 * count, text=lambda i: report(i, count // 8))
        for issue in list(repo.issues.values()):
            if issue.number % 3:
                issue.close(at=issue.updated_at)
        env = os.environ | github.app_env(Path(folder)) | {"CRASHBOT_DATABASE_URL": f"sqlite:///{folder}/crashbot.db"}
        env.pop("CRASHBOT_VECTOR_CACHE", None)

        first, _, _ = run("first run", github, env)
        quiet = [run(name, github, env) for name in ("straight afterwards", "a night with nothing new")]
        for seed in range(20):
            repo.open_issue(*report(count + seed, count // 8))
        run("a night with 20 missed issues", github, env)
        repo.push({SIGNATURE_FILE: SIGNATURE})
        run("a night after a new signature", github, env)
    seconds, calls, writes = map(max, zip(*quiet, strict=True))
    print(
        f"With nothing new, at worst: 1/{first / seconds:.0f} of the first run's time, {calls} calls, {writes} writes"
    )
    sys.exit(0 if seconds < first / 20 and calls < 30 and not writes else "The target is missed.")


if __name__ == "__main__":
    main()
