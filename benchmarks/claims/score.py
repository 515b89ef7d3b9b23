"""Score the default settings on the judged trackers, each by weights that were fitted without it.

    python -m benchmarks.claims.score BENCH [--apart TRACKER...] [--plot FILE] [--pool DIR]

It decides again on the claims that `collect` kept, and gives the outside scorer's figures. The trackers named with
`--apart` enter no fit, and are reported by themselves.
"""

import argparse
import json
from dataclasses import replace
from pathlib import Path
from unittest import mock

from benchmarks.claims.collect import CACHE, cached_claims, judged_module, labels_of
from benchmarks.claims.fit import fit, read_table
from bot.claims.calibration import Vote
from bot.claims.decide import Feedback, Policy, decide
from bot.claims.kinds import kinds

_FED_BACK = 30
_BANDS = ((0.15, 0.4), (0.4, 0.6), (0.6, 0.8), (0.8, 1.0))
_SHOWN = ("replies", "same", "backtrace", "known")


def fitted_without(rows, names):
    """Use, in a `with` block, the weights that the other trackers give."""
    rest = [row for row in rows if row.tracker not in names]
    weights = {kind: fit(rest, kind) for kind in {row.kind for row in rows}}
    weights["elsewhere"] = weights["same"]
    return mock.patch.dict(kinds(), {kind: replace(kinds()[kind], weights=it) for kind, it in weights.items()})


def decisions(claims, votes=()):
    return {number: decide(some, Policy(feedback=Feedback(votes=votes))) for number, some in claims.items()}


def as_verdicts(decided):
    empty = {"requests": [], "notes": [], "signatures": []}
    return {n: {"number": n, "claims": [it.as_json() for it in each.rulings], **empty} for n, each in decided.items()}


def offered(decided, labels):
    """List the labelled claims that are said or held and have an estimate, oldest first."""
    found = ((n, it, labels.judge(n, it.claim.key)) for n, each in decided.items() for it in each.rulings)
    return [
        (n, it, right)
        for n, it, right in found
        if it.outcome != "dropped" and right is not None and not (it.claim.authority or it.claim.depends_on)
    ]


def learning(claims, labels):
    """Feed the first labels back as ticks, and compare the rest of the tracker with and without them."""
    before = offered(decisions(claims), labels)
    if len(before) < 2 * _FED_BACK:
        return None
    votes = tuple(Vote(it.claim.kind, it.estimate, right) for _, it, right in before[:_FED_BACK])
    later = {n for n, _, _ in before[_FED_BACK:]} - {n for n, _, _ in before[:_FED_BACK]}
    results = []
    for each in (before, offered(decisions(claims, votes), labels)):
        said = [right for n, it, right in each if n in later and it.outcome == "said"]
        results.append(f"{sum(said)} right of {len(said)} ({sum(said) / max(len(said), 1):.2f})")
    return "{} without, {} with".format(*results)


def line(name, figures):
    def both(kind):
        right, covers = figures.get(f"{kind}_right", ["-", 0]), figures.get(f"{kind}_covers", figures["replies_cover"])
        covers = covers if kind == "replies" or f"{kind}_covers" in figures else ["-"]
        return f"{kind} {right[0]} of {right[1]} / {covers[0]}"

    rest = (
        f"{key} {figures[key][0]} of {figures[key][1]}"
        for key in ("said_or_held", "held_right", "unjudged")
        if key in figures
    )
    return f"{name}: " + "; ".join([*map(both, _SHOWN), *rest])


def plot(bands, path):
    """Draw how often the claims of each band of chances are welcome, as a small SVG file."""
    x, y = (lambda share: 50 + 300 * share), (lambda share: 320 - 300 * share)
    parts = [
        '<rect width="400" height="365" fill="#fff"/>',
        f'<path d="M{x(0)} {y(1)}V{y(0)}H{x(1)}" fill="none" stroke="#555"/>',
    ]
    parts.append(f'<path d="M{x(0)} {y(0)}L{x(1)} {y(1)}" stroke="#999" stroke-dasharray="4"/>')
    for tick in (0, 0.5, 1):
        parts.append(f'<text x="{x(tick) - 6}" y="336">{tick}</text><text x="26" y="{y(tick) + 4}">{tick}</text>')
    for chance, right, count in bands:
        parts.append(f'<circle cx="{x(chance):.0f}" cy="{y(right):.0f}" r="5" fill="#1f6feb"/>')
        parts.append(f'<text x="{x(chance) + 9:.0f}" y="{y(right) + 14:.0f}">{right:.2f} of {count}</text>')
    parts.append('<text x="130" y="356">The chance that the bot gave</text>')
    parts.append('<text transform="translate(15 230) rotate(-90)">The share that was welcome</text>')
    head = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 365" width="400" style="font:12px sans-serif">'
    path.write_text("\n".join([head, *parts, "</svg>\n"]))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("bench", type=Path)
    parser.add_argument("--apart", nargs="*", default=[])
    parser.add_argument("--plot", type=Path, help="write the calibration plot")
    parser.add_argument("--pool", type=Path, help="write each tracker's verdicts here, for pool.py")
    parser.add_argument("--bench-labels", action="store_true", help="score by the labels in BENCH alone")
    args = parser.parse_args()
    judged, rows, marks, chances = judged_module(args.bench), read_table(), {}, []
    print("Each kind has: right of how many / covers")
    for name in sorted(path.stem for path in CACHE.glob("*.pickle")):
        claims, labels = cached_claims(name), labels_of(args.bench, name, ours=not args.bench_labels)
        with fitted_without(rows, {name, *args.apart}):
            decided, learned = decisions(claims), learning(claims, labels)
        marks[name] = labels.mark(verdicts := as_verdicts(decided))
        chances += [(it.chance, right) for _, it, right in offered(decided, labels)]
        outcomes = [{it.outcome for it in each.rulings} for each in decided.values()]
        replies, held = sum("said" in it for it in outcomes), sum("held" in it for it in outcomes)
        print(
            line(name, judged.figures(marks[name])),
            f"; of {len(decided)} issues, {replies} get a reply and {held} a held claim",
            sep="",
        )
        if learned:
            print(f"  after {_FED_BACK} votes: {learned}")
        if args.pool:
            (args.pool / f"{name}.jsonl").write_text("".join(json.dumps(each) + "\n" for each in verdicts.values()))
    for title, names in {"the rest": marks.keys() - args.apart, "apart": args.apart, "all": marks}.items():
        if args.apart or title == "all":
            print(line(title, judged.figures([mark for name in names for mark in marks[name]])))
    bands = []
    for low, high in _BANDS:
        some = [(chance, right) for chance, right in chances if low <= chance < high]
        bands.append((sum(it[0] for it in some) / len(some), sum(it[1] for it in some) / len(some), len(some)))
        print("Given a chance of {:.2f} on average: {:.2f} welcome, of {}".format(*bands[-1]))
    if args.plot:
        plot(bands, args.plot)


if __name__ == "__main__":
    main()
