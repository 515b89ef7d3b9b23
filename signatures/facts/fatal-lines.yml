# What shells, launchers and runtimes print when a process dies, with or without a trace.
#
# words    Lower-case literals. The pattern is tried only on lines that hold one.
# pattern  What the line must hold.
# kind     The crash's kind, where the line always means the same one.
# read     How to get the kind from the pattern's group `what`: see `Reading` in bot/extract/fatal_lines.py.
# hang     The line is a watchdog's timeout.
# says     What the line tells besides the death: see `Says` in the same file.
#
# The line is the crash's message, from the group `message` to the group `end`, if the pattern has them.

- words: ['fatal python error', 'windows fatal exception']
  pattern: '(?:Fatal Python error|Windows fatal exception): (?P<what>.+)'
  read: python

- words: ['segmentation fault', 'bus error', 'illegal ', 'floating point e', 'abort', 'iot ins', 'trace/b', 'trace trap']
  pattern: '(?i)(?:^|zsh: |\]\+? +(?:\d+ +)?|line \d+: +\d+ +|task \d+: |\] |signal:? \(?|error: )(?P<what>segmentation fault|bus error|illegal (?:hardware )?instruction|floating point exception|abort(?:ed| trap)?|iot instruction|trace(?:/b\w+)? trap)(?:: \d+|\s*\(core dumped\)|  |(?<!abort)(?<!aborted)\)?\.?$)'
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
  pattern: '(?i)(?:(?:caught|fatal|deadly|target|exit|received|got|by|on|with|due to|from|, |\()\s*(?:fatal )?|^)<?signals?(?: number)?[:. ]+(?P<what>\d+\b(?: ?[(,][^)]{0,30})?|SIG[A-Z]+|segmentation fault|bus error|illegal (?:hardware )?instruction|floating point exception|abort(?:ed| trap)?|iot instruction|trace/b\w+ trap)'
  read: signal

- words: ['sigse', 'sigab', 'sigbu', 'sigil', 'sigfp', 'sigki']
  pattern: '(?:\*\*\* |^(?=\w+\(\d+\), PID)|exitcode=-)(?P<what>SIG[A-Z]+)\b'
  read: signal

- words: ['exc_']
  pattern: '(?P<what>EXC_(?:BAD_ACCESS|BAD_INSTRUCTION|CRASH|ARITHMETIC|BREAKPOINT(?= [(/]))\b.{0,12})'
  read: signal

- words: ['c0000']
  pattern: '(?i)(?:exception|code|error|status)\b.{0,80}?\b(?P<what>(?:0x)?c0000[0-9a-f]{3})\b'
  read: signal

- words: ['access violation', 'access_violation']
  pattern: 'Access violation (?:reading|writing|executing|at|-)|_ACCESS_VIOLATION|access violation (?:reading|writing)'
  kind: SIGSEGV

- words: ['segfault']
  pattern: '^!{3,} (?:Segfault encountered|.{1,20} encountered a Segfault)'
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
  pattern: '[tT]erminate called after throwing an instance of ''?(?P<what>(?<='')[^'']+|[\w:]*\w)'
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
  says: reason
  kind: SIGABRT

- words: ['malloc: ***']
  pattern: 'malloc: \*\*\* error for object'
  says: reason
  kind: SIGABRT

- words: ['has overflowed its stack']
  pattern: ''' (?:\(\d+\) )?has overflowed its stack'
  kind: SIGABRT

- words: ['omp: error #', 'objc[']
  pattern: 'OMP: Error #\d|objc\[\d+\]: .*(?:Crashing instead|may have been in progress)'
  says: reason
  kind: SIGABRT

- words: ['watchdog caught', 'heartbeat monitor timed']
  pattern: 'Watchdog caught collective operation timeout|[Hh]eartbeat monitor timed out'
  hang: true

- words: ['panic']
  pattern: '^panic: \S|^The application panicked|\bpanicked at\b|PanicException'
  kind: panic

- words: ['internal compiler error']
  pattern: '(?:error|\d): internal compiler error|^internal compiler error'

- words: ['symbol lookup error', 'error while loading shared', 'could not load', 'library not loaded', 'llvm error: ', 'nccl warn', 'fatal error: ']
  pattern: 'symbol lookup error: |error while loading shared libraries: |Could not load (?:library \S+\.so|the Qt platform plugin)|Library not loaded: |LLVM ERROR: |NCCL WARN (?:Duplicate|Cuda failure|Error)|^FATAL ERROR: .*memory'

# Failed checks that name their own file and line, and abort.

# app: io.c:12: read_all: Assertion `n > 0' failed.    Assertion failed: (n > 0), function read_all, file io.c, line 12.
- words: ['assertion']
  pattern: '^(?!.*block: \[).{0,400}:\d+: .{0,600}Assertion [`''‘].*[''’] failed|Assertion failed: .*, file '
  kind: SIGABRT
  says: check
# io.c:12: SHOP_ASSERT(n > 0) failed    io.cpp:12: fatal error    io.c:12:read_all: assertion failed: (n > 0)
# A compiler's message has a column, or goes on after "fatal error". An exception's class means that nothing aborted.
- words: ['assert', ') failed', 'check fail', "' failed", 'fatal error', 'unreachable', 'should not be reached']
  pattern: '^(?!.*(?:block: \[|(?:Error|Exception|what\(\)): |[wW]arning|WARNING|CRITICAL)).*?(?<![\w./\\+~@-])\.*+(?P<message>(?:[A-Za-z]:)?[\w./\\+~@-]*\w\.(?:c|cc|cpp|cxx|h|hh|hpp|cu|cuh|m|mm|inl|inc|ipp|tcc))(?::\d+|\(\d+\))(?::|\]) ?(?:[A-Za-z_][\w:~]*(?:\(\))?: )? *(?:\w*(?:ASSERT|CHECK|VERIFY|[aA]ssert)\w* ?\(.*\) failed|(?:[aA]ssertion|[cC]heck) (?:.{1,200} )?fail(?:ed|ure)|fatal error\W*$|(?i:unreachable)\b|code should not be reached)'
  kind: SIGABRT
  says: check
# SHOP_ASSERT: io.c:12: n > 0    ASSERT: "n > 0" in file io.cpp, line 12    Assertion failure: n > 0, at io.cpp:12
# TRAP: failed Assert("n > 0"), File: "io.c", Line: 12    Assertion failed: n > 0 (io.c: read_all: 12)
- words: ['assert']
  pattern: '^(?!.*(?:block: \[|(?:[a-z]Error|Exception|what\(\)): )).*?(?P<message>\b[A-Z_]*ASSERT[A-Z_]*:\s+(?:[A-Za-z]:)?[\w./\\+~@-]*\w\.(?:c|cc|cpp|cxx|h|hh|hpp|cu|cuh|m|mm|inl|inc|ipp|tcc):\d+|\b(?:ASSERT(?:ION)?(?: FAILED| failure)?|Assertion(?: .{1,200})? fail(?:ed|ure)|TRAP: (?:failed Assert|FailedAssertion))\b.{0,400}?(?:(?:\bat|\bin|\b[Ff]ile:?) ?["'']?|\()(?:[A-Za-z]:)?[\w./\\+~@-]*\w\.(?:c|cc|cpp|cxx|h|hh|hpp|cu|cuh|m|mm|inl|inc|ipp|tcc)["''\]]?(?:[:(] ?(?:\w+: )?|,? \[?[Ll]ine:? )\d)'
  kind: SIGABRT
  says: check
# glog, Abseil and Chromium abort after any line of the level FATAL:    F0102 03:04:05.678 91 io.cc:12] No such file
- words: ['.cc:', '.cpp:', '.h:', '.cu:', '.cc(', '.cpp(', '.mm(', '.h(']
  pattern: '(?:^\[?F\d{4,8} [\d:. ]+|^F |:FATAL:)(?P<message>(?:[A-Za-z]:)?[\w./\\+~@-]*\w\.(?:c|cc|cpp|cxx|h|hh|hpp|cu|cuh|m|mm|inl|inc|ipp|tcc))(?::\d+|\(\d+\))\] '
  kind: SIGABRT
  says: check
# Mono:  * Assertion at jit-info.c:918, condition 'n > 0' not met    Ruby:  Assertion Failed: gc.c:12:mark: n > 0
- words: ['assertion']
  pattern: '(?P<message>Assertion at \S+:\d+, condition .* not met|Assertion: should not be reached at \S+:\d|Assertion Failed: \S+\.[ch]:\d+:)'
  kind: SIGABRT
  says: check
# Runtimes that give the place on a line of its own: .NET, HotSpot, V8 and Microsoft's C library.
- words: ['assert failure']
  pattern: '\bAssert failure ?\(PID .*\): (?P<message>\S)'
  says: reason
- words: ['assert', 'guarantee(', 'fatal error in ']
  pattern: '^Process terminated\. Assertion [Ff]ailed|^(?:# +)?(?:assert|guarantee)\(.*\) failed: |^(?:# +)?Fatal error in \S*, line \d|^Debug Assertion Failed!'
  says: reason
- words: ['unreachable executed']
  pattern: 'UNREACHABLE executed at '
  kind: SIGABRT
  says: check
- words: ['check failed: ']
  pattern: 'Check failed: '
  says: reason
- words: ['assert']
  pattern: '(?P<message>\b[A-Z_]*ASSERT[A-Z_]*\(.*\) failed)'
  kind: SIGABRT
  says: reason
# io.cpp:12: the buffer is too small
- words: ['.c:', '.cpp:', '.cc:', '.cu:', '.m:', '.h:']
  pattern: '^(?P<message>(?:[A-Za-z]:)?[\w./\\+~@-]*\w\.(?:c|cc|cpp|cxx|h|hh|hpp|cu|cuh|m|mm|inl|inc|ipp|tcc)):\d+: (?!(?i:warning|error|note|undefined|multiple|first|more|in |no such|required))\S+ \S+ \S'
  kind: SIGABRT
  says: last-words

# Other runtimes and crash handlers.

# R:  *** caught segfault ***    ROOT:  *** Break *** segmentation violation    Swift:  *** Program crashed: Bad pointer…
- words: ['*** caught', '*** break', '*** program crashed', '*** signal ']
  pattern: '\*\*\* (?:caught |Break \*\*\* |Program crashed: |Signal )(?P<what>.{1,40})'
  read: signal
# Envoy, Zig and Bun, MATLAB, Emacs, Julia, Intel Fortran, Nim, Mono, Vim and Breakpad.
- words: ['caught ', 'at address', 'violation detected', 'fatal error ', 'signal (', 'forrtl', 'illegal storage', 'got a sig', 'crash reason']
  pattern: '(?:Caught (?=.{1,30}, suspect)|Caught deadly signal |(?:^|panic.{0,20}: )(?=[A-Z][a-z]+ [a-z]+ (?:at address 0x|detected at))|^Fatal error \d+: |signal \(\d+\): |^forrtl: \w+ \(\d+\): |^(?=SIG\w+: Illegal storage)|Got a (?=SIG\w+ while)|^Crash reason: +)(?P<what>.{1,40})'
  read: signal
# backward-cpp, Xorg, Ruby, Ceph and Dart's VM.
- words: ['fault (', 'fault at ', 'error (', 'aborted (', '[bug] ', 'caught signal (', 'si_signo=']
  pattern: '(?:^(?=(?:Segmentation fault|Bus error|Aborted) \([A-Z])|(?=Segmentation fault at (?:address )?0x)|\d: \[BUG\] |Caught signal \(|si_signo=)(?P<what>.{1,30})'
  read: signal
# Crystal, Nim, Kotlin, Clojure, D and Common Lisp name the class.
- words: ['unhandled ', 'uncaught ', 'execution error (', 'error@', 'exception@']
  pattern: '(?:^Unhandled exception: .* \((?=\w+\)$)|^Error: unhandled exception: .* \[(?=\w+\]$)|^Uncaught \w+ exception: (?=[\w.]+(?:Error|Exception))|^Execution error \(|^(?=[\w.]+(?:Error|Exception)@\S+\(\d+\): )|^Unhandled (?=[A-Z:-]+ in thread))(?P<what>[\w.:-]*\w)'
  read: class
# Emacs Lisp, Vim, MATLAB, Perl, Tcl, GameMaker, Unity and compute-sanitizer.
- words: ['lisp error', 'error detected while', ' (line ', 'can''t ', 'while executing', 'fatal error in', 'crash!!!', '= invalid __']
  pattern: '^Debugger entered--Lisp error: |^Error detected while processing |^Error in [\w./>]+ \(line \d+\)$|^Can''t (?:call method|locate object method|use .{1,80} as an? \w+ ref).* at \S+ line \d+|^while executing$|^FATAL ERROR in(?: action|$)|^Crash!!!$|^=+ Invalid __(?:global|shared|local)__ '
# systemd:  code=dumped, status=11/SEGV    The kernel:  traps: app[12] trap invalid opcode ip:…
- words: ['code=dumped', 'code=killed', 'traps: ']
  pattern: '(?:code=(?:dumped|killed), (?:status|signal)=|traps: .{1,40} trap )(?P<what>.{1,30})'
  read: signal
- words: ['general protection', 'page fault on', 'invalid memory access']
  pattern: 'traps: .{1,40} general protection|Unhandled (?:exception: )?page fault on |^Invalid memory access \(signal'
  kind: SIGSEGV
- words: ['memory allocation of', 'fatal runtime error: ']
  pattern: '^memory allocation of \d+ bytes failed|^fatal runtime error: '
  kind: SIGABRT
  says: reason
# Crashlytics, Android, OCaml, Ada and Elixir name the class.
- words: ['fatal exception: ', 'fatal error: exception', 'raised ', '** (']
  pattern: '(?:^Fatal Exception: |^Fatal error: exception |^raised (?=[A-Z_.]+ : )|^\*\* \((?=[\w.]+Error\)))(?P<what>[A-Za-z][\w.]*\w)'
  read: class
- words: ['panic', 'guru meditation']
  pattern: '^thread \d+ panic: |^panic\((?:main thread|thread \d+|cpu \d+ caller)|Kernel panic - not syncing|Guru Meditation Error|: panic! \(the |\bPANIC:  \S'
  kind: panic
- words: ['fatal error: ']
  pattern: '^fatal error: (?:all goroutines|concurrent map|runtime: |unexpected signal|stack overflow|out of memory|sync: )'
  kind: panic
- words: ['unhandled ', 'uncaught ', 'fatal exception', 'exception in thread', 'exception caught by']
  pattern: '(?:^|[\]:] )(?:Unhandled [Ee]xception(?::|\. | at | in | occurred)|Uncaught [Ee]xception[:.]|FATAL (?:UNHANDLED )?EXCEPTION:|Exception in thread ")|^Error: unhandled exception: |^An unhandled exception occurred at \$|═ EXCEPTION CAUGHT BY|═ Exception caught by'
# PHP, Swift, .NET, Zephyr, GHC, Fortran, WebAssembly, Erlang, Godot and DuckDB.
- words: ['fatal error', 'internal error', 'runtime error', 'wasm trap', 'crash dump is', 'crash report=', '** (exit', 'script error: ', ' failed: ']
  pattern: 'PHP Fatal error: |^Fatal error: .* on line \d|\.swift:\d+: (?:Fatal error|Precondition failed|Assertion failed)|^(?:Thread \d+: )?Fatal error: (?:Unexpectedly found nil|Index out of range)|^Fatal error\. (?:Internal CLR|System\.)|ZEPHYR FATAL ERROR|^[\w.-]+: internal error: (?:evacuate|scavenge|stg_|PAP|Unable to commit)|^Fortran runtime error: |wasm trap: |^Crash dump is being written|^=CRASH REPORT=|^\*\* \((?:EXIT|exit)\b|^SCRIPT ERROR: (?!Parse)|\bINTERNAL Error: '
# R, Erlang and Haskell.
- words: ['error in ', 'exception error: ', 'prelude.', 'fromjust: ']
  pattern: '^Error in [\w.:`$]+\(.*\) : +\S|^\*\* exception error: |\bPrelude\.[\w.!]+: (?:empty list|no parse|index too large|undefined)|Maybe\.fromJust: Nothing'
# Gunicorn and uWSGI.
- words: ['was sent sig', 'killed by signal']
  pattern: '(?:\(pid:\d+\) was sent |died, killed by signal )(?P<what>\w+)'
  read: signal
# Kernels and microcontrollers.
- words: ['bug: ', 'bug at ', 'unable to handle', 'oops', 'general protection fault', 'bugcheck', 'abort() was', 'overflow in task', ' fault *', 'assert failed: ']
  pattern: 'BUG: (?:kernel NULL|unable to handle|KASAN|KFENCE)|kernel BUG at |Unable to handle kernel |^(?:Internal error: )?Oops[: ].*\[#\d|^general protection fault.*\[#\d|^BUGCHECK_(?:CODE|STR): |^BugCheck [0-9A-F]+, |abort\(\) was called at PC|A stack overflow in task |\*\*\* (?:HARD|BUS|USAGE|MPU) FAULT \*\*\*|^assert failed: \S+ \S+:\d+ \('
- words: ['soft lockup', 'hard lockup', 'blocked for more', 'watchdog got', 'anr in ']
  pattern: 'BUG: soft lockup|detected hard LOCKUP|task .{1,40} blocked for more than \d|Task watchdog got triggered|^ANR in \w+\.'
  hang: true
# Notebooks, RStudio, and crash dialogs.
- words: ['appears to have died', 'kernel crashed', 'kernel died', 'kernelrestarter', 'kernel restarting', 'session crashed', 'session aborted', 'has crashed', 'faulting application', 'quit unexpectedly', 'has stopped working']
  pattern: '[Kk]ernel (?:for .{1,200} )?appears to have died|The [Kk]ernel crashed while|^Kernel died|KernelRestarter: restarting kernel|^Kernel Restarting$|Your session crashed|R Session Aborted|^oh no: \w+ has crashed|^Faulting application name: |^["“]?[\w .-]{1,30}["”]? quit unexpectedly\.?$|\.exe has stopped working'

# The messages of runtimes' own exceptions, which programs and people often quote without the class.

# It crashes with `ValueError("no such type")`. Without such words before it, that is a line of code.
- words: ['error("', "error('", 'exception("', "exception('"]
  pattern: '\b(?:(?:crash|fail|die)\w* with|[gG]ot|[gG]et(?:s|ting)?)(?: (?:an?|the|this|error|exception))*:? `?(?P<what>[A-Z]\w*(?:Error|Exception))\(["''](?P<message>\w[^`]*?)(?P<end>["'']\)(?:`|\.?$))'
  read: class
  says: message
- words: ['has no attribute']
  pattern: '(?P<message>(?:''[\w.]+'' object|(?:module|type object) ''[\w.]+'') has no attribute '')'
  kind: AttributeError
  says: message
- words: ['object is not ', 'unexpected keyword', 'required positional', 'unsupported operand']
  pattern: '(?P<message>''\w+'' object is not (?:subscriptable|callable|iterable)|(?<![\w.])[\w.]++\(\) (?:got an unexpected keyword argument|missing \d required positional)|unsupported operand type\(s\) for)'
  kind: TypeError
  says: message
- words: ['values to unpack', 'invalid literal for']
  pattern: '(?P<message>(?:not enough|too many) values to unpack \(|invalid literal for int\(\))'
  kind: ValueError
  says: message
- words: ['index out of range']
  pattern: '(?P<message>(?:list|tuple|string) index out of range)'
  kind: IndexError
  says: message
- words: ['cannot import name', 'dll load failed']
  pattern: '(?P<message>cannot import name ''\w+'' from|DLL load failed(?: while importing|:))'
  kind: ImportError
  says: message
- words: ['cuda error: ', 'cuda out of memory', 'expected all tensors']
  pattern: '(?P<message>CUDA error: \w|CUDA out of memory\. Tried|Expected all tensors to be on the same device)'
  says: message
- words: ['cannot read propert', 'cannot set propert', 'is not an object (', 'undefined is not a f']
  pattern: '(?P<message>Cannot (?:read|set) propert(?:y ''.{1,80}''|ies) of (?:undefined|null)|(?:undefined|null) is not (?:an object \(evaluating|a function))'
  kind: TypeError
  says: message
- words: ['maximum call stack']
  pattern: '(?P<message>Maximum call stack size exceeded)'
  kind: RangeError
  says: message
- words: ['object reference not set']
  pattern: '(?P<message>Object reference not set to an instance)'
  kind: NullReferenceException
  says: message
- words: ['on a null object reference']
  pattern: '(?P<message>Attempt to (?:invoke|read from|write to) .* on a null object reference)'
  kind: NullPointerException
  says: message
- words: ['undefined method']
  pattern: '(?P<message>undefined method [`''].{1,80}'' for )'
  kind: NoMethodError
  says: message
- words: ['nil pointer dereference', 'unwrap()` on', 'out of range [', 'index out of bounds: the']
  pattern: '(?P<message>invalid memory address or nil pointer dereference|called `\w+::unwrap\(\)` on an? `|runtime error: (?:index|slice bounds) out of range \[|index out of bounds: the len is \d)'
  kind: panic
  says: message
- words: ['null check operator', 'is not a subtype of', 'a nil value', 'index nil with', 'call to a member', 'call to undefined', 'allowed memory size']
  pattern: '(?P<message>Null check operator used on a null value|type ''.{1,80}'' is not a subtype of type|attempt to (?:index|call|concatenate|perform arithmetic on) .{0,80}a nil value|attempt to index nil with|Call to a member function \w+\(\) on |Call to undefined (?:function|method) [\w\\:]+\(|Allowed memory size of \d+ bytes exhausted)'
  says: message
- words: ['unrecognized selector']
  pattern: '(?P<message>[-+]\[.{1,200}\]: unrecognized selector sent to)'
  kind: NSInvalidArgumentException
  says: message
