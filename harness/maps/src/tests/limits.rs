//! The memory that a file takes, and the limits that keep it small.

use std::io::Write;

use super::tmx::{layer, packed_layer, tmx};
use super::{assert_refused, flags};
use crate::file::MAX_BYTES;
use crate::{GameMap, MapFileError, load};

const STRIP: &str = r#"width="4096" height="128""#;
const STRIP_CELLS: usize = 4096 * 128;
const LARGEST: &str = r#"width="4096" height="4096""#;

/// Loads `text` from a file, and checks that this takes one copy of it and less than two bytes for each cell of a strip.
#[track_caller]
fn load_frugally(extension: &str, text: &str, words: &str) -> Result<GameMap, MapFileError> {
    let mut file = tempfile::NamedTempFile::with_suffix(extension).unwrap();
    file.write_all(text.as_bytes()).unwrap();
    let (options, mut loaded) = (flags(words).unwrap(), None);
    let peak = allocation_counter::measure(|| loaded = Some(load(file.path(), &options))).bytes_max as usize;
    assert!(peak < text.len() + 2 * STRIP_CELLS, "{peak} bytes for a file of {}: {text:.200}", text.len());
    loaded.unwrap()
}

#[test]
fn each_format_is_read_with_one_copy_of_the_file() {
    let strip = |pair: &str| format!("{}\r\n", pair.repeat(2048)).repeat(128);
    let tiles = [0, 7].repeat(STRIP_CELLS / 2);
    for (extension, text, words) in [
        (".txt", strip("·█"), "--walls █"),
        (".map", format!("\u{feff}type octile\nheight 128\nwidth 4096\nmap\n{}", strip(".@")), ""),
        (".csv", strip("-1,12,"), ""),
        (".tmx", tmx(STRIP, &layer("a", STRIP, &strip("0,7,"))), ""),
        (".tmx", tmx(STRIP, &packed_layer(STRIP, "", &tiles)), ""),
        (".tmx", tmx(STRIP, &packed_layer(STRIP, "zlib", &tiles).repeat(4)), "--wall-tiles 7"),
    ] {
        let map = load_frugally(extension, &text, words).unwrap().map;
        assert_eq!((map.width(), map.height()), (4096, 128));
        assert!(map.cells().all(|cell| map.is_wall(cell) == (cell.x % 2 == 1)), "{text:.200}");
    }
}

#[test]
fn a_map_of_all_different_tiles_is_not_remembered_for_the_message() {
    let tiles: Vec<u32> = (1..=STRIP_CELLS as u32).rev().collect();
    let row = |row: &[u32]| row.iter().map(|tile| format!("{tile},")).collect::<String>() + "\n";
    let csv: String = tiles.chunks(4096).map(row).collect();
    for (extension, text) in [(".tmx", tmx(STRIP, &layer("a", STRIP, &csv))), (".csv", csv)] {
        let message = load_frugally(extension, &text, "--wall-tiles 0").unwrap_err().to_string();
        assert!(message.ends_with("from 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, ..."), "{message}");
    }
}

#[test]
fn what_would_take_more_memory_is_refused_with_its_limit() {
    let (long, one) = ("a".repeat(2 << 20), r#"width="1" height="1""#);
    for (extension, text, limit) in [
        (".csv", ",".repeat(2 << 20), "limit of 1 MiB"),
        (".tmx", tmx(one, &format!("<{long}/>")), "limit of 1024 bytes"),
        (".tmx", tmx(one, &format!("<a\">{long}\"/>")), "limit of 1024 bytes"),
        (".tmx", tmx(one, &layer(&long, one, "1")), "limit of 1024 bytes"),
        (".tmx", tmx(one, &"<group>".repeat(100_000)), "limit of 256"),
        (".tmx", tmx(one, &layer("a", one, "1").repeat(20_000)), "limit of 1,024 layers"),
        (".tmx", tmx(one, &packed_layer(one, "zlib", &vec![0; 1 << 20])), "not 1 by 1"),
    ] {
        let message = load_frugally(extension, &text, "").unwrap_err().to_string();
        assert!(message.contains(limit), "{message}");
    }
}

#[test]
fn too_many_tiles_are_refused_before_any_is_decoded() {
    let layers = |count| tmx(LARGEST, &layer("walls", LARGEST, "not decoded").repeat(count));
    assert_refused(&layers(17), "", "a.tmx:2:1:", "limit of 16 layers of 4096 by 4096");
    assert_refused(&layers(16), "", "a.tmx:5:1:", "not a tile number");
    let chunks = r#"<chunk x="0" y="0" width="1" height="1"/>"#.repeat((1 << 18) + 1);
    assert_refused(&tmx(r#"infinite="1""#, &layer("a", "", &chunks)), "", "a.tmx:5:", "limit of 262,144 chunks");
}

#[test]
fn a_file_past_the_limit_is_refused_unread() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len(MAX_BYTES + 1).unwrap();
    let (options, mut message) = (flags("").unwrap(), String::new());
    let peak = allocation_counter::measure(|| message = load(file.path(), &options).unwrap_err().to_string()).bytes_max;
    assert!(message.contains("limit of 128 MiB") && peak < 10_000, "{message}: {peak} bytes");
}
