BUILD ?= build
CFLAGS ?= -O2 -g
WARNINGS := -Wall -Wextra -Wconversion
# After the user's flags, since identical results on every platform depend on them.
EXACT := -std=c11 -ffp-contract=off -fno-math-errno

RUNTIME_SOURCES := $(filter-out lib/author/%,$(wildcard lib/*/*.c))
AUTHOR_SOURCES := $(wildcard lib/author/*.c)
TEST_SOURCES := $(filter-out tests/bench/%,$(wildcard tests/*/*.c))
objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(1))

.PHONY: lib test
lib: $(BUILD)/libsoundscape.a

$(BUILD)/obj/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(WARNINGS) $(CFLAGS) $(EXACT) -fPIC -fvisibility=hidden -Iinclude -Ilib -Itests -MMD -MP -c $< -o $@

$(BUILD)/libsoundscape.a: $(call objects,$(RUNTIME_SOURCES))
	$(RM) $@ && $(AR) rcs $@ $^

$(BUILD)/tests: $(call objects,$(TEST_SOURCES) $(AUTHOR_SOURCES)) $(BUILD)/libsoundscape.a
	$(CC) $(CFLAGS) $^ $(shell pkg-config --libs check yaml-0.1) -lm -o $@

test: $(BUILD)/tests
	$(BUILD)/tests

-include $(wildcard $(BUILD)/obj/*/*.d $(BUILD)/obj/*/*/*.d)
