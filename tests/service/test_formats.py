"""What outlives an upgrade. These texts are as a release wrote them: add to them, and change none."""

from bot.service.jobs import Job
from bot.text.markers import Marker

MARKER = "<!-- crashbot:comment v=1 repo=42 text=185f8db32271 same=12,40 not=7 -->"
JOB = '{"kind":"issue","installation_id":5,"repository_id":6,"full_name":"a/b","number":7,"opened":true,"delivery":"d","failures":1}'


def test_the_marker():
    marker = Marker.of(42, "Hello", same=[40, 12], rejected=[7])
    assert str(marker) == MARKER
    assert Marker.find(f"{MARKER}\r\nHello") == marker
    assert Marker.find(f"> {MARKER}") is None


def test_a_stored_job():
    assert Job.model_validate_json(JOB).model_dump_json(exclude_defaults=True) == JOB
