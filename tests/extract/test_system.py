import pytest

from bot.extract.system import compute_capability, operating_system, torch_cuda


@pytest.mark.parametrize(
    ("text", "system"),
    [
        ("OS: Microsoft Windows 11 Pro", "windows"),
        ("### Platform\n\nDarwin 24.1.0 arm64", "macos"),
        ("Windows 11 with WSL2", "linux"),
        ('File "/Users/me/venv/lib/fast.cpython-312-darwin.so"', "macos"),
        ("It crashes on Linux and on Windows.", None),
        ("It closes all my windows.", None),
    ],
)
def test_operating_system(text, system):
    assert operating_system(text) == system


@pytest.mark.parametrize(
    ("text", "capability"),
    [
        ("Tesla K40c with CUDA capability sm_35 is not compatible", "3.5"),
        ("I tried a V100 once.\nGPU 0: NVIDIA H100 80GB HBM3", "9.0"),
        ("GTX 1080Ti", "6.1"),
        ("GPU 0: NVIDIA GeForce RTX 5090\nGPU 1: NVIDIA GeForce RTX 3090", None),
        ("GPU 0: Some Future Card", None),
    ],
)
def test_compute_capability(text, capability):
    assert compute_capability(text) == capability


def test_the_cuda_of_the_build_is_not_the_toolkits():
    assert torch_cuda("CUDA used to build PyTorch: 11.8\nCUDA runtime version: 12.1.105", "2.2.1") == "11.8"
