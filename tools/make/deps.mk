# Debian's and Ubuntu's names for all that the project needs. Nothing else installs anything.

DEPS := gcc libc6-dev pkg-config libxxhash-dev libyaml-dev libjansson-dev \
	libsdl2-dev libsdl2-mixer-dev libstb-dev check
DEPS_bench := g++ libchipmunk-dev libtcod-dev librecast-dev
DEPS_lint := $(DEPS_bench) clang clang-format clang-tidy shellcheck flake8 mypy \
	python3-numpy abigail-tools

.PHONY: deps
deps: ## Install missing packages; FOR="bench lint cross examples" adds those targets' tools
	$(Q)tools/install-packages.sh $(sort $(DEPS) $(foreach target,$(FOR),$(or \
		$(DEPS_$(target)),$(error FOR takes bench, lint, cross and examples, not "$(target)"))))

# In `make -j deps test`, nothing may compile until the packages are there.
ifneq ($(filter deps,$(MAKECMDGOALS)),)
$(SETTINGS) $(BAKER_SOURCES:%.c=$(BUILD)/host/%.o) $(BUILD)/host/tools/bake_stock.o: | deps
endif
