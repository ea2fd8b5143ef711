# `make play` and `make test` do all their own set-up.

PYTHON ?= python3
VENV ?= .venv
export PATH := $(abspath $(VENV))/bin:$(PATH)
RUN := $(VENV)/bin/python
PIP := $(RUN) -m pip install --quiet
SYSTEM := sh scripts/system-packages.sh

BUILD_PACKAGES := g++ $(if $(filter /usr/bin/% /bin/%,$(shell command -v $(PYTHON))),python3-dev python3-venv)
PLAY_PACKAGES := libgl1 libegl1 libgl1-mesa-dri libxrender1 libxi6 libopenal1 fontconfig
TEST_PACKAGES := unzip xvfb xauth xdotool x11-xkb-utils x11-xserver-utils openbox libfribidi0 fonts-dejavu-core fonts-vlgothic fonts-tlwg-loma-ttf fonts-lohit-deva
PEER_PACKAGES := libbulletml-dev luajit
CROSS_PACKAGES := qemu-user $(if $(filter x86_64,$(shell uname -m)),\
    gcc-aarch64-linux-gnu libc6-dev-arm64-cross,gcc-x86-64-linux-gnu libc6-dev-amd64-cross)
CORE_SOURCES := setup.py $(shell find src/core -type f)

.PHONY: play test lint bench gate safety wheel flashes pictures clean build dev

play: build
	@if [ "$$(uname)" != Linux ] || [ -n "$$DISPLAY" ]; then \
	    $(RUN) -m arcade_gl; \
	else \
	    $(RUN) -m arcade_gl simulate polar-star --ticks 2900 --screenshot polar-star.png && \
	    echo "There is no display, so the autopilot played off screen: see polar-star.png."; \
	fi

test: dev
	$(RUN) -m pytest -q -n 2 --dist worksteal

lint: dev
	$(RUN) -m ruff check .
	$(RUN) -m ruff format --check .
	$(RUN) -m mypy
	$(VENV)/bin/lint-imports

bench: dev $(VENV)/.peers
	@$(SYSTEM) $(PEER_PACKAGES)
	$(RUN) -m benchmarks.report
	$(RUN) -m benchmarks.play

gate: dev
	@$(SYSTEM) $(PEER_PACKAGES)
	$(RUN) -m benchmarks.gate

safety: dev
	@$(SYSTEM) $(CROSS_PACKAGES)
	sh scripts/checked_build.sh
	sh scripts/cross_check.sh

wheel: dev
	sh scripts/wheel.sh

flashes: dev
	$(RUN) -m scripts.flash_survey

pictures: dev
	$(RUN) -m scripts.pictures

clean:
	rm -rf $(VENV) build wheelhouse src/*.egg-info src/arcade_gl/*.so

build: $(VENV)/.built
	@$(SYSTEM) $(PLAY_PACKAGES)

dev: build $(VENV)/.dev
	@$(SYSTEM) $(TEST_PACKAGES)

$(VENV)/.created:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and \
	    "Arcade GL needs Python 3.11 or later. Name one: make PYTHON=python3.12")'
	@$(SYSTEM) $(BUILD_PACKAGES)
	$(PYTHON) -m venv $(VENV)
	$(PIP) 'pip>=25.1'
	@touch $@

$(VENV)/.built: $(VENV)/.created pyproject.toml $(CORE_SOURCES)
	@echo "Building the core. The first time takes a few minutes."
	$(PIP) --editable .
	@touch $@

$(VENV)/.dev: $(VENV)/.created pyproject.toml
	$(PIP) --group dev --group build
	@touch $@

$(VENV)/.peers: $(VENV)/.created pyproject.toml
	$(PIP) --group peers
	$(PIP) --no-deps --group peers-arcade
	@touch $@
