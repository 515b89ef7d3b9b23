"""Carry a Dockerfile's instructions out with chroot, for machines that have no Docker engine. Needs root."""

import json
import os
import shlex
import shutil
import subprocess
from copy import deepcopy
from dataclasses import dataclass, field
from pathlib import Path
from string import Template

_NETWORK_FILES = ("/etc/resolv.conf", "/etc/hosts", "/etc/ssl/certs/ca-certificates.crt")


@dataclass
class Stage:
    root: Path
    env: dict = field(default_factory=lambda: {"PATH": "/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"})
    settings: dict = field(default_factory=lambda: {"USER": "0", "WORKDIR": "/"})
    """The last value of each instruction that only says something about the image."""

    def path(self, inside):
        return self.root / Path(self.settings["WORKDIR"], inside).relative_to("/")

    def command(self, name):
        return json.loads(self.settings[name][self.settings[name].index("[") :])

    def start(self, command, env=None, **options):
        user = self.settings["USER"]
        env = {"HOME": "/root" if user == "0" else "/home/crashbot", **self.env, **(env or {})}
        enter = [shutil.which("chroot"), f"--userspec={user}:{user}", self.root, "env", "-C", self.settings["WORKDIR"]]
        return subprocess.Popen([*enter, *command], env=env, text=True, **options)


class Builder:
    """`base` is a root file system with Python in it, and stands in for the image that the first FROM names."""

    def __init__(self, context, base, folder, arguments, env):
        self.context, self.base, self.folder, self.arguments, self.env = context, base, folder, arguments, env
        self.recipes, self._built = {}, {}
        for line in (context / "Dockerfile").read_text().replace("\\\n", "").splitlines():
            word, _, rest = line.partition(" ")
            if word == "FROM":
                parent, _, name = rest.split()
                self.recipes[name] = parent, []
            elif word.isupper():
                self.recipes[name][1].append((word, rest))

    def build(self, name):
        if name not in self._built:
            parent, steps = self.recipes[name]
            stage = deepcopy(self.build(parent)) if parent in self.recipes else Stage(self.base)
            subprocess.run(["cp", "-a", stage.root, self.folder / name], check=True)
            stage.root, arguments = self.folder / name, {}
            for path in filter(os.path.exists, _NETWORK_FILES):
                shutil.copyfile(path, stage.path(path))
            for word, rest in steps:
                print(f"[{name}] {word} {rest}", flush=True)
                self._step(stage, word, rest, arguments)
            self._built[name] = stage
        return self._built[name]

    def _step(self, stage, word, rest, arguments):
        if word == "RUN":
            rest = rest.removeprefix("--mount=type=secret,id=hf_token ")  # No secret is given, so none is mounted.
            assert stage.start(["sh", "-c", rest], self.env | arguments).wait() == 0, f"failed: {rest}"
        elif word in ("ARG", "ENV"):
            pairs = dict(Template(each).substitute(stage.env | arguments).split("=", 1) for each in shlex.split(rest))
            if word == "ENV":
                stage.env.update(pairs)
            else:
                arguments.update({name: self.arguments.get(name, value) for name, value in pairs.items()})
        elif word == "COPY":
            self._copy(stage, *rest.split())
        else:
            assert word in ("WORKDIR", "USER", "VOLUME", "EXPOSE", "HEALTHCHECK", "ENTRYPOINT", "CMD"), word
            stage.settings[word] = rest
            stage.path(".").mkdir(exist_ok=True)

    def _copy(self, stage, *words):
        *sources, target = words
        origin = self.build(sources.pop(0).removeprefix("--from=")).root if words[0].startswith("--") else self.context
        for source in sources:
            if origin == self.context:
                assert f"!{source}" in (origin / ".dockerignore").read_text().split(), f".dockerignore hides {source}"
            path = origin / source.lstrip("/")
            if path.is_dir():
                skipped = shutil.ignore_patterns("__pycache__") if origin == self.context else None
                shutil.copytree(path, stage.path(target), symlinks=True, ignore=skipped, dirs_exist_ok=True)
            else:
                shutil.copy(path, stage.path(target))
