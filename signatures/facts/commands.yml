# Regular expressions by which bot/knowledge/requests/ finds the reporter's command and judges whether to repeat it.
# A list holds alternatives.

# Lines that hold a command.

# (venv) me@host:~/app$ ...    [me@host app]# ...    % ...    PS C:\app> ...    ➜  app git:(main) ✗ ...
environment: '(?:\([\w./ -]{1,40}\) ?){0,2}'
prompt:
  - '\[?[\w.-]+@[\w.-]+[: ][^$#%\n]{0,120}[$#%] ?'
  - '(?:PS )?[A-Z]:\\[^>\n]{0,200}> ?'
  - '(?:[~/][\w./-]* ?|bash-[\d.]+)?\$ '
  - '\$(?=python|\./)'
  - '[%❯] '
  - '➜ +\S+ (?:git:\(\S+\) )?(?:✗ )?'
  - '!(?=python|torchrun)'
# Without a prompt, only what can hardly be prose: `python train.py`, but not `python version: 3.12`.
preamble: '(?:cd \S+ *(?:&&|;) *)?(?:[A-Z_][A-Z0-9_]*=\S* +)*(?:(?:uv|poetry|pdm|pipenv|pixi) run +)?'
unmistakable:
  - '(?:[\w./~-]*/)?python[\d.]*(?:\.exe)? +(?:-[uBOsI] +|-[XW] ?\S+ +)*(?:-[mc] +\S|\S+\.py(?!\S))'
  - '(?:torchrun|mpirun|mpiexec|srun|deepspeed|accelerate launch|pytest) +(?:--?\w|\S+\.py\b|\S*/|python|tests?$)'
  - 'gdb .*--args '
  - 'cargo (?:run|test)(?: +-|$)'
  - '\.[/\\][\w/\\-]+(?:\.(?:py|sh|out|exe|bin|AppImage))?(?: |$)'
echoed:
  # run.sh: line 3:  4242 Segmentation fault      (core dumped) ./app -v
  - '\b(?:\d+|zsh:) +(?i:segmentation fault(?:: 11)?|abort(?:ed)?|bus error|illegal (?:hardware )?instruction|killed)(?: +\(core dumped\) +| {2,})(?P<shell>[\w./].*)'
  - '^Starting program: (?P<gdb>/.*)'
# The first sign of a crash.
death:
  - '(?i:segmentation fault|core dumped|bus error|illegal (?:hardware )?instruction|zsh: abort)'
  - '\bSIG[A-Z]{3,4}\b|^Aborted|^Killed|panicked at'
  - '^Traceback \(most|Fatal Python error|fatal exception|exitcode *: -\d|CUDA error'

# Commands that are not the one that crashed.

# They set the scene or show the environment.
aside:
  - '(?:cd|ls|ll|dir|cat|echo|export|set|source|which|where|uname|pwd|mkdir|ulimit|head|tail|grep|ldd|file|free|dmesg)(?: |$)'
  - '(?:nvidia-smi|nvcc|lsb_release|sw_vers|lscpu|git|coredumpctl|valgrind|gdb|lldb|vim?|nano|\./configure)(?: |$)'
  - '\S+ (?:-[vV]{1,2}|version)(?: verbose)?$'
  - '.*(?: --version\b|collect_env|pip3? (?:list|freeze|show)| -m venv\b)'
# They prepare the run. One of them is the command only if it is what dies.
set-up:
  - '(?:sudo )?(?:(?:python[\d.]* -m )?pip[\d.]*|conda|mamba|apt(?:-get)?|dnf|yum|brew|cmake|make|ninja|chmod|tar|unzip|cp|mv|rm|huggingface-cli)(?: |$)'
  - '\S+ (?:pip|venv|init|install|add|sync|build|pull|download)(?: |$)'
# They only send a request to the server that crashed.
client:
  - '(?:curl|wget|http|grpcurl|ab|wrk|Invoke-\w+)(?: |$)'
  - '(?:python[\d.]* )?\S*client\w*\.py\b'

# How the program was started.

# They start the real program as a child, so a debugger on them sees nothing.
starter:
  - '(?:ba|z)?sh|.*\.(?:sh|bat|ps1)|sbatch|sudo'
  - 'make|cargo|go|npm|npx|yarn|pnpm|mvn|gradlew?|bazel|tox|ctest|bundle|dotnet'
  - 'docker|podman|kubectl|flatpak|snap|nsys|jupyter.*'
spawner: '\b(?:deepspeed|accelerate launch|torchx run|horovodrun|torch\.distributed\.launch) '
# Signs in the output, for a report that shows no command.
torchrun: 'ChildFailedError|failed \(exitcode: -\d+\) local_rank'
torchrun-died: '(?i:(?:segmentation fault|abort(?:ed)?) +(?:\(core dumped\) +)?torchrun -)'
mpirun: '\bmpi(?:run|exec) (?:noticed|detected|failed|has exited)|\b(?:with|under|via) `?mpirun'
srun: '\bsrun: error|\bslurmstepd: |\b(?:with|under|via) `?srun'
python:
  - 'Fatal Python error|(?:site|dist)-packages|\w\.py\b|\bPy(?:Eval|Object)_'
  - '(?m:^ *(?:import [a-z_][\w.]*(?: as \w+)?$|from [\w.]+ import ))'
  - '(?i:\bpy)?\btorch(?:run)?\b|\b(?:PyTorch|Paddle|[Tt]ensor[Ff]low|[Nn]um[Pp]y)\b'
# A command with another name runs on Python.
python-script: 'Fatal Python error|is executing new program: \S*/python'

# What keeps a line from being repeated.

elsewhere: '(?i:(?:https?|ftp|ssh|git)://|\bwww\.|\\\\|/dev/(?!null|shm|video)|\.\.\.)'
loads-code: '(?:LD_PRELOAD|LD_AUDIT|DYLD_INSERT_LIBRARIES|BASH_ENV|ENV|PATH|SHELL|PYTHONSTARTUP)='
interpreter: '(?:python|pypy|py|ipython|node|deno|bun|ruby|perl|php|lua|julia|rscript)[\d.]*'
system-tool:
  - '(?:ba|z|da|k|c|tc|fi)?sh|cmd|powershell|pwsh|sudo|su|doas|env|eval|exec|xargs|find|busybox|[gm]?awk|sed|tee'
  - 'rm|rmdir|del|rd|unlink|mv|cp|ln|dd|shred|truncate|mkfs.*|wipefs|fdisk|format|ch(?:mod|own|grp)|u?mount|tar'
  - 'p?kill|killall|shutdown|reboot|halt|poweroff|systemctl|crontab|passwd|user(?:add|del)|reg|timeout|nice|watch'
  - 'curl|wget|ssh|scp|sftp|rsync|nc|ncat|socat|telnet|git|gh|docker|podman|kubectl|aws|gcloud|az|terraform'
  - 'pip[\d.x]*|uvx|npx|apt(?:-get)?|dnf|yum|pacman|brew'
# A password that a person chose cannot be told from `resnet50`, except by what it is given to.
like-a-password: '(?=.*[A-Za-z]{3})(?=.*[\d@])(?:[A-Za-z0-9@+]{7,}|.*\w@\w+)'
names-a-thing: '(?i:model|arch|type|format|parser|template|backend|device|data|quant|config|task|precision|target|env|host|^-m$)'
type-or-program: '(?:b?float|complex|python|cuda)\d+'
