title: an extension was built for another CUDA than the one installed
type: class
cause: the number after `libcudart.so` is the CUDA that the package was built for, and no runtime of that version is found.
workaround: >-
  compare it with `python -c "import torch; print(torch.version.cuda)"`, and install torch and the package in builds for
  the same major version of CUDA.
match:
  message:
    - regex: 'ImportError: libcudart\.so\.[\d.]+: cannot open shared object'
unless:
  # With a torch for the CPU, CUDA is not wanted at all.
  - text: {regex: '(?i)torch\W{1,30}(?:version: )?[\d.]+\+cpu'}
  # torch itself lacks the libraries that it depends on.
  - text: from torch._C import
sources:
  - https://github.com/vllm-project/vllm/issues/1718
  - https://github.com/vllm-project/vllm/issues/1716
examples:
  match:
    - |
      Traceback (most recent call last):
        File "/venv/lib/python3.10/site-packages/sprocket/ops.py", line 3, in <module>
          from sprocket import _kernels
      ImportError: libcudart.so.12: cannot open shared object file: No such file or directory
  no_match:
    - "OSError: libcudart.so.12: cannot open shared object file: No such file or directory"
    - "ImportError: libcuda.so.1: cannot open shared object file: No such file or directory"
    - |
      Could not load dynamic library 'libcudart.so.11.0'; dlerror: libcudart.so.11.0: cannot open shared object file
      KeyError: 'loss'
