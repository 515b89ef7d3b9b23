import tomllib
from pathlib import Path

from packaging.version import Version

ROOT = Path(__file__).parents[2]


def test_the_version_is_later_than_every_recorded_release_and_has_a_changelog(release):
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    assert Version(version) > Version((release / "version").read_text())
    assert f"\n## {version}\n" in (ROOT / "CHANGELOG.md").read_text()
