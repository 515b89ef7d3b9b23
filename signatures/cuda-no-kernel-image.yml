title: the build has no code for this GPU
type: class
cause: the GPU is newer or older than every architecture that was compiled in.
workaround: install or make a build that includes this GPU's compute capability.
match:
  - message: no kernel image is available for execution on the device
  - warning:
      - with CUDA capability sm_ ... is not compatible with the current PyTorch installation
      - Found GPU ... which is of compute capability (CC)
leads_to: [CUDA error, CUBLAS_STATUS, CUDNN_STATUS, no kernel image]
variants:
  - when:
      - versions: {torch-cuda: ">=12.8", compute-capability: ">=10"}
      - versions: {torch-cuda: ">=11, <=12.6", compute-capability: ">=5, <=9.0"}
    workaround: >-
      your torch is built for a CUDA that covers this GPU, so it is probably an extension that lacks the code. Rebuild
      the one that fails, with this GPU's compute capability in `TORCH_CUDA_ARCH_LIST`.
  - when: {text: torch, versions: {compute-capability: ">=10"}}
    workaround: >-
      Blackwell needs a build for CUDA 12.8 or later: torch 2.7.0 from the `cu128` index, or on Linux 2.8.0 or later from
      PyPI. If plain torch operations work already, rebuild the extension that fails.
  - when: {text: torch, versions: {compute-capability: ">=5, <=7.0"}}
    workaround: >-
      install torch from the `cu126` index (up to 2.14), whose builds keep Maxwell, Pascal and Volta. If plain torch
      operations work already, rebuild the extension that fails.
  - when: {text: torch}
    workaround: >-
      compare `torch.cuda.get_device_capability()` with `torch.cuda.get_arch_list()`, and install a torch build that
      covers the GPU. If plain torch operations work, it is an extension that lacks the code.
sources:
  - https://github.com/pytorch/pytorch/issues/167244
  - https://github.com/pytorch/pytorch/pull/175253
examples:
  match:
    - says: cu128
      report: |
        NVIDIA GeForce RTX 5090 with CUDA capability sm_120 is not compatible with the current PyTorch installation.
        RuntimeError: CUDA error: no kernel image is available for execution on the device
    - says: cu126
      report: |
        torch==2.8.0 on a GTX 1080
        torch.AcceleratorError: CUDA error: no kernel image is available for execution on the device
    - says: an extension that lacks the code
      report: |
        torch==2.8.0.dev20250527+cu128 on an RTX 5090
        RuntimeError: CUDA error: no kernel image is available for execution on the device
    - says: make a build that includes
      report: "cupy_backends.cuda.api.runtime.CUDARuntimeError: cudaErrorNoKernelImageForDevice: no kernel image is available for execution on the device"
  related:
    - |
      NVIDIA GeForce RTX 5090 with CUDA capability sm_120 is not compatible with the current PyTorch installation.
      Traceback (most recent call last):
        File "train.py", line 8, in <module>
      KeyError: 'labels'
    - |
      NVIDIA GeForce RTX 5090 with CUDA capability sm_120 is not compatible with the current PyTorch installation.
      On the other card it crashes with `ValueError("this type needs a newer architecture")`.
  no_match:
    - "RuntimeError: The NVIDIA driver on your system is too old (found version 11040)."
