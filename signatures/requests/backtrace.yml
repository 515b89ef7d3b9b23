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
  tried-debuginfod:
    text: 'debuginfod enabled on|Downloading separate debug info'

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
  torch:
    text: '\btorch(?:run)?\b|\bPyTorch\b'
  torch-version:
    version: torch

snippets:
  program:
    # A pyenv or asdf shim is a shell script, which a debugger cannot load.
    - when: [python, shim]
      text: &real-python |-
        "$({executable} -c 'import sys; print(sys.executable)')" {arguments}
    - when: [python, not-executable]
      text: *real-python
    - text: '{executable} {arguments}'
  binary:
    - when: python
      text: |-
        "$({executable} -c 'import sys; print(sys.executable)')"
    - text: '"$(command -v {executable})"'
  symbol-server:
    when: no-symbols
    text: DEBUGINFOD_URLS="${DEBUGINFOD_URLS:-https://debuginfod.elfutils.org/}"
  gdb:
    # In batch mode gdb leaves debuginfod off unless told.
    - when: no-symbols
      text: gdb -q -batch -iex "set debuginfod enabled on"
    - text: gdb -q -batch
  # A framework build of Python starts its real binary by exec, where lldb would stop.
  through-exec:
    when: python
    text: -O "settings set target.process.stop-on-exec false"
  stacks:
    text: -ex bt -ex "thread apply all bt"
  filled:
    when: not own-program
    text: ', with the `YOUR_…` parts filled in'
  command-filled:
    when: not own-command
    text: ', with the `YOUR_…` parts filled in'
  look-over:
    text: Look it over first, since a backtrace can show your data.
  rank-file:
    text: Stop any ranks that keep waiting, then attach the `gdb.rank*.txt` that contains `received signal`.

requests:
  - id: native-backtrace
    summary: Please send a native backtrace
    backtrace: true
    when:
      - needs-native-backtrace
      # On a Linux PC, the processor's flags explain most illegal instructions.
      - not illegal-instruction or trace or cpu-flags-output or macos or windows or other-architecture or swift-on-linux
    unless: [native-trace, known-cause, cause-stated, deliberate, compiler-crash, gpu-fault, wrong-processor]

    # In the order in which people get further, so that the latest attempt is the one answered.
    corrections:
      - when: [no-symbols, symbols-help]
        text: The frames in your trace have no function names. {symbols}
      - when: [no-symbols, tried-debuginfod]
        text: >-
          The frames still have no function names, and the symbol server covers only distributions' packages.
          It takes a build with debug symbols (`-g`, not stripped).
      - when: no-symbols
        text: The frames in your trace have no function names, so debug symbols are needed.
      - when: cut-off
        text: The top of your trace is missing, and that is where the fault is.
      - when: no-core
        text: gdb found no core file, so your system keeps them elsewhere.
      - when: [no-stack, not no-ptrace]
        text: '`No stack.` means that the process under gdb did not crash; usually one of its children did.'
      - when: not-executable
        text: '`not in executable format` means that gdb was given a script; it needs the interpreter or the binary itself.'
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
      - when: [jvm, not no-symbols]
        text: The JVM wrote one to the `hs_err_pid*.log` file that its message names. Paste the part from `Native frames:` to the next empty line.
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
        command: cdb -o -g -G {executable} {arguments}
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
          for the service (`LimitCORE=infinity` in its systemd unit). After the next crash, run this and type `bt`:
        command: coredumpctl debug
        then: >-
          Paste the text, never the core file. {look-over}
          Without systemd, start the server after `ulimit -c unlimited`, and open the core with `gdb PROGRAM CORE`.

      - when: windows
        text: 'Run the program under [ProcDump](https://learn.microsoft.com/sysinternals/downloads/procdump){filled}:'
        command: procdump -e -x . {executable} {arguments}
        then: >-
          Open the dump in WinDbg, run `!analyze -v`, `.ecxr` and `k`, and paste the text.
          Do not upload the dump itself: it holds the program's memory.
      - when: macos
        text: 'Run this{filled}:'
        command: '{prefix} lldb --batch {through-exec} -o run -k "thread backtrace all" -k quit -- {program} > backtrace.txt 2>&1'
        then: &attach Then attach `backtrace.txt`. {look-over}

      - when: no-core
        text: 'With systemd, this opens the latest one; type `bt` at its prompt:'
        command: coredumpctl debug
        then: >-
          Paste the text, never the core file. Without systemd, `cat /proc/sys/kernel/core_pattern` says where
          cores go; for a container, look on the host.

      - when: [dataloader, not no-stack, not torchrun, not mpirun, not srun, not other-launcher]
        text: 'Set `num_workers=0` in the `DataLoader`, so that the crash happens where gdb can see it, and run this{filled}:'
        command: &plain '{symbol-server} {prefix} {launcher} {gdb} -ex run {stacks} --args {program} > backtrace.txt 2>&1'
        then: *attach

      # gdb on a launcher sees nothing, so it goes around each worker. The single quotes let the worker expand its rank.
      - when: torchrun
        text: 'A worker crashed, so gdb has to go around each worker. Run this{filled}:'
        command: |-
          {symbol-server} {prefix} {launcher} --no-python bash -c \
            'exec {gdb} -ex run {stacks} --args "$@" > "gdb.rank$RANK.txt" 2>&1' \
            _ {program}
        then: &ranks '{rank-file} {look-over}'
      - when: mpirun
        text: 'gdb has to go around each rank. Run this{filled}:'
        command: |-
          {symbol-server} {prefix} {launcher} bash -c \
            'exec {gdb} -ex run {stacks} --args "$@" > "gdb.rank${OMPI_COMM_WORLD_RANK:-$$}.txt" 2>&1' \
            _ {program}
        then: *ranks
      - when: srun
        text: 'gdb has to go around each task, so the compute nodes need it. Run this{filled}:'
        command: |-
          {symbol-server} {prefix} {launcher} bash -c \
            'exec {gdb} -ex run {stacks} --args "$@" > "gdb.rank$SLURM_PROCID.txt" 2>&1' \
            _ {program}
        then: *ranks
      - when: torchrun-died
        text: 'torchrun itself crashed, and gdb needs it started as a module. Run this{filled}:'
        command: *plain
        then: *attach

      # `set follow-fork-mode child` follows the first child, whichever that is. A core is always the right process's.
      - when:
          - worker-died or no-stack or other-launcher or spawns
          - worker-died or no-stack or other-launcher or not main-died
        text: 'A crashing worker is out of gdb''s reach, so its backtrace has to come from a core file. Run this{command-filled}:'
        command: |-
          (ulimit -c unlimited; {prefix} {command})
          {symbol-server} {prefix} {gdb} {stacks} {binary} \
            "$(ls -t | grep -E '^core(\.[0-9]+)?$' | head -n 1)" > backtrace.txt 2>&1
        then: >-
          Then attach `backtrace.txt`, never the core file. {look-over}
          If no core appears, `/proc/sys/kernel/core_pattern` says where it went; with systemd, use `coredumpctl debug` and `bt`.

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
      - when: [not linux, not macos, not windows, not android, not ios, not jvm, not torchrun, not mpirun, not srun, not container, not stopped-in-gdb]
        text: >-
          On macOS, use `lldb --batch -o run -k "thread backtrace all" -k quit -- {executable} {arguments}`.
          On Windows, use `procdump -e -x . {executable} {arguments}`, open the dump in WinDbg and paste the text of `!analyze -v`.
      - when: [python, torch, not torch-version]
        text: Please add the output of `python -m torch.utils.collect_env`, or of `pip list` if that crashes too.
