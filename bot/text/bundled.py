"""Read the YAML files that ship with the package. The tests validate them."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml

SECRETS = Path(__file__).with_name("secrets.yml")


@cache
def bundled_yaml(path: Path) -> Any:
    return yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
