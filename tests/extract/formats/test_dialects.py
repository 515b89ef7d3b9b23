"""The layouts of the further formats. Each stack has `inner` called by `outer`."""

import re
from pathlib import Path

import pytest

from tests.extract.support import functions, read
from tests.extract.test_clean import SAMPLES

RECORDED = Path(__file__).parent.parent / "recorded"
"""The output of Dart 3, Julia 1.12, GHC 9.0 and Zig, which take too long to install for each run."""
KINDS = {
    "dart": "StateError", "php": "RuntimeException", "lua": None, "swift": "SIGSEGV", "julia": "KeyError", "r": "SIGSEGV",
    "elixir": "KeyError", "erlang": None, "zig": "panic", "haskell": None, "godot": "SIGSEGV", "breakpad": "SIGSEGV",
    "kernel": None, "esp-idf": "panic", "zephyr": "panic",
}  # fmt: skip
DIALECTS = [
    ("dart", "TypeError", "Null check operator used", """
        ══╡ EXCEPTION CAUGHT BY WIDGETS LIBRARY ╞═══
        The following _TypeError was thrown building Cart(dirty, state:
        _CartState#1a2b3):
        Null check operator used on a null value
        When the exception was thrown, this was the stack:
        #0      Cart.inner (package:shop/cart.dart:12:5)
        <asynchronous suspension>
        #1      Cart.outer (package:shop/cart.dart:7)"""),
    ("dart", "StateError", "No element", "Bad state: No element\npackage:shop/cart.dart 12:5  Cart.inner\npackage:shop/cart.dart 7:3   Cart.outer.<fn>"),
    ("php", "PDOException", "no table", r"""
        [2024-01-02 03:04:05] prod.ERROR: failed {"exception":"[object] (Shop\\QueryException(code: 1): failed at /app/Db.php:9)
        [stacktrace]
        #0 /app/index.php(4): Shop\\Db->run()
        #1 {main}
        [previous exception] [object] (PDOException(code: 1): no table at /app/Cart.php:3)
        [stacktrace]
        #0 /app/Cart.php(9): Shop\\Cart->inner('a')
        #1 /app/index.php(4): Shop\\Cart->outer(Object(Closure))"""),
    ("php", "Exception", "no total", "Fatal error: Uncaught exception 'Exception' with message 'no total' in /a.php:3 Stack trace: #0 /a.php(9): inner() #1 /a.php(4): outer() #2 {main} thrown in /a.php on line 3"),
    ("php", None, "Maximum execution", "PHP Fatal error:  Maximum execution time exceeded in /a.php on line 3\nPHP Stack trace:\nPHP   1. {main}() /a.php:0\nPHP   2. outer() /a.php:9\nPHP   3. inner($n = 1) /a.php:6"),
    ("lua", None, "no total", "E5108: Error executing lua [string \"init\"]:1: cart.lua:2: no total\nstack traceback:\n[C]: in function 'error'\ncart.lua:2: in method 'inner'\n(...tail calls...)\n[string \"init\"]:1: in local 'outer'"),
    ("swift", "SIGILL", "Index out of range", """
        Swift/Array.swift:600: Fatal error: Index out of range
        💣 Program crashed: Illegal instruction at 0x00007f8606d48784
        Thread 0 "shop" crashed:
        0 _assertionFailure(_:_:file:line:flags:) + 354 in libswiftCore.so
        1 inner() + 40 in shop at /src/main.swift:4:9
           3│ func inner() {
           4│   [1][2]
        2 $s4shop4CartV5outeryyF + 8 in shop at /src/main.swift:7:3"""),
    ("julia", "UndefVarError", "x not defined", "ERROR: LoadError: UndefVarError: x not defined\n in inner(::Int64) at ./cart.jl:1\n in outer() at /app/cart.jl:2"),
    ("r", None, "no total", "Error in `inner()`:\n! no total\nBacktrace:\n    ▆\n 1. └─shop::outer(1)\n 2.   └─shop:::inner(x)\n 3.     └─rlang::abort(\"no total\")"),
    ("r", None, "no total", "Warning: Error in inner: no total\n  52: stop\n  51: inner [app.R#12]\n  50: outer [app.R#20]"),
    ("erlang", None, "badmatch", "{{badmatch,2},\n [{shop,inner,\n [[1,2]],\n [{file,\"shop.erl\"},{line,3}]},\n  {shop,'-outer/1-fun-0-',0,[{file,\"shop.erl\"},\n{line,4}]}]}"),
    ("zig", "OutOfStock", None, "error: OutOfStock\n/src/a.zig:1:3: 0x11e5435 in inner (shop)\n    return error.OutOfStock;\n    ^\n/src/a.zig:2:3: 0x11e5455 in outer__anon_1234 (shop)"),
    ("haskell", "panic", "no total", "ghc: panic! (the 'impossible' happened)\n  GHC version 9.4.7:\n\tno total\n  Call stack:\n  CallStack (from HasCallStack):\n  pprPanic, called at compiler/GHC/Utils/Panic.hs:182:37 in ghc:GHC.Utils.Panic\n  inner, called at compiler/A.hs:1:2 in ghc:A\n  outer, called at compiler/B.hs:1:2 in ghc:B"),
    ("haskell", None, "no total", "shop: no total\nCallStack (from -prof):\n  Cart.inner (src/Cart.hs:3:1-20)\n  Cart.outer (src/Cart.hs:(5,1)-(7,9))\n  Main.CAF (<entire-module>)"),
    ("godot", None, "Invalid call", "SCRIPT ERROR: Invalid call. Nonexistent function 'total'.\n   at: inner (res://cart.gd:12)\n   GDScript backtrace (most recent call first):\n   [0] inner (res://cart.gd:12)\n   [1] outer (res://cart.gd:4)"),
    ("godot", "SIGSEGV", None, "handle_crash: Program crashed with signal 11\nDumping the backtrace.\n[1] 183fe8144 (libsystem_platform.dylib+4144) - _sigtramp + 56\n[2] Cart::inner() (in godot) + 12\n[3] 1052cde2c (main+45fde2c) - Cart::outer() + 8"),
    ("kernel", None, "Unable to handle", "[   12.000001] Unable to handle kernel NULL pointer dereference\n[   12.000002] pc : inner+0x1c/0x40 [shop]\n[   12.000003] Call trace:\n[   12.000004]  inner+0x1c/0x40 [shop]\n[   12.000005]  outer+0x8/0x20"),
    ("kernel", None, "kernel BUG at", "kernel BUG at fs/cart.c:12!\nRIP: 0010:[<ffffffff8108e5a7>]  [<ffffffff8108e5a7>] inner+0x1c/0x40\nCall Trace:\n outer fs/cart.c:20 [inline]\n [<ffffffff8108e600>] run+0x8/0x20 fs/cart.c:31"),
    ("esp-idf", "panic", "assert failed", "assert failed: inner cart.c:4 (n > 0)\nBacktrace: 0x40081a2e:0x3ffb1e80 0x400d467a:0x3ffb1ea0\n  #0  0x40081a2e:0x3ffb1e80 in __assert_func at /idf/assert.c:85\n  #1  0x400d467a:0x3ffb1ea0 in inner() at src/cart.cpp:4\n  #2  0x400d4b1c:0x3ffb1ee0 in outer() at src/cart.cpp:9"),
    ("node", "TypeError", "no total", "TypeError: no total\ninner@webpack-internal:///./src/cart:12:3\n[native code]\nouter/<@moz-extension://1f2e/main:7:1\nglobal code@https://example.org/shop:1:9"),
    ("node", "TypeError", "no total", "TypeError: no total\ninner@412:3088\nouter@index.android.bundle:9:120\nforEach@[native code]"),
    ("node", "TypeError", "no total", "TypeError: no total\n at inner (address at index.android.bundle:1:2345)\n at outer (eval at run (/app/main.js:1:19), <anonymous>:1:20)"),
    ("node", "RuntimeError", "unreachable", "RuntimeError: unreachable\n at inner (wasm://wasm/0145fffe:wasm-function[3]:0x1e)\n at outer (https://example.org/shop.wasm:wasm-function[9]:0x2f)"),
    ("node", "TypeError", "no total", 'time=1 level=error msg="TypeError: no total"\ntime=2 level=error msg="  at inner (/app/a.js:3:7)" app=shop\ntime=2 level=error msg="  at outer (/app/a.js:9:1)" app=shop'),
    ("go", "SIGSEGV", None, "SIGSEGV: segmentation violation\ngoroutine 1 [syscall]:\ninner\n\t/src/codec.c:12 pc=0x4a0b10\nnon-Go function\n\tpc=0x4a0b20\nmain.outer(...)\n\t/src/main.go:9"),
    ("go", "panic", "no total", "panic: no total\ngoroutine 1 [running]:\nruntime.panic(0x80, 0xc2)\n\t/go/src/pkg/runtime/panic.c:266 +0xb6\nmain.inner·001()\n\t/src/a.go:3 +0x1f\nmain.outer()\n\t<autogenerated>:1 +0x2a"),
    ("go", "panic", "no total", "panic: no total\ngoroutine 1 [running]:\nmain.inner+0x28 /src/a.go:3\n\tmain.inner()\nmain.outer+0x18 /src/a.go:7\n\tmain.outer()"),
    ("java", "IllegalStateException", None, "java.lang.IllegalStateException\n at shop.Cart.inner(Cart.java:-1)\n at shop.Cart.outer(<generated>:-2)"),
    ("java", "LinkageError", None, "java.lang.LinkageError\n at shop.Cart.inner(Native method)\n at shop.Cart.outer(Cart.java:~12)\n at shop.js.main._c_1(/tmp/main.js:5)"),
    ("node", "Error", "no", "[ 'Error: no\n at inner (/a.js:1:2)\n at /My Apps/a.js:3:4\n at outer (/a.js:5:6)' ]"),
    ("ruby", "KeyError", "no total", "/app/shop:v2/cart.rb:3:in 'inner': no total (KeyError)\n from /app/2024-01-02T03:04:05Z/cart.rb:9:in 'outer'"),
    ("gdb", "SIGSEGV", None, "Program received signal SIGSEGV\n#0  /lib/libc.so.6(+0x45320) [0x757458445320]\n#1  0x757433f51fc6 in Cart::inner() from /lib/libshop.so+0x26\n#2  /lib/libshop.so(outer+0x1c) [0x757458aeb6f2]"),
    ("gdb", None, None, "#0  0x00007f3a100001c0 in __cxa_call_terminate ()\n#1  0x00007f3a100001c1 in __strcpy_chk ()\n#2  0x00007f3a100001c2 in inner ()\n#3  0x00007f3a100001c3 in outer ()"),
]  # fmt: skip


def last_words(trace):
    return [re.split(r"[.:]", name)[-1] for name in functions(trace)]


@pytest.mark.parametrize("format", KINDS)
def test_a_sample(format):
    found = read(SAMPLES[format])
    assert (found.kind, last_words(found.primary)[:2]) == (KINDS[format], ["inner", "outer"])
    assert found.needs_native_backtrace == (format == "r")


@pytest.mark.parametrize(("format", "kind", "message", "text"), DIALECTS, ids=[row[0] for row in DIALECTS])
def test_a_dialect(format, kind, message, text):
    found = read(text)
    assert (found.primary.format, found.kind, last_words(found.primary)[:2]) == (format, kind, ["inner", "outer"])
    assert (message or "") in (found.message or "")
    assert not found.primary.unread


@pytest.mark.parametrize(
    ("name", "kind"),
    [("dart", "RangeError"), ("julia", "FieldError"), ("julia-segv", "SIGSEGV"), ("haskell", None), ("zig", "panic")],
)
def test_a_recorded_crash(name, kind):
    found = read((RECORDED / f"{name}.txt").read_text())
    names = [name for name in last_words(found.primary) if name in ("inner", "outer")]
    assert (found.primary.format, found.kind, names[:2]) == (name.partition("-")[0], kind, ["inner", "outer"])


def test_php_gives_each_function_its_own_place():
    frames = read(SAMPLES["php"]).primary.frames
    assert [(frame.file, frame.line) for frame in frames] == [
        ("/app/Cart.php", 3),
        ("/app/Cart.php", 9),
        ("/app/index.php", 4),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "(node:61) [DEP0123] DeprecationWarning: old\n at writeOut (internal/warning.js:32:3)\n at emit (events.js:315:20)",
        "Warning: Each child needs a key.\n at Cart (http://localhost/app.js:3:7)\n at Shop (http://localhost/app.js:9:1)",
        "PHP Warning:  Undefined variable in /a.php on line 3\nPHP Stack trace:\nPHP   1. {main}() /a.php:0\nPHP   2. total() /a.php:9",
        "WARNING: CPU: 0 PID: 1 at fs/cart.c:12 inner+0x1c/0x40\nCall Trace:\n outer+0x8/0x20\n run+0x8/0x20",
        "warning: total/1 is deprecated\n  (shop 1.0.0) lib/cart.ex:4: Cart.inner/1\n  (shop 1.0.0) lib/cart.ex:9: Cart.outer/1",
        'UserWarning: slow\n  File "a.py", line 9, in outer\n    inner()\n  File "a.py", line 3, in inner\n    warn()',
    ],
)  # fmt: skip
def test_a_warning_with_a_stack_is_no_crash(text):
    assert not read(text).is_crash


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Error: no\n at a (/a.js:1:2)\n at ¿¿ [odd]\n at ¿¿ [odd]\n at ¿¿ [odd]\n at b (/a.js:3:4)", ["a", None, None, None, "b"]),
        ("java.lang.Error\n at ¿¿ (odd\n at shop.A.b(A.java:3)", [None, "shop.A.b"]),
        ("#0  ¿¿\n#1  0x0000555555555160 in a ()\n#2  ¿¿\n#3  0x0000555555555170 in b ()\n#4  ¿¿", [None, "a", None, "b", None]),
        ('File "a.py", line 1, in b\nFile <odd>\nFile "a.py", line 2, in a\nKeyError: 1', ["a", None, "b"]),
    ],
)  # fmt: skip
def test_a_line_that_cannot_be_read_stays_as_an_unnamed_frame(text, names):
    found = read(text)
    assert [frame.function for frame in found.primary.frames] == names
    assert len(found.primary.unread) == names.count(None)
    assert any("could not be read" in decision for decision in found.decisions)
