title: the process was killed from outside, by SIGKILL
type: class
cause: the machine or the container ran out of memory, though a scheduler or a person leaves the same output.
inferred: true
workaround: look for "Out of memory" in `dmesg -T`, then raise the memory limit or run fewer processes.
request: kill-evidence
match:
  - message:
      - "DataLoader worker ... is killed by signal: Killed"
      # exitcode: -9   exit code 137   exit status: 137   return code = -9   returned a non-zero code: 137
      - regex: '(?i)(?:exit|exited with|return|non-zero) ?(?:code|status)(?: of)?[ :=(]{1,5}(?:-9|137)\b(?!\.\d)'
      - Signal 9 (SIGKILL) received by PID
      - terminated with signal SIGKILL
      - "died with <Signals.SIGKILL: 9>"
      - exited on signal 9 (Killed)
      - regex: ': line \d+: +\d+ Killed\b'
  # A shell's one word. Phones log it too, when they end an app for any reason.
  - {message: &killed {regex: '^Killed$'}, os: linux}
  - {message: *killed, text: python}
unless:
  - message: CUDA out of memory
  # macOS also sends it for a bad code signature and after an unsafe fork.
  - os: macos
  # The launcher or the scheduler says that it sent the signal.
  - text: [forcefully exiting via, DUE TO TIME LIMIT, DUE TO PREEMPTION]
named_by: [out of memory, regex: '\bOOM\b']
leads_to: [SIGKILL, exited unexpectedly, Empty, BrokenPipeError, ConnectionResetError, ConnectionRefusedError, EOFError]
variants:
  - when: {text: DataLoader worker}
    workaround: >-
      look for "Out of memory" in `dmesg -T`, then raise the memory limit or lower `num_workers`. Each worker ends up
      with its own copy of the dataset's Python objects, so keep long lists in arrays.
sources:
  - https://github.com/pytorch/pytorch/issues/8976
  - https://github.com/open-mmlab/mmrotate/issues/501
examples:
  match:
    - says: num_workers
      report: "RuntimeError: DataLoader worker (pid 311) is killed by signal: Killed."
    - "ERROR:torch.distributed.elastic.multiprocessing.api:failed (exitcode: -9) local_rank: 0 (pid: 311) of binary: /usr/bin/python3"
    - "Process finished with exit code 137 (interrupted by signal 9: SIGKILL)"
    - "run.sh: line 4:   311 Killed                  python train.py"
    - "$ python train.py\nKilled"
  no_match:
    - "launchd[1]: (UIKitApplication:com.example.app[0xd2e7]) Exited:\nKilled"
    - "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB"
    - "ERROR:torch.distributed.elastic.multiprocessing.api:failed (exitcode: -11) local_rank: 0 (pid: 311) of binary: /usr/bin/python3"
    - "ERROR:torch.distributed.elastic.multiprocessing.api:failed (exitcode: -6) local_rank: 0 (pid: 311) of binary: /usr/bin/python3"
    - |
      ERROR:torch.distributed.elastic.multiprocessing.api:failed (exitcode: -15) local_rank: 0 (pid: 311) of binary: /usr/bin/python3
      torch.distributed.elastic.multiprocessing.errors.ChildFailedError: train.py FAILED
    - |
      macOS 14.5, /opt/homebrew/bin/tool
      Process finished with exit code 137 (interrupted by signal 9: SIGKILL)
