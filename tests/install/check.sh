#!/bin/bash
# check.sh BUILD TARBALL installs from the checkout, builds the release in each way, and uses each
# result as a stranger would. `make check-install` sets PYTHON.
set -Eeuo pipefail
trap 'echo "$0:$LINENO: failed: $BASH_COMMAND" >&2' ERR
build=$(realpath "$1")
tarball=$(realpath "$2")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cp -R examples tests/install "$scratch"

use_installed() {
    local prefix=$1
    ASSETS=$prefix/share/soundscape/assets tools/run-example.sh "$prefix" "$scratch/examples/check.sh"
    tools/run-example.sh "$prefix" "$scratch/install/use.sh"
}

echo "  CHECK  that the release holds nothing that git ignores"
tar -tzf "$tarball" | cut -d/ -f2- | grep . >"$scratch/listing"
if git check-ignore --stdin <"$scratch/listing"; then false; fi

echo "  CHECK  an install from the checkout, staged and then put in place"
prefix="$scratch/my prefix"
make -s install BUILD="$1" PREFIX="$prefix" LIBDIR=lib DESTDIR="$scratch/stage" >/dev/null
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

# fetch_and_fight NAME OPTION...
fetch_and_fight() {
    env -u CFLAGS cmake -S "$scratch/install/fetched" -B "$scratch/$1" "${@:2}" >/dev/null
    MAKEFLAGS='' cmake --build "$scratch/$1" --parallel "$(nproc)" >/dev/null
    "$scratch/$1/game" | cmp - "$scratch/fight"
}
"$scratch/cmake/minimal" >"$scratch/fight"

echo "  CHECK  CMake fetching a git repository, with no authoring library to be had"
git init -q -b main "$scratch/repository"
git ls-files -z --cached --others --exclude-standard | tar --null -T - -c | tar -C "$scratch/repository" -x
git -C "$scratch/repository" add .
git -C "$scratch/repository" -c user.name=check -c user.email=check@example.com commit -qm Sources
mkdir "$scratch/absent"
for header in yaml.h jansson.h expat.h zlib.h zstd.h sndfile.h; do
    echo "#error $header is not installed" >"$scratch/absent/$header"
done
CPATH="$scratch/absent" PKG_CONFIG_LIBDIR="$scratch/absent" \
    fetch_and_fight from-git -DREPOSITORY="file://$scratch/repository"

echo "  CHECK  CMake fetching the release, with the command but no audio"
fetch_and_fight from-release -DTARBALL="$tarball" -DSOUNDSCAPE_AUTHOR=ON -DSOUNDSCAPE_AUDIO=OFF
if "$scratch"/from-release/_deps/soundscape-build/soundscape beats frontend-sdl/assets/music/hub.ogg \
    2>"$scratch/refusal"; then false; fi
grep -q 'this build has no audio' "$scratch/refusal"
(cd "$scratch" && "$build/soundscape" init mod && "$build/soundscape" pack mod -o mod.pack) >/dev/null
cmp "$scratch/mod.pack" "$scratch/from-release/mod.pack"

echo "  CHECK  make in the release: the runtime with no authoring library to be had, then everything"
tar -xzf "$tarball" -C "$scratch"
release=$scratch/$(basename "$tarball" .tar.gz)
in_release() { make -s -C "$release" BUILD=build CFLAGS=-O0 "$@" >/dev/null; }
CPATH="$scratch/absent" PKG_CONFIG_LIBDIR="$scratch/absent" in_release lib
if PKG_CONFIG_LIBDIR="$scratch/absent" in_release 2>"$scratch/refusal"; then false; fi
grep -q libyaml-dev "$scratch/refusal"
in_release install PREFIX="$scratch/release"
use_installed "$scratch/release"
cmp <("$build/soundscape" play --json) <("$scratch/release/bin/soundscape" play --json)
