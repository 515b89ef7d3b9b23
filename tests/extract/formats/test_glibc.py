from tests.extract.support import read, summary


def test_a_heap_check():
    text = """
        *** glibc detected *** ./app: free(): invalid pointer: 0x0000000000e32c40 ***
        ======= Backtrace: =========
        /lib/libc.so.6(cfree+0x4c)[0x7fd4f5de698c]
        ./app(_ZN5CacheD1Ev+0xc)[0x40c4bc]
        """
    assert summary(text) == ("glibc", "SIGABRT", ["Cache::~Cache"])
    assert read(text).message == "free(): invalid pointer"


def test_a_programs_own_numbering():
    assert summary("""
        Segmentation fault: 11
          [bt] (0) /env/libnet.so(+0x2b64150) [0x7f1c2a04527e]
          [bt] (1) /env/libnet.so(net::Engine::Push(int, bool)+0x1c) [0x7f1c2a045300]
        """) == ("glibc", "SIGSEGV", ["net::Engine::Push"])


STACK = "Stack trace:\n  [bt] (0) /env/libnet.so(+0x2b6) [0x7f1c2a04527e]\n  [bt] (1) /env/libnet.so(NetRun+0x1c) [0x7f1c2a045300]"
RAISED = 'Traceback (most recent call last):\n  File "/env/net/base.py", line 9, in call\n    raise NetError(last())\n'
ERROR = "net.base.NetError: src/add.cc:12: Check failed: rank > 0\n"


def test_a_stack_in_an_exceptions_message_belongs_to_that_exception():
    found = read(RAISED + ERROR + STACK)
    assert [(trace.format, trace.role, trace.kind) for trace in found.traces] == [
        ("python", "fault", "NetError"),
        ("glibc", "consequence", "NetError"),
    ]
    assert not found.native_fault
    assert read(ERROR + STACK).message == "src/add.cc:12: Check failed: rank > 0"


def test_a_signal_after_an_exception_has_its_own_stack():
    assert summary(f"{RAISED}{ERROR}Segmentation fault: 11\n{STACK}") == ("glibc", "SIGSEGV", ["NetRun"])


def test_a_traceback_of_native_files_in_a_message_ends_in_the_real_message():
    nested = 'NetError: Traceback (most recent call last):\n  File "src/add.cc", line 12\nNetError: add has no gradient'
    for found in read(nested), read(f"{RAISED}net.base.{nested}"):
        assert (found.kind, found.message, len(found.traces)) == ("NetError", "add has no gradient", 1)


def test_columns_that_are_padded():
    assert summary("""
        Segmentation fault
          /env/libnet.so (                    + 0x15cb)  [0x7f7f4ce3e68f]
          /env/libnet.so ( netDestroy         + 0x6f  )  [0x7f7f4ba78ddf]
        """) == ("glibc", "SIGSEGV", ["netDestroy"])
