#!/usr/bin/env bash
# Each starter, as `gridcheck adapter` prints it, passes the gate.
set -euo pipefail
. .ci/lib.sh

command -v cc >/dev/null || need_apt gcc
command -v node >/dev/null || need_apt nodejs
command -v python3 >/dev/null || need_apt python3
need_apt mono-mcs lua5.4

GRIDCHECK=$(realpath "$GRIDCHECK")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

for op in route field trace sight; do
  "$GRIDCHECK" adapter python --op "$op" >adapter.py
  "$GRIDCHECK" adapter javascript --op "$op" >adapter.js
  "$GRIDCHECK" adapter c --op "$op" >adapter.c
  "$GRIDCHECK" adapter rust --op "$op" >adapter.rs
  "$GRIDCHECK" adapter csharp --op "$op" >adapter.cs
  "$GRIDCHECK" adapter lua --op "$op" >adapter.lua
  mcs -warn:4 -warnaserror adapter.cs
  cc -O2 adapter.c -o adapter-c
  rustc -O adapter.rs -o adapter-rust

  "$GRIDCHECK" check -- ./adapter-c
  "$GRIDCHECK" check -- ./adapter-rust
  "$GRIDCHECK" check -- node adapter.js
  "$GRIDCHECK" check -- python3 adapter.py
  "$GRIDCHECK" check -- mono adapter.exe
  "$GRIDCHECK" check -- lua5.4 adapter.lua
done

echo "With no --op, the starter is that of sight."
"$GRIDCHECK" adapter javascript | cmp - adapter.js

echo "The JavaScript starter also runs as an ES module."
echo '{"type":"module"}' >package.json
reply=$(echo '{"op":"sight","kind":"square8","map":[".#",".."],"from":[0,0],"to":[1,1]}' | node adapter.js | tail -n 1)
test "$reply" = '{"visible":false}'
