PYTHON ?= $(shell scripts/find-python.sh)
BIN := .venv/bin
INSTALL := $(if $(shell command -v uv 2>/dev/null),uv pip install --python .venv --compile-bytecode,$(BIN)/pip install) --quiet
PROTOS := $(shell find proto -name '*.proto')
WEB_SOURCES := $(shell find web -type f -not -path '*/node_modules/*' -not -path '*/generated/*')
GATEWAY_SOURCES := $(shell find gateway -name '*.py')
CLIENT := gateway/wordhall_gateway/static/index.html

.PHONY: docs run up install build python kernels test test-web lint lint-python lint-web format lock
.PHONY: bench chaos check-install check-k8s check-keyboards check-monitoring check-pgbouncer check-screens
.PHONY: check-proxy check-browsers check-long check-full-disk check-image check-new-game help pictures
.PHONY: chaos-network check-upgrade

.DEFAULT_GOAL := run
include release.mk

run: ## Play: one process on SQLite. ARGS=--lan opens it to the home network
	$(MAKE) --jobs 2 build kernels
	$(BIN)/wordhall serve $(ARGS)

up: ## Play on private Postgres and NATS, with a process for each service
	$(MAKE) --jobs 2 build kernels
	scripts/install-programs.sh postgres nats-server
	$(BIN)/wordhall up $(ARGS)

install: build .venv/.test-tools ## Only the set-up: .venv/bin/wordhall, the client and the test tools
	scripts/install-programs.sh postgres nats-server chromium

build: python $(CLIENT)

# Every process starts sooner from bytecode, even where PYTHONDONTWRITEBYTECODE is set.
python: generated/.stamp
	@$(BIN)/python -m compileall -q cli gateway generated services

# A server compiles these by itself, but with only the CPU that the tests would leave it.
kernels: python
	$(BIN)/python -c 'from wordhall_solver.workers.warming import load_kernels; load_kernels()'

test-web: $(CLIENT)
	npm --prefix web test

test: ## Lint, types and the tests, on real Postgres, NATS and Chromium
	$(MAKE) --jobs 2 install kernels lint test-web
	$(BIN)/pytest --numprocesses 2 --dist loadfile --no-loadscope-reorder -m "not long"

check-long: install kernels ## The tests that build a wheel or a site of their own, or try a screen's rarer paths
	$(BIN)/pytest --numprocesses 2 --dist loadfile --no-loadscope-reorder -m long $(ARGS)

# Every script in benchmarks/. ANSWERS, GUESSES and WORDS name files to use in place of the
# built-in list. `make bench-NAME` runs one, and passes ARGS on.
BENCHMARKS := $(sort $(basename $(notdir $(wildcard benchmarks/[a-z]*))))
LISTS = $(if $(ANSWERS),--answers $(ANSWERS)) $(if $(GUESSES),--guesses $(GUESSES))
BENCH_capacity = --players 2000 --duration 70
BENCH_grid = $(WORDS)
BENCH_guesser = $(ANSWERS) $(GUESSES)
BENCH_review = $(LISTS)
BENCH_solver = $(LISTS)

chaos: python .venv/.test-tools ## Real games under a seeded schedule of faults. ARGS=--help lists them
	scripts/install-programs.sh postgres nats-server
	$(BIN)/python -m checks.chaos $(ARGS)

chaos-network: python .venv/.test-tools ## Several faults at once, between hosts. Needs root. ARGS=--help says more
	scripts/install-programs.sh postgres nats-server ip nft wirefilter dpipe vde_plug
	unshare --net --ipc --pid --fork --kill-child --mount-proc $(BIN)/python -m checks.chaos.network $(ARGS)

LAST_RELEASE ?= 6ab3f5e3961d38aa6ccb253c6292a14ff8a1fb23
check-upgrade: build/releases/$(LAST_RELEASE)/.built build .venv/.test-tools ## The last release is upgraded under load, and then restored
	scripts/install-programs.sh postgres nats-server
	$(BIN)/python -m checks.chaos.upgrade $(<D) $(ARGS)

build/releases/%/.built:
	mkdir -p $(@D)
	git archive $* | tar --extract --directory $(@D)
	$(MAKE) --directory $(@D) build
	@touch $@

check-browsers: build/browser-tools/.installed build .venv/.test-tools ## The main journeys in Firefox and WebKit
	scripts/install-programs.sh firefox-esr WebKitWebDriver Xvfb
	SE_OFFLINE=true $(BIN)/pytest checks/browsers $(ARGS)

build/browser-tools/.installed:
	scripts/install-from-conda-forge.sh "$(abspath $(@D))" geckodriver
	@touch $@

check-install: python .venv/.test-tools ## pip installs the last commit from git, and it plays every mode
	scripts/install-programs.sh postgres nats-server
	$(BIN)/pytest checks/test_git_install.py

check-k8s: build/k8s-tools/.installed $(TOOLS)/.installed build .venv/.test-tools ## The manifests, and a day of operating them
	scripts/install-programs.sh postgres nats-server prometheus bwrap openssl
	$(TOOLS)/actionlint -shellcheck $(TOOLS)/shellcheck
	$(BIN)/pytest checks/k8s $(ARGS)

build/k8s-tools/.installed:
	scripts/install-from-conda-forge.sh "$(abspath $(@D))" \
		kubernetes-server=1.34 kubernetes-client=1.34 etcd kustomize docker-compose
	@touch $@

check-image: build/image/.made python .venv/.test-tools ## The Dockerfile builds, and its image plays. Needs root
	scripts/install-programs.sh bwrap
	$(BIN)/pytest checks/test_image.py $(ARGS)

build/image/.made: infra/Dockerfile scripts/make-base-images.sh
	scripts/install-programs.sh buildah debootstrap
	scripts/make-base-images.sh "$(abspath $(@D))"
	@touch $@

check-monitoring: build .venv/.test-tools ## A real Prometheus runs the queries of the dashboard and the alerts
	scripts/install-programs.sh postgres nats-server prometheus
	$(BIN)/pytest checks/test_monitoring.py

check-full-disk: python .venv/.test-tools ## `serve` and `up` on a small file system that fills. Needs Linux
	scripts/install-programs.sh postgres nats-server
	$(BIN)/pytest checks/test_full_disk.py

check-pgbouncer: python .venv/.test-tools ## The database's contract, through a real PgBouncer
	scripts/install-programs.sh postgres pgbouncer
	$(BIN)/pytest checks/test_pgbouncer.py

check-proxy: install ## A game through real nginx and Caddy, over TLS and under a sub-path; and the doctor
	scripts/install-programs.sh nginx caddy openssl systemd-analyze
	$(BIN)/pytest checks/proxy $(ARGS)

check-new-game: install ## The game of docs/adding-a-game.md is built, and played in Chromium
	$(BIN)/pytest checks/test_new_game.py

check-keyboards: install ## Dead keys, AltGr and compose on real layouts. Needs Debian's chromium
	scripts/install-programs.sh xvfb xdotool browser-window
	$(BIN)/pytest checks/test_keyboards.py $(ARGS)

check-screens: install ## Every screen at four sizes in both themes. Contact sheets go to build/screens
	$(BIN)/pytest checks/screens $(ARGS)

bench: ## Speed, memory and capacity. One benchmark's failure does not stop the rest
	$(MAKE) --jobs 1 --keep-going $(BENCHMARKS:%=bench-%)

bench-large-list: python .venv/.test-tools ## What a million-word list costs other players
	$(BIN)/python -m checks.large_list $(ARGS)

bench-%: python .venv/.test-tools
	scripts/install-programs.sh postgres nats-server
	$(BIN)/python -m benchmarks.$* $(BENCH_$*) $(ARGS)

pictures: install ## The README's screenshots, and the picture in a link's preview
	$(BIN)/python -m tests.browser.readme_picture
	$(BIN)/python -m tests.browser.preview_picture

lint: lint-python lint-web ## Style, types, import rules and the contracts

lint-python: python .venv/.test-tools
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

lint-web: $(CLIENT)
	npm --prefix web run lint
	cd infra/k6 && ../../web/node_modules/.bin/biome check --error-on-warnings

format: .venv/.test-tools web/node_modules/.package-lock.json ## Fix the style
	$(BIN)/ruff check --fix-only --quiet
	$(BIN)/ruff format --quiet
	npm --prefix web run --silent format

docs: python ## Write the lists of settings and commands, and the PrometheusRule, again
	$(BIN)/python scripts/generate_reference.py

lock: ## Pin every indirect dependency again, after a change to pyproject.toml. Needs uv
	uv pip compile --quiet --universal --no-header --python-version 3.11 pyproject.toml \
		--group build --output-file requirements/run.txt
	uv pip compile --quiet --universal --no-header --python-version 3.11 \
		--group test --constraints requirements/run.txt --output-file requirements/test.txt

help: ## This list
	@awk -F ':.*## ' '/^[a-z0-9-]+:.*## / { printf "make %-17s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)

# Its last file, not its first: without Debian's python3-venv, it stops half made.
$(BIN)/activate:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Wordhall needs Python 3.11 or later. Name one with PYTHON=")'
	$(PYTHON) -m venv .venv

.venv/.installed: requirements/run.txt pyproject.toml | $(BIN)/activate
	$(INSTALL) --requirement requirements/run.txt
	$(INSTALL) --no-deps --no-build-isolation --editable .
	@touch $@

.venv/.test-tools: requirements/test.txt .venv/.installed
	$(INSTALL) --requirement requirements/test.txt
	@touch $@

generated/.stamp: $(PROTOS) .venv/.installed
	$(BIN)/python scripts/generate_protos.py
	@touch $@

generated/rest.schema.json: $(GATEWAY_SOURCES) generated/.stamp
	$(BIN)/python scripts/generate_rest_schema.py

web/node_modules/.package-lock.json: web/package-lock.json
	@scripts/check-node.sh
	npm --prefix web ci --no-audit --no-fund

$(CLIENT): $(WEB_SOURCES) generated/rest.schema.json web/node_modules/.package-lock.json
	npm --prefix web run --silent build -- --logLevel warn
