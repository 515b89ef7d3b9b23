"""Rules for the whole suite: seeded property tests, and no skipped test in CI."""

import os

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")

os.environ["CRASHBOT_PACKAGE_INDEX"] = "none"  # the default is a real host

collect_ignore = ["extract/fuzz.py"]  # a script, which needs atheris


def _fail_if_skipped(report):
    if os.environ.get("CI") and report.skipped:
        report.outcome = "failed"
        report.longrepr = f"CI skips nothing, but: {report.longrepr}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _fail_if_skipped((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _fail_if_skipped((yield))


@pytest.fixture
def github():
    from tests.fake_github import FakeGitHub

    with FakeGitHub() as fake:
        yield fake
