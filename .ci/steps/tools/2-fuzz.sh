#!/usr/bin/env bash
# Every target runs 3,000 new inputs, and a mutant is found from an empty corpus and replayed.
set -euo pipefail
. .ci/lib.sh
. fuzz/lib.sh

command -v c++ >/dev/null || need_apt g++
command -v cargo-fuzz >/dev/null || cargo install --quiet --locked --debug cargo-fuzz --version 0.13.2
fuzz/campaign.sh --runs 3000

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work/sight"
if "fuzz/target/$HOST/debug/mutant" -seed=1 -runs=200000 "-artifact_prefix=$work/sight/" 2>"$work/log"; then
  echo "the fuzzer did not find the mutant" >&2
  exit 1
fi
grep 'FAIL sight.hex-vertex' "$work/log"
cargo run --quiet --locked --release -- replay "$work"/sight/crash-* --candidate mutant:sight.hex-vertex/open \
  --save "$work/saved.jsonl" || test $? = 1
grep -c sight.hex-vertex "$work/saved.jsonl"
