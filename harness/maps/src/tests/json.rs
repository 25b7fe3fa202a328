//! Tiled's JSON maps, and LDtk's projects and levels.

use serde_json::{Value, json};

use super::tmx::base64;
use super::{assert_refused, game_map, rows};

const BOARD: [&str; 2] = ["#..", ".#."];
/// In Base64, the first of these has a `/`.
const TILES: [u32; 6] = [0xfc, 0, 0, 0, 2, 0];

fn tiled(layers: Value) -> Value {
    json!({"height": 2, "layers": layers, "orientation": "orthogonal", "tileheight": 8, "tilewidth": 8, "width": 3,
           "tilesets": [{"firstgid": 1, "source": "gone.tsj"}], "type": "map"})
}

fn tile_layer(name: &str, data: impl Into<Value>) -> Value {
    json!({"data": data.into(), "height": 2, "name": name, "type": "tilelayer", "width": 3})
}

fn int_grid(name: &str, width: u32, values: &[u32]) -> Value {
    json!({"__identifier": name, "__type": "IntGrid", "__cWid": width, "__cHei": values.len() as u32 / width,
           "intGridCsv": values, "autoLayerTiles": [{"px": [0, 0], "t": 3}]})
}

fn level(name: &str, layers: Value) -> Value {
    json!({"identifier": name, "externalRelPath": null, "layerInstances": layers})
}

fn project(levels: Value) -> String {
    json!({"__header__": {"app": "LDtk"}, "defs": {"layers": []}, "levels": levels, "worlds": []}).to_string()
}

/// Files that all hold [`BOARD`].
pub fn samples() -> Vec<(&'static str, String)> {
    let packed = |compression: &str| {
        let mut layer = tile_layer("a", base64(compression, &TILES));
        (layer["encoding"], layer["compression"]) = ("base64".into(), compression.into());
        ("a.tmj", tiled(json!([layer])).to_string().replace('/', "\\/"))
    };
    let objects = json!({"type": "objectgroup", "name": "Walls", "objects": [
        {"x": 0, "y": 0, "width": 8, "height": 8}, {"gid": 1, "x": 8, "y": 16}, {"point": true, "x": 20, "y": 4}]});
    let group = json!({"type": "group", "layers": [{"type": "imagelayer"}, objects]});
    let mut infinite = tiled(json!([{"type": "tilelayer", "name": "a", "chunks": [
        {"x": -16, "y": 0, "width": 3, "height": 2, "data": TILES}]},
        {"type": "tilelayer", "name": "walls", "chunks": [{"x": -16, "y": 0, "width": 3, "height": 2, "data": TILES}]}]));
    infinite["infinite"] = true.into();
    infinite["layers"][0]["chunks"][0]["data"] = json!([1, 1, 1, 1, 1, 1]);
    let entities = json!({"__identifier": "Things", "__type": "Entities", "__cWid": 3, "__cHei": 2, "intGridCsv": []});
    let cave = level("Cave", json!([entities, int_grid("Rock", 3, &TILES)]));
    vec![
        ("a.json", serde_json::to_string_pretty(&tiled(json!([tile_layer("a", TILES)]))).unwrap()),
        ("a.txt", tiled(json!([tile_layer("Floor", [0, 1, 1, 1, 1, 1]), group])).to_string()),
        ("a.tmj", infinite.to_string()),
        packed(""),
        packed("zlib"),
        packed("zstd"),
        ("a.ldtk", project(json!([cave]))),
        ("a.ldtk", json!({"levels": [], "worlds": [{"identifier": "World", "levels": [cave]}]}).to_string()),
        ("a.ldtkl", cave.to_string()),
        ("a.ldtk", project(json!([level("A", json!([int_grid("Fog", 1, &[1]), int_grid("Collisions", 3, &TILES)]))]))),
    ]
}

#[test]
fn every_json_format_gives_the_same_board() {
    assert!(samples().iter().any(|(_, text)| text.contains("\\/")));
    for (name, text) in samples() {
        assert_eq!(rows(name, &format!("\u{feff}{}\r\n", text.replace('\n', "\r\n")), ""), BOARD, "{text}");
    }
}

#[test]
fn an_ldtk_level_and_layer_are_named_when_there_are_several() {
    let layers = json!([int_grid("Rock", 3, &TILES), int_grid("Mist", 2, &[0, 1])]);
    let text = project(json!([level("Hall", json!([])), level("Cave", layers), level("Pit", Value::Null)]));
    assert_refused(&text, "", "a.ldtk: the project has several levels", r#"--level one of "Hall", "Cave", "Pit""#);
    assert_refused(&text, "--level Attic", "a.ldtk: no level is named", "Cave");
    assert_refused(&text, "--level Hall", "a.ldtk: level \"Hall\" has no IntGrid", "mark");
    assert_refused(&text, "--level Pit", "a.ldtk: level \"Pit\" is saved in a file of its own", ".ldtkl");
    assert_refused(&text, "--level cave", "a.ldtk:", r#"--wall-layer one of "Mist", "Rock""#);
    assert_refused(&text, "--level cave --wall-tiles 2", "a.ldtk: the wall layers differ in grid size", "Rock");
    assert_eq!(rows("a.ldtk", &text, "--level cave --wall-layer mist"), [".#"]);
    let found = game_map("a.ldtk", &text, "--level cave --wall-layer rock --wall-tiles 2 --costs 252=4");
    assert_eq!(found.map.to_rows(), ["4..", ".#."]);
    let reading =
        r#"an LDtk map, level "Cave", from the IntGrid layer "Rock": 3×2, 1 wall, 1 cell with a cost above 1"#;
    assert_eq!(found.reading, format!("a.ldtk was read as {reading}"));
}

#[test]
fn bad_json_is_placed() {
    let text = tiled(json!([tile_layer("a", TILES)])).to_string();
    assert_refused(&text[..60], "", "a.tmj: this JSON is neither", "CSV");
    assert_refused(&text[..text.len() - 1], "", "a.tmj:1:", "the JSON is broken");
    assert_refused(&text.replace("252,", "\n-4,"), "", "a.tmj:2:1: \"-4\"", "not a tile number");
    assert_refused(&text.replace("252,", ""), "", "a.tmj:1:31:", "not 3 by 2");
    assert_refused(&text.replace("\"height\":2", "\"height\":\"2\""), "", "a.tmj:1:", "not as its editor writes it");
    let crowded = tiled(json!(vec![json!({}); 1 << 18])).to_string();
    assert_refused(&crowded, "", "a.tmj:", "limit of 262,144");
}
