"""A known crash, as it is written in a signature file."""

from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, WithJsonSchema, model_validator

from bot.files.yaml_model import Strict
from bot.knowledge.conditions import Condition, Conditions, Format, Id, Markdown, Name, OneOrMany, Shorthand, Texts
from bot.text.packages import package_name
from bot.text.versions import Package, Range, Release, Status, parse
from bot.verdict import SignatureType


def split_fix(text: str) -> tuple[str, Release]:
    """Give the package and the version of a `fixed_in` value."""
    name, _, version = text.strip().rpartition(" ")
    release = parse(version)
    if not name or not release:
        raise ValueError(f"{text!r} is not a package and a version, such as `torch 2.4.0`")
    return package_name(name), release


def _checked_fixes(value: object) -> object:
    """Keep a list of fixes as one text. Its later entries may leave the package out."""
    if not isinstance(value, str | list):
        return value
    first, *rest = (
        each.strip() for each in (value if isinstance(value, str) else ",".join(map(str, value))).split(",")
    )
    fixes = [first, *(each if " " in each else f"{first.rpartition(' ')[0]} {each}" for each in rest)]
    if len({split_fix(each)[0] for each in fixes}) > 1:
        raise ValueError("the fixed versions must all be of one package")
    return ", ".join(fixes)


_TEXT_OR_LIST = WithJsonSchema({"type": ["string", "array"], "items": {"type": ["string", "number"]}, "minItems": 1})


class Pattern(Condition):
    """One way to recognise the crash."""

    confidence: Literal["likely", "related"] = "likely"
    """`related` for evidence that is too weak for a confident answer."""

    @model_validator(mode="after")
    def _describes_a_crash(self) -> Self:
        if not (self.message or self.warning or self.innermost or self.frames or self.text):
            raise ValueError("needs a message, warning, innermost, frames or text: alone, the rest fits any crash")
        return self


class Diagnosis(Strict):
    """What a reply says of the crash."""

    cause: Markdown | None = None
    inferred: bool = False
    """Nobody upstream stated the cause, so a reply calls it "likely"."""
    affected: dict[Package, Range] = Field(default_factory=dict)
    """The versions that have the crash. On a version outside them, a match is only `related`."""
    fixed_in: Annotated[Name, BeforeValidator(_checked_fixes), _TEXT_OR_LIST] | None = None
    """The package and its first version with the fix, `torch 2.4.0`, or a list with the first of each release line."""
    past_fix: Markdown | None = None
    """What to tell someone who has the fix already, if not that this may be a regression."""
    workaround: Markdown | None = None
    """What to do about it. For a symptom, the next steps."""
    request: Id | None = None
    """The id of the request that fits this crash."""


class Variant(Diagnosis):
    """A different answer for some reports. Its keys replace the signature's; `null` removes one."""

    when: Annotated[Conditions, Field(min_length=1)]
    """It applies if any of these holds."""
    confidence: Literal["likely", "related"] = "likely"
    """`related` lowers the confidence of the match."""


class Example(Shorthand):
    """A report's body, or a mapping that also says what the answer must be."""

    report: Annotated[str, Field(min_length=1)]
    status: Status | None = None
    says: Annotated[tuple[Name, ...], OneOrMany()] = ()
    """Text that the cause, the workaround or a version note must contain."""


class Examples(Strict):
    match: tuple[Example, ...] = ()
    """Reports that must be a `likely` match."""
    related: tuple[Example, ...] = ()
    """Reports that must be a `related` match."""
    no_match: tuple[Example, ...] = ()
    """Reports that must not match at all."""


class Signature(Diagnosis):
    """A known crash: how to recognise it, and what to tell the reporter."""

    format: Format = 1
    """The version of this file format."""
    id: Id = ""
    """The default is the file's name without `.yml`."""
    title: Annotated[str, Field(min_length=1, max_length=200)]
    """One line that names the crash."""
    type: SignatureType = "bug"
    """Two reports of a `bug` are the same crash. A `class` has a cause, but each report has its own instance of it.
    A `symptom` has next steps and no cause."""
    match: Annotated[tuple[Pattern, ...], Field(min_length=1, max_length=50), OneOrMany()]
    """A report matches if any of these holds."""
    unless: Conditions = ()
    """Any of these rules a match out."""
    named_by: Texts = ()
    """Words in the title or the prose which show that the reporter has the diagnosis, so that a reply leaves it out."""
    leads_to: Texts = ()
    """Signals and errors in which this crash ends. Beside any other, its message alone is only `related`."""
    variants: tuple[Variant, ...] = ()
    """The first one that applies changes the answer."""
    sources: Annotated[tuple[Name, ...], OneOrMany()] = ()
    """Where the facts come from, best first."""
    examples: Examples = Field(default_factory=Examples)
    """`bot signatures check` runs them."""

    @model_validator(mode="after")
    def _symptom_has_no_cause(self) -> Self:
        if self.type == "symptom" and any(answer.cause or answer.fixed_in for answer in self.answers):
            raise ValueError("a symptom has no cause and no fixed version: give its next steps under `workaround`")
        return self

    @property
    def answers(self) -> list[Diagnosis]:
        return [self, *self.variants]
