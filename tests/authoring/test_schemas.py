import json

import pytest
import yaml
from jsonschema import Draft202012Validator

from bot.authoring.schemas import schema_files
from bot.knowledge.base import bundled_folder, read_folder, section_of

FOLDER = bundled_folder() / "schemas"


def errors(name, text):
    """As an editor would find them, with YAML's own typing."""
    schema = json.loads((FOLDER / f"{name}.schema.json").read_text(encoding="utf-8"))
    data = json.loads(json.dumps(yaml.safe_load(text)))
    return [error.message for error in Draft202012Validator(schema).iter_errors(data)]


def test_the_shipped_schemas_are_current():
    shipped = {file.name: json.loads(file.read_text(encoding="utf-8")) for file in FOLDER.iterdir()}
    made = {name: json.loads(text) for name, text in schema_files().items()}
    assert shipped == made, "run: bot signatures schemas signatures/schemas"


def test_every_bundled_file_fits_its_schema():
    files = {path: text for path, text in read_folder(bundled_folder()).items() if not path.startswith("facts/")}
    found = {path: errors(section_of(path).replace("signatures", "signature"), text) for path, text in files.items()}
    assert files and {path: messages for path, messages in found.items() if messages} == {}


@pytest.mark.parametrize(
    ("name", "text", "fits"),
    [
        ("signature", "title: t\nmatch: {message: m}\ncuase: c", False),
        ("signature", "title: t\nmatch: {message: m}\ntype: bugg", False),
        ("settings", "project: {oldest_supported: 2.1}\nlabels: {crash: null}", True),
        ("settings", "lables: {}", False),
    ],
)
def test_an_editor_sees_mistakes(name, text, fits):
    assert (not errors(name, text)) == fits
