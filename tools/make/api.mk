# All that is generated from the public headers: bindings, the reference and the ABI baseline.

GENERATE = CLANG=$(CLANG) $(PYTHON) -B -m tools.api
BINDINGS := $(BUILD)/bindings/soundscape.py
# Kept among the sources too, so that installing them needs no clang.
SHIPPED_BINDINGS := tools/bindings
ABIS := $(BUILD)/libsoundscape.abi $(BUILD)/libsoundscape-author.abi
ABI_BASELINES := tests/abi

.PHONY: bindings api api-files reference

bindings: $(BINDINGS) ## Write declarations for Lua, Python, C# and JavaScript to build/bindings

$(BINDINGS): $(PUBLIC_HEADERS) $(call find,tools/api,*.py *.in)
	$(call say,GEN,$(@D))
	$(Q)$(GENERATE) bindings $(@D)

api: $(STOCK) ## After changing a public header, regenerate docs/api, tools/bindings and the ABI baseline
	+$(strict) api-files

api-files: $(BINDINGS) $(BUILD)/api $(ABIS)
	$(Q)$(RM) -r docs/api && mkdir -p docs $(ABI_BASELINES)
	$(Q)mkdir -p $(SHIPPED_BINDINGS) && cp $(BUILD)/bindings/*.* $(SHIPPED_BINDINGS)
	$(Q)cp -R $(BUILD)/api docs/api && cp $(ABIS) $(ABI_BASELINES)

reference: $(BUILD)/content-reference.md ## After changing a field table, regenerate its page
	$(Q)cp $< docs/content-reference.md

$(BUILD)/content-reference.md: $(CLI)
	$(Q)$(CLI) reference >$@

$(BUILD)/api: always
	$(call say,GEN,$@)
	$(Q)$(RM) -r $@ && $(GENERATE) reference $@

# The ABI is each exported function as a user's compiler sees it, through the headers alone: the
# library's own debugging information would add all that lies behind the opaque handles. The layout
# is the same on every 64-bit machine, so the baseline names none.
#
# $(call write_abi,LIBRARIES) describes the functions that just one of them exports.
define write_abi
$(call say,GEN,$@)
$(Q)nm --dynamic --defined-only --just-symbols $(1) | LC_ALL=C sort | uniq -u | sed 's/.*/__typeof__(&) *abi_&;/' | \
	$(CC) -g -shared -Iinclude $(PUBLIC_HEADERS:include/%=-include %) -x c - -o $@.so
$(Q)abidw --no-architecture --no-corpus-path --no-comp-dir-path --no-elf-needed --no-show-locs \
	--type-id-style hash --out-file $@ $@.so
endef

$(BUILD)/libsoundscape.abi: $(SHARED) $(PUBLIC_HEADERS)
	$(call write_abi,$(SHARED))

$(BUILD)/libsoundscape-author.abi: $(AUTHOR_SHARED) $(SHARED) $(PUBLIC_HEADERS)
	$(call write_abi,$(AUTHOR_SHARED) $(SHARED))

lint-reference: $(BUILD)/api $(BUILD)/content-reference.md $(BINDINGS)
	$(call say,LINT,docs/api)
	$(Q)diff -ru docs/api $< || { echo 'docs/api is stale: run `make api`.'; exit 1; }
	$(Q)diff -ru $(SHIPPED_BINDINGS) $(BUILD)/bindings || \
		{ echo '$(SHIPPED_BINDINGS) is stale: run `make api`.'; exit 1; }
	$(Q)diff -u docs/content-reference.md $(BUILD)/content-reference.md || \
		{ echo 'docs/content-reference.md is stale: run `make reference`.'; exit 1; }

lint-abi: $(ABIS)
	$(call say,LINT,the ABI)
	$(Q)for abi in $^; do \
		abidiff --no-added-syms --leaf-changes-only $(ABI_BASELINES)/$${abi##*/} $$abi >$$abi.diff || { \
		cat $$abi.diff; \
		echo 'The ABI changed. If that is meant, run `make api` and say so in CHANGELOG.md.'; exit 1; }; \
	done
