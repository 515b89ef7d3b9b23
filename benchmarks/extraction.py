"""Extraction's cost: against the size of the text, and against one embedding.

    python benchmarks/extraction.py [--huge]

Times are CPU time, with the caches of names emptied before each. Exits 1 on a missed target.
"""

import argparse
import sys
import time
import tracemalloc
from pathlib import Path
from statistics import median

from bot.extract import extract, formats, frames, symbols
from bot.knowledge.base import load_knowledge
from bot.match.embedding import DEFAULT_MODEL, load_embedder
from bot.report import Report
from bot.settings import ProjectSettings

LONGEST_ISSUE = 65_536
CASES = [path.read_text() for path in sorted((Path(__file__).parent.parent / "tests/cases").glob("*.md"))]
RULES = load_knowledge().frames
HINTS = "".join(f"{hint}\n" for parser in formats.parsers() for hint in parser.hints)


def lines(make):
    def text(size):
        made, length = [], 0
        while length < size:
            made.append(make(len(made)))
            length += len(made[-1]) + 1
        return "\n".join(made)[:size]

    return text


def repeated(piece, start=""):
    return lambda size: start + piece * (size // len(piece))


TYPICAL = {
    "gdb, all frames distinct": lines(
        lambda n: (
            f"#{n % 60}  0x00007fb903ccefc9 in at::native::step_{n}<float>(at::Tensor const&, long) () "
            "from /env/lib/python3.11/site-packages/torch/lib/libtorch_cpu.so"
        )
    ),
    "tracebacks of 8 ranks": lines(
        lambda n: (
            f'[rank{n % 8}]:   File "/env/lib/python3.11/site-packages/kit/part_{n // 8}.py", line 9, in run\n'
            f"[rank{n % 8}]:     return self.step(*args, **kwargs)"
        )
    ),
    "a training log": lines(
        lambda n: f"[2024-05-12 10:00:{n % 60:02},907] [INFO] step {n} | loss 2.{n:04} | lr 3.0e-4 | 1523.7 tokens/s"
    ),
    "the test cases, joined": lines(lambda n: CASES[n % len(CASES)]),
}
HOSTILE = {
    "one line of words": repeated("word "),
    "one word": repeated("a"),
    "one line of frames": repeated('File "a.py", line 1, in f '),
    "short frames": lines(lambda n: f"#{n} 0x0000555555555160 in f{n} ()"),
    "nested templates": lambda size: f"#0 0x0000555555555160 in {'Box<' * (size // 5)}{'>' * (size // 5)}::open ()",
    "escaped newlines": repeated("\\n    at run (/app/main.js:45:7)"),
    "a new prefix a line": lines(lambda n: f'job{n:x}z{n} File "a.py", line 1, in f'),
    "versions": lines(lambda n: f"python 3.{n} torch=={n}.0 version: 1.{n}"),
    "a crash, and lines like frames": lambda size: (
        "Aborted\n" + lines(lambda n: f"{n % 90}) ns::f{n}(int) a.cc:{n}")(size)
    ),
    "a crash, and half frames": lambda size: "Aborted\n" + lines(lambda n: f"{'a.b(' * 70}{n} {'x/y.z ' * 70}:")(size),
    "every format's hints": lambda size: (
        HINTS + lines(lambda n: f"{n % 9} [{n % 7}] a.b/c+0x1/0x2 {'in at f ' * 40}(")(size)
    ),
    "Erlang terms": repeated("{a,b,[", "{line,1} "),
    "open brackets": repeated("[(<!--`"),
}


def read(text):
    frames._classify.cache_clear()
    symbols.function_name.cache_clear()
    extract(Report("A report", text), RULES, ProjectSettings(name="shop"))


def seconds(work, runs):
    times = []
    for _ in range(runs):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return min(times)


def growth_between(one, ten, runs):
    """Each run of the long text is set against ten of the short one just before it, so that both meet the same load."""
    return median(
        10 / seconds(lambda: [read(one) for _ in range(10)], 1) * seconds(lambda: read(ten), 1) for _ in range(runs)
    )


def peak_bytes(text):
    tracemalloc.start()
    read(text)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--huge", action="store_true", help="compare 1 MB with 10 MB, in place of 64 KB with 640 KB")
    small, runs = (2**20, 1) if parser.parse_args().huge else (LONGEST_ISSUE, 5)
    embedder = load_embedder(DEFAULT_MODEL) or sys.exit(1)
    missed = False
    print(f"{'':<26}{'10x text: time':>16}{'memory':>8}{'65,536 characters':>20}{'embeddings':>12}")
    for name, make in (TYPICAL | HOSTILE).items():
        issue, one, ten = make(LONGEST_ISSUE), make(small), make(10 * small)
        embedding = seconds(lambda: embedder.embed(["stack trace " * 200]), 7)
        cost = seconds(lambda: read(issue), 7)  # noqa: B023
        growth = growth_between(one, ten, runs)
        memory = peak_bytes(make(10 * LONGEST_ISSUE)) / peak_bytes(issue)
        missed |= growth > 12 or (name in TYPICAL and cost > 3 * embedding)
        print(f"{name:<26}{growth:>15.1f}x{memory:>7.1f}x{cost * 1000:>17.0f} ms{cost / embedding:>12.1f}", flush=True)
    print(f"One embedding of 256 tokens: {embedding * 1000:.0f} ms")
    sys.exit(missed)


if __name__ == "__main__":
    main()
