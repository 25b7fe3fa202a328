"""The protocol's side of the two Python adapters."""

import json
import sys
from collections.abc import Callable
from typing import Any

Request = dict[str, Any]
# Answers requests on one map, with the value of the reply's one field.
Search = Callable[[Request], Any]


def weights(rows: list[str]) -> list[list[int]]:
    """What each cell costs to enter, with 0 for a wall, as both libraries have it."""
    return [[int(cell) for cell in row.replace(".", "1").replace("#", "0")] for row in rows]


def serve(op: str, load: Callable[[list[str], str], Search], *, costs: bool) -> None:
    """Calls `load` with the rows and the kind whenever either changes. The command line has the name and the kinds."""
    name, *kinds = sys.argv[1:]
    hello = {"protocol": 1, "name": name, "ops": [op], "kinds": kinds, "validates": False}
    print(json.dumps({**hello, "costs": costs, "keeps_map": True}), flush=True)
    rows: list[str] = []
    kind = None
    for line in sys.stdin:
        request = json.loads(line)
        if "map" in request or request["kind"] != kind:
            rows, kind = request.get("map", rows), request["kind"]
            search = load(rows, kind)
        try:
            reply = {"costs" if op == "field" else "cells": search(request)}
        except Exception as error:
            reply = {"crash": f"{type(error).__name__}: {error}"}
        print(json.dumps(reply), flush=True)
