# Each target works alone from a fresh clone, with only Python 3.11 or later and make.
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: demo test lint bench soak fuzz mutate

demo: $(VENV)/.installed
	$(BIN)/redstrike play fulda-gap --seed 1 --report fulda-gap.html

# Compiled first, so that the processes that the tests start need not each do it.
test: $(VENV)/.installed-test
	$(BIN)/python -m compileall -q redstrike
	$(BIN)/pytest -q -rs -n auto --dist worksteal

lint: $(VENV)/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: $(VENV)/.installed-dev
	$(BIN)/python -m benchmarks

# For example: make soak SOAK="--decisions 2000000 --workers 2"
soak: $(VENV)/.installed
	$(BIN)/python -m tools.soak $(SOAK)

# For example: make fuzz FUZZ="scenario position --seed 5000 --count 2000"
fuzz: $(VENV)/.installed
	$(BIN)/python -m tools.fuzz $(FUZZ)

# For example: make mutate MUTANTS="redstrike.rules.odds.*"
mutate: $(VENV)/.installed-mutate
	$(BIN)/mutmut run $(foreach each,$(MUTANTS),'$(each)')
	$(BIN)/mutmut results

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

$(VENV)/.installed-%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[$*]"
	touch $@
