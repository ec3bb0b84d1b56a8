#!/bin/bash
# Builds the C examples against headers whose structs end early, as an older release's would, and
# runs them with today's shared library. They must print the same, and touch nothing past a struct.
set -euo pipefail
cp "$(dirname "$0")"/../../examples/{minimal,clock}.c .
cp -R "$(pkg-config --variable=includedir soundscape)/soundscape" .

# shorten STRUCT FIELD drops the fields after that one.
shorten() {
    local header
    header=$(grep -l "^} $1;" soundscape/*.h)
    awk -v struct="$1" -v field="[ *]$2;" '
        $0 == "} " struct ";" { inside = dropping = 0 }
        dropping { dropped++ }
        !dropping { print }
        $0 == "typedef struct " struct " {" { inside = 1 }
        inside && $0 ~ field { dropping = 1 }
        END { if (!dropped) { print struct " has nothing to drop" >"/dev/stderr"; exit 1 } }
    ' "$header" >shorter.h
    mv shorter.h "$header"
}

shorten scape_world_desc subject
shorten scape_event amount
shorten scape_view pose
shorten scape_progress outcome
shorten scape_song_desc bpm
shorten scape_clock_desc song

for example in minimal clock; do
    eval "cc $example.c $(pkg-config --cflags --libs soundscape) -o today"
    eval "cc -fsanitize=address -I. $example.c $(pkg-config --libs soundscape) -o older"
    ./today >expected
    ./older | diff expected -
done
