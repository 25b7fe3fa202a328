"""Prints what python-tcod gives for each pair of cells, or each origin of a field, on one board.

Run: python3 tcod_replay.py ALGORITHM KIND ROW/ROW... X,Y[,X,Y]...

This is a second opinion on the adapter, so it shares no code with it and takes other ways in: a callback for the costs
of the older pathfinders, a map of edges for the newer ones, and the older `line_iter`.
"""

import json
import sys
import warnings

import numpy as np
from tcod import libtcodpy, path

warnings.simplefilter("ignore")  # Some of those ways in are deprecated.
name, kind, board, *questions = sys.argv[1:]
rows = board.split("/")
width, height = len(rows[0]), len(rows)
cost = np.array([["#.23456789".index(row[x]) for row in rows] for x in range(width)], np.int32)
edges = [[3, 2, 3], [2, 0, 2], [3, 2, 3]] if kind == "square8" else [[0, 2, 0], [2, 0, 2], [0, 2, 0]]
callback = path.EdgeCostCallback(lambda _x, _y, x, y: float(cost[x, y]), (width, height))
diagonal = 1.41 if kind == "square8" else 0


def field(a: int, b: int) -> list[list[float | None]]:
    far = 2**31 - 1
    totals = np.full((width, height), far, np.int32)
    totals[a, b] = 0
    path.dijkstra2d(totals, cost, edge_map=edges, out=totals)
    return [[int(totals[x, y]) / 2 if totals[x, y] < far else None for x in range(width)] for y in range(height)]


def cells(a: int, b: int, c: int, d: int) -> list[tuple[int, int]] | None:
    if name == "bresenham":
        return list(libtcodpy.line_iter(a, b, c, d))
    if name == "AStar":
        steps = path.AStar(callback, diagonal).get_path(a, b, c, d)
    elif name == "Dijkstra":
        older = path.Dijkstra(callback, diagonal)
        older.set_goal(a, b)
        steps = older.get_path(c, d)
    else:
        graph = path.CustomGraph((width, height))
        graph.add_edges(edge_map=edges, cost=cost)
        graph.set_heuristic(cardinal=2, diagonal=edges[0][0])
        newer = path.Pathfinder(graph)
        newer.add_root((a, b))
        steps = newer.path_from((c, d))[::-1][1:].tolist()
    return None if not steps and (a, b) != (c, d) else [(a, b), *steps]


for question in questions:
    numbers = [int(number) for number in question.split(",")]
    print(json.dumps(field(*numbers) if name == "dijkstra2d" else cells(*numbers)))
