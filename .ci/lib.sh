# shellcheck shell=bash
# What the steps share. Each runs from the root of the repository.

export GRIDCHECK="${GRIDCHECK:-$PWD/target/release/gridcheck}"

# need_apt PACKAGE...: installs the Debian packages that are missing.
need_apt() {
  local package missing=() sudo=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  ((EUID == 0)) || sudo=(sudo)
  "${sudo[@]}" apt-get update -qq
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}
