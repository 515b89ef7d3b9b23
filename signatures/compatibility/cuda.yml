# `torch-cuda` is the CUDA that torch was built for. The local toolkit and the header of nvidia-smi may differ from it,
# and that is no fault. `compute-capability` is the GPU's.
names:
  cuda: CUDA
  nccl: NCCL

rules:
  # Only the floor of the major version counts: a driver between it and the toolkit's own runs with fewer features.
  - id: torch-cuda-driver
    table:
      package: torch-cuda
      needs: nvidia-driver
      rows: &floors {11: ">=450", 12: ">=525", 13: ">=580"}
    # Data-centre GPUs can run below the floor with NVIDIA's compatibility package, which its containers use.
    unless:
      - versions: {ngc-pytorch: "*"}
      - text: [nvcr.io/, cuda-compat, /compat/libcuda, Forward Compatibility mode ENABLED]
    note: >-
      This torch is built for CUDA {torch-cuda}, which needs NVIDIA driver {needed}, and you have {nvidia-driver}. Update
      the driver, or install a build for an older CUDA. The last for CUDA 12 is torch 2.14.
    sources: &drivers https://docs.nvidia.com/deploy/cuda-compatibility/minor-version-compatibility.html
    examples:
      match:
        - {report: "torch==2.3.1+cu121\nNvidia driver version: 470.182.03", says: driver 525 or later}
      no_match:
        - "torch==2.5.1+cu124\nNvidia driver version: 525.60.13"
        - "torch==2.3.1+cu118\nCUDA runtime version: 12.1.105\nNvidia driver version: 470.182.03"

  - id: cuda-driver
    table: {package: cuda, needs: nvidia-driver, rows: *floors}
    unless:
      - versions: {torch-cuda: "*"}
      - versions: {ngc-pytorch: "*"}
      - text: [nvcr.io/, cuda-compat, /compat/libcuda, Forward Compatibility mode ENABLED]
    note: CUDA {cuda} needs NVIDIA driver {needed}, and you have {nvidia-driver}.
    sources: *drivers
    examples:
      match:
        - {report: "CUDA version: 13.0\nNvidia driver version: 550.54.14", says: driver 580 or later}
      no_match:
        - "CUDA version: 12.8\nNvidia driver version: 550.54.14"
        - "CUDA version: 14.0\nNvidia driver version: 550.54.14"
        - "nvcr.io/nvidia/pytorch:24.04-py3\nCUDA version: 12.4\nNvidia driver version: 470.182.03"
        - "torch==2.3.1+cu118\nCUDA version: 12.1\nNvidia driver version: 470.182.03"

  - id: torch-pypi-driver
    when: {os: linux, without: [+cpu, +rocm, +xpu]}
    table:
      package: torch
      needs: nvidia-driver
      rows:
        # derived: torch-pypi-driver
        "2.11": ">=580"
        "2.12": ">=580"
        "2.13": ">=580"
        "2.14": ">=580"
        "2.15": ">=580"
        "2.16": ">=580"
    unless:
      - versions: {torch-cuda: "*"}
      - versions: {cuda: "<13"}
    note: >-
      The Linux wheels of torch {torch} on PyPI need NVIDIA driver {needed}, and you have {nvidia-driver}. If that is where
      yours came from, update the driver, or install a `cu126` build of torch 2.14 or earlier.
    covered_by: cuda-driver
    sources: *drivers
    examples:
      match:
        - "OS: Ubuntu 22.04\ntorch==2.11.0\nNvidia driver version: 550.54.14"
        - {report: "OS: Ubuntu 22.04\ntorch==2.16.0\nNvidia driver version: 550.54.14", says: driver 580 or later}
      no_match:
        - "OS: Ubuntu 22.04\ntorch==2.11.0+cu126\nNvidia driver version: 550.54.14"
        - "OS: Ubuntu 22.04\ntorch==2.10.0\nNvidia driver version: 550.54.14"

  - id: gpu-cuda
    when: {versions: {torch-cuda: ">=10, <=13"}}
    table:
      package: compute-capability
      needs: torch-cuda
      # Code for X.y also runs on X.z above it, so each family counts from its first member. Tegra parts are left out.
      rows:
        ">=3.5, <=3.7": "<=11.8"
        ">=5.0, <=7.0": "<=12.9"
        "8.0": ">=11.0"
        "8.6": ">=11.0"
        "8.9": ">=11.0"
        "9.0": ">=11.8"
        ">=10.0, <=10.3": ">=12.8"
        ">=12.0, <=12.1": ">=12.8"
    note: >-
      Your GPU (compute capability {compute-capability}) needs a build for CUDA {needed}, and this torch is built for
      CUDA {torch-cuda}.
    covered_by: gpu-torch-before-turing
    sources:
      - https://github.com/JuliaGPU/CUDA.jl
      - CUDACore/src/compatibility.jl there, and torch's select_compute_arch.cmake
    examples:
      match:
        - {report: "torch==2.7.0+cu126 on an RTX 5090", says: CUDA 12.8 or later}
        - torch==2.9.0+cu130 on a Tesla V100
        - torch==1.13.1+cu117 on an H100
      no_match:
        - torch==1.13.1+cu117 on an RTX 4090
        - torch==2.7.0+cu128 on an RTX 5090
        - torch==2.7.0+cu126 works on an A100 and on an RTX 5090

  - id: gpu-torch-cu128
    when: {versions: {torch-cuda: "12.8", compute-capability: ">=5"}}
    table:
      package: torch
      needs: compute-capability
      rows: {">=2.8, <=2.10": ">=7.0", "2.11": ">=7.5"}
    note: >-
      The CUDA 12.8 build of torch {torch} is for compute capability {needed}, and your GPU has {compute-capability}.
      Install a `cu126` build.
    sources:
      - https://github.com/pytorch/pytorch/blob/main/RELEASE.md
      - https://github.com/pytorch/pytorch/pull/175253
    examples:
      match: [torch==2.8.0+cu128 on a GTX 1080, torch==2.11.0+cu128 on a Tesla V100]
      no_match: [torch==2.8.0+cu128 on a Tesla V100, torch==2.9.0+cu126 on a GTX 1080]

  - id: gpu-torch-before-turing
    when: {versions: {torch: ">=2.15", compute-capability: ">=5.0, <=7.0"}, without: [+cpu, +rocm, +xpu]}
    unless: {versions: {torch-cuda: "<13"}}
    note: >-
      The published builds of torch {torch} have no code for your GPU (compute capability {compute-capability}). The last
      that does is torch 2.14 from the `cu126` index.
    sources: https://github.com/pytorch/pytorch/issues/190385
    examples:
      match: [torch==2.15.0 on a Tesla V100, torch==2.16.0+cu132 on a GTX 1080]
      no_match: [torch==2.14.0+cu126 on a Tesla V100, torch==2.16.0 on a Tesla T4]

  - id: gpu-torch-blackwell
    when: {versions: {torch: ">=1.12, <2.7", compute-capability: ">=10, <=12"}}
    unless:
      - versions: {torch-cuda: "*"}
      - versions: {ngc-pytorch: "*"}
      - text: +cpu
    note: >-
      The published builds of torch {torch} have no code for your GPU (compute capability {compute-capability}). The first
      that does is torch 2.7.0 from the `cu128` index.
    sources: https://pytorch.org/blog/pytorch-2-7/
    examples:
      match: [torch==2.5.1 on an RTX 5080]
      no_match: [torch==2.8.0 on an RTX 5080, torch==2.5.1 on an RTX 4080]

  # These libraries bear CUDA's major version in their names. cuFFT, cuRAND, cuSOLVER and cuSPARSE count on their own.
  - id: cuda-11-library
    when:
      message: {regex: '(?:Error|libraries): (?:Library )?(?:lib)?(?:cudart|cublas(?:Lt)?|nvrtc|nvJitLink)(?:\.so\.|64_)11[\w.]*(?:: cannot open shared| is not found)'}
      versions: {cuda: ">=12"}
    note: The missing library is part of CUDA 11, and you have CUDA {cuda}.
    sources: https://github.com/vllm-project/vllm/issues/1369
    examples:
      match: ["CUDA 12.4\nOSError: libcublas.so.11: cannot open shared object file: No such file or directory"]
      no_match: ["CUDA 11.0\nOSError: libcublas.so.11: cannot open shared object file: No such file or directory"]

  - id: cuda-12-library
    when:
      message: {regex: '(?:Error|libraries): (?:Library )?(?:lib)?(?:cudart|cublas(?:Lt)?|nvrtc|nvJitLink)(?:\.so\.|64_)12[\w.]*(?:: cannot open shared| is not found)'}
      versions: {cuda: "!=12"}
    note: The missing library is part of CUDA 12, and you have CUDA {cuda}.
    sources: https://github.com/vllm-project/vllm/issues/1718
    examples:
      match: ["CUDA 11.8\nOSError: libcublas.so.12: cannot open shared object file: No such file or directory"]
      no_match: ["CUDA 12.0\nOSError: libcublas.so.12: cannot open shared object file: No such file or directory"]

  - id: cuda-13-library
    when:
      message: {regex: '(?:Error|libraries): (?:Library )?(?:lib)?(?:cudart|cublas(?:Lt)?|nvrtc|nvJitLink)(?:\.so\.|64_)13[\w.]*(?:: cannot open shared| is not found)'}
      versions: {cuda: "<13"}
    note: The missing library is part of CUDA 13, and you have CUDA {cuda}.
    sources: https://github.com/vllm-project/vllm/issues/43435
    examples:
      match: ["CUDA 12.8\nOSError: libcublas.so.13: cannot open shared object file: No such file or directory"]
      no_match: ["CUDA 13.0\nOSError: libcublas.so.13: cannot open shared object file: No such file or directory"]
