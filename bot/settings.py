"""A repository's settings, `.github/crashbot.yml`: one section a feature, and a default for everything."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import Field, field_validator, model_validator

from bot.files import yaml_model
from bot.files.yaml_model import Strict
from bot.text import patterns
from bot.text.patterns import Pattern
from bot.text.references import RepositoryName
from bot.text.versions import VersionText

SETTINGS_FILE = ".github/crashbot.yml"
SIGNATURES_FOLDER = ".github/crashbot/signatures"
DEFAULTS_REPOSITORY = ".github"
"""The owner's repository whose files, at the same paths, are the defaults for all its others."""

LabelName = Annotated[str, Field(min_length=1, max_length=50)]
PackageName = Annotated[str, Field(pattern=r"^[\w@][\w@/ .+-]*$", max_length=100)]
MAX_UPSTREAMS = 10


class ProjectSettings(Strict):
    name: str | None = None
    """The project to which a bare "Version" field belongs. The default is the repository's name."""
    packages: tuple[str, ...] = ()
    """More package, namespace or library names whose frames are the project's own."""
    version_pattern: Pattern | None = None
    """A regular expression whose first group is the project's version."""
    oldest_supported: VersionText | None = None
    """A report on an older version gets a note."""
    symbols: str | None = None
    """How to get a build with debug symbols, in Markdown. Added to backtrace requests."""

    @property
    def names(self) -> list[str]:
        return [name for name in (self.name, *self.packages) if name]


class UpstreamSettings(Strict):
    repository: str
    """A public repository, as OWNER/REPO."""
    packages: tuple[PackageName, ...] = Field(default=(), max_length=20)
    """The packages and libraries that it owns. The default is the repository's name."""

    @model_validator(mode="before")
    @classmethod
    def _allow_short_forms(cls, data: object) -> object:
        """Take a bare name for an entry, and one package for a list."""
        if isinstance(data, dict) and isinstance(packages := data.get("packages", ()), str | None):
            return data | {"packages": [each.strip() for each in packages.split(",")] if packages else []}
        return {"repository": data} if isinstance(data, str) else data

    @field_validator("repository")
    @classmethod
    def _check_name(cls, name: str) -> str:
        return str(RepositoryName.read(name))

    @property
    def place(self) -> RepositoryName:
        return RepositoryName.read(self.repository)

    @property
    def owned(self) -> tuple[str, ...]:
        return self.packages or (self.place.short,)


class SignatureSettings(Strict):
    disable: tuple[str, ...] = ()
    """Ids of bundled signatures, compatibility rules and requests to switch off."""


class PackageSettings(Strict):
    look_up: bool | None = None
    """Ask the package index which releases have a missing name. By default, only a public repository does."""


class LabelSettings(Strict):
    """Label names. `null` switches a label off."""

    crash: LabelName | None = "crash"
    needs_backtrace: LabelName | None = "needs-backtrace"
    possible_duplicate: LabelName | None = "possible-duplicate"
    regression: LabelName | None = "regression"
    """For a crash that is back in a release that has its fix."""
    burst: LabelName | None = "crash-burst"
    """For the issue that stands for a crash which several people have just reported."""
    upstream: LabelName | None = "upstream"
    """For a crash that a followed upstream has too, where the fault is not the project's."""
    paths: dict[Annotated[str, Field(min_length=1, max_length=200)], LabelName] = Field(default={}, max_length=200)
    """Labels by the path of the innermost frame that is the project's, as in `src/gpu: area/gpu`."""

    @property
    def names(self) -> set[str]:
        """Every label that the bot may set, in lower case."""
        named = (*self.model_dump(exclude={"paths"}).values(), *self.paths.values())
        return {name.lower() for name in named if name}


class IgnoreSettings(Strict):
    bots: bool = True
    """Ignore issues opened by bots."""
    authors: tuple[str, ...] = ()
    labels: tuple[str, ...] = ()
    titles: tuple[Pattern, ...] = ()

    @patterns.budget()
    def covers(self, title: str, author: str | None, by_bot: bool, labels: Iterable[str] = ()) -> bool:
        return (
            (self.bots and by_bot)
            or (author or "").lower() in {each.lower().removeprefix("@") for each in self.authors}
            or not {name.lower() for name in labels}.isdisjoint(name.lower() for name in self.labels)
            or any(patterns.search(pattern, title) for pattern in self.titles)
        )


class CommentSettings(Strict):
    first_per_hour: int = Field(default=20, ge=1)
    """At most this many issues get their first comment in any hour. The others wait."""


class SaySettings(Strict):
    """What a reply may hold. With everything switched off, the bot only labels."""

    floor: float = Field(default=0.8, ge=0, le=1)
    """A claim is posted when its chance of being welcome is at least this. The others are held for maintainers."""
    matches: bool = True
    """An issue with the same crash, here or in another repository."""
    hints: bool = True
    """The dependency in which the process faulted."""
    known_crashes: bool = True
    notes: bool = True
    """Version notes."""
    requests: bool = True
    """Requests for a backtrace, a log or versions."""
    source: bool = True
    """The project's lines that crashed, folded into a reply that is made anyway."""


class RetriageSettings(Strict):
    comment_on_old_issues: bool = False
    """Let the nightly pass make a first comment on open issues from before the installation."""
    max_writes: int = Field(default=100, ge=0)
    """At most this many writes to GitHub in one pass."""
    digest_issue: bool | None = None
    """Keep the held claims and the digest in one issue. By default, it opens when a claim is first held."""


class Settings(Strict):
    dry_run: bool = False
    """Log what would be written, and write nothing."""
    project: ProjectSettings = Field(default_factory=ProjectSettings)
    upstream: tuple[UpstreamSettings, ...] = Field(default_factory=tuple, max_length=MAX_UPSTREAMS)
    """Public repositories whose issues and fixes are compared with crashes in dependencies."""
    siblings: bool = False
    """Match the owner's other public repositories that say so too, and let them match this one."""
    review: bool | None = None
    """Send excerpts to the operator's reviewing model, if there is one. By default, only a public repository does."""
    signatures: SignatureSettings = Field(default_factory=SignatureSettings)
    packages: PackageSettings = Field(default_factory=PackageSettings)
    labels: LabelSettings = Field(default_factory=LabelSettings)
    ignore: IgnoreSettings = Field(default_factory=IgnoreSettings)
    comments: CommentSettings = Field(default_factory=CommentSettings)
    say: SaySettings = Field(default_factory=SaySettings)
    retriage: RetriageSettings = Field(default_factory=RetriageSettings)

    @model_validator(mode="before")
    @classmethod
    def _allow_empty_sections(cls, data: object) -> object:
        """Commenting out a section's last key leaves its heading with no value."""
        if not isinstance(data, dict):
            return data
        sections = {name for name, field in cls.model_fields.items() if field.default_factory}
        return {key: value for key, value in data.items() if value is not None or key not in sections}

    @field_validator("upstream", mode="before")
    @classmethod
    def _allow_one_upstream(cls, data: object) -> object:
        """Take one entry for a list, and `OWNER/REPO: [packages]` for an entry."""

        def entries(each: object) -> list[object]:
            if isinstance(each, dict) and each and all("/" in key for key in each):
                return [{"repository": name, "packages": packages} for name, packages in each.items()]
            return [each]

        return [entry for each in (data if isinstance(data, list | tuple) else [data]) for entry in entries(each)]

    @field_validator("upstream")
    @classmethod
    def _check_once(cls, upstream: tuple[UpstreamSettings, ...]) -> tuple[UpstreamSettings, ...]:
        keys = [each.place.key for each in upstream]
        if twice := next((key for key in keys if keys.count(key) > 1), None):
            raise ValueError(f"{twice} is listed twice")
        return upstream

    def over(self, defaults: "Settings") -> "Settings":
        """Fill in what these settings leave out from the owner's, key by key.

        The project's name is not inherited, and neither is consent to a review.
        """
        merged = defaults.model_dump(exclude_unset=True, exclude={"project": {"name"}})
        merged |= {"review": None} if defaults.review else {}
        for key, value in self.model_dump(exclude_unset=True).items():
            merged[key] = merged.get(key, {}) | value if isinstance(value, dict) else value
        return Settings.model_validate(merged)

    def for_project(self, name: str | None) -> "Settings":
        """The same settings under another project name, if one is given."""
        if not name:
            return self
        return self.model_copy(update={"project": self.project.model_copy(update={"name": name})})


def parse_settings(text: str, name: str = SETTINGS_FILE) -> Settings:
    """Raises `InputError` with the file and line of the first mistake."""
    return yaml_model.load(name, text, Settings)
