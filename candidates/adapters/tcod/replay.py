"""Prints what one call of python-tcod shows, as `x y` lines. Run: python3 replay.py ALGORITHM X Y RADIUS ROW...

This is a second opinion on the adapter, so it shares no code with it and takes another way in: the older `Map` class,
which counts in (x, y).
"""

import sys
import warnings

from tcod import libtcodpy

warnings.simplefilter("ignore")  # That way in is deprecated.
name, x, y, radius, *rows = sys.argv[1:]
cells = [(column, row) for row in range(len(rows)) for column in range(len(rows[0]))]
board = libtcodpy.map_new(len(rows[0]), len(rows))
for column, row in cells:
    libtcodpy.map_set_properties(board, column, row, rows[row][column] == ".", True)
algorithm = getattr(libtcodpy, "FOV_" + name.upper().replace("-", "_"))
libtcodpy.map_compute_fov(board, int(x), int(y), int(radius), True, algorithm)
for column, row in cells:
    if libtcodpy.map_is_in_fov(board, column, row):
        print(column, row)
