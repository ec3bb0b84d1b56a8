#!/bin/bash
# check.sh BUILD TARBALL installs from the checkout and from the release, and uses each result as a
# stranger would.
set -Eeuo pipefail
trap 'echo "$0:$LINENO: failed: $BASH_COMMAND" >&2' ERR
build=$1
tarball=$(realpath "$2")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cp -R examples tests/install "$scratch"

use_installed() {
    local prefix=$1
    tools/run-example.sh "$prefix" "$scratch/examples/check.sh"
    tools/run-example.sh "$prefix" "$scratch/install/use.sh"
}

echo "  CHECK  an install from the checkout, staged and then put in place"
prefix="$scratch/my prefix"
make -s install BUILD="$build" PREFIX="$prefix" DESTDIR="$scratch/stage" >/dev/null
mv "$scratch/stage$prefix" "$prefix"
use_installed "$prefix"

echo "  CHECK  CMake and the demo after the install has moved"
mv "$prefix" "$scratch/moved"
cmake -S "$scratch/examples" -B "$scratch/cmake" -DCMAKE_PREFIX_PATH="$scratch/moved" >/dev/null
MAKEFLAGS='' cmake --build "$scratch/cmake" >/dev/null
"$scratch/cmake/minimal-shared" >/dev/null
demo() {
    env -C "$scratch" SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy \
        moved/bin/soundscape-demo --bot --frames 2
}
demo >/dev/null
# It must be those assets that it found, not the checkout's.
mv "$scratch/moved/share" "$scratch/share"
if demo >/dev/null 2>&1; then false; fi
mv "$scratch/share" "$scratch/moved/share"

echo "  CHECK  uninstall"
make -s uninstall PREFIX="$scratch/moved"
test -z "$(find "$scratch/moved" ! -type d)"

echo "  CHECK  the release's runtime, with no authoring library to be had"
tar -xzf "$tarball" -C "$scratch"
release=$scratch/$(basename "$tarball" .tar.gz)
mkdir "$scratch/absent"
for header in yaml.h jansson.h expat.h zlib.h zstd.h; do
    echo "#error $header is not installed" >"$scratch/absent/$header"
done
CPATH="$scratch/absent" make -s -C "$release" lib BUILD=build CFLAGS=-O0 CC_FOR_BUILD=false \
    PKG_CONFIG=false PKG_CONFIG_FOR_BUILD=false >/dev/null

echo "  CHECK  an install from the release"
make -s -C "$release" install BUILD=build CFLAGS=-O0 PREFIX="$scratch/release" >/dev/null
use_installed "$scratch/release"
cmp <("$build/soundscape" play --json) <("$scratch/release/bin/soundscape" play --json)
