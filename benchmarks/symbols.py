"""The time to name frames from a large debug file, beside that of `addr2line` alone.

python -m benchmarks.symbols [MEGABYTES]
"""

import re
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.extract.model import Frame, Trace
from bot.symbols import SymbolFolder

SOURCE = """\
#include <map>
#include <regex>
#include <string>
static int count(const std::string &text) {
    std::map<std::string, int> seen;
    return seen[text] += std::regex_search(text, std::regex("a+"));
}
__attribute__((used)) static auto kept = count;
"""
FRAMES = 10
RUNS = 3


def run(folder: Path, *command: str) -> str:
    return subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True).stdout


def build(folder: Path, megabytes: int) -> Path:
    """Link one unit of real C++ many times, as a large library has many that include the same headers."""
    (folder / "unit.cpp").write_text(SOURCE)
    run(folder, "g++", "-g", "-O1", "-fPIC", "-c", "unit.cpp")
    (folder / "symbols").mkdir()
    debug, units = folder / "symbols/big.debug", 10
    for _ in range(2):
        run(folder, "g++", "-shared", "-Wl,--build-id", "-o", "big.so", *["unit.o"] * units)
        run(folder, "objcopy", "--only-keep-debug", "big.so", str(debug))
        units = int(units * 1.05 * megabytes * 1e6 / debug.stat().st_size) + 1
    return debug


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def main(megabytes: int) -> None:
    with TemporaryDirectory() as name:
        debug = build(folder := Path(name), megabytes)
        [build_id] = re.findall(r"Build ID: (\w+)", run(folder, "readelf", "--notes", "big.so"))
        starts = [int(each, 16) for each in re.findall(r"(\w+) t _ZL5count\w+\n", run(folder, "nm", "big.so"))]
        offsets = [start + 9 for start in starts[:: max(len(starts) // FRAMES, 1)]]

        def name_frames() -> None:
            trace = Trace("gdb", [Frame(offset=offset, build_id=build_id) for offset in offsets], native=True)
            SymbolFolder(debug.parent)(trace)
            assert all(frame.line for frame in trace.frames)

        def alone() -> None:
            run(folder, "addr2line", "-f", "-i", "-e", str(debug), *map(hex, offsets))

        theirs, ours = map(min, zip(*((seconds(alone), seconds(name_frames)) for _ in range(RUNS)), strict=True))
        print(f"{debug.stat().st_size / 1e6:.0f} MB, {len(offsets)} frames, best of {RUNS}")
        print(f"addr2line {theirs:.2f} s, crashbot {ours:.2f} s, ratio {ours / theirs:.2f}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 500)
