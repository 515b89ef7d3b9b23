language: r

noise:
  # Raising and catching a condition, and running code.
  functions: [
    stop, stopifnot, abort, cli_abort, signalCondition, signal_abort, .handleSimpleError, h, traceback, try, tryCatch*, doTryCatch,
    withCallingHandlers, withVisible, eval, source, do.call, FUN, <Anonymous>,
  ]
