"""Compatibility rules and the contents of containers, as they are written in `compatibility/*.yml`."""

import re
from typing import Annotated, Self

from pydantic import Field, model_validator

from bot.files.yaml_model import Strict
from bot.knowledge.conditions import Condition, Conditions, Format, Id, Markdown, Name, OneOrMany
from bot.knowledge.signature import Example
from bot.text.versions import Package, Range, VersionText

PLACEHOLDER = re.compile(r"(?<!\$)\{([a-z0-9-]+)\}")
Sources = Annotated[tuple[Name, ...], Field(min_length=1), OneOrMany()]


class Table(Strict):
    """What each version of one package needs of another."""

    package: Package
    needs: Package
    rows: dict[Range, Range] = Field(min_length=1)
    """A range of `package`, and the range of `needs` that goes with it. The first row that fits counts."""


class RuleExamples(Strict):
    match: tuple[Example, ...] = ()
    """Reports that must get the note. They need show no crash."""
    no_match: tuple[Example, ...] = ()
    """Reports that must not."""


class Rule(Strict):
    """A combination of versions that does not work."""

    id: Id
    when: Condition | None = None
    """The rule applies if this holds."""
    table: Table | None = None
    """The rule applies if the report's versions break a row."""
    unless: Conditions = ()
    """Any of these switches the rule off for a report."""
    use_bundles: bool = False
    """Count a version that the report does not give, but that its container is known to hold."""
    note: Markdown
    """`{torch}` stands for the report's version of torch, and `{needed}` for the range in the table's row."""
    covered_by: Annotated[tuple[Id, ...], OneOrMany()] = ()
    """Rules and signatures whose version note says the same. Beside one of those, this note is left out."""
    sources: Sources
    """Where the facts come from, best first. The note links to the first address."""
    examples: RuleExamples = Field(default_factory=RuleExamples)
    """`bot signatures check` runs them."""

    @property
    def packages(self) -> list[str]:
        tabled = [self.table.package, self.table.needs] if self.table else []
        return [*tabled, *(self.when.versions if self.when else ())]

    @model_validator(mode="after")
    def _complete(self) -> Self:
        if not self.packages:
            raise ValueError("a rule needs a `table`, or `versions` under `when`")
        for name in PLACEHOLDER.findall(self.note):
            if name not in self.packages and not (self.table and name == "needed"):
                raise ValueError(f"the note has {{{name}}}, which is none of: {', '.join(self.packages)}")
        return self


class Bundle(Strict):
    """A container or a distribution, whose version tells those of the packages in it."""

    id: Id
    package: Package
    """The name under which its own version is read."""
    name: Name
    """What a note calls it."""
    holds: dict[VersionText, dict[Package, VersionText]]
    """Each of its versions, with the packages in it. A version that the report gives wins over these."""
    sources: Sources


class CompatibilityFile(Strict):
    """Version-compatibility rules."""

    format: Format = 1
    """The version of this file format."""
    names: dict[Package, Name] = Field(default_factory=dict)
    """How notes spell a package's name, where that differs from its normalised form."""
    rules: tuple[Rule, ...] = ()
    bundles: tuple[Bundle, ...] = ()
