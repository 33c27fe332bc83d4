PYTHON ?= python3
UV := .tools/uv/bin/uv
BIN := .venv/bin

# The public imagery that benchmarks, the starter recipe and the real_data tests read (docs/development.md).
WASTESCOPE_DATA ?= ../shared/data
override WASTESCOPE_DATA := $(abspath $(WASTESCOPE_DATA))
export WASTESCOPE_DATA

# The bus is tested on a real server. Where there is none, Debian's is unpacked into .tools.
NATS := .tools/nats/usr/sbin/nats-server
export PATH := $(PATH):/usr/sbin:$(abspath $(dir $(NATS)))

.PHONY: install nats demo test test-all lint bench bench-adapt bench-bus bench-catalog bench-gpu bench-ingest bench-interfaces bench-networks bench-pages bench-rates bench-scale bench-tanks accuracy starter

$(UV):
	$(PYTHON) -m venv .tools/uv
	.tools/uv/bin/pip install --quiet uv==0.14.0

install: $(UV)
	$(UV) sync --locked

nats:
	@command -v nats-server >/dev/null || .ci/get-nats .tools/nats

demo: install
	$(BIN)/wastescope demo --out build/demo

# Two test processes with two threads each would spin on each other's cores.
PYTEST := PYTHONDONTWRITEBYTECODE= OMP_NUM_THREADS=1 $(BIN)/pytest -n 2 --dist loadgroup

test: install nats
	$(PYTEST) -m "not thorough"

test-all: install nats
	$(PYTEST)

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: install
	$(BIN)/python benchmarks/speed.py --uv $(UV)

bench-gpu: install
	$(UV) run --no-sync --with geoai-py==0.43.1 python benchmarks/gpu.py

bench-bus: install nats
	$(BIN)/python benchmarks/bus.py

bench-catalog: install nats
	.ci/with-servers $(BIN)/python benchmarks/catalog.py

bench-ingest: install
	$(BIN)/python benchmarks/formats.py $(WASTESCOPE_DATA)
	$(BIN)/python benchmarks/ingest.py

accuracy: install
	$(BIN)/python benchmarks/accuracy.py $(WASTESCOPE_DATA)/santa-rosa/test
	$(BIN)/wastescope evaluate benchmarks/transfer.toml
	$(BIN)/python benchmarks/reviews.py $(WASTESCOPE_DATA)/santa-rosa/test

bench-adapt: install
	$(BIN)/python benchmarks/adapting.py $(WASTESCOPE_DATA)

bench-interfaces: install nats
	$(BIN)/python benchmarks/interfaces.py

bench-networks: install
	taskset -c 0 $(BIN)/python benchmarks/networks.py $(WASTESCOPE_DATA)

bench-pages: install
	$(BIN)/python benchmarks/pages.py

bench-rates: install
	$(BIN)/python benchmarks/rates.py $(WASTESCOPE_DATA)

bench-scale: install nats
	$(BIN)/python benchmarks/scale.py

bench-tanks: install
	$(BIN)/python benchmarks/tanks.py $(WASTESCOPE_DATA)

starter: install
	$(BIN)/python recipes/simulate.py build/simulated
	$(BIN)/wastescope train recipes/starter.toml --out build/starter-first
	$(BIN)/wastescope train recipes/starter.toml --start build/starter-first --out build/starter
	cp build/starter/*.* packages/segment/src/wastescope/segment/starter/
