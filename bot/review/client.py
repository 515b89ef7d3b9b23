"""Ask a chat-completions server for a verdict, with the one request that all providers accept."""

import json
import re
import time
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

import requests
import tenacity
import urllib3

from bot.text.redact import REDACTED, redact

Messages = list[dict[str, str]]
VERDICTS = ("keep", "drop", "unsure")

_SCHEMA = {
    "type": "object",
    "properties": {"reason": {"type": "string"}, "verdict": {"type": "string", "enum": VERDICTS}},
    "required": ["reason", "verdict"],
    "additionalProperties": False,
}
_FORMAT = {"type": "json_schema", "json_schema": {"name": "verdict", "strict": True, "schema": _SCHEMA}}
_MAX_BYTES = 1_000_000
_WRAPPING = re.compile(r"\A(?:<think>.*?</think>)?\s*(?:```(?:json)?)?|```\Z", re.DOTALL)


@dataclass(frozen=True, slots=True)
class Opinion:
    """The model's verdict and its reason, or why there is none."""

    verdict: str
    """One of `VERDICTS`, or else `outage`, `refusal`, `truncated`, `malformed` or `skipped`."""
    reason: str
    tokens: int = 0
    retry_seconds: float | None = None
    """How long to wait, after a failure that waiting may cure."""


@dataclass(frozen=True, slots=True)
class Client:
    """One model on one server. `fields` are added to each request."""

    url: str
    model: str
    key: str = field(default="", repr=False)
    fields: Mapping[str, Any] = field(default_factory=dict)

    def ask(self, messages: Messages, seconds: float) -> Opinion:
        """Give the model's opinion. No failure raises, and the reason is one line without secrets."""
        retrying = tenacity.Retrying(
            retry=tenacity.retry_if_result(lambda opinion: opinion.retry_seconds is not None),
            wait=lambda state: state.outcome.result().retry_seconds * state.attempt_number,  # type: ignore[union-attr]
            stop=tenacity.stop_after_attempt(3) | tenacity.stop_before_delay(seconds),
            retry_error_callback=lambda state: state.outcome and state.outcome.result(),
        )
        try:
            opinion: Opinion = retrying(self._post, messages, time.monotonic() + seconds)
        except (OSError, urllib3.exceptions.HTTPError) as error:
            opinion = Opinion("outage", f"the server cannot be reached or is too slow ({type(error).__name__})")
        # Servers quote a key that they refuse.
        reason = opinion.reason.replace(self.key, REDACTED) if self.key else opinion.reason
        return replace(opinion, reason=redact(" ".join(reason.split()[:80])[:2000])[:400])

    def _post(self, messages: Messages, deadline: float) -> Opinion:
        with requests.post(
            f"{self.url}/chat/completions",
            json={"response_format": _FORMAT, **self.fields, "model": self.model, "messages": messages},
            auth=self._authorize,
            allow_redirects=False,  # The key and the reports go to this address only.
            timeout=max(deadline - time.monotonic(), 0.01),
            stream=True,
        ) as response:
            body = b""
            # Some servers send spaces while the model thinks, so the timeout alone would never end the call.
            while len(body) < _MAX_BYTES and (chunk := response.raw.read1(_MAX_BYTES, decode_content=True)):
                body += chunk
                if time.monotonic() > deadline:
                    raise TimeoutError
        status, text = response.status_code, body.decode(errors="replace")
        if status == 200:
            return _read(text, sum(len(each["content"]) for each in messages))
        cause = f"the server answered {status}: {'a redirect, which is not followed' if response.is_redirect else text}"
        if (status in (408, 429) or status >= 500) and "insufficient_quota" not in text:
            delay = re.match(r"(\d+)", response.headers.get("Retry-After", ""))
            delay = delay or re.search(r'"retryDelay": *"(\d+)', text)
            return Opinion("outage", cause, retry_seconds=float(delay[1]) if delay else 1)
        return Opinion("refusal" if status in (400, 413, 422) else "outage", cause)

    def _authorize(self, request: requests.PreparedRequest) -> requests.PreparedRequest:
        """Set the key. Without an `auth`, requests would put a password from `.netrc` in its place."""
        request.headers.update({"Authorization": f"Bearer {self.key}"} if self.key else {})
        return request


def _read(text: str, characters: int) -> Opinion:
    """Read the completion of a prompt of so many characters."""
    tokens = 0
    try:
        completion = json.loads(text)
        choice, usage = completion["choices"][0], completion.get("usage") or {}
        tokens, message, ending = int(usage.get("total_tokens") or 0), choice["message"], choice.get("finish_reason")
        if message.get("refusal") or ending in ("content_filter", "refusal"):
            return Opinion("refusal", f"the model refused: {message.get('refusal') or ending}", tokens)
        if ending == "length":
            return Opinion("truncated", "the answer hit the token limit, against which thinking counts too", tokens)
        if 0 < (usage.get("prompt_tokens") or 0) < characters / 8:  # A token has about four characters.
            return Opinion("truncated", "the server read only part of the prompt: raise its context length", tokens)
        answer = json.loads(_WRAPPING.sub("", message["content"].strip()))
        if (verdict := answer["verdict"].strip().lower()) in VERDICTS:
            return Opinion(verdict, answer["reason"].strip(), tokens)
    except (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RecursionError):
        pass
    return Opinion("malformed", "the answer is not JSON with a reason and a verdict", tokens)
