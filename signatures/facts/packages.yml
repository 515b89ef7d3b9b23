# The names under which versions are filed.

# Other spellings, in lower case and with `-` between the words.
aliases:
  pytorch: torch
  cpython: python
  python3: python
  python2: python
  python-embeded: python
  nodejs: node
  node-js: node
  golang: go
  rustc: rust
  jdk: java
  jre: java
  openjdk: java
  jvm: java
  net: dotnet
  net-core: dotnet
  cudatoolkit: cuda
  cuda-toolkit: cuda
  cuda-runtime: cuda
  pytorch-cuda: cuda
  nvidia-nccl-cu11: nccl
  nvidia-nccl-cu12: nccl
  nvidia-nccl-cu13: nccl
  libnccl2: nccl
  gpu-driver: nvidia-driver
  cuda-driver: nvidia-driver
  driver: nvidia-driver
  nsys: nsight-systems
  nsight-system: nsight-systems
  transformerengine: transformer-engine
  flash-attention: flash-attn
  flashattention: flash-attn
  np: numpy
  pd: pandas
  tf: tensorflow
  sklearn: scikit-learn
  paddle: paddlepaddle
  open-mpi: openmpi
  onnx-runtime: onnxruntime
  mcore: megatron-core

# Names that mean a package wherever a version follows them. Any other needs a list or a field around it.
known: [
  python, java, node, go, rust, ruby, dotnet, cuda, cudnn, nccl, nvidia-driver, nsight-systems, rocm, tensorrt,
  openmpi, ucx, torch, torchvision, torchaudio, torchcodec, triton, xformers, flash-attn, transformer-engine, megatron-core,
  deepspeed, apex, horovod, tensorflow, keras, jax, jaxlib, paddlepaddle, onnx, onnxruntime, transformers, accelerate,
  diffusers, datasets, tokenizers, peft, huggingface-hub, safetensors, bitsandbytes, vllm, sglang, ray, lightning,
  pytorch-lightning, numpy, scipy, pandas, pyarrow, numba, scikit-learn, matplotlib, pillow, opencv-python, protobuf,
  grpcio, lightgbm, xgboost, faiss, mpi4py, pydantic, cython, pybind11, pip, setuptools, conda, uv, poetry, pytest,
  django, flask, npm, cargo, gcc, clang, llvm, glibc, mkl,
  php, dart, flutter, julia, elixir, erlang, zig, ghc, godot, luajit, swift, esp-idf, zephyr,
]

# How a version of the package starts. Any other number beside its name is something else.
plausible:
  python: '[23]\.\d'
  cuda: '(?:[7-9]|1\d)(?:\.|$)'
  nccl: '[12]\.\d'
  nvidia-driver: '[3-9]\d\d(?:\.|$)'
  node: '\d\d?(?:\.\d+){0,2}(?:$|[-+])'
  go: '1\.\d'
  torch: '\d\.\d'
