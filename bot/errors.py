"""Failures that a user can act on. The command line prints each as one line."""


class BotError(Exception):
    """The job could not be done. Exit status 1."""

    exit_status = 1


class InputError(BotError):
    """A file, an option or a setting is unusable. The message names it and the cause. Exit status 2."""

    exit_status = 2

    def __init__(self, cause: str = "", *, path: object = None, line: int | None = None) -> None:
        """Start the message with `path` and `line`, where a file is to blame, and keep the path for callers."""
        self.path = None if path is None else str(path)
        super().__init__(cause if path is None else f"{path}{f':{line}' if line else ''}: {cause}")
