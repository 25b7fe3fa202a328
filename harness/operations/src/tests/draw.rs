use serde_json::{Value as Json, json};

use super::*;
use crate::draw::Picture;

fn drawn(kind: Kind, rows: &[&str], expected: Json, actual: Json) -> Vec<String> {
    let case = Case::terrain(kind, Map::from_rows(rows).unwrap(), Cell::default(), Query::Fov(99));
    let replies = [("expected", &json!({"cells": expected})), ("actual", &json!({"cells": actual}))];
    let text = Picture::of_replies(&case, &replies).to_text();
    text.lines().skip(2).take_while(|line| !line.is_empty()).map(str::to_owned).collect()
}

#[test]
fn hex_rows_are_staggered_and_a_difference_is_bracketed() {
    let lines =
        drawn(Kind::HexPointy, &[".#", ".."], json!([[0, 0], [1, 0], [0, 1]]), json!([[0, 0], [1, 0], [0, 1], [1, 1]]));
    assert_eq!(lines, [" expected     actual", " @ #          @ #", "  *[.]         *[*]"]);
}

#[test]
fn a_view_without_its_origin_is_named() {
    let case = Case::terrain(Kind::Square8, Map::from_rows(&[".."]).unwrap(), Cell::default(), Query::Fov(1));
    let text = |actual: Json| {
        let replies = [("expected", &json!({"cells": [[0, 0], [1, 0]]})), ("actual", &json!({"cells": actual}))];
        Picture::of_replies(&case, &replies).to_text()
    };
    assert!(text(json!([[1, 0]])).ends_with("\nThe origin is not seen in: actual\n"));
    assert!(!text(json!([[0, 0]])).contains("not seen"));
}

#[test]
fn a_list_without_its_origin_is_named() {
    let case = Case::terrain(Kind::Square8, Map::from_rows(&["."]).unwrap(), Cell::default(), Query::Reach(0));
    let replies = [("expected", &json!({"cells": [[0, 0]]})), ("actual", &json!({"cells": []}))];
    let text = Picture::of_replies(&case, &replies).to_text();
    assert!(text.ends_with("[]}\nThe origin is not listed in: actual\n"), "{text}");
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
