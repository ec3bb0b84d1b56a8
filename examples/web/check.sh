#!/bin/bash
set -euo pipefail
here=$(dirname "$0")
cp "$here"/*.html "$here"/*.mjs "$BINDINGS/soundscape.mjs" "$WASM" .
timeout 60 node "$here/check.mjs" | "$here/../replays.sh" game.replay on_beat
[ -z "${SCREENSHOTS:-}" ] || cp screenshot.png "$SCREENSHOTS/web.png"
