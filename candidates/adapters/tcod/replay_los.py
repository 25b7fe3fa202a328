"""Prints whether python-tcod's line is clear between its ends. Run: python3 replay_los.py X Y X Y ROW...

This is a second opinion on the adapter, so it shares no code with it and takes another way in: the older `line`, which
calls back for each cell.
"""

import sys
import warnings

from tcod import libtcodpy

warnings.simplefilter("ignore")  # That way in is deprecated.
from_x, from_y, to_x, to_y = map(int, sys.argv[1:5])
rows = sys.argv[5:]
ends = {(from_x, from_y), (to_x, to_y)}
is_clear = libtcodpy.line(from_x, from_y, to_x, to_y, lambda x, y: (x, y) in ends or rows[y][x] == ".")
print("true" if is_clear else "false")
