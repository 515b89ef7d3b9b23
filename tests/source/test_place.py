"""Choosing the revision, and placing frames there."""

import re
from datetime import UTC, datetime
from pathlib import Path

import packaging
import pytest

from bot.source.model import LARGEST_FILE
from tests.support.git import DAY, START
from tests.support.tracebacks import crashes

EXPORT = """\
def export(rows, **options):
    out = []
    for row in rows:
        out.append(render(row, **options))
    return out


def render(row, **options):
    name = row["name"]
    return name.title()
"""
CLI = "def main(rows):\n    return export(rows)\n"
SITE = "/env/lib/python3.12/site-packages/widgets"


def traceback(shift=0, folder=SITE, text='name = row["name"]'):
    return f"""Traceback (most recent call last):
  File "/home/ana/cli.py", line 2, in <module>
    main(load())
  File "{folder}/cli.py", line 2, in main
    return export(rows)
  File "{folder}/export.py", line {4 + shift}, in export
    out.append(render(row, **options))
  File "{folder}/export.py", line {9 + shift}, in render
    {text}
KeyError: 'name'"""


def lines(found):
    return found and [(frame.path, frame.line) for frame in found.frames]


def grow(project):
    """The lines stand still from 1.0.0 to 1.1.0, shift by one for a while, and by two when the package moves."""
    project.commit({"widgets/export.py": EXPORT, "widgets/cli.py": CLI, "cli.py": "import widgets\n"}, tag="1.0.0")
    project.commit({"README": "Widgets"}, tag="v1.1.0")
    between = project.commit({"widgets/export.py": "import os\n" + EXPORT})
    moved = {"src/widgets/export.py": "import os\n\n" + EXPORT, "src/widgets/cli.py": CLI}
    project.commit({"widgets/export.py": None, "widgets/cli.py": None, **moved}, tag="v2.0.0")
    return between


def test_the_revision_is_the_named_release_or_one_that_the_lines_fit(project):
    between = grow(project)
    named = project.place(traceback(), "1.0.0")
    assert lines(named) == [("widgets/export.py", 9), ("widgets/export.py", 4), ("widgets/cli.py", 2)]
    assert named.frames[0].commit == project.git.run("rev-parse", "1.0.0^{}")
    assert project.place(traceback()).fits == ("1.0.0", "1.1.0")
    assert lines(project.place(traceback(2)))[0] == ("src/widgets/export.py", 11)
    for version in (None, "1.2.0.dev0", "1.1.0"):
        found = project.place(traceback(1), version)
        assert (found.frames[0].commit, found.frames[0].release, found.fits) == (between, None, ())


def test_a_fork_or_an_edit_is_not_placed(project):
    grow(project)
    edits = ('name = row["name"] or ""', "name = row", 'name = row["Name"]')
    own_file = traceback().replace(f"{SITE}/cli.py", f"{SITE}/cluster.py")
    for text in (traceback(3), own_file, *(traceback(text=each) for each in edits)):
        assert [project.place(text, version) for version in ("1.0.0", None)] == [None, None]


def test_one_line_does_not_outweigh_the_named_release(clone):
    grow(clone)
    alone = "\n".join(["Traceback (most recent call last):", *traceback(2).splitlines()[-3:]])
    assert clone.place(alone, "1.0.0") is None
    assert clone.place(alone).frames[0].release == "2.0.0"


def test_nothing_later_than_the_moment_is_read(clone):
    grow(clone)
    assert clone.place(traceback(2), "2.0.0", until=datetime.fromtimestamp(START + 5 * DAY, UTC)) is None
    assert clone.place(traceback(), until=datetime.fromtimestamp(START - DAY, UTC)) is None


IPYTHON = """KeyError                                  Traceback (most recent call last)
/usr/local/lib/python3.6/dist-packages/widgets/export.py in render(row, **options)
      8 def render(row, **options):
----> 9     name = row["name"]
     10     return name.title()

KeyError: 'name'"""
PASTINGS = {
    "windows": traceback(folder="C:/Users/Ana Li/env/Lib/site-packages/widgets").replace("/", "\\"),
    "checkout": traceback(folder="/home/ana/My Code/widgets-main/widgets"),
    "relative": traceback(folder="../widgets"),
    "shortened": traceback(folder=".../widgets"),
    "one line": " ".join(traceback().split()),
    "spaces": traceback().replace("name = ", "name\u00a0=  ").replace("\n", "\n\n"),
    "markdown": traceback().replace("**", ""),
    "colab": IPYTHON,
}


def test_however_the_trace_was_pasted(clone):
    grow(clone)
    found = {name: lines(clone.place(text)) for name, text in PASTINGS.items()}
    assert {name: each and each[0] for name, each in found.items()} == dict.fromkeys(PASTINGS, ("widgets/export.py", 9))


def test_the_package_may_have_another_name_but_a_vendored_library_is_not_the_projects(clone):
    clone.commit({"python/widgets/export.py": EXPORT, "python/widgets/cli.py": CLI}, tag="v1.0.0")
    assert lines(clone.place(traceback(), "1.0.0", name="gadgets"))[0] == ("python/widgets/export.py", 9)
    clone.git.run("mv", "python", "_vendor")
    clone.commit({}, tag="v2.0.0")
    assert clone.place(traceback(), "2.0.0", name="gadgets") is None


def test_line_ends_and_sizes(project):
    text = "\ufeff" + EXPORT.replace("\n\n\n", "\n\f\n\n").replace("\n", "\r\n")
    project.commit({"widgets/export.py": text, "widgets/cli.py": CLI}, tag="v1.0.0")
    assert lines(project.place(traceback(), "1.0.0"))[0] == ("widgets/export.py", 9)
    project.commit({"widgets/export.py": "\n" + EXPORT + "#" * LARGEST_FILE}, tag="v2.0.0")
    assert project.place(traceback(1), "2.0.0") is None


C = """\
static int
cell_width (struct cell *cell)
{
#ifdef WIDE
  return cell->wide;
#endif
  return cell->width;
}

int row_width (struct row *row)
{
  int sum = 0;
  sum += cell_width (row->first);
  return sum;
}
"""
GDB = """Program received signal SIGSEGV, Segmentation fault.
#0  0x0000555555555131 in cell_width (cell=0x0) at ../../lib/table.c:%d
#1  0x0000555555555150 in row_width (row=0x7ffe) at ../../lib/table.c:%d"""
RUST = "fn parse(text: &str) -> u8 {\n    let text = text.trim();\n    text.parse().unwrap()\n}\n"
PANIC = "thread 'main' panicked at crates/core/src/read.rs:%d:18:\ncalled `Result::unwrap()` on an `Err` value"
JAVA = """package org.widgets;
class Table {
  int width(Row row) {
    return row.width;
  }
  int sum() { return width(first); }
  void draw() { pad(sum()); }
}
"""
THROWN = 'Exception in thread "main" java.lang.NullPointerException\n\tat org.widgets.Table.width(Table.java:%d)'
THROWN += "\n\tat org.widgets.Table.sum(Table.java:6)\n\tat org.widgets.Table.draw(Table.java:7)"


def test_frames_without_text_are_checked_by_their_functions(clone):
    java = "src/main/java/org/widgets/Table.java"
    files = {"lib/table.c": C, "test/table.c": "\n" + C, "crates/core/src/read.rs": RUST, java: JAVA}
    clone.commit(files, tag="v1.0.0")
    assert lines(clone.place(GDB % (7, 13), "1.0.0")) == [("lib/table.c", 7), ("lib/table.c", 13)]
    assert lines(clone.place(PANIC % 3, "1.0.0")) == [("crates/core/src/read.rs", 3)]
    assert lines(clone.place(THROWN % 4, "1.0.0")) == [(java, 4), (java, 6), (java, 7)]
    shifted = (GDB % (12, 13), GDB % (7, 14), PANIC % 2, THROWN % 6)
    assert [clone.place(text, "1.0.0") for text in shifted] == [None] * 4
    assert lines(clone.place(THROWN % 4)) == [(java, 4), (java, 6), (java, 7)]
    assert clone.place(PANIC % 3) is None, "with no version and no code, one frame is too little"


def test_a_clone_runs_nothing_of_its_own(clone, tmp_path):
    grow(clone)
    git, trap = clone.git, f"touch {tmp_path}/ran; false"
    git.run("config", "uploadpack.allowFilter", "true")
    git.run("clone", "--quiet", "--bare", git.folder, tmp_path / "bare")
    git.run("clone", "--quiet", "--bare", "--filter=blob:none", git.folder.as_uri(), tmp_path / "partial")
    for name, is_placed in (("bare", True), ("partial", False)):
        git.folder = tmp_path / name
        (git.folder / "info/attributes").write_text("* diff=trap filter=trap\n")
        for key in ("core.fsmonitor", "diff.trap.textconv", "filter.trap.smudge", "remote.origin.uploadpack"):
            git.run("config", key, trap)
        assert bool(clone.place(traceback(1))) == is_placed
    assert not (tmp_path / "ran").exists()


@pytest.mark.system
def test_real_tracebacks_of_a_real_package(clone, tmp_path):
    root = Path(packaging.__file__).parent
    files = {f"packaging/{each.relative_to(root)}": each.read_text() for each in root.rglob("*.py")}
    newer, fork = ({path: "#\n" * count + text for path, text in files.items()} for count in (20, 1))
    clone.commit(files, tag="1.0"), clone.commit(newer, tag="v2.0")
    workload = "from packaging.requirements import Requirement\n'1.4' in Requirement('a[b]>=1.2,!=1.5.*').specifier"
    for name, code in (("1.0", files), ("fork", fork)):
        made = crashes(tmp_path / name, "packaging", code, workload, 2)
        assert len(made) == 2
        for crash in made:
            for text, version in ((crash["python"], None), (crash["rich"], re.sub("fork", "1.0", name))):
                found = clone.place(text, version, name="packaging")
                expected = name != "fork" and (name, tuple(crash["frames"][0]))
                assert (bool(found) and (found.frames[0].release, lines(found)[0])) == expected
