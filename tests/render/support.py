"""Verdicts from report text, and comments as GitHub's own Markdown renderer reads them."""

import re
from dataclasses import replace
from html.parser import HTMLParser

import cmarkgfm
from cmarkgfm.cmark import Options

from bot.claims.case import Case
from bot.claims.decide import Feedback
from bot.fixes.records import FixHistory
from bot.report import Comment, Report
from bot.triage import conclude
from tests.support.profiles import triage, triager


def verdict_for(body, *, title="It crashes", comments=(), earlier=(), settings="", files=None, templates=None):
    pipeline = triager(settings, files)
    pipeline = replace(pipeline, profile=replace(pipeline.profile, templates=templates or {}))
    report = Report(title, body, number=900, comments=tuple(map(Comment, comments)))
    return triage(pipeline, report, pipeline.index(earlier))


def concluded(findings, settings="say: {floor: 0.5}", templates=None):
    """The verdict that follows from made-up findings. The floor is low enough for all that is `likely`."""
    findings = replace(findings, duplicates=[replace(each, features=_features(each)) for each in findings.duplicates])
    pipeline, report = triager(settings), Report("It crashes")
    profile, fingerprint = pipeline.profile, pipeline.read(report).fingerprint
    case = Case(report, fingerprint, findings, profile.settings, profile.knowledge, FixHistory(), [], {})
    return conclude(case, replace(profile, templates=templates or {}), Feedback())


def _features(match):
    return {"known_bug": 1} if match.confidence == "likely" else {"unproven": 1}


def command_in(markdown):
    """The first block that a reader is told to paste."""
    return re.search(r"^```sh\n(.*?)\n```$", markdown, re.DOTALL | re.MULTILINE)[1]


class Rendered(HTMLParser):
    """`live` is the text outside code and links: where GitHub looks for mentions and references."""

    def __init__(self, markdown):
        super().__init__()
        self.tags, self.links, self.live, self.unfolded, self._open = set(), [], "", "", []
        self.feed(cmarkgfm.github_flavored_markdown_to_html(markdown, options=Options.CMARK_OPT_UNSAFE))

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self._open.append(tag)
        self.links += [value for name, value in attrs if name in ("href", "src")]
        if tag == "summary":
            self.unfolded += "\n"

    def handle_endtag(self, tag):
        if tag in self._open:
            del self._open[len(self._open) - 1 - self._open[::-1].index(tag) :]

    def handle_comment(self, data):
        self.tags.add("!--")

    def handle_data(self, data):
        self.live += " " if {"code", "a"} & set(self._open) else data
        if "details" not in self._open or "summary" in self._open:
            self.unfolded += data

    @property
    def unfolded_lines(self):
        return [line for line in self.unfolded.split("\n") if line.strip()]
