"""Serves one of python-tcod's views, or its line as `los`. Run: gridcheck laws -- python3 adapter.py shadow"""

import argparse
import json
import sys

import numpy as np
import tcod.constants
import tcod.los
import tcod.map

ALGORITHMS: dict[str, int] = {
    name.removeprefix("FOV_").lower().replace("_", "-"): value
    for name, value in vars(tcod.constants).items()
    if name.startswith("FOV_")
}


def fov(rows: list[str], x: int, y: int, radius: int, algorithm: int) -> list[tuple[int, int]]:
    transparent = np.frombuffer("".join(rows).encode(), np.uint8).reshape(len(rows), -1) != ord("#")
    # tcod counts in (row, column). Radius 0 is passed on, though tcod takes it for no limit.
    ys, xs = tcod.map.compute_fov(transparent, (y, x), radius, light_walls=True, algorithm=algorithm).nonzero()
    return list(zip(xs.tolist(), ys.tolist(), strict=True))


def sight(rows: list[str], start: tuple[int, int], end: tuple[int, int]) -> bool:
    return all(rows[y][x] != "#" for x, y in tcod.los.bresenham(start, end)[1:-1].tolist())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("algorithm", choices=[*ALGORITHMS, "los"])
    name = parser.parse_args().algorithm
    op = "sight" if name == "los" else "fov"
    hello = {"protocol": 1, "name": f"tcod {name}", "ops": [op], "kinds": ["square8"], "validates": False}
    print(json.dumps(hello), flush=True)
    for line in sys.stdin:
        request = json.loads(line)
        rows, (x, y) = request["map"], request["from"]
        if op == "sight":
            print(json.dumps({"visible": sight(rows, (x, y), tuple(request["to"]))}), flush=True)
        else:
            print(json.dumps({"cells": fov(rows, x, y, request["radius"], ALGORITHMS[name])}), flush=True)


if __name__ == "__main__":
    main()
