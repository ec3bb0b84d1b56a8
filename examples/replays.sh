#!/bin/sh
# PROGRAM | replays.sh FILE [FIELD]...
# For the examples' checks. The program ends with "hash HEX", having recorded FILE. That recording
# must replay to the same hash in C alone, and no FIELD of its summary may be zero.
set -eu
printed=$(cat)
echo "$printed"
summary=$(soundscape replay --json "$1")
shift

expect() {
    echo "$summary" | grep -q "$1" || { echo "Expected $1 in $summary" >&2 && exit 1; }
}

expect "\"hash\": \"$(echo "$printed" | sed -n '$s/^hash //p')\""
for field; do expect "\"$field\": [1-9]"; done
