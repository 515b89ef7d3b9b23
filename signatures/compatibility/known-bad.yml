# Single combinations that are known to fail. A signature recognises the crash; these speak up when it is not shown.
rules:
  - id: c10d-python312
    when:
      versions: {torch: ">=2.2, <2.4", python: "3.12"}
      text: [--standalone, regex: 'rdzv[-_]backend\W{1,3}c10d']
      # A worker that ran shows that the rendezvous worked.
      without: [local_rank, received by PID]
    note: >-
      On Python {python}, torch {torch} segfaults in the c10d rendezvous (`--standalone`, `--rdzv-backend c10d`). Upgrade
      to torch 2.4.0 or later, or use Python 3.11.
    covered_by: c10d-store-compare-set-py312
    sources: https://github.com/pytorch/pytorch/issues/125990
    examples:
      match: ["torch==2.3.1, Python 3.12.4\ntorchrun --standalone train.py"]
      no_match:
        - "torch==2.3.1, Python 3.12.4\npython train.py"
        - "torch==2.4.0, Python 3.12.4\ntorchrun --standalone train.py"
        - "torch==2.3.1, Python 3.11.9\ntorchrun --standalone train.py"

  - id: transformer-engine-overlap
    when:
      versions: {transformer-engine: ">=1.5, <1.9"}
      text: [--tp-comm-overlap, regex: 'tp_comm_overlap\W{1,80}[Tt]rue']
      without: [mpirun, --mpi=pmix]
    use_bundles: true
    note: >-
      With Transformer Engine {transformer-engine}, `--tp-comm-overlap` needs an MPI launcher, whatever
      `--tp-comm-bootstrap-backend` says. Upgrade to Transformer Engine 1.9 or later, or drop the option.
    covered_by: tp-comm-overlap-mpi-bootstrap
    sources: https://github.com/NVIDIA/Megatron-LM/issues/1274
    examples:
      match:
        - {report: "nvcr.io/nvidia/pytorch:24.04-py3\ntorchrun pretrain_gpt.py --tp-comm-overlap", says: Transformer Engine 1.5}
      no_match:
        - "transformer_engine==1.9.0\ntorchrun pretrain_gpt.py --tp-comm-overlap"
        - "transformer_engine==1.7.0\nmpirun -np 8 python pretrain_gpt.py --tp-comm-overlap"
        - "nvcr.io/nvidia/pytorch:24.05-py3\ntorchrun pretrain_gpt.py --tp-comm-overlap"

  - id: nsys-nccl
    when:
      kind: SIGSEGV
      versions: {nsight-systems: ">=2022.4.2, <=2023.1.1", nccl: 2.14.3}
      without: NSYS_DL_dlvsym
    note: Users report that NCCL {nccl} segfaults as it starts under Nsight Systems {nsight-systems}. Try it without nsys.
    sources: https://github.com/pytorch/pytorch/issues/94393
    examples:
      match: ["Nsight Systems 2023.1.1, NCCL 2.14.3\nSegmentation fault (core dumped)"]
      no_match: ["Nsight Systems 2023.1.1, NCCL 2.10.3\nSegmentation fault (core dumped)"]

  - id: flash-attn-280-torch-260
    when: {versions: {flash-attn: 2.8.0.post2, torch: 2.6.0}}
    unless: {versions: {torch-cuda: "12.6"}}
    note: Users report that flash-attn {flash-attn} does not load with torch {torch} from PyPI, and that 2.7.4.post1 does.
    sources: &flash https://github.com/Dao-AILab/flash-attention/issues/1644
    examples:
      match: ["torch==2.6.0\nflash_attn==2.8.0.post2"]
      no_match: ["torch==2.6.0\nflash_attn==2.7.4.post1", "torch==2.6.0+cu126\nflash_attn==2.8.0.post2"]

  - id: flash-attn-274-cxx11-abi
    when: {versions: {flash-attn: 2.7.4.post1, torch: ">=2.6.0, <=2.7.0", torch-cuda: ">=12.6"}}
    note: >-
      Users report that flash-attn {flash-attn}, as pip installs it, does not load with torch {torch}, which uses the
      C++11 ABI. Build it against this torch.
    sources: *flash
    examples:
      match: ["torch==2.7.0+cu128\nflash_attn==2.7.4.post1", "torch==2.6.0+cu126\nflash_attn==2.7.4.post1"]
      no_match: ["torch==2.6.0+cu124\nflash_attn==2.7.4.post1"]

  - id: conda-torch-mkl
    when:
      versions: {mkl: ">=2024.1", torch: "2.2"}
      # pytorch  2.2.2  py3.11_cuda12.1_cudnn8.9.2_0  pytorch
      text: {regex: '\bpytorch +2\.2\.\d +py3\S+ +pytorch\b'}
      without: iJIT_NotifyEvent
    note: Users report that conda's torch {torch} cannot be imported with MKL {mkl}. Try `conda install mkl=2024.0`.
    sources: https://github.com/pytorch/pytorch/issues/123097
    examples:
      match: ["[conda] mkl  2024.1.0  ha957f24_691  conda-forge\n[conda] pytorch  2.2.2  py3.11_cpu_0  pytorch"]
      no_match: ["[conda] mkl  2024.0.0  ha957f24_691  conda-forge\n[conda] pytorch  2.2.2  py3.11_cpu_0  pytorch"]

  - id: two-nccl-packages
    when:
      versions: {nccl: "*"}
      message: [NCCL error, "undefined symbol: nccl"]
      # Both in a package list, each with its version.
      text: {regex: 'nvidia-nccl-cu11[ =]+\d.*\n(?:.*\n){0,2}.{0,12}nvidia-nccl-cu12[ =]+\d'}
    note: >-
      `nvidia-nccl-cu11` and `nvidia-nccl-cu12` are both installed, and they share a folder. Remove both, then reinstall
      the one that torch pins.
    sources: https://github.com/pytorch/pytorch/issues/119932
    examples:
      match: ["nvidia-nccl-cu11==2.14.3\nnvidia-nccl-cu12==2.19.3\nRuntimeError: NCCL error: internal error"]
      no_match:
        - "nvidia-nccl-cu12==2.19.3\nRuntimeError: NCCL error: internal error"
        - "nvidia-nccl-cu11==2.14.3\nRuntimeError: NCCL error: internal error\nWith nvidia-nccl-cu12 it runs."

  - id: pandas-numpy2
    when: {versions: {pandas: 2.1.1, numpy: "2"}}
    note: pandas {pandas} was built for NumPy 1.x and cannot be imported with NumPy {numpy}. pandas 2.2.2 can.
    sources: https://numpy.org/devdocs/user/troubleshooting-importerror.html
    examples:
      match: ["pandas==2.1.1\nnumpy==2.0.2"]
      no_match: ["pandas==2.2.2\nnumpy==2.0.2", "pandas==2.1.1\nnumpy==1.26.4"]

  - id: torchcodec-torch
    # With another torch, importing it aborts or cannot load its libraries.
    when: {message: ["std::bad_alloc", Could not load libtorchcodec], text: [import torchcodec, from torchcodec, libtorchcodec]}
    table:
      package: torchcodec
      needs: torch
      rows: {"0.1": "2.5", "0.2": "2.6", ">=0.3, <=0.5": "2.7", ">=0.6, <=0.7": "2.8", ">=0.8, <=0.9": "2.9"}
    note: torchcodec {torchcodec} is built for torch {needed}, and you have torch {torch}. Install a pair that goes together.
    sources:
      - https://github.com/meta-pytorch/torchcodec/pull/1096
      - https://github.com/meta-pytorch/torchcodec/pull/809
      - https://github.com/meta-pytorch/torchcodec/pull/652
      - https://github.com/meta-pytorch/torchcodec/issues/980
    examples:
      match:
        - says: built for torch 2.8
          report: "torch==2.9.0\ntorchcodec==0.7.0\n>>> import torchcodec\nterminate called after throwing an instance of 'std::bad_alloc'"
      no_match:
        - "torch==2.9.0\ntorchcodec==0.8.0\n>>> import torchcodec\nterminate called after throwing an instance of 'std::bad_alloc'"
        - "torch==2.9.0\ntorchcodec==0.7.0\n>>> train()\nterminate called after throwing an instance of 'std::bad_alloc'"
