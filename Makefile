PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
OLDEST ?= build/oldest

.PHONY: report published test test-plain test-compiled test-prices test-matches test-oldest oldest engine lint checks benchmark train reference schema notebooks notebook-outputs

report: $(VENV)/.installed
	$(BIN)/pitchlab report --quality quick

published: $(VENV)/.installed
	$(BIN)/pitchlab report --quality standard --out reports/published

# On two cores, the compile overlaps what does not need it.
test:
	$(MAKE) -j2 engine lint test-plain test-compiled

test-plain: $(VENV)/.installed-dev
	$(BIN)/pytest -m "not compiled"

test-compiled: test-prices test-matches

# Only the first part needs the six races' gold rate, so that it is measured once. The second has
# enough of the other tests to take about as long.
UNPRICED := tests/sim/matches tests/sim/rulebook/checks tests/analysis/topics/league \
	tests/analysis/commands/test_season.py tests/analysis/pricing/test_luck.py tests/sim/foresight \
	tests/training

test-prices: engine
	$(BIN)/pytest -m compiled $(addprefix --ignore=,$(UNPRICED))

test-matches: engine
	$(BIN)/pytest -m compiled $(UNPRICED)

# Every direct dependency at its lower bound. PYTHON must be the oldest that is supported.
oldest: | $(OLDEST)/bin/python
	$(OLDEST)/bin/python -m tests.install.bounds > $(OLDEST)/bounds.txt
	$(OLDEST)/bin/python -m pip install --quiet --constraint $(OLDEST)/bounds.txt \
		--editable ".[dask,notebooks,test]"

# It has its own compiled engine and saved matches, so that none comes from newer versions.
test-oldest: oldest
	NUMBA_CACHE_DIR=$(abspath $(OLDEST))/numba $(OLDEST)/bin/pytest -o cache_dir=$(OLDEST)/pytest $(TESTS)

engine: $(VENV)/.installed-dev
	$(BIN)/python -c "from pitchlab.sim.batch import warm_up; warm_up()"

lint: $(VENV)/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

checks: $(VENV)/.installed-dev
	$(BIN)/python -m checks $(PARTS)

benchmark: $(VENV)/.installed
	$(BIN)/python -m benchmarks.speed $(PARTS)

train: $(VENV)/.installed-dev
	$(BIN)/python -m training $(PARTS)

reference schema: $(VENV)/.installed
	$(BIN)/python -m manual

notebooks: $(VENV)/.installed-notebooks
	$(BIN)/jupyter lab notebooks

notebook-outputs: $(VENV)/.installed-dev
	$(BIN)/python notebooks/store_outputs.py $(PARTS)

$(BIN)/python $(OLDEST)/bin/python:
	$(PYTHON) -m venv $(@:/bin/python=)

$(VENV)/.installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

$(VENV)/.installed-%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[$*]"
	touch $@
