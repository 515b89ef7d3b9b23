"""A cold `bot classify --corpus` beside a plain sentence-transformers script. Both load the model and embed the report.

Without `--corpus` the bot embeds nothing, so the two would not do the same work.
"""

import argparse
import os
import statistics
import subprocess
import sys
import time
from itertools import chain
from pathlib import Path

# Nothing heavy is imported here: a child process starts with its parent's peak memory.
_ROOT = Path(__file__).resolve().parents[2]
_REPORT = _ROOT / "tests" / "cases" / "gdb-thread-apply-all.md"

_PLAIN = """
import sys
from sentence_transformers import SentenceTransformer
model = SentenceTransformer("sentence-transformers/all-MiniLM-L6-v2", local_files_only=sys.argv[2] == "local")
model.encode(open(sys.argv[1], encoding="utf-8").read())
"""
_SHORT_RUNS = 8
_MOST_TIME = 1 / 6
_MOST_MEGABYTES = 300


def measure(command: list[str]) -> tuple[float, float, float]:
    """Seconds on the clock, seconds of processor time, and peak megabytes."""
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"failed: {' '.join(command)}")
    return time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("report", nargs="?", type=Path, default=_REPORT)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--corpus", type=Path, default=_ROOT / "examples" / "earlier", help="the earlier issues")
    args = parser.parse_args()
    bot = [str(Path(sys.executable).with_name("bot")), "classify", str(args.report), "--corpus", str(args.corpus)]
    os.environ.pop("CRASHBOT_VECTOR_CACHE", None)
    os.environ.pop("CRASHBOT_MODEL", None)
    plain = [sys.executable, "-c", _PLAIN, str(args.report)]
    # The first runs download the models. The timed script then makes no network call, which is in its favour.
    measure(bot)
    measure([*plain, "download"])
    # Each side runs for about as long in all, so that a machine whose speed varies by the second slows both alike.
    rounds = [([measure(bot) for _ in range(_SHORT_RUNS)], [measure([*plain, "local"])]) for _ in range(args.runs)]
    ours, theirs = (
        [statistics.mean(column) for column in zip(*chain(*side), strict=True)] for side in zip(*rounds, strict=True)
    )
    for name, (clock, processor, megabytes) in (("bot classify --corpus", ours), ("plain script", theirs)):
        print(f"{name}: {clock:.2f} s ({processor:.2f} s of processor time), {megabytes:.0f} MB")
    print(f"ratio: {ours[0] / theirs[0]:.3f} (at most {_MOST_TIME:.3f}); memory at most {_MOST_MEGABYTES} MB")
    sys.exit(ours[0] / theirs[0] > _MOST_TIME or ours[2] > _MOST_MEGABYTES)


if __name__ == "__main__":
    main()
