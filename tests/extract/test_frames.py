import pytest

from bot.errors import InputError
from bot.extract import extract
from bot.knowledge.base import load_knowledge
from bot.report import Report
from bot.settings import ProjectSettings
from tests.extract.support import read
from tests.extract.test_clean import SAMPLES

ONE_CRASH = [
    "gdb",
    "lldb",
    "ucx",
    "openmpi",
    "macos",
    "glog",
    "sanitizer",
    "valgrind",
    "coredumpctl",
    "tombstone",
    "windows",
    "llvm",
]


@pytest.mark.parametrize("name", ONE_CRASH)
def test_one_crash_has_the_same_identities_in_every_format(name):
    assert [frame.identity for frame in read(SAMPLES[name]).primary.frames if not frame.noise] == [
        "parse",
        "Loader::read",
        "main",
    ]


@pytest.mark.parametrize(
    "path",
    [
        "/usr/lib/python3/dist-packages/shop/cart.py",
        r"C:\Users\u\env\Lib\site-packages\shop\cart.py",
        "/home/u/src/shop-main/shop/cart.py",
        "/env/lib/python2.7/site-packages/shop-1.4-py2.7.egg/shop/cart.py",
        "shop/cart.py",
    ],
)
def test_a_python_frame_is_the_same_wherever_it_is_installed(path):
    assert read(f'File "{path}", line 3, in add\nKeyError: 1').primary.frames[0].identity == "shop/cart.py:add"


def gdb(*frames):
    return "\n".join(f"#{n}  0x0000555555555160 in {frame}" for n, frame in enumerate(frames))


def test_recursion_is_folded_to_one_turn():
    frames = read(gdb("leaf ()", *["visit ()", "walk ()", "walk ()"] * 50, "main ()")).primary.frames
    assert [frame.function for frame in frames] == ["leaf", "visit", "walk", "main"]


OWNED = gdb(
    "memcpy () from /lib/libc.so.6",
    "?? () from /usr/lib/libnccl.so.2",
    "shop::Cart::add() () from /opt/libshop_core.so",
    "helper () at /tmp/x.c:3",
)


def test_whose_code_each_frame_is():
    frames = read(OWNED, name="shop").primary.frames
    assert [(frame.owner, frame.library) for frame in frames] == [
        ("runtime", None),
        ("library", "NCCL"),
        ("project", None),
        ("unknown", None),
    ]


@pytest.mark.parametrize(
    ("project", "owner"),
    [
        ({"name": "pytorch", "packages": ("store",)}, "project"),
        ({"name": "Store"}, "project"),
        ({"name": "other"}, "library"),
    ],
)
def test_an_installed_package_may_be_the_project(project, owner):
    assert read(SAMPLES["python"], **project).primary.frames[0].owner == owner


@pytest.mark.parametrize(
    ("project", "package"), [("pytorch", "torch"), ("Megatron-LM", "megatron"), ("home-assistant", "homeassistant")]
)
def test_a_project_is_known_by_its_packages_usual_name(project, package):
    assert (
        read(f'File "/env/site-packages/{package}/a.py", line 3, in f\nKeyError: 1', name=project)
        .primary.frames[0]
        .owner
        == "project"
    )


def test_a_repository_extends_and_overrides_the_rules():
    own = "noise:\n  functions: ['shop::*::add']\nkeep:\n  functions: [memcpy]\nlibraries:\n  Helpers: {files: ['/tmp/*']}\n"
    rules = load_knowledge({"frames/own.yml": own}).frames
    frames = extract(Report("Crash", OWNED), rules, ProjectSettings()).primary.frames
    assert [(frame.noise, frame.owner, frame.library) for frame in frames] == [
        (False, "unknown", None),
        (False, "library", "NCCL"),
        (True, "runtime", None),
        (False, "library", "Helpers"),
    ]


def test_a_mistake_in_the_rules_names_its_line():
    with pytest.raises(InputError, match=r"frames/own.yml:2: noise.function: unknown key"):
        load_knowledge({"frames/own.yml": "noise:\n  function: [a]\n"})


def test_native_noise_does_not_apply_to_python():
    assert not read('File "/app/a.py", line 3, in abort\nKeyError: 1').primary.frames[0].noise


def python_stack(file, function):
    outer = 'File "/env/lib/python3.12/site-packages/shop/cart.py", line 3, in total'
    return f'Traceback (most recent call last):\n{outer}\nFile "{file}", line 9, in {function}\nOSError: no'


def rust_stack(function, file=""):
    return f"stack backtrace:\n0: {function}\n{file and f'at {file}:9:1'}\n1: shop::cart::total\n2: shop::main"


def go_stack(function, file):
    outer = "github.com/acme/shop/cart.Total()\n/src/cart/cart.go:3 +0x1d"
    return f"panic: no\n\ngoroutine 1 [running]:\n{function}()\n{file}:9 +0x2a\n{outer}"


@pytest.mark.parametrize(
    ("stack", "library"),
    [
        (python_stack("pyarrow/error.pxi", "pyarrow.lib.check_status"), "pyarrow"),
        (python_stack("src/lxml/etree.pyx", "lxml.etree.parse"), "lxml"),
        (python_stack("pydantic/main.py", "pydantic.main.validate_model"), "pydantic"),
        (python_stack("scripts/run.py", "run"), None),
        (python_stack("/home/ann/fast.pyx", "fast.step"), None),
        (rust_stack("tokio::process::reap"), "tokio"),
        (rust_stack("gram::parse", "/build/cargo-vendor-dir/gram-0.3.1/src/lib.rs"), "gram"),
        (rust_stack("gram::parse", "./crates/gram/src/lib.rs"), None),
        (go_stack("github.com/lib/gram.Parse", "external/com_github_lib_gram/parse.go"), "gram"),
    ],
)
def test_a_dependency_is_known_without_an_install_path(stack, library):
    assert read(stack, name="shop").primary.frames[0].library == library


@pytest.mark.parametrize(("project", "owner"), [("shop", "runtime"), ("cpython", "project")])
def test_the_standard_library_is_the_code_of_its_language(project, owner):
    frame = read(python_stack("/usr/lib/python3.14/dataclasses.py", "_add_slots"), name=project).primary.frames[0]
    assert (frame.owner, frame.standard_of) == (owner, "python")


@pytest.mark.parametrize(
    "logger", ["rtc::FatalMessage::~FatalMessage", "tsl::internal::LogMessageFatal::~LogMessageFatal"]
)
def test_the_logger_of_a_failed_check_is_noise(logger):
    frames = [f"#{at}  0x0000555555555160 in {name} ()" for at, name in enumerate(["write_log", logger, "dial"])]
    assert [frame.noise for frame in read("\n".join(frames)).primary.frames] == [True, True, False]
