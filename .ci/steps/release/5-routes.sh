#!/usr/bin/env bash
# Some adapters in each language still give their rows of reports/routes.md.
set -euo pipefail
. .ci/lib.sh

command -v npm >/dev/null || need_apt nodejs npm
python3 -c 'import ensurepip' 2>/dev/null || need_apt python3-venv

names=('PathFinding.js BiAStar' 'python-pathfinding 1.0.13 AStar' 'bracket-pathfinding DijkstraMap' 'hexx line_to')
candidates/adapters/routes.sh "${names[@]}" >target/routes.md
for name in "${names[@]}"; do
  row=$(grep -F "| [$name]" target/routes.md)
  echo "$row"
  grep -Fxq -- "$row" reports/routes.md
done
