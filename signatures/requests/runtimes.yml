# Requests for runtimes in which gdb is the wrong tool. Each is made only where the error has no stack, or one without
# names. The runtimes' own ways to get a native backtrace are in backtrace.yml, and use the facts below.
format: 1

facts:
  dart-obfuscated:
    text: '^#\d+ +abs [0-9a-f]+ .*_kDart'
  dart-error:
    text: 'Unhandled Exception: |═ (?:EXCEPTION CAUGHT BY|Exception caught by)'
    message: 'Null check operator used|is not a subtype of type'
  dart:
    text: '(?i)\bflutter\b|\.dart\b'
  php-error:
    text: '^(?:PHP )?Fatal error: +(?:Uncaught|Maximum)|Call to a member function \w+\(\) on '
  lua-error:
    message: 'attempt to (?:index|call|concatenate|perform arithmetic on) '
  julia-error:
    text: '^ERROR: (?:LoadError: )*(?:Method|Bounds|UndefVar|Argument|Domain|Inexact|Key|Type)Error: '
  r-error:
    message: '^: Error in \S.* : '
  beam-error:
    text: '^\*\* \((?:[\w.]+Error|EXIT|exit)\b|exception (?:error|exit): '
  beam-died:
    text: '^Crash dump is being written'
  beam-slogan:
    text: '^Slogan: |^Kernel pid terminated|init terminating in|eheap_alloc: '
  haskell-error:
    message: 'Prelude\.[\w.!]+: (?:empty list|no parse|index too large|undefined)|Maybe\.fromJust: Nothing'
  swift-error:
    message: '\.swift:\d+: (?:Fatal error|Precondition failed)|Fatal error: (?:Unexpectedly found nil|Index out of range)'
  zig-stripped:
    text: 'Unable to dump stack trace: debug info stripped|^\?\?\?:\?:\?: 0x'
  kernel-fault:
    text: 'BUG: (?:kernel NULL|unable to handle)|kernel BUG at |Unable to handle kernel |Kernel panic - not syncing'
  call-trace:
    text: '^Call [Tt]race:|\+0x[0-9a-f]+/0x[0-9a-f]+.*\n.*\+0x[0-9a-f]+/0x'
  esp-idf:
    format: esp-idf
  arduino:
    text: '(?i)\barduino\b|\.ino\b'
  platformio:
    text: '(?i)\bplatformio\b|\.pio[/\\]'
  zephyr:
    format: zephyr

  # For backtrace.yml.
  r-session:
    text: '\*\*\* caught [a-z ]+ \*\*\*|R Session Aborted'
  swift-on-linux:
    text: 'libswiftCore\.so|\bswift (?:run|test)\b'
  godot:
    text: 'Dumping the backtrace\. Please|Godot Engine v\d'
  breakpad:
    format: breakpad
  beam:
    text: '\bbeam\.smp\b|Erlang/OTP \d'
  # PostgreSQL, nginx, Apache, PHP-FPM, Gunicorn and uWSGI report a child's death, and go on.
  forking-server:
    text: >-
      \(PID \d+\) was terminated by signal|worker process \d+ exited on signal|child pid \d+ exit signal|child \d+ exited on
      signal|Worker \(pid:\d+\) was sent SIG|[Ww]orker (?:with pid )?\d+ was terminated due to signal|worker \d+ \(pid: \d+\) died

requests:
  - id: runtime-stack
    summary: Please send the error's stack trace
    backtrace: true
    when:
      - dart-error or php-error or lua-error or julia-error or r-error or beam-error or haskell-error or swift-error
      - not needs-native-backtrace
      - not explained
    unless: [trace, cause-stated]
    recipes:
      - when: [dart-error, dart]
        text: 'Run the app in debug mode (`flutter run`), and paste the first exception with the lines `#0`, `#1`, … below it.'
      - when: php-error
        text: >-
          Paste the error from PHP's log with the lines below `Stack trace:`. If there are none,
          Xdebug adds them in its `develop` mode.
      - when: lua-error
        text: >-
          Paste the lines below `stack traceback:`. If the program prints none, call the failing code as
          `print(xpcall(f, debug.traceback))`.
      - when: julia-error
        text: Paste the whole error with the lines below `Stacktrace:`. In the REPL, `show(err)` prints it again in full.
      - when: r-error
        text: Right after the error, run `traceback()` and `sessionInfo()` in the same session, and paste the output.
      - when: beam-error
        text: Paste the whole error from the log, with the calls that are listed below it. The first one after a start tells most.
      - when: haskell-error
        text: 'Build with profiling (`--enable-profiling` for Cabal, `--profile` for Stack), run this{filled}, and paste the last stack:'
        command: '{executable} {arguments} +RTS -xc -RTS'
      - when: [swift-error, swift-on-linux or linux]
        text: 'With Swift 5.9 or later, run this{command-filled}, and paste the crashed thread:'
        command: SWIFT_BACKTRACE=enable=yes,interactive=no {prefix} {command}
      - when: swift-error
        text: Run it from Xcode, type `bt` in the debugger when it stops, and paste the output.

  - id: decoded-stack
    summary: Please send the stack trace with function names
    backtrace: true
    when: [dart-obfuscated or zig-stripped or esp-idf or zephyr, not explained]
    unless: [native-trace, cause-stated]
    recipes:
      - when: dart-obfuscated
        text: 'The trace is obfuscated. Save it as `trace.txt`, run this with the symbols of the same build, and paste the output:'
        command: flutter symbolize -i trace.txt -d YOUR_SYMBOLS_FILE
      - when: [esp-idf, platformio]
        text: 'The addresses mean something only with your build. Let it crash under this monitor, and paste the decoded lines:'
        command: pio device monitor --filter esp32_exception_decoder
      - when: [esp-idf, arduino]
        text: >-
          The addresses mean something only with your build. Give the whole crash output to the ESP Exception Decoder,
          with the same sketch compiled, and paste the decoded lines.
      - when: esp-idf
        text: 'The addresses mean something only with your build. Let it crash under this monitor, and paste the decoded lines:'
        command: idf.py monitor
      - when: zephyr
        text: "The addresses mean something only with your build. Run your toolchain's `addr2line` on the `pc` and `lr` values, and paste the output:"
        command: addr2line -f -i -e build/zephyr/zephyr.elf YOUR_PC YOUR_LR
      - when: [zig-stripped, not needs-native-backtrace]
        text: The program has no debug information. Build it with `-Doptimize=Debug`, and paste the new trace.

  - id: kernel-call-trace
    summary: Please send the whole oops
    backtrace: true
    when: [kernel-fault, not explained]
    unless: [call-trace, cause-stated]
    recipes:
      - text: 'Paste the log from the first `BUG:` or `Oops:` line to `end trace`, with its `Call Trace:`. After a restart, this shows it:'
        command: journalctl -k -b -1
        then: If the machine stopped before it could write the log, look in `/sys/fs/pstore/`, or use a serial console.

  - id: beam-crash-dump
    summary: Please send the start of the crash dump
    when: [beam-died, not explained]
    unless: [beam-slogan, trace, cause-stated]
    recipes:
      - text: "Paste the output of this. Do not upload the dump itself, since it holds the processes' data."
        command: head -n 5 erl_crash.dump
