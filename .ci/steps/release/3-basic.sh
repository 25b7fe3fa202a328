#!/usr/bin/env bash
# Listings pass the gate on both real interpreters, and an edited one fails it.
set -euo pipefail
. .ci/lib.sh

need_apt brandy opense-basic zmakebas
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

if [[ -d ../shared/specs ]]; then
  line=../shared/specs/thin-line.bas
  path=../shared/specs/bounded-path.bas
  # A tie no longer moves the line down.
  sed 's/K<=D/K<D/' "$line" >"$work/edited.bas"
else
  echo "../shared is not here, so the project's own listings stand in for the published ones."
  line=tests/listings/line.bas
  path=tests/listings/path.bas
  sed 's/(Y)+L)/(Y)+L-1)/' "$line" >"$work/edited.bas"
fi

check_dialect() {
  local dialect=$1 status=0
  "$GRIDCHECK" check -- "$GRIDCHECK" basic --dialect "$dialect" --line "$line" --path "$path"

  "$GRIDCHECK" check --report "$work/$dialect" -- "$GRIDCHECK" basic --dialect "$dialect" --line "$work/edited.bas" ||
    status=$?
  test "$status" = 1
  python3 -c '
import json, sys
rules = {finding["rule"] for finding in json.load(sys.stdin)["candidates"][0]["findings"]}
sys.exit(0 if "line.tie" in rules else f"expected a finding under line.tie, not {rules}")' <"$work/$dialect/report.json"
}
both check_dialect bbc spectrum
