PYTHON ?= python3
VENV ?= .venv
SUITES ?= graphinstruct text2graph dygraphqa-synth dygraphqa-real graphqa graphsavvy visiongraph frontier ladder networks
BIN := $(VENV)/bin
QUIETLY := --quiet --no-compile --disable-pip-version-check
INSTALL := $(BIN)/python -m pip install $(QUIETLY) --constraint constraints.txt

# Each environment's package has a virtual environment of its own, where these pins replace those of constraints.txt.
ENVIRONMENTS := openenv verifiers
PINS_openenv := mcp==1.30.0 tomlkit==0.14.0
PINS_verifiers := openai==2.54.0

.PHONY: demo test test-environments install-environments lint style types bench docs schemas record

demo: $(VENV)/.installed
	$(BIN)/graphgauge eval gauge --model shortcut --out out/demo

# Files run in their own order, since the slowest have few tests and would otherwise be left for last.
# MODELS=1 adds PyTorch and the tests that run and train a small real model.
test: $(if $(MODELS),$(VENV)/.models,$(VENV)/.dev)
	$(BIN)/pytest --numprocesses auto --dist loadfile --no-loadscope-reorder $(ARGS)

test-environments: install-environments
	for name in $(ENVIRONMENTS); do $(VENV)/$$name/bin/pytest tests/environments/test_$$name.py $(ARGS) || exit; done

install-environments: $(ENVIRONMENTS:%=$(VENV)/%/.installed)

lint: style types
	$(BIN)/graphgauge lint

style: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .

# builders/ and verifiers/ are installed inside the package. mypy sees them there through a folder of links.
types: $(VENV)/.dev
	@$(BIN)/python scripts/link_package.py .typecheck
	$(BIN)/mypy --strict

bench: $(VENV)/.models
	$(BIN)/python benchmarks/speed.py --scale

# The gallery has items of every suite, so this needs the source data.
docs: $(VENV)/.installed
	$(BIN)/python scripts/write_gallery.py docs/gallery.md

schemas: $(VENV)/.installed
	$(BIN)/python scripts/write_schemas.py schemas

# Build every suite, and keep the manifest and the card under releases/.
record: $(VENV)/.installed
	$(BIN)/graphgauge build $(SUITES) --out out/release
	$(BIN)/python scripts/record_release.py out/release releases

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("GraphGauge needs Python 3.11 or later. Name one with PYTHON=.")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/.installed: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --editable .
	@touch $@

$(VENV)/.dev: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --editable '.[dev]'
	@touch $@ $(VENV)/.installed

# `dev-models` includes `dev`.
$(VENV)/.models: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --editable '.[dev-models]'
	@touch $@ $(VENV)/.dev $(VENV)/.installed

$(VENV)/%/.installed: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/python -m venv --without-pip $(@D)
	printf '%s\n' $(PINS_$*) | cat - constraints.txt | awk -F== '!seen[$$1]++' > $(@D)/constraints.txt
	$(BIN)/python -m pip --python $(@D)/bin/python install $(QUIETLY) --constraint $(@D)/constraints.txt \
		--editable '.[$*]' hypothesis pytest
	@touch $@
