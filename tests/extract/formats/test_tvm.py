import pytest

from tests.extract.support import functions, read

FRAMES = [
    'File "./signal/../sysdeps/unix/sysv/linux/x86_64/libc_sigaction.c", line 0, in 0x00007d8764c4532f',
    'File "<unknown>", line 0, in shop::Cart::total(int) const',
    'File "src/cart.cc", line 92, in checkout()',
    'File "<unknown>", in _PyEval_EvalFrameDefault',
]


@pytest.mark.parametrize("frames", [FRAMES, FRAMES[::-1]], ids=["innermost first", "innermost last"])
def test_native_frames_in_pythons_layout_are_native(frames):
    found = read("\n  ".join(["!!!!!!! Segfault encountered !!!!!!!", *frames]))
    assert (found.primary.format, found.kind, found.needs_native_backtrace) == ("tvm", "SIGSEGV", False)
    assert functions(found.primary) == ["shop::Cart::total", "checkout"]


def test_a_traceback_that_runs_into_native_code_stays_pythons():
    lines = ["Traceback (most recent call last):", 'File "app.py", line 3, in main', *FRAMES[2:0:-1], "TVMError: no"]
    assert read("\n".join(lines)).primary.format == "python"
