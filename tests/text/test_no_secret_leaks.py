"""A secret in a report reaches no comment, JSON, digest, page or log."""

import json
import logging
import random
import string
from datetime import UTC, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.authoring.draft import draft_signature, without_examples
from bot.history.digest import digest_of_file
from bot.history.replay import backtest, replay
from bot.history.views.backtest_html import backtest_html
from bot.history.views.digest_html import digest_html
from bot.history.views.digest_json import digest_json
from bot.history.views.digest_markdown import digest_markdown
from bot.render.as_json import verdict_json
from bot.report import Report
from bot.service.logs import JsonFormatter
from bot.text.quote import fixed_words
from bot.text.redact import redact
from tests.support.profiles import triager

# Places that say that they hold a credential, so that any value must be hidden.
NAMED = [
    *("password=b'PW'", "postgresql://admin:a/PW@db", "root:PW@tcp(db)", r"{\"password\": \"PW\"}"),
    *('{"password"=>"PW"}', "'SECRET_KEY_BASE': 'PW'", "Cookie: theme=dark; sessionid=PW", "DB_PW=PW"),
    *("['deploy', '--password', 'PW']", "mysql -pPW", "['mysql', '-pPW']", "curl -u admin:PW", "sshpass -p PW ssh db"),
    *("['curl', '-u', 'admin:PW']", "redis-cli -a PW", "X-Api-Key: PW", "Authorization: Basic PW", "--hf-token PW"),
    *("https://example.org/a?code=PW", "<password>PW</password>", "IDENTIFIED BY 'PW'", "('password', 'PW')"),
    *(
        "Server=db;Pwd=PW;",
        "config['secret'] = 'PW'",
        "redis://:PW@cache",
        "PGPASSWORD=PW psql",
        'Token: "x", pass: PW',
    ),
    *("auth=('admin', 'PW')", "Passwort=PW", "密码: PW"),
]
# Places that do not, where only its randomness gives a secret away.
UNNAMED = ["got PW back", "KeyError: 'PW'", "['deploy', 'PW']", "--login PW", "X-Custom: PW", "https://hooks.test/PW"]
# Places that no pattern knows.
UNKNOWN = ["scott/PW@db:1521/orcl", "wachtwoord PW", "hasło: PW", "('ann', 'PW')", "login ann PW failed", "/srv/PW/a"]
ALPHANUMERIC = string.ascii_letters + string.digits
CHOSEN = st.builds(
    "{}{}".format,
    st.sampled_from(["Summer", "hunter", "dragon", "Open", "test", "correcthorse", "Tr0ub4dor"]),
    st.sampled_from(["2024", "2", "123!", "@home", "$x"]),
) | st.sampled_from(["tiger", "Sunshine", "correcthorse", "iloveyou", "482913", "admin"])


def secrets(alphabets, shortest):
    def draw(seed, alphabet, length):
        return "".join(random.Random(seed).choices(alphabet, k=length))

    return st.builds(draw, st.integers(), st.sampled_from(alphabets), st.integers(shortest, 48))


def everything_written(text, command=True):
    trace = (
        'Traceback (most recent call last):\n  File "/app/demo/cli.py", line 9, in main\n    connect()\n'
        f'  File "/app/demo/db.py", line 4, in connect\n    run()\nLookupError: the tenant refused {text}'
    )
    bodies = [f"```\n{trace}\n```"] * 3 + [
        f"```\n$ python train.py {text * command}\nSegmentation fault (core dumped)\n```"
    ]
    day = datetime(2025, 1, 1, tzinfo=UTC)
    reports = [Report(f"Fails with {text}", body, number, day) for number, body in enumerate(bodies, 1)]
    pipeline = triager()
    replayed = list(replay(reports, pipeline))
    digest = digest_of_file("demo", reports, pipeline)
    assert digest.groups and replayed[-1][1].requests
    return {
        "comments": "\n".join(verdict.reply or "" for _, verdict in replayed),
        "digest issue": digest_markdown(digest),
        "draft": without_examples(draft_signature([replayed[0][1].extraction], pipeline.profile).text),
        "comments and JSON": json.dumps([verdict_json(verdict) for _, verdict in replayed]),
        "digest": digest_markdown(digest) + json.dumps(digest_json(digest)) + digest_html(digest),
        "back-test": backtest_html(backtest("demo", replayed, pipeline.profile)),
        "log": JsonFormatter().format(logging.makeLogRecord({"msg": f"cannot read {text}"})),
    }


@settings(max_examples=40)
@given(
    st.tuples(st.sampled_from(NAMED), secrets([ALPHANUMERIC, string.ascii_lowercase], 10))
    | st.tuples(st.sampled_from(UNNAMED), secrets([ALPHANUMERIC, "0123456789abcdef"], 20))
)
def test_a_random_secret_is_in_no_output(case):
    carrier, secret = case
    pieces = [secret[at : at + 10].lower() for at in range(len(secret) - 9)]
    written = everything_written(secret.join(carrier.rsplit("PW", 1)))
    assert [name for name, text in written.items() if any(piece in text.lower() for piece in pieces)] == []


@settings(max_examples=25)
@given(st.sampled_from([*UNNAMED, *UNKNOWN]), CHOSEN)
def test_a_chosen_password_is_not_posted_wherever_it_stands(carrier, secret):
    written = everything_written(carrier.replace("PW", secret), command=False)
    assert all("refused" in written[name] for name in ("comments", "digest issue", "draft"))
    assert [name for name in ("comments", "digest issue", "draft") if secret in written[name]] == []


@settings(max_examples=500)
@given(st.sampled_from([*NAMED, *UNNAMED, *UNKNOWN]), CHOSEN | secrets([ALPHANUMERIC + "!@#$%^&*"], 8))
def test_no_password_is_among_the_fixed_words(carrier, secret):
    shown = fixed_words(f"cannot connect: {secret.join(carrier.rsplit('PW', 1))}")
    assert shown.startswith("cannot connect: ") and secret not in shown


@pytest.mark.parametrize(
    "message",
    [
        "'Gizmo' object has no attribute 'frobnicate'",
        "No module named 'gramlib.rules'",
        "libc.so.6: version `GLIBC_2.32' not found",
        "undefined symbol: _ZN3c104cuda9SetDeviceEi",
        "io.cc:120: Check failed: batch_size > 0 (0 vs. 0)",
        "gram::Parser::bind can't take float16 with strict=True in 2.4.1",
    ],
)
def test_what_a_reader_needs_is_among_the_fixed_words(message):
    assert fixed_words(message) == message


@pytest.mark.parametrize("carrier", NAMED)
@pytest.mark.parametrize("secret", ["hunter2", "correcthorse", "Tr0ub4dor!3", "p@ss/w0rd"])
def test_a_chosen_password_is_hidden_wherever_its_place_says_what_it_is(carrier, secret):
    shown = redact(f"failed: {secret.join(carrier.rsplit('PW', 1))}")
    assert shown.startswith("failed: ") and secret[:4] not in shown.replace("pass", "") and secret[-4:] not in shown
    assert redact(shown) == shown


def test_a_secret_in_a_frame_is_in_no_json():
    body = "TypeError: no such thing\n    at load (https://deploy:hunter2@cdn.test/app.js:3:7)\n    at main (/app/index.js:9:1)"
    verdict = verdict_json(next(replay([Report("Fails", body, 1)], triager()))[1])
    assert "cdn.test" in verdict["traces"][0]["frames"][0]["file"]
    assert "hunter2" not in json.dumps(verdict)
