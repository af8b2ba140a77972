PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt

.PHONY: play test bench wheel platforms ollama

play: .venv/installed
	@$(BIN)/solo $(ARGS)

test: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest -n auto $(ARGS)

bench: .venv/installed-dev
	$(BIN)/python -m benchmarks $(ARGS)

# Installs the built wheel, and then the git URL, and plays with each away from the checkout.
wheel: .venv/installed-dev
	$(BIN)/python scripts/check_wheel.py

# Asks a resolver whether each platform and Python has wheels for all that it is to install.
platforms: .venv/installed-dev
	$(BIN)/python scripts/check_platforms.py

# Installs a real Ollama in a temporary folder, and plays against it. Needs micromamba.
ollama: .venv/installed
	$(BIN)/python scripts/check_ollama.py

.venv/installed: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing into .venv; this takes a minute or two, once."
	@$(INSTALL) -e .
	@touch $@

.venv/installed-dev: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) -e '.[dev]'
	@touch $@ .venv/installed

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "solo needs Python 3.11 or later: make play PYTHON=python3.12")'
	@$(PYTHON) -m venv .venv
