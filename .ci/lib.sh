# shellcheck shell=bash
# What the steps share. Each runs from the root of the repository.

export GRIDCHECK="${GRIDCHECK:-$PWD/target/release/gridcheck}"

# take_turn NAME: waits until no other lane holds NAME, and holds it until this shell ends.
take_turn() {
  mkdir -p target/ci
  exec 9>"target/ci/$1.lock"
  flock 9
}

# need_apt PACKAGE...: installs the Debian packages that are missing.
need_apt() (
  local package missing=() sudo=()
  take_turn apt
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  ((EUID == 0)) || sudo=(sudo)
  "${sudo[@]}" apt-get update -qq
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
)

# need_lint_tools: puts the pinned Python tools on the PATH.
need_lint_tools() {
  local tools=$PWD/target/lint
  python3 -c 'import ensurepip' 2>/dev/null || need_apt python3-venv
  (
    take_turn pip
    cmp -s .ci/lint/requirements.txt "$tools/requirements.txt" && exit
    python3 -m venv "$tools/venv"
    "$tools/venv/bin/pip" install --quiet --disable-pip-version-check -r .ci/lint/requirements.txt
    cp .ci/lint/requirements.txt "$tools"
  )
  PATH=$tools/venv/bin:$PATH
}

# both COMMAND ONE OTHER: runs the command with each argument at once, and fails if either fails.
both() {
  "$1" "$2" &
  local first=$!
  "$1" "$3" &
  wait $! && wait "$first"
}
