#!/bin/bash
set -euo pipefail
here=$(dirname "$0")
mcs -unsafe -warnaserror -out:Duel.exe "$here/Duel.cs" "$BINDINGS/Soundscape.cs"
mono Duel.exe | "$here/../replays.sh" duel.replay kills on_beat
