# Everything is installed in .venv. Nothing here installs PyTorch.
PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check
PYTEST := $(BIN)/python -m pytest -q

.PHONY: demo test test-system lint

demo: .venv/.installed
	$(BIN)/bot classify examples/issue.md --corpus examples/earlier

test: .venv/.installed-test
	$(PYTEST) -n auto --dist worksteal -m 'not system'

# These spend much of their time waiting, so they get more workers than there may be cores.
test-system: .venv/.installed-test
	$(PYTEST) -n 4 --dist loadgroup -m system

lint: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(not (3, 11) <= sys.version_info < (3, 15) and "crashbot needs Python 3.11 to 3.14: try make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/.installed: pyproject.toml | $(BIN)/python
	$(PIP) --editable .
	@touch $@

.venv/.installed-%: pyproject.toml | $(BIN)/python
	$(PIP) --editable '.[$*]'
	@touch $@ .venv/.installed
