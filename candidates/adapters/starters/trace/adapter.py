"""A gridcheck adapter for a line of cells. Run: gridcheck check -- python3 adapter.py"""

import json
import sys


# ---- YOUR CODE: make this function call your own. ----
def trace(x: int, y: int, to_x: int, to_y: int) -> list[tuple[int, int]]:
    """The cells of the line in order, with both ends."""
    steps = max(abs(to_x - x), abs(to_y - y))

    def part(distance: int, step: int) -> int:
        """distance * step / steps, rounded. A tie goes away from the start; trace.line = "nearest" allows either."""
        size = (2 * abs(distance) * step + steps) // (2 * steps)
        return size if distance > 0 else -size

    return [(x, y), *((x + part(to_x - x, step), y + part(to_y - y, step)) for step in range(1, steps + 1))]


# ---- THE ADAPTER: declare what you answer. Print your own messages to sys.stderr. ----
hello = {"protocol": 1, "name": "my-python", "ops": ["trace"], "kinds": ["square8"], "validates": False}
print(json.dumps(hello), flush=True)
for line in sys.stdin:
    request = json.loads(line)
    print(json.dumps({"cells": trace(*request["from"], *request["to"])}), flush=True)
