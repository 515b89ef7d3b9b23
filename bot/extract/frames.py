"""Finish the frames that a parser read: their names, whose they are, which are noise, and the trace's quality."""

import re
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

from bot.extract.facts import table
from bot.extract.identity import names
from bot.extract.model import Frame, Language, Quality, Trace
from bot.extract.paths import library_stem
from bot.extract.rules import FrameRules, LanguageRules
from bot.extract.versions.names import filed_name
from bot.settings import ProjectSettings
from bot.text.packages import package_name

MOST_FRAMES = 1000
_LONGEST_CYCLE = 16
_DEEPEST_HANDLER = 40
_GO_HOSTS = ("github.com/", "gitlab.com/", "golang.org/x/")
_SEPARATOR = re.compile(r"::|[./]")


def own_names(project: ProjectSettings) -> frozenset[str]:
    """Return the names under which the project's code may show: `Megatron-LM` is also `megatron`."""
    name = package_name(project.name or "")
    short = re.sub(r"^(?:lib|py(?:thon)?-|node-|go-)|[-.](?:lm|py|python|rs|js|go|cpp|core)$", "", name)
    return frozenset(filter(None, (_key(each) for each in (name, filed_name(name), short, *project.packages))))


def belongs_to(frame: Frame, names: frozenset[str]) -> bool:
    """Tell whether a finished frame is code of the project that has these `own_names`."""
    if frame.owner in ("project", "runtime"):
        return frame.owner == "runtime" and frame.standard_of in names
    return _is_own(frame, frame.library, names, by_path=frame.owner == "unknown")


def finish(trace: Trace, rules: FrameRules, own: frozenset[str]) -> None:
    """Name and classify the frames of a trace, fold its recursion and set its quality."""
    handled = 0
    for place, frame in enumerate(trace.frames):
        # py-spy mixes native frames into Python's.
        language = "native" if trace.language == "python" and frame.module is not None else trace.language
        known, is_handler = _classify(rules.of(language), language, own, frame.function, frame.module, frame.file)
        frame.function, frame.module, frame.identity = known.function, known.module, known.identity
        frame.noise, frame.owner, frame.library = known.noise, known.owner, known.library
        frame.installed, frame.standard_of = known.installed, known.standard_of
        if is_handler and place < _DEEPEST_HANDLER:
            handled = place + 1
    if trace.language == "go" and any(frame.owner == "project" for frame in trace.frames):
        # A Go function's name starts with its module's address, wherever the file lay.
        for frame in trace.frames:
            if frame.owner == "unknown" and (frame.function or "").startswith(_GO_HOSTS):
                frame.owner, frame.library = "library", frame.module
    for frame in trace.frames[:handled]:
        frame.noise = True
    trace.frames = _fold_recursion(trace.frames)[:MOST_FRAMES]
    trace.quality = _quality(trace)


def join_python_callers(traces: list[Trace]) -> list[Trace]:
    """Move the Python frames that faulthandler printed for a signal into gdb's stack of it, within one document.

    They follow that stack, unless gdb read a core file, and so shows faulthandler raising the signal again.
    """
    joined: set[int] = set()
    for before, after in pairwise(it for it in traces if it.role == "fault" and (it.frames[1:] or not it.native)):
        native, python = (
            (after, before) if any(it.function == "__restore_rt" for it in after.frames) else (before, after)
        )
        is_pair = (native.format, python.format, python.native, python.kind) == (
            "gdb",
            "faulthandler",
            False,
            native.kind,
        )
        if is_pair and id(python) not in joined and not native.traits.in_python:
            loops = (at for at, frame in enumerate(native.frames) if "PyEval_EvalFrame" in (frame.function or ""))
            place = next(loops, len(native.frames))
            native.frames[place:place] = [replace(frame, interpreted=True) for frame in python.frames]
            native.traits = replace(native.traits, in_python=True)
            # The interpreter's message counts where it gives a reason, and not only the signal's name.
            native.message = python.message if ": " in (python.message or "") else None
            joined.add(id(python))
    return [trace for trace in traces if id(trace) not in joined]


@lru_cache(maxsize=20_000)
def _classify(
    rules: LanguageRules,
    language: Language,
    own: frozenset[str],
    function: str | None,
    module: str | None,
    file: str | None,
) -> tuple[Frame, bool]:
    """Return the finished frame, which callers share and must not change, and whether it starts a fault's handling."""
    named = names(language, function, module, file)
    frame = Frame(named.function, named.module, file, identity=named.identity)
    kept = frame in rules.keep
    handler = not kept and frame in rules.handlers
    noise = handler or (not kept and frame in rules.noise)
    runtime = not kept and (named.standard or frame in rules.runtime)
    # The standard library's templates and an interpreter's glue are compiled into every package's binary.
    library = package = None if language == "native" and (runtime or noise) else named.package
    if frame in rules.any_library:
        # The binary says whose code it is better than the function's name does.
        by_binary = (name for name, frames in rules.libraries.items() if frame.module in frames.modules)
        by_name = (name for name, frames in rules.libraries.items() if frame in frames)
        library = next(by_binary, None) or package or next(by_name)
    frame.installed = named.package is not None
    frame.standard_of = _maker(language, file or "") if runtime and not noise else None
    if frame.standard_of in own or (own and _is_own(frame, library, own, by_path=not (runtime or library or noise))):
        frame.owner = "project"
    elif runtime or (noise and not library):
        frame.owner = "runtime"
    elif library:
        frame.owner, frame.library = "library", library
    # An unnamed frame in the C library or the interpreter says nothing at all.
    frame.noise = noise or (runtime and named.function is None)
    return frame, handler


def _maker(language: Language, file: str) -> str | None:
    """Name the project that makes a language's standard library, as its version is filed."""
    if language == "native":
        return "rust" if file.startswith("/rustc/") else None
    return str(table("languages")[language].get("maker", language))


def _is_own(frame: Frame, library: str | None, own: frozenset[str], *, by_path: bool) -> bool:
    stem = library_stem(frame.module or "").removeprefix("lib")
    function = frame.function or ""
    candidates = [library or "", stem, stem.partition("_")[0], *_SEPARATOR.split(function)[:-1][:3]]
    if by_path:
        candidates += [function.partition("_")[0], *(frame.file or "").replace("\\", "/").split("/")[:-1]]
    return any(_key(candidate) in own for candidate in candidates) or any(
        "." in name and function.lower().startswith(name + ".") for name in own
    )


@lru_cache(maxsize=4096)
def _key(name: str) -> str:
    return name.lower() if name.count(".") > 1 else package_name(name).replace("-", "")


def _fold_recursion(frames: list[Frame]) -> list[Frame]:
    """Keep one turn of each cycle. Frames without a name only look alike, and all stay."""
    kept: list[Frame] = []
    keys: list[object] = []
    for frame in frames:
        key = frame.identity if frame.function else object()
        recent = key in keys[-_LONGEST_CYCLE:]
        kept.append(frame)
        keys.append(key)
        for period in range(1, min(_LONGEST_CYCLE, len(keys) // 2) + 1) if recent else ():
            if keys[-period - 1] == key and keys[-period:] == keys[-2 * period : -period]:
                del kept[-period:], keys[-period:]
                break
    return kept


def _quality(trace: Trace) -> Quality:
    if trace.truncated:
        return "cut-off"
    if trace.language == "native":
        return "usable" if any(frame.meaningful for frame in trace.frames) else "no-symbols"
    return "python-only" if trace.traits.signal_handler else "usable"
