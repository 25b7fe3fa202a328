//! Runs `gridcheck` in tests/stored.

use std::path::{Path, PathBuf};
use std::process::{Command, Output};

pub fn stored(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored").join(name)
}

pub fn gridcheck(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridcheck"));
    command.args(arguments).current_dir(stored(""));
    command
}

/// The standard output of a command that must exit with `code`.
#[track_caller]
pub fn output(command: &mut Command, code: i32) -> String {
    let Output { status, stdout, stderr } = command.output().unwrap();
    let stdout = String::from_utf8(stdout).unwrap();
    assert_eq!(status.code(), Some(code), "{command:?}\n{stdout}{}", String::from_utf8_lossy(&stderr));
    stdout
}

#[track_caller]
pub fn succeed(arguments: &[&str]) -> String {
    output(&mut gridcheck(arguments), 0)
}
