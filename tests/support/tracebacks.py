"""Make real tracebacks from a release of a package, and a git history from its releases."""

import json
import subprocess
import sys

# Runs a workload, and raises an exception at every so many lines of the package. It prints each crash in three formats.
_CRASH = """
import faulthandler, io, json, sys, tempfile, traceback
from rich.console import Console
from rich.traceback import Traceback

root, package, workload, count = sys.argv[1:]
for name in [name for name in sys.modules if name.partition(".")[0] == package]:
    del sys.modules[name]
sys.path.insert(0, root)
code, out, sys.stdout = compile(workload, "/home/ana/job.py", "exec"), sys.stdout, io.StringIO()
class Crash(BaseException):
    pass
Crash.__name__ = Crash.__qualname__ = "RuntimeError"

def run(stop):
    global seen, dump
    seen = 0
    def trace(frame, event, argument):
        global seen, dump
        if event == "line" and frame.f_code.co_filename.startswith(root):
            seen += 1
            if seen == stop:
                with tempfile.TemporaryFile("w+") as file:
                    faulthandler.dump_traceback(file, all_threads=False)
                    file.seek(0)
                    dump = file.read().splitlines()[2:]
                raise Crash("the state is broken")
        return trace
    sys.settrace(trace)
    try:
        exec(code, {})
    finally:
        sys.settrace(None)

run(0), run(0)
for stop in range(7, seen, max(seen // int(count), 1))[: int(count)]:
    try:
        run(stop)
    except Crash as error:
        frames = [each for each in traceback.extract_tb(error.__traceback__) if each.filename != "<string>"]
        rich = Traceback.from_exception(Crash, error, error.__traceback__)
        rich.trace.stacks = rich.trace.stacks[:1]
        rich.trace.stacks[0].frames = [each for each in rich.trace.stacks[0].frames if each.name != "trace"]
        console = Console(file=io.StringIO(), width=100)
        console.print(rich)
        plain = "".join(traceback.format_list(frames))
        print(json.dumps({
            "frames": [(each.filename[len(root) + 1 :], each.lineno) for each in frames[::-1] if root in each.filename],
            "python": f"Traceback (most recent call last):\\n{plain}RuntimeError: the state is broken",
            "rich": console.file.getvalue(),
            "faulthandler": "\\n".join(["Fatal Python error: Segmentation fault", "",
                                        "Current thread 0x00007f3a (most recent call first):", *dump]),
        }), file=out)
    except Exception:
        pass
"""


def crashes(folder, package, files, workload, count):
    """Install `files` under `folder` and crash them. Each crash has its true `frames`, innermost first, and its texts."""
    root = folder / "site-packages"
    for path, text in files.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_text(text)
    command = [sys.executable, "-B", "-W", "ignore", "-c", _CRASH, str(root), package, workload, str(count)]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def import_history(git, commits):
    """Write commits to `main`. Each is its time, its message, all its files by path, and its tag or None."""
    stream, person = [], "Maria <maria@example.com>"
    for mark, (at, message, files, tag) in enumerate(commits, 1):
        stream.append(
            f"commit refs/heads/main\nmark :{mark}\ncommitter {person} {at} +0000\n{data(message)}deleteall\n"
        )
        stream += [f"M 100644 inline {path}\n{data(text)}" for path, text in files.items()]
        stream.append(f"reset refs/tags/{tag}\nfrom :{mark}\n" if tag else "")
    git.run("fast-import", "--quiet", stdin="".join(stream))


def data(text):
    return f"data {len(text.encode())}\n{text}\n"
