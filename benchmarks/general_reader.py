"""How well the general reader stands in for each real format, when the parsers are switched off.

    python benchmarks/general_reader.py ISSUES... [-v]

Each of ISSUES is an issues file or a folder of reports. A report counts for the format of its primary trace, and is
right if a general trace starts with the same three names. `-v` lists the misses.
"""

import argparse
import re
from collections import defaultdict
from dataclasses import replace
from unittest.mock import patch

from bot.extract import extract, formats
from bot.files.issues import read_issues
from bot.knowledge.base import load_knowledge
from bot.settings import ProjectSettings

RULES = load_knowledge().frames
MOST_REPORTS = 200


def innermost(trace):
    """Return the last word of the first three names, since only a real format knows its language's spelling."""
    words = (re.findall(r"\w+", frame.function or "") for frame in trace.frames)
    return [each[-1] for each in words if each][:3]


def stands_in(report, trace):
    """Whether the general reader finds the start of `trace` in a report that says that it is about a crash."""
    with patch.object(formats, "hinted_parsers", lambda _: []):  # all of them, or a related format would stand in
        traces = extract(replace(report, title=f"Crash: {report.title}"), RULES, ProjectSettings()).traces
    return any(innermost(each) == innermost(trace) for each in traces)


def measure(reports):
    """Return, for each format, its reports and whether each is right."""
    results = defaultdict(list)
    for report in reports:
        found = extract(report, RULES, ProjectSettings())
        trace = found.primary
        real = found.is_crash and trace and not trace.traits.general and len(innermost(trace)) == 3
        if real and len(results[trace.format]) < MOST_REPORTS:
            results[trace.format].append((report, stands_in(report, trace)))
    return results


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("issues", nargs="+")
    parser.add_argument("-v", "--verbose", action="store_true")
    args = parser.parse_args()
    results = measure(issue for path in args.issues for issue in read_issues(path))
    for format, rows in sorted(results.items(), key=lambda each: -len(each[1])):
        print(f"{format:<14}{sum(right for _, right in rows):>5} of {len(rows)}")
        for report in (report for report, right in rows if args.verbose and not right):
            print(f"    {report.number} {report.title[:80]}")


if __name__ == "__main__":
    main()
