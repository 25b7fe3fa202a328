//! A search that is interrupted, suspended or killed.

use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use serde_json::Value;

use super::Scratch;
use crate::common::*;

type Test = fn(&str);

pub const TESTS: [(&str, Test); 4] = [
    ("ctrl-c", |search| an_interrupted_run_reports_what_it_found(search, "INT")),
    ("sigterm", |search| an_interrupted_run_reports_what_it_found(search, "TERM")),
    ("ctrl-z", being_suspended_is_no_hang),
    ("sigkill", no_child_outlives_a_killed_run),
];

fn shell(script: &str) -> bool {
    Command::new("sh").args(["-c", script]).stderr(Stdio::null()).status().unwrap().success()
}

fn eventually(is_done: impl Fn() -> bool) -> bool {
    (0..6000).any(|_| is_done() || (sleep(Duration::from_millis(10)), false).1)
}

/// Gives gridcheck and the child's process number, once the child has got to its habit.
fn start(scratch: &Scratch, search: &str, flags: &str, habits: &str) -> (Child, String) {
    let flags = format!("{flags} --report {}", quoted(scratch.path("out")));
    let mut command = command(&scratch.arguments(search, &flags, habits));
    let run = command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let child = || std::fs::read_to_string(scratch.path("marker")).unwrap_or_default();
    assert!(eventually(|| !child().is_empty()));
    (run, child())
}

/// Where nothing reaps an orphan, it stays as a zombie.
fn has_ended(process: &str) -> bool {
    eventually(|| shell(&format!("! kill -0 {process} || grep -q zombie /proc/{process}/status")))
}

fn an_interrupted_run_reports_what_it_found(search: &str, signal: &str) {
    // A proof ends at its first finding, so it has none while it runs.
    let (scratch, has_finding) = (Scratch::new(), !search.starts_with("prove"));
    let habits = if has_finding { "wrong+hangs-on-rare" } else { "hangs-on-rare" };
    let (run, child) = start(&scratch, search, "--timeout 100", habits);
    // The replies that the child wrote before it hung are still on their way.
    sleep(Duration::from_secs(1));
    assert!(shell(&format!("kill -{signal} {}", run.id())));
    let output = run.wait_with_output().unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.code() == Some(2) && text.contains("interrupted") && text.contains("NO VERDICT"), "{text}");
    let report: Value = serde_json::from_slice(&std::fs::read(scratch.path("out/report.json")).unwrap()).unwrap();
    assert_eq!(report["verdict"], "incomplete");
    assert_eq!(report["candidates"][0]["findings"][0].is_object(), has_finding, "{text}");
    assert!(!text.contains("run.hang") && text.contains("FAIL") == has_finding, "{text}");
    assert!(has_ended(&child));
}

/// Both are stopped for longer than the time-out, as when a laptop's lid is closed.
fn being_suspended_is_no_hang(search: &str) {
    let scratch = Scratch::new();
    let (run, child) = start(&scratch, search, "--timeout 3", "dawdles");
    assert!(shell(&format!(
        "kill -STOP {0} {child}; sleep 4; kill -CONT {0}; sleep 0.3; kill -CONT {child}; :",
        run.id()
    )));
    let output = run.wait_with_output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stdout));
}

fn no_child_outlives_a_killed_run(search: &str) {
    let scratch = Scratch::new();
    let (mut run, child) = start(&scratch, search, "", "hangs");
    run.kill().and_then(|()| run.wait()).unwrap();
    assert!(has_ended(&child));
}
