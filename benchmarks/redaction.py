"""How many random secrets `redact` misses, and how much ordinary text it hides.

python -m benchmarks.redaction ISSUES...
"""

import random
import string
import sys

from bot.files.issues import read_issues
from bot.profile import build_profile
from bot.text.redact import has_secret, redact
from bot.triage import Triager

ALPHANUMERIC = string.ascii_letters + string.digits
ALPHABETS = {
    "Letters and digits": ALPHANUMERIC,
    "With `-_`": ALPHANUMERIC + "-_",
    "With `!@#$%^&*`": ALPHANUMERIC + "!@#$%^&*",
    "Hexadecimal": string.hexdigits[:16],
    "Lower-case letters": string.ascii_lowercase,
}
LENGTHS = (8, 12, 16, 24)
DRAWS = 2000


def missed(alphabet: str, length: int, carrier: str) -> float:
    """Give the share of secrets of which eight characters in a row are repeated."""
    draw = random.Random(0)
    secrets = ["".join(draw.choices(alphabet, k=length)) for _ in range(DRAWS)]
    shown = ((secret, redact(carrier.format(secret))) for secret in secrets)
    return sum(any(secret[at : at + 8] in text for at in range(length - 7)) for secret, text in shown) / DRAWS


def main() -> None:
    for carrier in ("password={}", "anything={}", "got {} back"):
        print(f"\nMissed in `{carrier}`, at lengths {LENGTHS}")
        for name, alphabet in ALPHABETS.items():
            print(f"  {name:20}", *(f"{missed(alphabet, length, carrier):7.1%}" for length in LENGTHS))
    reports = [report for path in sys.argv[1:] for report in read_issues(path)]
    traces = [trace for each in Triager(build_profile()).analyse_all(reports) for trace in each.extraction.traces]
    texts = {
        "titles": {report.title for report in reports},
        "messages": {trace.message for trace in traces if trace.message},
        "function names": {frame.function for trace in traces for frame in trace.frames if frame.function},
    }
    for name, distinct in texts.items():
        print(f"Something is hidden in {sum(map(has_secret, distinct)):,} of {len(distinct):,} distinct {name}")


if __name__ == "__main__":
    main()
