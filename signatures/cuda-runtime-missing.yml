title: a package was built for another CUDA than the one installed
type: class
cause: the missing library is part of CUDA, and none with that number in its name is on the library path.
workaround: >-
  install the package in a build for the CUDA that you have, or install the CUDA that it was built for and put its
  libraries on the path.
match:
  message:
    - regex: '(?:Error|error while loading shared libraries): lib(?:cudart|cublas(?:Lt)?|cusparse|cusolver|cufft|curand|cupti|nvrtc|nvJitLink|nvjpeg|npp\w*)\.so\.[\d.]+: cannot open shared object'
    - regex: 'Error: Library (?:libcublas\.so\.\d+|cublas64_\d+\.dll) is not found or cannot be loaded'
variants:
  - when: {text: torch}
    workaround: >-
      compare that number with `python -c "import torch; print(torch.version.cuda)"`, and install torch and the package
      in builds for the same major version of CUDA.
unless:
  # With a torch for the CPU, CUDA is not wanted at all.
  - text: {regex: '(?i)torch\W{1,30}(?:version: )?[\d.]+\+cpu'}
  # torch itself lacks the libraries that it depends on.
  - text: [from torch._C import, in _load_global_deps]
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
    - "OSError: libcublas.so.13: cannot open shared object file: No such file or directory"
    - "./sprocket: error while loading shared libraries: libnvrtc.so.12: cannot open shared object file: No such file or directory"
    - "RuntimeError: Library cublas64_12.dll is not found or cannot be loaded"
  no_match:
    - "ImportError: libcuda.so.1: cannot open shared object file: No such file or directory"
    - |
      Could not load dynamic library 'libcudart.so.11.0'; dlerror: libcudart.so.11.0: cannot open shared object file
      KeyError: 'loss'
