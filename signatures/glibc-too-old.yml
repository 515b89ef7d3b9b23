title: a binary needs a newer glibc than the system has
type: class
cause: it was built on a newer Linux than this one. `ldd --version` shows the system's glibc.
workaround: >-
  install a build of the file after "required by" that is meant for older systems, build it from source here, or run it
  in a container with a newer distribution.
match:
  message:
    - regex: '(?:Error|error): [^\n(]{0,300}lib[cm]\.so\.6: version \W?GLIBC_2\.\d+\W? not found'
leads_to: No module named ... ._C
named_by: {regex: '(?i)\b(?:old\w*|newer|upgrad\w+|updat\w+)\b[^.\n]{0,20}\bglibc\b|\bglibc\b[^.\n]{0,30}\b(?:old\w*|too (?:new|low|high))\b|ldd --version'}
sources:
  - https://github.com/vllm-project/vllm/issues/6462
  - https://github.com/vllm-project/vllm/issues/15592
  - https://github.com/vllm-project/vllm/issues/41103
examples:
  match:
    - |
      Traceback (most recent call last):
        File "/venv/lib/python3.12/site-packages/sprocket/ops.py", line 3, in <module>
          import sprocket._native
      ImportError: /lib64/libc.so.6: version `GLIBC_2.32' not found (required by /venv/lib/python3.12/site-packages/sprocket/_native.abi3.so)
  no_match:
    - "ImportError: /lib64/libstdc++.so.6: version `GLIBCXX_3.4.29' not found"
    # A warning that the program outlived.
    - |
      WARNING Failed to import sprocket._native with ImportError("/lib64/libc.so.6: version `GLIBC_2.32' not found")
      KeyError: 'loss'
