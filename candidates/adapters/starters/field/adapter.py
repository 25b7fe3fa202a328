"""A gridcheck adapter for a distance field. Run: gridcheck check -- python3 adapter.py"""

import heapq
import json
import math
import sys

Cell = tuple[int, int]
DIAGONAL = 1.0  # What a diagonal step costs. For math.sqrt(2), check with --ruleset moving-ai.
STEPS = [(dx, dy, DIAGONAL if dx and dy else 1.0) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]


# ---- YOUR CODE: make this function call your own. ----
def field(rows: list[str], start: Cell) -> list[list[float | None]]:
    """The least cost from the start to each cell, or None where there is no route. This is Dijkstra's search.

    rows[y][x] is "#" for a wall, or the cost of entering: "." for 1, or "2" to "9".
    """
    floor = {(x, y): 1 if c == "." else int(c) for y, row in enumerate(rows) for x, c in enumerate(row) if c != "#"}
    best, queue = {start: 0.0}, [(0.0, start)]
    while queue:
        spent, (x, y) = heapq.heappop(queue)
        if spent > best[x, y]:
            continue
        for dx, dy, length in STEPS:
            cell = x + dx, y + dy
            if cell in floor and (total := spent + length * floor[cell]) < best.get(cell, math.inf):
                if dx and dy and not ((x + dx, y) in floor and (x, y + dy) in floor):
                    continue  # A diagonal step cuts no corner.
                best[cell] = total
                heapq.heappush(queue, (total, cell))
    return [[best.get((x, y)) for x in range(len(row))] for y, row in enumerate(rows)]


# ---- THE ADAPTER: declare what you answer. Print your own messages to sys.stderr. ----
hello = {"protocol": 1, "name": "my-python", "ops": ["field"], "kinds": ["square8"], "validates": False}
hello["costs"] = True  # Without this, a map has only "." and "#".
hello["keeps_map"] = True  # A request has no "map" if it is that of the one before.
print(json.dumps(hello), flush=True)
for line in sys.stdin:
    request = json.loads(line)
    if "map" in request:
        rows = request["map"]
    print(json.dumps({"costs": field(rows, tuple(request["from"]))}), flush=True)
