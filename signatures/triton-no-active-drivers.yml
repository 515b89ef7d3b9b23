title: Triton finds no GPU in this process
type: class
cause: >-
  Triton needs a GPU that torch can see. Triton 3.2.0 looks for one as soon as an autotuned kernel is defined, so that
  an import is enough to fail.
workaround: >-
  check `torch.cuda.is_available()` in the failing process, which may be a launcher or a Ray actor without a GPU. If it
  is meant to have none, import the package only in the GPU's workers, or use Triton 3.1.0, which goes with torch 2.5.
match:
  message: 0 active drivers ... There should only be one
sources:
  - https://github.com/deepspeedai/DeepSpeed/issues/7028
  - https://github.com/ray-project/ray/issues/50406
  - https://github.com/triton-inference-server/server/issues/8007
examples:
  match:
    - |
      Traceback (most recent call last):
        File "/venv/lib/python3.11/site-packages/triton/runtime/driver.py", line 8, in _create_driver
      RuntimeError: 0 active drivers ([]). There should only be one.
  no_match:
    - "RuntimeError: 2 active drivers ([<class 'amd.HIPDriver'>, <class 'nvidia.CudaDriver'>]). There should only be one."
