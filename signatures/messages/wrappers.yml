# Errors that are not the cause. ../README.md explains the format.

# They only say that something else failed. The crash is what was printed before; without that, they match nothing.
wrappers:
  kinds:
    # A launcher, a pool or a supervisor.
    - ChildFailedError
    - ProcessRaisedException
    - ProcessExitedException
    - ExceptionGroup
    - BaseExceptionGroup
    - BrokenProcessPool
    - BrokenThreadPool
    - TerminatedWorkerError
    - WorkerLostError
    - WorkerCrashedError
    - KilledWorker
    - "*ActorError"
    - "*ActorDiedError"
    - RayTaskError
    - "*DeadError"
    - DeadKernelError
    # A command.
    - CalledProcessError
    - ProcessException
    - ExecException
    - DistutilsExecError
    - CompileError
    - LinkError
    - BuildBackendException
    - InstallationSubprocessError
    # A task.
    - CancelledError
    - CancellationException
    - TaskCanceledException
  messages:
    - Caught ... in DataLoader worker
    - Caught ... in replica
    - Caught ... in pin memory
    - DataLoader worker (pid ... is killed
    - DataLoader worker (pid ... exited
    - process ... terminated with signal
    - process ... terminated with exit
    - process ... terminated with the following
    - exited with code
    - exited with status
    - See root cause above
    - See stack trace above
    - See above for the
    - See console for
    - See the console for
    - See log for
    - See the log for
    - See logs for
    - See the logs for
    - in user code
    - in converted code
    - engine process failed to start
    - engine core initialization failed
    - due to an exception in a background process
    - See stack trace for root cause
    - engine loop has died
    - server process failed to start
    - worker ... died
    - process ... exited unexpectedly
    - failed with exit code
    - failed with exit status
    - exited with non-zero
    - non-zero exit
    - Command failed
    - Error compiling objects for extension
    - Failed building wheel
    - subcommand failed
    # A panic that passes another one on.
    - was there a panic
    - "JoinError::Panic"
    - PoisonError
    - "Any { .. }"
    - thread panicked
    - panic in a function that cannot unwind
    - panic in a destructor
    - "`Err` value: RecvError"
    - "`Err` value: SendError"

# What the survivors say once something has died, and the noise of shutting down.
aftermath:
  kinds: [KeyboardInterrupt, PanicException, SignalException, BrokenPipeError, SIGTERM, ConnectionResetError,
          ConnectionRefusedError, RemoteDisconnected, ServerDisconnectedError, ClientDisconnect, APIConnectionError,
          InternalServerError, ZMQError]
  messages:
    - connection reset by peer
    - connection closed by peer
    - connection refused
    - ECONNREFUSED
    - ECONNRESET
    - socket hang up
    - remote process exited
    - broken pipe
    - event loop is closed
    - interpreter shutdown
    - Python is likely shutting down
    - Internal Server Error
    - "Error code: 500"
  # The outermost frame of a trace.
  functions: [__del__, _exitfunc, _exit_function, _run_finalizers]

# A framework raises and catches these as it works, so they head the chain of any error that it passes on.
control_flow:
  kinds: [EndOfStream, WouldBlock, BlockingIOError, "*WantReadError", "*WantWriteError", StopAsyncIteration]

# Lines that name a cause. The first one before a wrapper is the crash.
causes:
  - ": error: "
  - ": fatal error"
  - ": error C"
  - ": error LNK"
  - ^error[E
  - ^fatal error
  - ^CMake Error
  - "ERROR: Dependency"
  - undefined reference to
  - "ld: cannot find"
  - "ld: library ... not found"
  - ": command not found"
  - ^error ... is required
  - ^error ... can't find
  - ^error ... executable not found

# An import fails, or a name is missing, because a native module did not load. The loader's warning is the crash.
failed_imports:
  kinds: [ImportError, ModuleNotFoundError]
  messages: ["'_OpNamespace' ... has no attribute", "module ... has no attribute", "name ... is not defined"]
loader_warnings:
  - "undefined symbol: "
  - "Symbol not found: "
  - cannot open shared object file
  - version `GLIBC ... not found
  - version `CXXABI ... not found
  - DLL load failed
  - "Library not loaded: "

# A line with one of these, just above a bare "Aborted" or "Segmentation fault", is the program's last words.
last_words:
  - "error:"
  - "error "
  - error$
  - fatal
  - assert
  - failed
  - failure
  - cannot
  - can't
  - could not
  - unable to
  - not enough
  - out of memory
  - not supported
  - unsupported
  - not implemented
  - not loaded
  - invalid
  - exceeds
  - too many
  - too long
  - memory access fault
