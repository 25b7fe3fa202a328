#!/usr/bin/env bash
# The workspace, and the three packages that are kept out of it.
set -euo pipefail

# With the workspace's profile, they share the libraries that it has checked.
export CARGO_PROFILE_DEV_OPT_LEVEL=1 CARGO_PROFILE_DEV_DEBUG=false
for manifest in Cargo.toml fuzz/Cargo.toml bench/Cargo.toml candidates/adapters/crates/Cargo.toml; do
  cargo fmt --manifest-path "$manifest" --all --check
  cargo clippy --manifest-path "$manifest" --target-dir target --locked --workspace --all-targets -- -D warnings
done
