"""A gridcheck adapter. Run: gridcheck check -- python3 adapter.py"""

import json
import sys


# ---- YOUR CODE: make these two functions call your own. rows[y][x] is "#" for a wall. ----
def sight(rows: list[str], x: int, y: int, to_x: int, to_y: int) -> bool:
    dx, dy = abs(to_x - x), abs(to_y - y)
    step_x, step_y = (1 if to_x > x else -1), (1 if to_y > y else -1)
    lead = dx - dy  # Which side of this cell the line leaves by; at 0 it leaves by the corner.
    while x != to_x or y != to_y:
        if lead > 0:
            x, lead = x + step_x, lead - 2 * dy
        elif lead < 0:
            y, lead = y + step_y, lead + 2 * dx
        elif "#" in (rows[y][x + step_x], rows[y + step_y][x]):
            return False
        else:
            x, y, lead = x + step_x, y + step_y, 2 * (dx - dy)
        if rows[y][x] == "#":
            return x == to_x and y == to_y
    return True


def fov(rows: list[str], x: int, y: int, radius: int) -> list[tuple[int, int]]:
    xs = range(max(x - radius, 0), min(x + radius + 1, len(rows[0])))
    ys = range(max(y - radius, 0), min(y + radius + 1, len(rows)))
    return [(to_x, to_y) for to_y in ys for to_x in xs if sight(rows, x, y, to_x, to_y)]


# ---- THE ADAPTER: declare what you answer. Print your own messages to sys.stderr. ----
hello = {"protocol": 1, "name": "my-python", "ops": ["sight", "fov"], "kinds": ["square8"], "validates": False}
print(json.dumps(hello), flush=True)
for line in sys.stdin:
    request = json.loads(line)
    rows, (x, y) = request["map"], request["from"]
    if request["op"] == "sight":
        print(json.dumps({"visible": sight(rows, x, y, *request["to"])}), flush=True)
    else:
        print(json.dumps({"cells": fov(rows, x, y, request["radius"])}), flush=True)
