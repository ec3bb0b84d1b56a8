#!/bin/bash
# run.sh FUZZER TARGET SECONDS: fuzzes one target, and keeps its corpus and log beside the fuzzer.
set -euo pipefail
fuzzer=$1 target=$2 seconds=$3
home=$(dirname "$fuzzer")/targets/$target
mkdir -p "$home/corpus"
if [ -d "tests/fuzz/seeds/$target" ]; then cp "tests/fuzz/seeds/$target"/* "$home/corpus"; fi

# With as many features as a game reaches, the entropic schedule would take most of the time.
TIMEFORMAT='%0U s of CPU'
if { time FUZZ_TARGET=$target FUZZ_SEEDS=$home/corpus "$fuzzer" "$home/corpus" \
    -max_total_time="$seconds" -timeout=20 -entropic=0 -seed="${FUZZ_SEED:-0}" \
    -artifact_prefix="$home/"; } >"$home/log" 2>&1; then
    echo "  FUZZ   $target: $(grep -o '[0-9]* runs' "$home/log"), $(tail -1 "$home/log")"
else
    grep -v '^#[0-9]\|^Base64\|^0x\|fuzzer::' "$home/log" | tail -60 | cut -c-200
    echo "To see it again: FUZZ_TARGET=$target $fuzzer FILE"
    exit 1
fi
