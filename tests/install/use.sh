#!/bin/sh
# Uses the installed command, and the authoring library through pkg-config and through CMake.
set -eu
here=$(dirname "$0")

echo 'enemies: { brute: { extends: melee } }' >mod.yaml
soundscape list enemies --pack mod.yaml | grep -qx brute

eval "cc \"\$here/load_mod.c\" $(pkg-config --cflags --libs soundscape-author) -o load_mod"
./load_mod

cmake -S "$here" -B cmake >/dev/null
cmake --build cmake >/dev/null
cmake/load_mod
