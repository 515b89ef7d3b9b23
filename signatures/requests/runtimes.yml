# Requests for runtimes in which gdb is the wrong tool. Each is made only where the error has no stack, or one without
# names. The runtimes' own ways to get a native backtrace are in backtrace.yml, and use the facts below.
format: 1

facts:
  dart-obfuscated:
    text: '^#\d+ +abs [0-9a-f]+ .*_kDart'
  beam-died:
    text: '^Crash dump is being written'
  beam-slogan:
    text: '^Slogan: |^Kernel pid terminated|init terminating in|eheap_alloc: '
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
