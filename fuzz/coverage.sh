#!/usr/bin/env bash
# Prints the lines of the model and of the optimised library that the seeds and the campaign's inputs reach.
# Arguments go to `llvm-cov report`. LLVM_BIN names the tools, whose major version must be that of rustc's LLVM.
set -euo pipefail
cd "$(dirname "$0")/.."
. fuzz/lib.sh
llvm=${LLVM_BIN:-/usr/lib/llvm-22/bin}
out=$PWD/fuzz/target/coverage

RUSTFLAGS="-C instrument-coverage" LLVM_PROFILE_FILE=$out/build.profraw \
  cargo build --manifest-path fuzz/Cargo.toml --target "$HOST" --target-dir "$out"
objects=()
for target in "${TARGETS[@]}"; do
  mkdir -p "fuzz/corpus/$target"
  rm -f "$out/run-$target"-*.profraw
  find "corpus/seeds/$target" "fuzz/corpus/$target" -type f -print0 |
    LLVM_PROFILE_FILE=$out/run-$target-%p.profraw xargs -0 "$out/$HOST/debug/$target" 2>"$out/$target.log"
  objects+=(--object "$out/$HOST/debug/$target")
done
"$llvm/llvm-profdata" merge --sparse "$out"/run-*.profraw --output "$out/all.profdata"
for sources in reference/model/src candidates/fast/src; do
  "$llvm/llvm-cov" report --instr-profile "$out/all.profdata" --show-region-summary=false --show-branch-summary=false \
    "$@" "${objects[@]}" --sources "$sources"
done
