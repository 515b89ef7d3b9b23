from datetime import UTC, datetime, timedelta

import pytest

from bot.fixes.tags import Tag, release_tags
from bot.text.releases import Releases, read_version


def day(number):
    return datetime(2024, 1, 1, tzinfo=UTC) + timedelta(days=number)


def picked(names):
    tags = [Tag(name, f"commit{place}", day(place)) for place, name in enumerate(names.split())]
    return " ".join(release_tags(tags, ["widgets"]))


@pytest.mark.parametrize(
    ("tag", "version"),
    [
        *((tag, "1.4.3") for tag in ("v1.4.3", "1.4.3", "V1.4.3", "v.1.4.3", "release-1.4.3", "rel/v1.4.3", "r1.4.3")),
        *((tag, "1.4.3") for tag in ("widgets-1.4.3", "widgets/v1.4.3", "widgets@1.4.3", "@acme/widgets@1.4.3")),
        *((tag, "1.4.3") for tag in ("REL_1_4_3", "curl-1_4_3", "go1.4.3", "1.4.3.Final", "1_4_3_GA", "v1-4-3")),
        *((tag, "1.4.3") for tag in ("log4j-1.4.3", "libssh2-1.4.3", "k8s-2-v1.4.3", "v1.4.3+k3s1", "1.4.3-RELEASE")),
        ("2024.05.1", "2024.05.1"),
        ("2024-05-01", "2024.05.01"),
        ("20240501", "20240501"),
        ("b4567", "b4567"),
        ("v1.4.3.post1", "1.4.3.post1"),
        ("nightly", ""),
        ("ciflow/trunk/12345", ""),
        ("v1.4.3-before-merge", ""),
    ],
)
def test_tags_come_in_every_style(tag, version):
    assert picked(tag) == version


@pytest.mark.parametrize(
    ("tags", "versions"),
    [
        ("v1.0.0 v1.1.0-rc1 v1.1.0 v1.2.0b1 v1.2.0.dev3", "1.0.0 1.1.0"),
        ("v1.0.0-beta.1 v1.0.0-beta.2", "1.0.0b1 1.0.0b2"),
        ("v1.4 v1.4.1 v1.5.0 v1.5 v1", "1.4 1.4.1 1.5.0"),
        ("1.0 v1.1 release-1.2 widgets-1.3", "1.0 1.1 1.2 1.3"),
        ("widgets-v1.0 cli-v7.0 cli-v7.1 cli-v7.2 widgets-v1.1", "1.0 1.1"),
        ("gadgets-0.1 gadgets-0.2 v1.0", "0.1 0.2 1.0"),
        ("v1.0 v1.1 docs-0.1 docs-0.2", "1.0 1.1"),
        ("v1.0 backup-2024-05-01 build-17 v1.1", "1.0 1.1"),
        ("v0.3.0 widgets==0.1.11 widgets==0.1.12", "0.1.11 0.1.12"),
        ("widgets-1.0 v7.0 widgets-1.1 v7.1", "1.0 1.1"),
        ("v1.0 widgets-1.1 v1.2 v1.3", "1.0 1.2 1.3"),
        ("widgets-1.0 widgets-1.1 v2.0 widgets-1.1.1", "1.0 1.1 2.0 1.1.1"),
        ("core-1.0 cli-7.0 core-1.1 cli-7.1 cli-7.2", ""),
        ("core-1.0 core-1.1 cli-7.0 core-1.2 core-1.3", "1.0 1.1 1.2 1.3"),
        ("v0.1 b100 b101 b102", "0.1 b100 b101 b102"),
    ],
)
def test_only_the_projects_releases_are_picked(tags, versions):
    assert picked(tags) == versions


@pytest.mark.parametrize(
    ("history", "version", "fix", "status"),
    [
        ("2023.1 2023.2 1.0 1.1", "2023.2", "1.0", "affected"),
        ("2023.1 2023.2 1.0 1.1", "1.1", "2023.2", "past-fix"),
        ("0.9 2023.1 0.9.1 1.0", "0.9.1", "2023.1", "affected"),
        ("0.9 2023.1 1.0", "1.2", "2023.1", "past-fix"),
        ("23.10 24.04 1.0", "24.04", "1.0", "affected"),
        ("1.4.0 1.5.0 1.4.3", "1.4.3", "1.5.0", "affected"),
        ("1.9 1.10", "1.9", "1.10", "affected"),
        ("b100 b200", "150", "b200", "affected"),
        ("1.4.0 1.4.3", "1.4", "1.4.3", "unknown"),
        ("1.4.0 1.4.3", "2024.5", "1.4.3", None),
        ("", "3.1", "2024.5", None),
    ],
)
def test_version_schemes_change(history, version, fix, status):
    releases = Releases({each: day(place) for place, each in enumerate(history.split())})
    found = releases.nearest(read_version(version), [read_version(fix)])
    assert (found and found[1]) == status
