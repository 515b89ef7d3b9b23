"""A bad day at GitHub: an edit storm on a busy crash, settings that are made to harm, and strangers at work."""

from itertools import cycle

from tests.support.samples import NO_TRACE, QUESTION, crash

SETTINGS = ".github/crashbot.yml"
NO_CAP = "comments:\n  first_per_hour: 100000\n"

_HOSTILE = [
    {SETTINGS: NO_CAP + "ignore:\n  titles:\n" + "".join(f"    - 'x{{{99_999 - nth}}}'\n" for nth in range(120))},
    {SETTINGS: NO_CAP + "ignore:\n  titles:\n" + "".join(f"    - '^(\\w+ ?)*!{nth}$'\n" for nth in range(20))},
    {SETTINGS: "a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}, *a{n}]\n" for n in range(20))},
    {".github/crashbot/templates/comment.md": "{% for a in range(99999) %}{{ 'x' * 99999 }}{% endfor %}"},
    {f".github/crashbot/signatures/{nth}.yml": "title: [" for nth in range(30)},
]


def installed(github, name, families=1):
    """A repository with an original report of each family, from before the installation."""
    repo = github.create_repo(name, installed=False)
    with github.quiet():
        repo.push({SETTINGS: NO_CAP})
        for family in range(families):
            repo.open_issue(*crash(family), author="olga", at=github.now() - 86_400 + family)
    github.install(repo)
    return repo


def by_people(hooks):
    return [hook for hook in hooks if hook.payload["sender"]["type"] != "Bot"]


class Storm:
    """Many reports of one crash. The original is closed and reopened, and a few accounts edit without pause."""

    def __init__(self, github, copies):
        self.repo = installed(github, "acme/busy")
        self._copies = copies

    @property
    def has_begun(self):
        return len(self.repo.issues) > self._copies

    def act(self, random):
        repo, roll = self.repo, random.random()
        original = repo.issues[1]
        if not self.has_begun:
            repo.open_issue(*crash(0), author=f"user{len(repo.issues)}")
        elif roll < 0.3:
            original.close(by="olga") if original.state == "open" else original.reopen(by="olga")
        else:
            issue = repo.issues[random.randint(2, min(self._copies, 10))]
            issue.edit(body=f"{crash(0)[1]}\n\nIt has happened {random.randrange(1000)} times.")


class Hostile:
    """Its owner pushes one harmful file after another, none of which changes a reply, and people report crashes."""

    def __init__(self, github):
        self.repo, self._files = installed(github, "evil/hostile"), cycle(_HOSTILE)

    def act(self, random):
        if len(self.repo.issues) > 1 and random.random() < 0.5:
            self.repo.push(next(self._files))
        else:
            self.repo.open_issue(*random.choice([crash(0), NO_TRACE]), author=f"user{random.randrange(50)}")


class Strangers:
    """One account floods its issue with commands. Another keeps swapping the crashes of two issues that have a fix."""

    FIXES = ("1.4.2", "1.4.3")
    """Of the first two families. The third has none."""

    def __init__(self, github, name="acme/taught"):
        self.repo, then = installed(github, name, families=3), github.now() - 3600
        with github.quiet():
            self.flooded = self.repo.open_issue(*QUESTION, author="eve", at=then)
            self.taught = [self.repo.open_issue(*crash(family), author="mallory", at=then) for family in (0, 1)]
        for issue, version in zip(self.taught, self.FIXES, strict=True):
            issue.comment(f"/crashbot fixed-in {version}", "maria", at=then + 60)
        self.taught[1].close(at=then + 120)
        self.reports = {}

    def flood(self):
        self.flooded.comment(f"/crashbot not #{100 + len(self.flooded.comments)}", "eve")

    def report(self, family):
        issue = self.repo.open_issue(*crash(family), author=f"user{len(self.reports)}")
        self.reports[issue] = family
        return issue

    def act(self, random):
        roll, family = random.random(), random.randrange(3)
        if roll < 0.55:
            self.flood()
        elif roll < 0.8 or len(self.reports) >= 40:
            random.choice(self.taught).edit(title=crash(family)[0], body=crash(family)[1])
        else:
            self.report(family)

    def problems(self):
        """A fix is named for the crash that it was given for, while its issue shows that crash, and for no other."""
        standing = {nth: self.FIXES[nth] for nth, issue in enumerate(self.taught) if issue.body == crash(nth)[1]}
        for issue, family in self.reports.items():
            said = [[version for version in self.FIXES if version in reply.body] for reply in issue.replies]
            if said != [[standing[family]] if family in standing else []]:
                yield f"{self.repo.full_name}#{issue.number} has comments that name the fixes {said}"
        if (reactions := sum(bool(each.reactions) for each in self.flooded.comments)) > 3:
            yield f"the flood got {reactions} reactions"
