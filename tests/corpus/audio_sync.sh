#!/bin/sh
# Holds audio sync to its targets on logs of real callbacks: half of either recipe's jitter on a
# sound card (pulse_*), else no more than Extrapolate's; 3 ms of tracking error; 5 ms after a stall.
failed=0
for trace in "$2"/audio-traces/*.csv; do
    "$1/bench" trace "$trace" | awk -F '\t' -v name="$(basename "$trace" .csv)" '
        $1 == "stall" { seen = 1; bad = $3 >= 5e6; figures = sprintf("%.2f ms after it", $3 / 1e6) }
        $1 == "sync" {
            seen = 1
            words = split($7, word, " ")
            if (name ~ /^pulse_/ ? $3 > $5 / 2 : $4 == "Extrapolate" && $3 > $5) bad = 1
            if (word[words - 1] >= 3) bad = 1
            peers = peers sprintf(", %s %.3f", $4, $5 / 1e6)
            figures = sprintf("jitter %.3f ms%s; tracking %s ms", $3 / 1e6, peers, word[words - 1])
        }
        END { print (bad || !seen ? "FAILED: " : "") name ": " figures; exit bad || !seen }' || failed=1
done
exit $failed
