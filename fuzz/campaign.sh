#!/usr/bin/env bash
# Fuzzes every target, and ends with the new inputs, coverage and findings of each.
#   fuzz/campaign.sh SECONDS     shares that time among the targets
#   fuzz/campaign.sh --runs N    gives each target N new inputs after its seeds, on a build that is quick to make
# It exits 1 on a finding, and 2 if a target did not run to its end or ran too few new inputs.
set -euo pipefail
cd "$(dirname "$0")/.."
. fuzz/lib.sh

if [[ ${1:-} == --runs && ${2:-} =~ ^[1-9][0-9]*$ ]]; then
  # To look for a leak, libFuzzer runs an input again, and counts it twice.
  wanted=$2 flags=(-seed=1 -detect_leaks=0) build=(--dev) profile=debug
elif [[ ${1:-} =~ ^[1-9][0-9]*$ ]]; then
  wanted='' flags=("-max_total_time=$((($1 + ${#TARGETS[@]} - 1) / ${#TARGETS[@]}))")
  build=(--debug-assertions --release) profile=release
else
  echo "usage: fuzz/campaign.sh SECONDS | --runs N" >&2
  exit 2
fi
cargo_fuzz build "${build[@]}" || exit 2

status=0 summed=0
summary=$(printf '%-9s %11s %6s %8s' target "new inputs" edges findings)
for target in "${TARGETS[@]}"; do
  echo "fuzzing $target" >&2
  mkdir -p "fuzz/corpus/$target" "fuzz/artifacts/$target"
  log=fuzz/artifacts/$target.log
  corpus=("fuzz/corpus/$target" "corpus/seeds/$target")
  # libFuzzer first runs the empty input and each file of the corpus, and counts those towards -runs.
  runs=-1
  [[ -z $wanted ]] || runs=$((wanted + 1 + $(find "${corpus[@]}" -type f | wc -l)))
  "fuzz/target/$HOST/$profile/$target" "${flags[@]}" "-runs=$runs" -max_len=1024 -timeout=60 -print_final_stats=1 \
    "-artifact_prefix=fuzz/artifacts/$target/" "${corpus[@]}" 2>"$log" && ended=0 || ended=$?
  # A leak is found on exit, and the figures are then printed a second time.
  executions=$(sed -n 's/^stat::number_of_executed_units: *//p' "$log" | tail -n 1)
  seeds=$(sed -n 's/^#\([0-9]*\)[[:space:]]*INITED.*/\1/p' "$log")
  new=$((${seeds:-0} && ${executions:-0} ? executions - seeds : 0))
  edges=$(sed -n 's/.* cov: \([0-9]*\) .*/\1/p' "$log" | tail -n 1)
  mapfile -t artefacts < <(sed -n 's/.*Test unit written to //p' "$log" | grep -v slow-unit-)
  if ((${#artefacts[@]})); then
    status=1
    tail -n 80 "$log" >&2
  elif ((ended || new < ${wanted:-1})); then
    ((status)) || status=2
    echo "$target stopped after $new new inputs, with exit code $ended: see $log" >&2
  fi
  summary+=$(printf '\n%-9s %11s %6s %8s %s' "$target" "$new" "${edges:-0}" "${#artefacts[@]}" "${artefacts[*]}")
  summed=$((summed + 1))
done
echo "$summary"
# On an error in arithmetic bash leaves the loop and goes on, even under `set -e`.
if ((summed < ${#TARGETS[@]})); then
  echo "only $summed of ${#TARGETS[@]} targets were run to their end" >&2
  ((status)) || status=2
fi
exit "$status"
