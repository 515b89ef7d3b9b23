"""Reports and a small stage for the tests of the nightly pass, the digest and the Action."""

import os
import time
from unittest import mock

from bot.tracker.installations import enrol
from bot.tracker.nightly.run import Options, retriage_repository
from bot.tracker.profile import load_profile
from bot.tracker.reply.reconcile import reconcile
from tests.store.databases import empty_database
from tests.support.service import InlineService

DAY = 86_400


def days_ago(days):
    return int(time.time() - days * DAY)


def traceback(module, functions, error, home="alice"):
    frames = "".join(
        f'  File "/home/{home}/.venv/lib/python3.11/site-packages/widgets/{module}.py", line {40 + 7 * depth}, in {function}\n'
        f"    return self.{function}_step(item)\n"
        for depth, function in enumerate(functions)
    )
    return f"```\nTraceback (most recent call last):\n{frames}{error}\n```\n"


def export_crash(title="Export to PDF crashes", version=None, home="alice"):
    trace = traceback("export", ["export_document", "layout_pages", "measure_margin"], "KeyError: 'gutter_width'", home)
    return title, f"Exporting a document to PDF fails.\n\n{f'widgets version: {version}' if version else ''}\n\n{trace}"


def login_crash(title="Cannot sign in"):
    error = "ValueError: session cookie has no expiry"
    return title, "Signing in stops with this.\n\n" + traceback(
        "auth", ["sign_in", "open_session", "read_cookie"], error
    )


CRASH = export_crash()
SAME_CRASH = export_crash("PDF export crashes with a KeyError", home="bob")
OTHER_CRASH = login_crash()
NO_TRACE = ("Segfault on start", "On Ubuntu:\n\n```\n$ python app.py\nSegmentation fault (core dumped)\n```\n")
BACKTRACE = """```
Program received signal SIGSEGV, Segmentation fault.
(gdb) bt
#0  0x00007ffff7a1b2c3 in widget_paint_border (w=0x0) at src/paint.c:88
#1  0x00007ffff7a1c000 in widget_paint (w=0x0) at src/paint.c:140
#2  0x00007ffff7a1d000 in window_redraw (win=0x5555) at src/window.c:61
#3  0x0000555555555200 in main () at src/main.c:12
```"""
QUESTION = ("How do I change the font?", "I would like a larger font in the sidebar.")

SIGNATURE_FILE = ".github/crashbot/signatures/gutter.yml"
SIGNATURE = """\
id: export-gutter-width
title: PDF export reads a margin that old documents lack
cause: Documents saved before 1.0 have no gutter.
fixed_in: widgets 1.4.0
match:
  kind: KeyError
  frames: [measure_margin]
"""


class Stage(InlineService):
    """One repository on the fake, installed ten days ago, and a bot with a store of its own."""

    def __init__(self, github, folder, database="sqlite", repo=None):
        self.repo = repo or github.create_repo(installed=False)
        if not repo:
            github.install(self.repo, at=days_ago(10))
        self.env = github.app_env(folder) | {
            "CRASHBOT_DATABASE_URL": empty_database(database, folder),
            "CRASHBOT_RETRY_SECONDS": "0.01",
        }
        with mock.patch.dict(os.environ, self.env):
            super().__init__(github)
        self.id = enrol(self.runtime, self.repo.full_name)

    def settings(self, text):
        self.repo.push({".github/crashbot.yml": text})

    def night(self, stop=lambda: False, **options):
        self.github.calls.clear()
        return retriage_repository(self.runtime, self.id, Options(**options), stop=stop)

    def webhook(self, issue):
        """What the service's job does when an issue is opened."""
        tracker = self.runtime.tracker(self.id)
        return reconcile(tracker, issue.number, load_profile(tracker, refresh=True), opened=True)
