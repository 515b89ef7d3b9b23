"""Hide anything in a reporter's text that may be a secret.

Text is hidden if it looks random (`randomness.py`), or stands in a place that carries credentials. That serves JSON,
pages and logs, which need the text whole. What the bot posts is cut down further by `quote.py`.
"""

import re
from functools import cache

from bot.text.randomness import hide_random

REDACTED = "[redacted]"

_SECRET = (
    r"(?:pass(?:w(?:or)?[dt]|phrase|code)|contraseña|пароль|密[码碼]|secret|credential|cookie|authorization|sess(?:ion)?[_-]?id|pwd"
    r"|(?:api|access|private|account|licen[cs]e)[ _-]?key|(?<![a-z])(?:pw|pass|otp|auth|creds?|dsn)(?![a-z]))"
)
_ABOUT_ONE = ("error", "exception", "warning", "file", "path", "dir", "len", "length", "size", "type", "provider")
_NAME = rf"{_SECRET}[\w-]{{0,30}}+" + "".join(f"(?<!{word})" for word in _ABOUT_ONE)
"""The end of a name that holds a secret: `SECRET_KEY_BASE`, but not `password_file` or `NoCredentialsError`."""
_TOKEN = "".join(f"(?<!{word}_)" for word in ("eos", "bos", "pad", "unk", "mask", "per", "next")) + "token"
_LAST_WORD = rf"(?:{_TOKEN}|(?<![a-z])(?:key|pin|salt|sig)|signature|session)"
"""Words that mean a secret only at the end of a name, unlike in `token_id` and `key_states`."""

_QUOTE = r"""(?:\\{0,7}["'])"""
# A quoted value runs to its closing quote, and a bare one to a space or to the backtick that ends our own quotation.
_QUOTED = rf"""[bur]?(?P<quote>{_QUOTE})(?P<quoted>.+?)(?=(?<!\\)(?P=quote)(?:[\s,;:)\]}}>.`&/\\"']|$)|`?$)"""
_VALUE = rf"(?:{_QUOTED}|(?P<bare>(?:(?!`(?:[\s,;.)]|$))\S)+))"
_LINE = _VALUE.replace(r"\S)+", ".)+")
_IS = rf"(?:{_QUOTE}\]?)? {{0,9}}+(?:=>|:=|=(?!=)|:(?!:)) {{0,9}}+"
_THEN = rf"(?: {{1,9}}+|{_QUOTE}, ?+)(?!{_QUOTE}?-)"
_OPTION = r"""(?<![^\s"'])-"""

# Each group is compiled and tried only if its key is found in the lower-case text, which keeps a cold start quick.
_CARRIERS = {
    "-begin |gh._|_pat_|glpat|xox|sk-|_live_|eyj|aiza|hf_|a[ks]ia": (
        r"(?P<bare>-----BEGIN [A-Z ]{0,30}PRIVATE KEY[\s\S]*)",
        # Keys that say what they are, even where their characters happen to look like words.
        r"(?<![a-z0-9])(?-i:(?P<bare>(?:gh[pousr]_|github_pat_|glpat-|xox[a-z]-|sk-|[sr]k_live_|eyJ|AIza)[\w.-]{16,}"
        r"|hf_[A-Za-z0-9]{24,}|A[KS]IA[A-Z0-9]{16}))",
    ),
    "@": (
        # postgresql://me:PW@db | https://TOKEN@host | root:PW@tcp(db) | scott/PW@db:1521
        r"://(?P<bare>[^\s/:]{0,200}(?::\S{0,300})?)@",
        r"(?<![\w:.-])[\w.-]{1,60}+:(?!:|//)(?P<bare>\S{1,200})@(?!sha256:|plt\b)(?=[\w(/\[])",
        r"(?<![\w/.-])\w{1,60}+/(?P<bare>[^\s/]{1,200})@(?=[\w.-]+:\d)",
    ),
    r"pass|contraseña|пароль|密|secret|cred|cookie|auth|sess|pw|otp|dsn|bearer|identified"
    r"|key(?!error)|(?:token|pin|salt|sig|signature)\b": (
        # Cookie: a=PW; b=PW | password: two words
        rf"(?:(?:cookie|authorization)s?{_IS}|pass(?:word|phrase): +){_LINE}",
        # auth=('me', 'PW')
        rf"{_NAME}{_IS}\w*\((?P<bare>[^()]{{1,300}})\)",
        # password=b'PW' | {\"password\": \"PW\"} | {"password"=>"PW"} | HF_TOKEN=PW
        rf"(?:(?:{_NAME}|\w{_TOKEN}|-token|[_-]key){_IS}|{_LAST_WORD}(?:=(?!=)|{_QUOTE} ?(?::|=>) ?)){_VALUE}",
        # ('password', 'PW') | IDENTIFIED BY 'PW' | <password>PW</password>
        rf"(?:{_NAME}(?:{_QUOTE}, ?|\(| (?:is |was )?)|identified by )(?=[bur]?{_QUOTE}){_VALUE}",
        rf"(?:{_NAME}|token|key)>(?P<bare>[^<\n]{{1,500}})</",
        # In a sentence, a value without a digit is a word: "unexpected token: ident", "password is required".
        rf"(?:{_NAME}|token|bearer)(?: is|:)? (?=[^\s\d]{{0,60}}\d)(?=\S{{6}})"
        rf"(?=\W?\d*[a-z])(?![^\s(]{{0,99}}\(){_VALUE}",
    ),
    _OPTION: (
        # --password PW | ['deploy', '--password', 'PW'] | curl -u admin:PW
        rf"{_OPTION}[\w-]{{0,40}}?(?:{_NAME}|{_LAST_WORD}){_THEN}{_VALUE}",
        rf"{_OPTION}(?:u|-(?:proxy-)?user(?:name)?)(?:=|{_THEN})?(?={_QUOTE}?[\w.@-]{{1,60}}[:%][^\\]){_VALUE}",
        # mysql -pPW | sshpass -p PW | redis-cli -a PW, but not a compiler's flag, a port, a version, a path or a prompt
        rf"{_OPTION}p(?!(?:thread|edantic|rint|refix|lugin|\d{{1,5}})\b)(?=[^\s,]{{4}})(?!{_QUOTE},){_VALUE}",
        rf"{_OPTION}(?-i:[pPaw]){_THEN}(?=\S{{5}})"
        rf"(?!{_QUOTE}?(?:\d+[.:]\d|\d{{1,5}}\b|\.{{0,2}}/|<|python)|{_QUOTE}\w+,? ){_VALUE}",
    ),
    "[?&]": (
        # Any value in an address's query, but a number
        r"(?<=[\w/\]])[?&][\w.-]{1,60}=(?!\d{1,6}\b)(?P<bare>[^\s&\"'`]+)",
    ),
}
_NO_VALUE = re.compile(
    r"(?:\w*\(\[redacted\]\)|None|null|nil|true|false|str|\d{1,3}|\*+|\[redacted\])[,;.)\]}'\"`]*", re.IGNORECASE
)


def redact(text: str) -> str:
    """Replace all that is not plainly harmless with `[redacted]`.

    >>> redact("cannot reach postgresql://me:hunter2@db/x with --api-key abc as q7Zk2Lm9Xc4V")
    'cannot reach postgresql://[redacted]@db/x with --api-key [redacted] as [redacted]'
    """
    lower = text.lower()
    for clue, carriers in _CARRIERS.items():
        for carrier in carriers if re.search(clue, lower) else ():
            text = _compiled(carrier).sub(_hide_value, text)
    return hide_random(text, REDACTED)


def has_secret(text: str) -> bool:
    return redact(text) != text


@cache
def _compiled(carrier: str) -> re.Pattern[str]:
    return re.compile(carrier, re.IGNORECASE | re.MULTILINE)


def _hide_value(match: re.Match[str]) -> str:
    value = "bare" if match["bare"] is not None else "quoted"
    if _NO_VALUE.fullmatch(match[value]):
        return match[0]
    return match.string[match.start() : match.start(value)] + REDACTED + match.string[match.end(value) : match.end()]
