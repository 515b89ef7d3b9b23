"""Read the scorer's output on `cases` or `wild`, and fail where a figure is below its floor."""

import json
import sys

CASES = {
    "is_crash": 0.98,
    "does_not_ask": 0.98,
    "format": 0.96,
    "kind": 0.96,
    "frames": 0.96,
    "asks": 0.90,
    "versions": 0.90,
    "silence": 1.0,
    "known": 1.0,
    "not_known": 1.0,
    "first": 0.94,
    "top5": 1.0,
    "likely_right": 0.90,
    "likely_covers": 0.75,
}
WILD = {"is_crash": 0.95, "kind": 0.95, "frames": 0.95, "versions": 0.95, "does_not_ask": 1.0, "silence": 1.0}

floors = {"cases": CASES, "wild": WILD}[sys.argv[1]]
output = sys.stdin.read()
print(output, end="")
figures = json.loads(output.splitlines()[-1])
low = [f"{name} is {figures[name]}, below {floor}" for name, floor in floors.items() if figures[name] < floor]
sys.exit("\n".join(low) or None)
