title: the GPU ran out of memory
type: class
workaround: >-
  use a smaller batch or model, and check what else is on the GPU. If much memory is reserved but unallocated, set
  `PYTORCH_CUDA_ALLOC_CONF=expandable_segments:True` (newer name: `PYTORCH_ALLOC_CONF`).
match:
  message:
    - CUDA out of memory. Tried to allocate
    - "Error: CUDA out of memory"
unless:
  # That is a wrong size, and no GPU is large enough.
  - message: Tried to allocate more than 1EB memory
named_by:
  # A leak, or a test that fails now and then, is not mended by a smaller batch.
  - memory leak
  - leaks memory
  - regex: '(?i)\bCI failure|\bflaky'
  # The reporter has tried it.
  - regex: '(?i)\b(?:tried|even)\b[^.\n]{0,50}(?:batch|expandable_segments)'
variants:
  - when: {in_project: true}
    workaround: >-
      this project's code asked for the memory, so look among its settings for those that bound it: how many inputs it
      takes at once, how long they may be, and how much it keeps in a cache.
sources: https://docs.pytorch.org/docs/2.15/cuda_environment_variables.html
examples:
  match:
    - |
      Traceback (most recent call last):
        File "train.py", line 30, in <module>
          loss.backward()
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB. GPU 0 has a total capacity of 23.64 GiB
  no_match:
    - "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate more than 1EB memory."
    - "RuntimeError: DataLoader worker (pid 311) is killed by signal: Killed."
    - "RuntimeError: unable to allocate shared memory(shm) for file </torch_311_907_0>: No space left on device (28)"
    - |
      Earlier I got "CUDA out of memory. Tried to allocate 2.00 GiB", so I halved the batch. Now:
      Traceback (most recent call last):
        File "train.py", line 30, in <module>
      ZeroDivisionError: division by zero
