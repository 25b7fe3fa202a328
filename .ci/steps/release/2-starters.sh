#!/usr/bin/env bash
# Each starter, as `gridcheck adapter` prints it, passes the gate.
set -euo pipefail
. .ci/lib.sh

command -v cc >/dev/null || need_apt gcc
command -v node >/dev/null || need_apt nodejs
command -v python3 >/dev/null || need_apt python3

GRIDCHECK=$(realpath "$GRIDCHECK")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

"$GRIDCHECK" adapter python >"$work/adapter.py"
"$GRIDCHECK" adapter javascript >"$work/adapter.js"
"$GRIDCHECK" adapter c >"$work/adapter.c"
"$GRIDCHECK" adapter rust >"$work/adapter.rs"
cc -O2 "$work/adapter.c" -o "$work/adapter-c"
rustc -O "$work/adapter.rs" -o "$work/adapter-rust"

cd "$work"
"$GRIDCHECK" check -- ./adapter-c
"$GRIDCHECK" check -- ./adapter-rust
"$GRIDCHECK" check -- node adapter.js
"$GRIDCHECK" check -- python3 adapter.py

echo "The JavaScript starter also runs as an ES module."
echo '{"type":"module"}' >package.json
reply=$(echo '{"op":"sight","kind":"square8","map":[".#",".."],"from":[0,0],"to":[1,1]}' | node adapter.js | tail -n 1)
test "$reply" = '{"visible":false}'
