"""The blend beside known methods, and beside itself without each signal."""

from benchmarks.matching import baselines
from benchmarks.matching.data import CASES, fingerprints, load
from benchmarks.matching.figures import cell, figures, rankings, table
from benchmarks.matching.fit import SIGNALS, arguments, samples
from benchmarks.matching.training import fit
from bot.match.scoring import WEIGHTS

_BASELINES = {"TF-IDF": baselines.tf_idf, "Plain embedding": baselines.plain_embedding, "FaST": baselines.fast}
# These stand in for each other, so one at a time understates them.
_FAMILIES = {
    "any signal of the stack": ("site", "frames_differ", "names", "shape", "locations", "places"),
    "any signal of the message": ("quoted", "messages_differ", "kinds_differ"),
}


def main() -> None:
    args = arguments(__doc__)
    trackers = [load(path) for path in (CASES, *args.trackers)]
    data = list(samples(trackers, args.partly_labelled).values())
    blends = {"**crashbot**": WEIGHTS}
    # The remaining weights are fitted again. The shortlist stays as it is.
    for label, left_out in ({f"`{name}`": (name,) for name in SIGNALS} | _FAMILIES).items():
        blends[f"without {label}"] = fit(data, [name for name in SIGNALS if name not in left_out])
    rows: dict[str, list[str]] = {name: [] for name in [*_BASELINES, *blends]}
    for tracker in trackers:
        found = [method(tracker) for method in _BASELINES.values()]
        found += rankings(tracker, fingerprints(tracker), list(blends.values()))
        for cells, ranked in zip(rows.values(), found, strict=True):
            cells.append(cell(figures(tracker, ranked)))
    print("first / top5 / likely_right / likely_covers\n")
    print(table("Method", trackers, rows))


if __name__ == "__main__":
    main()
