"""Holds `soundscape sync` against two common recipes on logs of real audio callbacks."""

import bisect
import csv
import math
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

Points = list[tuple[float, float]]
SETTLING = 5.0


def estimate(program: Path, callbacks: Points) -> Points:
    with tempfile.NamedTemporaryFile("w", suffix=".csv") as trace:
        trace.write("t_s,frames\n")
        trace.writelines(f"{t:.6f},{round(p * 48000)}\n" for t, p in callbacks)
        trace.flush()
        rows = subprocess.check_output([program, "sync", trace.name], text=True).splitlines()
    return [(int(t) / 1e6, int(p) / 1e6) for t, p in map(str.split, rows[1:])]


def latest(callbacks: Points, time: float) -> tuple[float, float]:
    return callbacks[bisect.bisect(callbacks, (time, math.inf)) - 1]


def extrapolate(callbacks: Points, times: list[float]) -> Points:
    output, reading = [], 0.0
    for time in times:
        then, position = latest(callbacks, time)
        reading = max(reading, position + time - then)
        output.append((time, reading))
    return output


def damp(callbacks: Points, times: list[float]) -> Points:
    output, reading, before, reported, raw = [], 0.0, times[0], 0.0, True
    for time in times:
        position = latest(callbacks, time)[1]
        eased = position + (reading + time - before - position) * 0.5 ** ((time - before) / 0.08)
        if raw:
            eased, raw = position, position == reported
        elif abs(position - eased) > 1 / 30:
            eased, raw = position, True
        reading, before, reported = max(reading, eased), time, position
        output.append((time, reading))
    return output


def misses(points: Points, through: Points) -> list[float]:
    slope, intercept = statistics.linear_regression(*zip(*through))
    return [(p - slope * t - intercept) * 1000 for t, p in points]


def rms(values: list[float]) -> float:
    return math.sqrt(statistics.fmean(value * value for value in values))


def between(points: Points, start: float, end: float) -> Points:
    return points[bisect.bisect(points, (start,)):bisect.bisect(points, (end,))]


def jitter(output: Points) -> float:
    blocks = [between(output, t, t + 2) for t in range(int(SETTLING), int(output[-1][0]) + 1, 2)]
    return rms([miss for block in blocks if len(block) > 2 for miss in misses(block, block)])


def tracking(output: Points, callbacks: Points) -> float:
    return rms([misses([(t, p)], between(callbacks, t - 1, t + 1))[0]
                for t, p in output if t >= SETTLING])


def check_long(program: Path, name: str, callbacks: Points) -> bool:
    output = estimate(program, callbacks)
    times = [t for t, _ in output]
    ours, first, second = map(
        jitter, (output, extrapolate(callbacks, times), damp(callbacks, times)))
    scaled = [[(t * scale, p) for t, p in callbacks] for scale in (1, 0.99, 1.01)]
    errors = [tracking(estimate(program, trace), trace) for trace in scaled]
    print(f"{name}: jitter {ours:.3f} ms, Extrapolate {first:.3f}, Damp {second:.3f}; "
          f"tracking error at most {max(errors):.2f} ms")
    allowed = min(first, second) / 2 if name.startswith("pulse_") else first
    return ours <= allowed and max(errors) < 3


def check_stall(program: Path, name: str, callbacks: Points) -> bool:
    resumed = max(zip(callbacks, callbacks[1:]), key=lambda pair: pair[1][0] - pair[0][0])[1][0]
    settled = between(estimate(program, callbacks), resumed + 0.5, math.inf)
    worst = max(map(abs, misses(settled, between(callbacks, resumed, math.inf))))
    print(f"{name}: within {worst:.2f} ms from half a second after the stall")
    return worst < 5


def main(build: Path, corpus: Path) -> int:
    traces = sorted((corpus / "audio-traces").glob("*.csv"))
    failed = [] if traces else ["no traces were found"]
    for path in traces:
        with path.open() as file:
            callbacks = [(float(row["t_s"]), int(row["frames"]) / 48000)
                         for row in csv.DictReader(file)]
        check = check_stall if path.stem.startswith("stall") else check_long
        if not check(build / "soundscape", path.stem, callbacks):
            failed.append(path.stem)
    for name in failed:
        print(f"FAILED: {name}")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), Path(sys.argv[2])))
