//! Tiled maps.

use std::io::Write;

use base64::Engine;
use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};
use gridcheck_spec::Kind;
use ruzstd::encoding::{CompressionLevel, compress_to_vec};

use super::{assert_refused, game_map, rows};

const BOARD: [&str; 2] = ["#..", ".#."];
const SIZE: &str = r#"width="3" height="2""#;

/// A map whose first layer begins on line 4. Neither its tileset nor its template exists.
pub fn tmx(attributes: &str, layers: &str) -> String {
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" {attributes} tilewidth="16" tileheight="16">
<tileset firstgid="1" source="gone.tsx"/><tileset firstgid="9" tilecount="4000000000"/>
{layers}
<objectgroup name="spawns"><object id="1" template="gone.tx"/></objectgroup>
</map>"#
    )
}

pub fn layer(name: &str, size: &str, tiles: &str) -> String {
    format!("<layer name=\"{name}\" {size}><data encoding=\"csv\">\n{tiles}\n</data></layer>")
}

pub fn base64(compression: &str, tiles: &[u32]) -> String {
    let raw: Vec<u8> = tiles.iter().flat_map(|tile| tile.to_le_bytes()).collect();
    let mut bytes = Vec::new();
    match compression {
        "zlib" => ZlibEncoder::new(&mut bytes, Compression::fast()).write_all(&raw).unwrap(),
        "gzip" => GzEncoder::new(&mut bytes, Compression::fast()).write_all(&raw).unwrap(),
        "zstd" => bytes = compress_to_vec(raw.as_slice(), CompressionLevel::Fastest),
        _ => bytes = raw,
    }
    base64::prelude::BASE64_STANDARD.encode(bytes)
}

pub fn packed_layer(size: &str, compression: &str, tiles: &[u32]) -> String {
    let text = base64(compression, tiles);
    format!(r#"<layer {size}><data encoding="base64" compression="{compression}">{text}</data></layer>"#)
}

fn packed(compression: &str, tiles: &[u32]) -> String {
    tmx(SIZE, &packed_layer(SIZE, compression, tiles))
}

fn infinite(attributes: &str, chunks: &[(i32, i32, &str)]) -> String {
    let chunk =
        |(x, y, tiles): &(i32, i32, &str)| format!(r#"<chunk x="{x}" y="{y}" width="2" height="2">{tiles}</chunk>"#);
    let chunks: String = chunks.iter().map(chunk).collect();
    tmx(&format!(r#"infinite="1" width="9999" height="1" {attributes}"#), &layer("a", SIZE, &chunks))
}

/// Files that all hold [`BOARD`].
pub fn samples() -> Vec<(&'static str, String)> {
    let (floor, walls) = (layer("Ground", SIZE, "1,1,1,\n1,1,1"), layer("Walls", SIZE, "5,0,0,\n0,12,0,"));
    let old =
        format!(r#"<layer {SIZE}><data><tile gid="1"/><tile/><tile/><tile/><tile gid="2"/><tile/></data></layer>"#);
    let chunks = infinite("", &[(-2, -2, "0,0,1,0"), (-2, 0, "0,1,0,0")]).replace(
        "<objectgroup",
        &(layer("floor", SIZE, r#"<chunk x="0" y="0" width="1" height="1">7</chunk>"#) + "<objectgroup"),
    );
    let files = [
        tmx(SIZE, &walls),
        tmx(&format!(r#"{SIZE} orientation="isometric""#), &format!("{floor}<group>{walls}</group>")),
        tmx(SIZE, &old),
        tmx(SIZE, &layer("a", SIZE, "<!-- top -->5,0,0,&#13;\n<![CDATA[0,12,0]]>")),
        packed("", &[1, 0, 0, 0, 2, 0]).replace("AQAAAA", "\n AQA&#xD;\n AAA"),
        packed("", &[1, 0, 0, 0, 2, 0]),
        packed("zlib", &[1, 0, 0, 0, 2, 0]),
        packed("gzip", &[1, 0, 0, 0, 2, 0]),
        packed("zstd", &[1, 0, 0, 0, 2, 0]),
        tmx(&format!(r#"{SIZE} orientation="oblique" skewx="8""#), &walls),
        chunks.replace(r#"name="a""#, r#"name="collision""#),
    ];
    files.map(|text| ("a.tmx", text)).into()
}

#[test]
fn every_layer_format_gives_the_same_board_with_no_tileset() {
    for (name, text) in samples() {
        let found = game_map(name, &format!("\u{feff}{}\r\n", text.replace('\n', "\r\n")), "");
        assert_eq!(found.map.to_rows(), BOARD, "{text}");
        assert_eq!(found.kinds, [Kind::Square4, Kind::Square8]);
    }
}

#[test]
fn flips_and_turns_do_not_change_a_tile() {
    let text = packed("", &[0xe000_000c, 11, 13, 0x8000_0001, 0x1000_000c, 0]);
    assert_eq!(rows("a.tmx", &text, "--wall-tiles 12"), BOARD);
}

#[test]
fn the_wall_layer_is_named_when_it_is_not_plain() {
    let text = tmx(SIZE, &(layer("Rock", SIZE, "2,0,0,0,0,0") + &layer("Trees", SIZE, "0,0,3,0,2,0")));
    assert_refused(&text, "", "a.tmx:2:1:", r#"--wall-layer one of "Rock", "Trees""#);
    assert_refused(&text, "--wall-layer sky", "a.tmx:2:1: no layer is named \"sky\"", "Rock");
    assert_eq!(rows("a.tmx", &text, "--wall-layer rock"), ["#..", "..."]);
    assert_eq!(rows("a.tmx", &text, "--wall-layer Rock --wall-layer Trees"), ["#.#", ".#."]);
    assert_eq!(rows("a.tmx", &text, "--wall-tiles 2"), BOARD);
    assert_eq!(rows("a.tmx", &text.replace("Rock", "R&amp;D"), "--wall-layer R&D"), ["#..", "..."]);
    assert_eq!(rows("a.tmx", &text, "--wall-tiles 2 --wall-layer Trees"), ["...", ".#."]);
}

#[test]
fn a_layer_of_floor_and_walls_needs_its_wall_tiles() {
    let text = tmx(SIZE, &layer("a", SIZE, "4,1,1,1,4,1"));
    assert_refused(&text, "", "a.tmx:4:1: every cell", "--wall-tiles IDS, choosing from 1, 4");
    assert_refused(&text, "--wall-tiles 3", "a.tmx:4:1: no tile", "from 1, 4");
}

#[test]
fn staggered_hexes_become_axial() {
    // The middle tile is a wall. The other walls fill the corners that the leaning map leaves.
    for (axis, index, kind, board) in [
        ("y", "odd", Kind::HexPointy, ["#...", "#.#.", "...#"].as_slice()),
        ("y", "even", Kind::HexPointy, &["#...", ".#.#", "...#"]),
        ("x", "odd", Kind::HexFlat, &["##.", "...", ".#.", "..#"]),
        ("x", "even", Kind::HexFlat, &["#..", ".#.", "...", ".##"]),
    ] {
        let size = r#"width="3" height="3""#;
        let map = format!(r#"{size} orientation="hexagonal" staggeraxis="{axis}" staggerindex="{index}""#);
        let found = game_map("a.tmx", &tmx(&map, &layer("a", size, "0,0,0,0,1,0,0,0,0")), "");
        assert_eq!(found.map.to_rows(), board, "{axis} {index}");
        assert_eq!(found.kinds, [kind]);
    }
}

#[test]
fn an_infinite_map_is_staggered_by_its_own_row_numbers() {
    let hexes = r#"orientation="hexagonal" staggeraxis="y" staggerindex="odd""#;
    assert_eq!(rows("a.tmx", &infinite(hexes, &[(0, -2, "2,1,1,1")]), "--wall-tiles 2"), ["#.", ".."]);
    assert_eq!(rows("a.tmx", &infinite(hexes, &[(0, -1, "2,1,1,1")]), "--wall-tiles 2"), ["##.", "..#"]);
}

#[test]
fn staggered_diamonds_become_squares() {
    for (axis, index, board) in [
        ("y", "odd", ["#..", "..#"].as_slice()),
        ("y", "even", &["#.", "..", ".#"]),
        ("x", "odd", &["..#", "#.."]),
        ("x", "even", &[".#", "..", "#."]),
    ] {
        let size = r#"width="2" height="2""#;
        let map = format!(r#"{size} orientation="staggered" staggeraxis="{axis}" staggerindex="{index}""#);
        assert_eq!(rows("a.tmx", &tmx(&map, &layer("a", size, "0,0,0,0")), ""), board, "{axis} {index}");
    }
}

#[test]
fn bad_tiles_are_placed() {
    let with = |tiles| tmx(SIZE, &layer("a", SIZE, tiles));
    assert_refused(&with("1,0,0,\n0,x,0"), "", "a.tmx:6:3: \"x\"", "0 for no tile");
    assert_refused(&with("1,0,\n0,1,0"), "", "a.tmx:5:5: this row has 2 tiles", "width is 3");
    assert_refused(&with(""), "", "a.tmx:4:38:", "not 3 by 2");
    assert_refused(&packed("zlib", &[1; 5]), "", "a.tmx:4:", "not 3 by 2");
    assert_refused(&packed("gzip", &[1; 100_000]), "", "a.tmx:4:", "not 3 by 2");
    assert_refused(&packed("zstd", &[1; 100_000]), "", "a.tmx:4:", "not 3 by 2");
    assert_refused(&packed("brotli", &[]), "", "a.tmx:4:", "Tile Layer Format");
    assert_refused(&with("1,0,0,0,1,0").replace("</map>", ""), "", "a.tmx:8:1: the XML is broken", "Tiled");
    assert_refused(&with("1,0,0,0,1,0").replace("</data>", ""), "", "a.tmx:6:1: the XML is broken", "end tag");
    assert_refused(&with("1,0,0,0,1,0").repeat(2), "", "a.tmx:9:1: the XML is broken", "after the map");
    assert_refused(&with("1,0,,0,0,1,0"), "", "a.tmx:5:5:", "not a tile number");
    assert_refused("<?xml version=\"1.0\"?>\n<tileset/>", "", "a.tmx:2:1:", "not a map");
}

#[test]
fn a_map_past_the_limit_is_refused() {
    assert_refused(&tmx(r#"width="4097" height="1""#, ""), "", "a.tmx:2:1:", "limit of 4096");
    assert_refused(&infinite("", &[(0, 0, "1,0,0,0"), (4096, 0, "1,0,0,0")]), "", "a.tmx:2:1:", "limit of 4096");
    assert_refused(&infinite("", &[(i32::MAX, 0, "1,0,0,0")]), "", "a.tmx:5:1: the x is", "whole number");
    let size = r#"width="4096" height="3""#;
    let hexes = tmx(&format!(r#"{size} orientation="hexagonal""#), &layer("a", size, &"0,".repeat(3 * 4096)));
    assert_refused(&hexes, "", "a.tmx:2:1: without its stagger", "limit of 4096");
}
