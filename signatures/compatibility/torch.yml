# What each torch release needs. Every rule names the range that its table covers, so a newer release gets no note.
# `.ci/torch_tables.py` writes what is marked as derived.
names:
  python: Python
  numpy: NumPy

rules:
  - id: torch-python
    when: {versions: {python: ">=3.7, <=3.15"}}
    table:
      package: torch
      needs: python
      # An experimental Python counts as supported, since wheels for it exist.
      rows:
        ">=1.12, <=1.13": ">=3.7, <=3.10"
        ">=2.0, <=2.1": ">=3.8, <=3.11"
        ">=2.2, <=2.4": ">=3.8, <=3.12"
        ">=2.5, <=2.8": ">=3.9, <=3.13"
        ">=2.9, <=2.10": ">=3.10, <=3.14"
        # derived: torch-python
        "2.11": ">=3.10, <=3.14"
        "2.12": ">=3.10, <=3.14"
        "2.13": ">=3.10, <=3.15"
        "2.14": ">=3.10, <=3.15"
        "2.15": ">=3.11, <=3.15"
        "2.16": ">=3.11, <=3.15"
    note: torch {torch} supports Python {needed}, and you have Python {python}.
    sources:
      - https://github.com/pytorch/pytorch/blob/main/RELEASE.md
      - https://github.com/pytorch/pytorch/issues/197242
    examples:
      match:
        - {report: "torch==2.1.2+cu121, Python 3.12.1", says: "supports Python 3.8 to 3.11, and you have Python 3.12.1"}
        - torch==2.9.0, Python 3.9.18
        - {report: "torch==2.15.0, Python 3.10.12", says: Python 3.11}
        - torch==2.16.0, Python 3.10.12
      no_match:
        - torch==2.2.0, Python 3.12.1
        - torch==9.0.0, Python 3.9.18
        - torch==2.16.0, Python 3.11.9
        - torch==2.14.0, Python 3.16.0
        - torch==2.1.0a0+git1234567, Python 3.12.1

  - id: torch-torchvision
    when: {versions: {torchvision: ">=0.14, <=0.29"}}  # derived
    table:
      package: torch
      needs: torchvision
      rows:
        "1.13": "0.14"
        "2.0": "0.15"
        "2.1": "0.16"
        "2.2": "0.17"
        "2.3": "0.18"
        "2.4": "0.19"
        "2.5": "0.20"
        "2.6": "0.21"
        "2.7": "0.22"
        "2.8": "0.23"
        "2.9": "0.24"
        "2.10": "0.25"
        # derived: torch-torchvision
        "2.11": "0.26"
        "2.12": "0.27"
        "2.13": "0.28"
        "2.14": "0.29"
        "2.15": ">=0.29.1"
        "2.16": ">=0.29.1"
    note: torch {torch} goes with torchvision {needed}, and you have {torchvision}. Install both with one command.
    sources: https://github.com/pytorch/vision#installation
    examples:
      match:
        - {report: "torch==2.5.1\ntorchvision==0.19.1", says: "torchvision 0.20, and you have 0.19.1"}
        - {report: "torch==2.10.0\ntorchvision==0.16.0", says: torchvision 0.25}
        - {report: "torch==2.5.1\ntorchvision==0.19.1\nIt works with torchvision==0.20.1.", says: you have 0.19.1}
        - {report: "It worked fine on torch==2.4.1.\ntorch==2.5.1\ntorchvision==0.19.1", says: torch 2.5.1 goes with}
        - {report: "torch==2.16.0\ntorchvision==0.29.0", says: torchvision 0.29.1 or later}
      no_match:
        - "torch==2.3.1+cu121\ntorchvision==0.18.1+cu121"
        - "torch==2.14.0\ntorchvision==0.99.0"
        - "torch==2.16.0\ntorchvision==0.29.2"
        # Two environments, or one before and after an upgrade.
        - "torch==2.3.1\ntorchvision==0.19.0\ntorch==2.4.0\ntorchvision==0.18.1"
        - "torch==1.12.1\ntorchvision==0.14.0"

  - id: torch-torchaudio
    when: {versions: {torchaudio: ">=0.12, <=2.11"}}  # derived
    table:
      package: torch
      needs: torchaudio
      # Up to 2.10 the patch numbers go together, except in 2.0. torchaudio 2.11 serves every later torch.
      rows:
        "1.12.0": "0.12.0"
        "1.12.1": "0.12.1"
        "1.12": "0.12"
        "1.13.0": "0.13.0"
        "1.13.1": "0.13.1"
        "1.13": "0.13"
        "2.0.0": "2.0.1"
        "2.0.1": "2.0.2"
        "2.0": "2.0"
        "2.1.0": "2.1.0"
        "2.1.1": "2.1.1"
        "2.1.2": "2.1.2"
        "2.1": "2.1"
        "2.2.0": "2.2.0"
        "2.2.1": "2.2.1"
        "2.2.2": "2.2.2"
        "2.2": "2.2"
        "2.3.0": "2.3.0"
        "2.3.1": "2.3.1"
        "2.3": "2.3"
        "2.4.0": "2.4.0"
        "2.4.1": "2.4.1"
        "2.4": "2.4"
        "2.5.0": "2.5.0"
        "2.5.1": "2.5.1"
        "2.5": "2.5"
        "2.6": "2.6"
        "2.7.0": "2.7.0"
        "2.7.1": "2.7.1"
        "2.7": "2.7"
        "2.8": "2.8"
        "2.9.0": "2.9.0"
        "2.9.1": "2.9.1"
        "2.9": "2.9"
        "2.10": "2.10"
        # derived: torch-torchaudio
        "2.11": "2.11"
        "2.12": "2.11"
        "2.13": "2.11"
        "2.14": "2.11"
        "2.15": "2.11"
        "2.16": "2.11"
    note: torch {torch} goes with torchaudio {needed}, and you have {torchaudio}.
    sources: https://docs.pytorch.org/audio/2.11.0/installation.html
    examples:
      match:
        - "torch==2.4.0\ntorchaudio==2.3.1"
        - {report: "torch==2.0.1\ntorchaudio==2.0.1", says: torchaudio 2.0.2}
        - {report: "torch==2.16.0\ntorchaudio==2.10.0", says: torchaudio 2.11}
      no_match:
        - "torch==2.13.0\ntorchaudio==2.11.0"
        - "torch==2.16.0\ntorchaudio==2.11.1"
        - "torch==2.0.1\ntorchaudio==2.0.2"
        - "torch==2.3\ntorchaudio==2.3.1"

  - id: torch-numpy2
    when: {versions: {torch: ">=1.12, <2.3", numpy: "2"}}
    unless: {os: windows}
    note: >-
      torch {torch} was built for NumPy 1.x and cannot exchange arrays with NumPy {numpy}. Upgrade to torch 2.3.0 or later
      (2.4.1 on Windows), or `pip install "numpy<2"`.
    covered_by: numpy2-array-api-not-found
    sources: https://github.com/pytorch/pytorch/issues/107302
    examples:
      match:
        - "torch==2.2.2\nnumpy==2.0.2"
        - "torch==2.2.2\nnumpy==2.0.2\nDowngrading to numpy==1.26.4 fixes it."
      no_match: ["torch==2.3.1\nnumpy==2.0.2", "torch==2.2.2\nnumpy==1.26.4"]

  - id: torch-numpy2-windows
    when: {versions: {torch: ">=1.12, <2.4.1", numpy: "2"}, os: windows}
    note: >-
      On Windows, torch {torch} cannot exchange arrays with NumPy {numpy}. Upgrade to torch 2.4.1 or later, or
      `pip install "numpy<2"`.
    covered_by: numpy2-array-api-not-found
    sources: https://github.com/pytorch/pytorch/issues/131668
    examples:
      match: ["OS: Windows 11\ntorch==2.3.1\nnumpy==2.0.2"]
      no_match: ["OS: Windows 11\ntorch==2.4.1\nnumpy==2.0.2", "OS: Ubuntu 22.04\ntorch==2.3.1\nnumpy==2.0.2"]
