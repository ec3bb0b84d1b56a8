# How any source becomes an object, and objects a library or a program.

# V=1 shows each command in full.
Q := $(if $(V),,@)
say = $(if $(V),,@printf '  %-6s %s\n' '$(1)' '$(2)')

# $(call find,FOLDERS,PATTERNS): the matching files at any depth.
find = $(sort $(foreach folder,$(1),$(wildcard $(addprefix $(folder)/,$(2))) \
	$(call find,$(patsubst %/.,%,$(wildcard $(folder)/*/.)),$(2))))
objects = $(patsubst %,$(BUILD)/obj/%.o,$(basename $(1)))

# $(call variant,NAME): make again in a folder of its own, with the stock game baked only once.
JOBS = $(if $(filter -j%,$(MAKEFLAGS)),,-j$(shell getconf _NPROCESSORS_ONLN))
variant = $(Q)$(MAKE) $(JOBS) BUILD=$(BUILD)/$(1) STOCK=$(STOCK)

# Other libraries' headers count as system headers, so that only our code is held to our warnings.
package_flags = $(patsubst -I%,-isystem %,$(filter -I%,$(shell $(PKG_CONFIG) --cflags $(1))))
package_libs = $(shell $(PKG_CONFIG) --libs $(1))

# Searched last, so that a cross compiler takes xxhash.h from this machine and nothing else.
XXHASH_INCLUDE ?= $(or $(shell $(PKG_CONFIG_FOR_BUILD) --variable=includedir libxxhash 2>/dev/null),/usr/include)
XXHASH_FLAGS = -idirafter $(XXHASH_INCLUDE)

WARNINGS := -Wall -Wextra -Wconversion
# These follow the user's flags, since identical results on every platform depend on them.
EXACT := -ffp-contract=off -fno-math-errno

# $(call folder_flags,SOURCE): FLAGS_<folder> of the nearest folder that has them.
folder_flags = $(if $(filter-out undefined,$(origin FLAGS_$(1))),$(FLAGS_$(1)),$(if \
	$(findstring /,$(1)),$(call folder_flags,$(patsubst %/,%,$(dir $(1))))))
source_flags = $(if $(filter %.cpp,$(1)),-std=c++17,-std=c11) $(EXACT) -Iinclude $(call folder_flags,$(1))

# $(call remember,TEXT) rewrites its target only when TEXT differs, which rebuilds what depends on it.
remember = @mkdir -p $(@D) && printf '%s\n' '$(subst ','\'',$(1))' >$@.new && \
	if cmp -s $@.new $@; then rm $@.new; else mv $@.new $@; fi

.PHONY: always
SETTINGS := $(BUILD)/obj/settings
$(SETTINGS): always
	$(call remember,$(CC) $(CXX) $(WARNINGS) $(EXACT) $(CPPFLAGS) $(CFLAGS) $(CXXFLAGS) $(LDFLAGS) \
		$(foreach name,$(sort $(filter FLAGS_%,$(.VARIABLES))),$(value $(name))))

# Deleting a source must also take its object out of the archives and programs.
SOURCE_LIST := $(BUILD)/obj/sources
$(SOURCE_LIST): always
	$(call remember,$(foreach name,$(sort $(filter %_SOURCES,$(.VARIABLES))),$($(name))))

# $(call compile,COMPILER AND USER'S FLAGS)
define compile
$(call say,CC,$<)
@mkdir -p $(@D)
$(Q)$(1) $(call source_flags,$<) -MMD -MP -c $< -o $@
endef

$(BUILD)/obj/%.o: %.c $(SETTINGS)
	$(call compile,$(CC) $(WARNINGS) $(CPPFLAGS) $(CFLAGS))

$(BUILD)/obj/%.o: %.cpp $(SETTINGS)
	$(call compile,$(CXX) $(WARNINGS) $(CPPFLAGS) $(CXXFLAGS))

# A cross compiler's objects need its own archiver for their index.
ifeq ($(origin AR),default)
AR = $(shell $(CC) -print-prog-name=$(if $(findstring wasm,$(CC) $(CFLAGS)),llvm-ar,ar))
endif

define archive
$(call say,AR,$@)
$(Q)$(RM) $@ && $(AR) qcs $@ $(filter %.o,$^)
endef

# $(call link,LIBRARIES AND FLAGS)
LINKER = $(CC)
define link
$(call say,LINK,$@)
$(Q)$(LINKER) $(CFLAGS) $(LDFLAGS) $(filter %.o %.a,$^) $(1) -lm -o $@
endef
