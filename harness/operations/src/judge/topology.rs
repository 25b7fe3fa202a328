//! The rules of `Neighbours`, `CellDistance` and `CellPosition`.

use gridcheck_model::grids::coordinates::neighbours;
use gridcheck_model::grids::picking::position;
use gridcheck_model::grids::topology::{directions, distance};
use gridcheck_model::grids::validation::on_board;
use gridcheck_spec::{Cell, Grid, Kind, Rule};

use super::{Blame, Expected};
use crate::case::Value;

fn order_rule(kind: Kind) -> Rule {
    match kind {
        Kind::Square4 => Rule::NEIGHBOURS_SQUARE4,
        Kind::Square8 => Rule::NEIGHBOURS_SQUARE8,
        Kind::HexPointy | Kind::HexFlat => Rule::NEIGHBOURS_HEX,
    }
}

pub(super) fn expect_neighbours(grid: Grid, at: Cell, expected: &mut Expected) {
    let mut cells = expected.reply.buffer();
    cells.extend(neighbours(&gridcheck_spec::GameRules::DEFAULT, grid, at));
    expected.rules = (expected.rules)
        .with(order_rule(grid.kind), !cells.is_empty())
        .with(Rule::NEIGHBOURS_EDGE, cells.len() < directions(grid.kind).len());
    expected.reply.value = Value::Cells(cells);
}

pub(super) fn blame_neighbours(grid: Grid, at: Cell, right: &[Cell], actual: &[Cell]) -> Blame {
    let is_adjacent = |cell: &Cell| on_board(grid, *cell) && distance(Kind::Square8, at, *cell) == 1;
    // Cells kept off the board, clamped to it or wrapped round it.
    let at_edge = right.len() < directions(grid.kind).len();
    let leaks = at_edge && (!actual.iter().all(is_adjacent) || actual.len() == directions(grid.kind).len());
    Blame::from(order_rule(grid.kind)).unless(leaks, Rule::NEIGHBOURS_EDGE)
}

pub(super) fn expect_distance(grid: Grid, from: Cell, to: Cell, expected: &mut Expected) {
    let rule = match grid.kind {
        Kind::Square4 => Rule::DISTANCE_SQUARE4,
        Kind::Square8 => Rule::DISTANCE_SQUARE8,
        Kind::HexPointy | Kind::HexFlat => Rule::DISTANCE_HEX,
    };
    expected.rules = expected.rules.with(rule, true);
    expected.reply.value = Value::Steps(distance(grid.kind, from, to));
}

pub(super) fn expect_position(grid: Grid, at: Cell, expected: &mut Expected) {
    let rule = match grid.kind {
        Kind::Square4 | Kind::Square8 => Rule::POSITION_SQUARE,
        Kind::HexPointy => Rule::POSITION_HEX_POINTY,
        Kind::HexFlat => Rule::POSITION_HEX_FLAT,
    };
    expected.rules = expected.rules.with(rule, true);
    expected.reply.value = Value::World(position(grid, at));
}
