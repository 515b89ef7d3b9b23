import gzip

import pytest

from bot.github.attachments import Attachment, download, find_attachments
from bot.github.errors import Transient
from tests.fake_github import FakeGitHub


def fetch(github, url, max_bytes=1000):
    return download(Attachment(url, "crash.log"), [github.host], max_bytes)


def test_text_files_on_the_listed_hosts_are_found_once():
    files = "https://github.com/user-attachments/files"
    text = f"""[crash.log]({files}/1/crash.log), again {files}/1/crash.log and {files}/2/my%20trace.TXT.
        <a href="https://github.com/acme/widgets/files/3/hs_err.log.gz">old style</a>
        {files}/4/core.zip {files}/5/crash.log.exe https://github.com/user-attachments/assets/6
        https://github.com.example.org/user-attachments/files/7/a.log http://github.com/user-attachments/files/8/a.log"""
    assert [each.name for each in find_attachments(text, ["github.com"])] == [
        "crash.log",
        "my trace.TXT",
        "hs_err.log.gz",
    ]


def test_a_file_is_fetched_through_its_redirect_with_no_credential(github, tmp_path, monkeypatch):
    (tmp_path / "netrc").write_text("machine 127.0.0.1 login me password secret")
    monkeypatch.setenv("NETRC", str(tmp_path / "netrc"))
    (found,) = find_attachments(f"[log]({github.attach('crash.log', b'Segfault')})", [github.host])
    assert download(found, [github.host]) == b"Segfault"
    assert ["authorization" in call.headers for call in github.downloads] == [False, False]


def test_a_redirect_to_a_host_off_the_list_is_not_followed(github):
    with FakeGitHub(check=False) as other:
        target = other.attach("crash.log", b"Segfault")
        for location in (target, target.replace("//", f"//{github.host}@"), target.removeprefix("http:")):
            assert fetch(github, github.host_file("/hop", status=302, headers={"location": location})) is None
        assert other.downloads == []


@pytest.mark.parametrize(
    ("answer", "content"),
    [
        ({"data": b"x" * 1000}, b"x" * 1000),
        ({"data": gzip.compress(b"Segfault")}, b"Segfault"),
        ({"data": b"start" + b"x" * 4992 + b"end"}, b"start" + b"x" * 992 + b"end"),
        ({"data": gzip.compress(b"start" + b"x" * 4992 + b"end")}, b"start" + b"x" * 992 + b"end"),
        ({"data": gzip.compress(b"x" * 100_000)}, None),
        ({"data": gzip.compress(b"x" * 100_000), "headers": {"content-encoding": "gzip"}}, None),
        ({"data": b"\x1f\x8bnonsense"}, None),
        ({"status": 404}, None),
        ({"status": 302, "headers": {"location": "/file"}}, None),
        ({"status": 302, "headers": {"location": "http://[broken"}}, None),
    ],
    ids=[
        "at the cap",
        "gzip",
        "too large",
        "too large unpacked",
        "bomb",
        "encoded bomb",
        "broken gzip",
        "missing",
        "loop",
        "bad location",
    ],
)
def test_what_a_host_answers(github, answer, content):
    assert fetch(github, github.host_file("/file", **answer)) == content


@pytest.mark.parametrize("status", [429, 503])
def test_a_busy_host_is_worth_another_try(github, status):
    with pytest.raises(Transient):
        fetch(github, github.host_file("/file", status=status))
