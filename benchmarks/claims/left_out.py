"""Run the command with weights that were fitted without the tracker that `--project` names.

BOT="python -m benchmarks.claims.left_out" BENCH/score.py judged --review TRACKER...
"""

import sys

from benchmarks.claims.fit import read_table
from benchmarks.claims.score import fitted_without
from bot.cli import main

if __name__ == "__main__":
    rows, name = read_table(), sys.argv[sys.argv.index("--project") + 1]
    if name not in {row.tracker for row in rows}:
        sys.exit(f"the table has no tracker named {name}")
    with fitted_without(rows, {name}):
        main()
