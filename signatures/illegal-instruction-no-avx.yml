title: an import stops with an illegal instruction
type: class
cause: the package's binaries use instructions that this CPU lacks, most often AVX or AVX2.
inferred: true
workaround: >-
  if `/proc/cpuinfo` lacks the `avx` or `avx2` flag, install a build for older CPUs, build the package from source, or
  use another machine.
request: cpu-flags
match:
  - kind: SIGILL
    text:
      # The import, with the shell's message straight after it.
      - regex: '(?:^\W{0,6}|-c .)(?:from [\w.]+ )?import \w.*\n\s*.{0,80}[Ii]llegal (?:hardware )?instruction'
      - regex: '(?i)\b(?:when|on|upon|after|at|during) (?:\w+ ){0,3}[`"]import \w'
      - The following required CPU features were not detected
      - regex: '(?i)\b(?:when|while|on|upon|after|at|during) (?:\w+ ){0,3}\W?import(?:ing)? (?:of )?\W?tensorflow'
      - regex: '(?i)\bimport(?:ing)? tensorflow\W{1,3}(?:\w+\W{1,3}){0,5}illegal instruction'
  - kind: SIGILL
    frames: [{file: "tensorflow/python/pywrap_tensorflow*.py"}]
  # An extension that is being loaded, as Python and as a debugger show it.
  - kind: SIGILL
    frames: [{function: create_module, file: "*importlib*"}]
  - kind: SIGILL
    frames: ["_GLOBAL__sub_I_*"]
unless:
  - text: {regex: '(?i)\b(?:aarch64|arm64|armv\d\w*|jetson|raspberry|apple silicon|apple M\d|M[1-4] (?:mac\w*|chip|pro|max)|mac\w* (?:\w+ )?M[1-4])\b'}
variants:
  # 2.4.0 also crashed on CPUs that have AVX, and /proc/cpuinfo is for Linux.
  - when:
      - versions: {tensorflow: 2.4.0}
      - text: {regex: '(?i)^\W*flags\s*:.*\bavx\b'}
      - os: macos
    confidence: related
  - when: {text: {regex: '(?i)import(?:ing)? (?:of )?\W?(?:tensorflow|keras)\b|libtensorflow|pywrap_tensorflow'}}
    cause: this CPU lacks AVX, which TensorFlow's official binaries have used since 1.6.
    affected:
      tensorflow: ">=1.6"
    workaround: if `/proc/cpuinfo` lists no `avx` flag, build TensorFlow from source or use another machine.
  # The reporter suspects the CPU already, so this would be no news.
  - when: {text: {regex: '(?i)\bold(?:er)? (?:cpu|processor)s?\b|\b(?:no|without|lacks?) AVX'}}
    confidence: related
sources:
  - https://github.com/tensorflow/tensorflow/issues/18322
  - https://github.com/tensorflow/tensorflow/issues/46496
  - https://github.com/tensorflow/tensorflow/issues/45744
  - https://github.com/pola-rs/polars/issues/2922
  - https://github.com/pola-rs/polars/issues/17746
examples:
  match:
    - says: TensorFlow's official binaries
      report: |
        >>> import tensorflow as tf
        Illegal instruction (core dumped)
    - I get "Illegal instruction (core dumped)" when importing tensorflow on my Celeron.
    - says: older CPUs
      report: |
        >>> import polars
        Illegal instruction (core dumped)
    - |
      Fatal Python error: Illegal instruction

      Current thread 0x00007f3a1c2b4740 (most recent call first):
        File "<frozen importlib._bootstrap>", line 241 in _call_with_frames_removed
        File "<frozen importlib._bootstrap_external>", line 1233 in create_module
        File "/venv/lib/python3.11/site-packages/sprocket/__init__.py", line 4 in <module>
  related:
    - |
      This machine has no AVX.
      >>> import sprocket
      Illegal instruction (core dumped)
    - |
      tensorflow==2.4.0
      >>> import tensorflow
      Illegal instruction (core dumped)
    - |
      flags : fpu sse4_2 avx f16c
      >>> import tensorflow
      Illegal instruction (core dumped)
  no_match:
    - Illegal instruction (core dumped)
    - The editor stops with "Illegal instruction (core dumped)" when importing a photo.
    - |
      >>> import polars
      >>> polars.read_csv("a.csv")
      Illegal instruction (core dumped)
    - |
      On a Jetson Nano (aarch64):
      >>> import tensorflow
      Illegal instruction (core dumped)
    - |
      import tensorflow
      RuntimeError: CUDA error: an illegal instruction was encountered
