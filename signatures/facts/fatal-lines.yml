# What shells, launchers and runtimes print when a process dies, with or without a trace.
#
# words    Lower-case literals. The pattern is tried only on lines that hold one.
# pattern  What the line must hold.
# kind     The crash's kind, where the line always means the same one.
# read     How to get the kind from the pattern's group `what`: see `Reading` in bot/extract/fatal_lines.py.
# hang     The line is a watchdog's timeout.

- words: ['fatal python error', 'windows fatal exception']
  pattern: '(?:Fatal Python error|Windows fatal exception): (?P<what>.+)'
  read: python

- words: ['segmentation fault', 'bus error', 'illegal ', 'floating point e', 'abort', 'iot ins', 'trace/b']
  pattern: '(?i)(?:^|zsh: |\]\+? +(?:\d+ +)?|line \d+: +\d+ +|task \d+: |\] |signal:? \(?|error: )(?P<what>segmentation fault|bus error|illegal (?:hardware )?instruction|floating point exception|abort(?:ed| trap)?|iot instruction|trace/b\w+ trap)(?:: \d+|\s*\(core dumped\)|  |(?<!abort)(?<!aborted)\)?\.?$)'
  read: signal

- words: ['aborted']
  pattern: '^(?P<what>Aborted)$|signal: (?:Aborted|aborted)'
  kind: SIGABRT

- words: ['(core dumped)']
  pattern: '(?P<what>[A-Za-z ]{4,30})\(core dumped\)'
  read: signal

- words: ['段错误', '段錯誤', 'speicherzugriffsfehler', 'erreur de segmentation', 'violación de segmento', 'ошибка сегментирования', 'falha de segmentação', 'errore di segmentazione', 'naruszenie ochrony pamięci', 'セグメンテーション', '세그멘테이션 오류']
  pattern: ''
  kind: SIGSEGV

- words: ['已放弃', '已中止', 'abgebrochen', 'abandon (', 'abortado']
  pattern: '\((?:核心已转储|Speicherabzug|core dumped|.core)'
  kind: SIGABRT

- words: ['killed']
  pattern: '^Killed(?:: 9)?$|line \d+: +\d+ Killed|zsh: killed|\]\+? +(?:\d+ +)?[Kk]illed|task \d+: Killed|signal: [Kk]illed|OOMKilled|Out of memory: Killed'
  kind: SIGKILL

- words: ['oom-kill', 'oom_kill', '已杀死']
  pattern: 'invoked oom-killer|Detected \d+ oom.kill|^已杀死$'
  kind: SIGKILL

- words: ['signal']
  pattern: '(?i)(?:(?:caught|fatal|received|got|by|on|with|due to|from|, |\()\s*(?:fatal )?|^)<?signals?[:. ]+(?P<what>\d+\b(?: ?[(,][^)]{0,30})?|SIG[A-Z]+|segmentation fault|bus error|illegal (?:hardware )?instruction|floating point exception|abort(?:ed| trap)?|iot instruction|trace/b\w+ trap)'
  read: signal

- words: ['sigse', 'sigab', 'sigbu', 'sigil', 'sigfp', 'sigki']
  pattern: '(?:\*\*\* |^(?=\w+\(\d+\), PID)|exitcode=-)(?P<what>SIG[A-Z]+)\b'
  read: signal

- words: ['exc_']
  pattern: '(?P<what>EXC_(?:BAD_ACCESS|BAD_INSTRUCTION|CRASH|ARITHMETIC)\b.{0,12})'
  read: signal

- words: ['c0000']
  pattern: '(?i)(?:exception|code|error|status)\b.{0,80}?\b(?P<what>(?:0x)?c0000[0-9a-f]{3})\b'
  read: signal

- words: ['access violation', 'access_violation']
  pattern: 'Access violation (?:reading|writing|executing|at|-)|_ACCESS_VIOLATION|access violation (?:reading|writing)'
  kind: SIGSEGV

- words: ['segfault at']
  pattern: 'segfault at [0-9a-f]+ ip'
  kind: SIGSEGV

- words: ['sanitizer: ']
  pattern: 'ERROR: \w+Sanitizer: (?!detected memory leaks)(?P<what>\S+)'
  read: sanitizer

- words: ['exit', 'return code', 'returncode', 'error 13']
  pattern: '(?i)(?:exit(?:ed|s|ing)?(?: with)?[ _-]?(?:code|status|value)?|return ?code|\*\*\* .{0,200} error)(?: (?:is|of|was))?[\s:=(''`]{0,4}(?P<what>-?\d{1,10})\b(?!\.\d)'
  read: status

- words: ['terminate called']
  pattern: 'terminate called after throwing an instance of ''(?P<what>[^'']+)'''
  read: thrown

- words: ['uncaught exception of type']
  pattern: 'uncaught exception of type (?P<what>(?!NSException)[\w:]*\w)'
  read: thrown

- words: ['uncaught exception ''']
  pattern: 'uncaught exception ''(?P<what>\w+)'''
  read: class

- words: ['terminate called', 'pure virtual method called']
  pattern: 'terminate called (?:without|recursively)|^pure virtual'
  kind: SIGABRT

- words: ['(): ', 'double free', 'corrupted ', 'smashing', 'overflow detected']
  pattern: '(?:free|malloc|realloc|munmap_chunk|malloc_consolidate)\(\): [a-z]|double free or corruption|corrupted (?:size vs|double-linked)|\*\*\* (?:stack smashing|buffer overflow) detected'
  kind: SIGABRT

- words: ['malloc: ***']
  pattern: 'malloc: \*\*\* error for object'
  kind: SIGABRT

- words: ['assertion']
  pattern: '^(?!.*block: \[).{0,400}:\d+: .{0,600}Assertion [`''].*'' failed|Assertion failed: .*, file '
  kind: SIGABRT

- words: ['has overflowed its stack']
  pattern: ''' (?:\(\d+\) )?has overflowed its stack'
  kind: SIGABRT

- words: ['omp: error #', 'objc[']
  pattern: 'OMP: Error #\d|objc\[\d+\]: .*(?:Crashing instead|may have been in progress)'
  kind: SIGABRT

- words: ['watchdog caught', 'heartbeat monitor timed']
  pattern: 'Watchdog caught collective operation timeout|[Hh]eartbeat monitor timed out'
  hang: true

- words: ['panic']
  pattern: '^panic: \S|^The application panicked|\bpanicked at\b|PanicException'
  kind: panic

- words: ['internal compiler error']
  pattern: '(?:error|\d): internal compiler error|^internal compiler error'

- words: ['symbol lookup error', 'error while loading shared', 'could not load', 'library not loaded', 'llvm error: ', 'nccl warn', 'fatal error: ', 'check failed: ']
  pattern: 'Check failed: |symbol lookup error: |error while loading shared libraries: |Could not load (?:library \S+\.so|the Qt platform plugin)|Library not loaded: |LLVM ERROR: |NCCL WARN (?:Duplicate|Cuda failure|Error)|^FATAL ERROR: .*memory'
