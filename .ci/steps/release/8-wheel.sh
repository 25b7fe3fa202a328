#!/usr/bin/env bash
# The wheel installs and checks the Python starter with no cargo on the PATH.
set -euo pipefail
. .ci/lib.sh

need_lint_tools
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
maturin build --release --out "$work/wheels"

python3 -m venv "$work/venv"
cd "$work"
(
  # shellcheck disable=SC2123
  PATH=$work/venv/bin
  if command -v cargo; then exit 1; fi
  pip install --quiet --no-index wheels/gridcheck-*.whl
  gridcheck adapter python --op trace >adapter.py
  gridcheck check -- python adapter.py
)
