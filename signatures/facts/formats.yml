# The trace formats. A line belongs to the first parser that claims it, so the more telling layouts come first.
#
# traits     The fields of `Format`, in bot/extract/model.py.
# parsers    Entries of layouts.yml, or modules of bot/extract/formats/ for the formats that need logic. One is loaded
#            and run only for a text that holds one of its `hints`.
#            `reversible` marks a layout that log viewers turn upside down by listing the newest line first.
# landmarks  Text that only ever starts a line of a trace, so that whatever stands before it is a log prefix or
#            another line. Each is a literal, and a pattern that is tried only on lines that hold the literal.

faulthandler:
  traits: {language: python, in_python: true, signal_handler: true, debugger: true, dumps_threads: true}
  parsers:
    faulthandler: {hints: [', line ', '.py line ', 'Binary file "']}
  landmarks:
    - ['most recent call', '(?:Current thread|Thread) 0x[0-9a-f]+ (?:\[[^\]]{0,80}\] )?\(most recent call first']
    - ['atal ', 'Fatal Python error: |Windows fatal exception: ']

tvm:
  parsers:
    tvm: {hints: ['File "<unknown>"', '.c", ', '.cc", ', '.cpp", ']}

python:
  traits: {language: python, in_python: true}
  parsers:
    python: {hints: [', line ', '" in '], reversible: true}
    ipython: {hints: ['-> ', 'Cell In', '<ipython-input', '.py in ']}
    poetry: {hints: ["\nat "]}
    rich: {hints: ['❱', '─ Traceback', '──╮']}
    pytest: {hints: ["\nE "]}
  landmarks:
    - ['File "', 'File "[^"]{1,500}", line \d|Binary file "']
    - ['most recent call', '(?:\+ )?(?:Exception Group |C\+\+ |Original )?Traceback \(most recent call last\)']
    - ['.py:', '(?<!\S)[^\s:]{1,300}\.py:\d+: (?:in [\w<>]+|[A-Z]\w+(?:Error|Exception))$']
    - ['E   ', '(?<!\S)E {3,12}[\w.]{1,200}(?:Error|Exception)\b']

py-spy:
  traits: {language: python, in_python: true, debugger: true, dumps_threads: true}
  parsers:
    pyspy: {hints: ['.py:']}
  landmarks:
    - ['Thread ', 'Thread (?:0x)?[0-9A-F]{1,16} \((?:idle|active)']

dart:
  traits: {language: dart}
  parsers:
    dart: {hints: ['.dart', '(dart:', '_kDart']}
  landmarks:
    - ['.dart', '#\d{1,4} {1,9}[\w<][^()#]{0,200}+\((?:package:|dart:|file:)']

php:
  traits: {language: php}
  parsers:
    php: {hints: ['.php', '{main}']}
  landmarks:
    - ['): ', &php '#\d{1,4} (?:[^\s#]{1,400}\.(?:php|phtml|inc|module)\(\d+\): |\[internal function\]: |\{main\})']
    - ['[internal function]', *php]
    - ['{main}', *php]

lua:
  traits: {language: lua}
  parsers:
    lua: {hints: ['stack traceback:', ': in function ', ': in main chunk']}
  landmarks:
    - ['stack traceback:', 'stack traceback:']
    - [': in ', '(?<!\S)(?:\[C\]|[^\s:]{1,300}\.lua(?::\d+)?): in (?:function|method|local|upvalue|field|main chunk|\?)']

swift:
  parsers:
    swift: {hints: ['Program crashed: ', ' crashed:', '[ra] ']}
  landmarks:
    - ['[ra] ', '(?<!\S)\d{1,3} +\[ra\] ']

julia:
  traits: {language: julia}
  parsers:
    julia: {hints: ['.jl:', 'Stacktrace:', '(unknown line)']}
  landmarks:
    - ['Stacktrace:', 'Stacktrace:$']
    - ['.jl:', '(?<!\S)\[\d{1,3}\] (?=\S.{0,400} at \S{1,300}\.jl:\d)']

r:
  traits: {language: r}
  parsers:
    r: {hints: ['*** caught ', 'Error in ', 'traceback()', "\nCalls: ", "Backtrace:\n", "\nTraceback:\n"]}
  landmarks:
    - ['*** caught ', '\*\*\* caught [a-z ]{4,20} \*\*\*']

elixir:
  traits: {language: erlang}
  parsers:
    elixir: {hints: ['** (', '.ex:', '.exs:', '.erl:']}
  landmarks:
    - ['.ex:', &elixir '\([a-z_]{1,60}(?: \d[\w.+-]{0,30})?\) [\w/.]{1,200}\.(?:ex|erl):\d+: ']
    - ['.erl:', *elixir]

erlang:
  traits: {language: erlang}
  parsers:
    erlang: {hints: ['in call from ', 'exception error: ', '{line,']}
    erlang_terms: {hints: ['{line,']}
  landmarks:
    - ['in call from ', 'in call from \S{1,200}/\d']

zig:
  traits: {thrown: true}
  parsers:
    zig: {hints: ['.zig:', ':?:?: 0x']}
  landmarks:
    - [': 0x', '(?<!\S)\S{1,300}\.zig:\d+:\d+: 0x']

haskell:
  traits: {language: haskell}
  parsers:
    haskell: {hints: [', called at ', 'CallStack (from', 'Cost-centre stack', '+RTS -xc']}
  landmarks:
    - [', called at ', '(?<!\S)\S{1,100}, called at \S{1,300}\.l?hs:\d']

godot:
  traits: {language: gdscript}
  parsers:
    godot: {hints: ['Dumping the backtrace', 'END OF BACKTRACE', 'END OF C++ BACKTRACE', '.gd:', '(res://']}
  landmarks:
    - ['Dumping the backtrace', 'Dumping the backtrace\.']

breakpad:
  parsers:
    breakpad: {hints: ['Found by: ', 'Crash reason:', '(crashed)', ' + 0x0]']}
  landmarks:
    - ['Found by: ', 'Found by: (?:given|call frame|stack scanning|previous frame|inlining)']

kernel:
  traits: {thrown: true, bare_metal: true}
  parsers:
    kernel: {hints: ['/0x']}
  landmarks:
    - ['RIP: ', 'RIP: 00\d\d:']
    - ['Call Trace:', 'Call Trace:$']

esp-idf:
  traits: {thrown: true, bare_metal: true}
  parsers:
    espidf: {hints: ['Guru Meditation', 'Backtrace: 0x', 'Backtrace:0x', 'Decoding stack results', 'epc1=0x', 'MEPC ']}
  landmarks:
    - ['Backtrace:', 'Backtrace: ?0x[0-9a-f]{8}:0x']

zephyr:
  traits: {thrown: true, bare_metal: true}
  parsers:
    zephyr: {hints: ['ZEPHYR FATAL', 'Faulting instruction address']}
  landmarks:
    - ['Faulting instruction', 'Faulting instruction address']
    - ['+0x', '(?<!\S)(?:E: +|<err> os: +)?\d{1,2}: (?:fp|sp|ra): [0-9a-f]{8}']

c10:
  traits: {in_python: true, thrown: true}
  parsers:
    c10: {hints: ['frame #', 'CapturedTraceback', 'Exception raised from']}
  landmarks:
    - ['frame #', '(?:\* )?frame #\d+: ']
    - ['#', '(?:Stack frame )?#\d{1,6}\s{1,9}(?:0x[0-9a-f]{4}|pc (?:0x)?[0-9a-f]{8})']
    - ['what(): ', 'what\(\): ']
    - ['terminate called', 'terminate called (?:after|without|recursively)']

lldb:
  traits: {debugger: true}
  parsers:
    lldb: {hints: ['frame #', 'dylib`', '.so`', '`_', '`main', '`start', '::']}

tombstone:
  parsers:
    tombstone: {hints: [' pc ']}

sanitizer:
  parsers:
    sanitizer: {hints: ['#0 ', '#1 0x', '#2 0x']}

coredumpctl:
  parsers:
    coredumpctl: {hints: [' 0x0000', 'Stack trace of thread']}

llvm:
  parsers:
    llvm: {hints: ['Stack dump', 'PrintStackTrace', 'Program arguments', '+0x']}

gdb:
  traits: {debugger: true, threads_backwards: true}
  parsers:
    gdb: {hints: ['#0', '# 0', '#1 ', ') at ', ') from ', ' 0x', "\t0x", 'received signal', 'with signal']}
  landmarks:
    - ['#', '#\d{1,6} {1,3}[A-Za-z_][\w:~]{1,200}+ \((?:\w+=|\) at )']

valgrind:
  parsers:
    valgrind: {hints: ['at 0x', 'by 0x']}
  landmarks:
    - [' 0x', '\b(?:at|by) 0x[0-9A-F]{4,16}: \S']

rust:
  traits: {thrown: true}
  parsers:
    rust: {hints: ['panicked at', 'failed at', 'tack backtrace:', ' 0x', '::']}
  landmarks:
    - [' 0x', '(?<!\S)\d{1,3}: {1,12}0x[0-9a-f]{1,16} - ']
    - ['backtrace:', '[sS]tack backtrace:$']
    - ['panicked at', '(?:thread|task) ''[^'']{0,100}'' (?:\(\d+\) )?panicked at']

ucx:
  parsers:
    ucx: {hints: ['==== backtrace', 'Caught signal', '()  ']}
  landmarks:
    - ['==== backtrace', '==== backtrace']
    - [' 0x0000', '(?<!\S)\d{1,3} 0x0000[0-9a-f]{12} (?!in )']

openmpi:
  parsers:
    openmpi: {hints: ['[ 0] ', '[ 1] ', '[ 2] ', 'Process received signal']}

glibc:
  parsers:
    glibc: {hints: ['[0x']}
  landmarks:
    - ['[0x', '(?:\[ ?\d{1,3}\] |(?<!\S)#?\d{1,3}:? {1,2})?(?<!\S)[\w./+-]{1,300}+\(\w{0,2000}+\+0x[0-9a-f]+\) ?\[0x']
    - ['= Backtrace: =', '(?<!=)={7} Backtrace: =']

glog:
  parsers:
    glog: {hints: ['@ ', "@\t"]}

paddle:
  traits: {in_python: true}
  parsers:
    paddle: {hints: ['C++ Traceback', 'C++ Call Stacks', 'paddle::']}

macos:
  parsers:
    macos: {hints: [' 0x', "\t0x"]}
    ips: {hints: ['"imageOffset"']}
  landmarks:
    - ["\t0x", '(?<!\S)\d{1,3} {1,3}[\w.+?-]{1,60} {0,40}\t0x[0-9a-f]{8}']
    - ['  0x', '(?<!\S)\d{1,3} {1,3}[A-Za-z?][\w.+?-]{0,60} {2,40}0x[0-9a-f]{8}|(?:PC: )?@ {2,12}0x[0-9a-f]{6}']

hs_err:
  parsers:
    hs_err: {hints: ['Problematic frame', 'Native frames:', 'Java frames:', 'C  [']}
  landmarks:
    - ['Problematic frame', '(?:\\?# )?Problematic frame:']

windows:
  parsers:
    windows: {hints: ['.dll!', '.DLL!', '.exe!', '.EXE!', '.pyd!', '.sys!', '+0x', '::']}
  landmarks:
    - ['.dll!', &windows '(?<![^\s>])[\w.+-]{1,80}\.(?:dll|exe|pyd)!\w']
    - ['.exe!', *windows]
    - ['.pyd!', *windows]

go:
  traits: {language: go, dumps_threads: true}
  parsers:
    go: {hints: ['.go:', ' pc=0x']}
  landmarks:
    - ['goroutine ', 'goroutine \d+ (?:gp=\S+ m=\S+ (?:mp=\S+ )?)?\[[a-zA-Z]']

java:
  traits: {language: java, dumps_threads: true}
  parsers:
    java: {hints: ['.java:', '.kt:', '.scala:', '(Native Method)', '(Unknown Source', '(SourceFile', '.groovy:', '.clj:', 'java.lang.'], reversible: true}
  landmarks:
    - ['at ', '(?<!eval )\bat (?:[\w$./@<>`+-]{3,300}+ ?\((?:[\w$ -]{1,99}\.(?:java|kt|scala):-?\d+|Native Method|Unknown Source)\)|(?:async |new )?[\w$.<>]{1,200}+ (?:\[as \w+\] )?\([^()\s]{1,400}:\d+:\d+\)|[A-Z]\w{0,99}+\.[\w.<>`+\[\],]{1,300}+\([^()]{0,400}+\)(?= in \S|$|\s+at ))']
    - ['Caused by: ', 'Caused by: [a-z]\w{0,30}\.[\w.$]{1,200}']

node:
  traits: {language: javascript}
  parsers:
    node: {hints: ["\nat ", '.js:', 'node::', 'node]', 'v8::', '[native code]', '.bundle:', 'jsbundle:', '@-1:', 'code@', '@http', '@file', 'wasm-function'], reversible: true}

dotnet:
  traits: {language: dotnet}
  parsers:
    dotnet: {hints: ['Exception', '.cs:', 'at System.'], reversible: true}

ruby:
  traits: {language: ruby}
  parsers:
    ruby: {hints: [':in ']}
  landmarks:
    - [':in ', '(?:from )?(?<!\S)\S{1,300}\.rb:\d+:in [`'']']
