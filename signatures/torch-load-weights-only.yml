title: "`torch.load` refuses a checkpoint that holds more than weights"
type: class
cause: torch 2.6.0 made `weights_only=True` the default, on purpose.
affected:
  torch: ">=2.6"
workaround: >-
  allow the class in the message with `torch.serialization.add_safe_globals([...])`. For a file that you trust, pass
  `weights_only=False`, or set `TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD=1` if the call is not yours; both let the file run
  arbitrary code.
match:
  message:
    - Weights only load failed
    - "Unsupported global: GLOBAL ... was not an allowed global by default"
    # The unpickler's other refusals, which libraries pass on without torch's first line.
    - Can only build Tensor ... types allowlisted
    - Can only create new object for nn.Parameter or classes allowlisted
    - Trying to call reduce for unrecognized function
    - Cannot use ``weights_only=True`` with ... In PyTorch 2.6
unless:
  # No class is named, so allowing one cannot help.
  - text: "WeightsUnpickler error: Unsupported operand"
variants:
  - when: {text: "Cannot use ``weights_only=True`` with"}
    workaround: >-
      this kind of file cannot be read that way. If you trust it, pass `weights_only=False`, or set
      `TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD=1` if the call is not yours; both let the file run arbitrary code.
sources: [torch/serialization.py, torch/_weights_only_unpickler.py]
examples:
  match:
    - status: affected
      says: arbitrary code
      report: |
        torch==2.6.0
        Traceback (most recent call last):
          File "/venv/lib/python3.11/site-packages/torch/serialization.py", line 1470, in load
            raise pickle.UnpicklingError(_get_wo_message(str(e))) from None
        _pickle.UnpicklingError: Weights only load failed. This file can still be loaded, to do so you have two options.
            WeightsUnpickler error: Unsupported global: GLOBAL argparse.Namespace was not an allowed global by default.
    - "_pickle.UnpicklingError: Can only build Tensor, Parameter, OrderedDict or types allowlisted via `add_safe_globals`, but got <class 'numpy.dtypes.Int64DType'>"
    - says: this kind of file
      report: "RuntimeError: Cannot use ``weights_only=True`` with files saved in the legacy .tar format. In PyTorch 2.6, we changed the default value"
  related:
    # Here the caller asked for it.
    - |
      torch==2.4.1
      _pickle.UnpicklingError: Weights only load failed.
  no_match:
    - "_pickle.UnpicklingError: invalid load key, '<'."
    - |
      _pickle.UnpicklingError: Weights only load failed.
      WeightsUnpickler error: Unsupported operand 60
