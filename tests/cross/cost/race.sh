#!/bin/bash
# race.sh BUILD times the same work from each language: load a save of 1,000 entities, then 600
# times heal the player, tick, take the events, read all views, and add up their places and health.
# Each program prints its CPU microseconds a tick, the sum and the hash. The least time counts.
set -euo pipefail
here=$(realpath "$(dirname "$0")")
build=$(realpath "$1")
mkdir -p "$build/cost"
cd "$build/cost"
export LD_LIBRARY_PATH="$build" PYTHONPATH=. LC_ALL=C

cp "$build"/bindings/* .
cc -O2 -I"$here/../../../include" "$here/crowd.c" -L"$build" -lsoundscape -o crowd
mcs -unsafe -optimize -out:Crowd.exe "$here/Crowd.cs" Soundscape.cs
./crowd --write-scene >crowd.save

from() {
    echo "$1 $("${@:2}" <crowd.save)"
}

for _ in {1..15}; do
    from C ./crowd
    from Lua luajit "$here/crowd.lua"
    from 'C#' mono Crowd.exe
    from Python "$PYTHON" -B "$here/crowd.py"
    from Python-loop "$PYTHON" -B "$here/crowd.py" --loop
done | awk '
    NR == 1 { result = $3 " " $4; print "language\tus_a_tick\ttimes_C" }
    $3 " " $4 != result { print "The result differs from " result ": " $0; failed = 1; exit }
    !($1 in least) { order[++count] = $1; least[$1] = $2 }
    $2 < least[$1] { least[$1] = $2 }
    END {
        if (failed) exit 1
        for (i = 1; i <= count; i++)
            printf "%s\t%.1f\t%.2f\n", order[i], least[order[i]], least[order[i]] / least["C"]
    }'
