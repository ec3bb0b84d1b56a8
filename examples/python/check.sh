#!/bin/bash
set -euo pipefail
here=$(dirname "$0")
PYTHONPATH=$BINDINGS "$PYTHON" -B "$here/duels.py" golem melee |
    "$here/../replays.sh" duel.replay kills on_beat
