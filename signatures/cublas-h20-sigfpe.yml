title: an old cuBLAS divides by zero on the H20
cause: the cuBLAS that comes with CUDA 12.1 fails on this GPU for some shapes of half-precision matrices.
inferred: true
affected:
  nvidia-cublas-cu12: "<12.4"
workaround: >-
  users report that `pip install nvidia-cublas-cu12==12.4.5.8` ends it, as does a torch built for CUDA 12.4 or later. If
  the system has its own cuBLAS, put the new `nvidia/cublas/lib` folder first on `LD_LIBRARY_PATH`.
match:
  - kind: SIGFPE
    text: {regex: '(?<![A-Za-z0-9])H20(?![A-Za-z0-9])'}
  - kind: SIGFPE
    frames: ["cublasLt*"]
    confidence: related
named_by: {regex: '(?i)\b(?:upgrad|updat)\w+ (?:nvidia-)?cublas'}
variants:
  - when: {versions: {torch-cuda: ">=12.4"}}
    confidence: related
sources:
  - https://github.com/vllm-project/vllm/issues/4392
  - https://github.com/pytorch/pytorch/issues/152017
  - https://github.com/InternLM/lmdeploy/issues/3342
examples:
  match:
    - says: 12.4.5.8
      report: |
        GPU 0: NVIDIA H20
        torch==2.2.1+cu121
        Floating point exception (core dumped)
  related:
    - |
      GPU 0: NVIDIA H20
      torch==2.6.0+cu126
      Floating point exception (core dumped)
  no_match:
    - |
      GPU 0: NVIDIA H200
      Floating point exception (core dumped)
    - |
      GPU 0: NVIDIA H20
      Segmentation fault (core dumped)
