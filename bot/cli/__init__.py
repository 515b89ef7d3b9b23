"""The command, as `crashbot` or `bot`. Each command is a module of this package, imported only when it is run."""

import atexit
import gc
import logging
import os
import sys
import traceback
from collections.abc import Callable
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option, Typer
from typer.core import TyperArgument

from bot.errors import BotError
from bot.text.bundled import bundled_yaml
from bot.text.redact import redact

_OPTIONS = bundled_yaml(Path(__file__).with_name("options.yml"))
COMMANDS = list(dict.fromkeys(name.partition(" ")[0] for name in _OPTIONS))


def main(arguments: list[str] | None = None) -> None:
    program = "crashbot" if Path(sys.argv[0]).stem == "crashbot" else "bot"
    name, *rest = (sys.argv[1:] if arguments is None else arguments) or [""]
    if name not in COMMANDS:
        sys.exit(_without_command(program, name))
    gc.set_threshold(50_000)  # With the default of 700, collecting takes a tenth of a short command.
    atexit.register(gc.freeze)  # So would the last collection, at the exit.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # Our arrays are small, and NumPy's idle threads spin on a core.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # It would look for some in every installed package.
    debug = _start_logging(program)
    if hasattr(sys.stdout, "reconfigure"):  # a report may hold characters that the terminal's encoding lacks
        sys.stdout.reconfigure(errors="replace")
    try:
        load_command(name)(rest, prog_name=f"{program} {name}")
    except BotError as error:
        print(f"{program}: {error}", file=sys.stderr)
        sys.exit(error.exit_status)
    except BrokenPipeError:  # `bot ... | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except MemoryError:
        print(f"{program}: out of memory: try a smaller input, or give the process more", file=sys.stderr)
        sys.exit(1)
    except Exception as error:
        hint = f"\n{_stack(error)}" if debug else ". Set CRASHBOT_LOG_LEVEL=debug to see its stack."
        print(f"{program}: unexpected {type(error).__name__}, which is a bug in crashbot{hint}", file=sys.stderr)
        sys.exit(1)


@cache
def load_command(name: str) -> Typer:
    """Import a command, which is its module's function of the same name, or else the module's `SUBCOMMANDS`."""
    module = import_module(f"bot.cli.{name}")
    subcommands = getattr(module, "SUBCOMMANDS", {})
    # Pretty exceptions print local variables, which may be secrets.
    app = Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
    app.info.help, app.info.no_args_is_help = module.__doc__, bool(subcommands)
    # Plain help. Typer would put a Python type beside each flag and argument, as in `--json <bool>`.
    setattr(TyperArgument, "display_type_rich", lambda *_, **__: None)  # noqa: B010
    for each, function in (subcommands or {name: getattr(module, name)}).items():
        _describe(function, _OPTIONS[f"{name} {each}" if subcommands else name])
        app.command(each)(function)
    return app


def _describe(function: Callable[..., None], entries: dict[str, Any]) -> None:
    """Annotate the function's parameters with their flags and help, from `options.yml`."""
    for name, entry in entries.items():
        keys = {key: value for key, value in entry.items() if key != "flag"}
        described = Option(entry["flag"], **keys) if "flag" in entry else Argument(**keys)
        function.__annotations__[name] = Annotated[function.__annotations__[name], described]


class _Formatter(logging.Formatter):
    """Writes a log line without secrets, since an Action's log is public."""

    def format(self, record: logging.LogRecord) -> str:
        error = record.exc_info and record.exc_info[1]
        record.message = redact(record.getMessage())
        record.level = record.levelname.lower()
        return self.formatMessage(record) + (f"\n{_stack(error)}" if error else "")


def _start_logging(program: str) -> bool:
    """Send warnings to standard error, and with CRASHBOT_LOG_LEVEL=debug all of our lines. Tell if that is set."""
    handler = logging.StreamHandler()
    handler.setFormatter(_Formatter(f"{program}: %(level)s: %(message)s"))
    logging.basicConfig(handlers=[handler], level=logging.WARNING)
    # The model's hub warns every anonymous client that it has no token, and its library prints that twice.
    os.environ.setdefault("HF_HUB_VERBOSITY", "error")
    if debug := os.environ.get("CRASHBOT_LOG_LEVEL", "").strip().lower() == "debug":
        logging.getLogger("bot").setLevel(logging.DEBUG)
    return debug


def _stack(error: BaseException) -> str:
    """Format an error's stack without its message, which may quote an issue."""
    return "".join(traceback.format_tb(error.__traceback__)) + type(error).__name__


def _without_command(program: str, argument: str) -> int:
    usage = Path(__file__).with_name("pages").joinpath("usage.txt").read_text(encoding="utf-8").format(program).strip()
    if argument in ("--help", "-h", "--version"):
        from importlib.metadata import version

        print(f"crashbot {version('crashbot')}" if argument == "--version" else usage)
        return 0
    unknown = f"{program}: no such command: {argument}. `{program} --help` lists them."
    print(unknown if argument else usage, file=sys.stderr)
    return 2
