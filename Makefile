BIN := .venv/bin
PYTHON_VERSION := $(shell cat .python-version)
PYENV_ROOT ?= $(HOME)/.pyenv
# The candidates for building .venv. `make PYTHON=/path/to/python` names another.
PYTHON := python$(PYTHON_VERSION) python3 python \
	$(wildcard $(PYENV_ROOT)/versions/$(PYTHON_VERSION)*/bin/python3)

# Expands to the first interpreter in $(1) that runs and is Python $(PYTHON_VERSION), if any is.
find_python = $(shell for python in $(1); do \
	"$$python" --version 2>&1 | grep -qF "Python $(PYTHON_VERSION)." && echo "$$python" && break; done)
MISSING_PYTHON := Install Python $(PYTHON_VERSION) so that python$(PYTHON_VERSION) is on PATH, or pass PYTHON=/path/to/python$(PYTHON_VERSION)

.PHONY: train test test-quick lint docs benchmark

train: .venv/installed
	$(BIN)/python train.py $(ARGS)

test: .venv/installed
	$(BIN)/pytest --numprocesses 2 --dist loadfile $(ARGS)

test-quick: .venv/installed
	$(BIN)/pytest --numprocesses 2 --dist loadfile -m "not slow" $(ARGS)

lint: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports --no-cache
	mkdir -p build/typing && ln -sfn ../../agents build/typing/wixoss_agents
	MYPYPATH=build/typing $(BIN)/mypy -p wixoss_env -p wixoss_agents -p wixoss_app -m train

docs: .venv/installed
	$(BIN)/python docs/generate.py

benchmark: .venv/installed
	$(BIN)/pip install --quiet --constraint constraints.txt --editable ".[benchmarks]"
	$(BIN)/python benchmarks/speed.py $(ARGS)

.venv/installed: pyproject.toml constraints.txt
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable ".[dev,notebooks,ray]"
	touch $@

# A .venv that is missing, broken or of another Python version is recreated.
ifeq ($(and $(wildcard $(BIN)/pip),$(call find_python,$(BIN)/python)),)
.PHONY: create-venv
.venv/installed: create-venv
create-venv:
	$(or $(call find_python,$(PYTHON)),$(error $(MISSING_PYTHON))) -m venv --clear .venv
endif
