#!/bin/bash
# Plays the game for a bar, with no screen or sound card.
set -euo pipefail
here=$(dirname "$0")
cp "$here"/{conf,draw}.lua "$BINDINGS/soundscape.lua" .
cat "$here/main.lua" "$here/check.lua" >main.lua
XDG_DATA_HOME=$PWD XDG_RUNTIME_DIR=$PWD ALSOFT_DRIVERS=null timeout 60 xvfb-run --auto-servernum love . |
    "$here/../replays.sh" love/soundscape-example/last.replay on_beat
[ -z "${SCREENSHOTS:-}" ] || cp love/soundscape-example/screenshot.png "$SCREENSHOTS/love.png"
