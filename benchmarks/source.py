"""Place frames in a repository, and check where they land.

    python -m benchmarks.source made DOWNLOADS             real tracebacks from releases of four packages
    python -m benchmarks.source tracker DOWNLOADS ISSUES   Lightning's reports, on a history built from its releases
    python -m benchmarks.source speed                      a clone of 50,000 commits

Releases that the folder DOWNLOADS lacks are fetched with `pip download`.
"""

import calendar
import re
import subprocess
import sys
import tarfile
import time
import zipfile
from collections import Counter
from functools import cache
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from bot.files.issues import read_issues
from bot.fixes.clone import Clone, read_clone
from bot.knowledge.notes import project_version
from bot.profile import build_profile
from bot.report import Report
from bot.source.model import PlacedFrame, Placement
from bot.source.place import source_question
from bot.triage import Triager
from tests.support.git import DAY, START, Git
from tests.support.tracebacks import crashes, data, import_history

PACKAGES = {
    "click": (
        "7.1.2 8.0.0 8.0.4 8.1.0 8.1.3 8.1.7",
        "import click\n@click.command()\n@click.option('--n', type=click.IntRange(0, 9))\n@click.argument('name')\n"
        "def run(n, name): click.echo(click.style(name, fg='red'))\n"
        "run(['--n', '3', 'x'], standalone_mode=False); run(['--help'], standalone_mode=False)",
    ),
    "packaging": (
        "22.0 23.0 23.1 23.2 24.0 24.2",
        "from packaging.requirements import Requirement\n"
        "it = Requirement('a[b]>=1.2,!=1.5.*; python_version > \"3\"'); it.marker.evaluate(); '1.4rc1' in it.specifier",
    ),
    "sqlparse": (
        "0.3.1 0.4.1 0.4.2 0.4.4 0.5.0 0.5.3",
        "import sqlparse\nsqlparse.format('select a, f(b) from t where c = 1 order by 2', reindent=True)",
    ),
    "tomlkit": (
        "0.10.2 0.11.1 0.11.8 0.12.0 0.12.5 0.13.2",
        "import tomlkit\nit = tomlkit.parse('[a]\\nb = [1, 2.5]\\nc = {d = \"e\"}\\n'); it['f'] = 3; tomlkit.dumps(it)",
    ),
}
LIGHTNING = """0.4.6 0.4.7 0.4.8 0.4.9 0.5.0 0.5.1.3 0.5.2.1 0.5.3 0.5.3.1 0.5.3.2 0.6.0 0.7.1 0.7.3 0.7.5 0.7.6
0.8.1 0.8.3 0.8.4 0.8.5 0.9.0 0.10.0 1.0.0 1.0.1 1.0.2 1.0.3 1.0.4 1.0.5 1.0.6 1.0.7 1.0.8 1.1.0 1.1.1"""
CRASHES_A_RELEASE = 4


def release(downloads: Path, name: str, version: str) -> tuple[int, dict[str, str]]:
    """Give the time at which a release was built, and its package's Python files."""
    package = name.replace("-", "_")
    wanted = re.compile(rf"{name.replace('-', '.')}-{re.escape(version)}(?:-.*\.whl|\.tar\.gz)")
    if not any(wanted.fullmatch(each.name) for each in downloads.glob("*")):
        pip = ["pip", "download", "--quiet", "--no-deps", "--dest", downloads, f"{name}=={version}"]
        subprocess.run([sys.executable, "-m", *pip], check=True)
    path = next(each for each in downloads.iterdir() if wanted.fullmatch(each.name))
    if path.suffix == ".whl":
        with zipfile.ZipFile(path) as wheel:
            found = [(it.filename, calendar.timegm(it.date_time), wheel.read(it)) for it in wheel.infolist()]
    else:
        with tarfile.open(path) as tar:
            found = [(it.name.partition("/")[2], it.mtime, tar.extractfile(it).read()) for it in tar if it.isfile()]
    files = {name: text.decode() for name, _, text in found if name.startswith(f"{package}/") and name.endswith(".py")}
    return int(max(at for _, at, _ in found)), files


def history(folder: Path, releases: dict[str, tuple[int, dict[str, str]]]) -> tuple[Git, Clone]:
    """A commit for each release. Half way, the package moves to `src/` and the tags gain a `v`."""
    git, commits = Git(folder), []
    for count, (version, (at, files)) in enumerate(releases.items()):
        root, mark = ("src/", "v") if count >= len(releases) // 2 else ("", "")
        commits.append((at, f"Release {version}", {root + path: text for path, text in files.items()}, mark + version))
    import_history(git, commits)
    return git, read_clone(folder)


class Placer:
    def __init__(self, project: str, git: Git, clone: Clone) -> None:
        self.triager, self.clone = Triager(build_profile(project=project)), clone
        self._blame = cache(lambda commit, path: git.run("blame", "-s", commit, "--", path).split("\n"))

    def place(self, report: Report, *, with_version: bool = True) -> Placement:
        extraction = self.triager.read(report).extraction
        version = project_version(extraction, self.triager.profile.settings) if with_version else None
        question = source_question(extraction, version, report.created_at)
        return self.clone.ask(question) if question else Placement()

    def line(self, frame: PlacedFrame) -> str:
        """Read the line that a link leads to, by other means than the bot's."""
        return self._blame(frame.commit, frame.path)[frame.line - 1].partition(")")[2].strip()


def pastings(crash: dict) -> dict[str, str]:
    plain = crash["python"]
    windows = re.sub(r'"[^"]*/site-packages/([^"]*)"', lambda it: '"C:/Py/Lib/site-packages/' + it[1] + '"', plain)
    return {
        "python": plain,
        "Windows": re.sub(r'File "[^"]*"', lambda it: it[0].replace("/", "\\"), windows),
        "mangled": "\n\n".join(" ".join(line.split()) for line in plain.splitlines()),
        "Rich": crash["rich"],
        "faulthandler": crash["faulthandler"],
    }


def edits(files: dict[str, str]) -> dict[str, dict[str, str]]:
    """A fork adds a line near the top of each file, and an edit changes every line with a call."""
    return {
        "fork": {path: "# Changed for our cluster.\n" + text for path, text in files.items()},
        "edited": {path: re.sub(r"(?m)(?<=\))$", "  # checked", text) for path, text in files.items()},
    }


def made(downloads: Path, scratch: Path) -> bool:
    counts: dict[tuple[str, str], Counter] = {}
    for name, (versions, workload) in PACKAGES.items():
        files = {version: release(downloads, name, version)[1] for version in versions.split()}
        dated = {version: (START + 30 * DAY * at, each) for at, (version, each) in enumerate(files.items())}
        placer = Placer(name, *history(scratch / name, dated))
        for version, own in files.items():
            for code, texts in {"released": own, **edits(own)}.items():
                for crash in crashes(scratch / f"{name}-{version}-{code}", name, texts, workload, CRASHES_A_RELEASE):
                    truth = [(path, line, texts[path].split("\n")[line - 1]) for path, line in crash["frames"]]
                    if code == "edited" and not any("# checked" in text for *_, text in truth):
                        continue
                    for form, text in pastings(crash).items():
                        if code == "edited" and form == "faulthandler":  # It shows no text, and no line has moved.
                            continue
                        for given in (f"{name} version: {version}", ""):
                            found = placer.place(Report("Crash", f"{given}\n\n```\n{text}\n```"))
                            row = counts.setdefault((code, form, "given" if given else "left out"), Counter())
                            row.update(reports=1, placed=bool(found.frames))
                            for frame in found.frames:
                                here = frame.path.removeprefix("src/"), frame.line, placer.line(frame)
                                row.update(frames=1, right=here in [(*it[:2], it[2].strip()) for it in truth])
    print("code      format        version   reports  placed  frames  on the very line")
    for (code, form, given), row in counts.items():
        print(f"{code:9} {form:13} {given:9} {row['reports']:7} {row['placed']:7} {row['frames']:7} {row['right']:7}")
    released = sum((row for key, row in counts.items() if key[0] == "released"), Counter())
    others = sum(row["placed"] for key, row in counts.items() if key[0] != "released")
    return released["right"] >= 0.97 * released["frames"] and not others


def tracker(downloads: Path, scratch: Path, issues: Path) -> bool:
    """Real reports have no known answer. So each that names a release which fits is placed again without it."""
    name = "pytorch-lightning"
    releases = {version: release(downloads, name, version) for version in LIGHTNING.split()}
    placer, count = Placer(name, *history(scratch / name, releases)), Counter()
    for report in read_issues(issues):
        traces = placer.triager.read(report).extraction.traces
        if not any(frame.owner == "project" for trace in traces for frame in trace.frames):
            continue
        found = placer.place(report)
        pasted = "".join("".join([report.title, report.body, *(each.body for each in report.comments)]).split())
        count.update(reports=1, placed=bool(found.frames), frames=len(found.frames))
        count["quoted"] += sum("".join(placer.line(frame).split()) in pasted for frame in found.frames)
        if found.frames and not found.span:
            count.update(blind=1, found_again=found.fits[0] in placer.place(report, with_version=False).fits)
    print(f"{count['placed']} of {count['reports']} reports with frames of the project are placed")
    print(f"{count['quoted']} of {count['frames']} placed lines stand in the report, but for white space")
    print(f"without its version, {count['found_again']} of {count['blind']} fit the release that they name")
    return count["placed"] >= 0.6 * count["reports"] and count["quoted"] >= 0.97 * count["frames"]


def speed(scratch: Path) -> bool:
    """2,000 files, a commit an hour and a release every 500. One commit in 100 changes the file that crashes."""
    git, stream = Git(scratch / "large"), []
    body = "".join(f"def step_{at}(state):\n    return state.advance({at})\n\n\n" for at in range(300))
    for mark in range(1, 50_001):
        paths = [f"src/widgets/part{at % 40}/file{at}.py" for at in (range(2000) if mark == 1 else [mark % 1999 + 1])]
        files = dict.fromkeys(paths, f"VALUE = {mark}\n")
        if mark % 100 == 1:
            changed = body.replace("advance(200)", "advance(200, safely=True)") if mark > 30_000 else body
            files["src/widgets/part0/file0.py"] = "#\n" * (mark // 1000) + changed + f"VALUE = {mark}\n"
        stream.append(
            f"commit refs/heads/main\nmark :{mark}\ncommitter M <m@example.com> {START + 3600 * mark} +0000\n"
        )
        stream += [data(f"Tidy up (#{mark})"), *(f"M 100644 inline {path}\n{data(it)}" for path, it in files.items())]
        stream.append(f"reset refs/tags/v1.{mark // 500}.0\nfrom :{mark}\n" if mark % 500 == 0 else "")
    git.run("fast-import", "--quiet", stdin="".join(stream))
    placer, is_quick = Placer("widgets", git, read_clone(git.folder)), True
    began = time.perf_counter()
    git.run("log", "--format=%H", "main", "--", "src/widgets/part0/file0.py")
    print(f"`git log` of the file: {(baseline := time.perf_counter() - began):.2f} s")
    for minor, is_given in ((99, True), (99, False), (50, True), (1, True), (1, False)):
        call = "advance(200, safely=True)" if minor > 60 else "advance(200)"
        where = (
            f'File "/env/site-packages/widgets/part0/file0.py", line {802 + (minor * 500 - 99) // 1000}, in step_200'
        )
        trace = f"Traceback (most recent call last):\n  {where}\n    return state.{call}\nKeyError: 3"
        report, times = Report("Crash", f"widgets version: 1.{minor}.0\n" * is_given + trace), []
        for _ in range(3):
            began = time.perf_counter()
            found = placer.place(report)
            times.append(time.perf_counter() - began)
        took, changes = median(times), [each.pull_request for each in found.frames[0].changed_by]
        print(f"1.{minor}.0 {'given' if is_given else 'left out'}: {took:.2f} s, {took / baseline:.2f} times that")
        is_quick &= took < 1 and changes == [30_001] * (minor < 60)
    return is_quick


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        command, *paths = sys.argv[1:] or [""]
        if (command, len(paths)) not in (("made", 1), ("tracker", 2), ("speed", 0)):
            sys.exit(__doc__)
        arguments = [*map(Path, paths[:1]), Path(temporary), *map(Path, paths[1:])]
        sys.exit(not {"made": made, "tracker": tracker, "speed": speed}[command](*arguments))
