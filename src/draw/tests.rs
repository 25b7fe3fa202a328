use gridcheck_mutants::MUTANTS;
use serde_json::json;

use super::*;
use crate::case::Query;
use crate::mutation::Trial;

fn drawn(kind: Kind, rows: &[&str], expected: Json, actual: Json) -> Vec<String> {
    let cases = vec![Case::terrain(kind, Map::from_rows(rows).unwrap(), Cell::default(), Query::Fov(99))];
    let finding =
        Finding { cases, expected: json!({"cells": expected}), actual: json!({"cells": actual}), ..Finding::default() };
    let lines = ascii::draw(&Picture::of_finding(&finding, ["expected", "actual"])[0].panels);
    lines.iter().map(|line| line.trim_end().to_owned()).collect()
}

#[test]
fn hex_rows_are_staggered_and_a_difference_is_bracketed() {
    let lines =
        drawn(Kind::HexPointy, &[".#", ".."], json!([[0, 0], [1, 0], [0, 1]]), json!([[0, 0], [1, 0], [0, 1], [1, 1]]));
    assert_eq!(lines, [" expected     actual", " @ #          @ #", "  *[.]         *[*]"]);
}

#[test]
fn a_long_board_is_abridged_round_what_matters() {
    let row = format!("{}#{}", ".".repeat(50), ".".repeat(49));
    let lines = drawn(Kind::Square8, &[&row], json!([[0, 0]]), json!([[0, 0], [99, 0]]));
    assert_eq!(
        lines[1..3],
        [
            "   y\\x    0    1    …   49   50   51    …   98   99",
            "     0    @    .    …    .    x    .    …    .   [.]"
        ]
    );
}

/// With `UPDATE=1` this draws it again.
#[test]
fn the_picture_in_the_readme_is_a_real_finding() {
    let trial = Trial::run(MUTANTS.iter().find(|mutant| mutant.name == "sight.hex-vertex/open").unwrap()).unwrap();
    let finding = trial.kill().unwrap();
    let mut picture = Picture::of_finding(finding, ["expected", "actual"]).remove(0);
    picture.question.splice(..0, [format!("FAIL {}", finding.rule), finding.statement.clone()]);
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/finding.svg");
    if std::env::var_os("UPDATE").is_some() {
        std::fs::write(path, picture.to_svg_file()).unwrap();
    }
    assert_eq!(std::fs::read_to_string(path).unwrap(), picture.to_svg_file());
}
