# Each target sets up .venv by itself. Choose the interpreter with: make play PYTHON=python3.12
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt
SOURCES := $(shell find src/deckhands -type f -not -name '*.pyc')
PYTEST := -m pytest -q -rfEs --dist worksteal -n auto --maxprocesses 4

# Many tests wait on a server or a browser, so there is one worker more than there are cores.
export PYTEST_XDIST_AUTO_NUM_WORKERS ?= $(shell echo $$(($$(getconf _NPROCESSORS_ONLN) + 1)))

# The tests start Python hundreds of times, and each start would otherwise parse the package again.
unexport PYTHONDONTWRITEBYTECODE
# The bots' matrices are too small to gain by threads, which would spin on the other workers' cores.
export OPENBLAS_NUM_THREADS ?= 1

.PHONY: play test test-all test-compiled test-lowest test-installs lint bench soak screenshots site

play: $(VENV)/.play
	@$(BIN)/deckhands $(ARGS)

test: $(VENV)/.dev
	$(BIN)/python $(PYTEST) -m 'not slow and not installs' $(ARGS)

test-all: $(VENV)/.dev
	$(BIN)/python $(PYTEST) $(ARGS)

# The compiled build stands beside the editable one, and is used by whatever has it on its path.
COMPILED := DECKHANDS_PURE=0 PYTHONPATH=$(CURDIR)/build/compiled

build/compiled: $(VENV)/.dev setup.py $(SOURCES)
	@echo "Compiling the engine, which takes a minute or two ..."
	@rm -rf $@ build/lib.*
	@DECKHANDS_PURE=0 $(INSTALL) --no-deps --target $@ .

test-compiled: build/compiled
	$(COMPILED) $(BIN)/python $(PYTEST) $(ARGS)

# Every dependency at its lower bound, in an environment of its own. Old releases have no wheels
# for new Pythons, so use the oldest Python that Deckhands allows.
build/lowest/.installed: $(VENV)/.python pyproject.toml constraints.txt scripts/lower_bounds.py
	@echo "Installing the oldest dependencies that Deckhands allows in $(@D) ..."
	@$(BIN)/python -m venv --clear $(@D)
	@$(BIN)/python scripts/lower_bounds.py > $(@D)/requirements.txt
	@grep -E '^(hypothesis|psutil|pytest|pytest-xdist)==' constraints.txt >> $(@D)/requirements.txt
	@$(@D)/bin/python -m pip install --quiet --disable-pip-version-check --no-compile -r $(@D)/requirements.txt pandas -e .
	@touch $@

# Between them, these use each dependency. Warnings of deprecation come with age, and are no fault.
LOWEST_TESTS := adapters cli/test_pack_commands.py lab/test_workers.py packs/test_remarks.py \
	packs/test_spreadsheets.py server/test_addresses.py server/test_server.py storage/test_store.py \
	terminal/test_full_screen.py terminal/test_join.py test_promises.py
# The longest test among them uses nothing that its twin for Sea of Lies does not.
NOT_LOWEST := lost_connection and Crown

test-lowest: build/lowest/.installed
	build/lowest/bin/python $(PYTEST) -W ignore::DeprecationWarning -k 'not ($(NOT_LOWEST))' \
		$(LOWEST_TESTS:%=tests/%) $(ARGS)

# It installs what is committed. Name the interpreters: make test-installs PYTHONS="python3.11 python3.15"
test-installs: $(VENV)/.dev
	PYTHONS="$(or $(PYTHONS),$(PYTHON))" $(BIN)/python $(PYTEST) -m installs $(ARGS)

lint: $(VENV)/.dev node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent lint

bench: $(VENV)/.bench build/compiled site
	$(COMPILED) $(BIN)/python benchmarks/engine.py
	$(COMPILED) $(BIN)/python benchmarks/batch.py
	$(COMPILED) $(BIN)/python benchmarks/bots.py --parts speed
	$(BIN)/python benchmarks/load.py
	$(BIN)/python benchmarks/browser.py

soak: $(VENV)/.bench build/compiled
	$(COMPILED) $(BIN)/python benchmarks/soak.py $(ARGS)

screenshots: $(VENV)/.dev
	$(BIN)/python scripts/screenshots.py build/screenshots $(ARGS)

site: build/site/index.html

build/site/index.html: $(VENV)/.play node_modules $(SOURCES) scripts/build_site.py $(wildcard scripts/static_site/*.*)
	$(BIN)/python scripts/build_site.py

node_modules: package.json package-lock.json
	npm ci --silent
	@touch $@

$(VENV)/.python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || { \
		echo "Deckhands needs Python 3.11 or newer, and '$(PYTHON)' is missing or older."; \
		echo "Install one, or name it: make $(MAKECMDGOALS) PYTHON=python3.12"; exit 1; }
	@$(PYTHON) -c 'import venv, ensurepip' 2>/dev/null || { \
		echo "This Python has no venv module. On Debian or Ubuntu: sudo apt install python3-venv"; \
		echo "Elsewhere, install Python from python.org, or see the README for uv."; exit 1; }
	@$(PYTHON) -m venv $(VENV)
	@touch $@

$(VENV)/.play: $(VENV)/.python pyproject.toml constraints.txt
	@echo "Installing Deckhands in $(VENV) ..."
	@$(INSTALL) -e .
	@touch $@

$(VENV)/.dev $(VENV)/.bench: $(VENV)/.%: $(VENV)/.python pyproject.toml constraints.txt
	@echo "Installing Deckhands and its $* tools in $(VENV) ..."
	@$(INSTALL) -e '.[$*]'
	@touch $@ $(VENV)/.play
