# Tests, linters, fuzzers and benchmarks. docs/development.md says what each does.
# Debian's packages of pytest are for its own Python, which may not be the first on PATH.
PYTHON ?= $(firstword $(wildcard /usr/bin/python3) python3)
PYTEST = $(PYTHON) -m pytest -q -n auto --dist loadgroup -rs $(TESTS)
SANITIZED := build-sanitized
SANITIZERS := -DSNVCC_SANITIZED -fsanitize=address,undefined -fno-sanitize-recover=all
UNITS := $(patsubst tests/%.c,$(BUILD)/%,$(wildcard tests/unit/*_test.c))
FUZZERS := $(patsubst tests/%.c,$(BUILD)/%,$(wildcard tests/fuzz/*.c))
FUZZ_SECONDS ?= 600
CORE := $(BUILD)/obj/tests/unit/fixture.o $(GENERATED_OBJECTS) $(BUILD)/libsnvcc.a

.PHONY: test test-toolkits test-kernels units lint format fuzz fuzzers sweep bench rules-page
.SECONDARY:
test: all
	$(MAKE) BUILD=$(SANITIZED) SANITIZE='$(SANITIZERS)' all units
	SNVCC=$(SANITIZED)/snvcc $(PYTEST) tests

test-toolkits: all
	$(PYTEST) tests -k other_toolkit

test-kernels: all
	$(PYTEST) -rP tests/test_kernels.py

units: $(UNITS)
$(BUILD)/unit/%: $(BUILD)/obj/tests/unit/%.o $(CORE)
	@mkdir -p $(@D)
	$(COMPILE) $(LDFLAGS) $^ $(LIBS) -lcmocka -o $@

fuzzers: $(FUZZERS)
$(BUILD)/fuzz/%: $(BUILD)/obj/tests/fuzz/%.o $(CORE)
	@mkdir -p $(@D)
	$(COMPILE) $(LDFLAGS) -fsanitize=fuzzer $^ $(LIBS) -o $@

fuzz:
	$(MAKE) BUILD=build/fuzzing CC=clang SANITIZE='$(SANITIZERS) -fsanitize=fuzzer-no-link' fuzzers
	sh tests/fuzz/run.sh build/fuzzing/fuzz $(FUZZ_SECONDS) $(FUZZ)

sweep: all
	$(PYTHON) tests/bench/gcc_options.py

bench: all
	$(PYTHON) tests/bench/builds.py
	$(PYTHON) tests/bench/costs.py

rules-page: all
	$(PYTHON) tests/rules_page.py > docs/rules.md

C_FILES := $(wildcard src/*/*.c wrapper/*.c wrapper/*/*.c tests/*/*.c tests/*/*/*.c)
FORMATTED = $(shell find src wrapper share tests -regex '.*\.\(c\|h\|cu\|cuh\|cpp\)')
CUDA_HEADERS = -isystem $(shell nvcc --dryrun -c a.cu 2>&1 | sed -n 's/.* INCLUDES="-I\([^"]*\)".*/\1/p')
TIDIED := $(C_FILES:%=$(BUILD)/tidy/%.ok)

# These sources use removed APIs on purpose.
$(BUILD)/tidy/tests/kernels/old/%: CUDA_HEADERS += -DclockRate=major -DcudaThreadSynchronize=cudaDeviceSynchronize
$(BUILD)/tidy/%.ok: % .clang-tidy $(wildcard src/*/*.h wrapper/*.h wrapper/*/*.h)
	@clang-tidy --quiet $< -- $(PROJECT_FLAGS) $(CUDA_HEADERS) 2>/dev/null || { echo "clang-tidy: $<"; exit 1; }
	@mkdir -p $(@D) && touch $@

lint: $(TIDIED)
	clang-format --dry-run --Werror $(FORMATTED)
	shellcheck .ci/run share/setup.sh share/bash-completion/completions/snvcc tests/fuzz/run.sh \
	    tests/kernels/recording-compiler
	black --check --quiet --line-length 100 tests
	flake8 --max-line-length 100 --extend-ignore E203 tests # black puts spaces in slices
	yamllint --strict -c tests/yamllint.yaml rules tests/cases
	mandoc -T lint -W warning share/man/man1/snvcc.1

format:
	clang-format -i $(FORMATTED)
	black --quiet --line-length 100 tests

-include $(wildcard $(BUILD)/obj/tests/*/*.d)
