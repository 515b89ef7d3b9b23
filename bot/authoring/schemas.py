"""JSON Schemas for editors, made from the models that validate the files."""

import json

from pydantic import BaseModel

from bot.extract.messages import MessagesFile
from bot.extract.rules import FramesFile
from bot.knowledge.compatibility import CompatibilityFile
from bot.knowledge.requests.recipes import RequestFile
from bot.knowledge.signature import Signature
from bot.settings import Settings

_MODELS: dict[str, type[BaseModel]] = {
    "settings": Settings,
    "signature": Signature,
    "compatibility": CompatibilityFile,
    "frames": FramesFile,
    "messages": MessagesFile,
    "requests": RequestFile,
}


def schema_files() -> dict[str, str]:
    """Give each schema's text, by its name in `signatures/schemas/`."""
    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return {
        f"{name}.schema.json": json.dumps(dialect | model.model_json_schema(), indent=2) + "\n"
        for name, model in _MODELS.items()
    }
