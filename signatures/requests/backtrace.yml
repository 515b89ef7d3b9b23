# The request for a native backtrace. ../README.md explains the format.
# Never ask for a core file or a dump: it holds the process's memory, with any tokens and data in it.
format: 1

facts:
  # Failed attempts.
  not-executable:
    text: 'not in executable format'
  # gdb also says "No stack." when it could not start the program at all, or was not allowed to trace it.
  no-stack:
    text: '^(?<!(?:"exec-file" command|ptrace: [\w ]{1,40}|exited with code 127)\.\s{1,9})(?:\(gdb\) )?No stack\.'
  no-core:
    text: 'is not a core dump|No core file|(?:/core[.\d]*: No such file or directory|: Is a directory)\.\s+No stack\.'
  no-ptrace:
    text: 'ptrace: Operation not permitted|Could not trace the inferior process|Could not attach to process'
  no-debugger:
    text: '\bgdb: (?:command )?not found|command not found: gdb|Command .gdb. not found'
  stopped-in-gdb:
    text: '^(?:Program|Thread \d+ .{0,40}) received signal SIG'
  # Our command ran to its end, or as far as a gdb without Python goes. Running it again would give no more.
  gdb-done:
    text: '^Build (?:None|[0-9a-f]{16,}) +0x|Python scripting is not supported|Scripting in the "Python" language is not supported'
  # Our command starts the program through `env`.
  gdb-tried:
    text: '^process \d+ is executing new program: '
  not-started:
    text: '^(?:/usr/bin/)?env: .{1,200}: No such file or directory'
  cannot-trace:
    text: 'Could not trace the inferior process|ptrace: (?:Operation not permitted|Function not implemented)\.?\s+During startup'
  cannot-debug:
    words: '(?i)\b(?:can.?(?:no)?t|unable to|not (?:able|allowed) to) (?:install|run|use) (?:gdb|lldb|a debugger)\b'
  no-coredumpctl:
    text: 'coredumpctl: (?:command )?not found|command not found: coredumpctl|Command .coredumpctl. not found'
  no-dump:
    text: 'No coredumps found|Coredump entry has no core attached'
  # WinDbg and cdb give a stripped frame's offset in its module. Visual Studio gives only its address.
  windbg-tried:
    text: '\b[0-9a-f]{8}`[0-9a-f]{8}\b|\b(?:STACK_TEXT|ChildEBP|Child-SP)\b'
  lldb-refused:
    text: 'Not allowed to attach to process|error: .{0,60}attach failed|error: .{0,200}is not a valid executable'

  # Who died.
  dataloader:
    text: 'DataLoader worker \(pid|segmentation fault encountered in worker'
  worker-died:
    text: >-
      ProcessExitedException|process \d+ terminated with signal|BrokenProcessPool|TerminatedWorkerError|ChildFailedError|worker
      '?gw\d+'? crashed|multiprocessing/(?:spawn|popen_fork|forkserver)\.py", line \d+ in|exits with return code = -|<(?:Spawn|Fork)?Process
      .{0,80}exitcode=-|\b(?i:worker|child|subprocess)\b[^\n.]{0,40}\b(?:exit ?code|exited with(?: code)?)[ :=]{1,3}-(?:4|6|7|8|11)\b
  spawns:
    text: '\b(?:mp|multiprocessing|ctx)\.(?:spawn|start_processes|Process|Pool)\(|ProcessPoolExecutor\(|get_context\(.(?:spawn|fork)'
  # The shell reports the death of its own child only.
  main-died:
    text: '(?i)(?:segmentation fault|aborted|bus error|illegal instruction) +\(core dumped\)|^segmentation fault(?:: 11)?$|zsh: segmentation'

  # Where it ran.
  shim:
    text: '/\.(?:pyenv|asdf)/|/shims/python'
  python-command:
    text: '^(?:.{0,120}[$%>] ?)?(?:\S*/)?python[\d.]* '
  container:
    text: '\b(?:docker|podman) (?:run|exec|compose)\b|(?i:\b(?:in|inside) (?:an? |the |my )?(?:\w+ )?(?:docker|container|pod)\b)|nvcr\.io/|\bkubectl '
  notebook:
    text: '(?i)\bjupyter\b|\bcolab\b|kernel (?:died|restart|appears to have died)'
  jvm:
    text: 'detected by the Java Runtime Environment|hs_err_pid'
  android:
    text: '\blogcat\b|\b[AEF][/ ](?:libc|DEBUG) *[(:]|Fatal signal \d+ \(SIG\w+\)(?: at|, code)|Build fingerprint:|/data/app/|/system/lib(?:64)?/|\A[^\n]*\bAndroid\b'
  ios:
    text: 'iPhone OS \d|/var/(?:mobile|containers)/|/CoreSimulator/|iPhone Simulator|\bUIKit\b|\A[^\n]*\b(?:iOS|iPhone|iPad)'
  julia:
    text: '^julia> |^(?:\S*[$%] )?(?:\S*/)?julia +(?:-|\S+\.jl\b)|\bJulia Version \d'
  # torch is in the failure. A mention or an import does not make its environment matter to the project.
  torch:
    text: '-packages[/\\]torch[/\\]|\btorchrun\b|\btorch\.(?:distributed|multiprocessing)\b|\blib(?:torch|c10)\w*\.|DataLoader worker \(pid'
  torch-version:
    version: torch

snippets:
  program:
    # lldb cannot load a script, and a pyenv or asdf shim is one.
    - when: [own-program, python-command, shim]
      text: |-
        "$({interpreter} -c 'import sys; print(sys.executable)')" {arguments}
    - text: '{invocation}'
  binary:
    - when: python
      text: |-
        "$({interpreter} -c 'import sys; print(sys.executable)')"
    - text: '"$(command -v {executable})"'
  # Arguments can hold the reporter's data.
  gdb:
    text: gdb -q -batch -ex "set print frame-arguments none" -ex "set print thread-events off"
  run:
    text: -ex "handle SIGPIPE nostop noprint" -ex run
  # The stack, and then where each of its binaries is loaded, with its build id. bot/extract/images.py reads those lines.
  # `frame apply 1` keeps gdb from printing a traceback of its own where there is no stack.
  stacks:
    text: |-
      -ex "bt 100" \
        -ex "frame apply 1 -q python from os.path import basename, realpath; \
          stack = gdb.execute('bt 100', to_string=True) + gdb.current_progspace().filename; \
          maps = gdb.execute('info proc mappings', to_string=True).splitlines(); \
          [print('Build', o.build_id, m) for o in gdb.objfiles() if basename(o.filename) in stack \
            for m in maps if m.endswith(realpath(o.filename))]"
  # gdb follows `env` into a script's interpreter. After `continue`, faulthandler prints the Python stack.
  start:
    text: --args env PYTHONFAULTHANDLER=1
  # For a repository's own requests. It has symbols for distributions' packages, and none for wheels.
  symbol-server:
    when: no-symbols
    text: DEBUGINFOD_URLS="${DEBUGINFOD_URLS:-https://debuginfod.elfutils.org/}"
  newest-core:
    text: |-
      "$(ls -t | grep -E '^core(\.[0-9]+)?$' | head -n 1)"
  shorten:
    text: echo "$(tail -n 1000 backtrace.txt)" > backtrace.txt
  # A framework build of Python starts its real binary by exec, where lldb would stop.
  through-exec:
    when: python
    text: -O "settings set target.process.stop-on-exec false"
  filled:
    when: not own-program
    text: ', with the `YOUR_…` parts filled in'
  command-filled:
    when: not own-command
    text: ', with the `YOUR_…` parts filled in'
  look-over:
    text: Look it over first, since it can show your paths and data.
  rank-file:
    text: Then attach a `gdb.rank*.txt` that contains `received signal`. Its last 1,000 lines are enough.
  core-tools:
    text: >-
      `coredumpctl` comes with the `systemd-coredump` package, which has to be installed before the crash.
      Without it, Ubuntu keeps cores in `/var/lib/apport/coredump`.

requests:
  - id: native-backtrace
    summary: Please send a native backtrace
    backtrace: true
    when:
      - needs-native-backtrace
      # On a Linux PC, the processor's flags explain most illegal instructions.
      - not illegal-instruction or trace or cpu-flags-output or macos or windows or other-architecture or swift-on-linux
      # A second try would give the same stripped frames, unless the project says how to get symbols.
      - not no-symbols or symbols-help or not windbg-tried
      - not no-symbols or symbols-help or not ios
      - not no-symbols or symbols-help or not r-session
      - not no-symbols or not jvm
      - not no-symbols or not julia
      - not cannot-debug or python
      - not cannot-debug or not trace
    unless: [native-trace, gdb-done, no-dump, known-cause, cause-stated, deliberate, compiler-crash, gpu-fault, wrong-processor]

    # In the order in which people get further, so that the latest attempt is the one answered.
    corrections:
      - when: [no-symbols, symbols-help]
        text: The frames in your trace have no function names. {symbols}
      - when: [no-symbols, windows]
        text: The frames in your trace have no function names. Windows' debuggers give their offsets, by which a maintainer can find them.
      - when: no-symbols
        text: The frames in your trace have no function names, and it lacks the build ids by which a maintainer can find them.
      - when: cut-off
        text: The top of your trace is missing, and that is where the fault is.
      - when: no-coredumpctl
        text: gdb found no core file, and `coredumpctl` is missing.
      - when: no-core
        text: gdb found no core file, so your system keeps them elsewhere.
      - when: [not-started, not gdb-tried]
        text: The program was not found. Run the command where you usually run the program, with its real name.
      - when: [no-stack, not no-ptrace]
        text: '`No stack.` means that the process under gdb did not crash; usually one of its children did.'
      - when: not-executable
        text: '`not in executable format` means that gdb was given a script. Through `env`, it finds the interpreter.'
      - when: [cannot-debug, not windows]
        text: You need no debugger.
      - when: lldb-refused
        text: lldb could not start this program.
      - when: cannot-trace
        text: gdb is not allowed to trace processes here. A container would need `--cap-add=SYS_PTRACE`.
      - when: no-ptrace
        text: >-
          gdb was not allowed to trace the process, so it has to start the program itself. In a container, also add the
          `SYS_PTRACE` capability (`--cap-add=SYS_PTRACE`).
      - when: no-debugger
        text: gdb is not installed yet (`apt install gdb`, `dnf install gdb` or `conda install -c conda-forge gdb`).
      - when: [stopped-in-gdb, not trace]
        text: gdb caught the crash, but prints the stack only when told to with `bt`.

    recipes:
      # The JVM uses SIGSEGV for its own ends, so a debugger stops at the wrong one.
      - when: jvm
        text: The JVM wrote one to the `hs_err_pid*.log` file that its message names. Paste the part from `Native frames:` to the next empty line.
      # So does Julia's garbage collector.
      - when: [julia, not windows, not runs-python]
        text: 'Julia prints one by itself as it dies. Run this{command-filled}:'
        command: '{prefix} {command} > backtrace.txt 2>&1'
        then: &attach Then attach `backtrace.txt`. {look-over}
      - when: [cannot-debug, not windows]
        summary: Please send the Python stack of the crash
        text: 'Python can print its own part of the stack. Run this{command-filled}, and paste the output:'
        command: PYTHONFAULTHANDLER=1 {prefix} {command}
      - when: [android, no-symbols, not runs-python]
        text: 'Right after the crash, run this with the folder of the unstripped libraries, and paste the output:'
        command: adb logcat -d | ndk-stack -sym YOUR_FOLDER
      - when: [android, not runs-python]
        text: 'Right after the crash, run this and paste the output, with its `backtrace:` lines:'
        command: adb logcat -b crash -d
        then: '{look-over}'
      - when: [ios, not runs-python]
        text: >-
          Paste the crashed thread from the symbolicated crash report, or run the app from Xcode and
          type `thread backtrace all` in its debugger when it stops.

      # In a virtual environment python.exe is only a launcher, and ProcDump does not follow its child.
      - when: [windows, python]
        text: 'Run it under [cdb](https://learn.microsoft.com/windows-hardware/drivers/debugger/debugger-download-tools){filled}:'
        command: cdb -o -g -G {invocation}
        then: When it stops at the crash, type `k`, and paste the text.
      # Runtimes that name their frames by themselves, or that are started by a script.
      - when: [godot, no-symbols]
        text: Official builds of Godot have none. Run the project with a build made with `scons debug_symbols=yes`, and paste its backtrace.
      - when: [breakpad, no-symbols]
        text: "Run this with the symbols of the same build, and paste the crashed thread. Do not upload the dump itself:"
        command: minidump_stackwalk YOUR_DUMP YOUR_SYMBOLS_FOLDER
      - when: [swift-on-linux, not macos, not no-symbols]
        text: 'With Swift 5.9 or later, run this{command-filled}, and paste the crashed thread:'
        command: SWIFT_BACKTRACE=enable=yes,interactive=no {prefix} {command}
      - when: [r-session, macos]
        text: 'In a terminal, start R under the debugger. Type `run`, enter the code that crashes, then type `bt` and paste the output:'
        command: R -d lldb
      - when: [r-session, not windows]
        text: 'In a terminal, start R under the debugger. Type `run`, enter the code that crashes, then type `bt` and paste the output:'
        command: R -d gdb
        then: On macOS, use `R -d lldb`.
      # A debugger on the server sees nothing of the child that dies.
      - when: [forking-server or beam, not windows, not macos]
        text: >-
          The process that crashes is one that the server starts, so its backtrace has to come from a core dump. Allow those
          for the service (`LimitCORE=infinity` in its systemd unit). After the next crash, run this with the server's binary:
        command: |-
          coredumpctl dump -o core
          {gdb} {stacks} \
            YOUR_SERVER core > backtrace.txt 2>&1
        then: &core Then attach `backtrace.txt`, never the core file. {look-over} {core-tools}

      - when: windows
        text: 'Run the program under [ProcDump](https://learn.microsoft.com/sysinternals/downloads/procdump){filled}:'
        command: procdump -e -x . {invocation}
        then: >-
          Open the dump in WinDbg, run `!analyze -v`, `.ecxr` and `k`, and paste the text.
          Do not upload the dump itself: it holds the program's memory.
      # Apple's report has each binary's UUID and load address, and needs no permission.
      - when: [macos or lldb-refused, lldb-refused or no-symbols]
        summary: Please send the crash report that macOS wrote
        text: 'Right after the crash, this opens the folder of the reports:'
        command: open ~/Library/Logs/DiagnosticReports
        then: Attach the newest one whole, renamed to end in `.txt`. {look-over}
      - when: macos
        text: 'Run this{filled}:'
        command: '{prefix} lldb --batch {through-exec} -o run -k "thread backtrace all" -k quit -- {program} > backtrace.txt 2>&1'
        then: *attach

      - when: [no-coredumpctl, not container]
        text: 'Install the `systemd-coredump` package, and then run this{command-filled}:'
        command: |-
          (ulimit -c unlimited; PYTHONFAULTHANDLER=1 {prefix} {command}; sleep 30; coredumpctl dump -o core) > backtrace.txt 2>&1
          {prefix} {gdb} {stacks} \
            {binary} core >> backtrace.txt 2>&1
        then: Then attach `backtrace.txt`, never the core file. {look-over}
      - when: [no-core, not container]
        text: 'This fetches the latest one from systemd or from Apport, and reads it:'
        command: |-
          (coredumpctl dump -o core || cp "$(ls -t /var/lib/apport/coredump/core.* | head -n 1)" core) >> backtrace.txt 2>&1
          {prefix} {gdb} {stacks} \
            {binary} core >> backtrace.txt 2>&1
        then: *core
      - when: no-core or no-coredumpctl
        text: >-
          A container's cores go where `/proc/sys/kernel/core_pattern` says on the host. Copy the latest into the container
          as `core`, and run this there:
        command: |-
          {prefix} {gdb} {stacks} \
            {binary} core >> backtrace.txt 2>&1
        then: *core

      # A core is always the right process's, and needs no tracing. `set follow-fork-mode child` follows the first child.
      - when: [cannot-trace or no-stack, cannot-trace or gdb-tried]
        text: 'The backtrace has to come from a core file. Run this{command-filled}:'
        command: &read-core |-
          (ulimit -c unlimited; PYTHONFAULTHANDLER=1 {prefix} {command}) > backtrace.txt 2>&1; {shorten}
          {prefix} {gdb} {stacks} \
            {binary} {newest-core} >> backtrace.txt 2>&1
        then: *core

      - when: [dataloader, not no-stack, not torchrun, not mpirun, not srun, not other-launcher]
        text: 'Set `num_workers=0` in the `DataLoader`, so that the crash happens where gdb can see it, and run this{filled}:'
        command: &plain |-
          {prefix} {launcher} {gdb} \
            {run} {stacks} \
            -ex continue {start} {invocation} > backtrace.txt 2>&1; \
            {shorten}
        then: *attach

      # gdb on a launcher sees nothing, so it goes around each worker. The single quotes let the worker expand its rank.
      # With the worker's exit status, the launcher stops the ranks that wait for it. `quit` keeps a sound rank's at 0.
      - when: torchrun
        text: 'A worker crashed, so gdb has to go around each worker. Run this{filled}:'
        command: |-
          {prefix} {launcher} --no-python bash -c 'exec "$@" > "gdb.rank$RANK.txt" 2>&1' _ \
            {gdb} -return-child-result \
            {run} {stacks} \
            -ex continue -ex quit {start} {invocation}
        then: &ranks '{rank-file} {look-over}'
      - when: mpirun
        text: 'gdb has to go around each rank. Run this{filled}:'
        command: |-
          {prefix} {launcher} bash -c 'exec "$@" > "gdb.rank${OMPI_COMM_WORLD_RANK:-$$}.txt" 2>&1' _ \
            {gdb} -return-child-result \
            {run} {stacks} \
            -ex continue -ex quit {start} {invocation}
        then: *ranks
      - when: srun
        text: 'gdb has to go around each task, so the compute nodes need it. Run this{filled}:'
        command: |-
          {prefix} {launcher} bash -c 'exec "$@" > "gdb.rank$SLURM_PROCID.txt" 2>&1' _ \
            {gdb} -return-child-result \
            {run} {stacks} \
            -ex continue -ex quit {start} {invocation}
        then: *ranks
      - when: torchrun-died
        text: 'torchrun itself crashed. Run this{filled}:'
        command: *plain
        then: *attach

      - when:
          - worker-died or other-launcher or not not-started
          - worker-died or no-stack or other-launcher or spawns
          - worker-died or no-stack or other-launcher or not main-died
        text: 'A crashing worker is out of gdb''s reach, so its backtrace has to come from a core file. Run this{command-filled}:'
        command: *read-core
        then: *core

      - when: linux or container or stopped-in-gdb
        text: 'Run this{filled}:'
        command: *plain
        then: *attach
      - text: 'On Linux, run this{filled}:'
        command: *plain
        then: *attach

    hints:
      - when: [symbols-help, not no-symbols]
        text: '{symbols}'
      - when: [container, not windows, not macos, not jvm]
        text: Install gdb inside the container and run it there, so that the libraries match.
      - when: [notebook, python, not own-program]
        text: From a notebook, first save the cells that crash as a script.
      - when: [not linux, not macos, not windows, not android, not ios, not jvm, not julia, not lldb-refused, not cannot-debug, not torchrun, not mpirun, not srun, not container, not stopped-in-gdb]
        text: >-
          On macOS, use `lldb --batch -o run -k "thread backtrace all" -k quit -- {invocation}`.
          On Windows, use `procdump -e -x . {invocation}`, open the dump in WinDbg and paste the text of `!analyze -v`.
      - when: [python, torch, not torch-version]
        text: Please add the output of `python -m torch.utils.collect_env`, or of `{pip} list` if that crashes too.
