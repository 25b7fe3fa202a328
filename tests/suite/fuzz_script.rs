//! `fuzz/campaign.sh`, on targets that only print what libFuzzer would.
#![cfg(unix)]

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use crate::common::*;

const CLEAN: &str = "#5\tINITED cov: 7 ft: 9\nstat::number_of_executed_units: 15\n";

/// Asks for ten new inputs from each of three targets. The second prints this `log` and ends with this `code`.
fn campaign(log: &str, code: i32) -> Run {
    let folder = tempfile::tempdir().unwrap();
    let fuzz = folder.path().join("fuzz");
    let targets = fuzz.join("target/host/debug");
    fs::create_dir_all(&targets).unwrap();
    fs::copy("fuzz/campaign.sh", fuzz.join("campaign.sh")).unwrap();
    fs::write(fuzz.join("lib.sh"), "TARGETS=(first second third) HOST=host\ncargo_fuzz() { :; }\n").unwrap();
    for (name, log, code) in [("first", CLEAN, 0), ("second", log, code), ("third", CLEAN, 0)] {
        fs::create_dir_all(folder.path().join("corpus/seeds").join(name)).unwrap();
        fs::write(targets.join(name), format!("#!/bin/sh\nprintf %s {} >&2\nexit {code}\n", quoted(log))).unwrap();
        fs::set_permissions(targets.join(name), fs::Permissions::from_mode(0o755)).unwrap();
    }
    run_with_input(Command::new("bash").arg(fuzz.join("campaign.sh")).args(["--runs", "10"]), "")
}

#[test]
#[ignore = "needs bash"]
fn a_leak_that_is_found_on_exit_is_a_finding_and_the_later_targets_still_run() {
    let leak = "artifact_prefix='x/'; Test unit written to x/crash-da39\nstat::number_of_executed_units: 15\n";
    let run = campaign(&format!("{CLEAN}{leak}"), 77);
    assert_eq!(run.code, 1, "{}", run.stderr);
    assert!(run.stdout.contains("1 x/crash-da39\nthird"), "{}", run.stdout);
}

#[test]
#[ignore = "needs bash"]
fn a_campaign_passes_only_if_every_target_ran_its_inputs() {
    let (too_few, garbled) = (CLEAN.replace("15", "14"), CLEAN.replace("15", "15 15"));
    for (log, code, verdict) in [(CLEAN, 0, 0), (CLEAN, 137, 2), ("", 0, 2), (&too_few, 0, 2), (&garbled, 0, 2)] {
        let run = campaign(log, code);
        assert_eq!(run.code, verdict, "{log:?} and exit code {code}: {}", run.stderr);
    }
}
