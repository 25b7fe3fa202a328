"""A gridcheck adapter for a pathfinder. Run: gridcheck check -- python3 adapter.py"""

import heapq
import json
import math
import sys

Cell = tuple[int, int]
DIAGONAL = 1.0  # What a diagonal step costs. For math.sqrt(2), check with --ruleset moving-ai.
STEPS = [(dx, dy, DIAGONAL if dx and dy else 1.0) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]


# ---- YOUR CODE: make these two functions call your own. ----
def load(rows: list[str]) -> dict[Cell, int]:
    """Called for each new map. rows[y][x] is "#" for a wall, or the cost of entering: "." for 1, or "2" to "9"."""
    return {(x, y): 1 if c == "." else int(c) for y, row in enumerate(rows) for x, c in enumerate(row) if c != "#"}


def route(floor: dict[Cell, int], start: Cell, goal: Cell) -> list[Cell] | None:
    """Any cheapest route, with both ends, or None if there is none. This is A*."""
    best, parent, queue = {start: 0.0}, {start: start}, [(0.0, 0, 0.0, start)]
    while queue:
        _, _, spent, (x, y) = heapq.heappop(queue)
        if (x, y) == goal:
            cells = [goal]
            while cells[-1] != start:
                cells.append(parent[cells[-1]])
            return cells[::-1]
        if spent > best[x, y]:
            continue
        for dx, dy, length in STEPS:
            cell = x + dx, y + dy
            if cell in floor and (total := spent + length * floor[cell]) < best.get(cell, math.inf):
                if dx and dy and not ((x + dx, y) in floor and (x, y + dy) in floor):
                    continue  # A diagonal step cuts no corner.
                best[cell], parent[cell] = total, (x, y)
                at_least = max(abs(goal[0] - x - dx), abs(goal[1] - y - dy))
                heapq.heappush(queue, (total + at_least, at_least, total, cell))  # At a tie, nearest first.
    return None


# ---- THE ADAPTER: declare what you answer. Print your own messages to sys.stderr. ----
hello = {"protocol": 1, "name": "my-python", "ops": ["route"], "kinds": ["square8"], "validates": False}
hello["costs"] = True  # Without this, a map has only "." and "#".
hello["keeps_map"] = True  # A request has no "map" if it is that of the one before.
print(json.dumps(hello), flush=True)
for line in sys.stdin:
    request = json.loads(line)
    if "map" in request:
        level = load(request["map"])
    print(json.dumps({"cells": route(level, tuple(request["from"]), tuple(request["to"]))}), flush=True)
