#!/bin/sh
# Every run audits itself. They go on until one is won, so that each stage has been played.
set -eu
cp "$(dirname "$0")"/*.[ch] .
eval "cc -O2 main.c peer.c $(pkg-config --cflags --libs soundscape) -o rollback"
for seed in $(seq 20); do
    ./rollback "$seed" >report
    if grep -q '^won' report; then break; fi
done
cat report
grep -q '^won' report
[ "$(grep -c 'rewinds of up to 8 ticks' report)" = 2 ]
