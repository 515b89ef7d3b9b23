"""`bot replay` with no vector cache, and a cold `bot classify --corpus`, beside another installation's. Needs Linux."""

import argparse
import json
import os
import select
import statistics
import subprocess
import sys
import time
from contextlib import suppress
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.files.issues import read_issues

_ROOT = Path(__file__).resolve().parents[2]
_CLASSIFY = ["classify", str(_ROOT / "examples/issue.md"), "--corpus", str(_ROOT / "examples/earlier")]
_COLD_RUNS = 20
_LEAST_SPEED_UP, _MOST_MEMORY, _MOST_GROWTH, _MOST_COLD = 1.7, 2.0, 15.0, 1.1


def measure(command: list[str], every: float = 0.2) -> tuple[float, float, float]:
    """Seconds on the clock, seconds of processor time, and the sum of all its processes' peaks in megabytes."""
    peaks: dict[str, int] = {}
    start, before = time.perf_counter(), sum(os.times()[2:4])
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        ended = os.pidfd_open(process.pid)
        while not select.select([ended], [], [], every)[0]:
            _note_peaks(str(process.pid), peaks)
        os.close(ended)
    if process.returncode:
        raise SystemExit(f"failed: {' '.join(command)}")
    return time.perf_counter() - start, sum(os.times()[2:4]) - before, sum(peaks.values()) / 1024


def _note_peaks(pid: str, peaks: dict[str, int]) -> None:
    with suppress(OSError, IndexError):  # It has just ended.
        peaks[pid] = int(Path(f"/proc/{pid}/status").read_text().partition("VmHWM:")[2].split()[0])
        for children in Path(f"/proc/{pid}/task").glob("*/children"):
            for child in children.read_text().split():
                _note_peaks(child, peaks)


def in_turns(bots: list[str], arguments: list[str], runs: int) -> list[list[float]]:
    """Run a command with each bot in turn, and give each one's medians."""
    rounds = [[measure([bot, *arguments]) for bot in bots] for _ in range(runs)]
    medians = [list(map(statistics.median, zip(*side, strict=True))) for side in zip(*rounds, strict=True)]
    for bot, (clock, processor, megabytes) in zip(bots, medians, strict=True):
        print(f"{bot} {arguments[0]}: {clock:.2f} s ({processor:.2f} s of processor time), {megabytes:.0f} MB")
    return medians


def write_copies(issues: Path, target: Path, copies: int) -> None:
    """Repeat the issues' texts, one history after another. Each copy has a word of its own, so it is embedded anew."""
    reports = read_issues(issues)
    span, last = reports[-1].created_at - reports[0].created_at + timedelta(days=1), max(it.number for it in reports)
    with target.open("w", encoding="utf-8") as file:
        for copy in range(copies):
            for each in reports:
                row = {"number": each.number + copy * last, "title": f"{'z' * (copy + 3)} {each.title}"}
                row |= {"body": each.body, "created_at": (each.created_at - (copies - 1 - copy) * span).isoformat()}
                print(json.dumps(row), file=file)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("issues", type=Path)
    parser.add_argument("--project", required=True)
    parser.add_argument("--beside", required=True, metavar="BOT", help="the other installation's `bot`")
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--only", choices=["replay", "growth", "cold"])
    args = parser.parse_args()
    bots, options = [str(Path(sys.executable).with_name("bot")), args.beside], ["--json", "--project", args.project]
    for name in ("CRASHBOT_VECTOR_CACHE", "CRASHBOT_MODEL"):
        os.environ.pop(name, None)
    for bot in bots:
        measure([bot, *_CLASSIFY])  # This downloads the model, and compiles the modules.
    ratios = {}
    if args.only in (None, "replay"):
        ours, theirs = in_turns(bots, ["replay", str(args.issues), *options], args.runs)
        ratios["replay's time"] = ours[0] / theirs[0], 1 / _LEAST_SPEED_UP
        ratios["replay's memory"] = ours[2] / theirs[2], _MOST_MEMORY
    if args.only in (None, "growth"):
        with TemporaryDirectory() as folder:
            seconds = []
            for copies in (1, 10):
                write_copies(args.issues, file := Path(folder, "issues.jsonl"), copies)
                seconds.append(in_turns(bots[:1], ["replay", str(file), *options], 1)[0][0])
        ratios["time at ten times the issues"] = seconds[1] / seconds[0], _MOST_GROWTH
    if args.only in (None, "cold"):
        ours, theirs = in_turns(bots, _CLASSIFY, _COLD_RUNS)
        ratios["cold classify's time"] = ours[0] / theirs[0], _MOST_COLD
    for name, (ratio, most) in ratios.items():
        print(f"{name}: {ratio:.3f} (at most {most:.3f})")
    sys.exit(any(ratio > most for ratio, most in ratios.values()))


if __name__ == "__main__":
    main()
