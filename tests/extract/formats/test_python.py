from tests.extract.support import read, summary

TRACEBACK = """\
Traceback (most recent call last):
  File "/app/main.py", line 9, in <module>
    load()
  File "/env/lib/python3.11/site-packages/store/io.py", line 4, in load
    return table["a"]
           ~~~~~^^^^^
KeyError: 'a'
"""


def test_frames_are_innermost_first_with_their_source():
    trace = read(TRACEBACK).primary
    assert (trace.kind, trace.message, trace.first_line, trace.last_line) == ("KeyError", "'a'", 3, 8)
    top = trace.frames[0]
    assert (top.function, top.module, top.line, top.source) == ("load", "store", 4, 'return table["a"]')


def test_the_originating_exception_of_a_chain_is_primary():
    later = 'Traceback (most recent call last):\n  File "/app/main.py", line 11, in <module>\n    raise Missing()\nMissing: no a\n'
    found = read(f"{TRACEBACK}\nDuring handling of the above exception, another exception occurred:\n\n{later}")
    assert [(trace.kind, trace.role) for trace in found.traces] == [("KeyError", "fault"), ("Missing", "consequence")]


def test_a_member_of_an_exception_group_is_primary():
    assert summary("""
          + Exception Group Traceback (most recent call last):
          |   File "/app/main.py", line 12, in run
          |     async with TaskGroup() as group:
          | ExceptionGroup: unhandled errors in a TaskGroup (1 sub-exception)
          +-+---------------- 1 ----------------
            | Traceback (most recent call last):
            |   File "/app/jobs.py", line 3, in fetch
            |     int("x")
            | ValueError: invalid literal for int() with base 10: 'x'
            +------------------------------------
        """) == ("python", "ValueError", ["fetch"])


def test_exceptions_with_unusual_names():
    head = 'Traceback (most recent call last):\n  File "a.py", line 1, in f\n    g()\n'
    lines = {
        "socket.timeout: timed out": "socket.timeout",
        "_queue.Empty": "Empty",
        "Boom: no": "Boom",
        "KeyboardInterrupt": "KeyboardInterrupt",
    }
    assert {line: read(head + line).kind for line in lines} == lines


def test_a_syntax_error_has_a_frame_without_a_function():
    found = read("  File \"/app/conf.py\", line 3\n    x = (\n        ^\nSyntaxError: '(' was never closed")
    assert (found.kind, found.primary.frames[0].identity) == ("SyntaxError", "app/conf.py:<module>")


def test_a_long_statement_stays_within_its_frame():
    assert summary("""
        Traceback (most recent call last):
          File "/app/a.py", line 5, in outer
            inner(
            ~~~~~^
                first,
                ^^^^^^
            ...<4 lines>...
            )
            ^
          File "/app/a.py", line 2, in inner
            raise OSError(
                "no"
            )
        OSError: no
        """) == ("python", "OSError", ["inner", "outer"])


def test_a_traceback_without_its_end_is_cut_off():
    found = read(TRACEBACK.rpartition("    return")[0])
    assert (found.is_crash, found.kind, found.primary.quality) == (True, None, "cut-off")


def test_a_stack_printed_for_information_is_not_the_fault():
    stack = 'Call stack:\n  File "/app/log.py", line 2, in note\n    log.info(x)\n'
    assert read(stack + TRACEBACK).kind == "KeyError"


def test_djangos_debug_page():
    found = read(
        'File "/app/views.py" in index\n  12.     return cart.total\n\nException Type: AttributeError at /cart\nException Value: no total'
    )
    assert (found.kind, found.message, found.primary.frames[0].identity) == (
        "AttributeError",
        "no total",
        "app/views.py:index",
    )


def test_backslashes_in_a_path_are_not_markdown_escapes():
    assert (
        read('File "store\\__init__.py", line 1, in load\nKeyError: 1').primary.frames[0].identity
        == "store/__init__.py:load"
    )


def test_a_message_that_starts_with_a_stack_of_its_own_ends_in_the_real_one():
    found = read("""
        Traceback (most recent call last):
          File "/app/train.py", line 9, in main
            model.fit(data)
        ValueError: in user code:

            /env/net/engine.py:805 step  *
                return run(self, batch)

            ValueError: the labels have rank 3
        """)
    assert (found.kind, found.message) == ("ValueError", "the labels have rank 3")
