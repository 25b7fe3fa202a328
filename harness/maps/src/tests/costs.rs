//! Costs from digits, and from `--costs`.

use super::{assert_refused, flags, rows};

const BOARD: [&str; 2] = ["#.5", "9#."];

#[test]
fn digits_are_costs_in_every_grid() {
    for (name, text, words) in [
        ("a.txt", "#.5\n9#.", ""),
        ("a.txt", "Level 2 map\n#15\n9#1", ""),
        ("a.txt", "015\n901", "--walls 0"),
        ("a.csv", "#,.,5\n9,#,.", ""),
        ("a.csv", "#;1;5\n9;#;1", ""),
        ("a.csv", "#,,5\n9,#,", ""),
        ("a.csv", "0,1,5\n9,0,1", "--wall-tiles 0"),
        ("a.csv", "1,0,5\n9,1,0", "--walls 1"),
    ] {
        assert_eq!(rows(name, text, words), BOARD, "{text}");
    }
    assert_eq!(rows("a.csv", "1,3,1\n2,1,1", ""), [".3.", "2.."]);
}

#[test]
fn a_flag_prices_characters_and_tiles() {
    let layer =
        |name, tiles| format!("<layer name='{name}' width='3' height='2'><data encoding='csv'>{tiles}</data></layer>");
    let tmx = |layers: &[String]| format!("<map width='3' height='2'>{}</map>", layers.concat());
    for (name, text, words) in [
        ("a.txt", "#.~\n^#.", "--costs ~=5,^=9"),
        ("a.txt", "Xg2\n3Xg", "--walls X --costs 2=5 --costs 3=9"),
        ("a.map", "height 2\nwidth 3\nmap\n@.S\nWT.", "--costs S=5,W=9"),
        ("a.csv", "40,3,12\n21,40,3", "--wall-tiles 40 --costs 12=5,20-23=9"),
        ("a.csv", "0,-1,12\n21,0,-1", "--costs 12=5,20-23=9"),
        ("a.tmx", &tmx(&[layer("all", "1,0,2,3,1,0")]), "--costs 2=5,3=9"),
        (
            "a.tmx",
            &tmx(&[layer("ground", "3,3,2,3,7,7"), layer("road", "0,4,0,0,0,0"), layer("walls", "1,0,0,0,1,0")]),
            "--costs 2=5,3=9,4=1",
        ),
    ] {
        assert_eq!(rows(name, text, words), BOARD, "{text}");
    }
}

#[test]
fn digits_that_may_be_something_else_are_refused() {
    assert_refused("1.1\n...", "", "a.txt: '1' may be a wall", "--walls 1");
    assert_refused("0,1,5\n9,0,1", "", "a.csv:1:3: tile 5", "--wall-tiles");
    assert_refused("1,2,3\n#,.,.\n.,#,.", "", "a.csv: the first row or column counts up", "row and column numbers");
    assert_refused("1,#,.\n2,.,.\n3,.,#", "", "a.csv: the first row or column counts up", "--costs 1=1");
    assert_eq!(rows("a.csv", "1,2,3\n#,.,.", "--costs 1=1"), [".23", "#.."]);
}

#[test]
fn a_cost_is_a_digit_and_has_something_to_price() {
    for bad in ["~", "~=0", "~=10", "~=1.5", "=3", "7-4=2"] {
        assert!(flags(&format!("--costs {bad}")).is_err(), "{bad}");
    }
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.txt");
    std::fs::write(&path, "#..").unwrap();
    let message = crate::load_all(&[path], &[], &flags("--costs ~=3").unwrap()).unwrap_err().to_string();
    assert!(message.contains("no open cell is one of --costs"), "{message}");
}
