"""Recognising a missing name, and the note on it."""

import subprocess
import sys

import pytest

from bot.packages.note import missing_note
from bot.packages.question import Answer
from tests.packages.support import SITE, missing, traceback

LIBRARY = f"{SITE}/sprocket/core.py"
PROJECT = "/src/widgets/widgets/train.py"
NO_NAME = f"ImportError: cannot import name 'spin' from 'gadget' ({SITE}/gadget/__init__.py)"
KEYWORD = "TypeError: Motor.__init__() got an unexpected keyword argument 'speed'"


def note(body, answer=None, **keys):
    found = missing(body, **keys)
    return found and missing_note(found.answered(lambda _: answer and Answer(**answer)))


@pytest.mark.parametrize(
    ("body", "wanted"),
    [
        (traceback(NO_NAME, LIBRARY), "name gadget gadget None spin sprocket"),
        (traceback(NO_NAME, PROJECT), "name gadget gadget None spin widgets"),
        (NO_NAME, "name gadget gadget None spin None"),
        (traceback("ImportError: cannot import name spin", (LIBRARY, "from gadget.parts import spin")), "name gadget gadget.parts None spin sprocket"),
        (traceback("ModuleNotFoundError: No module named 'gadget.ops'", LIBRARY), "module gadget gadget None ops sprocket"),
        (traceback("AttributeError: module 'PIL.Image' has no attribute 'ANTIALIAS'", PROJECT), "name pillow PIL.Image None ANTIALIAS widgets"),
        (traceback("AttributeError: module 'numpy' has no attribute 'float'.", LIBRARY, (f"{SITE}/numpy/__init__.py", "raise AttributeError(x)", "__getattr__")), "name numpy numpy None float sprocket"),
        (traceback("AttributeError: module 'cv2' has no attribute 'dnn'", LIBRARY) + "\nopencv-python-headless==4.5.1", "name opencv-python-headless cv2 None dnn sprocket"),
        (traceback("ImportError: cannot import name 'builder' from 'google.protobuf.internal'", f"{SITE}/sklearn/x.py"), "name protobuf google.protobuf.internal None builder scikit-learn"),
        (traceback("ModuleNotFoundError: No module named 'azure.identity.aio'", LIBRARY), "module azure-identity azure.identity None aio sprocket"),
        (traceback("AttributeError: type object 'OmegaConf' has no attribute 'is_config'", PROJECT), "attribute omegaconf omegaconf OmegaConf is_config widgets"),
        (traceback("AttributeError: 'tqdm' object has no attribute 'reset'", PROJECT), "attribute tqdm tqdm tqdm reset widgets"),
        (traceback(KEYWORD, (LIBRARY, "gadget.Motor(speed=1)")) + "\ngadget==2.0", "keyword gadget gadget Motor.__init__ speed sprocket"),
        ("from gadget.parts import Gear, Motor\n" + traceback(KEYWORD, LIBRARY), "keyword gadget gadget.parts Motor.__init__ speed sprocket"),
        (traceback("TypeError: __init__() got an unexpected keyword argument 'speed'", (LIBRARY, "np.random.Motor(speed=1)")), "keyword numpy numpy.random Motor.__init__ speed sprocket"),
        (traceback(NO_NAME.replace("gadget", "widgets"), LIBRARY), "name widgets widgets None spin sprocket"),
        (traceback(NO_NAME.replace(SITE + "/gadget/", "C:\\env\\Lib\\site-packages\\gadget\\"), "C:\\env\\Lib\\site-packages\\sprocket\\core.py"), "name gadget gadget None spin sprocket"),
    ],
)  # fmt: skip
def test_it_finds_who_lacks_the_name_and_who_wanted_it(body, wanted):
    found = missing(body)
    asked = found.question
    assert f"{asked.kind} {asked.distribution} {asked.module} {asked.owner} {asked.name} {found.wanted_by}" == wanted
    assert found.likely


OTHER_THINGS = {
    "top-level package": traceback("ModuleNotFoundError: No module named 'gadget'", LIBRARY),
    "package in a namespace": traceback("ModuleNotFoundError: No module named 'google.protobuf'", LIBRARY),
    "circular": traceback("ImportError: cannot import name 'spin' from partially initialized module 'gadget' (most likely due to a circular import)", LIBRARY),
    "shadowed, by the path": traceback("ImportError: cannot import name 'spin' from 'numpy' (/home/me/numpy.py)", LIBRARY),
    "shadowed, by a frame": traceback("AttributeError: module 'numpy' has no attribute 'spin'", "/home/me/numpy.py", LIBRARY),
    "shadowed, by the message": traceback("ModuleNotFoundError: No module named 'gadget.ops'; 'gadget' is not a package", LIBRARY),
    "a folder left behind": traceback("ImportError: cannot import name 'spin' from 'gadget' (unknown location)", LIBRARY),
    "own extension": traceback("ModuleNotFoundError: No module named 'widgets._C'", PROJECT),
    "own extension, wanted by a library": traceback("ModuleNotFoundError: No module named 'widgets._C'", LIBRARY),
    "a package at odds with itself": traceback(NO_NAME, f"{SITE}/gadget/core.py"),
    "two folders of one package": traceback("ImportError: cannot import name 'x' from '_pytest.main'", f"{SITE}/pytest/__init__.py"),
    "the project at odds with itself": traceback(NO_NAME.replace("gadget", "widgets"), PROJECT),
    "standard library": traceback("ImportError: cannot import name 'StrEnum' from 'enum'", LIBRARY),
    "former standard library": traceback("ModuleNotFoundError: No module named 'distutils.dist'", LIBRARY),
    "the reporter's own module": traceback("AttributeError: module 'bird' has no attribute 'hello'", "/home/me/run.py"),
    "a folder of any project": traceback("ModuleNotFoundError: No module named 'utils.io'", LIBRARY),
    "None": traceback("AttributeError: 'NoneType' object has no attribute 'spin'", LIBRARY),
    "a model's attribute": traceback("AttributeError: 'Net' object has no attribute 'spin'", PROJECT, (f"{SITE}/torch/nn/module.py", "raise AttributeError(", "__getattr__")),
    "a fallback's missing package": traceback(NO_NAME, LIBRARY) + "\n\nDuring handling of the above exception, another exception occurred:\n\n" + traceback("ModuleNotFoundError: No module named 'other'", LIBRARY),
    "a secret": traceback(NO_NAME.replace("spin", "ghp_" + "a1B2" * 9), LIBRARY),
    "a name that GitHub links": traceback("ModuleNotFoundError: No module named 'gh_12.ops'", LIBRARY),
    "no valid name": traceback("ModuleNotFoundError: No module named '../../admin.ops'", LIBRARY),
    "no ASCII name": traceback("ModuleNotFoundError: No module named 'gädget.ops'", LIBRARY),
}  # fmt: skip


@pytest.mark.parametrize("body", OTHER_THINGS.values(), ids=OTHER_THINGS)
def test_other_things_raise_no_question(body):
    assert missing(body) is None


UNSURE = {
    "the reporter's script": traceback(NO_NAME, "/home/me/run.py"),
    "a package unpacked in the project's cache": traceback(NO_NAME, "/home/me/.cache/widgets/tmp1/setup.py"),
    "the project's name, with no trace": NO_NAME.replace("gadget", "widgets"),
    "deep in a package, with no trace": "ImportError: cannot import name 'spin' from 'numpy.core.parts'",
    "another package's extension": traceback("ModuleNotFoundError: No module named 'gadget._C'", LIBRARY),
    "a stand-in": "WARNING gadget is not installed. Using dummies.\n" + traceback(NO_NAME, LIBRARY),
    "diagnosed": "It was removed in their last release.\n\n" + traceback(NO_NAME, LIBRARY),
    "a decorator's package": traceback(KEYWORD, PROJECT, (f"{SITE}/gadget/meta.py", "return fn(self, **kwargs)")),
    "a class that the project may have too": traceback(KEYWORD.replace("Motor", "Accelerator"), PROJECT),
}


@pytest.mark.parametrize("body", UNSURE.values(), ids=UNSURE)
def test_only_an_answer_makes_a_note_of_a_doubtful_case(body):
    body += "\ngadget==2.0\nwidgets==2.0"
    assert missing(body)
    assert note(body) is note(body, {"outcome": "nowhere"}) is None
    assert "==1.0`" in note(body, {"outcome": "found", "before": "1.0"})


def test_without_an_answer_it_asks_for_the_versions_that_the_report_lacks():
    body = traceback(NO_NAME, LIBRARY)
    start = "`sprocket` needs `gadget.spin`, and does not find it in"
    assert note(body).endswith("match. Which versions of `gadget` and `sprocket` do you have?")
    assert note(f"{body}\ngadget==2.0") == (
        f"{start} gadget 2.0. Their versions likely do not match. Which version of `sprocket` do you have?"
    )
    assert note(f"{body}\ngadget==2.0\nsprocket==0.3").endswith("likely do not match.")


@pytest.mark.parametrize("outcome", ["nowhere", "unsure", "failed"])
def test_an_answer_without_a_release_changes_nothing(outcome):
    body = traceback(NO_NAME, LIBRARY)
    assert note(body, {"outcome": outcome}) == note(body) is not None


def test_a_release_that_has_the_name_is_no_mismatch():
    assert note(traceback(NO_NAME, LIBRARY) + "\ngadget==2.0", {"outcome": "present"}) is None


GONE = {"before": "0.34.2", "removed": "1.0.0"}
NEW = {"after": "3.0", "added": True, "in_latest": True}


@pytest.mark.parametrize(
    ("answer", "text"),
    [
        (GONE, "up to gadget 0.34.2. You have 1.2.1, and `sprocket` still passes it. Install `gadget<1.0`, or a newer `sprocket`."),
        ({"before": "0.3"}, "in gadget 0.3. You have 1.2.1, and `sprocket` still passes it. Install `gadget==0.3`, or a newer `sprocket`."),
        (NEW, "from gadget 3.0 on. You have 1.2.1, and `sprocket` passes it. Install `gadget>=3.0`."),
        ({"after": "3.0", "added": True}, "in gadget 3.0. You have 1.2.1, and `sprocket` passes it. Install `gadget==3.0`."),
        (GONE | NEW, "up to gadget 0.34.2, and again from 3.0 on. You have 1.2.1, and `sprocket` passes it. Install `gadget>=3.0`."),
        (NEW | {"python": "3.12"}, "from gadget 3.0 on. You have 1.2.1, and `sprocket` passes it. Install `gadget>=3.0`, which needs Python 3.12 or later."),
        (GONE | NEW | {"python": "3.12"}, "up to gadget 0.34.2, and again from 3.0 on. You have 1.2.1, and `sprocket` passes it. Install `gadget<1.0`."),
    ],
)  # fmt: skip
def test_an_answer_names_the_releases(answer, text):
    body = traceback(KEYWORD, (LIBRARY, "gadget.Motor(speed=1)")) + "\ngadget==1.2.1"
    assert note(body, {"outcome": "found", **answer}) == f"`Motor` takes `speed` {text}"


def test_an_answer_claims_no_version_that_the_report_lacks():
    assert note(NO_NAME.replace("gadget", "httpx"), {"outcome": "found", **NEW}) == (
        "`httpx` has `spin` from httpx 3.0 on. Yours is likely older. Install `httpx>=3.0`."
    )


def test_recognising_imports_nothing_that_a_look_up_needs():
    code = "import sys, bot.packages.note, bot.packages.answers; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "bot.packages.missing" in loaded
    assert {"pypi_simple", "remotezip", "requests"}.isdisjoint(loaded)
