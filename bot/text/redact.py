"""Recognise what looks like a secret, so that the bot never repeats it.

A reporter can edit a leaked token out of their issue, but not out of our comment. So the patterns lean towards hiding.
"""

import re

REDACTED = "[redacted]"

_TOKENS = (
    r"-----BEGIN [A-Z ]{0,30}PRIVATE KEY[\s\S]*",
    r"gh[pousr]_[\w.-]{16,}",  # GitHub; an installation token may hold a JWT
    r"github_pat_\w{16,}",
    r"gl(?:pat|rt|dt)-[\w.-]{16,}",  # GitLab
    r"hf_[A-Za-z0-9]{24,}",  # Hugging Face
    r"(?:AKIA|ASIA)[A-Z0-9]{16}",  # AWS
    r"AIza[\w-]{30,}|ya29\.[\w-]{20,}",  # Google
    r"xox[a-z]-[\w-]{10,}|hooks\.slack\.com/services/\S+",
    r"(?<![A-Za-z])(?:sk-|[sr]k_(?:live|test)_|nvapi-)[\w-]{16,}",  # OpenAI, Anthropic, Stripe, NVIDIA
    r"pypi-Ag[\w-]{16,}|npm_[A-Za-z0-9]{30,}",
    r"(?<![A-Za-z0-9])eyJ[\w-]{8,1000}+\.[\w-]{8,}(?:\.[\w-]*)?",  # a JWT
)
_TOKEN = re.compile("|".join(_TOKENS))

# `token` must end the name: `--max-tokens 8` and `tokenizer=gpt2` are no secrets.
_NAME = r"(?:token|secret|passw(?:or)?d|passphrase|pwd|credentials?|(?:api|access|secret|private|account)[_-]?key)"
_VALUE = r"""(?P<value>"[^"\n]+"|'[^'\n]+'|\[redacted\]|[^\s"'&]+)"""
_NAMED = tuple(
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"://(?P<value>[^\s/]{1,500})@",  # postgresql://me:hunter2@db
        rf"""(?:{_NAME}|[_-](?:key|pass|auth)|[?&](?:key|sig|auth)|signature)=(?!=){_VALUE}""",  # HF_TOKEN=abc
        rf"""{_NAME}["']\s?:\s?{_VALUE}""",  # {"token": "abc"}
        rf"--(?:[\w-]{{0,40}}(?:{_NAME}|-key)|key|pass|auth) +{_VALUE}",  # --api-key abc
        rf"authorization[\"']?: ?[\"']?(?:(?:bearer|basic|token) )?{_VALUE}",
        r"bearer (?P<value>[\w.~+/=-]{12,})",
        rf"""(?:passw(?:or)?d|secret|(?:api|access)[ _-]?key) ?[:=](?!:) ?{_VALUE}""",  # password: hunter2
        # "unexpected token: ident" is a parser's message, so this form needs a value that is no word.
        r"""token(?: ?[:=] ?| is | )["']?(?P<value>(?=[\w.+/=-]{0,60}\d)[\w.+/=-]{12,})""",
    )
)
# A mangled C++ or Rust symbol looks random, and is matched whole so that no part of it is taken for a key.
_LONG_WORD = re.compile(r"(?P<symbol>\b_{0,2}(?:ZN|_Z[A-Z\d]|_RN)\w+)|[A-Za-z0-9+]{24,}")
_RUN = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+")


def redact(text: str) -> str:
    """Replace each secret with `[redacted]`.

    >>> redact("cannot reach postgresql://me:hunter2@db/x with --api-key abc")
    'cannot reach postgresql://[redacted]@db/x with --api-key [redacted]'
    """
    text = _TOKEN.sub(REDACTED, text)
    for pattern in _NAMED:
        text = pattern.sub(_hide_value, text)
    return _LONG_WORD.sub(lambda word: REDACTED if not word["symbol"] and _is_random(word[0]) else word[0], text)


def has_secret(text: str) -> bool:
    return redact(text) != text


def _hide_value(match: re.Match[str]) -> str:
    return (
        match.string[match.start() : match.start("value")] + REDACTED + match.string[match.end("value") : match.end()]
    )


def _is_random(word: str) -> bool:
    """An identifier is made of words; a key changes between cases and digits every two or three characters."""
    if re.fullmatch(r"[0-9a-fA-F]+", word):
        return len(word) >= 32  # many services' keys are plain hex, and cannot be told from a commit's hash
    return len(word) / max(1, len(_RUN.findall(word))) < 2.8
