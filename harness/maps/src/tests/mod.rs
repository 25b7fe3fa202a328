mod costs;
mod grids;
mod json;
mod limits;
mod objects;
mod scenarios;
mod tmx;

use std::path::Path;

use clap::Parser;
use gridcheck_spec::Kind;
use proptest::prelude::*;

use super::{GameMap, MapOptions, load, parse};

#[derive(Parser)]
struct Flags {
    #[command(flatten)]
    options: MapOptions,
}

fn flags(words: &str) -> Result<MapOptions, clap::Error> {
    Flags::try_parse_from(["gridcheck"].into_iter().chain(words.split_whitespace())).map(|flags| flags.options)
}

#[track_caller]
fn game_map(name: &str, text: &str, words: &str) -> GameMap {
    parse(name, text.as_bytes(), &flags(words).unwrap()).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

#[track_caller]
fn rows(name: &str, text: &str, words: &str) -> Vec<String> {
    game_map(name, text, words).map.to_rows()
}

/// Checks that the message begins with `start`, which names the file, and mentions `fix`.
#[track_caller]
fn assert_refused(text: &str, words: &str, start: &str, fix: &str) {
    let name = start.split(':').next().unwrap();
    let message = parse(name, text.as_bytes(), &flags(words).unwrap()).unwrap_err().to_string();
    assert!(message.starts_with(start) && message.contains(fix), "{message}");
}

fn samples() -> Vec<(&'static str, String)> {
    [tmx::samples(), json::samples(), grids::samples()].concat()
}

#[test]
fn the_shipped_maps_load_with_no_flags() {
    let files: Vec<_> = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../corpus/maps").read_dir().unwrap().collect();
    assert!(files.len() >= 4);
    for file in files.into_iter().map(Result::unwrap) {
        let GameMap { name, map, kinds, .. } = load(&file.path(), &MapOptions::default()).unwrap();
        assert_eq!((name.as_str(), kinds.as_slice()), (file.file_name().to_str().unwrap(), Kind::ALL));
        assert!((1..map.cells().count()).contains(&map.wall_count()), "{name}");
    }
}

#[test]
fn a_missing_file_is_named_with_its_directory() {
    let message = load(Path::new("no/such.map"), &MapOptions::default()).unwrap_err().to_string();
    assert!(message.starts_with("no/such.map: cannot read the file"), "{message}");
}

#[test]
fn other_encodings_and_formats_are_named() {
    let message = parse("a.txt", b"..\n.\xdb\n", &MapOptions::default()).unwrap_err().to_string();
    assert!(message.starts_with("a.txt:2:2: this is not UTF-8"), "{message}");
    assert_refused(".\0#\0", "--walls #", "a.txt:1:2:", "UTF-8");
    for (text, start, fix) in [
        ("{}", "a.tmj: this JSON is neither", "CSV"),
        (r#"{"ogmoVersion": "3.4", "layers": []}"#, "a.json: this is an Ogmo level", "CSV"),
        ("[gd_resource type=\"TileSet\"]", "a.txt: this is a Godot", "CSV"),
        ("\u{89}PNG\0", "a.PNG: this is an image", "CSV"),
        ("type octile-corner\nheight 1\nwidth 1\nmap\n2\n.", "a.map:1:1: this is Moving AI's octile-corner", "octile"),
    ] {
        assert_refused(text, "", start, fix);
    }
    assert_refused("\n \n", "", "a.txt: the file has no cells", "rows of");
}

#[test]
fn a_message_holds_no_terminal_codes() {
    let message = parse("\x1b[2J.txt", b".\x1b", &MapOptions::default()).unwrap_err().to_string();
    assert!(message.contains(":1:2:") && !message.contains('\x1b'), "{message:?}");

    // The codes stand in turn at each place of each sample.
    for (name, text) in samples() {
        for (offset, _) in text.char_indices() {
            let text = format!("{}\x1b\u{9b}\u{202e}{}", &text[..offset], &text[offset..]);
            if let Err(error) = parse(name, text.as_bytes(), &MapOptions::default()) {
                assert!(!error.to_string().contains(['\x1b', '\u{9b}', '\u{202e}']), "{error:?}");
            }
        }
    }
}

#[test]
fn wall_tiles_are_numbers_and_rising_ranges() {
    let tiles = flags("--wall-tiles -1,4-7 --wall-tiles 9").unwrap().wall_tiles;
    assert_eq!(tiles, [-1..=-1, 4..=7, 9..=9].map(crate::options::WallTile::Numbers));
    for bad in ["7-4", "1-", "1,,2"] {
        assert!(flags(&format!("--wall-tiles {bad}")).is_err(), "{bad}");
    }
}

const DAMAGE: &str = "[-0-9,;\t\n \"<>/#.@é]{0,3}|4294967295";

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_damaged_file_gives_a_board_or_one_line(
        sample in prop::sample::select(samples()),
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..4usize, DAMAGE), 1..4),
        words in prop::sample::select(vec!["", "--walls #@", "--wall-tiles 1"]),
    ) {
        let (name, text) = sample;
        let mut bytes = text.into_bytes();
        for (index, length, insert) in edits {
            let start = index.index(bytes.len() + 1);
            bytes.splice(start..bytes.len().min(start + length), insert.bytes());
        }
        match parse(name, &bytes, &flags(words).unwrap()) {
            Ok(found) => prop_assert!(found.map.width() > 0 && found.map.height() > 0),
            Err(error) => prop_assert!(error.to_string().starts_with(name) && !error.to_string().contains('\n')),
        }
    }
}
