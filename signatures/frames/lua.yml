language: lua

noise:
  identities: ["[C]:error", "[C]:assert", "[C]:pcall", "[C]:xpcall", "[C]:require", "[C]:dofile", "*:debug.traceback"]
