# Installing, and the source release.

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include

# A relative folder is under the prefix.
under_prefix = $(if $(filter /%,$(firstword $(1))),$(1),$(PREFIX)/$(1))
override BINDIR := $(call under_prefix,$(BINDIR))
override LIBDIR := $(call under_prefix,$(LIBDIR))
override INCLUDEDIR := $(call under_prefix,$(INCLUDEDIR))

# The demo finds its assets from where it stands.
TO_SHARE = $(DESTDIR)$(BINDIR)/../share/soundscape
TO_BIN = $(DESTDIR)$(BINDIR)
TO_LIB = $(DESTDIR)$(LIBDIR)
TO_HEADERS = $(DESTDIR)$(INCLUDEDIR)/soundscape
TO_CMAKE = $(TO_LIB)/cmake/soundscape

# $(call describe,FILE,FOLDER) installs pkgconfig/FILE.in with its blanks filled.
describe = install -d '$(2)' && sed -e 's|@PREFIX@|$(PREFIX)|' -e 's|@LIBDIR@|$(LIBDIR)|' \
	-e 's|@INCLUDEDIR@|$(INCLUDEDIR)|' -e 's|@VERSION@|$(VERSION)|' \
	-e 's|@ABI_VERSION@|$(ABI_VERSION)|' -e 's|@AUTHOR_PACKAGES@|$(AUTHOR_PACKAGES)|' \
	-e 's|@SHARED_FILE@|$(call shared_file,$${name},.$(VERSION))|' -e 's|@BINDIR@|$(BINDIR)|' \
	-e 's|@SONAME@|$(call shared_file,$${name},.$(ABI_VERSION))|' -e 's|@EXE@|$(EXE)|' \
	pkgconfig/$(1).in >'$(2)/$(1)' && chmod 644 '$(2)/$(1)'

# $(call install_shared,NAME)
install_shared = install -m 644 $(firstword $(call shared_files,$(1))) '$(TO_LIB)' && \
	cp -P $(wordlist 2,3,$(call shared_files,$(1))) '$(TO_LIB)'

# $(call copy_bindings,FOLDER,LIBRARY FOLDER) tells those that load a library where it is.
copy_bindings = install -d '$(1)' && for file in $(notdir $(wildcard $(SHIPPED_BINDINGS)/*.*)); do \
	sed -E 's|^((local )?LIBRARY_FOLDER = )""|\1"$(2)"|' $(SHIPPED_BINDINGS)/$$file >'$(1)'/$$file; done

.PHONY: install install-lib uninstall dist

install-lib: $(RUNTIME) $(SHARED) ## Install the runtime alone, static and shared, and the bindings
	$(if $(filter /%,$(firstword $(PREFIX))),,$(error PREFIX must start with /, unlike "$(PREFIX)"))
	$(call say,COPY,the runtime to $(DESTDIR)$(PREFIX))
	$(Q)install -d '$(TO_HEADERS)' '$(TO_LIB)'
	$(Q)install -m 644 $(PUBLIC_HEADERS) '$(TO_HEADERS)'
	$(Q)install -m 644 $(RUNTIME) '$(TO_LIB)'
	$(Q)$(call install_shared,soundscape)
	$(Q)$(call copy_bindings,$(TO_SHARE)/bindings,$(LIBDIR)) && chmod -R a+rX '$(TO_SHARE)'
	$(Q)$(call describe,soundscape.pc,$(TO_LIB)/pkgconfig)
	$(Q)$(call describe,soundscape-config.cmake,$(TO_CMAKE))
	$(Q)$(call describe,soundscape-config-version.cmake,$(TO_CMAKE))

install: all install-lib ## Install everything under PREFIX, staged in DESTDIR
	$(call say,COPY,the authoring library and the programs to $(DESTDIR)$(PREFIX))
	$(Q)install -m 644 $(AUTHOR) '$(TO_LIB)'
	$(Q)$(call install_shared,soundscape-author)
	$(Q)$(call describe,soundscape-author.pc,$(TO_LIB)/pkgconfig)
	$(Q)$(call describe,soundscape-author-static.pc,$(TO_LIB)/pkgconfig)
	$(Q)install -d '$(TO_BIN)' '$(TO_SHARE)'
	$(Q)install $(CLI) $(DEMO) '$(TO_BIN)'
	$(Q)cp -R frontend-sdl/assets '$(TO_SHARE)' && chmod -R a+rX '$(TO_SHARE)'

uninstall: ## Remove what install put under PREFIX
	$(Q)$(RM) -r '$(TO_HEADERS)' '$(TO_CMAKE)' '$(TO_SHARE)'
	$(Q)$(RM) '$(TO_BIN)/$(notdir $(CLI))' '$(TO_BIN)/$(notdir $(DEMO))' \
		$(foreach file,$(notdir $(RUNTIME) $(AUTHOR) \
		$(call shared_files,soundscape) $(call shared_files,soundscape-author)) \
		$(patsubst %.in,%,$(wildcard pkgconfig/*.pc.in)),'$(TO_LIB)/$(file)')

RELEASE := libsoundscape-$(VERSION)
RELEASE_FILES := Makefile CMakeLists.txt LICENSE $(wildcard *.md) .ci .clang-format .clang-tidy \
	docs pkgconfig $(CODE_FOLDERS)
# What git ignores in the Godot project, as patterns for tar. A release can be packed without git.
GODOT_PRODUCTS = sed -e '/^\#/d' -e 's|/$$||' -e 's|^/|$(RELEASE)/examples/godot/|' examples/godot/.gitignore

dist: $(STOCK) ## Pack the sources, with the stock game baked, as build/libsoundscape-VERSION.tar.gz
	$(call say,TAR,$(BUILD)/$(RELEASE).tar.gz)
	$(Q)$(RM) -r $(BUILD)/$(RELEASE) && mkdir -p $(BUILD)/$(RELEASE)
	$(Q)cp -Rp $(RELEASE_FILES) $(BUILD)/$(RELEASE)
	$(Q)cp $(STOCK) $(BUILD)/$(RELEASE)/$(SHIPPED_STOCK)
	$(Q)$(GODOT_PRODUCTS) | tar -czf $(BUILD)/$(RELEASE).tar.gz -C $(BUILD) --sort=name \
		--owner=0 --group=0 --exclude=__pycache__ --exclude='*~' --exclude-from=- $(RELEASE)
	$(Q)$(RM) -r $(BUILD)/$(RELEASE)

.PHONY: check-install examples

check-install: all dist ## Install from here and from the release, and use each from outside
	+$(Q)PYTHON=$(PYTHON) tests/install/check.sh $(BUILD) $(BUILD)/$(RELEASE).tar.gz

# An example is run by the check.sh in its folder, which finds the installed declarations in
# $BINDINGS and the browser build in $WASM. With SCREENSHOTS=folder the games leave pictures there.
examples: all wasm ## Build and run each example against an installed copy
	+$(Q)$(MAKE) install PREFIX='$(abspath $(BUILD))/examples' DESTDIR=
	$(Q)export PYTHON=$(PYTHON) BINDINGS='$(abspath $(BUILD))/examples/share/soundscape/bindings' \
		WASM='$(abspath $(BUILD))/cross/wasm32/soundscape.wasm' ASSETS='$(CURDIR)/frontend-sdl/assets'; \
	for script in $(call find,examples tests/abi,check.sh); do \
		echo "  RUN    $$script"; \
		tools/run-example.sh '$(abspath $(BUILD))/examples' "$$PWD/$$script" || exit 1; \
	done
