"""Searching an index's releases, and the limits on that."""

import random
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st
from packaging.version import Version

from bot.packages.lookup.ask import look_up
from bot.packages.lookup.index import Release
from bot.packages.lookup.limits import Budget
from bot.packages.lookup.search import search
from bot.packages.note import missing_note
from tests.fake_index import FakeIndex, build_wheel
from tests.fake_index.server import File
from tests.packages.support import SITE, asked, missing, publish, traceback

HAS, LACKS = {"gadget/__init__.py": "spin = 1"}, {"gadget/__init__.py": ""}
GONE = {"outcome": "found", "before": "1.0", "removed": "2.0"}
UNSURE, FAILED = {"outcome": "unsure"}, {"outcome": "failed"}


def found(**keys):
    return {"outcome": "found", **keys}


def noise(size):
    return random.Random(1).randbytes(size)


@pytest.mark.parametrize(
    ("history", "version", "answer"),
    [
        ("++---", "5.0", found(before="2.0", removed="3.0")),
        ("---++", "1.0", found(after="4.0", added=True, in_latest=True)),
        ("+--++", "2.0", found(before="1.0", removed="2.0", after="4.0", added=True, in_latest=True)),
        ("-+---", "1.0", found(after="2.0", added=True)),
        ("-++", "2.0", {"outcome": "present"}),
        ("---", "2.0", {"outcome": "nowhere"}),
        ("+?-", "2.0", UNSURE),
        ("??-", "3.0", UNSURE),
        ("+x-", "3.0", found(before="1.0")),
        ("-x+", "1.0", found(after="3.0", in_latest=True)),
        ("+x", "2.0", UNSURE),
        ("++--", None, found(before="2.0", removed="3.0")),
        ("--++", None, found(after="3.0", added=True, in_latest=True)),
        ("+++", None, {"outcome": "present"}),
        ("++--", "3.0.dev0", found(before="2.0", removed="3.0")),
        ("--++", "3.0.dev0", found(after="3.0", added=True, in_latest=True)),
        ("++++", "3.0.dev0", UNSURE),
        ("--++", "2.5", UNSURE),
        ("", "1.0", UNSURE),
    ],
)
def test_it_finds_the_nearest_releases_with_the_name(index, history, version, answer):
    publish(index, history)
    assert asked(index, version) == answer


@given(st.text("+-?", min_size=1, max_size=60), st.integers(0, 62), st.booleans())
def test_whatever_the_history_no_claim_is_false(history, own, is_listed):
    releases = [Release(Version(f"{number}.0"), "url") for number in range(1, len(history) + 1)]
    states = {"+": "has", "-": "lacks", "?": "unsure"}
    version = Version(f"{own}.{0 if is_listed else 5}") if own else None
    answer = search(releases, version, lambda release: states[history[release.version.major - 1]])
    if answer.before:
        place = Version(answer.before).major
        assert history[place - 1] == "+" and (not version or Version(answer.before) < version)
        assert not answer.removed or (history[place], answer.removed) == ("-", f"{place + 1}.0")
    if answer.after:
        place = Version(answer.after).major
        assert history[place - 1] == "+" and (not version or Version(answer.after) > version)
        assert not answer.added or history[place - 2] == "-"
        assert not answer.in_latest or history[-1] == "+"


def test_few_of_many_wheels_are_opened(index):
    publish(index, "+" * 130 + "-" * 70)
    assert asked(index, "170.0") == found(before="130.0", removed="131.0")
    assert len(index.opened) <= Budget().wheels


@pytest.mark.parametrize("form", ["json", "html"])
@pytest.mark.parametrize("ranges", [True, False])
def test_a_yanked_or_early_release_is_never_named(form, ranges):
    with FakeIndex(form=form, ranges=ranges) as index:
        index.release("gadget", "1.0", HAS)
        index.release("gadget", "1.1", HAS, yanked=True)
        index.release("gadget", "2.0", LACKS, yanked=True)
        index.release("gadget", "3.0rc1", HAS)
        index.release("gadget", "3.0", HAS, python=">=3.12")
        assert asked(index) == GONE | {"after": "3.0", "added": True, "in_latest": True, "python": "3.12"}


def test_a_release_without_a_wheel_leaves_the_boundary_open(index):
    publish(index, "+-")
    index.files["gadget-1.5.tar.gz"] = File(b"")
    assert asked(index) == found(before="1.0")
    assert "gadget-1.5.tar.gz" not in index.opened


def test_with_ranges_little_of_a_wheel_is_read(index):
    for version, parameters in (("1.0", "spin"), ("2.0", "turn")):
        motor = f"class Motor:\n    def __init__(\n        self, {parameters}\n    ):\n        pass"
        files = {"gadget/__init__.py": "from .core import Motor", "gadget/core.py": motor, "data": noise(100_000)}
        index.release("gadget", version, files)
    assert asked(index, kind="keyword", owner="Motor.__init__") == GONE
    assert index.bytes_sent < sum(len(file.data) for file in index.files.values()) / 10


def test_the_callers_wheel_tells_whose_class_it_is(index):
    index.release("sprocket", "0.3", {"sprocket/core.py": "import gadget\nclass Mine(gadget.Motor): ..."})
    for version, parameter in (("1.0", "speed"), ("2.0", "pace")):
        index.release("gadget", version, {"gadget.py": f"class Motor:\n    def __init__(self, {parameter}): ..."})
    error = "TypeError: Motor.__init__() got an unexpected keyword argument 'speed'"
    name = missing(traceback(error, (f"{SITE}/sprocket/core.py", "super().__init__(**kwargs)")) + "\ngadget==2.0")
    assert missing_note(name) is None
    assert missing_note(name.answered(lambda question: look_up(question, index.url))) == (
        "`Motor` takes `speed` up to gadget 1.0. You have 2.0, and `sprocket` still passes it. "
        "Install `gadget<2.0`, or a newer `sprocket`."
    )


def test_a_page_with_many_thousand_files_is_read(index):
    publish(index, "+-")
    long = f"{index.root}/files/{'x' * 4000}"
    index.files |= {f"gadget-2.0-cp3{number}-none-win32.whl": File(b"", url=long) for number in range(3000)}
    assert asked(index) == GONE and index.served[0].size > 12_000_000


WHOLE = build_wheel("gadget", "1.0", {"gadget/__init__.py": f"spin = {noise(300)!r}"})
UNREADABLE = {
    "empty": b"",
    "cut off": WHOLE[:-40],
    "a wrong byte": WHOLE[:100] + bytes([WHOLE[100] ^ 255]) + WHOLE[101:],
    "a module that unpacks to much": build_wheel("gadget", "1.0", {"gadget/__init__.py": b"spin = 1" + b"\n" * 2_000_000}),
    "short lines without end": build_wheel("gadget", "1.0", {"gadget/__init__.py": b"spin = 1\n" + b"a\n" * 490_000}),
    "packed without a limit": build_wheel("gadget", "1.0", HAS, compression=zipfile.ZIP_BZIP2),
    "another package inside": build_wheel("gadget", "1.0", {"other/__init__.py": "spin = 1"}),
}  # fmt: skip


@pytest.mark.parametrize("data", UNREADABLE.values(), ids=UNREADABLE)
def test_an_unreadable_wheel_proves_nothing(index, data):
    publish(index, "+-")
    index.release("gadget", "1.0", data)
    assert asked(index) == UNSURE


def test_no_damage_raises(index):
    publish(index, "+-")
    chance = random.Random(2)
    for _ in range(60):
        data = bytearray(WHOLE)
        for _ in range(3):
            data[-chance.randrange(1, 300)] = chance.randrange(256)
        index.release("gadget", "1.0", bytes(data))
        assert asked(index) in (GONE, UNSURE, {"outcome": "nowhere"})


def test_an_oversized_wheel_is_read_only_in_ranges(index):
    publish(index, "+-")
    index.release("gadget", "1.0", HAS | {"data": noise(200_000)})
    assert asked(index, limits={"response": 100_000}) == GONE
    index.ranges = False
    assert asked(index, limits={"response": 100_000}) == UNSURE
    assert asked(index) == GONE


@pytest.mark.parametrize(
    "limit", [{"wheels": 1}, {"fetched": 900}, {"unpacked": 20}, {"response": 100}, {"tokens": 5}], ids=str
)
def test_a_question_stops_at_each_limit(index, limit):
    publish(index, "+-")
    assert asked(index, limits=limit) == UNSURE


def test_modules_that_all_import_each_other_run_out_of_time(index):
    stars = "\n".join(f"from gadget.m{number} import *" for number in range(20))
    index.release("gadget", "2.0", {f"gadget/{name}.py": stars for name in ("__init__", *(f"m{n}" for n in range(20)))})
    assert asked(index, limits={"seconds": 0.3}) == FAILED


def test_what_was_found_before_a_limit_stands(index):
    publish(index, "+" * 8 + "-" * 4)
    assert asked(index, "12.0", limits={"wheels": 4}) == found(before="3.0")


@pytest.mark.parametrize("fault", ["silent", "dripping", "down", "gone"])
def test_a_slow_or_absent_index_fails(index, fault):
    publish(index, "+-")
    if fault == "silent":
        index.open.clear()
    elif fault == "gone":
        index.__exit__()
    index.drip_seconds, index.status = 0.1 * (fault == "dripping"), 503 * (fault == "down")
    assert asked(index, limits={"seconds": 0.3}) == FAILED


def test_it_reaches_only_the_index_and_the_files_that_it_lists(index):
    with FakeIndex() as other:
        publish(index, "+-")
        publish(other, "+-")
        name = "gadget-1.0-py3-none-any.whl"
        index.redirects[f"/files/{name}"] = f"{other.root}/files/{name}"
        assert (asked(index), other.served) == (FAILED, [])
        index.files[name].url = f"{other.root}/files/{name}"
        assert (asked(index), other.opened) == (GONE, {name})


def test_a_redirect_within_the_index_is_followed(index):
    publish(index, "+-")
    index.files["moved"] = index.files["gadget-1.0-py3-none-any.whl"]
    index.redirects["/files/gadget-1.0-py3-none-any.whl"] = "/files/moved"
    assert asked(index) == GONE


def test_a_listed_local_file_is_not_opened(index, tmp_path):
    (tmp_path / "local.whl").write_bytes(WHOLE)
    publish(index, "+-")
    index.release("gadget", "1.0", HAS, url=(tmp_path / "local.whl").as_uri())
    assert asked(index) == {"outcome": "nowhere"}


def test_no_credentials_are_sent(index, tmp_path, monkeypatch):
    (tmp_path / "netrc").write_text("machine 127.0.0.1 login me password hunter2")
    monkeypatch.setenv("NETRC", str(tmp_path / "netrc"))
    monkeypatch.setenv("GITHUB_TOKEN", "hunter2")
    publish(index, "+-")
    assert asked(index) == GONE
    assert [each.path for each in index.served if "Authorization" in each.headers] == []
