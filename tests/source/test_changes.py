"""The later changes to a line."""

from tests.source.test_place import CLI, EXPORT, traceback

GUARDED = EXPORT.replace('row["name"]', 'row.get("name")')


def changes(project, version="1.0.0"):
    found = project.place(traceback(), version)
    assert [frame.changed_by for frame in found.frames[1:]] == [(), ()]
    return [(each.commit, each.pull_request, each.release) for each in found.frames[0].changed_by]


def start(project):
    project.commit({"widgets/export.py": EXPORT, "widgets/cli.py": CLI}, tag="v1.0.0")


def test_a_line_is_followed_through_shifts_a_move_and_its_changes(project):
    start(project)
    indented = "import os\n" + EXPORT.replace("    name =", "    if row:\n        name =")
    project.commit({"widgets/export.py": indented}, tag="v1.1.0")
    assert changes(project) == []
    project.commit({"widgets/export.py": None, "src/widgets/export.py": "\n" + EXPORT})
    first = project.commit({"src/widgets/export.py": GUARDED}, "Allow rows without a name (#7)")
    project.commit({}, tag="v1.2.0"), project.commit({}, tag="v1.3.0")
    second = project.commit({"src/widgets/export.py": GUARDED.replace('    name = row.get("name")\n', "")})
    getattr(project, "calls", []).clear()
    assert changes(project) == [(first, 7, "1.2.0"), (second, None, None)]
    assert len(getattr(project, "calls", [])) == (4 if project.repo else 0)


def test_a_change_from_before_a_patch_release_is_later_if_the_release_lacks_it(project):
    start(project)
    change = project.commit({"widgets/export.py": GUARDED}, "Allow rows without a name (#7)")
    project.git.switch("1.0", "v1.0.0")
    project.commit({}, tag="v1.0.1")
    project.git.switch("main"), project.commit({}, tag="v1.1.0")
    assert changes(project, "1.0.1") == [(change, 7, "1.1.0")]
    project.git.switch("1.0"), project.git.pick(change), project.git.tag("v1.0.2"), project.git.switch("main")
    assert changes(project, "1.0.1") == [(change, 7, "1.0.2")]


def test_a_branch_that_still_had_the_old_line_did_not_change_it(project):
    start(project)
    change = project.commit({"widgets/export.py": GUARDED})
    project.git.switch("side", "v1.0.0")
    project.commit({"widgets/export.py": "import os\n" + EXPORT})
    project.git.switch("main"), project.git.merge("side")
    assert changes(project) == [(change, None, None)]


def test_a_change_to_a_line_that_reads_the_same_is_not_listed(project):
    twin = '\n\ndef label(row):\n    name = row["name"]\n    return name\n'
    project.commit({"widgets/export.py": EXPORT + twin, "widgets/cli.py": CLI}, tag="v1.0.0")
    project.commit({"widgets/export.py": EXPORT + twin.replace('"name"', '"label"')})
    change = project.commit({"widgets/export.py": GUARDED + twin.replace('"name"', '"label"')}, tag="v1.1.0")
    assert changes(project) == [(change, None, "1.1.0")]
