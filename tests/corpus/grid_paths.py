"""Holds our paths against the optimal lengths published with the Moving AI grid benchmarks."""

import subprocess
import sys
from pathlib import Path

TOLERANCE = 0.001


def check_map(bench: Path, scenarios: Path) -> bool:
    optimal = [float(line.split()[-1]) for line in scenarios.read_text().splitlines()[1:] if line]
    printed = subprocess.run([bench, "scenarios", scenarios.with_suffix(""), scenarios],
                             check=True, capture_output=True, text=True).stdout
    worst = max(abs(float(found) - length)
                for found, length in zip(printed.split(), optimal, strict=True))
    print(f"{scenarios.stem}: {len(optimal)} paths, at most {worst:.5f} from optimal")
    return worst <= TOLERANCE


def main(build: Path, corpus: Path) -> int:
    maps = sorted((corpus / "movingai").glob("*.scen"))
    failed = [path.stem for path in maps if not check_map(build / "bench", path)]
    for name in failed if maps else ["no scenarios were found"]:
        print(f"FAILED: {name}")
    return 1 if failed or not maps else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), Path(sys.argv[2])))
