"""Names of repositories, and references to their issues, as people write them."""

import re
from typing import NamedTuple, Self

DEFAULT_HOST = "github.com"

NAME = r"[\w.-]+/[\w.-]+"
ISSUE = rf"(?:https?://(?P<host>[\w.:-]+)/(?P<linked>{NAME})/issues/|(?P<named>{NAME})?#)(?P<number>[0-9]{{1,9}})"
"""The pattern of `#12`, `acme/widgets#12` and an issue's address."""

_REPOSITORY = re.compile(
    r"(?:(?:https?://|git@)?(?P<host>[\w-]+[.:][\w.:-]*\w)[/:])?"
    r"(?P<name>\w[\w-]{0,99}/(?!\.\.?(?:/|$))[\w.-]{1,100}?)(?:\.git|/issues)?/?",
    re.ASCII,
)


class RepositoryName(NamedTuple):
    """A repository's name, with its host if one was given."""

    full_name: str
    host: str = ""
    """Empty where the name was given without one."""

    @classmethod
    def read(cls, text: str) -> Self:
        """Read `OWNER/REPO` or a repository's address. Raises `ValueError` for anything else.

        >>> [str(RepositoryName.read(it)) for it in ("acme/gramlib", "https://www.github.com/acme/gramlib.git")]
        ['acme/gramlib', 'github.com/acme/gramlib']
        """
        if not (found := _REPOSITORY.fullmatch(text.strip())):
            raise ValueError("expected OWNER/REPO, or the repository's web address")
        return cls(found["name"], (found["host"] or "").lower().removeprefix("www.").removeprefix("redirect."))

    @property
    def key(self) -> str:
        """The name as it is compared: GitHub ignores case."""
        return self.full_name.lower()

    @property
    def short(self) -> str:
        return self.full_name.partition("/")[2]

    def is_on(self, host: str) -> bool:
        return self.host in ("", host.lower())

    def __str__(self) -> str:
        return f"{self.host}/{self.full_name}" if self.host else self.full_name


class Reference(NamedTuple):
    """An issue of another repository."""

    place: RepositoryName
    number: int

    @classmethod
    def read(cls, text: str) -> Self:
        """Read what `str` gives, or an issue's address. Raises `ValueError` for anything else."""
        name, _, number = re.sub(r"/issues/(?=[0-9]+$)", "#", text.strip()).rpartition("#")
        if not re.fullmatch(r"[0-9]{1,9}", number):
            raise ValueError("expected OWNER/REPO#NUMBER, or an issue's address")
        return cls(RepositoryName.read(name), int(number))

    def __str__(self) -> str:
        return f"{self.place}#{self.number}"


def target(found: re.Match[str], repository: str | None) -> int | Reference | None:
    """Turn a match of `ISSUE` into a number of `repository`, or a reference to another.

    Where the repository is unknown, as it may be in a file, a link is taken to point into it.
    """
    name = found["named"] or (repository and found["linked"])
    if not name or name.lower() == (repository or "").lower():
        return int(found["number"])
    try:
        return Reference(
            RepositoryName.read(f"https://{found['host']}/{name}" if found["host"] else name), int(found["number"])
        )
    except ValueError:
        return None


def repository_of(url: str | None) -> str | None:
    """Give the OWNER/REPO in the web address of an issue or a comment."""
    found = re.match(ISSUE, url or "")
    return found["linked"] if found else None
