#!/usr/bin/env bash
# The workspace, and the four packages that are kept out of it.
set -euo pipefail

# With one profile, they share the libraries that they check, and the macros that the tests were built with.
export CARGO_PROFILE_DEV_{OPT_LEVEL=0,LTO=off,DEBUG=false,DEBUG_ASSERTIONS=false,OVERFLOW_CHECKS=true}
# Nothing is linked, so libFuzzer need not be compiled.
export CUSTOM_LIBFUZZER_PATH=/dev/null
for manifest in Cargo.toml fuzz/Cargo.toml bench/Cargo.toml candidates/adapters/{,pathfinders/}crates/Cargo.toml; do
  cargo fmt --manifest-path "$manifest" --all --check
  cargo clippy --manifest-path "$manifest" --target-dir target --locked --workspace --all-targets -- -D warnings
done

echo "Without the default features, there is no command line, map reader or Z80."
cargo clippy --locked --no-default-features --lib -- -D warnings
cargo clippy --locked --no-default-features --features proptest,arbitrary --lib -- -D warnings
cargo tree --locked --no-default-features --edges normal --prefix none >target/lean-tree.txt
grep gridcheck-engine target/lean-tree.txt
if grep -E '^(clap|tiled|rustzx-z80|gridcheck-maps|gridcheck-basic) ' target/lean-tree.txt; then
  exit 1
fi
