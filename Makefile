PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt
# An editable install has no bytecode, and where Python may not write any, start-up triples.
COMPILE := $(BIN)/python -m compileall -q spec library parser engine checks reports workflow cli

.PHONY: demo test lint examples signatures

demo: .venv/has-preproof
	$(BIN)/preproof demo

test: .venv/has-test
	$(BIN)/python -m pytest --numprocesses auto --quiet

lint: .venv/has-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/pyright --pythonpath $(BIN)/python

# The committed spec and status page of the Wordle example. A test keeps them current.
examples: .venv/has-preproof
	$(BIN)/preproof spec examples/wordle/blueprint.lean -o examples/wordle/spec.yaml
	$(BIN)/preproof demo --no-cache --budget 3 --format markdown -o examples/wordle/STATUS.md

# The library's signatures as core terms. A test keeps them current.
signatures: .venv/has-preproof
	$(BIN)/python -m preproof.parser.signatures --all

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/has-preproof: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --editable .
	$(COMPILE)
	touch $@

.venv/has-test: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --editable '.[test]'
	$(COMPILE)
	touch $@ .venv/has-preproof

.venv/has-lint: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --editable '.[test,lint]'
	touch $@ .venv/has-preproof
