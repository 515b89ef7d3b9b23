title: this torch was built without CUDA
type: class
cause: the code asks for a CUDA device, and the installed torch is a build for the CPU. Installing another package can swap it in.
workaround: >-
  with an NVIDIA GPU, run `pip uninstall torch` in the environment that fails, and install it again with the CUDA command
  from https://pytorch.org/get-started/locally/. Without one, choose another device than `cuda`.
match:
  message: Torch not compiled with CUDA enabled
named_by: {regex: '(?i)\bCPU.only (?:torch|pytorch|build|version|wheel)|\bCPU (?:build|version|wheel) of (?:py)?torch'}
variants:
  - when: [{os: macos}, {text: {regex: '"/Users/\w'}}]
    cause: the code asks for a CUDA device, and torch has no CUDA on macOS.
    workaround: choose the device `mps` or `cpu`. The last frame outside torch shows which code asks for `cuda`.
  - when: {text: {regex: 'torch\W{1,30}[\d.]+\+xpu'}}
    cause: the code asks for a CUDA device, and the installed torch is a build for Intel's GPUs.
    workaround: choose the device `xpu` or `cpu`. The last frame outside torch shows which code asks for `cuda`.
sources:
  - https://github.com/Comfy-Org/ComfyUI/issues/2427
  - https://github.com/Comfy-Org/ComfyUI/issues/1887
  - https://github.com/upseem/comfyui_sunxAI_facetools/issues/3
examples:
  match:
    - says: pip uninstall torch
      report: |
        Traceback (most recent call last):
          File "C:\env\Lib\site-packages\torch\cuda\__init__.py", line 310, in _lazy_init
            raise AssertionError("Torch not compiled with CUDA enabled")
        AssertionError: Torch not compiled with CUDA enabled
    - says: mps
      report: |
        OS: macOS 14.5
        AssertionError: Torch not compiled with CUDA enabled
  no_match:
    - "RuntimeError: No CUDA GPUs are available"
    - "AssertionError: Torch not compiled with XPU enabled"
