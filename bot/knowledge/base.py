"""Load the bundled knowledge, and a repository's own on top of it."""

import hashlib
import json
import logging
import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache, lru_cache
from pathlib import Path, PurePosixPath
from typing import Any, Literal, get_args

from pydantic import TypeAdapter, ValidationError

from bot.errors import InputError
from bot.extract.facts import bundled_folder
from bot.extract.messages import MessageRules, load_message_rules
from bot.extract.rules import FrameRules, load_frame_rules
from bot.files import yaml_model
from bot.files.text import read_text
from bot.knowledge.compatibility import Bundle, CompatibilityFile, Rule
from bot.knowledge.conditions import Id
from bot.knowledge.requests.recipes import RETIRED_REQUESTS, Recipes, load_recipes
from bot.knowledge.signature import Signature
from bot.packages.note import NOTE_ID
from bot.packages.yanked import YANKED_ID
from bot.settings import DEFAULTS_REPOSITORY, SETTINGS_FILE, SIGNATURES_FOLDER, Settings

log = logging.getLogger(__name__)

MAX_FILES = 1000
SUFFIXES = (".yml", ".yaml")

Section = Literal["signatures", "compatibility", "frames", "messages", "requests"]
_SUBFOLDERS: dict[str, Section] = {name: name for name in get_args(Section)[1:]}
# A file in these subfolders is still a signature if it has a `match` key.
_LATER_SUBFOLDERS = ("messages",)
_SIGNATURE_KEY = re.compile(r"""(?:^|[{,])\s*["']?match["']?\s*:""", re.MULTILINE)
_ID = TypeAdapter[str](Id)
_ANSWER = dict.fromkeys(("cause", "inferred", "past_fix", "workaround", "request"), True)
_WORDING: dict[str, Any] = {
    **_ANSWER,
    "title": True,
    "sources": True,
    "named_by": True,
    "examples": True,
    "variants": {"__all__": _ANSWER},
}


@dataclass(frozen=True, slots=True)
class Knowledge:
    signatures: tuple[Signature, ...]
    rules: tuple[Rule, ...]
    bundles: tuple[Bundle, ...]
    names: Mapping[str, str]
    """How notes spell packages' names."""
    frames: FrameRules
    messages: MessageRules
    recipes: Recipes
    own: frozenset[str]
    """The ids of the signatures, rules and requests that come from the repository."""
    content_hash: str
    """Changes whenever anything that was loaded does."""
    _rule_files: tuple[str, ...]

    @property
    def recognition_hash(self) -> str:
        """A hash of what decides how a report is read and which signatures it matches, without any wording."""
        signatures = [each.model_dump_json(exclude=_WORDING) for each in self.signatures]
        bundles = [each.model_dump_json(include={"package", "holds"}) for each in self.bundles]
        return _hash(self._rule_files, signatures, bundles)


def read_folder(path: Path | str) -> dict[str, str]:
    """Read the YAML files under a folder, by relative path."""
    root = Path(path)
    if not root.is_dir():
        raise InputError("not a folder" if root.exists() else "no such folder", path=path)
    found = {file.relative_to(root).as_posix(): file for file in sorted(root.rglob("*"))}
    return {name: read_text(file) for name, file in found.items() if section_of(name) and not file.is_dir()}


def load_knowledge(
    files: Mapping[str, str] | None = None,
    settings: Settings | None = None,
    *,
    folder: str = SIGNATURES_FOLDER,
    defaults: Mapping[str, str] | None = None,
) -> Knowledge:
    """Load the bundled knowledge and a repository's own `files`, whose ids replace the same bundled ones.

    The owner's `defaults` replace bundled entries, and are replaced by the repository's own.
    Raises `InputError` with the file, under `folder`, and the line of the first mistake.
    """
    if files and len(files) > MAX_FILES:
        raise InputError(f"more than {MAX_FILES} files", path=folder)
    disabled = settings.signatures.disable if settings else ()
    bundled, own = _bundled(), _read(files or {}, folder)
    if defaults:
        own = _over(own, _read(defaults, f"{DEFAULTS_REPOSITORY}/{folder}"))
    used = {section: bundled.texts[section] | own.texts[section] for section in bundled.texts}
    content = [[list(part.texts[section].values()) for section in part.texts] for part in (bundled, own)]
    recipes = load_recipes(used["requests"], disabled)
    requests = (load_recipes(used["requests"], ()) if disabled else recipes).ids
    _check_requests(own, requests)
    _warn_of_unknown(disabled, [*bundled.homes, *own.homes, *requests, *RETIRED_REQUESTS, NOTE_ID, YANKED_ID])
    own_requests = set(requests) - set(load_recipes(bundled.texts["requests"], ()).ids) if own.texts["requests"] else ()
    return Knowledge(
        signatures=_merged(bundled.signatures, own.signatures, disabled),
        rules=_merged(bundled.rules, own.rules, disabled),
        bundles=_merged(bundled.bundles, own.bundles, disabled),
        names=bundled.names | own.names,
        frames=load_frame_rules(used["frames"]),
        messages=load_message_rules(own.texts["messages"]),
        recipes=recipes,
        own=frozenset([*own.signatures, *own.rules, *own.bundles, *own_requests]),
        content_hash=_hash(content, list(own.signatures), sorted(disabled)),
        _rule_files=(*used["frames"].values(), *used["messages"].values()),
    )


@lru_cache(maxsize=2 * MAX_FILES)
def parse_signature(name: str, text: str) -> Signature:
    """Parse the signature in the file `name`, which is also its id unless it gives one."""
    signature = yaml_model.load(name, text, Signature)
    if signature.id:
        return signature
    try:
        return signature.model_copy(update={"id": _ID.validate_python(PurePosixPath(name).stem)})
    except ValidationError:
        raise InputError(
            "give an `id`, or name the file in lower-case letters, digits and -", path=name, line=1
        ) from None


@dataclass(slots=True)
class _Folder:
    texts: dict[Section, dict[str, str]]
    signatures: dict[str, Signature]
    rules: dict[str, Rule]
    bundles: dict[str, Bundle]
    names: dict[str, str]
    homes: dict[str, str]
    """The file of each id."""


@cache
def _bundled() -> _Folder:
    root = bundled_folder()
    files = {file.relative_to(root).as_posix(): file for file in root.rglob("*.yml")}
    # The bundled `facts/` folder holds tables. A repository's folder of that name may hold signatures.
    texts = {name: file.read_text(encoding="utf-8") for name, file in files.items() if not name.startswith("facts/")}
    return _read(texts, "bot/signatures")


def _read(files: Mapping[str, str], folder: str) -> _Folder:
    read = _Folder({section: {} for section in ("signatures", *_SUBFOLDERS.values())}, {}, {}, {}, {}, {})
    for path, text in sorted(files.items()):
        if section := section_of(path):
            section = "signatures" if section in _LATER_SUBFOLDERS and _SIGNATURE_KEY.search(text) else section
            read.texts[section][f"{folder.rstrip('/')}/{path}"] = text
    homes = read.homes

    def claim(id: str, name: str) -> str:
        if id in homes:
            raise InputError(f"the id {id!r} is already used in {homes[id]}", path=name)
        homes[id] = name
        return id

    for name, text in read.texts["signatures"].items():
        signature = parse_signature(name, text)
        read.signatures[claim(signature.id, name)] = signature
    for name, text in read.texts["compatibility"].items():
        file = yaml_model.load(name, text, CompatibilityFile)
        read.rules.update((claim(rule.id, name), rule) for rule in file.rules)
        read.bundles.update((claim(bundle.id, name), bundle) for bundle in file.bundles)
        read.names.update(file.names)
    return read


def _over(own: _Folder, defaults: _Folder) -> _Folder:
    return _Folder(
        {section: defaults.texts[section] | texts for section, texts in own.texts.items()},
        defaults.signatures | own.signatures,
        defaults.rules | own.rules,
        defaults.bundles | own.bundles,
        defaults.names | own.names,
        defaults.homes | own.homes,
    )


def section_of(path: str) -> Section | None:
    """Tell what a file holds, by its path in the folder. Any subfolder without a meaning may group signatures."""
    parts = path.split("/")
    if not path.lower().endswith(SUFFIXES) or any(part.startswith(".") for part in parts):
        return None
    return _SUBFOLDERS.get(parts[0], "signatures")


def _hash(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()


def _check_requests(read: _Folder, requests: Collection[str]) -> None:
    for id, signature in read.signatures.items():
        for name in (answer.request for answer in signature.answers):
            if name and name not in requests and name not in RETIRED_REQUESTS:
                raise InputError(f"request: {name!r} is none of: {', '.join(sorted(requests))}", path=read.homes[id])


def _warn_of_unknown(disabled: Collection[str], ids: list[str]) -> None:
    """Warn of disabled ids that do not exist. It is no error, so that deleting a signature breaks no settings."""
    for id in sorted(set(disabled).difference(ids))[:10]:
        guess = "".join(f"; did you mean {near}?" for near in get_close_matches(id[:80], ids, 1))
        log.warning("%s: signatures.disable has %r, which is no known id%s", SETTINGS_FILE, id[:80], guess)


def _merged(
    bundled: dict[str, yaml_model.Model], own: dict[str, yaml_model.Model], disabled: Collection[str]
) -> tuple[yaml_model.Model, ...]:
    """Merge the entries. The repository's come first, because it knows its own crashes best."""
    entries = own | {id: entry for id, entry in bundled.items() if id not in own}
    return tuple(entry for id, entry in entries.items() if id not in disabled)
