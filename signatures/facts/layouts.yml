# The parsers that need no Python. formats.yml says when each one runs, and in which order.
#
# A parser is a list of layouts. A layout finds runs of frame lines, reads the banners around each run, and makes a trace
# of a run that meets its conditions. The keys are the fields of `Layout`, `Banner` and `Condition`, which
# bot/extract/formats/layouts.py explains. A test checks each frame pattern against the sample lines under its `like`.
#
# A frame's groups are `function`, `module`, `file`, `line` and its number `n`. A banner speaks through the names of its
# groups, or of `means` for the whole match. Where two banners give the same thing, the first one counts.
#
#   message                          The trace's message.
#   kind, class, signal, python      Its kind: as printed, a class with its module, a signal in any wording, or the text
#                                    of a fatal error of Python.
#   panic, SIGABRT, StateError, ...  This kind: `panic`, or any name that starts with a capital.
#   fault, consequence, bystander    This role.
#   warning                          The program went on.
#   cause                            The trace above is a consequence of this one.
#   state                            What a live thread is doing: `idle` or `active`.
#
# Any other name serves the conditions. A second group of one name ends in 2. In a pattern, line breaks are dropped and
# {name} stands for one of the parts. Patterns see no indentation and no blank lines.

parts:
  # /usr/lib/libmpdclient.so.2(mpd_settings_free+0xc)[0x7fd4f644c4bc]    ncmpc[0x407d39]
  glibc-symbol: |-
    (?P<module>[^\s()\[\]]*+)(?: \S*:\d+)? ?(?:\( *+(?P<function>.*?)(?: {0,60}[+-] ?(?:0x[0-9a-f]+|\d+) *)?\))?
    [ ]{0,2}\[0x[0-9a-f]+\]
  # Programs number the lines in their own ways: `3: `, `#3 `, `[bt] (3) `.
  glibc-frame: |-
    (?=.*\[0x)(?:(?:\[bt\]:? )?[#(\[]?(?P<n>\d+)[:#)\].]* +)?{glibc-symbol}
    (?: \(?(?:\?\?|(?P<file>[^\s(]+)):(?:(?P<line>\d+)|\?)(?: \(discriminator \d+\))?\)?)?$
  # nvim    0x000000010d11156f regtry + 8668 (regexp.c:3612)
  apple-columns: '{apple-image}(?:\s+(?P<function>.+?))??{apple-place}'
  apple-image: '(?P<module>[^\s:]++(?: [^\s:]++){0,4}?)\s+0x[0-9a-fA-F]{4,16}'
  apple-place: '(?: \+ \d+)?(?: \((?P<file>[^\s():]+):(?P<line>\d+)\))?(?: \[inlined\])?$'
  # The end of a line of LLVM's symbolizer:    ../src/monitor.c:201    (/usr/lib/libgobject.so.0+0x133db)
  llvm-place: |-
    (?:(?P<file>(?:[A-Za-z]:)?[^\s:()]+\.\w+)(?::(?P<line>\d+)(?::\d+)?)?|<null>)? ?
    (?:\((?P<module>[^()]+?)(?::\w+)?\+0x[0-9a-f]+\)|\(<unknown module>\))?(?: \(BuildId: \w+\))?$
  lldb-symbol: '(?P<function>.+?)(?: \+ \d+)?(?: at (?P<file>[^\s:]+):(?P<line>\d+)(?::\d+)?)?(?: \[\w+\])*$'
  android-start: '(?:Stack frame )?#(?P<n>\d+)\s+(?:pc|lr) (?:0x)?[0-9a-f]++\s*+'
  # A marker, a frame number, addresses and arguments.
  windbg-columns: |-
    [*>]?\s*(?:(?:#?\d+:?|\[\w+\]|\(Inline(?: Function)?\)|\[Inline Frame\]|(?:0x)?[0-9a-fA-F`-]{2,32}|:)\s+){0,9}
  erlang-atom: (?:[a-z][\w@]*+|'[^'\n]{1,200}+')
  dart-unhandled: 'Unhandled [Ee]xception:(?: (?P<error>.*))?$|The following (?:(?P<AssertionError>assertion)|_*(?P<kind>\w+)) was thrown'
  dart-error: '(?:[\w$]*(?:Error|Exception)\b|Bad state: |Null check operator|type ''.*'' is not a subtype).*'
  php-call: '(?P<function>[\w\\{$][^(]*?(?:\{closure[^}]*\})?)'
  julia-name: '(?P<function>top-level scope|macro expansion|\(::.*?\)(?=\()|[^\s({]++|\(.*?\)(?=\())'
  julia-place: '(?P<file>\S.*?):-?(?P<line>\d+)(?: \[[\w ]+\])*$'
  zephyr-log: '(?:<err> \w+: +|E: +)?'
  wasm: '\S*?wasm-function\[\d+\](?::\w+)?'
  # What is left of a log record around a JavaScript stack.
  record-end: '[ ,{''"\]>]*$'

parsers:
  # What Python's faulthandler prints when the interpreter dies, or after a timeout.
  faulthandler:
    - &faulthandler
      frames:
        - like: ['File "/app/train.py", line 12 in main']
          pattern: 'File "?(?P<file>[^"]+?)"?, line (?:(?P<line>\d+)|\?\?\?) in (?P<function><[^<>]*>|[\w.]+)'
        - like: ['app/train.py line 12 in main']  # retyped
          pattern: '(?P<file>[^\s"]+\.py),? line (?P<line>\d+) in (?P<function><[^<>]*>|\w+)'
      gap: 2
      stop: &python-thread '^(?:(?P<bystander>Thread) 0x|Current thread|Stack \(most recent call first)'
      banners:
        - pattern: |-
            (?:Fatal Python error|Windows fatal exception): (?P<message>(?P<python>.+))
            |(?P<message2>(?P<bystander>Timeout) \([\d:.]+\)!)
        - {above: 3, pattern: *python-thread}
    - <<: *faulthandler
      native: true
      frames:
        - like: ['Binary file "/lib/libc.so.6", at gsignal+0x1e [0x7f1c2a04527e]']  # Python 3.14 and later
          pattern: 'Binary file "(?P<module>[^"]+)"(?:, at (?P<function>[^\s+]*)\+0x[0-9a-f]+)? \[0x'

  # Native frames in the layout of Python's tracebacks, as TVM's signal handler prints them for any program it is in.
  tvm:
    - frames:
        - like: ['File "misc/cudawrap.cc", line 92, in ncclCuMemHostEnable()', 'File "<unknown>", in tvm::Run(int)']
          pattern: 'File "(?:<unknown>|(?P<file>[^"]+))", (?:line (?P<line>\d+), )?in (?P<function>.+)'
      gap: 2
      banners:
        - {above: 2, means: [traceback], pattern: 'Traceback \((?:most recent call|innermost) last\)'}
      when:
        - lines: 2
      unless:
        - banners: [traceback]
        - files: {'\.(?:py\w?|px[di]|ml)$|^[^.]*$|>$': 1}  # interpreted code
      quirk: turn_to_the_signal

  # `py-spy dump`: the threads of a process that is still alive.
  pyspy:
    - frames:
        - like: ['backward (torch/autograd/__init__.py:266)']
          pattern: '(?P<function>[\w<>.]+) \((?P<file>[^()]+\.pyx?|<[^()]+>):(?P<line>\d+)\)$'
        - like: ['pthread_cond_wait@@GLIBC_2.3.2 (libpthread-2.31.so)']  # with --native
          pattern: '(?P<function>\S.*) \((?P<module>[\w.+-]+\.(?:so|dylib|dll|pyd|cc?|cpp|h)\b[\d.]*)(?::\d+)?\)$'
      gap: 30
      stop: &spied-thread '^Thread (?:0x)?[0-9A-Fa-f]+ \((?P<message>(?P<state>idle|active))[^)]*\)'
      role: bystander
      banners:
        - {above: 2, pattern: *spied-thread}
      when:
        - banners: [state]
        - giving: {file: 3}

  # Exceptions of Dart and Flutter.
  dart:
    - frames:
        - like: ['#0      Board.build.<anonymous closure> (package:board/board.dart:570:53)']
          pattern: |-
            #?(?P<n>\d+) +(?P<function>[^\s(][^(]*?) \((?P<file>(?:dart:|package:)[^\s:)]+|\S+?\.dart)
            (?::(?P<line>\d+)(?::\d+)?)?\)$
        - like: ['package:board/board.dart 570:53  Board.build']  # package:stack_trace, and Flutter on the web
          pattern: |-
            (?P<file>dart:[\w/.-]+|\S+\.dart)(?: (?P<line>\d+)(?::\d+)?\s+|\s\s+)(?P<function>[\w$<\[][\w$.<>\[\]=| -]*)$
        - like: ['#00 abs 000000723d6346d7 virt 00000000001ed6d7 _kDartIsolateSnapshotInstructions+0x1e26d7']  # obfuscated
          pattern: '#(?P<n>\d+) +abs [0-9a-f]+ .*_kDart'
      gap: 2
      stop: '{dart-unhandled}|{dart-error}'
      banners:
        - {above: 40, means: [header], pattern: '{dart-unhandled}'}
        - {above: 12, without: header, means: [header, error], pattern: '^{dart-error}'}
      when:
        - banners: [header]
        - lines: 2
      quirk: read_dart_error

  # PHP's exceptions, and the stacks of Symfony's console and of Xdebug.
  php:
    - frames:
        - like: ['#0 /app/src/Cart.php(12): Shop\Cart->total(Array)', '#1 [internal function]: {closure}()', '#2 {main}']
          pattern: |-
            #?(?P<n>\d+) (?:(?:(?P<file>\S.*?)\((?P<line>\d+)\)(?:\S* : eval\(\)'d code\(\d+\))?
            |\[internal function\]): {php-call}(?:\(|$)|(?P<function2>\{main\}))
        - like: ['Shop\Cart->total() at /app/src/Cart.php:12']
          pattern: '(?:{php-call}\(.*\) )?at (?P<file>\S+\.php|n/a):(?:(?P<line>\d+)|n/a)$'
      gap: 2
      stop: &php-thrown |-
        (?:(?P<consequence>Next )|(?P<cause>\[previous exception\] \[object\] \())?(?:exception ')?(?<![\w\\])
        (?:(?:\w++\\++)*+(?P<kind>\w*(?:Exception|Error))|(?<=Uncaught )(?!exception)(?:\w*+\\)*+(?P<kind2>\w++))
        (?:\(code: \w+\))?(?:: |' with message '| (?=in /))(?P<message>.*)
      banners:
        - {above: 10, pattern: *php-thrown}
        - above: 3
          without: kind
          pattern: &php-error '(?:Fatal error|Parse error|(?P<warning>Warning|Notice|Deprecated|Strict Standards)): +(?P<message>.*)'
      when:
        - {banners: [kind], holding: &in-php {'\.php|^#?\d+ \{main\}': 1}}
        - {lines: 2, holding: *in-php}
      quirk: shift_places_outwards
    - frames:
        - like: ['PHP   2. Shop\Cart->total() /app/index.php:4', '0.0012  393856  2. Shop\Cart->total() /app/index.php:4']
          pattern: '(?:PHP +|[\d.]+ +\d+ +)(?P<n>\d+)\. {php-call}\(.*\) (?P<file>\S.*):(?P<line>\d+)$'
      outermost_first: true
      banners:
        - {above: 2, pattern: *php-thrown}
        - {above: 4, without: kind, pattern: *php-error}
      quirk: shift_places_outwards

  # Lua and LuaJIT.
  lua:
    - frames:
        - like: ["ui.lua:64: in function 'find_pair'", "[C]: in field 'sort'", '[string "init"]:3: in main chunk']
          pattern: |-
            (?P<file>\[string ".*?"\]|(?:[A-Za-z]:)?[^:]++)(?::-?(?P<line>\d+))?: (?:
            in (?:function|method|local|upvalue|field|global|metamethod|hook|for iterator) [`'](?P<function>[^']*)'
            |in function <.*>|in (?P<function2>main chunk)|(?:in )?\?|at 0x[0-9a-f]+)$
      gap: 2
      stop: &lua-header '^(?:stack traceback:|Traceback$)'
      banners:
        - {above: 1, means: [header], pattern: *lua-header}
        - {above: 12, pattern: '^(?:.*\.lua|.*"\]|\w+):\d+: (?!in )(?P<message>.*)'}
        - {above: 2, beside: header, pattern: '^(?!stack traceback:|Traceback$)(?:[\w.-]+: )?(?P<message>.+)'}
      when:
        - banners: [header]
        - {lines: 2, files: {'\.lua': 1}}

  # Swift's own crash handler. Apple's crash reports are another format.
  swift:
    - frames:
        - like: ['2 [ra] 0x00007f8606c48e33 Sequence.contains(where:) + 242 in libswiftCore.so at /src/Seq.swift:12:3']
          pattern: |-
            (?P<n>\d+) ++(?:\[\w+\] +)*+(?:0x[0-9a-f]++ ?|(?=.* at \S+\.swift:|.* \+ \d+ in ))
            (?P<function>.*?)(?: \+ \d+)?(?: in (?P<module>[\w.+-]+))?
            (?: at (?P<file>[/<].*?)(?::(?P<line>\d+)(?::\d+)?)?)?$
      gap: 10
      stop: &swift-thread '^Thread \d+(?: "[^"]*")?(?:(?P<fault> crashed:)|(?P<bystander>:))$'
      banners:
        - {above: 1, pattern: *swift-thread}
        - means: [crash]
          pattern: |-
            (?:\*\*\*|💣) Program crashed: (?:(?P<SIGTRAP>System trap)|(?:Signal )?(?P<signal>.*?))(?: at 0x.*| \*\*\*)?$
        - pattern: '.{0,300}?\b(?:Fatal error|Precondition failed|Assertion failed)(?:: (?P<message>.*))?$'
      when:
        - banners: [fault]
        - banners: [bystander, crash]
        - holding: {'\[ra\]': 1}
      quirk: read_runtime_failure

  # Julia's exceptions, and the stack that it prints on a signal.
  julia:
    - frames:
        - like: ['[1] isdir(::Nothing) at ./stat.jl:311 [inlined]', '[1] isdir(path::Nothing)']
          pattern: '\[(?P<n>\d+)\] {julia-name}(?:[({].*?)?(?: (?:at|@(?: [\w.]+)?) {julia-place}|$)'
        - like: ['in isdir(::Void) at ./stat.jl:311']  # before 0.6
          pattern: 'in {julia-name}(?:\(.*\))? at (?=.*\.jl:){julia-place}'
      place_below: '@ (?:[\w.]+ )?{julia-place}'  # since 1.6:    @ Base ./stat.jl:311
      gap: 2
      stop: &julia-header '^Stacktrace:'
      banners:
        - {above: 1, means: [header], pattern: *julia-header}
        - above: 40
          means: [ErrorException]
          pattern: |-
            (?:^(?P<cause>caused by:|nested task error:)|ERROR:|^Got exception outside of a @test
            |^(?=[\w.]+(?:Error|Exception)\b)) ?(?:(?:LoadError|InitError): )*
            (?:(?P<class>[\w.]*(?:Error|Exception|Mismatch))\b(?:\{.*?\})?:? ?)?(?P<message>.*)
      when:
        - {banners: [header], files: {'.': 1}}
        - files: {'\.jl': 2}
    - native: true
      frames:
        - like: ['jl_apply at /src/julia.h:1880 [inlined]', 'strlen at /lib/libc.so.6 (unknown line)']
          pattern: '(?P<function>\S+|top-level scope|macro expansion) at (?:(?P<module>\S.*) \(unknown line\)$|{julia-place})'
        - like: ['unknown function (ip: 0x7f12)']
          pattern: 'unknown function \(ip: '
      banners:
        - {above: 3, pattern: 'signal (?:\d+ )?\([-\d.]+\): (?P<signal>.*)'}
      when:
        - banners: [signal]

  # Elixir's exceptions and exits.
  elixir:
    - frames:
        - like:
            - '(stdlib 4.2) gen_server.erl:1149: :gen_server.try_handle_call/4'
            - 'lib/cart.ex:5: anonymous fn/1 in Shop.Cart.total/1'
          pattern: |-
            (?P<placed>(?:\((?P<module>\w+)(?: [\w.+-]+)?\) )?
            (?:(?P<file>[^\s:]+\.(?:exs?|erl|[hl]?eex|hrl)|iex|nofile):(?:(?P<line>\d+):)? )?)
            (?:anonymous fn(?:/\d+|\(.*\)) in )?
            (?:(?P<function>(?::[a-z]\w*+|[A-Z]\w*+(?:\.[A-Z]\w*+)*+)\.(?:"[^"]+"|[a-z_]\w*+[?!]?|[-+*/<>=]+?))
            (?:/\d+|\(.*)|(?(file)\((?:file|module|test)\)|(?!)))$
      gap: 2
      stop: '.{0,80}?\*\* \(|Last message|Client #PID|stacktrace:'
      banners:
        # An exit has a reason and no class.
        - above: 60
          means: [header]
          pattern: '\*\* \((?:(?P<consequence>exit)|EXIT|stop|throw|(?P<class>[\w.]+))\) ?(?P<message>.*)'
        - {above: 1, means: [consequence], pattern: '^Client .* is (?:alive|dead)'}
      when:
        - {banners: [header], giving: {placed: 1}}
        - giving: {placed: 2}

  # Erlang's exceptions, as the shell and crash reports word them.
  erlang:
    - frames:
        - like: ['in function  shop:inner/1 (shop.erl, line 3)', 'in call from init:do_boot/3', 'in operator  +/2']
          pattern: |-
            in (?:function|call from|operator) +(?P<function>{erlang-atom}:{erlang-atom}|\S+?)/\d+
            (?: \((?P<file>[^,:()]+)(?:, line |:)(?P<line>\d+)\))?$
      gap: 3
      stop: &erlang-header 'exception (?:error|exit|throw): (?P<message>.*)'
      banners:
        - {above: 12, pattern: *erlang-header}
      when:
        - banners: [message]
        - lines: 2

  # Zig's panics, faults and error return traces.
  zig:
    - frames:
        - like: ['/src/main.zig:4:5: 0x1034a1c in inner (app)', '???:?:?: 0x7f1c2a04527e in ??? (libc.so.6)']
          pattern: |-
            (?:\?\?\?|(?P<file>(?:[A-Za-z]:)?[^:]++)):(?:(?P<line>\d+):\d+|\?:\?): 0x[0-9a-f]+ in (?P<function>.+?)
            (?: \((?P<module>[^()]*)\))?$
      gap: 4
      stop: &zig-header |-
        (?:thread \d+ )?(?P<panic>panic): (?P<message>.*)|^error: (?P<kind>[A-Z]\w+)$
        |^(?P<signal>[A-Z][a-z]+ [a-z]+) at address 0x|^(?P<SIGSEGV>General protection exception)
      banners:
        - {above: 4, pattern: *zig-header}

  # The call stacks of GHC's programs, and of its own panics.
  haskell:
    - frames:
        - like: ['error, called at src/Cart.hs:12:9 in shop-0.1-inplace:Shop.Cart']
          pattern: (?P<function>\S+), called at (?P<file>.+?):(?P<line>\d+):\d+ in (?P<module>[\w.+-]+):[\w.']+
        - like: ['Shop.Cart.total (src/Cart.hs:(10,1)-(12,20))']  # with profiling
          pattern: (?P<function>[A-Z][\w']*+\.\S+) \((?:(?P<file>\S+\.l?hs):\(?(?P<line>\d+).*|<[\w -]+>)\)$
        - like: ['--> evaluated by: Main.main,', 'called from Shop.Cart.total,']  # with +RTS -xc
          pattern: (?:called from|--> evaluated by:) (?P<function>[A-Z][\w']*+\.[^\s,]+),?$
      stop: &haskell-header |-
        (?:CallStack \(from [\w-]+\)|HasCallStack backtrace|Cost-centre stack backtrace|Call stack|stack trace):$
      banners:
        - {above: 2, means: [header], pattern: *haskell-header}
        - {above: 30, means: [panic], pattern: 'panic! \(the ''impossible'' happened\)'}
        - {above: 8, pattern: 'Uncaught exception [\w.-]+:(?P<class>[\w.]+):'}
        - above: 3
          pattern: |-
            ^(?!.*(?:CallStack|backtrace:$|Call stack:|GHC version|, called at ))
            (?:\*\*\* Exception: |[\w.<>-]+: )?(?P<message>.+)
      when:
        - banners: [header]
        - lines: 2

  # Godot's crash handler, and the errors of its scripts.
  godot:
    - native: true
      frames:
        - like: ['[1] /lib/x86_64-linux-gnu/libc.so.6(+0x42520) [0x7f1c2a042520] (??:0)']
          pattern: '(?=\[\d+\] ){glibc-frame}'
        - like: ['[1] 1   libsystem_platform.dylib   0x0000000183fe8144 _sigtramp + 56']
          pattern: '\[(?P<n>\d+)\] \d+ +{apple-columns}'
        - like:
            - '[2] Node::notify(int) (/src/scene/main/node.cpp:318)'
            - '[1] 183fe8144 (libsystem.dylib+4144) - _sigtramp + 56'
            - '[1] error(-1): no debug info in PE/COFF executable'
          pattern: |-
            \[(?P<n>\d+)\] (?!.*\.gd:\d+\)$)(?:error\(-?\d+\).*|<couldn't map.*
            |(?:[0-9a-f]+ \((?P<module>[^()]+?)\+[0-9a-f]+\) - )?(?P<function>.*?)(?: \(in (?P<module2>[^()]+)\))?
            (?: \+ \d+)?(?: \((?:\?\?|(?P<file>[^()]+?)):(?:(?P<line>\d+)|\?)?(?: \(discriminator \d+\))?\))?)$
      banners:
        - {above: 2, means: [dump], pattern: '^Dumping the backtrace'}
        - pattern: '.{0,60}?Program crashed(?: with signal (?P<signal>\d+))?'
      # Where no line has more than `backtrace_symbols` gives, the stack is in glibc's format.
      when:
        - {banners: [dump], holding: &not-glibc {'^(?!{glibc-frame})': 1}}
        - {giving: {file: 2}, holding: *not-glibc}
    - frames:
        - like: ['at: _ready (res://main.gd:12)', '[0] _ready (res://main.gd:12)']
          pattern: '(?:at:|\[(?P<n>\d+)\]) (?P<function>[\w@.<> ]+?) \((?P<file>[^()]+\.gd|res://[^()]+):(?P<line>\d+)\)$'
        - like: ['<Stack Trace> main.gd:12 @ _ready()']  # the editor's debugger
          pattern: '(?:<Stack Trace> *)?(?P<file>\S+\.gd):(?P<line>\d+) @ (?P<function>[\w@<> ]+)\(\)$'
      stop: '.{0,20}?(?:ERROR|WARNING|GDScript backtrace)'
      role: consequence
      banners:
        - above: 5
          means: [fault]
          pattern: '^(?:(?:USER )?SCRIPT ERROR: (?!Parse)|E \d+:[\d:.]+ +(?:[\w.:@ ]+: )?)(?P<message>.*)'
        - {above: 1, means: [backtrace], pattern: 'GDScript backtrace'}
        - {beside: backtrace, means: [crash], pattern: '.{0,60}?Program crashed'}
        # A backtrace repeats the frame that the error names, and goes on from there.
        - {below: 1, means: [repeated], pattern: '^GDScript backtrace'}
      when:
        - banners: [fault]
        - banners: [crash]
      unless:
        - banners: [repeated]

  # Breakpad's and rust-minidump's `minidump_stackwalk`.
  breakpad:
    - frames:
        - like: ['1  Electron Framework!logging::LogMessage::Flush() [logging.cc : 784 + 0x5]', '2  libc.so.6 + 0x3c460']
          pattern: |-
            (?P<n>\d+) +(?:0x[0-9a-f]+$|(?P<module>[\w.+-][^!]*?)(?:!(?P<function>.+?))?
            (?: \[(?P<file>[^\[\]]+) : (?P<line>\d+)(?: \+ 0x[0-9a-f]+)?\]| \+ 0x[0-9a-f]+)$)
      gap: 20
      stop: &minidump-thread '^Thread \d+(?:(?P<fault>.*\((?:crashed|requested dump))|(?P<bystander>))'
      banners:
        - {above: 1, pattern: *minidump-thread}
        - pattern: 'Crash reason: +(?P<signal>.*)'
        - {below: 20, means: [unwound], pattern: '^Found by: '}
      when:
        - banners: [signal]
        - banners: [fault]
        - banners: [unwound]
        - giving: {file: 1}

  # The fatal errors of the Zephyr RTOS.
  zephyr:
    - &zephyr
      frames:
        - like: ['0: ra: 20028846 [sensor_read+0x30]', '1: fp: 0000000040058e70 lr: 000000004000123c [main+0x1c]']
          pattern: '{zephyr-log}(?P<n>\d+): (?:(?:fp|sp|ra|lr): (?:0x)?[0-9a-f]+ *)++(?:\[(?P<function>[^\]+]+)\+0x)?'
      kind: panic
      banners:
        - {above: 30, means: [message], pattern: 'ASSERTION FAIL .*@ (?P<file>\S+):(?P<line>\d+)'}
        - {above: 30, pattern: '\*{5} (?P<message>[A-Z ]+ FAULT) \*{5}'}
        - {below: 12, pattern: 'ZEPHYR FATAL ERROR \d+: (?P<message>.*?)(?: on CPU \d+)?$'}
      quirk: start_at_the_assertion
    # Without a call trace, the program counter is the one frame.
    - <<: *zephyr
      frames:
        - like: ['E: Faulting instruction address (r15/pc): 0x00001234', 'mepc: 20028846']
          pattern: '{zephyr-log}(?:Faulting instruction address|mepc:|ELR_ELn:)'
      gap: 0
      when:
        - no_trace_below: 12

  # The C++ frames that PyTorch adds to an exception.
  c10:
    - frames:
        - like: ['frame #1: c10d::Work::wait() + 0x1d2 (0x7f3b6e71a8d2 in /env/torch/lib/libtorch_cuda.so)']
          pattern: 'frame #(?P<n>\d+): (?P<function>.*?) \+ (?:0x[0-9a-f]+|\d+) \(0x[0-9a-f]+ in (?P<module>[^()]*)'
        - like: ['frame #7: python() [0x4fd8a0]']
          pattern: 'frame #(?P<n>\d+): (?P<module>[^\s(]+)\(\) \[0x'
        - like: ['frame #9: PyObject_Call + 0x5c']
          pattern: 'frame #(?P<n>\d+): (?!0x)(?P<function>[^`]+)$'
        - like: ['#6 c10::detail::torchCheckFail(char const*) from ??:0']  # with TORCH_SHOW_CPP_STACKTRACES
          pattern: '#(?P<n>\d+) (?!\s|0x)(?P<function>.+) from (?:\?\?|(?P<file>[^\s:]*)):(?P<line>\d+)$'
      gap: 2
      quirk: read_torch_exception
    - frames:
        - like: ['c10.dll!c10::Error::Error [<unknown file> @ <unknown line number>]']
          pattern: '(?:[0-9A-F]{16} ?){0,2}(?P<module>[\w.]+)!(?P<function>.+) \[(?:<unknown file>|(?P<file>.+)) @ .*\]$'
      gap: 2
      banners:
        - {above: 2, means: [raised], pattern: 'Exception raised from |C\+\+ CapturedTraceback:'}
      when:
        - banners: [raised]
      quirk: read_torch_exception

  # lldb's `bt` and `bt all`.
  lldb:
    - frames:
        - like: ['* frame #0: 0x00000001015e5828 libomp.dylib`__kmp_suspend_64(int) + 44 at kmp.cpp:12:3 [opt]']
          pattern: '(?:\* )?frame #(?P<n>\d+): (?:0x[0-9a-f]+ ?)?(?:(?P<module>[^`]+)`{lldb-symbol}|(?P<module2>\S+)?$)'
      gap: 2
      stop: &lldb-thread '^(?:\* |(?P<bystander>))thread #\d+(?:.*stop reason = (?P<message>(?P<signal>.*)))?'
      banners:
        - {above: 2, pattern: *lldb-thread}
      quirk: trust_only_a_signal
    - frames:
        - like: ['libomp.dylib`__kmp_fork_barrier']  # shortened by the reporter
          pattern: (?:\d+:? +)?(?P<module>[\w.+-]+)`(?=[\w:~<(\[+-][^`]*[^`:']$){lldb-symbol}
      gap: 0
      when:
        - lines: 2

  # Android's native crash dumps, from logcat, the Play console or `ndk-stack`.
  tombstone:
    - frames:
        - like: ['Stack frame #00  pc 000f7748  /data/app/lib/libjsc.so: Routine JSC::Heap::mark() at Heap.cpp:12']
          pattern: |-
            {android-start}(?P<module>[^\s:]++).*?: Routine (?P<function>.+?)
            (?: (?:at|in) (?P<file>\S+?):(?P<line>\d+)?\S*)?$
        - like: ['#01 pc 00143fe8  /data/app/lib/libjsc.so (JSC::Heap::mark()+48) (BuildId: 1f2e)']
          pattern: |-
            {android-start}(?P<module>\S*)(?: \((?:deleted|offset 0x[0-9a-f]+)\))*
            (?: \((?!BuildId)(?P<function>.+?)(?:\+\d+)?\)(?= \(BuildId|$))?
      gap: 2
      banners:
        - {above: 30, pattern: "Abort message: '(?P<message>.*?)'?$"}
        - pattern: '(?:Fatal )?signal \d+ \((?P<signal>SIG\w+)\)(?:, code \S+ \((?P<message>\w+))?'
        - {above: 20, means: [bystander], pattern: '^(?:--- ){4}'}

  # AddressSanitizer and its relatives.
  sanitizer:
    - frames:
        - like:
            - '#1 0x7f63db98956a in xdg_output_destroy ../src/monitor.c:201'
            - '#5 0x7f63dc3963db  (/usr/lib/libgobject.so.0+0x133db)'
          pattern: |-
            #(?P<n>\d+) (?:0x[0-9a-f]+ +(?:in )?)?
            (?:(?P<function>[^\s(].*?|\(anon.*?)(?<! at)(?<! from)(?<! )(?: ++|$))??{llvm-place}
      gap: 2
      banners:
        - pattern: |-
            (?:(?:ERROR|WARNING): \w+Sanitizer|\S+:\d+: runtime error): (?=(?P<signal>[^ ]*))
            (?P<bystander>(?=.*memory leaks))?(?P<message>.*?)(?: (?:on (?:unknown )?address|at pc|\(pc|\(pid=)|$)
        - above: 1
          means: [bystander]
          pattern: '(?:allocated|freed|created) by|leak of \d|is located in stack|^Previous |was (?:created|stored)|^Mutex M'
      when:
        - banners: [message]
        - holding: {'^#\d+ 0x[0-9a-f]+ +in (?:.*? )?(?=[^\s:()]*(?::[^\s:()]+)?:\d|\([^()]+\+0x){llvm-place}': 1}
      unless:
        - {within: 5, holding: {' \((?:\)|\w+=)| (?:at|from) \S+$': 1}}  # gdb's

  # systemd's `coredumpctl info`, and its entries in the journal.
  coredumpctl:
    - frames:
        - like: ['#2  0x000055655bf0d1ca handle_surface (sway + 0x1d1ca)']
          pattern: |-
            #(?P<n>\d+) +0x[0-9a-f]{8,16} (?!in )(?P<function>\S.*?) \((?:n/a|(?P<module>[^\s()]+?))
            (?: \+ 0x[0-9a-f]+)?(?<!\+0x)\)$
      banners:
        - pattern: 'Signal: (?P<signal>\d+ \(\w+\))'
        - {above: 1, means: [thread], pattern: 'Stack trace of thread'}
        - {above: 2, means: [process], pattern: 'dumped core|^Signal: '}
      unless:
        - holding: {'\([^\s()]*\+0x[^\s()]*(?: \+ 0x[0-9a-f]+)?\)$': 1}  # LLVM's
      quirk: blame_the_first_thread

  # The stack dumps of clang and other tools built on LLVM.
  llvm:
    - frames:
        - like: ['#5 0x00007f5b4dfd6a93 clang::format::align(unsigned int) (/usr/lib/libclang-cpp.so.20+0x31d6a93)']
          pattern: |-
            (?P<numbered>#)(?P<n>\d+) 0x[0-9a-f]+(?! +in ) *+
            (?:(?P<function>[^\s(].*?|\(anon.*?)(?<! )(?: ++|$))??{llvm-place}
        - like: ['1  clang  0x000000010d11156f llvm::sys::RunSignalHandlers() + 248']
          pattern: '(?P<n>\d+)\s+(?!0x){apple-columns}'
      banners:
        - {above: 12, means: [header], pattern: '^Stack dump|Program arguments: '}
        - {above: 20, means: [message, SIGABRT], pattern: 'Assertion .* failed|LLVM ERROR: .*|UNREACHABLE executed.*'}
      when:
        - banners: [header]
        - {within: 1, holding: {PrintStackTrace: 1}}
        - giving: {numbered: 1, module: 1}

  # Valgrind's error reports. Leak records, allocation sites and uses of uninitialised values stop no program.
  valgrind:
    - frames:
        - like: ['by 0x10C9BB: main (qtest.c:1066)', 'at 0x483B7F3: malloc (in /usr/lib/vgpreload_memcheck.so)']
          pattern: |-
            (?:at|by) 0x[0-9A-Fa-f]+: (?P<function>.+?)
            (?: \((?:(?:with)?in (?P<module>[^()]+)|(?P<file>[^\s():]+):(?P<line>\d+))\))?$
      gap: 0
      first: 'at '
      role: bystander
      banners:
        - above: 3
          means: [message, fault]
          pattern: '^(?:Invalid (?:read|write|free)|Mismatched free|Jump to the invalid|Process terminating|Stack overflow).*'
        - {anywhere: true, beside: fault, pattern: 'Process terminating with default action of signal (?P<signal>.*)'}

  # Open MPI's signal handler.
  openmpi:
    - frames:
        - like: ['[ 1] /usr/lib/libmpi.so.40(PMPI_Comm_set_errhandler+0x47)[0x7f961ed836b7]']
          pattern: '\[ ?(?P<n>\d+)\] {glibc-symbol}'
        - like: ['[ 0] 0   libsystem_platform.dylib   0x00007fff6a3d15fd _sigtramp + 29']
          pattern: '\[ ?(?P<n>\d+)\] \d+ +{apple-columns}'
      gap: 4
      banners:
        - pattern: 'Signal: (?P<signal>.*)'
        - {above: 4, pattern: '^Signal code: (?P<message>[A-Za-z][^(]*)'}

  # glibc's `backtrace_symbols`, from its own heap checks or from a program's signal handler.
  glibc:
    - frames:
        - like: ['/usr/lib/libmpdclient.so.2(mpd_settings_free+0xc)[0x7fd4f644c4bc]', '[bt] (3) ncmpc[0x407d39]']
          pattern: '{glibc-frame}'
      banners:
        - above: 3
          means: [SIGABRT]
          pattern: |-
            \*\*\* (?:Error in `.*?': |glibc detected \*\*\* (?:\S+: )?)(?P<message>.*?)(?:: 0x[0-9a-f]+)? \*\*\*
            |\*\*\* (?P<message2>.* detected) \*\*\*
      when:
        - lines: 2
        - giving: {function: 1}
      quirk: read_exception_above

  # The failure handlers of glog, Abseil and Folly.
  glog:
    - frames:
        - like: ['PC: @     0x7fb01c1021c0  (unknown)  absl::Mutex::Lock()', '@     0x7fb01bb7ea5f   192  ray::Node::Run()']
          pattern: '(?:PC: )?@\s+(?:0x[0-9a-f]+|[0-9a-f]{16})\s+(?:(?:\(unknown\)|\d+)\s+)?(?P<function>.+)'
      gap: 2
      first: 'PC: '
      stop: &glog-header '\*\*\* Check failure stack trace'
      banners:
        # glog prints the signal between the `PC:` line and the other frames, and Abseil above both.
        - {second_line: true, pattern: &glog-signal '\*\*\* (?:Signal \d+ \()?(?P<signal>SIG[A-Z]+)\b'}
        - {above: 3, pattern: *glog-signal}
        - {above: 6, means: [message, SIGABRT], pattern: 'Check failed: .*'}
        - {above: 2, means: [SIGABRT], pattern: *glog-header}
      quirk: drop_handler_frames

  # PaddlePaddle's C++ tracebacks.
  paddle:
    - frames:
        - like: ['8   paddle::framework::ir::Pass::Apply(paddle::framework::ir::Graph*) const']
          pattern: '(?P<n>\d+)\s++(?!.* 0x[0-9a-f]{8})(?P<function>[A-Za-z_].*)'
      gap: 0
      outermost_first: true
      banners:
        - {above: 3, means: [header], pattern: 'C\+\+ (?:Traceback|Call Stacks)'}
        - below: 6
          pattern: '^(?:FatalError: (?:A serious error \(|`)?(?P<signal>[^`)]*)|(?P<kind>\w*Error): (?P<message>.*))'
      when:
        - banners: [header]
        - holding: {'paddle::|phi::': 2}

  # Apple's crash reports as text, and the call stacks of Objective-C exceptions.
  macos:
    - frames:
        # Without symbols, the image's name stands in for the function's.
        - like: ['1   nvim     0x000000010d11156f regtry + 8668 (regexp.c:3612)', '2   nvim  0x10d11156f nvim + 8668']
          pattern: '(?P<n>\d+)\s+(?!0x){apple-image}(?:\s+(?:(?P=module)|\(Missing.*?|(?P<function>.+?)))??{apple-place}'
      banners:
        - above: 2
          means: [thread]
          pattern: |-
            ^Thread \d+(?: Crashed|(?P<bystander>))(?: name)?\b
            |^Last Exception Backtrace|^Application Specific Backtrace|First throw call stack
        - pattern: 'Exception Type:\s*(?P<signal>.*)'
        - pattern: |-
            .{0,200}?uncaught exception (?:'(?P<uncaught>\w+)', reason: '(?P<reason>.*?)'?$
            |of type (?P<uncaught2>(?!NSException)[\w:]*\w)(?:: (?P<reason2>.*))?)
        - {above: 3, pattern: '^(?:Fatal|Non-fatal) Exception: (?P<reported>[\w:.]+)'}  # Crashlytics
      when:
        - banners: [thread]
        - lines: 2
      quirk: prefer_the_exception

  # The Java virtual machine's fatal error reports.
  hs_err:
    - frames:
        - like: ['C  [librocksdbjni.so+0x162dcc]  rocksdb::DBImpl::GetImpl(rocksdb::Slice const&)+0xdc']
          pattern: |-
            (?:# *)?[CV]\s+(?:\[(?P<module>[^\]]+?)\+0x[0-9a-f]+\]|0x[0-9a-f]+$)\s*(?P<function>.*?)(?:\+0x[0-9a-f]+.*)?$
        - like: ['j  org.rocksdb.RocksDB.get(J[BI)[B+0', 'J 1234 c2 java.lang.String.hashCode()I (55 bytes)']
          pattern: '(?:# *)?[jJ]\s+(?:\d+%?\s+)?(?:[cC][12]\s+|jvmci\s+)?(?P<function>[\w$]+\.[\w.$<>/]+)\('
        - like: ['v  ~StubRoutines::call_stub']
          pattern: '(?:# *)?v\s+~(?P<function>[\w:]+)'
      stop: &hs-err-header 'Problematic frame|Native frames:|(?P<bystander>Java frames:)'
      banners:
        - {above: 2, means: [header], pattern: *hs-err-header}
        - means: [header]
          pattern: |-
            #?\s*(?:(?P<signal>SIG[A-Z]+|EXCEPTION_\w+) \(0x[0-9a-f]+\) at pc=
            |(?P<message>(?P<SIGABRT>Internal Error) \(.*?\)))
      when:
        - banners: [header]
        - lines: 2

  # Visual Studio, WinDbg and programs that use DbgHelp.
  windows:
    - frames:
        - like:
            - "app.exe!Parser::read(int n) Line 12\tC++"
            - '00 0000002a`5f8ff8a8 00007ff6`1c2d1234 app!Parser::read+0x1c [C:\src\parser.cpp @ 12]'
          pattern: |-
            (?=[^!]*!){windbg-columns}(?P<module>[\w.+-]+)!(?P<function>[\w`?~<].*?)
            (?: ?\+ ?(?:0x[0-9a-fA-F]+|\d+)(?: bytes)?)?
            (?:\s+\[(?P<file>[^\]]+?)(?: @ |:)(?P<line>\d+)\]|\s+\[[^\]]*\]|\s+Line \d+.*|\t.*|\s+(?:Unknown|C\+\+))?$
        - like: ['03 0000002a`5f8ff8a8 00007ff6`1c2d1234 nvoglv64+0x8a1c2']
          pattern: '(?=[^+]*\+0x[0-9a-f]+$){windbg-columns}(?P<module>[\w.-]+)\+0x[0-9a-f]+$'
      gap: 3
      when:
        - holding: {'(?i:\.(?:dll|exe|pyd|sys))!|!\S+\+0x|!\w+::': 1}

  # Exceptions and thread dumps of Java, Kotlin, Scala and Android.
  java:
    - frames:
        - like: ['at java.base/java.lang.Class.forName(Class.java:416)', 'at org.app.Main.run(Main.kt:12) ~[app.jar:1.0]']
          pattern: |-
            (?P<at>at )?(?:[\w.@-]*/){0,2}(?P<function>[\w$]+\.[\w$.<>/ -]*?[\w$>]) ?\(
            (?:Native [Mm]ethod|(?<! \()(?:[^():]+\.js:\d+)|Unknown Source(?::-?\d+)?|native|SourceFile(?::\d+)?
            |(?P<file>[^():]*\.(?!js\b|ts\b|cs\b)\w+(?=:[-~]?\d|\))|[\w$ <>-]*(?=:-?\d))(?::(?:~?(?P<line>\d+)|-\d))?)
            \)(?(at)|$)
      gap: 2
      stop: 'Caused by|Suppressed|Exception in thread|"|\.\.\. \d+ |[\w.$]+(?:Exception|Error)\b'
      banners:
        - {above: 5, means: [bystander], pattern: 'java\.lang\.Thread\.State|^"[^"]+" .*(?:prio|tid)='}
        - above: 12
          without: bystander
          pattern: |-
            (?:(?P<cause>Caused by)|(?P<consequence>Suppressed))?:? ?(?<![\w.$])
            (?P<class>(?:[a-z_][\w$]*+\.)++[A-Z][\w$]*(?:Exception|Error|Throwable|Failure)[\w$]*
            |(?:(?<=^)|(?<=by: )|(?<=" ))(?:[a-z_][\w$]*+\.)++[A-Z][\w$]*+(?=:|$))(?::\s*(?P<message>.*))?
        - {below: 1, beside: cause, pattern: '^\.\.\. (?P<omitted>\d{1,5}) (?:more|common frames omitted)'}
      when:
        - giving: {at: 1}
        - {lines: 2, within: 1, giving: {line: 1}}
      quirk: restore_omitted_frames

  # JavaScript's errors, and the native stack that Node.js prints when it aborts.
  node:
    - frames:
        - like: ['at f (eval at run (/app/main.js:1:19), <anonymous>:1:20)']
          pattern: 'at (?P<function>[^()]+?) \(eval at .*\){record-end}'
        - like: ['at Server.emit (node:events:518:28)', 'at Array.map (<anonymous>)', 'at f (address at index.bundle:1:23)']
          pattern: |-
            at (?P<function>[^()]+?(?:\(anonymous function\)[^()]*?)?) ?\(
            (?:{wasm}|(?:address at )?(?P<file>.+?):(?P<line>\d+)(?::\d+)?
            |native|<anonymous>|index \d+|unknown source|\[native code\])\){record-end}
        - like: ['at /app/lib/file.js:45:7', 'at wasm://wasm/0145fffe:wasm-function[0]:0x1e']
          pattern: |-
            at (?:async )?(?:{wasm}
            |(?P<file>(?:[A-Za-z]:\\[^:]+|\S+?|/[^:]+\.[cm]?[jt]sx?)(?<!\.rs)):(?P<line>\d+):\d+){record-end}
        # Firefox, Safari, GJS and React Native.
        - like: ['render@https://example.org/app.js:12:3', 'forEach@[native code]', 'global code@app.js:1', 'value@12:345']
          pattern: |-
            (?:[\w ]{1,30}\*)?(?P<function>(?:global|module|eval) code|(?:[gs]et )?[\w$./<>\[\]#?-]*+)@
            (?:\[(?:native|wasm) code\]|{wasm}|-?\d+:-?\d+
            |(?P<file>(?![\w.-]+:\d+$)\S+?|\S+\.[cm]?js|debugger eval code)(?: line \d+ > \w+)*:(?P<line>\d+)(?::\d+)?)$
        # Safari prints neither a name nor `@` for a function that has none. Such lines alone are no stack.
        - like: ['[native code]', 'https://example.org/app.js:12:3']
          pattern: '\[native code\]$|(?:global|eval) code$|(?P<file>(?:https?|file)://\S+?):(?P<line>\d+):\d+$'
      gap: 2
      stop: '.{0,60}?(?:Error|Exception|Warning)\b'
      banners:
        - above: 12
          pattern: |-
            (?P<cause>\[cause\]: |Caused by: )?\b(?P<kind>(?:[A-Z]\w*)?(?:Error|Exception))(?: \[\w+\])?
            (?::\s*(?P<message>.*)|$)
            |(?P<warning>(?:[a-z]|^|\d\) )Warning: (?!.*(?:Error|Exception)\b)|^Trace(?::|$))
      when:
        - banners: [warning]
        - {banners: [kind], holding: &marked {'^at |^[^:]*@': 1}}
        - {lines: 2, holding: *marked}
    - native: true
      frames:
        - like: ['2: 0x10257ed80 node::fs::InternalModuleStat(v8::FunctionCallbackInfo<v8::Value> const&) [/usr/bin/node]']
          pattern: |-
            (?P<n>\d+): (?:0x[0-9a-f]+|[0-9A-F]{16})(?: +(?P<function>[^\s\[].*?))??(?: *\[(?P<module>[^\[\]]+)\])?$
        - like: ['1: node::Abort() [/usr/bin/node]']
          pattern: '(?P<n>\d+): (?P<function>[\w:].*?) \[(?P<module>[^\[\]]*node[^\[\]]*)\]$'
      banners:
        - above: 8
          means: [message, SIGABRT]
          pattern: '(?:FATAL ERROR: |Assertion failed: |Assertion `|Check failed: |Fatal (?:error|JavaScript|process) ).*'
      when:
        - holding: {'node|v8::': 1}
