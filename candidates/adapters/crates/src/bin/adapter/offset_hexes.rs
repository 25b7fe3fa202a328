//! `hexx` on a board in offset coordinates. It knows of no board, so all that is off the board is wall.

use hexx::{Hex, HexLayout, HexOrientation, OffsetHexMode, Vec2};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::views::{Cell, in_order};

const IN_INTEGERS: &[&str] = &["neighbours", "distance", "reach"];
/// `hexx` works these out in `f32`, which is too coarse for most positions and decides a line's ties. They are served
/// apart, so that they do not bury the rest.
const IN_FLOATS: &[&str] = &["position", "pick", "sight"];

/// The name of each algorithm, the rows or columns that it pushes out, and its operations.
pub const ALGORITHMS: [(&str, OffsetHexMode, &[&str]); 4] = [
    ("hexx-odd", OffsetHexMode::Odd, IN_INTEGERS),
    ("hexx-even", OffsetHexMode::Even, IN_INTEGERS),
    ("hexx-odd-float", OffsetHexMode::Odd, IN_FLOATS),
    ("hexx-even-float", OffsetHexMode::Even, IN_FLOATS),
];

/// `field_of_movement` visits and makes room for every hex within its budget, however small the board. The protocol's
/// largest budget would be 13 billion hexes.
pub const LARGEST_RANGE: u32 = 64;

#[derive(Deserialize)]
pub struct Request {
    kind: Kind,
    #[serde(default)]
    corner: Cell,
    #[serde(flatten)]
    board: Board,
    #[serde(flatten)]
    question: Question,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Kind {
    HexPointy,
    HexFlat,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Board {
    Walled { map: Vec<String> },
    Open { width: usize, height: usize },
}

#[derive(Deserialize)]
#[serde(tag = "op", rename_all = "lowercase")]
enum Question {
    Neighbours { at: Cell },
    Distance { from: Cell, to: Cell },
    Position { size: f64, at: Cell },
    Pick { size: f64, world: [f64; 2] },
    Reach { from: Cell, steps: u32 },
    Sight { from: Cell, to: Cell },
}

impl Request {
    fn is_open(&self, cell: Cell) -> bool {
        let [x, y] = [0, 1].map(|axis| usize::try_from(i64::from(cell[axis]) - i64::from(self.corner[axis])));
        let (Ok(x), Ok(y)) = (x, y) else { return false };
        match &self.board {
            Board::Walled { map } => map.get(y).and_then(|row| row.as_bytes().get(x)) == Some(&b'.'),
            Board::Open { width, height } => x < *width && y < *height,
        }
    }
}

pub fn answer(mode: OffsetHexMode, request: &Request) -> Value {
    let orientation = match request.kind {
        Kind::HexPointy => HexOrientation::Pointy,
        Kind::HexFlat => HexOrientation::Flat,
    };
    let to_hex = |cell| Hex::from_offset_coordinates(cell, mode, orientation);
    let to_cell = |hex: Hex| hex.to_offset_coordinates(mode, orientation);
    let is_open = |hex: &Hex| request.is_open(to_cell(*hex));
    let layout = |size| HexLayout { orientation, origin: Vec2::ZERO, scale: Vec2::splat(size as f32) };

    match request.question {
        Question::Neighbours { at } => {
            json!({"cells": to_hex(at).all_neighbors().into_iter().filter(is_open).map(to_cell).collect::<Vec<_>>()})
        }
        Question::Distance { from, to } => json!({"steps": to_hex(from).distance_to(to_hex(to))}),
        Question::Position { size, at } => {
            json!({"world": layout(size).hex_to_world_pos(to_hex(at)).to_array().map(f64::from)})
        }
        Question::Pick { size, world } => {
            let hex = layout(size).world_pos_to_hex(world.map(|value| value as f32).into());
            json!({"cell": Some(hex).filter(is_open).map(to_cell)})
        }
        Question::Reach { from, steps } => {
            // It adds 1 to the cost of each hex.
            let range = hexx::algorithms::field_of_movement(to_hex(from), steps, |hex| is_open(&hex).then_some(0));
            json!({"cells": in_order(range.into_iter().map(to_cell))})
        }
        Question::Sight { from, to } => {
            let ends = [from, to].map(to_hex);
            json!({"visible": ends[0].line_to(ends[1]).all(|hex| ends.contains(&hex) || is_open(&hex))})
        }
    }
}
