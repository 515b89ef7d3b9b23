"""The operator's configuration, from environment variables. A repository's settings are in `settings.py`.

`CRASHBOT_MODEL` and `CRASHBOT_VECTOR_CACHE` are read in `match/embedding.py`, since judging a file needs them too.
"""

import re
from pathlib import Path
from typing import Annotated, Any, Literal

from platformdirs import user_data_path
from pydantic import Field, Json, SecretStr, ValidationError, ValidationInfo, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from bot.errors import InputError
from bot.github.attachments import DEFAULT_HOSTS, MAX_BYTES
from bot.github.models import web_host
from bot.packages.answers import index_address

_PREFIX = "CRASHBOT_"


def _default_database() -> str:
    return f"sqlite:///{user_data_path('crashbot', appauthor=False) / 'crashbot.db'}"


class OperatorConfig(BaseSettings):
    model_config = SettingsConfigDict(env_prefix=_PREFIX, env_ignore_empty=True, frozen=True, allow_inf_nan=False)

    app_id: int | None = None
    private_key_file: Path | None = None
    webhook_secret: SecretStr | None = None
    github_token: SecretStr | None = Field(default=None, validation_alias="GITHUB_TOKEN")
    github_api_url: str = "https://api.github.com"
    database_url: str = Field(default_factory=_default_database, repr=False)

    attachment_hosts: Annotated[tuple[str, ...], NoDecode] = DEFAULT_HOSTS
    """Where attached logs may come from, redirects included: `host` or `host:port`, comma-separated, or `none`."""
    attachment_max_bytes: int = Field(default=MAX_BYTES, gt=0)
    package_index: str | None = ""
    """A simple package index. Empty stands for the default one, and `none` becomes None."""

    review_model: str = ""
    review_url: str | None = None
    """The base address of the reviewer's chat-completions API. Without one, nothing is reviewed."""
    review_key: SecretStr = SecretStr("")
    review_fields: Annotated[Json[dict[str, Any]], NoDecode, Field(default="{}", repr=False)]
    """More fields for each request, as a JSON object."""
    review_seconds: float = Field(default=180, gt=0)
    """How long a reply waits for the reviewer."""
    review_calls: int = Field(default=300, ge=0)
    """At most this many claims are reviewed in 24 hours. The next two are one repository's and one author's share."""
    review_repository_calls: int = Field(default=100, ge=0)
    review_author_calls: int = Field(default=12, ge=0)

    workers: int = Field(default=4, ge=1, le=32)
    """How many new issues one process handles side by side, and how many changed ones."""
    write_interval: float = Field(default=1.0, ge=0)
    """Seconds between two writes for one installation."""
    hourly_writes: int = Field(default=500, ge=1)
    """GitHub's limit for one installation, of which each repository, reporter and issue gets a share."""
    index_cache: Path | None = None
    """Where indexes are saved for the next start. By default beside the SQLite file, or in the user's cache folder."""
    retry_seconds: float = Field(default=2.0, gt=0)
    """The wait before a failed job's second try. It doubles with each further one."""
    heartbeat_seconds: float = Field(default=5.0, gt=0)
    """A worker that misses six heartbeats counts as dead."""
    redelivery_seconds: float = Field(default=900.0, ge=0)
    """How often to ask GitHub for the deliveries that failed. 0 is never."""
    retriage_schedule: str = "17 3 * * *"
    """When the nightly run starts: a cron line in UTC, or `none`."""
    shutdown_seconds: int = Field(default=8, ge=0)
    """How long running jobs get to finish after SIGTERM. Docker kills after ten seconds."""
    log_level: Literal["debug", "info", "warning", "error"] = "info"

    @field_validator("attachment_hosts", mode="before")
    @classmethod
    def _split_hosts(cls, value: object) -> object:
        if not isinstance(value, str):
            return value
        hosts = tuple(value.lower().replace(",", " ").split())
        if any("/" in host for host in hosts):
            raise ValueError("give host names, not URLs")
        return () if hosts == ("none",) else hosts

    @field_validator("package_index")
    @classmethod
    def _check_index(cls, setting: str | None) -> str | None:
        return None if setting is None else index_address(setting)

    @field_validator("log_level", mode="before")
    @classmethod
    def _lower(cls, value: object) -> object:
        return value.lower() if isinstance(value, str) else value

    @field_validator("github_api_url")
    @classmethod
    def _check_api_url(cls, url: str) -> str:
        if not web_host(url):
            raise ValueError("expected a URL such as https://HOST/api/v3")
        return url.rstrip("/")

    @field_validator("review_url")
    @classmethod
    def _check_review_url(cls, url: str | None, info: ValidationInfo) -> str | None:
        if url and not info.data["review_model"].strip():
            raise ValueError("name its model in CRASHBOT_REVIEW_MODEL too")
        if url and not re.fullmatch(r"https?://[^\s/@?#]+(/[^\s?#]*)?", url.strip()):
            raise ValueError("expected a URL such as https://HOST/v1, without a password or a query")
        return url and url.strip().rstrip("/").removesuffix("/chat/completions")

    @field_validator("review_key")
    @classmethod
    def _check_review_key(cls, key: SecretStr) -> SecretStr:
        if not re.fullmatch("[!-~]*", word := key.get_secret_value().strip()):
            raise ValueError("a key has no spaces, line breaks or accented letters")
        return SecretStr(word)

    @property
    def has_app(self) -> bool:
        return self.app_id is not None or self.private_key_file is not None

    def app_credentials(self) -> tuple[int, str]:
        """Read the App's id and its private key in PEM form."""
        if self.app_id is None or self.private_key_file is None:
            missing = "CRASHBOT_APP_ID" if self.app_id is None else "CRASHBOT_PRIVATE_KEY_FILE"
            raise InputError(f"{missing} is not set: `bot setup` registers an App and writes its settings")
        try:
            return self.app_id, self.private_key_file.read_text(encoding="utf-8-sig", errors="replace")
        except OSError as error:
            raise InputError(f"CRASHBOT_PRIVATE_KEY_FILE: {self.private_key_file}: {error.strerror}") from None


def load_config() -> OperatorConfig:
    """Read the environment. An `InputError` gives a variable's name and never its value, which may be a secret."""
    try:
        return OperatorConfig()
    except ValidationError as error:
        first = error.errors()[0]
        cause = first["msg"].removeprefix("Value error, ")
        raise InputError(f"{_PREFIX}{str(first['loc'][0]).upper()}: {cause}") from None
