# Each target makes .venv and installs what it needs there. Python 3.11 or later.
PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo quick test lint

demo: .venv/has-authorship
	@$(BIN)/authorship demo

quick: .venv/has-test
	OMP_NUM_THREADS=1 $(BIN)/python -m pytest -q -n logical -m "not slow and not real_corpora"

test: .venv/has-test
	$(BIN)/python -m pytest -q

lint: .venv/has-test .venv/has-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

.venv/has-authorship: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/has-%: .venv/has-authorship
	$(BIN)/python -m pip install --quiet --editable ".[$*]"
	touch $@
