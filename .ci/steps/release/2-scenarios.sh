#!/usr/bin/env bash
# The reference and `fast` give every published length of the Moving AI scenarios.
set -euo pipefail
. .ci/lib.sh

if [[ ! -d ../shared/maps ]]; then
  echo "../shared is not here, so no published length is checked."
  exit
fi
"$GRIDCHECK" check --effort quick --rule 'route.*' --ruleset moving-ai --candidate reference --candidate fast \
  --scenario ../shared/maps/*.scen
