#!/bin/sh
# screenshot.sh DEMO FILE.png [SEED]: photographs a bot's run just after the blow that it lands
# with the most enemy attacks under way, in the first world.
set -eu
run="$1 --bot --seed ${3:-4} --every 1000000"
frame=$($run --frames 40000 --trace /dev/stdout | awk -F '\t' '
    $1 == "region_completed" { done = 1 }
    $1 == "preview" && $5 > 1 { lands[$5] = $3 }
    $1 == "preview_cancelled" { delete lands[$5] }
    $1 == "damaged" && $5 == 1 && $4 ~ /sword/ && !done {
        coming = 0
        for (enemy in lands) coming += lands[enemy] > $2 + 8000
        if (coming > most) { most = coming; frame = int($2 / 800) + 5 }
    }
    END { print frame }')
$run --frames "$frame" --screenshot "$2"
