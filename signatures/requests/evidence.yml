# Requests for the failures that a debugger cannot explain. ../README.md explains the format.
format: 1

facts:
  sigkill:
    message: '^SIGKILL:'
  kernel-log:
    text: 'Out of memory: Kill|oom[-_]kill|OOMKilled|Memory cgroup out of memory|\bdmesg\b'
  memory-named:
    words: '(?i)\bOOM\b|out of (?:memory|RAM)|not enough (?:memory|RAM)'
  killed-at-launch:
    words: '(?i)\b(?:on|at) launch\b|\b(?:immediately|instantly)\b|code.?sign'
  nccl-failure:
    message: 'Watchdog caught collective|nccl(?:System|Internal|Remote|UnhandledCuda)Error|NCCL (?:error|communicator was aborted)'
  nccl-log:
    text: 'NCCL (?:INFO|WARN) '
  # The errors that a kernel reports late. The others, such as "out of memory", come from the call that they name.
  cuda-error:
    message: >-
      (?i)CUDA (?:runtime )?error.{0,20}(?:illegal|device-side assert|misaligned address|launch failure|invalid program counter)|CUBLAS_STATUS_EXECUTION_FAILED
  illegal-access:
    message: 'illegal memory access'
  # torch's own message suggests the variable, which does not mean that it was set.
  launch-blocking:
    text: '(?<!consider passing\s{1,9})CUDA_LAUNCH_BLOCKING'
  sanitizer-log:
    text: '========= (?:COMPUTE-SANITIZER|CUDA-MEMCHECK|Invalid __)'
  # A missing C++ symbol shows packages of different builds. A system's library is not in pip's list.
  load-error:
    message: '-packages/\S+: undefined symbol: _Z|DLL load failed|Symbol not found: '
  package-list:
    text: '^\[(?:pip3?|conda)\] |^Package +Version|^# Name +Version|(?:^[\w.-]+==\S+\n){5}'
  # uv's environments have no pip.
  uv:
    text: '\buv (?:run|pip|sync|venv|add)\b|No module named pip\b|\bpip3?: (?:command )?not found'
  pinned:
    text: '\bpip3? install .{0,200}(?:==\d|\.whl\b)'
  torch-assert:
    message: 'INTERNAL ASSERT FAILED'
  torch-frames:
    text: 'Exception raised from|C\+\+ CapturedTraceback'
  nvidia-smi-output:
    text: 'NVIDIA-SMI'
    version: nvidia-driver
  illegal-instruction:
    message: '^SIGILL:'
  other-architecture:
    text: '(?i)\b(?:aarch64|arm64|armv\d\w*|ppc64\w*|riscv\w*|s390x|jetson|raspberry|android|termux|iphone|ios)\b'
  cpu-flags-output:
    text: '(?i)^flags\s*:|\bsse4_[12]\b'

snippets:
  paste:
    text: Then paste the output.
  pip:
    - when: uv
      text: uv pip
    - text: python -m pip
  install-py-spy:
    - when: uv
      text: uv tool install py-spy
    - text: pip install py-spy

requests:
  - id: kill-evidence
    summary: Please check whether memory ran out
    when: [sigkill, not explained]
    unless: [kernel-log, memory-named, killed-at-launch, cause-stated]
    recipes:
      - when: [macos, not ios]
        summary: Please say when the process is killed
        text: SIGKILL leaves no backtrace. Does it come at launch, or after the process has grown? How much memory does the machine have?
      - when: [not windows, not ios, not android]
        text: 'SIGKILL leaves no backtrace, but the kernel logs it when the cause is memory. Soon after the crash, run this on the host:'
        command: sudo dmesg -T | grep -iE 'out of memory|oom-kill|killed process'
        then: Paste the output, and say how much memory the machine, the container or the job may use.

  - id: nccl-logs
    summary: Please send NCCL's logs from every rank
    when: [nccl-failure, not explained]
    unless: [nccl-log, gpu-fault]
    recipes:
      - text: 'Run this{command-filled}:'
        command: NCCL_DEBUG=INFO NCCL_DEBUG_FILE=nccl.%h.%p.log {prefix} {command}
        then: Then attach every `nccl.*.log`. They show host names and addresses, so look them over first.
    hints:
      - when: hang
        text: >-
          With torch 2.5 or later, `TORCH_NCCL_TRACE_BUFFER_SIZE=2000 TORCH_NCCL_DUMP_ON_TIMEOUT=1` also records the last
          collectives, and `TORCH_NCCL_DESYNC_DEBUG=1` helps to find the rank that fell out of step.

  - id: hang-stacks
    summary: Please send the stacks of the hanging process
    backtrace: true
    when: [hang, not explained, python or nccl-failure or not trace]
    unless: [stack-dump, gpu-fault]
    recipes:
      - when: [python or nccl-failure, macos]
        text: &while-hanging "While it hangs, run this with the process's id for `PID`, once for each rank or worker:"
        command: |-
          {install-py-spy}
          sudo "$(command -v py-spy)" dump --pid PID
        then: '{paste}'
      - when: [python or nccl-failure, windows]
        text: *while-hanging
        command: |-
          {install-py-spy}
          py-spy dump --native --pid PID
        then: '{paste} Attaching usually needs an administrator.'
      # sudo has a PATH of its own.
      - when: python or nccl-failure
        text: *while-hanging
        command: |-
          {install-py-spy}
          sudo "$(command -v py-spy)" dump --native --pid PID
        then: '{paste} As root, leave out `sudo`.'
      - when: [not macos, not windows, not android, not ios]
        text: *while-hanging
        command: gdb -q -batch -p PID -ex "thread apply all bt"
        then: '{paste} Attaching usually needs `sudo`. {look-over}'
    hints:
      - when: container
        text: A container needs the `SYS_PTRACE` capability for this (`docker run --cap-add=SYS_PTRACE`).

  # TORCH_USE_CUDA_DSA, which torch's message suggests, is a build option and does nothing at run time.
  - id: cuda-blocking
    summary: Please rerun with synchronous CUDA calls
    when: [cuda-error, trace, python, not explained]
    unless: sanitizer-log
    recipes:
      - when: [not launch-blocking, windows]
        text: 'Kernels run asynchronously, so this traceback may show a later, innocent call. Run this in PowerShell{command-filled}:'
        command: $env:CUDA_LAUNCH_BLOCKING=1; {command}
        then: Then paste the new traceback.
      - when: not launch-blocking
        text: 'Kernels run asynchronously, so this traceback may show a later, innocent call. Run this{command-filled}:'
        command: CUDA_LAUNCH_BLOCKING=1 {prefix} {command}
        then: Then paste the new traceback.
      - when: [illegal-access, not windows]
        summary: Please find the faulting kernel with compute-sanitizer
        text: 'It is slow, so use a small input and one process. Run this{filled}:'
        command: PYTORCH_NO_CUDA_MEMORY_CACHING=1 {prefix} compute-sanitizer --tool memcheck {executable} {arguments}
        then: Then paste the first error that it prints.

  - id: torch-cpp-frames
    summary: Please send the C++ frames of this error
    when: [torch-assert, not explained]
    unless: torch-frames
    recipes:
      - when: windows
        text: 'Run this in PowerShell{command-filled}, and paste the output:'
        command: $env:TORCH_SHOW_CPP_STACKTRACES=1; {command}
      - text: 'Run this{command-filled}, and paste the output:'
        command: TORCH_SHOW_CPP_STACKTRACES=1 {prefix} {command}

  - id: package-versions
    summary: Please send your package versions
    when: [load-error, not explained, python, not pinned]
    unless: [package-list, cause-stated]
    recipes:
      - when: windows
        text: &mismatch 'A library that fails to load usually comes from another build than its neighbours. Paste the output of:'
        command: |-
          python -V
          {pip} list
      - text: *mismatch
        command: python -V; {pip} list; echo "$LD_LIBRARY_PATH"
    hints:
      - when: not uv
        text: In an environment without pip, use `uv pip list` or `conda list`.

  - id: trace-as-text
    summary: Please paste the error as text
    backtrace: true
    when: [picture, not trace, not explained, not native-fault]
    unless: [error-as-text, cause-stated]
    recipes:
      - text: >-
          If your picture shows an error or a stack trace, copy all of it into a code block.
          Text can be searched, and compared with earlier reports.

  # This is asked only where a signature names it.
  - id: nvidia-smi
    summary: Please send the output of nvidia-smi
    unless: nvidia-smi-output
    recipes:
      - text: 'Run this where the program runs (inside the container, if there is one), and paste the output:'
        command: nvidia-smi

  - id: cpu-flags
    summary: Please check which instructions your CPU has
    when: [needs-native-backtrace, illegal-instruction, not trace, not other-architecture, not swift-on-linux]
    unless: [cpu-flags-output, cause-stated, deliberate]
    recipes:
      - when: [not macos, not windows]
        text: 'Paste the output of this, even if it is empty:'
        command: grep -o 'avx[^ ]*' /proc/cpuinfo | sort -u
