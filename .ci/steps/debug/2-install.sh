#!/usr/bin/env bash
# Installed from a clone, or from its packages, the program runs in an empty folder once the sources are gone.
set -euo pipefail

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
# This profile shares other people's libraries with the tests. The run below is too short to repay optimising ours.
build=(--debug --target-dir "$PWD/target" --config profile.dev.opt-level=0 --quiet)
# With settings of its own, the build script does not replace that of the tests, which would then be compiled again.
build+=(--config profile.dev.package.gridcheck.codegen-units=8)

mkdir "$work"/{clone,packages,empty}
git ls-files -z | xargs -0 cp --parents -t "$work/clone"
git -C "$work/clone" init --quiet
git -C "$work/clone" add --all
git -C "$work/clone" -c user.name=ci -c user.email=ci@localhost commit --quiet --message clone
cargo install "${build[@]}" --root "$work/from-git" --locked --git "file://$work/clone" gridcheck

rm -f target/package/*.crate
cargo package --quiet --locked --workspace --allow-dirty --no-verify
patches=()
for crate in target/package/*.crate; do
  name=$(basename "${crate%-*}")
  mkdir "$work/packages/$name"
  tar -xzmf "$crate" --strip-components 1 -C "$work/packages/$name"
  [[ $name == gridcheck ]] || patches+=(--config "patch.crates-io.$name.path='$work/packages/$name'")
done
# The packages are in no registry, so the lock file's entries for them give way to these paths.
cargo tree --quiet "${patches[@]}" --manifest-path "$work/packages/gridcheck/Cargo.toml" >/dev/null
cargo install "${build[@]}" "${patches[@]}" --root "$work/from-packages" --locked --path "$work/packages/gridcheck"

rm -rf "$work"/{clone,packages}
cd "$work/empty"
for gridcheck in "$work"/from-*/bin/gridcheck; do
  "$gridcheck" check --effort quick --candidate fast --rule 'field.*' --verbose >"$work/log"
  grep 'sampled: corpus,.* routes on cave.map' "$work/log"
  "$gridcheck" adapter python | grep -c 'YOUR CODE'
done
