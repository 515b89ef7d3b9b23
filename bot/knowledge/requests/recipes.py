"""Requests, as they are written in YAML."""

import logging
import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, Self

from pydantic import Field, model_validator

from bot.errors import InputError
from bot.files import yaml_model
from bot.files.yaml_model import Strict
from bot.knowledge.conditions import Format, Id, Markdown, OneOrMany
from bot.knowledge.requests.facts import FACTS, VALUES
from bot.text.patterns import Pattern

log = logging.getLogger(__name__)

PLACEHOLDER = re.compile(r"(?<!\$)\{([a-z][a-z0-9-]*)\}")  # {command}, but not the shell's ${name}
MAX_FACTS = 200
"""In all files together. Each is a search with its own time limit."""
RETIRED_REQUESTS = frozenset({"full-trace", "runtime-stack", "rust-backtrace"})
"""Ids that a repository's settings and signatures may still name. Nothing is asked for them."""
RETIRED_FACTS = frozenset(
    {"panic", "rust", "failed-test", "panic-in-library", "rust-frames", "titled-as-failure", "reproducer", "dart"}
    | {"tried-debuginfod"}
    | {f"{runtime}-error" for runtime in ("dart", "php", "lua", "julia", "r", "beam", "haskell", "swift")}
)
"""Facts that a repository's request files may still name. They never hold, unless a file defines them."""

_FACT = r"(not )?[a-z0-9][a-z0-9._-]*"
Facts = Annotated[tuple[Annotated[str, Field(pattern=rf"^{_FACT}( or {_FACT})*$")], ...], OneOrMany()]
Summary = Annotated[str, Field(min_length=1, max_length=100)]


class Fact(Strict):
    """Something that a report may show. It holds if any of its keys does."""

    text: Pattern | None = None
    """A regular expression, searched in the report."""
    message: Pattern | None = None
    """A regular expression, searched in the crash's kind and message."""
    words: Pattern | None = None
    """A regular expression, searched in the title and in what the reporter wrote outside code blocks."""
    title: Pattern | None = None
    """A regular expression, searched in the title."""
    format: Annotated[tuple[Id, ...], OneOrMany()] = ()
    """Formats, of which one of the reporter's traces has one."""
    version: Id | None = None
    """A package whose version the report gives."""

    @model_validator(mode="after")
    def _not_empty(self) -> Self:
        if not (any(self.model_dump().values())):
            raise ValueError("a fact needs a text, a message, words, a title, a format or a version")
        return self


class Passage(Strict):
    when: Facts = ()
    """Facts that must all hold. Each is `NAME`, `not NAME`, or several of these joined by `or`."""
    text: Markdown


class Recipe(Passage):
    """One way to get what is asked for. `text` leads up to the command."""

    summary: Summary | None = None
    """In place of the request's own."""
    command: Markdown | None = None
    """What to paste into a shell."""
    then: Markdown | None = None
    """What to do after the command."""


class RequestRule(Strict):
    id: Id
    summary: Summary
    """One plain line, shown while the request is folded."""
    backtrace: bool = False
    """It asks for a stack, so the issue gets the `needs-backtrace` label. That also holds for a request that replaces
    such a one, and for one that has `needs-native-backtrace` or `native-fault` under `when`."""
    when: Facts = ()
    """Facts that must all hold. Without any, it is asked only where a signature names it."""
    unless: Facts = ()
    """Any of these means that the report has the answer already. It holds against a signature too."""
    corrections: tuple[Passage, ...] = ()
    """What went wrong in an earlier attempt. The first that fits opens the request."""
    recipes: Annotated[tuple[Recipe, ...], Field(min_length=1)]
    """The first that fits is used. If none does, nothing is asked."""
    hints: tuple[Passage, ...] = ()
    """All that fit are added."""


class RequestFile(Strict):
    """Things to ask a reporter for, and how to get them."""

    format: Format = 1
    """The version of this file format."""
    facts: dict[Id, Fact] = Field(default_factory=dict)
    """Names for `when` and `unless`, besides the built-in ones or in their place. Every file can use them."""
    snippets: dict[Id, Annotated[tuple[Passage, ...], OneOrMany()]] = Field(default_factory=dict)
    """Text for `{NAME}`: the first passage that fits, or nothing. A snippet cannot hold another."""
    never: Facts = ()
    """If any of these holds, nothing at all is asked."""
    requests: tuple[RequestRule, ...] = ()


@dataclass(frozen=True, slots=True)
class Recipes:
    requests: tuple[RequestRule, ...]
    facts: Mapping[str, Fact]
    snippets: Mapping[str, tuple[Passage, ...]]
    never: tuple[str, ...]
    backtraces: frozenset[str]
    """The ids of the requests for a stack, as opposed to logs or versions."""

    @property
    def ids(self) -> list[str]:
        return [request.id for request in self.requests]


def load_recipes(files: Mapping[str, str], disabled: Collection[str] = ()) -> Recipes:
    """Load the request files. A later file's request, fact or snippet replaces an earlier one of that name."""
    parsed = {name: _parse(name, text) for name, text in files.items()}
    requests = {request.id: request for file in parsed.values() for request in file.requests}
    recipes = Recipes(
        requests=tuple(request for request in requests.values() if request.id not in disabled),
        facts={name: fact for file in parsed.values() for name, fact in file.facts.items()},
        snippets={name: snippet for file in parsed.values() for name, snippet in file.snippets.items()},
        never=tuple(fact for file in parsed.values() for fact in file.never),
        backtraces=frozenset(
            request.id
            for file in parsed.values()
            for request in file.requests
            if request.backtrace or not {"needs-native-backtrace", "native-fault"}.isdisjoint(request.when)
        ),
    )
    for name, file in reversed(parsed.items()):
        if len(recipes.facts) > MAX_FACTS and file.facts:
            raise InputError(f"more than {MAX_FACTS} facts in all", path=name)
        for word, mistake in _mistakes(file, recipes):
            found = re.search(rf"(?m)^(?! *#).*(?<![\w-]){re.escape(word)}(?![\w-])", files[name])
            line = files[name].count("\n", 0, found.start() if found else 0) + 1
            raise InputError(mistake, path=name, line=line)
    return recipes


@lru_cache(maxsize=64)
def _parse(name: str, text: str) -> RequestFile:
    return yaml_model.load(name, text, RequestFile)


def _mistakes(file: RequestFile, recipes: Recipes) -> Iterator[tuple[str, str]]:
    """Give each wrong word, with what is wrong about it."""
    for name in file.snippets.keys() & VALUES:
        yield f"{name}:", f"{name!r} is built in; choose another name"
    ids = [request.id for request in file.requests]
    yield from ((id, f"the id {id!r} is given twice") for id in ids if ids.count(id) > 1)
    snippets = [passage for snippet in file.snippets.values() for passage in snippet]
    passages = [part for rule in file.requests for part in (*rule.corrections, *rule.recipes, *rule.hints)]
    used = [fact for rule in file.requests for fact in (*rule.when, *rule.unless)]
    used += file.never
    used += [fact for passage in (*snippets, *passages) for fact in passage.when]
    for name in (fact.removeprefix("not ") for facts in used for fact in facts.split(" or ")):
        if name in FACTS or name in recipes.facts:
            continue
        if name in RETIRED_FACTS:
            log.warning("the fact %r is no longer bundled and never holds; define it under `facts`", name)
        else:
            yield name, f"no fact is called {name!r}"
    for group, known in ((snippets, [*VALUES]), (passages, [*VALUES, *recipes.snippets])):
        for passage in group:
            more = (passage.command or "", passage.then or "") if isinstance(passage, Recipe) else ()
            for name in PLACEHOLDER.findall(" ".join((passage.text, *more))):
                if name not in known:
                    yield f"{{{name}}}", f"nothing fills {{{name}}}; there are {', '.join(known)}"
