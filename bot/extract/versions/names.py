"""The names under which versions are filed."""

from bot.text.packages import package_name

ALIASES = {
    "pytorch": "torch",
    "cpython": "python",
    "python3": "python",
    "python2": "python",
    "python-embeded": "python",
    "nodejs": "node",
    "node-js": "node",
    "golang": "go",
    "rustc": "rust",
    "jdk": "java",
    "jre": "java",
    "openjdk": "java",
    "jvm": "java",
    "net": "dotnet",
    "net-core": "dotnet",
    "cudatoolkit": "cuda",
    "cuda-toolkit": "cuda",
    "cuda-runtime": "cuda",
    "pytorch-cuda": "cuda",
    "nvidia-nccl-cu11": "nccl",
    "nvidia-nccl-cu12": "nccl",
    "nvidia-nccl-cu13": "nccl",
    "libnccl2": "nccl",
    "gpu-driver": "nvidia-driver",
    "cuda-driver": "nvidia-driver",
    "driver": "nvidia-driver",
    "nsys": "nsight-systems",
    "nsight-system": "nsight-systems",
    "transformerengine": "transformer-engine",
    "flash-attention": "flash-attn",
    "flashattention": "flash-attn",
    "np": "numpy",
    "pd": "pandas",
    "tf": "tensorflow",
    "sklearn": "scikit-learn",
    "paddle": "paddlepaddle",
    "open-mpi": "openmpi",
    "onnx-runtime": "onnxruntime",
    "mcore": "megatron-core",
}

KNOWN = frozenset(
    """
    python java node go rust ruby dotnet cuda cudnn nccl nvidia-driver nsight-systems rocm tensorrt openmpi ucx
    torch torchvision torchaudio triton xformers flash-attn transformer-engine megatron-core deepspeed apex horovod
    tensorflow keras jax jaxlib paddlepaddle onnx onnxruntime transformers accelerate diffusers datasets tokenizers
    peft huggingface-hub safetensors bitsandbytes vllm sglang ray lightning pytorch-lightning numpy scipy pandas
    pyarrow numba scikit-learn matplotlib pillow opencv-python protobuf grpcio lightgbm xgboost faiss mpi4py
    pydantic cython pybind11 pip setuptools conda uv poetry pytest django flask npm cargo gcc clang llvm glibc mkl
    """.split()  # noqa: SIM905
)
"""Names that mean a package wherever a version follows them. Any other needs a list or a field around it."""


def filed_name(name: str) -> str:
    name = package_name(name)
    return ALIASES.get(name, name)
