//! Moving AI files, text grids and CSV grids.

use super::{assert_refused, rows};

const BOARD: [&str; 2] = ["#..", ".#."];
const MOVING_AI: &str = "type octile\nheight 2\nwidth 3\nmap\n@..\n.T.\n";

/// Files that all hold [`BOARD`].
pub fn samples() -> Vec<(&'static str, String)> {
    let files = [
        ("a.txt", "#..\n.#.\n"),
        ("a.txt", "# the crypt\n\n  #.. \n  .#.\t\n"),
        ("a.map", "Map of level 1\n#..\n.#.\n"),
        ("a.map", MOVING_AI),
        ("a.txt", "My level\nWIDTH: 3\nHeight\t2\nType octile\nMAP\n\nOGS \n\n.W.\n"),
        ("a.map", "height 2\nwidth 3\n@..\n.@.\n"),
        ("a.csv", "1,0,0\n0,1,0\n"),
        ("a.CSV", "sep=;\n#;.;.\n.;#;.\n"),
        ("a.csv", "Level 1,,,\n,,,\n,1,0,0\n\n,0,1,0\n,,,\n"),
        ("a.csv", "1,0,0,\n0,1,0\n"),
        ("a.csv", "\"1\", \"0\", \"0\"\n\"0\", \"1\", \"0\"\n"),
        ("a.csv", "TRUE,FALSE,FALSE\nFALSE,TRUE,FALSE\n"),
        ("a.csv", "#,,\n,#,\n"),
        ("a.csv", "0,-1,-1\n-1,-2147483641,-1\n"),
        ("a.csv", "0,-1,-1\n-1,stone wall,-1\n"),
        ("a.map", "height 2\nwidth 3\n@B.\n.@B\n"),
        ("a.txt", "#\t.\t.\n.\t#\t.\n"),
        ("a.txt", "1.0e+00  0.0 0\n0 1 0\n"),
    ];
    files.map(|(name, text)| (name, text.to_owned())).into()
}

#[test]
fn every_way_of_saving_a_grid_gives_the_same_board() {
    for (name, text) in samples() {
        let saved = [
            text.replace('\n', "\r\n"),
            text.replace('\n', "\r"),
            format!("\u{feff}{text}"),
            format!("\n{text}\n\n"),
            text.trim_end().to_owned(),
            text,
        ];
        for text in saved {
            assert_eq!(rows(name, &text, ""), BOARD, "{text:?}");
        }
    }
}

#[test]
fn an_at_sign_is_the_player_in_a_text_grid_and_a_wall_in_a_moving_ai_file() {
    assert_refused("#@.\n.#.", "", "a.txt:1:2: '@'", "--walls");
    assert_eq!(rows("a.txt", "#@.\n.#.", "--walls #"), BOARD);
    assert_eq!(rows("a.map", MOVING_AI, "--walls #"), BOARD);
    assert_eq!(rows("a.map", MOVING_AI, "--walls @"), ["#..", "..."]);
}

#[test]
fn once_walls_are_named_spaces_and_commas_are_cells() {
    assert_eq!(rows("a.txt", "-█-\n   \n|,|\n \n", "--walls -|█"), ["###", "...", "#.#"]);
    assert_refused("# #\n# #", "", "a.txt:1:2: ' '", "--walls");
}

#[test]
fn flags_that_match_nothing_are_not_an_open_board() {
    assert_refused("X..", "--walls x", "a.txt: no cell", "\"x\"");
    assert_refused("3,4", "--wall-tiles 5", "a.csv: no cell", "3, 4");
    assert_eq!(rows("a.txt", "...", "--walls x"), ["..."]);
}

#[test]
fn a_ragged_row_is_placed() {
    assert_refused("...\n..\n", "", "a.txt:2:3: this row has 2 cells", "line 1 has 3");
    assert_refused("0,1\r\n\r\n0,1,0\r\n", "", "a.csv:3:3: this row has 3 cells", "line 1 has 2");
    assert_refused(&MOVING_AI.replace(".T.", ".T"), "", "a.map:6:3:", "width of 3");
}

#[test]
fn a_line_that_may_be_a_row_is_never_dropped() {
    assert_refused("TTT\n...\n", "", "a.txt:1:1: 'T'", "--walls");
    assert_refused("#.g.\n...\n", "", "a.txt:1:3: 'g'", "--walls");
    assert_refused("..\n\n##\n", "", "a.txt:2:1: an empty line", "remove");
    assert_refused("col1,col2\n0,1\n", "", "a.csv:1:1: \"col1\"", "headings");
    assert_refused("0,,1\n0,0,0\n", "", "a.csv:1:2: this cell is empty", "fill");
}

#[test]
fn a_moving_ai_header_must_agree_with_its_rows() {
    assert_refused(&MOVING_AI.replace("height 2", "height 3"), "", "a.map:7:1: the file ends", "height of 3");
    assert_refused(&MOVING_AI.replace("height 2", "height 1"), "", "a.map:6:1:", "height of 1");
    assert_refused(&MOVING_AI.replace("height 2", "height -2"), "", "a.map:2:8:", "above 0");
    assert_refused(&MOVING_AI.replace("width 3\n", ""), "", "a.map:3:1:", "`width N`");
    assert_refused(&MOVING_AI.replace('T', "x"), "", "a.map:6:2: 'x'", "--walls");
}

#[test]
fn other_tile_numbers_must_be_named() {
    assert_refused("0,1\n1,7\n", "", "a.csv:2:2: tile 7", "--wall-tiles");
    assert_eq!(rows("a.csv", "12,3,-1\n0,1610612747,3", "--wall-tiles 10-12"), BOARD);
    assert_eq!(rows("a.csv", "0,1,1\n1,0,1", "--walls 0"), BOARD);
    assert_eq!(rows("a.csv", "1,0,0\n0,1,0", "--walls #"), BOARD);
    assert_eq!(rows("a.csv", "W,g,\",\"\ng,W,g", "--walls W"), BOARD);
}

#[test]
fn a_tile_with_all_four_flips_is_still_that_tile() {
    assert_eq!(rows("a.csv", "-268435449,-1,-2\n3,4026531847,-1", "--wall-tiles 7"), BOARD);
}

#[test]
fn words_are_tiles_unless_they_may_be_headings_or_floor() {
    assert_eq!(rows("a.csv", "rock,rock\nrock,-1", ""), ["##", "#."]);
    assert_eq!(rows("a.csv", "Rock,sand,sand\n3,7,sand", "--wall-tiles rock,7"), BOARD);
    assert_refused("rock,sand\nsand,sand", "", "a.csv:1:1:", "--wall-tiles NAMES");
    for missing in ["NaN", "inf", "n/a", "#REF!"] {
        assert_refused(&format!("4,-1\n{missing},-1"), "", "a.csv:2:1:", "not a cell");
    }
    assert_refused("left,right\n4,-1", "", "a.csv:1:1:", "headings");
    assert_refused("top,4,-1\nfoot,-1,-1", "", "a.csv:1:1:", "headings");
    assert_refused("rock,-1\nrock,Floor", "", "a.csv:2:2:", "may not be a wall");
    assert_refused("rock,sand\nsand,sand", "--wall-tiles wall", "a.csv: no cell", r#""rock", "sand""#);
}

#[test]
fn a_side_may_be_4096_cells_and_no_more() {
    for (name, cell, end) in [("a.txt", ".", ""), ("a.csv", "0", ",")] {
        let (across, down) = (format!("{cell}{end}"), format!("{cell}\n"));
        assert_eq!(rows(name, &across.repeat(4096), "")[0].len(), 4096);
        assert_eq!(rows(name, &down.repeat(4096), "").len(), 4096);
        assert_refused(&across.repeat(4097), "", &format!("{name}:1:4097:"), "limit of 4096");
        assert_refused(&down.repeat(4097), "", &format!("{name}:4097:1:"), "limit of 4096");
    }
    assert_refused("type octile\nheight 99999999999999999999\nwidth 1\nmap\n.", "", "a.map:2:8:", "limit of 4096");
}

#[test]
fn a_field_of_nothing_but_quotes_is_an_empty_one() {
    assert_eq!(rows("a.csv", "\"\"\"\"\n;;0;1; \"\"\n", ""), [".#"]);
}
