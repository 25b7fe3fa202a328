//! What a person, a shell and a CI server are given at the end of a run.

mod common;

use std::process::Command;

use common::*;
use tempfile::TempDir;
use xml::reader::{EventReader, XmlEvent};

const WRONG: &str = "check --effort quick --candidate mutant:distance.hex/other-diagonal";

/// Runs the replay command that the terminal showed, in a real shell.
fn replay_as_shown(run: &Run) -> Run {
    let line = run.stdout.lines().find_map(|line| line.strip_prefix("  Replay: ")).unwrap();
    let script = format!("gridcheck() {{ {} \"$@\"; }}; {line}", quoted(GRIDCHECK));
    run_with_input(Command::new("sh").args(["-c", &script]), "")
}

#[test]
fn the_terminal_ends_with_what_was_covered_what_failed_and_the_verdict() {
    let [brief, verbose] = [gridcheck(WRONG), gridcheck(&format!("{WRONG} --verbose"))];
    let last: Vec<_> = brief.stdout.lines().rev().take(3).collect();
    assert!(last[0].starts_with("FAIL: ") && last[1].ends_with(": distance.hex"), "{last:?}");
    assert!(
        last[2].starts_with("Covered: ") && last[2].contains("distance") && last[2].contains("1 broken"),
        "{last:?}"
    );
    for detail in ["left out:", "exhaustive (", "sampled:"] {
        assert!(!brief.stdout.contains(detail) && verbose.stdout.contains(detail), "{detail}");
    }
}

#[test]
fn a_run_says_how_it_read_each_map_and_the_map_command_draws_it() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("hall.csv");
    std::fs::write(&path, "0;1;0\r\n0;0;0\r\n").unwrap();
    let reading = "hall.csv was read as a CSV grid: 3×2, 1 wall";
    assert_eq!(gridcheck(&format!("map {}", quoted(&path))).stdout, format!("{reading}\n.#.\n...\n"));
    for search in [WRONG, "laws --rule in-bounds", "diff --old fast --new fast --rule same.distance"] {
        let run = reported(&format!("{search} --map {}", quoted(&path)));
        assert!(run.run.stdout.contains(reading) && run.file("report.html").contains(reading), "{search}");
    }
    assert_ends(&gridcheck("map Cargo.toml"), 2, "Cargo.toml:");
}

#[test]
fn a_path_with_backslashes_reaches_the_old_side_of_a_diff_and_its_replay() {
    let folder = TempDir::new().unwrap();
    let old = folder.path().join(r"old\adapter.sh");
    std::fs::write(&old, format!("exec {} serve --candidate fast", quoted(GRIDCHECK))).unwrap();
    let old = quoted(format!("sh {}", old.display()));
    let run = gridcheck(&format!("diff --old {old} --new mutant:distance.hex/other-diagonal"));
    assert_ends(&run, 1, "FAIL same.distance");
    assert_ends(&replay_as_shown(&run), 1, "FAIL same.distance");
}

#[test]
fn a_case_that_is_too_long_to_paste_is_replayed_from_a_file() {
    let map = vec!["#.".repeat(40); 80];
    let case = serde_json::json!({"op": "sight", "kind": "square8", "map": map, "from": [1, 0], "to": [1, 1]});
    let child = r#"echo '{"protocol":1,"ops":["sight"]}'; while read -r line; do
        if [ ${#line} -gt 6000 ]; then echo '{"crash":"too large"}'; else echo '{"skip":"no"}'; fi; done"#;
    let folder = TempDir::new().unwrap();
    let script = folder.path().join("child.sh");
    std::fs::write(&script, child).unwrap();
    for flags in [String::new(), format!("--report {}", quoted(folder.path().join("my report")))] {
        let mut replay = command(&format!("replay - {flags} -- sh {}", quoted(&script)));
        let run = run_with_input(replay.env("TMPDIR", folder.path()), &case.to_string());
        assert_ends(&run, 1, "Replay: gridcheck replay ");
        assert_ends(&replay_as_shown(&run), 1, "too large");
    }
}

#[test]
fn replay_takes_a_case_with_the_quotes_that_cmd_leaves_on() {
    let echoed =
        "'{\"op\":\"distance\",\"kind\":\"square4\",\"width\":2,\"height\":1,\"from\":[0,0],\"to\":[1,0]}' \r\n";
    assert_ends(&run_with_input(&mut command("replay - --candidate fast"), echoed), 0, "PASS");
}

#[test]
fn junit_has_the_attributes_that_jenkins_wants_and_counts_its_skips() {
    let (text, mut skipped, mut declared) = (reported(WRONG).file("junit.xml"), 0, String::new());
    for event in EventReader::from_str(&text) {
        let XmlEvent::StartElement { name, attributes, .. } = event.unwrap() else { continue };
        let names: Vec<_> = attributes.iter().map(|it| it.name.local_name.as_str()).collect();
        match name.local_name.as_str() {
            "testsuites" => assert_eq!(names, ["name", "tests", "failures", "errors", "time"]),
            "testsuite" => {
                assert_eq!(names, ["name", "tests", "failures", "errors", "skipped", "time"]);
                declared.clone_from(&attributes[4].value);
            }
            "testcase" => assert_eq!(names, ["name", "classname", "time"]),
            other => skipped += usize::from(other == "skipped"),
        }
    }
    assert!(skipped > 100 && declared == skipped.to_string(), "{declared} and {skipped}");
}
