"""The processor time of `bot replay` with no vector cache, beside that of an earlier release."""

import argparse
import io
import os
import subprocess
import sys
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.matching.cold import measure

_ROOT = Path(__file__).resolve().parents[2]
_MOST_TIME = 0.5


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("issues", type=Path)
    parser.add_argument("--project", required=True)
    parser.add_argument("--release", default="621be82", help="the commit to compare with")
    args = parser.parse_args()
    command = [sys.executable, "-m", "bot", "replay", str(args.issues.resolve()), "--json", "--project", args.project]
    archive = subprocess.run(["git", "archive", args.release], cwd=_ROOT, capture_output=True, check=True).stdout
    os.environ.pop("CRASHBOT_VECTOR_CACHE", None)
    seconds = {}
    with TemporaryDirectory() as release, tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(release, filter="data")
        for name, folder in (("this checkout", _ROOT), (args.release, release)):
            os.chdir(folder)  # `python -m` imports from the working folder first
            seconds[name] = measure(command)[1]
            print(f"{name}: {seconds[name]:.0f} s of processor time")
        os.chdir(_ROOT)
    ratio = seconds["this checkout"] / seconds[args.release]
    print(f"ratio: {ratio:.2f} (at most {_MOST_TIME})")
    sys.exit(ratio > _MOST_TIME)


if __name__ == "__main__":
    main()
