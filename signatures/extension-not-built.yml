title: a package's compiled extension is not where Python looks
type: class
cause: >-
  Python took the package from a checkout in which `_C` was not built, or from an install that has none for this Python
  and platform.
inferred: true
workaround: >-
  look at the package's path in the trace. If it is a checkout, build it there (`pip install -e .`) or run from another
  folder. If it is in `site-packages`, check that the package supports this platform, and install it again.
match:
  message:
    - regex: 'ModuleNotFoundError: No module named \W\w+\._C\W*$'
unless:
  # The extension is there, and the loader says why it failed.
  - text: [undefined symbol, cannot open shared object, "GLIBC_2. ... not found"]
sources:
  - https://github.com/vllm-project/vllm/issues/1814
  - https://github.com/vllm-project/vllm/issues/4229
examples:
  match:
    - |
      Traceback (most recent call last):
        File "/src/sprocket/sprocket/ops.py", line 3, in <module>
          import sprocket._C
      ModuleNotFoundError: No module named 'sprocket._C'
  no_match:
    - "ModuleNotFoundError: No module named 'torch._C._distributed_c10d'; 'torch._C' is not a package"
    - |
      WARNING Failed to import from sprocket._C with ModuleNotFoundError("No module named 'sprocket._C'")
      KeyError: 'loss'
