title: a package's compiled operator is not registered with torch
type: class
cause: the extension that defines it failed to load, or was built for a device for which it has no such operator.
inferred: true
workaround: >-
  look earlier in the log for a failed import of the extension, which gives the reason. If there is none, this build
  (for the CPU or ROCm, say) does not support the feature that calls the operator.
match:
  # Namespaces that begin with an underscore are extensions'. For torch's own, the cause is its version.
  message:
    - regex: '_OpNamespace\W{1,4}_\w*C\w*\W{1,3}object has no attribute'
sources:
  - https://github.com/vllm-project/vllm/issues/5804
  - https://github.com/vllm-project/vllm/issues/6462
  - https://github.com/vllm-project/vllm/issues/12267
examples:
  match:
    - |
      Traceback (most recent call last):
        File "/venv/lib/python3.12/site-packages/torch/_ops.py", line 1225, in __getattr__
          raise AttributeError(
      AttributeError: '_OpNamespace' '_C' object has no attribute 'fused_spin'
  no_match:
    - "AttributeError: '_OpNamespace' 'aten' object has no attribute 'fused_spin'"
