"""The conditions that signatures and compatibility rules put on a report, as they are written in YAML."""

from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, GetJsonSchemaHandler, model_validator
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema

from bot.extract.system import OperatingSystem
from bot.files.yaml_model import Strict
from bot.knowledge.phrases import phrase_parts
from bot.text.patterns import Pattern
from bot.text.versions import Package, Range

ID_PATTERN = r"^[a-z0-9][a-z0-9._-]{0,79}$"

Id = Annotated[str, Field(pattern=ID_PATTERN)]
Markdown = Annotated[str, Field(min_length=1, max_length=2000)]
Name = Annotated[str, Field(min_length=1, max_length=500)]
Format = Annotated[int, Field(ge=1, le=1)]


class OneOrMany(BeforeValidator):
    """Marks a list for which a single item may stand."""

    def __init__(self) -> None:
        super().__init__(lambda value: value if isinstance(value, list | tuple) else [value])

    def __get_pydantic_json_schema__(self, schema: CoreSchema, handler: GetJsonSchemaHandler) -> JsonSchemaValue:
        many = handler(schema)
        return {"anyOf": [many["items"], many]}


class Shorthand(Strict):
    """A mapping for which plain text may stand: the text is the value of its first key."""

    @model_validator(mode="before")
    @classmethod
    def _expand(cls, value: Any) -> Any:
        if isinstance(value, dict) and len(value) == 1 and not str(next(iter(value))).islower():
            raise ValueError("text with a colon in it needs quotes")
        return {next(iter(cls.model_fields)): value} if isinstance(value, str) else value

    @classmethod
    def __get_pydantic_json_schema__(cls, schema: CoreSchema, handler: GetJsonSchemaHandler) -> JsonSchemaValue:
        return {"anyOf": [{"type": "string"}, handler(schema)]}


class Text(Shorthand):
    """A phrase, or `regex: PATTERN`."""

    phrase: Name | None = None
    """Found whatever its case, spacing and line breaks. `...` stands for up to 300 characters."""
    regex: Pattern | None = None
    """A regular expression, with `^` and `$` at each line."""

    @model_validator(mode="after")
    def _one_form(self) -> Self:
        if (self.phrase is None) == (self.regex is None):
            raise ValueError("give a phrase or a regex")
        if self.phrase and not phrase_parts(self.phrase):
            raise ValueError("a phrase needs some text besides `...`")
        return self


class FramePattern(Shorthand):
    """A function's name, or a mapping that describes a frame. `*` stands for any characters."""

    function: Name | None = None
    """The name, with as many of its qualifiers as you like: `Store::get` fits `c10d::Store::get`."""
    file: Name | None = None
    """The end of the source path, with forward slashes."""
    module: Name | None = None
    """The binary's file name, or the top-level package of interpreted code."""
    source: Name | None = None
    """A phrase in the frame's line of source code."""

    @model_validator(mode="after")
    def _not_empty(self) -> Self:
        if not (self.function or self.file or self.module or self.source):
            raise ValueError("give a function, file, module or source")
        return self


Texts = Annotated[tuple[Text, ...], Field(max_length=50), OneOrMany()]
FramePatterns = Annotated[tuple[FramePattern, ...], Field(max_length=50), OneOrMany()]


class Condition(Strict):
    """Holds when every one of its keys does. A list offers alternatives, except under `frames`."""

    kind: Annotated[tuple[Name, ...], OneOrMany()] = ()
    """A signal's name, `panic`, or an exception's class."""
    message: Texts = ()
    """What the program printed as it failed. A mention in passing does not count."""
    warning: Texts = ()
    """Like `message`, but the program goes on after it, so any crash that is not in `leads_to` casts doubt."""
    innermost: FramePatterns = ()
    """The innermost named frame that is not noise."""
    frames: FramePatterns = ()
    """Frames that one crashing stack must all have, innermost first. Others may lie between them."""
    text: Texts = ()
    """Anywhere in the report, the reporter's own words included."""
    without: Texts = ()
    """None of these may be anywhere in the report."""
    versions: dict[Package, Range] = Field(default_factory=dict)
    """Packages whose version the report must give, each with its range."""
    in_project: bool = False
    """The innermost frame outside the libraries is the project's, and so not of the reporter's own script."""
    os: Annotated[tuple[OperatingSystem, ...], OneOrMany()] = ()
    """The operating system that the report must show."""

    @model_validator(mode="after")
    def _not_empty(self) -> Self:
        if not any(getattr(self, key) for key in Condition.model_fields):
            raise ValueError(f"a condition needs one of: {', '.join(Condition.model_fields)}")
        return self


Conditions = Annotated[tuple[Condition, ...], Field(max_length=50), OneOrMany()]
