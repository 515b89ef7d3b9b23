"""Reports of crashes that begin in one project and end in another."""

_SITE = "/home/{}/.venv/lib/python3.11/site-packages"
PARSER = [("gramlib/api.py", "load_grammar"), ("gramlib/rules.py", "expand_rules"), ("gramlib/rules.py", "bind_symbol")]
SLIP = "KeyError: 'start_symbol'"
CHECK = "ValueError: grammar has no terminal named by its start rule"


def through(caller, frames=PARSER, error=SLIP, version="0.1.11", title="Loading my grammar fails"):
    """A title and a body. `caller` is an installed package, or None for the reporter's script."""
    site = _SITE.format(caller or "pat")
    outer = [(f"{site}/{caller}/{caller}_{part}.py", f"{part}_{caller}") for part in ("cli", "setup")]
    stack = (outer if caller else [("repro.py", "<module>")]) + [(f"{site}/{file}", name) for file, name in frames]
    lines = "".join(f'  File "{file}", line 31, in {name}\n    return step(item)\n' for file, name in stack)
    using = f"I have gramlib {version}.\n\n" if version else ""
    return title, f"{using}```\nTraceback (most recent call last):\n{lines}{error}\n```\n"


def mpi_crash(caller, versions):
    """Open MPI dies while a communicator is made, as UCX prints it."""
    frames = [
        ("__sigaction", "???:0"),
        ("ompi_dpm_group_is_dyn", "/build/ompi/dpm/dpm.c:1267"),
        ("ompi_dpm_mark_dyncomm", "/build/ompi/dpm/dpm.c:1299"),
        ("ompi_comm_set_nb", "/build/ompi/communicator/comm.c:215"),
        ("ompi_comm_set", "/build/ompi/communicator/comm.c:116"),
        ("ompi_comm_create", "/build/ompi/communicator/comm.c:344"),
        ("PMPI_Comm_create", "/build/ompi/mpi/c/profile/pcomm_create.c:66"),
        (caller, "???:0"),
        ("_PyEval_EvalFrameDefault", "???:0"),
    ]
    lines = "\n".join(
        f"{at:2} 0x{0x42520 + 977 * at:016x} {name}()  {place}" for at, (name, place) in enumerate(frames)
    )
    banner = "[node1:88:0:88] Caught signal 11 (Segmentation fault: address not mapped to object at address 0x28)"
    return f"{versions}\n\n```\n{banner}\n==== backtrace (tid:     88) ====\n{lines}\n{'=' * 33}\n```\n"
