"""Word the note on a missing name. Every value in it has passed the patterns of `question.py`."""

from packaging.version import Version

from bot.packages.missing import MissingName
from bot.packages.question import Answer, Question
from bot.text.versions import within

NOTE_ID = "missing-name"


def missing_note(missing: MissingName) -> str | None:
    """Write the note in Markdown, or give None where nothing shows a mismatch."""
    answer = missing.answer
    if answer and answer.outcome == "found" and (answer.before or answer.after):
        return f"{_history(missing.question, answer)}{_situation(missing, answer)} {_advice(missing, answer)}"
    if not missing.likely or (answer and answer.outcome == "present"):
        return None
    return _likely_mismatch(missing)


def _likely_mismatch(missing: MissingName) -> str:
    question, other = missing.question, missing.wanted_by
    package = question.distribution
    have = missing.version(package)
    lacking = f"{package} {have.shown}" if have else f"the installed {package}"
    theirs = missing.version(other) if other else None
    wanting = f"`{other}` {theirs.shown}" if theirs else f"`{other}`" if other else "the code"
    if question.kind == "keyword":
        wanted = f"passes `{question.name}` to `{_callable(question)}`, and {lacking} rejects it"
    else:
        wanted = f"needs `{question.owner or question.module}.{question.name}`, and does not find it in {lacking}"
    cause = "Their versions likely do not match." if other else f"It was likely written for another {package} release."
    unknown = [name for name, version in ((package, have), (other, theirs)) if name and not version]
    asked = " and ".join(f"`{name}`" for name in unknown)
    ask = f" Which version{'s' * (len(unknown) > 1)} of {asked} do you have?" if unknown else ""
    return f"{wanting[0].upper()}{wanting[1:]} {wanted}. {cause}{ask}"


def _history(question: Question, answer: Answer) -> str:
    """Say which releases have the name. "Up to" and "from" need the neighbouring release to have been read."""
    package, spans = question.distribution, []
    if answer.before:
        spans.append(f"{'up to' if answer.removed else 'in'} {package} {answer.before}")
    if answer.after:
        release = answer.after if answer.before else f"{package} {answer.after}"
        spans.append(f"from {release} on" if answer.added and answer.in_latest else f"in {release}")
    has = {
        "name": f"`{question.module}` has `{question.name}`",
        "module": f"`{question.module}.{question.name}` exists",
        "attribute": f"`{question.owner}` has `{question.name}`",
        "keyword": f"`{_callable(question)}` takes `{question.name}`",
    }[question.kind]
    return f"{has} {', and again '.join(spans)}."


def _situation(missing: MissingName, answer: Answer) -> str:
    have, other = missing.version(missing.question.distribution), missing.wanted_by
    verb = {"keyword": "passes", "module": "imports"}.get(missing.question.kind, "uses")
    wants = f"`{other}` {'' if answer.after else 'still '}{verb} it"
    if have:
        return f" You have {have.shown}, and {wants}." if other else f" You have {have.shown}."
    return f" Yours is likely {'older' if answer.after else 'newer'}{f', and {wants}' if other else ''}."


def _advice(missing: MissingName, answer: Answer) -> str:
    package, python = missing.question.distribution, missing.version("python")
    if answer.after:
        upgrade = f"Install `{package}{'>=' if answer.in_latest else '=='}{answer.after}`"
        if not (python and answer.python and within(python, f">={answer.python}") is False):
            return f"{upgrade}."
        if not answer.before:
            return f"{upgrade}, which needs Python {answer.python} or later."
    bound = f"<{_short(answer.removed)}" if answer.removed else f"=={answer.before}"
    other = f", or a newer `{missing.wanted_by}`" if missing.wanted_by and not answer.after else ""
    return f"Install `{package}{bound}`{other}."


def _callable(question: Question) -> str:
    return (question.owner or "").removesuffix(".__init__").removesuffix(".__new__")


def _short(version: str) -> str:
    """Drop a release's last zero: 1.0.0 is 1.0."""
    return version.removesuffix(".0") if len(Version(version).release) > 2 else version
