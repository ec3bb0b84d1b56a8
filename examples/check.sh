#!/bin/sh
# Builds and runs minimal.c in each way that an installed library can be found.
set -eu
here=$(dirname "$0")

wins() {
    "$1" | tail -n 1 | grep -qx won || { echo "$1 did not win its fight" >&2 && exit 1; }
}

# pkg-config escapes spaces for a shell to read.
eval "cc \"\$here/minimal.c\" $(pkg-config --cflags --libs soundscape) -o shared"
eval "cc -static \"\$here/minimal.c\" $(pkg-config --static --cflags --libs soundscape) -o static"
cmake -S "$here" -B cmake >/dev/null
cmake --build cmake >/dev/null

for program in ./shared ./static cmake/minimal cmake/minimal-shared; do wins $program; done
