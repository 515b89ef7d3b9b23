language: haskell

noise:
  files: ["*/Utils/Panic.hs", "*/Utils/Panic/*", "*/GHC/Internal/Exception.hs", "*/GHC/Err.hs", "*/GHC/Stack/*"]
  functions: ["*.CAF", collectBacktraces, toExceptionWithBacktrace]
