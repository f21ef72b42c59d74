"""Compare pool with two depression-filling libraries, in depths and in time.

    pip install richdem2 diplib matplotlib
    python3 crates/pool/benches/compare_with_libraries.py

All three run on one thread and join cells by their sides. Exits 1 if any depth differs.
"""

import io
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

import diplib
import numpy as np
import richdem
from matplotlib.cbook import get_sample_data
from numpy.typing import NDArray

Heights = NDArray[np.int32]
Timed = tuple[float, Heights]


def run_ours(*arguments: str, text: str = "") -> str:
    command = ["cargo", "run", "--quiet", "--release", "--example", "timed_depths", "--"]
    folder = Path(__file__).parent
    return subprocess.check_output([*command, *arguments], input=text, text=True, cwd=folder)


def shape(name: str) -> Heights:
    return np.loadtxt(io.StringIO(run_ours("shape", name)), dtype=np.int32, skiprows=1)


def with_ours(heights: Heights) -> tuple[float, float, Heights]:
    text = io.StringIO()
    np.savetxt(text, heights, fmt="%d", header="%d %d" % heights.shape, comments="")
    solve, trace, depths = run_ours("solve", text=text.getvalue()).splitlines()
    return float(solve), float(trace), np.array(depths.split(), np.int32).reshape(heights.shape)


def with_richdem(heights: Heights) -> Timed:
    filled = richdem.rdarray(heights.copy(), no_data=-1, geotransform=[0, 1, 0, 0, 0, -1])
    started = time.perf_counter()
    richdem.FillDepressions(filled, in_place=True, topology="D4")
    return time.perf_counter() - started, np.asarray(filled) - heights


def with_diplib(heights: Heights) -> Timed:
    brim = heights.copy()
    brim[1:-1, 1:-1] = heights.max()
    started = time.perf_counter()
    filled = diplib.MorphologicalReconstruction(brim, heights, 1, "erosion")
    return time.perf_counter() - started, np.asarray(filled) - heights


def best_of_five(library: Callable[[Heights], Timed], heights: Heights) -> Timed:
    return min((library(heights) for _ in range(5)), key=lambda timed: timed[0])


def main() -> int:
    diplib.SetNumberOfThreads(1)
    grids = {
        "noise16": shape("noise16"),
        "terrain": shape("terrain"),
        "Jacksboro fault": get_sample_data("jacksboro_fault_dem.npz")["elevation"].astype(np.int32),
    }
    print("| grid | volume | `solve` | `trace` | richdem2 | diplib | ratio | depths |")
    print("| --- | --: | --: | --: | --: | --: | --: | --- |")
    all_equal = True
    for name, heights in grids.items():
        solve, trace, depths = with_ours(heights)
        peers = [best_of_five(library, heights) for library in (with_richdem, with_diplib)]
        equal = all(np.array_equal(depths, theirs) for _, theirs in peers)
        all_equal &= equal
        times = [solve, trace, *(seconds for seconds, _ in peers)]
        per_cell = " | ".join(f"{seconds * 1e9 / heights.size:.1f}" for seconds in times)
        ratio, verdict = min(times[2:]) / solve, "equal" if equal else "DIFFERENT"
        print(f"| {name} | {depths.sum(dtype=np.int64):,} | {per_cell} | {ratio:.1f}x | {verdict} |")
    return 0 if all_equal else 1


if __name__ == "__main__":
    sys.exit(main())
