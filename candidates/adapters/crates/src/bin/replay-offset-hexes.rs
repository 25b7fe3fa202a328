//! Prints what one call of `hexx` gives. Run: `replay-offset-hexes ALGORITHM OP KIND LEFT TOP NUMBER... ROW...`
//!
//! This is a second opinion on the adapter, so it shares no code with it. It keeps the board in a table of hexes, as
//! the crate's own examples do, and so never converts a hex back to offset coordinates.

use std::collections::HashMap;

use hexx::{EdgeDirection, Hex, HexLayout, OffsetHexMode, Vec2};

struct Tile {
    column: i32,
    row: i32,
    is_floor: bool,
}

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [name, op, kind, rest @ ..] = &arguments[..] else { panic!("usage: see the top of this program's source") };
    let numbers: Vec<f64> = rest.iter().map_while(|word| word.parse().ok()).collect();
    let rows = &rest[numbers.len()..];

    let mode = if name.contains("even") { OffsetHexMode::Even } else { OffsetHexMode::Odd };
    let layout = if kind == "hex-flat" { HexLayout::flat() } else { HexLayout::pointy() };
    let orientation = layout.orientation;
    let mut tiles = HashMap::new();
    for (row, text) in (numbers[1] as i32..).zip(rows) {
        for (column, letter) in (numbers[0] as i32..).zip(text.chars()) {
            let hex = Hex::from_offset_coordinates([column, row], mode, orientation);
            tiles.insert(hex, Tile { column, row, is_floor: letter == '.' });
        }
    }
    let place = |column: f64, row: f64| Hex::from_offset_coordinates([column as i32, row as i32], mode, orientation);
    let is_floor = |hex: Hex| tiles.get(&hex).is_some_and(|tile| tile.is_floor);
    let show = |hex: Hex| {
        if let Some(Tile { column, row, .. }) = tiles.get(&hex) {
            println!("{column} {row}");
        }
    };

    match (op.as_str(), &numbers[2..]) {
        ("neighbours", &[x, y]) => EdgeDirection::iter().for_each(|edge| show(place(x, y).neighbor(edge))),
        ("distance", &[x, y, to_x, to_y]) => println!("{}", (place(to_x, to_y) - place(x, y)).ulength()),
        ("position", &[x, y, size]) => {
            let world = layout.with_hex_size(size as f32).hex_to_world_pos(place(x, y));
            println!("{} {}", f64::from(world.x), f64::from(world.y));
        }
        ("pick", &[x, z, size]) => {
            show(layout.with_hex_size(size as f32).world_pos_to_hex(Vec2::new(x as f32, z as f32)));
        }
        ("reach", &[x, y, budget]) => {
            let cost = |hex| if is_floor(hex) { Some(0) } else { None };
            hexx::algorithms::field_of_movement(place(x, y), budget as u32, cost).into_iter().for_each(show);
        }
        ("sight", &[x, y, to_x, to_y]) => {
            let mut line: Vec<Hex> = place(x, y).line_to(place(to_x, to_y)).skip(1).collect();
            line.pop();
            println!("{}", line.into_iter().all(is_floor));
        }
        _ => panic!("hexx has no {op} of these numbers"),
    }
}
