//! A known failure never hides a new fault.

use super::Scratch;
use crate::common::*;

const CHECK: &str = "check -- CHILD";

pub const TESTS: [(&str, fn()); 4] = [
    ("new-fault", a_new_fault_under_a_listed_rule_is_shown),
    ("mended", some_of_the_pinned_answers_may_be_mended),
    ("other-seed", a_pin_that_cannot_apply_is_named),
    ("crash-in-shrinking", a_crash_while_a_known_failure_is_shrunk_counts),
];

/// Writes the known failures of a child, and gives the flag that reads them.
fn pin(scratch: &Scratch, search: &str, habits: &str) -> String {
    let file = quoted(scratch.path("known.txt"));
    assert_ends(&scratch.run(search, &format!("--write-known-failures {file}"), habits).run, 1, "FAIL");
    format!("--known-failures {file}")
}

pub fn is_tolerated_as_pinned(search: &str) {
    let scratch = Scratch::new();
    let known = pin(&scratch, search, "wrong");
    let tolerated = scratch.run(search, &known, "wrong");
    assert_ends(&tolerated.run, 0, "BROKEN");
    assert!(!tolerated.run.stdout.contains("would go unseen") && tolerated.file("badge.svg").contains("exceptions"));
}

fn a_new_fault_under_a_listed_rule_is_shown() {
    let scratch = Scratch::new();
    let run = scratch.run(CHECK, &pin(&scratch, CHECK, "wrong"), "wrong+more-wrong");
    assert_ends(&run.run, 1, "This is a known failure, but it has spread");
    let findings = run.candidate()["findings"].as_array().unwrap().clone();
    let new = findings.iter().find(|finding| finding["tolerated"] == false).unwrap();
    let column = |end: &str| new["cases"][0][end][0].as_i64().unwrap();
    assert!(column("to") > column("from") + 4, "it shows the known fault: {new}");
}

fn some_of_the_pinned_answers_may_be_mended() {
    let scratch = Scratch::new();
    let known = pin(&scratch, CHECK, "wrong+more-wrong");
    assert_ends(&scratch.run(CHECK, &known, "wrong").run, 0, "PASS");
    // Fewer wrong answers, and other ones.
    let known = pin(&scratch, CHECK, "wrong");
    assert_ends(&scratch.run(CHECK, &known, "more-wrong").run, 1, "This is a known failure, but");
}

fn a_pin_that_cannot_apply_is_named() {
    let scratch = Scratch::new();
    let known = pin(&scratch, CHECK, "wrong");
    let run = scratch.run(CHECK, &format!("{known} --seed 2"), "wrong");
    assert_ends(&run.run, 0, "does not apply, since it was made with another seed");
    assert!(["report.json", "report.md", "report.html"].iter().all(|name| run.file(name).contains("another seed")));
    assert_ends(&scratch.run(CHECK, &known, "wrong+quick").run, 0, "another effort");
}

fn a_crash_while_a_known_failure_is_shrunk_counts() {
    let scratch = Scratch::new();
    assert_ends(&scratch.run(CHECK, &pin(&scratch, CHECK, "wrong"), "wrong+exits-later").run, 1, "FAIL run.crash");
}
