#!/usr/bin/env bash
# Runs cargo-mutants over the model and the judge, in a copy of the harness that has little else, so that each of
# some hundreds of builds takes seconds. It is too slow for .ci/run. Arguments go to `cargo mutants`.
set -euo pipefail
cd "$(dirname "$0")/.."
copy=target/mutate
mkdir -p "$copy"
git ls-files -z --cached --others --exclude-standard | xargs -0 cp --parents -t "$copy"
cd "$copy"

rm -r src/main.rs tests examples src/{maps,generate,wire}/tests*
sed -i '/^#\[cfg(test)\]$/d; /^mod tests;$/d' src/{maps,generate,wire}/mod.rs
echo '#![allow(unused)]' >src/lib.rs
printf 'mod %s;\n' boards candidate case corpus dice generate judge maps text wire >>src/lib.rs
sed -i '/^\[\[example\]\]/,/^$/d; s/^opt-level = 1/opt-level = 0/; /^gridcheck-model.opt-level/d' Cargo.toml

# Some mutants fill a list without end.
ulimit -v 8000000
RUST_BACKTRACE=0 cargo mutants --in-place --output .. --package gridcheck --package gridcheck-model \
  --test-package gridcheck --file 'reference/model/src/**' --file 'src/judge/**' \
  --timeout 6 --cargo-arg --lib "$@"
