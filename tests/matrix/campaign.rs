//! What is particular to `fuzz`.

use std::collections::HashSet;
use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};

use super::*;

pub const SEARCHES: [(&str, &str); 2] =
    [("fuzz", "fuzz --time 12s -- CHILD"), ("fuzz_against", "fuzz --time 12s --jobs 2 --against fast -- CHILD")];

pub const TESTS: [(&str, fn()); 7] = [
    ("distinct", nine_cases_in_ten_are_distinct_across_seeds_and_runs),
    ("wears-out", a_fault_of_an_old_instance_is_reported_with_its_age),
    ("long-finding", a_finding_too_long_to_paste_is_replayed_from_its_file),
    ("resumes", a_finding_outlives_a_kill_until_it_is_mended),
    ("late-hang", a_request_that_is_unanswered_at_the_end_is_no_pass),
    ("foreign-corpus", a_corpus_that_is_not_ours_is_left_alone),
    ("stored-corpus", a_corpus_of_format_1_resumes),
];

/// A campaign that goes on until it is dropped, and is then killed.
struct Endless(Child);

impl Endless {
    fn start(scratch: &Scratch, seed: u64, habits: &str) -> Self {
        let flags = format!("--time 10m --seed {seed} --corpus {}", quoted(scratch.path("corpus")));
        let mut campaign = command(&scratch.arguments("fuzz -- CHILD", &flags, habits));
        Self(campaign.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap())
    }

    /// Its text, and the file that it was saved as.
    fn first_finding(mut self) -> (String, String) {
        let mut text = String::new();
        for line in BufReader::new(self.0.stdout.take().unwrap()).lines().map(Result::unwrap) {
            if line.contains("Saved as") {
                return (text, line.split('"').nth(1).unwrap().to_owned());
            }
            text += &(line + "\n");
        }
        panic!("it found nothing: {text}")
    }
}

impl Drop for Endless {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).unwrap();
    }
}

fn nine_cases_in_ten_are_distinct_across_seeds_and_runs() {
    const EACH: usize = 15_000;
    let (scratch, mut distinct) = (Scratch::new(), HashSet::new());
    let log = || fs::read_to_string(scratch.path("marker")).unwrap_or_default();
    for seed in [1, 2, 2] {
        let mut campaign = Endless::start(&scratch, seed, "quick+logs");
        while log().lines().count() <= EACH {
            assert!(campaign.0.try_wait().unwrap().is_none());
            std::thread::sleep(std::time::Duration::from_millis(300));
        }
        distinct.extend(log().lines().take(EACH).map(str::to_owned));
    }
    assert!(10 * distinct.len() >= 9 * 3 * EACH, "{}", distinct.len());
}

fn a_fault_of_an_old_instance_is_reported_with_its_age() {
    let (text, _) = Endless::start(&Scratch::new(), 1, "quick+wears-out").first_finding();
    assert!(
        text.starts_with("FAIL blockers.fresh") && text.contains("after 5,000 earlier requests to the same"),
        "{text}"
    );
}

fn a_finding_too_long_to_paste_is_replayed_from_its_file() {
    let (text, file) = Endless::start(&Scratch::new(), 1, "quick+wrong-when-vast").first_finding();
    assert!(text.lines().any(|line| line.starts_with("  Replay: gridcheck replay ") && line.contains(&file)), "{text}");
}

fn a_finding_outlives_a_kill_until_it_is_mended() {
    let scratch = Scratch::new();
    let (_, file) = Endless::start(&scratch, 1, "wrong").first_finding();
    assert_ends(&gridcheck(&scratch.arguments("replay -- CHILD", &quoted(&file), "wrong")), 1, "FAIL sight.");

    let flags = format!("--verbose --time 12s --corpus {}", quoted(scratch.path("corpus")));
    let resumed = scratch.run("fuzz -- CHILD", &flags, "wrong+crawls");
    assert_ends(&resumed.run, 1, "after 1 earlier run");
    assert_ends(&resumed.run, 1, "saved\n");
    assert_ends(&scratch.run("fuzz -- CHILD", &flags, "crawls").run, 0, "after 2 earlier runs");
    assert!(fs::exists(file).unwrap());
}

fn a_request_that_is_unanswered_at_the_end_is_no_pass() {
    let run = Scratch::new().run("fuzz -- CHILD", "--time 10s --timeout 600", "hangs");
    assert_ends(&run.run, 2, "may have hung");
}

fn a_corpus_that_is_not_ours_is_left_alone() {
    let scratch = Scratch::new();
    for (text, words) in [("Act 1: the siege", "not written by gridcheck"), (r#"{"format":2}"#, "has format 2")] {
        fs::write(scratch.path("campaign.json"), text).unwrap();
        assert_ends(
            &scratch.run("fuzz -- CHILD", &format!("--time 1h --corpus {}", quoted(&scratch.0)), "right").run,
            2,
            words,
        );
        assert_eq!(fs::read_to_string(scratch.path("campaign.json")).unwrap(), text);
    }
}

fn a_corpus_of_format_1_resumes() {
    let (scratch, stored) = (Scratch::new(), std::path::Path::new("tests/stored/corpus"));
    fs::create_dir(scratch.path("findings")).unwrap();
    let findings = fs::read_dir(stored.join("findings"))
        .unwrap()
        .map(|it| PathBuf::from("findings").join(it.unwrap().file_name()));
    for file in findings.chain(["campaign.json".into()]) {
        fs::copy(stored.join(&file), scratch.0.path().join(file)).unwrap();
    }
    let run =
        scratch.run("fuzz -- CHILD", &format!("--verbose --time 12s --corpus {}", quoted(&scratch.0)), "wrong+crawls");
    assert_ends(&run.run, 1, "after 1 earlier run with 2 saved findings");
    assert_ends(&run.run, 1, "saved\n");
}
