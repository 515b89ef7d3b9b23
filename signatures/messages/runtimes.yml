# The messages of further runtimes. ../README.md explains the format.

wrappers:
  kinds: [TaskFailedException, CompositeException, RemoteException]
  messages:
    - "exited in: GenServer.call"
    - reached_max_restart_intensity
    - had non-zero exit status
    - Failed to precompile

exhaustion:
  messages:
    - Allowed memory size of
    - A stack overflow in task

# The runtime words these alike wherever they happen.
generic:
  messages:
    - Null check operator used on a null value
    - attempt to index a nil value
    - attempt to call a nil value
    - attempt to use null value
    - reached unreachable code
    - Unexpectedly found nil
    - kernel NULL pointer dereference
    - unable to handle page fault
    - general protection fault
    - Prelude. ... empty list
    - subscript out of bounds
    - argument is of length zero
    - missing value where TRUE/FALSE needed
    - HARD FAULT
    - BUS FAULT
    - USAGE FAULT
    - MPU FAULT
    - badarg
    - badmatch
    - function_clause
