import pickle
from dataclasses import replace

import pytest

from tests.extract.support import read

COLLECT_ENV = """
PyTorch version: 2.3.0a0+6ddf5cf85e.nv24.04
Is debug build: False
CUDA used to build PyTorch: 12.4
OS: Ubuntu 22.04.4 LTS (x86_64)
Python version: 3.10.12 (main, Nov 20 2023, 15:14:05) [GCC 11.4.0] (64-bit runtime)
CUDA runtime version: 11.8.89
Nvidia driver version: 535.104.05
cuDNN version: Probably one of the following:
/usr/lib/x86_64-linux-gnu/libcudnn.so.9.1.0
Versions of relevant libraries:
[pip3] numpy==1.24.4
[pip3] nvidia-nccl-cu12==2.20.5
[conda] torchvision               0.18.0                   pypi_0    pypi
"""


@pytest.mark.parametrize(
    ("body", "versions"),
    [
        (
            COLLECT_ENV,
            {
                "torch": "2.3.0a0+6ddf5cf85e.nv24.04",
                "cuda": "12.4",
                "python": "3.10.12",
                "nvidia-driver": "535.104.05",
                "numpy": "1.24.4",
                "nccl": "2.20.5",
                "torchvision": "0.18.0",
            },
        ),
        (
            "Package  Version\nflash_attn 2.5.8\nzipp 3.1.0\nyarl 1.9.4",
            {"flash-attn": "2.5.8", "zipp": "3.1.0", "yarl": "1.9.4"},
        ),
        (
            "- `transformers` version: 4.41.2\n- PyTorch version (GPU?): 2.1.0+cu118 (True)",
            {"transformers": "4.41.2", "torch": "2.1.0+cu118", "cuda": "11.8"},
        ),
        ("| NVIDIA-SMI 535.54   Driver Version: 535.54.03   CUDA Version: 12.2 |", {"nvidia-driver": "535.54.03"}),
        ("docker run nvcr.io/nvidia/pytorch:24.04-py3", {"ngc-pytorch": "24.04"}),
        ("FROM pytorch/pytorch:2.1.2-cuda12.1-cudnn8-runtime", {"torch": "2.1.2", "cuda": "12.1"}),
        ("torchvision>=0.14.1\nnumpy<=2.0\ntorch~=2.2", {}),
        ("CUDA/cuDNN version: 11.2 / 8.1\nPyTorch版本：2.1.0", {"cuda": "11.2", "torch": "2.1.0"}),
        (">>> print(np.__version__)\n1.26.4", {"numpy": "1.26.4"}),
        ("Name: flash_attn\nVersion: 2.5.8", {"flash-attn": "2.5.8"}),
        ("Solving with installed Python version: 3.12.4\nTarget numpy version: >=1.2", {"python": "3.12.4"}),
        ("FROM python:3.12-slim", {"python": "3.12"}),
        ("$ rustc --version\nrustc 1.79.0 (129f3b996 2024-06-10)", {"rust": "1.79.0"}),
        ("go version go1.22.3 linux/amd64", {"go": "1.22.3"}),
        ("I am on .NET 8.0 with Node.js 20 and Ruby 3.3.1.", {"dotnet": "8.0", "node": "20", "ruby": "3.3.1"}),
        ("It works on Python 3.11 but dies on Python 3.12.", {"python": "3.12"}),
        ("torch 2.1 does not work.", {"torch": "2.1"}),
        ("After I upgraded from torch 2.1.0 to 2.2.0 it dies.", {"torch": "2.2.0"}),
        ("I downgraded to numpy 1.26.4. The docs say it requires Python 3.9, and torch>=2.0 or CUDA 11.8+.", {}),
        ("- PyTorch Version (e.g., 1.0):\n- Python version:\n<!-- torch==1.0.0 -->", {}),
        ("It fails on node 3, CUDA device 1, in /opt/hpcx-v2.16-cuda12-nccl2.18/x.c", {}),
        ('Python 3.11\nFile "/env/lib/python3.9/a.py", line 1, in f\nKeyError: 1', {"python": "3.9"}),
    ],
)
def test_what_the_crash_ran_on(body, versions):
    assert read(body).versions == versions


@pytest.mark.parametrize(
    "body",
    [
        "### Version\n\n1.4.2",
        "### What version of Shop has the issue?\n\ncore-1.4.2\n\n### What was the last working version of Shop?\n\ncore-1.3.0",
        "**Version:** v1.4.2",
        "### Shop version\n\n```\nshop 1.4.2 (9f2e 2024-01-01)\n```",
        "$ shop --version\ncommit=, version=1.4.2, os=darwin",
        "With shop 1.4.2 it dies.",
    ],
)
def test_the_projects_own_version(body):
    assert read(body, name="shop").versions == {"shop": "1.4.2"}


def test_a_bare_version_field_belongs_to_nobody_without_a_project():
    assert read("### Version\n\n1.4.2").versions == {}


def test_the_version_in_a_pasted_file_is_not_the_projects():
    assert read('[project]\nversion = "0.1.0"\n\nversion: "3"', name="shop").versions == {}


def test_a_repositorys_pattern_wins():
    found = read("Version: 9.9\nBuild shop/1.4.2 ready", name="shop", version_pattern=r"Build shop/(\S+)")
    assert (found.versions, found.readings["shop"].source, found.readings["shop"].line) == (
        {"shop": "1.4.2"},
        "pattern",
        3,
    )


@pytest.mark.parametrize(
    ("text", "versions"),
    [
        ("### CPython versions tested on:\n3.13", {"python": "3.13"}),
        ("### ONNX Runtime Version or Commit ID\n1.17.1", {"onnxruntime": "1.17.1"}),
        ("### Shop Version or Commit ID\n1.17.1", {"shop": "1.17.1"}),
        ("The version of my accelerate library is 1.2.1.", {"accelerate": "1.2.1"}),
        ("It crashes on Python 3.13t.", {"python": "3.13"}),
        ("Python version: 3.13.1t", {"python": "3.13.1"}),
        ("Version: 2024-08-06", {"shop": "2024-08-06"}),
        ("Version: 20240203-110809-5046fc22", {"shop": "20240203-110809"}),
        ("version: 4567 (a1b2c3d4)", {"shop": "4567"}),
        ("C:\\Program Files\\Shop 3.28.4\\bin\\shop.exe", {"shop": "3.28.4"}),
        (
            "C:\\Program Files\\WindowsApps\\PythonSoftwareFoundation.Python.3.11_3.11.2544.0_x64\\a.py",
            {"python": "3.11"},
        ),
        ("C:\\Users\\me\\.pyenv\\pyenv-win\\versions\\3.10.5\\python.exe", {"python": "3.10.5"}),
        ("INFO 05-12 10:00:01 api_server.py:177] Shop API server version 0.6.3.post1", {"shop": "0.6.3.post1"}),
        ("docker run acme/shop-openai:v0.4.1-cu124 --model m", {"shop": "0.4.1"}),
        ("It works with acme/shop:v0.4.1", {}),
        ("Initializing a V1 LLM engine (v0.8.2) with config: model='m'", {"vllm": "0.8.2"}),
        ("* CUDA:\n- available: True\n- version: 10.2\n* Packages:\n- shop: 0.9.0", {"cuda": "10.2", "shop": "0.9.0"}),
        ("version: 3.8\nshop==0.9.0", {"shop": "0.9.0"}),
    ],
)
def test_further_places(text, versions):
    assert read(text, name="shop").versions == versions


def test_what_is_no_crash_has_its_versions_read_on_first_use():
    def fresh():
        return read("The docs are unclear.\nPython version: 3.12.1")

    assert not fresh().is_crash
    for found in (fresh(), replace(fresh(), is_crash=True), pickle.loads(pickle.dumps(fresh()))):
        assert (found.versions, list(found.readings)) == ({"python": "3.12.1"}, ["python"])


@pytest.mark.parametrize(
    ("title", "body", "versions"),
    [
        ("2.4.1 breaks the cart", "Shop version: 2.4", {"shop": "2.4.1"}),
        ("12.4.1 breaks the cart", "Shop version: 2.4", {"shop": "2.4"}),
        ("", "Python version: 3.14\n/opt/homebrew/Cellar/python@3.14/3.14.1/bin", {"python": "3.14.1"}),
        ("", "Python version: 3.12\n/opt/hostedtoolcache/Python/3.12.8/x64/bin", {"python": "3.12.8"}),
        ("", "numpy.__version__ == '2.0.1'", {"numpy": "2.0.1"}),
        ("", "It forces the installation of torch to be `2.5.1`", {"torch": "2.5.1"}),
        ("", "Please move torch to 2.6.0", {}),
        ("libc.so.6: version `GLIBC_2.32' not found", "", {}),
    ],
)
def test_the_exact_version_that_the_reporter_has_is_read(title, body, versions):
    assert read(body, title, name="shop").versions == versions
