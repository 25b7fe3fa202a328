#!/usr/bin/env bash
# Fuzzes every target, and ends with the executions, coverage and findings of each.
#   fuzz/campaign.sh SECONDS     shares that time among the targets
#   fuzz/campaign.sh --runs N    gives each target N inputs, on a build that is quick to make
# It exits 1 on a finding, and 2 if a target did not run.
set -euo pipefail
cd "$(dirname "$0")/.."
. fuzz/lib.sh

if [[ ${1:-} == --runs && ${2:-} =~ ^[1-9][0-9]*$ ]]; then
  limit=("-runs=$2" -seed=1) build=(--dev) profile=debug
elif [[ ${1:-} =~ ^[1-9][0-9]*$ ]]; then
  limit=("-max_total_time=$((($1 + ${#TARGETS[@]} - 1) / ${#TARGETS[@]}))") build=(--debug-assertions --release) profile=release
else
  echo "usage: fuzz/campaign.sh SECONDS | --runs N" >&2
  exit 2
fi
cargo_fuzz build "${build[@]}" || exit 2

status=0
summary=$(printf '%-9s %11s %6s %8s' target executions edges findings)
for target in "${TARGETS[@]}"; do
  echo "fuzzing $target" >&2
  mkdir -p "fuzz/corpus/$target" "fuzz/artifacts/$target"
  log=fuzz/artifacts/$target.log
  "fuzz/target/$HOST/$profile/$target" "${limit[@]}" -max_len=1024 -timeout=60 -print_final_stats=1 \
    "-artifact_prefix=fuzz/artifacts/$target/" "fuzz/corpus/$target" "corpus/seeds/$target" 2>"$log" && ended=0 || ended=$?
  executions=$(sed -n 's/^stat::number_of_executed_units: *//p' "$log")
  edges=$(sed -n 's/.* cov: \([0-9]*\) .*/\1/p' "$log" | tail -n 1)
  mapfile -t artefacts < <(sed -n 's/.*Test unit written to //p' "$log" | grep -v slow-unit-)
  if ((${#artefacts[@]})); then
    status=1
    tail -n 80 "$log" >&2
  elif ((ended || ${executions:-0} == 0)); then
    ((status)) || status=2
    echo "$target did not run to its end: see $log" >&2
  fi
  summary+=$(printf '\n%-9s %11s %6s %8s %s' "$target" "${executions:-0}" "${edges:-0}" "${#artefacts[@]}" "${artefacts[*]}")
done
echo "$summary"
exit "$status"
