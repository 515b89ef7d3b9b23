title: CUDA was used in a forked child process
type: class
cause: the parent had initialised CUDA before it forked. Checking that CUDA is available can be enough for that.
workaround: >-
  start workers with `spawn` (for a DataLoader, `multiprocessing_context="spawn"`), or keep CUDA out of their code.
  With `PYTORCH_NVML_BASED_CUDA_CHECK=1` the availability check leaves CUDA alone.
match:
  message: Cannot re-initialize CUDA in forked subprocess
named_by: {regex: '(?i)=\W{0,2}spawn\b|\b(?:tried|set|setting|switch\w*)\b[^.\n]{0,40}\bspawn\b'}
variants:
  - when: {in_project: true}
    workaround: >-
      the forked worker runs this project's code. If the project has a setting for how its workers start, choose `spawn`,
      and make no CUDA call before it starts them.
sources:
  - https://docs.pytorch.org/docs/2.15/cuda_environment_variables.html
  - torch/cuda/__init__.py in torch 2.13.0
examples:
  match:
    - |
      Traceback (most recent call last):
        File "/venv/lib/python3.10/site-packages/torch/cuda/__init__.py", line 284, in _lazy_init
          raise RuntimeError(
      RuntimeError: Cannot re-initialize CUDA in forked subprocess. To use CUDA with multiprocessing, you must use the 'spawn' start method
  no_match:
    - "RuntimeError: CUDA driver initialization failed, you might not have a CUDA gpu."
    - |
      # spawn avoids "Cannot re-initialize CUDA in forked subprocess"
      mp.set_start_method("spawn")

      Traceback (most recent call last):
        File "train.py", line 9, in <module>
      TypeError: cannot pickle '_thread.lock' object
