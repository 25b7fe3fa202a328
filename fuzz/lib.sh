# shellcheck shell=bash
# What the fuzzing scripts share. They run from the root of the repository.

# shellcheck disable=SC2034
TARGETS=(line path sight fog range picking script route trace maps protocol)
HOST=$(rustc -vV | sed -n 's/^host: //p')

# cargo_fuzz SUBCOMMAND ARGUMENT...: with AddressSanitizer where there is a nightly toolchain, and else on stable.
cargo_fuzz() {
  if rustup toolchain list 2>/dev/null | grep -q '^nightly'; then
    cargo "+$(rustup toolchain list | grep -o -m 1 '^nightly[^ ]*')" fuzz "$1" --codegen-units 16 "${@:2}"
  else
    cargo fuzz "$1" --codegen-units 16 --sanitizer none "${@:2}"
  fi
}
