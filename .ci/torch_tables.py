"""Bring the derived rows of `signatures/compatibility/` up to date from the metadata of torch's releases.

It asks pip, and so the index that pip is set up with. Rows for releases before `--since` stay as they are.
"""

import argparse
import json
import re
import subprocess
import sys
from pathlib import Path

from packaging.requirements import Requirement
from packaging.version import Version

FOLDER = Path(__file__).parent.parent / "signatures" / "compatibility"
COMPANIONS = {"torchvision": "0.26", "torchaudio": "2.11"}
"""Each with its release for torch 2.11. Earlier ones take exactly one torch, so their rows cannot change."""
DRIVER_FLOORS = {12: 525, 13: 580}
_LINUX = ["--only-binary=:all:", "--platform=manylinux_2_28_x86_64", "--platform=manylinux2014_x86_64"]

Rows = dict[str, str]


def pip(*arguments: str) -> str:
    done = subprocess.run([sys.executable, "-m", "pip", *arguments, *_LINUX], capture_output=True, text=True)
    if done.returncode and "No matching distribution" not in done.stderr:
        sys.exit(f"pip {' '.join(arguments)} failed:\n{done.stderr}")
    return done.stdout


def releases(name: str, since: str, pythons: list[str]) -> dict[Version, list[str]]:
    """Give each release from `since` on, with the Pythons for which it has a wheel."""
    found: dict[Version, list[str]] = {}
    for python in pythons:
        listed = re.search(r"Available versions: (.*)", pip("index", "versions", name, f"--python-version={python}"))
        for version in map(Version, listed[1].split(", ") if listed else ()):
            if version >= Version(since) and not version.local:
                found.setdefault(version, []).append(python)
    if not found:
        sys.exit(f"pip finds no release of {name} from {since} on")
    return dict(sorted(found.items()))


def requirements(name: str, version: Version, python: str) -> list[Requirement]:
    options = ["--dry-run", "--no-deps", "--quiet", "--report=-", "--target=unused", f"--python-version={python}"]
    [install] = json.loads(pip("install", f"{name}==={version}", *options))["install"]
    return [Requirement(line) for line in install["metadata"].get("requires_dist", ())]


def series(version: Version) -> str:
    return f"{version.major}.{version.minor}"


def as_range(fitting: list[Version], every: list[Version]) -> str:
    if fitting == [each for each in every if series(each) == series(fitting[0])]:
        return series(fitting[0])
    return f">={fitting[0]}" if fitting[-1] == every[-1] else f">={fitting[0]}, <={fitting[-1]}"


def derive(since: str, pythons: list[str]) -> tuple[dict[str, Rows], dict[str, str]]:
    """Give the rows of each rule, and the newest version of each package that they cover."""
    torch = releases("torch", since, pythons)
    lines = {series(version): [each for each in torch if series(each) == series(version)] for version in torch}
    tables: dict[str, Rows] = {"torch-python": {}, "torch-pypi-driver": {}}
    for line, versions in lines.items():
        taken = [python for python in pythons if any(python in torch[version] for version in versions)]
        tables["torch-python"][line] = f">={taken[0]}" + (f", <={taken[-1]}" if taken[-1] != pythons[-1] else "")
        needs = " ".join(map(str, requirements("torch", versions[-1], torch[versions[-1]][0])))
        if cuda := re.search(r"nvidia-[\w-]+-cu(\d\d)\b", needs):
            if int(cuda[1]) not in DRIVER_FLOORS:
                sys.exit(f"torch {line} uses CUDA {cuda[1]}: add its oldest driver to DRIVER_FLOORS and to cuda.yml")
            tables["torch-pypi-driver"][line] = f">={DRIVER_FLOORS[int(cuda[1])]}"
    newest = {}
    for name, first in COMPANIONS.items():
        pins = {
            version: [each.specifier for each in requirements(name, version, taken[0]) if each.name == "torch"]
            for version, taken in releases(name, first, pythons).items()
        }
        rows = tables[f"torch-{name}"] = {}
        for line, versions in lines.items():
            if fitting := [each for each in pins if any(all(one in pin for pin in pins[each]) for one in versions)]:
                rows[line] = as_range(fitting, list(pins))
        newest[name] = series(max(pins))
    return tables, newest


def _widest(old: str | None, new: str) -> str:
    """Keep a row that allows a newer Python: wheels for an experimental one may be only on torch's own index."""
    return max(new, old or new, key=lambda row: Version(row.partition("<=")[2] or "9"))


def rewrite(text: str, tables: dict[str, Rows], newest: dict[str, str]) -> str:
    """Replace the rows under each `# derived: RULE` comment, and the bound on each line that ends in `# derived`."""
    for rule, rows in tables.items():
        if block := re.search(rf'^( +)# derived: {rule}\n((?:\1"[\d.]+": .*\n)*)', text, re.MULTILINE):
            old = dict(re.findall(r'"([\d.]+)": "(.*)"', block[2]))
            merged = old | {
                line: _widest(old.get(line), row) if rule == "torch-python" else row for line, row in rows.items()
            }
            written = "".join(f'{block[1]}"{line}": "{merged[line]}"\n' for line in sorted(merged, key=Version))
            text = text[: block.start(2)] + written + text[block.end(2) :]
    for name, version in newest.items():
        text = re.sub(rf'({name}: ">=[\d.]+, <=)[\d.]+(".*# derived$)', rf"\g<1>{version}\2", text, flags=re.MULTILINE)
    return text


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--since", default="2.11", help="the oldest torch to read (%(default)s)")
    parser.add_argument("--pythons", nargs="+", default=[f"3.{minor}" for minor in range(9, 18)], help="oldest first")
    parser.add_argument("--folder", type=Path, default=FOLDER)
    options = parser.parse_args()
    tables, newest = derive(options.since, options.pythons)
    for file in sorted(options.folder.glob("*.yml")):
        before = file.read_text(encoding="utf-8")
        if (after := rewrite(before, tables, newest)) != before:
            file.write_text(after, encoding="utf-8")
            print(f"Updated {file.name}")


if __name__ == "__main__":
    main()
