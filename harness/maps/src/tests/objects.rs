//! Tiled's object layers, and the choice of the wall layer.

use super::tmx::{layer, tmx};
use super::{assert_refused, flags, game_map, rows};

const SIZE: &str = r#"width="4" height="3""#;
const CELL: &str = r#"<object x="16" y="16" width="16" height="16"/>"#;
const ONE_WALL: [&str; 3] = ["....", ".#..", "...."];

fn objects(name: &str, objects: &str) -> String {
    format!(r#"<objectgroup name="{name}">{objects}</objectgroup>"#)
}

#[track_caller]
fn covered(attributes: &str, shapes: &str) -> Vec<String> {
    rows("a.tmx", &tmx(&format!("{SIZE} {attributes}"), &objects("Walls", shapes)), "")
}

#[test]
fn a_cell_is_a_wall_if_a_shape_covers_its_centre() {
    for (shapes, board) in [
        (CELL, ONE_WALL),
        (r#"<object x="8.5" y="23" width="31" height="2"/><object x="8" y="8"><point/></object>"#, ONE_WALL),
        (r#"<object x="24" y="24" width="16" height="16"/>"#, ONE_WALL),
        (r#"<object x="-900" y="32" width="1e9" height="99"/>"#, ["....", "....", "####"]),
        (r#"<object x="32" y="0" width="48" height="16" rotation="90"/>"#, [".#..", ".#..", ".#.."]),
        (r#"<object x="1" y="1" width="46" height="46"><ellipse/></object>"#, ["###.", "###.", "###."]),
        (r#"<object x="4" y="4" width="40" height="40"><ellipse/></object>"#, [".#..", "###.", ".#.."]),
        (r#"<object x="4" y="4" width="56" height="40"><capsule/></object>"#, [".##.", "####", ".##."]),
        (r#"<object x="0" y="48"><polygon points="0,0 0,-50 50,0"/></object>"#, ["#...", "##..", "###."]),
        (&format!(r#"{CELL}<object width="64" height="48"><text>Exit</text></object>"#), ONE_WALL),
    ] {
        assert_eq!(covered("", shapes), board, "{shapes}");
    }
}

#[test]
fn the_offsets_of_a_layer_and_its_groups_move_its_objects() {
    let moved = r#"<group offsetx="16"><objectgroup name="walls" offsety="16"><object width="16" height="16"/></objectgroup></group>"#;
    assert_eq!(rows("a.tmx", &tmx(SIZE, moved), ""), ONE_WALL);
}

#[test]
fn a_tile_object_stands_on_its_place_unless_its_tileset_says_otherwise() {
    let tile = |gid: u32| format!(r#"<object gid="{gid}" x="16" y="32" width="16" height="16"/>"#);
    assert_eq!(covered("", &tile(3)), ONE_WALL);
    assert_eq!(covered("", &tile(0x8000_0003)), ONE_WALL);
    assert_eq!(covered("", r#"<object gid="3" x="16" y="32"/>"#), ONE_WALL);
    let text = tmx(SIZE, &objects("Walls", &tile(9))).replace("tilecount=", r#"objectalignment="topright" tilecount="#);
    assert_eq!(rows("a.tmx", &text, ""), ["....", "....", "#..."]);

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.tmx");
    std::fs::write(&path, tmx(SIZE, &objects("Walls", &tile(3)))).unwrap();
    for tileset in [r#"<?xml version="1.0"?> <tileset objectalignment="topleft"/>"#, r#"{"objectalignment":"topleft"}"#]
    {
        std::fs::write(folder.path().join("gone.tsx"), tileset).unwrap();
        assert_eq!(crate::load(&path, &flags("").unwrap()).unwrap().map.to_rows(), ["....", "....", ".#.."]);
    }
}

#[test]
fn wall_tiles_choose_among_tile_objects() {
    let things =
        objects("Things", r#"<object gid="3" x="16" y="32"/><object gid="4" y="16"/><object width="64" height="9"/>"#);
    assert_eq!(rows("a.tmx", &tmx(SIZE, &things), "--wall-tiles 3"), ONE_WALL);
    assert_eq!(rows("a.tmx", &tmx(SIZE, &things), "--wall-tiles 3 --wall-layer Things"), ["####", ".#..", "...."]);
}

#[test]
fn objects_are_placed_as_each_orientation_draws_them() {
    let wide = |attributes: &str, shapes: &str| {
        let text = tmx(&format!("{SIZE} {attributes}"), &objects("Walls", shapes));
        rows("a.tmx", &text.replace(r#"tilewidth="16""#, r#"tilewidth="32""#), "")
    };
    assert_eq!(wide(r#"orientation="isometric""#, CELL), ONE_WALL);
    assert_eq!(
        wide(r#"orientation="isometric""#, r#"<object gid="1" x="32" y="32" width="32" height="16"/>"#),
        ONE_WALL
    );
    assert_eq!(covered(r#"orientation="oblique" skewx="40""#, CELL), ONE_WALL);

    // Tile (1,1) of these hexes has its centre at (32,20).
    let hexes = r#"orientation="hexagonal" staggeraxis="y" staggerindex="odd" hexsidelength="8""#;
    let as_tile = tmx(&format!("{SIZE} {hexes}"), &layer("a", SIZE, "0,0,0,0,0,1,0,0,0,0,0,0"));
    assert_eq!(covered(hexes, r#"<object x="31" y="19" width="2" height="2"/>"#), rows("a.tmx", &as_tile, ""));
}

#[test]
fn an_infinite_map_reaches_as_far_as_its_wall_objects() {
    let shapes = format!(r#"{CELL}<object x="-16" width="16" height="16"/>"#);
    assert_eq!(covered(r#"infinite="1""#, &shapes), ["#..", "..#"]);
    let vast = tmx(r#"infinite="1""#, &objects("Walls", r#"<object width="1e12" height="1e12"/>"#));
    assert_refused(&vast, "", "a.tmx:2:1:", "past the limit");
}

#[test]
fn an_object_whose_cells_are_not_known_is_refused() {
    let with = |shape| tmx(SIZE, &objects("Walls", &format!("{CELL}\n{shape}")));
    assert_refused(&with(r#"<object id="7" template="a.tx"/>"#), "", "a.tmx:5:1: object 7 of \"Walls\"", "detach");
    assert_refused(&with(r#"<object><polyline points="0,0 9,9"/></object>"#), "", "a.tmx:5:1:", "polyline");
    assert_refused(&with("").replace(r#"tilewidth="16""#, ""), "", "a.tmx:4:", "tilewidth");
    let thin = tmx(SIZE, &objects("Walls", r#"<object width="64" height="2"/>"#));
    assert_refused(&thin, "", "a.tmx:2:1: nothing on the object layer \"Walls\" covers", "--wall-layer");
}

#[test]
fn a_floor_is_never_taken_for_the_walls() {
    let tiles = |name| layer(name, SIZE, "0,1,1,1,1,1,1,1,1,1,1,0");
    let found = game_map("a.tmx", &tmx(SIZE, &(tiles("Floor") + &objects("Walls", CELL))), "");
    assert_eq!(found.map.to_rows(), ONE_WALL);
    assert_eq!(found.reading, r#"a.tmx was read as a Tiled XML map, from the object layer "Walls": 4×3, 1 wall"#);

    let unnamed = tmx(SIZE, &(tiles("Tile Layer 1") + &objects("Object Layer 1", CELL)));
    assert_refused(&unnamed, "", "a.tmx:2:1:", r#"--wall-layer one of "Tile Layer 1", "Object Layer 1""#);
    assert_refused(&tmx(SIZE, &tiles("Floor")), "", "a.tmx:2:1:", "may be its floor");
    let empty_walls = tmx(SIZE, &(tiles("Rock") + &layer("Walls", SIZE, &"0,".repeat(12))));
    assert_refused(&empty_walls, "", "a.tmx:2:1: nothing on", r#""Rock", "Walls""#);
    assert_eq!(rows("a.tmx", &empty_walls, "--wall-layer walls"), ["...."; 3]);
}

#[test]
fn the_values_of_an_ldtk_export_count_and_not_its_art() {
    let layers =
        layer("Solid_values", SIZE, "0,0,0,0,0,9,0,0,0,0,0,0") + &layer("Solid", SIZE, "1,1,1,0,1,1,1,0,0,0,0,0");
    assert_eq!(rows("a.tmx", &tmx(SIZE, &layers), ""), ONE_WALL);
}
