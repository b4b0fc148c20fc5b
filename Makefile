# `make run` to play and `make test` to check everything. Both create .venv.

PYTHON ?= $(shell for python in python3 python3.14 python3.13 python3.12 python3.11; do \
	$$python -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && echo $$python && break; done)
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt
EVERYTHING := --editable '.[env,postgres,sim,train]' --group dev
HAVE_NODE = sh .ci/tools have node

.PHONY: run test lint ruff format-check mypy layers prettier eslint tsc actionlint node-test pytest runtime tools node constraints
.NOTPARALLEL:

# Flags for the server go in ARGS: make run ARGS='--port 9000'
# What plays with no server is fetched meanwhile, once. If that fails, .venv/runtime.log says why.
run: .venv/run.stamp
	@if command -v npm >/dev/null; then nice $(BIN)/idoubtit runtime </dev/null >.venv/runtime.log 2>&1 & fi
	@exec $(BIN)/idoubtit serve $(ARGS)

# The linters take the time that the tests leave, and speak after them.
# One failed check does not hide the others, and what was skipped is said last.
test: tools node
	@said=$$(mktemp); nice $(MAKE) --no-print-directory --keep-going lint node-test >$$said 2>&1 & linters=$$!; \
	$(MAKE) --no-print-directory pytest; status=$$?; wait $$linters || status=$$?; \
	cat $$said; rm $$said; sh .ci/tools report && exit $$status

lint: ruff format-check mypy layers prettier eslint tsc actionlint

ruff: .venv/test.stamp
	$(BIN)/ruff check

format-check: .venv/test.stamp
	$(BIN)/ruff format --check

mypy: .venv/test.stamp
	$(BIN)/mypy

layers: .venv/test.stamp
	$(BIN)/lint-imports

prettier: node
	@if $(HAVE_NODE); then node_modules/.bin/prettier --check '{src,tests}/**/*.js'; fi

eslint tsc: node
	@if $(HAVE_NODE); then echo $@; node_modules/.bin/$@; fi

actionlint:
	@sh .ci/tools check_workflows

node-test: node
	@if $(HAVE_NODE); then node --test --test-reporter dot tests/js/*.test.js; fi

# One more worker than cores, since a test often waits for a browser or a server.
# Tests start many processes, which would each compile the source where Python may not keep its bytecode.
pytest: .venv/test.stamp node runtime
	@$(BIN)/python -m compileall -q src bench
	$(BIN)/pytest -n 3 --dist worksteal -q -ra --durations 5

runtime: .venv/test.stamp
	@if $(HAVE_NODE); then $(BIN)/idoubtit runtime; fi

tools: .venv/test.stamp
	@sh .ci/tools install

node:
	@if $(HAVE_NODE); then $(MAKE) --no-print-directory --silent node_modules/stamp; fi

# Pin the newest versions that pyproject.toml allows, for every platform.
constraints: .venv/test.stamp
	$(BIN)/python -m pip install --quiet uv
	$(BIN)/uv pip compile pyproject.toml --all-extras --group dev --universal --python-version 3.11 \
		--upgrade --no-header --no-annotate --quiet --output-file constraints.txt

.venv/created.stamp:
	@test -n '$(PYTHON)' || { echo 'idoubtit needs Python 3.11 or later: install it, or set PYTHON.' >&2; exit 1; }
	$(PYTHON) -m venv .venv
	@touch $@

.venv/run.stamp: pyproject.toml constraints.txt | .venv/created.stamp
	@echo 'Installing idoubtit into .venv ...'
	@$(INSTALL) --editable .
	@touch $@

# Dependency groups need pip 25.1.
.venv/test.stamp: pyproject.toml constraints.txt | .venv/created.stamp
	@echo 'Installing idoubtit and its development tools into .venv ...'
	@$(INSTALL) 'pip>=25.1'
	@$(INSTALL) $(EVERYTHING)
	@touch $@ .venv/run.stamp

node_modules/stamp: package.json
	npm install --no-audit --no-fund --loglevel error
	@touch $@
