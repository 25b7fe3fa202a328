#!/usr/bin/env bash
# Installs the pinned libraries under target/, runs `fit` and `laws` on each algorithm, and prints the report.
#   candidates/adapters/libraries.sh                    writes reports/libraries.md
#   candidates/adapters/libraries.sh 'tcod shadow' ...  prints the report for just those
set -euo pipefail
cd "$(dirname "$0")/../.."

cargo build --locked --release
cargo build --locked --release --manifest-path candidates/adapters/crates/Cargo.toml --target-dir target/libraries
python3 -m venv target/libraries/venv
target/libraries/venv/bin/pip install --quiet --disable-pip-version-check -r candidates/adapters/tcod/requirements.txt
for package in rot-js honeycomb; do
  (cd "candidates/adapters/$package" && npm install --silent --no-audit --no-fund --no-package-lock)
done

if (($#)); then
  python3 candidates/adapters/libraries.py "$@"
else
  python3 candidates/adapters/libraries.py >target/libraries/libraries.md
  mv target/libraries/libraries.md reports/libraries.md
fi
