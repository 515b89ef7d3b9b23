"""Crash reports of an imagined project, in any number of distinct families."""

from random import Random

_VERBS = [
    "parse",
    "render",
    "flush",
    "decode",
    "resize",
    "merge",
    "scan",
    "blend",
    "index",
    "spool",
    "clip",
    "route",
    "pack",
    "trace",
    "seal",
]
_NOUNS = [
    "glyph",
    "tile",
    "header",
    "socket",
    "palette",
    "layer",
    "cursor",
    "bucket",
    "sprite",
    "ledger",
    "chunk",
    "frame",
    "mesh",
    "token",
    "queue",
]

QUESTION = ("How do I change the theme?", "I would like a dark theme. Is there a setting for it?")
NO_TRACE = (
    "Segfault on start",
    "It dies at once on Ubuntu 22.04:\n\n```\n$ widgets --open a.png\nSegmentation fault (core dumped)\n```",
)

LAUNCHER_DUMP = """\
Our launcher dies before any worker starts.

```
Fatal Python error: Segmentation fault

Current thread 0x00007f3b1c2d4740 (most recent call first):
  File "/srv/env/lib/python3.12/site-packages/torch/distributed/elastic/rendezvous/c10d_rendezvous_backend.py", line 113 in _call_store
  File "/srv/env/lib/python3.12/site-packages/torch/distributed/elastic/rendezvous/c10d_rendezvous_backend.py", line 64 in __init__
  File "/srv/env/lib/python3.12/site-packages/torch/distributed/elastic/rendezvous/c10d_rendezvous_backend.py", line 253 in create_backend
  File "/srv/env/lib/python3.12/site-packages/torch/distributed/launcher/api.py", line 238 in launch_agent
```
"""
LAUNCHER_GDB = """\
Python 3.12.2, torch 2.3.0. Calling `store.compare_set` under gdb:

```
Thread 1 "python" received signal SIGSEGV, Segmentation fault.
#0  _PyObject_Malloc (ctx=0x0, nbytes=59) at Objects/obmalloc.c:1563
#1  0x0000555555740a1c in PyObject_Malloc (size=59) at Objects/obmalloc.c:801
#2  0x0000555555741b20 in PyBytes_FromStringAndSize (str=0x5555 "id", size=26) at Objects/bytesobject.c:134
#3  0x00007ffff6a1c2d0 in torch::distributed::c10d::(anonymous namespace)::c10d_init(_object*, _object*)::{lambda(c10d::Store&)#2}::operator()(c10d::Store&) const () from /opt/env/lib/python3.12/site-packages/torch/lib/libtorch_python.so
```
"""


def functions(family):
    random = Random(family)
    return [f"{random.choice(_NOUNS)}_{random.choice(_VERBS)}_{random.choice(_NOUNS)}" for _ in range(6)]


def backtrace(family):
    frames = [
        f"#{depth}  0x00005555555{depth}a1c0 in {name} (self=0x0) at src/{name.partition('_')[0]}.c:{40 + 17 * depth}"
        for depth, name in enumerate([*functions(family), "main"])
    ]
    return "\n".join(["Program received signal SIGSEGV, Segmentation fault.", *frames])


def crash(family):
    """A title and a body. Reports of one family are the same crash."""
    return f"Segfault in {functions(family)[0]}", f"It crashes when I open my file.\n\n```\n{backtrace(family)}\n```"


def chatter(characters):
    """About so much of a log in which nothing goes wrong."""
    line = "2026-01-01 12:00:{:02} INFO worker {} handled request {:07} in {:02} ms from pool alpha\n"
    return "".join(line.format(nth % 60, nth % 7, nth, nth % 97) for nth in range(characters // 83))
