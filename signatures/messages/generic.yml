# Errors that say little about which bug it is, or whose it is. ../README.md explains the format.

# Where a resource runs out is a matter of chance, so several of the project's frames must agree.
exhaustion:
  kinds: ["*OutOfMemoryError", MemoryError, "std::bad_alloc", SIGKILL]
  messages:
    - out of memory
    - out of ... memory
    - cannot allocate
    - can't allocate
    - unable to allocate
    - failed to allocate
    - allocation ... failed
    - too many open files
    - no space left

# Many unrelated bugs end in these, so the message is no evidence: the code that led there must agree.
generic:
  kinds: [JSONDecodeError, "*TimeoutError", "*TimeoutException", UnicodeDecodeError, UnicodeEncodeError,
          RecursionError, StackOverflowError, EOFError, UnpicklingError]
  messages:
    - timed out
    # A GPU reports late, and alike for every kernel.
    - illegal memory access
    - device-side assert
    - misaligned address
    - unspecified launch failure
    - no kernel image is available
    - invalid device ordinal
    - _STATUS_EXECUTION_FAILED
    - _STATUS_INTERNAL_ERROR
    - _STATUS_NOT_INITIALIZED
    - unhandled system error
    - unhandled cuda error
    - NCCL error
    # Arrays and tensors that do not fit together.
    - to be on the same device
    - should be the same
    - must match the size of
    - ^size mismatch
    - size mismatch for
    - "size mismatch,"
    - shapes cannot be multiplied
    - could not be broadcast
    - is invalid for input of size
    - view size is not compatible
    - expected scalar type
    - does not require grad
    - modified by an inplace operation
    - only one element tensors
    - truth value of an array
    # A test's comparison.
    - are not equal
    - are not almost equal
    - are not close
    - not equal to tolerance
    - is not true
    - is not false
    # A kernel or a firmware words every bad access alike.
    - Guru Meditation Error
    - LoadProhibited
    - StoreProhibited
    - InstrFetchProhibited
    - IllegalInstruction
    - access fault
    - NULL pointer dereference
    - unable to handle ... paging request
    - general protection fault
    # A language's stock complaints.
    - pickle ... _thread.
    - Missing parentheses in call to
    - invalid syntax
    - Unexpected token
    - Unexpected end of JSON
    - Maximum call stack size
    - unsupported operand type
    - values to unpack
    - object is not iterable
    - object is not subscriptable
    - object is not callable
    - non-iterable
    - index out of range
    - index out of bounds
    - nil pointer dereference
    - Object reference not set
    - on a `None` value
    - "[Errno 2] No such file"
    - ENOENT
    - cannot find the file specified
    - "vector::_M_"
    - larger than max_size
    - "map::at"
    - "basic_string::"

# The reporter's machine or network is at fault.
environment:
  kinds: [SSLCertVerificationError, gaierror, UnknownHostException, ProxyError]
  messages:
    - no space left on device
    - disk quota exceeded
    - read-only file system
    - certificate verify failed
    - name or service not known
    - failure in name resolution
    - network is unreachable
    - ENOTFOUND
    - driver version is insufficient
    - driver on your system is too old
    - no NVIDIA driver
    - no CUDA GPUs are available
    - version `GLIBC ... not found

# The runtime caught a mistake in the code. At one place in the project that is usually one bug, while an error that
# the project raises on purpose has as many causes as there are ways to fail its check.
slips:
  kinds: [AttributeError, KeyError, TypeError, IndexError, UnboundLocalError, NameError, ZeroDivisionError,
          OverflowError, NullPointerException, NullReferenceException, "*IndexOutOfBoundsException",
          IndexOutOfRangeException, ClassCastException, InvalidCastException, KeyNotFoundException, NoMethodError,
          ReferenceError]
