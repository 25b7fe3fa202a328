//! `hex.coordinates`: an offset hex is another name for an axial one. Convert, ask, and convert back.

use gridcheck_spec::game_rules::HexCoordinates;
use gridcheck_spec::{Cell, GameRules, Grid, Kind, Point};

use super::validation::on_board;
use super::{picking, topology};

/// Whether the cells of this kind have offset coordinates.
#[inline]
pub fn is_offset(rules: &GameRules, kind: Kind) -> bool {
    kind.is_hex() && rules.hex_coordinates != HexCoordinates::Axial
}

/// How far a cell's own coordinates are ahead of its axial ones: one column for every two rows of pointy hexes, and one
/// row for every two columns of flat ones. It is the same whichever of the two `cell` is in.
#[inline]
fn shift(rules: &GameRules, kind: Kind, cell: Cell) -> Cell {
    let half = |line: i32| (line + i32::from(rules.hex_coordinates == HexCoordinates::Even)).div_euclid(2);
    match kind {
        _ if !is_offset(rules, kind) => Cell::new(0, 0),
        Kind::HexPointy => Cell::new(half(cell.y), 0),
        _ => Cell::new(0, half(cell.x)),
    }
}

/// The axial hex that a cell of the board names. A square is itself.
#[inline]
pub fn to_axial(rules: &GameRules, kind: Kind, cell: Cell) -> Cell {
    cell - shift(rules, kind, cell)
}

/// The inverse of [`to_axial`].
#[inline]
pub fn from_axial(rules: &GameRules, kind: Kind, hex: Cell) -> Cell {
    hex + shift(rules, kind, hex)
}

/// The rules by which a board that begins at `corner` behaves, once its cells are counted from (0,0). Parity is that
/// of the real row or column, so odd and even change places if the board begins on an odd one.
#[inline]
pub fn from_corner(rules: &GameRules, kind: Kind, corner: Cell) -> GameRules {
    let (mut local, first) = (*rules, if kind == Kind::HexPointy { corner.y } else { corner.x });
    if is_offset(rules, kind) && first % 2 != 0 {
        let was_odd = rules.hex_coordinates == HexCoordinates::Odd;
        local.hex_coordinates = if was_odd { HexCoordinates::Even } else { HexCoordinates::Odd };
    }
    local
}

/// `Neighbours`: `neighbours.edge`, `neighbours.hex-offset`.
#[inline]
pub fn neighbours(rules: &GameRules, grid: Grid, cell: Cell) -> impl Iterator<Item = Cell> {
    let centre = to_axial(rules, grid.kind, cell);
    let around = topology::directions(grid.kind).iter().map(move |&step| centre + step.into());
    around.map(move |next| from_axial(rules, grid.kind, next)).filter(move |&next| on_board(grid, next))
}

/// `CellDistance`: `distance.hex-offset`.
#[inline]
pub fn distance(rules: &GameRules, kind: Kind, from: Cell, to: Cell) -> i32 {
    topology::distance(kind, to_axial(rules, kind, from), to_axial(rules, kind, to))
}

/// `CellPosition`: `position.hex-offset`.
pub fn position(rules: &GameRules, grid: Grid, cell: Cell) -> Point {
    picking::position(grid, to_axial(rules, grid.kind, cell))
}

/// `CellAt`: `pick.hex-offset`.
pub fn pick(rules: &GameRules, grid: Grid, world: Point) -> Option<Cell> {
    cell_at(rules, grid, picking::to_fraction(grid, world))
}

/// The cell of the board at these fractional axial coordinates (`pick.miss`).
pub fn cell_at(rules: &GameRules, grid: Grid, fraction: [f64; 2]) -> Option<Cell> {
    let nearest = picking::nearest_cell(grid.kind, fraction)?;
    Some(from_axial(rules, grid.kind, nearest)).filter(|&cell| on_board(grid, cell))
}
