#!/bin/sh
# Uses the installed command, and the authoring library through pkg-config, CMake and Python.
set -eu
here=$(dirname "$0")

echo 'enemies: { brute: { extends: melee } }' >mod.yaml
soundscape list enemies --pack mod.yaml | grep -qx brute

for package in soundscape-author soundscape-author-static; do
    eval "cc \"\$here/load_mod.c\" $(pkg-config --cflags --libs $package) -o load_mod"
    ./load_mod
done
if ldd load_mod | grep soundscape; then exit 1; fi

# A program that never listens to audio needs none of the libraries for it.
eval "cc \"\$here/load_mod.c\" $(pkg-config --cflags --libs-only-L soundscape) -l:libsoundscape-author.a \
    -l:libsoundscape.a $(pkg-config --libs yaml-0.1 jansson expat zlib libzstd) -lm -o load_mod"
./load_mod

cmake -S "$here" -B cmake >/dev/null
cmake --build cmake >/dev/null
cmake/load_mod

# With no help from the loader's path: the binding knows where its library was installed.
prefix=$(dirname "$(command -v soundscape)")/..
PYTHONPATH="$prefix/share/soundscape/bindings" \
    "$PYTHON" -B "$here/../examples/python/editor.py" >edited
grep -q '^at 5 s it has [1-4][0-9]* of 5000 ' edited
grep -q '^mod.yaml:4:5: unknown key "helth"' edited
grep -q '^at 10 s .* of 5000 ' edited
grep -q '^at 15 s .* of 9000 ' edited
