# How tools name a signal other than by its name. The first signal whose `words` fit counts.
#
# words    A pattern, in lower case.
# number   Linux's. Those that macOS gives to other signals (7 and 10) come with a name there.
# windows  The exception codes that mean the same.

SIGSEGV:
  words: 'seg(?:mentation)?[ _-]?(?:fault|violation)|\bsegv\b|access[ _]violation|exc_bad_access|stack.overflow|bad pointer dereference'
  number: 11
  windows: [0xC0000005, 0xC00000FD]  # an access violation, and a stack overflow
SIGBUS:
  words: 'bus error|^bus\b|document error'
  number: 7
  windows: [0xC0000006]  # an in-page error
SIGILL:
  words: 'illegal[ _](?:hardware )?(?:instruction|operation)|invalid opcode|exc_bad_instruction|^ill\b'
  number: 4
  windows: [0xC000001D]
SIGFPE:
  words: 'floating[ -]point exception|exc_arithmetic|^fpe\b|divide.by.zero'
  number: 8
  windows: [0xC0000094]
SIGABRT:
  words: '\babort|\babrt\b|\biot\b'
  number: 6
  windows: [0xC0000374, 0xC0000409, 0x40000015]  # heap corruption, the fail fast that abort() raises, and a fatal exit
SIGTRAP:
  words: 'trace(?:/b\w+)? trap|exc_breakpoint|^trap\b'
  number: 5
SIGKILL:
  words: '\bkilled\b'
  number: 9
SIGTERM:
  words: '^terminat'
