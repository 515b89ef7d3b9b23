"""What the gdb command of the bot's request prints for a stripped extension module."""

BUILD = "71ef623212aba84270ddcb5d6394138b3fadcabe"
PACKAGE = "/env/lib/python3.11/site-packages/sheets"


def gdb_answer(*offsets, build=BUILD, base=0x7FFFF7476000, caller="total", library="_ops.so", signal="SIGSEGV"):
    path, what = f"{PACKAGE}/{library}", {"SIGSEGV": "Segmentation fault", "SIGABRT": "Aborted"}[signal]
    frames = [f"0x{base + offset:016x} in ?? () from {path}" for offset in offsets]
    frames += ["0x0000000000545963 in ?? ()", "0x000000000052b9e0 in _PyEval_EvalFrameDefault ()"]
    stack = "\n".join(f"#{place}  {frame}" for place, frame in enumerate(frames))
    return f"""Program received signal {signal}, {what}.
{frames[0]}
{stack}
Build 571d98e01096d5c1c32420d229a6731a0a50d2a0 0x400000 0x41f000 0x1f000 0x0  r--p /usr/bin/python3.11
Build 571d98e01096d5c1c32420d229a6731a0a50d2a0 0x41f000 0x6d2000 0x2b3000 0x1f000  r-xp /usr/bin/python3.11
Build {build} {base:#x} {base + 0x1000:#x} 0x1000 0x0  r--p {path}
Build {build} {base + 0x1000:#x} {base + 0x2000:#x} 0x1000 0x1000  r-xp {path}
Fatal Python error: {what}

Current thread 0x00007ffff7fbeb80 (most recent call first):
  File "{PACKAGE}/columns.py", line 3 in {caller}
  File "{PACKAGE}/cli.py", line 9 in main

Extension modules: sheets._ops (total: 1)

Program received signal {signal}, {what}.
0x00007ffff7d34eec in ?? () from /lib/x86_64-linux-gnu/libc.so.6
"""
