#!/bin/bash
# The fight must be a real one, among walls, and replay in a program that has no Box2D.
set -euo pipefail
here=$(dirname "$0")
cmake -S "$here" -B . >/dev/null
cmake --build . >/dev/null
./arena arena.replay | tee report | "$here/../replays.sh" arena.replay kills
grep -q '^5 kills .*; [1-9][0-9]* of' report
