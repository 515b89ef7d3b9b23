"""The labels that a verdict earns."""

from bot.fixes.paths import path_label
from bot.settings import LabelSettings
from bot.verdict import Verdict


def earned_labels(verdict: Verdict, names: LabelSettings) -> list[str]:
    """List the labels of the claims that are said, with the two that only describe the crash: `crash` and its path."""
    if not verdict.is_crash or verdict.fault.illustrates:
        return []
    earned = {label for claim in verdict.decision.said() for label in claim.labels}
    if verdict.fault.is_ours:
        earned.add("crash")
    if not verdict.awaited:
        earned.discard("needs_backtrace")
    if "regression" in earned:
        earned.discard("possible_duplicate")
    labels = [*(name for key, name in names if key in earned), path_label(verdict.extraction, names.paths)]
    return list({name.lower(): name for name in labels if name}.values())
