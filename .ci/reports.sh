#!/usr/bin/env bash
# Runs the gate, the proof and the mutants, and writes their reports and the spec tables into reports/, or into $1.
set -euo pipefail
cd "$(dirname "$0")/.."
out=${1:-reports}

cargo run --locked --release -- check --report "$out"
cargo run --locked --release -- prove --report "$out/prove"
cargo run --locked --release -- mutants --report "$out"
rm -rf "$out/tables"
cargo run --locked --release -- tables --out "$out/tables"
