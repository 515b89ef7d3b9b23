"""Rules for the whole suite: seeded property tests, the `system` marker, and no skipped test in CI."""

import gc
import os

import pytest
from hypothesis import HealthCheck, settings

from tests.support import suites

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


gc.set_threshold(50_000)  # With so many modules loaded, each full collection is slow.


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in filter(suites.is_system, items):
        item.add_marker(pytest.mark.system)
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def _cheap_databases():
    with pytest.MonkeyPatch.context() as monkeypatch:
        suites.share_sqlite_work(monkeypatch)
        yield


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
