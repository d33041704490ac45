# make            the optimised program, at build/snortlab
# make test       every test
# make site       the explorer and the manual as static files, in build/site
# make paper      the paper, at build/paper.pdf
# make site-test  the browser tests, against those files
# make sanitize   the C++ tests and the program under the address, undefined-behaviour and thread sanitizers
# make releases   the tests of each earlier release, against this code
# make lint       formatters, linters and type checkers
# make formal     the theorems in Lean, and the checker that is proved there, at build/snortlab-verified
# make formal-chain  the chain of triangles in Lean's kernel, which takes some minutes more
# make bench      the benchmarks; BENCH="outcome values" chooses some

JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
WERROR ?= OFF
# ON compiles each folder as one file, which is quicker from nothing. OFF is quicker after an edit.
UNITY ?= ON
PYTHON ?= python3
CONFIGURE = cmake --preset release --log-level=warning -DSNORTLAB_WERROR=$(WERROR) -DCMAKE_UNITY_BUILD=$(UNITY)
PYTEST = .venv/bin/pytest -q -n $(JOBS) --dist loadfile
BUILD = cmake --build --parallel $(JOBS) --preset
IN_LEAN = bin=$$(scripts/conda-tool lake lean4=$$(sed 's/.*:v//' formal/lean-toolchain)) && cd formal && \
  export PATH="$$bin:$$PATH" LEAN_NUM_THREADS=$(JOBS)
SANITIZED_TESTS = $(patsubst %,tests/cli/test_%.py,draw files play serve solve values)

# Without root or apt, scripts/install-packages puts the compiler and the libraries here.
export PATH := $(CURDIR)/.conda/bin:$(PATH)
export CMAKE_PREFIX_PATH := $(CURDIR)/.conda$(if $(CMAKE_PREFIX_PATH),:$(CMAKE_PREFIX_PATH))

.PHONY: program paper site site-test test-build test releases sanitize lint formal formal-chain bench clean
.NOTPARALLEL:

program:
	@scripts/install-packages build
	@test -e build/build.ninja || $(CONFIGURE) -DSNORTLAB_TESTS=OFF >/dev/null
	$(BUILD) release --target snortlab

site:
	@scripts/install-packages site
	@test -e build-wasm/build.ninja || { bin=$$(scripts/conda-tool --at-least emcc emscripten=4.0.9) && \
	  "$$bin/emcmake" cmake --preset wasm --log-level=warning >/dev/null; }
	$(BUILD) wasm
	@$(MAKE) --silent --no-print-directory .venv/docs-ready
	.venv/bin/python manual/write_manual.py build/site/manual

paper: program
	@scripts/install-packages paper
	@$(MAKE) --silent --no-print-directory .venv/docs-ready
	.venv/bin/python paper/write_paper.py

site-test: program site
	@scripts/install-packages test
	@$(MAKE) --silent --no-print-directory node_modules/ready
	PAGE=static npm test

test-build:
	@scripts/install-packages build test
	@$(MAKE) --silent --no-print-directory .venv/ready node_modules/ready
	$(CONFIGURE) -DSNORTLAB_PYTHON=ON -DPython_EXECUTABLE=$(CURDIR)/.venv/bin/python
	$(BUILD) release --target all tests

test: test-build
	ctest --preset release --parallel $(JOBS)
	$(PYTEST) -rfEs --no-fold-skipped tests
	scripts/test-browsers

releases: test-build
	JOBS=$(JOBS) scripts/check-releases

sanitize:
	@scripts/install-packages build test
	@$(MAKE) --silent --no-print-directory .venv/ready
	for preset in asan tsan; do \
	  cmake --preset $$preset --log-level=warning && $(BUILD) $$preset && \
	  ctest --preset $$preset --parallel $(JOBS) || exit; \
	done
	SNORTLAB=$(CURDIR)/build-asan/snortlab $(PYTEST) $(SANITIZED_TESTS)

lint: test-build
	@scripts/install-packages lint
	JOBS=$(JOBS) scripts/lint
	npm run lint
	npm run typecheck

formal:
	@$(IN_LEAN) && lake build && lake env lean Audit.lean
	@mkdir -p build
	cp -f formal/.lake/build/bin/snortlab-verified build/

formal-chain:
	@$(IN_LEAN) && lake build Chain

bench: test-build
	$(BUILD) release --target techniques one_table
	.venv/bin/python bench/run.py $(BENCH)

clean:
	rm -rf build build-asan build-tsan build-wasm build-arm64 build-libc++ formal/.lake

.venv/ready: requirements-dev.txt requirements-docs.txt
.venv/docs-ready: requirements-docs.txt
.venv/ready .venv/docs-ready:
	test -x .venv/bin/pip || $(PYTHON) -m venv .venv
	.venv/bin/pip install --quiet --disable-pip-version-check -r $<
	touch $@

node_modules/ready: package-lock.json
	npm ci --no-audit --no-fund
	touch $@
