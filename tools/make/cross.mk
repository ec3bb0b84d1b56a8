# Builds for other platforms, and the check that they all compute the same game.

WASI_CFLAGS ?= --target=wasm32-wasi --sysroot=/usr
MINGW_CC ?= x86_64-w64-mingw32-gcc

PLATFORMS := gcc-O0 gcc-O2 clang aarch64 wasm32 windows
ON_gcc-O0 := CC=gcc CFLAGS=-O0
ON_gcc-O2 := CC=gcc CFLAGS=-O2
ON_clang := CC=$(CLANG) CFLAGS='-O3 -march=native'
ON_aarch64 := CC=aarch64-linux-gnu-gcc CFLAGS=-O2 LDFLAGS=-static
ON_wasm32 := CC=$(CLANG) CFLAGS='-O2 $(WASI_CFLAGS)'
ON_windows := CC=$(MINGW_CC) CFLAGS=-O2 CPPFLAGS=-DSCAPE_BUILD_SHARED

.PHONY: cross bench-languages wasm dll $(PLATFORMS:%=cross-%)

wasm: $(STOCK) ## Build the runtime for browsers, as build/cross/wasm32/soundscape.wasm
	+$(call variant,cross/wasm32) $(ON_wasm32) $(BUILD)/cross/wasm32/soundscape.wasm

dll: $(STOCK) ## Build the runtime for Windows, as build/cross/windows/soundscape.dll
	+$(call variant,cross/windows) $(ON_windows) $(BUILD)/cross/windows/soundscape.dll

$(BUILD)/soundscape.wasm: $(RUNTIME_OBJECTS) $(SOURCE_LIST)
	$(call link,-mexec-model=reactor \
		$(addprefix -Xlinker --,export-dynamic export=malloc export=free strip-debug))

$(BUILD)/soundscape.dll: $(RUNTIME_OBJECTS) $(SOURCE_LIST)
	$(call link,-shared -static-libgcc -Xlinker --out-implib=$@.a)

# Windows needs the suffix, and the others do not mind it.
$(BUILD)/verify.exe: $(call objects,tests/cross/verify.c) $(RUNTIME)
	$(call link)

cross-wasm32: wasm
cross-windows: dll
$(PLATFORMS:%=cross-%): cross-%: $(STOCK)
	+$(call variant,cross/$*) $(ON_$*) $(BUILD)/cross/$*/verify.exe

cross: $(PLATFORMS:%=cross-%) $(CLI) $(SHARED) $(BINDINGS) ## Compare hashes on each platform and in each language
	$(Q)PYTHON=$(PYTHON) MINGW_CC=$(MINGW_CC) tests/cross/check.sh $(BUILD)

bench-languages: $(SHARED) $(BINDINGS) ## Time a tick and a read from Lua, C# and Python against C
	$(Q)PYTHON=$(PYTHON) tests/cross/cost/race.sh $(BUILD)
