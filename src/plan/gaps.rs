//! The lines of a rule set through the narrowest gaps: ties, pairs of walls at corners, and the sides of offset boards.

use gridcheck_model::GameBoard;
use gridcheck_model::board::CellSet;
use gridcheck_model::grids::sight::line_of_sight;
use gridcheck_operations::boards::{swapped, with_walls};
use gridcheck_operations::case::Query;
use gridcheck_spec::game_rules::{HexCoordinates, SightCorner, SightLine};
use gridcheck_spec::{Cell, GameRules, Grid, Map, Op};

use super::radius::radius_to;
use super::{Out, Phase, Scope};

const LONGEST: i32 = 24;
const RAYS_IN_JOB: i32 = 40;

/// Whether sight is other than the closed segment on a board that it cannot leave.
pub(super) fn has_chosen_lines(rules: &GameRules) -> bool {
    (rules.sight_line, rules.sight_corner, rules.hex_coordinates)
        != (SightLine::Segment, SightCorner::Blocks, HexCoordinates::Axial)
}

pub(super) fn phases(scope: &Scope<'_>) -> Option<Phase<'static>> {
    let bounds = format!(
        "rays of up to {LONGEST} cells, most with ties or corners: between all the walls that leave them clear, and \
         past the fewest that stop them"
    );
    let (ops, jobs) = ([Op::Sight, Op::Fov], 0..scope.effort.rounds(32, 320, 3200));
    let phase = Phase::sampled("narrow-gaps", &ops, bounds, jobs, |_, out| {
        let longest = out.scope.limits.cut_side(LONGEST + 1) - 1;
        for number in 0..RAYS_IN_JOB {
            // A multiple of a short step meets the same tie or corner again and again.
            let along = out.rng.within(longest.min(1)..=if number % 4 == 0 { longest } else { longest.min(6) });
            let (across, times) = (out.rng.within(0..=along), out.rng.within(1..=(longest / along.max(1)).max(1)));
            let offset = Cell::new(along * times, across * times);
            let offset = if out.rng.one_in(2) { swapped(offset) } else { offset };
            let view = out.rng.one_in(3);
            squeeze(&Ray::random(out, offset), out, view);
        }
    });
    has_chosen_lines(&scope.rules).then_some(phase)
}

/// Builds walls beside the ray, in any order, for as long as it stays clear. A candidate that is too strict fails on
/// those. Each of the others stops the ray, and one that is too lax fails on it with just the walls that it needs.
fn squeeze(ray: &Ray, out: &mut Out<'_, '_>, view: bool) {
    let (mut open, mut walls, mut stopping) = (ray.cells_near(1), Vec::new(), Vec::new());
    while !open.is_empty() {
        walls.push(open.swap_remove(out.rng.within(0..=open.len() as i32 - 1) as usize));
        if !ray.is_clear(&walls) {
            stopping.extend(walls.pop());
        }
    }
    ray.ask(out, &walls, view);
    // A wall that stops the ray by itself is the work of `long-rays`.
    stopping.retain(|&wall| ray.is_clear(&[wall]));
    for &last in stopping.iter().take(2) {
        let mut needed = [&walls[..], &[last]].concat();
        for &wall in &walls {
            let fewer: Vec<_> = needed.iter().copied().filter(|&other| other != wall).collect();
            if !ray.is_clear(&fewer) {
                needed = fewer;
            }
        }
        ray.ask(out, &needed, view);
    }
}

/// Two cells on a board that only just holds them.
pub(super) struct Ray {
    rules: GameRules,
    grid: Grid,
    from: Cell,
    to: Cell,
}

impl Ray {
    /// With its ends `offset` apart, in any direction. Each side of the board may have a spare row or column, so on
    /// offset hexes the ray starts on either parity, and may leave the board or just stay on it.
    pub fn random(out: &mut Out<'_, '_>, offset: Cell) -> Self {
        let kind = out.any_kind();
        let [(from_x, to_x, width), (from_y, to_y, height)] = [offset.x, offset.y].map(|length| {
            let side = (length + 1 + out.rng.within(0..=2)).min(out.scope.limits.largest_side());
            let first = out.rng.within(0..=side - length - 1);
            if out.rng.one_in(2) { (first, first + length, side) } else { (first + length, first, side) }
        });
        let (from, to) = (Cell::new(from_x, from_y), Cell::new(to_x, to_y));
        Self { rules: out.scope.rules, grid: Grid::new(kind, width, height), from, to }
    }

    fn axial_offset(&self, cell: Cell) -> Cell {
        GameBoard::endless(&self.rules, self.grid.kind).offset(self.from, cell)
    }

    /// A multiple of how far the cell is to one side of the ray.
    pub fn drift(&self, cell: Cell) -> i32 {
        let (ray, offset) = (self.axial_offset(self.to), self.axial_offset(cell));
        offset.x * ray.y - offset.y * ray.x
    }

    /// The cells, other than the ends, that are within about this many `cells` of the ray.
    pub fn cells_near(&self, cells: i32) -> Vec<Cell> {
        let ray = self.axial_offset(self.to);
        let is_near = |&cell: &Cell| self.drift(cell).abs() <= cells * (ray.x.abs() + ray.y.abs());
        let board = Map::open(self.grid.width, self.grid.height).cells();
        board.filter(is_near).filter(|&cell| cell != self.from && cell != self.to).collect()
    }

    fn is_clear(&self, walls: &[Cell]) -> bool {
        let map = with_walls(self.grid.width, self.grid.height, walls);
        line_of_sight(&GameBoard::new(&self.rules, self.grid.kind, &map), self.from, self.to)
    }

    /// Those of the `cells` that stop it as the only wall, and the others.
    pub fn split_by_stopping(&self, cells: Vec<Cell>) -> (Vec<Cell>, Vec<Cell>) {
        // A wall changes nothing in a cell that is never asked about on the open board, and most are not.
        let mut asked = CellSet::on(self.grid);
        let note = |cell| {
            asked.insert(cell);
            false
        };
        let is_open =
            GameBoard::open(&self.rules, self.grid).sampling(note, |board| line_of_sight(board, self.from, self.to));
        cells.into_iter().partition(|&wall| !is_open || asked.contains(wall) && !self.is_clear(&[wall]))
    }

    /// Asks for its sight, and perhaps for the least `view` that holds it.
    pub fn ask(&self, out: &mut Out<'_, '_>, walls: &[Cell], view: bool) {
        out.stage(self.grid.kind, with_walls(self.grid.width, self.grid.height, walls), self.from);
        out.ask(Query::Sight(self.to));
        if view {
            out.ask(Query::Fov(radius_to(&self.rules, self.grid.kind, self.from, self.to)));
        }
    }
}
