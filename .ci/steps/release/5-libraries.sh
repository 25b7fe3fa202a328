#!/usr/bin/env bash
# One adapter in each language still gives its row of reports/libraries.md.
set -euo pipefail
. .ci/lib.sh

command -v npm >/dev/null || need_apt nodejs npm
python3 -c 'import ensurepip' 2>/dev/null || need_apt python3-venv

candidates/adapters/libraries.sh 'tcod symmetric-shadowcast' 'rot.js recursive' shadowcast >target/libraries.md
grep '^\*\*reciprocity\*\*: breaks a promise' target/libraries.md
# The last column is for crashes, and is there only if one of the three has some.
grep '^| \[' target/libraries.md | while read -r row; do
  grep -F -- "$row" reports/libraries.md
done
