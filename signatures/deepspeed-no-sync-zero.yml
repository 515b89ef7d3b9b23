title: DeepSpeed refuses `no_sync` under ZeRO stages 2 and 3
type: class
cause: >-
  DeepSpeed 0.16 added this assertion, and older releases of Transformers and Accelerate call `no_sync` while they
  accumulate gradients.
workaround: >-
  install `deepspeed==0.15.4`, or upgrade Transformers, whose `Trainer` no longer makes the call. In a loop of your own,
  leave out `accelerator.accumulate`.
match:
  message: no_sync context manager is incompatible with gradient partitioning logic
sources:
  - https://github.com/deepspeedai/DeepSpeed/issues/6793
  - https://github.com/huggingface/transformers/pull/35157
  - https://github.com/huggingface/accelerate/issues/3481
  - https://github.com/hustvl/mmMamba/issues/5
examples:
  match:
    - says: 0.15.4
      report: |
        Traceback (most recent call last):
          File "/venv/lib/python3.10/site-packages/deepspeed/runtime/engine.py", line 1995, in no_sync
        AssertionError: no_sync context manager is incompatible with gradient partitioning logic of ZeRO stage 3
  no_match:
    - "AssertionError: no_sync context manager reentry is unsupported"
