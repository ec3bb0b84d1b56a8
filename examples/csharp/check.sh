#!/bin/bash
set -euo pipefail
here=$(dirname "$0")
mcs -unsafe -warnaserror -out:Duel.exe "$here/Duel.cs" "$BINDINGS/Soundscape.cs"
# P/Invoke names the library alone, so Mono must be told its folder.
LD_LIBRARY_PATH=$(pkg-config --variable=libdir soundscape) mono Duel.exe |
    "$here/../replays.sh" duel.replay kills on_beat
