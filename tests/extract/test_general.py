"""The general reader, on handlers that have no rule of their own, and in the place of real formats."""

from pathlib import Path
from statistics import mean

import pytest

from benchmarks.general_reader import measure
from bot.files.text import read_report
from tests.extract.support import functions, read
from tests.extract.test_cases import CASES

ENVOY = "[2024-03-28 15:43:04.786][89][critical][backtrace] [./source/server/backtrace.h:96] "
STACKS = {
    "envoy": f"""
        {ENVOY}Backtrace (use tools/stack_decode.py to get line numbers):
        {ENVOY}#0: __restore_rt [0x7fc5b6b6d4b0]
        {ENVOY}#1: shop::inner() [0xb78bd5]
        {ENVOY}#2: [0xa38b00]
        {ENVOY}#3: shop::outer() [0xa38be2]
        """,
    "duckdb": """
        Stack Trace:

        shop::inner(shop::Vector&, unsigned long)
        shop::outer(std::unique_ptr<shop::Plan, std::default_delete<shop::Plan> >)
        """,
    "bun": """
        - ??? at `0x8a046` in ntdll.dll
        - [`Cart.zig:124`](<https://example.org/Cart.zig#L124>): `inner`
        - [`Shop.zig:876`](<https://example.org/Shop.zig#L876>): `outer`
        - [`Main.cpp:2900`](<https://example.org/Main.cpp#L2900>): `run`
        """,
    "qgis": """
        Cart::inner :
        Cart::outer cart.cpp:159
        QWidget::event :
        QApplication::notify :
        main :
        """,
    "blender": """
        Stack trace:
        shop.exe         :0x00007FF6308CD480  inner
        nvoglv64.dll     :0x00007FFA3063FEED  Symbols not available
        shop.exe         :0x00007FF6308CD4F0  outer
        """,
    "boost": " 0# shop::inner(int) at /src/cart.cpp:70\n 1# shop::outer() in ./shop\n 2# 0x00007F1C2A04527E in ./shop",
    "socorro": "0 xul.dll shop::inner dom/cart.cpp:70\n1 xul.dll shop::outer dom/shop.cpp:9",
    "gfortran": "#0  0x4007f3 in inner\n\tat /src/cart.f90:7\n#1  0x400812 in outer\n\tat /src/cart.f90:3",
    "nim": "Traceback (most recent call last)\n/src/shop.nim(9) outer\n/src/cart.nim(4) inner",
    "d": "??:? void shop.inner() [0x4a0b10]\nsrc/shop.d:9 void shop.outer() [0x4a0b20]\nsrc/app.d:3 run [0x4a0b30]\n"
    "src/app.d:1 _Dmain [0x4a0b40]",
    "pascal": "  $0000000000401090  inner,  line 7 of cart.pas\n  $00000000004010A9  outer,  line 12 of cart.pas\n"
    "  $00000000004010C1  main,  line 16 of shop.pas",
    "ocaml": 'Raised at Cart.inner in file "cart.ml", line 3, characters 2-20\n'
    'Called from Cart.outer in file "cart.ml", line 7, characters 9-16',
    "perl": "Cart::inner(1) called at lib/Cart.pm line 12\nCart::outer() called at shop.pl line 4\n"
    "main::run() called at shop.pl line 9",
    "nuttx": "backtrace:\n[ 2] [<0x8012a4c>] inner+0x1c/0x40\n[ 3] [<0x8012b00>] outer+0x8/0x20",
    "logged": "2024-01-02 03:04:05 ERROR crash: 0. shop::inner(int) @ 0x000000000c6b1f1b in /usr/bin/shop\n"
    "2024-01-02 03:04:05 ERROR crash: 1. shop::outer() @ 0x000000000c6b1f99 in /usr/bin/shop",
}


@pytest.mark.parametrize("name", STACKS)
def test_a_home_made_stack(name):
    found = read(f"Segmentation fault (core dumped)\n\n{STACKS[name]}")
    names = [function.replace("::", ".").rpartition(".")[2] for function in functions(found.primary)]
    assert (found.kind, names[:2]) == ("SIGSEGV", ["inner", "outer"])
    assert found.needs_native_backtrace == (name in ("ocaml", "perl"))


HANDLERS = sorted((Path(__file__).parent / "handlers").glob("*.txt"))
"""Made-up crashes in the wording of other runtimes and programs, each with its own announcement."""


@pytest.mark.parametrize("path", HANDLERS, ids=lambda path: path.stem)
def test_a_whole_crash_of_another_runtime(path):
    found = read(path.read_text())
    inner, outer = (name.lower() for name in functions(found.primary)[:2])
    assert "inner" in inner and "outer" in outer
    assert not found.needs_native_backtrace


def test_it_says_that_it_guesses():
    found = read(STACKS["qgis"], "Crash on save")
    assert (found.primary.format, found.primary.traits.general) == ("general", True)
    assert "general reader" in found.decisions[-1]


def test_it_reads_only_crashes():
    assert not read(STACKS["qgis"], "Where the time goes").traces


def test_its_frames_equal_those_of_a_real_format():
    gdb = read("#0  0x0000555555555160 in shop::inner (n=1) at cart.cpp:7").primary
    assert read(STACKS["duckdb"], "Crash").primary.frames[0].identity == gdb.frames[0].identity


def test_the_files_tell_the_language():
    lines = "Handler: shop.Cart.inner(Cart.java:3)\nHandler: shop.Cart.<init>(Cart.java:9)\nHandler: java.lang.Thread.run(Thread.java:1)"
    frames = read(lines, "Crash").primary.frames
    assert [(frame.identity, frame.noise) for frame in frames[1:]] == [
        ("shop.Cart.<init>", False),
        ("java.lang.Thread.run", True),
    ]


def test_a_real_trace_stays_first():
    found = read(f'File "a.py", line 1, in run\nKeyError: 1\nAborted (core dumped)\n{STACKS["duckdb"]}')
    assert [trace.format for trace in found.traces] == ["python", "general"]


@pytest.mark.parametrize(
    "text",
    [
        "libz.so.1 => /lib/libz.so.1 (0x00007f1c2a045000)\n" * 4,
        "rax 0x00007f1c2a045000\nrbx 0x00007f1c2a045010\nrcx 0x00007f1c2a045020\nrdx 0x00007f1c2a045030",
        "502: 0x43e309b0 cls=Ljava/lang/String\n503: 0x43eff4e8 shop.Label\n504: 0x43eff4f8 shop.Label\n505: 0x43eff508 shop.Label",
        "in function multiply at /src/math.cpp:3438\n/src/common.hpp:107: SYCL error",
        "1. install\n2. run()\n3. wait\n4. crash",
        "failures:\nedit::add\nedit::remove\nedit::sync\nedit::lock",
        "a.c:1: warning: unused\nb.c:2: warning: unused\nc.c:3: error: undeclared",
        "In file included from a.h:5:\nIn file included from b.h:4:\nIn file included from c.h:3:",
        "a.c:1: free(p);\nb.c:2: free(q);\nc.c:3: close(f);",
    ],
)
def test_what_only_looks_like_a_stack(text):
    assert not read(f"Segmentation fault\n{text}").traces


def test_it_stands_in_for_real_formats():
    results = measure(map(read_report, CASES))
    shares = {format: mean(right for _, right in rows) for format, rows in results.items() if len(rows) > 1}
    assert shares["python"] >= 0.8
    assert sum(share >= 0.8 for share in shares.values()) >= 5, shares
