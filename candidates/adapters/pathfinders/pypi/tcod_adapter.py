"""Serves a pathfinder or the line of python-tcod. Run: gridcheck check -- python3 tcod_adapter.py AStar square4"""

import sys

import numpy as np
import tcod.los
import tcod.path
from numpy.typing import NDArray
from serving import Request, Search, serve, weights

Cells = list[tuple[int, int]]
# The newer pathfinders take whole numbers. These are the ones of the library's examples, so a diagonal costs 1.5.
CARDINAL, DIAGONAL = 2, 3


def cost_array(rows: list[str]) -> NDArray[np.int8]:
    """Indexed by [x, y], so that tcod's cells are the protocol's."""
    return np.array(weights(rows), np.int8).T.copy()


def with_origin(request: Request, steps: Cells) -> Cells | None:
    """The older pathfinders leave out the origin, so an empty list is no route unless it is also the target."""
    return [request["from"], *steps] if steps or request["from"] == request["to"] else None


def a_star(rows: list[str], kind: str) -> Search:
    finder = tcod.path.AStar(cost_array(rows), diagonal=0 if kind == "square4" else 1.41)
    return lambda request: with_origin(request, finder.get_path(*request["from"], *request["to"]))


def dijkstra(rows: list[str], kind: str) -> Search:
    finder = tcod.path.Dijkstra(cost_array(rows), diagonal=0 if kind == "square4" else 1.41)

    def search(request: Request) -> Cells | None:
        # The "goal" is the cell that the search spreads from, and a path leads away from it.
        finder.set_goal(*request["from"])
        return with_origin(request, finder.get_path(*request["to"]))

    return search


def pathfinder(rows: list[str], kind: str) -> Search:
    graph = tcod.path.SimpleGraph(cost=cost_array(rows), cardinal=CARDINAL, diagonal=DIAGONAL * (kind == "square8"))

    def search(request: Request) -> Cells | None:
        finder = tcod.path.Pathfinder(graph)
        finder.add_root(tuple(request["from"]))
        cells: Cells = finder.path_to(tuple(request["to"])).tolist()
        # A blocked path has one cell.
        return cells if len(cells) > 1 or request["from"] == request["to"] else None

    return search


def dijkstra2d(rows: list[str], kind: str) -> Search:
    cost = cost_array(rows)

    def search(request: Request) -> list[list[float | None]]:
        distance = tcod.path.maxarray(cost.shape, dtype=np.int32)
        distance[tuple(request["from"])] = 0
        tcod.path.dijkstra2d(distance, cost, CARDINAL, DIAGONAL * (kind == "square8"), out=distance)
        unreached = np.iinfo(np.int32).max
        return [[None if total == unreached else total / CARDINAL for total in row] for row in distance.T.tolist()]

    return search


def bresenham(_rows: list[str], _kind: str) -> Search:
    return lambda request: tcod.los.bresenham(request["from"], request["to"]).tolist()


ALGORITHMS = {
    "AStar": ("route", a_star),
    "Dijkstra": ("route", dijkstra),
    "Pathfinder": ("route", pathfinder),
    "dijkstra2d": ("field", dijkstra2d),
    "bresenham": ("trace", bresenham),
}

if len(sys.argv) < 3 or sys.argv[1] not in ALGORITHMS:
    sys.exit(f"name an algorithm and its kinds of board: {', '.join(ALGORITHMS)}")
op, load = ALGORITHMS[sys.argv[1]]
serve(op, load, costs=op != "trace")
