# Fuzzing, long runs, the files that later releases must open, and how much of lib/ the tests reach.

.PHONY: fuzz soak coverage formats

FUZZ_TARGETS := rules api save clock mixer replay formula yaml pack profile midi stepmania osu tiled png
FUZZ_SOURCES := $(call find,tests/fuzz,*.c) tests/soak/invariants.c tests/support/forge.c \
	frontend-sdl/files/png.c frontend-sdl/basics/common.c
SOAK_SOURCES := $(call find,tests/soak,*.c)
FLAGS_tests/fuzz = $(FLAGS_tests) -D_GNU_SOURCE
TARGET ?= $(FUZZ_TARGETS)
FUZZ_SECONDS ?= 2

# Only the library guides the search, and only its readers' comparisons are worth their cost.
ifdef FUZZING
FLAGS_lib += -fsanitize-coverage=inline-8bit-counters,pc-table
FLAGS_lib/author += -fsanitize-coverage=trace-cmp
FLAGS_frontend-sdl += -fsanitize-coverage=inline-8bit-counters,pc-table,trace-cmp
endif

fuzz: $(STOCK) ## Fuzz each target, or those in TARGET, for FUZZ_SECONDS under the sanitizers
	+$(call variant,fuzz) CC=$(CLANG) CFLAGS='-O1 -g1 $(SANITIZERS)' FUZZING=1 $(TARGET:%=fuzz-%)

fuzz-%: $(BUILD)/fuzzer
	$(Q)tests/fuzz/run.sh $< $* $(FUZZ_SECONDS)

$(BUILD)/fuzzer: $(call objects,$(FUZZ_SOURCES)) $(AUTHOR) $(RUNTIME)
	$(call link,-fsanitize=fuzzer $(call package_libs,$(AUTHOR_PACKAGES)))

RUNS ?= 2000
HOURS ?= 24
GAMES ?= stock $(patsubst %/,%,$(wildcard examples/games/*/))

soak: $(GAMES:%=soak/%) ## For each of GAMES, check every tick of HOURS in one world, then of RUNS runs by bots

$(GAMES:%=soak/%): soak/%: $(BUILD)/soak
	$(Q)$< $* $(RUNS) $(HOURS)

$(BUILD)/soak: $(call objects,$(SOAK_SOURCES)) $(AUTHOR) $(RUNTIME)
	$(call link,$(call package_libs,$(AUTHOR_PACKAGES)))

formats: $(BUILD)/tests ## After raising a format's version, add its files to tests/world/formats
	$(Q)WRITE_FORMATS=1 CK_RUN_SUITE=world/formats $<

# The tests' threads race on the counters, which can leave a branch with a negative count.
coverage: $(STOCK) ## Run the tests, and fail if they reach under 90% of the lines in lib/
	$(Q)$(RM) $(call find,$(BUILD)/coverage,*.gcda)
	+$(call variant,coverage) CC=gcc CFLAGS='-O1 -g --coverage' test
	$(Q)gcovr --filter lib/ --fail-under-line 90 --html-details $(BUILD)/coverage/index.html \
		--gcov-ignore-parse-errors --print-summary $(BUILD)/coverage/obj/lib
