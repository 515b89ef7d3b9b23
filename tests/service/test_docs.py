"""The pages of reference hold every setting and metric."""

import re
from pathlib import Path

from prometheus_client.metrics import MetricWrapperBase

from bot.service import metrics
from bot.settings import Settings, parse_settings
from bot.tracker.environment import OperatorConfig

DOCS = Path(__file__).parents[2] / "docs"


def test_the_example_is_the_defaults_and_names_every_key():
    example = parse_settings(re.search(r"```yaml\n(.*?)```", (DOCS / "settings.md").read_text(), re.DOTALL)[1])
    assert example.model_dump(exclude_unset=True) == Settings().model_dump()


def test_every_variable_and_metric_is_described():
    text = (DOCS / "settings.md").read_text() + (DOCS / "operation.md").read_text()
    for name in re.findall(r"`([A-Z_]+)`", (DOCS / "reviewer.md").read_text()):  # Its table leaves out the prefix.
        text += f"`CRASHBOT_REVIEW_{name}`"
    names = [
        field.validation_alias or f"CRASHBOT_{name.upper()}" for name, field in OperatorConfig.model_fields.items()
    ]
    names += [each.describe()[0].name for each in vars(metrics).values() if isinstance(each, MetricWrapperBase)]
    assert [name for name in names if f"`{name}" not in text] == []
