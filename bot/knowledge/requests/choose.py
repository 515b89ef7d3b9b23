"""Choose the requests that fit a report, and fill them in."""

import re
from collections.abc import Iterable
from typing import TypeVar

from bot.knowledge.requests.facts import FACTS
from bot.knowledge.requests.recipes import PLACEHOLDER, Fact, Passage, Recipes, RequestRule
from bot.knowledge.requests.situation import Situation
from bot.text import patterns
from bot.verdict import Request

_VALUE_AND_SPACE = re.compile(rf"(?<!\S){PLACEHOLDER.pattern} ")
_Passage = TypeVar("_Passage", bound=Passage)


def choose_requests(situation: Situation, recipes: Recipes) -> list[Request]:
    """Choose what to ask of a crash report. A known crash's own request comes first."""
    named, writer = {match.request for match in situation.likely}, _Writer(situation, recipes)
    fitting = [
        rule
        for rule in sorted(recipes.requests, key=lambda rule: rule.id not in named)
        if (rule.id in named or (rule.when and all(map(writer.holds, rule.when))))
        and not any(map(writer.holds, (*rule.unless, *recipes.never)))
    ]
    return list(filter(None, map(writer.write, fitting)))


class _Writer:
    def __init__(self, situation: Situation, recipes: Recipes) -> None:
        self._situation = situation
        self._recipes = recipes
        self._known: dict[str, bool] = {}

    def holds(self, facts: str) -> bool:
        return any(map(self._holds, facts.split(" or ")))

    def _holds(self, fact: str) -> bool:
        name = fact.removeprefix("not ")
        if name not in self._known:
            defined, built_in = self._recipes.facts.get(name), FACTS.get(name)
            self._known[name] = self._shows(defined) if defined else bool(built_in and built_in(self._situation))
        return self._known[name] == (name == fact)

    def write(self, rule: RequestRule) -> Request | None:
        recipe = self._first(rule.recipes)
        if recipe is None:
            return None
        correction = self._first(rule.corrections)
        opening = [self._fill(passage.text) for passage in (correction, recipe) if passage]
        parts = opening if "\n" in opening[0] else [" ".join(opening)]
        if recipe.command:
            parts.append("\n".join(["```sh", *map(self._command_line, recipe.command.strip().split("\n")), "```"]))
        parts.append(self._fill(recipe.then or ""))
        parts += [self._fill(hint.text) for hint in rule.hints if self._fits(hint)]
        text = "\n\n".join(filter(None, parts))
        is_backtrace = rule.id in self._recipes.backtraces
        return Request(rule.id, recipe.summary or rule.summary, text, is_backtrace, opening[0] if correction else "")

    def _command_line(self, line: str) -> str:
        """Fill in a line of a command. An empty value leaves no gap."""
        indent = line[: len(line) - len(line.lstrip())]
        return indent + self._fill(_VALUE_AND_SPACE.sub(lambda it: it[0] if self._value(it[1]) else "", line))

    def _shows(self, fact: Fact) -> bool:
        extraction = self._situation.extraction
        return bool(
            (fact.version and fact.version in extraction.versions)
            or (fact.message and patterns.search(fact.message, f"{extraction.kind or ''}: {extraction.message or ''}"))
            or any(trace.format in fact.format and trace.role != "bystander" for trace in self._situation.traces)
            or (fact.title and patterns.search(fact.title, extraction.title))
            or (fact.words and patterns.search(fact.words, self._situation.words))
            or (fact.text and patterns.search(fact.text, self._situation.text))
        )

    def _fits(self, passage: Passage) -> bool:
        return all(map(self.holds, passage.when))

    def _first(self, passages: Iterable[_Passage]) -> _Passage | None:
        return next(filter(self._fits, passages), None)

    def _fill(self, text: str) -> str:
        return PLACEHOLDER.sub(lambda placeholder: self._value(placeholder[1]), text).strip()

    def _value(self, name: str) -> str:
        if name not in self._recipes.snippets:
            return self._situation.values[name]
        passage = self._first(self._recipes.snippets[name])
        text = passage.text if passage else ""
        return PLACEHOLDER.sub(lambda inner: self._situation.values[inner[1]], text).rstrip()
