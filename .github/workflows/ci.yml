name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    # Debian, because Ubuntu has Chromium only as a snap. Privileged, since the tests run debuggers and read core files.
    container:
      image: python:3.11-bookworm
      options: --privileged
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # .ci/run refuses a shallow checkout
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v3
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: echo core > /proc/sys/kernel/core_pattern
      - run: git config --global --add safe.directory '*' && pip install --quiet uv
      - run: bash .ci/run
        env:
          # PyTorch's CPU build. By itself pip would take the CUDA one, of several GB.
          INSTALL_TORCH: uv pip install --quiet --python .venv --torch-backend cpu torch==2.13.0
