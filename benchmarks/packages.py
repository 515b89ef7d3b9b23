"""Look missing names up in real releases, which are served on loopback, and count the bytes that this reads.

    python -m benchmarks.packages [FOLDER]

The wheels come from `pip download --no-deps`, and are kept in FOLDER. It exits with 1 if a check fails.
"""

import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.packages.answers import Answers, Folder
from bot.packages.question import Answer, Question
from tests.fake_index import FakeIndex

RELEASES = {
    "accelerate": ["0.34.2", "1.0.1", "1.2.1"],
    "transformers": ["4.47.0", "4.48.0", "4.56.2", "4.57.0"],
}
CASES = [
    (
        Question(
            kind="keyword",
            distribution="accelerate",
            version="1.2.1",
            module="accelerate",
            owner="Accelerator.__init__",
            name="dispatch_batches",
        ),
        {"before": "0.34.2", "removed": "1.0.1"},
    ),
    (
        Question(
            kind="name",
            distribution="transformers",
            version="4.56.2",
            module="transformers",
            name="Qwen3VLForConditionalGeneration",
        ),
        {"after": "4.57.0", "added": True},
    ),
    (
        Question(
            kind="name",
            distribution="transformers",
            version="4.48.0",
            module="transformers.pytorch_utils",
            name="is_torch_greater_or_equal_than_1_13",
        ),
        {"before": "4.47.0", "removed": "4.48.0", "after": "4.56.2", "added": True},
    ),
]


def wheels(folder: Path) -> list[Path]:
    found = []
    for name, versions in RELEASES.items():
        for version in versions:
            found.append(folder / f"{name}-{version}-py3-none-any.whl")
            if not found[-1].exists():
                download = ["download", "--quiet", "--no-deps", "--only-binary=:all:", "--dest", str(folder)]
                subprocess.run([sys.executable, "-m", "pip", *download, f"{name}=={version}"], check=True)
    return found


def ask(index: FakeIndex, answers: Answers, question: Question) -> tuple[Answer | None, int, float]:
    """Give the answer, the bytes that the index sent for it, and the seconds."""
    index.served.clear()
    began = time.perf_counter()
    return answers.ask(question), index.bytes_sent, time.perf_counter() - began


def main() -> int:
    failures = 0
    with TemporaryDirectory() as temporary, FakeIndex() as index:
        for wheel in wheels(Path(sys.argv[1] if sys.argv[1:] else temporary)):
            index.add(wheel)
        print("| Name | Right | Wheels | Read with ranges | Read without | Read again | Seconds |\n" + "|---" * 7 + "|")
        for question, wanted in CASES:
            index.ranges = False
            whole_answer, whole, _ = ask(index, Answers(index.url, Folder(Path(temporary, "whole"))), question)
            index.ranges, answers = True, Answers(index.url, Folder(Path(temporary, "ranges")))
            answer, read, seconds = ask(index, answers, question)
            opened = [len(index.files[name].data) for name in index.opened]
            repeated, again, _ = ask(index, answers, question)
            given = answer.model_dump(exclude_defaults=True, exclude={"outcome", "in_latest"}) if answer else {}
            right = given == wanted and answer == whole_answer == repeated
            failures += not right or read >= sum(opened) / 10 or again > 0
            shares = f"{read / sum(opened):.3f} | {whole / sum(opened):.3f}"
            verdict = "yes" if right else given
            print(f"| `{question.name}` | {verdict} | {len(opened)} | {shares} | {again} | {seconds:.1f} |")
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main())
