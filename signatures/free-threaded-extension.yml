title: an extension crashes as free-threaded Python loads it
type: class
cause: the extension was not built for free-threaded Python, whose binary interface differs from the usual build's.
inferred: true
workaround: >-
  use a release of it that has wheels for this Python (`cp313t`, `cp314t`), or a Python with the GIL. Triton has such
  wheels in 3.5.0.
match:
  - kind: SIGSEGV
    frames: [{function: create_module, file: "*importlib*"}]
    text: &free {regex: 'python3\.\d\dt\b|free-threading build'}
  - kind: SIGSEGV
    frames: ["PyInit_*"]
    text: *free
sources:
  - https://github.com/triton-lang/triton/issues/6721
  - https://github.com/NVIDIA/TensorRT/issues/4731
  - https://github.com/triton-lang/triton/issues/8491
examples:
  match:
    - |
      Fatal Python error: Segmentation fault

      Current thread 0x00007f3a1c2b4740 (most recent call first):
        File "<frozen importlib._bootstrap>", line 488 in _call_with_frames_removed
        File "<frozen importlib._bootstrap_external>", line 1320 in create_module
        File "/venv/lib/python3.13t/site-packages/sprocket/__init__.py", line 4 in <module>
    - |
      Program received signal SIGSEGV, Segmentation fault.
      #0  0x00007ffff7a1c2f3 in make_types () from /venv/lib/python3.14t/site-packages/sprocket/_native.so
      #1  0x00007ffff7a1d44f in PyInit__native () from /venv/lib/python3.14t/site-packages/sprocket/_native.so
  no_match:
    - |
      Fatal Python error: Segmentation fault

      Current thread 0x00007f3a1c2b4740 (most recent call first):
        File "<frozen importlib._bootstrap_external>", line 1320 in create_module
        File "/venv/lib/python3.13/site-packages/sprocket/__init__.py", line 4 in <module>
    # A race in code that was built for it.
    - |
      Fatal Python error: Segmentation fault

      Current thread 0x00007f3a1c2b4740 (most recent call first):
        File "/venv/lib/python3.13t/site-packages/sprocket/pool.py", line 61 in stop
