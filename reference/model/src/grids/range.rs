//! `ReachableCells`: which cells can a unit walk to, and in how many steps?

use gridcheck_spec::{Cell, Grid, Kind, Map, Rule, RuleSet};

use super::CellSet;
use super::topology::neighbours;
use crate::Explained;

/// What forbids a move to a neighbour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// `reach.walls`: the neighbour is a wall.
    Wall,
    /// `reach.corner`: the move is diagonal, and a cell beside it is a wall.
    Corner,
}

#[inline]
pub fn obstacle(kind: Kind, from: Cell, to: Cell, mut blocked: impl FnMut(Cell) -> bool) -> Option<Obstacle> {
    let is_diagonal = kind == Kind::Square8 && from.x != to.x && from.y != to.y;
    if blocked(to) {
        Some(Obstacle::Wall)
    } else if is_diagonal && (blocked(Cell::new(to.x, from.y)) || blocked(Cell::new(from.x, to.y))) {
        Some(Obstacle::Corner)
    } else {
        None
    }
}

/// The shortest walks from one origin.
#[derive(Clone, Debug)]
pub struct Walks {
    /// The cells reached, in the order of `reach.order`.
    cells: Vec<Cell>,
    /// How many of them are within 0 steps, within 1, and so on as far as the furthest.
    counts: Vec<usize>,
    /// The first step at which a wall keeps a cell out of range.
    first_wall: Option<i32>,
    /// The first step at which a corner does.
    first_corner: Option<i32>,
}

/// Every walk of up to `limit` steps. Each step adds the new neighbours of the cells that the step before it added.
pub fn shortest_walks(grid: Grid, origin: Cell, limit: i32, mut blocked: impl FnMut(Cell) -> bool) -> Walks {
    let (mut cells, mut counts) = (Vec::with_capacity(32), Vec::with_capacity(16));
    let mut reached = CellSet::around(grid, origin, limit);
    let (mut first_wall, mut first_corner, mut round_corners) = (None, None, Vec::new());

    // Nobody asks whether the origin is a wall: reach.origin, reach.opaque-origin, reach.from-opaque.
    reached.insert(origin);
    cells.push(origin);
    counts.push(1);
    let mut frontier = 0..1;
    // reach.steps
    for step in 1..=limit {
        for from in frontier.clone() {
            let from = cells[from];
            // reach.moves
            for to in neighbours(grid, from) {
                // reach.once
                if reached.contains(to) {
                    continue;
                }
                match obstacle(grid.kind, from, to, &mut blocked) {
                    Some(Obstacle::Wall) => first_wall = first_wall.or(Some(step)),
                    Some(Obstacle::Corner) => round_corners.push(to),
                    None => {
                        reached.insert(to);
                        cells.push(to);
                    }
                }
            }
        }
        // A corner makes no difference to a cell that this step has reached by another move.
        if round_corners.drain(..).any(|cell| !reached.contains(cell)) {
            first_corner = first_corner.or(Some(step));
        }
        frontier = frontier.end..cells.len();
        if frontier.is_empty() {
            break;
        }
        // reach.order
        cells[frontier.clone()].sort_unstable_by_key(|cell| (cell.y, cell.x));
        counts.push(cells.len());
    }
    Walks { cells, counts, first_wall, first_corner }
}

impl Walks {
    /// `ReachableCells`, for no more `steps` than the limit of the walks.
    #[inline]
    pub fn range(&self, steps: i32) -> &[Cell] {
        &self.cells[..self.counts.get(steps as usize).copied().unwrap_or(self.cells.len())]
    }

    /// Each cell, with the length of the shortest walk to it.
    pub fn lengths(&self) -> impl Iterator<Item = (Cell, i32)> {
        let steps_to = |place| self.counts.partition_point(|&count| count <= place) as i32;
        self.cells.iter().enumerate().map(move |(place, &cell)| (cell, steps_to(place)))
    }

    /// [`Walks::range`] with its reasons. The walks must have been allowed more than `steps`, since `reach.steps`
    /// decides a range only if it leaves something out.
    #[inline]
    pub fn explain_range(&self, map: &Map, steps: i32) -> Explained<&[Cell]> {
        let answer = self.range(steps);
        let (has_moved, from_wall) = (answer.len() > 1, map.is_wall(answer[0]));
        let rules = RuleSet::of(&[Rule::REACH_ORIGIN])
            .with(Rule::REACH_MOVES, has_moved)
            .with(Rule::REACH_ONCE, has_moved)
            .with(Rule::REACH_ORDER, answer.len() > 2)
            .with(Rule::REACH_STEPS, answer.len() < self.cells.len())
            .with(Rule::REACH_WALLS, self.first_wall.is_some_and(|step| step <= steps))
            .with(Rule::REACH_CORNER, self.first_corner.is_some_and(|step| step <= steps))
            .with(Rule::REACH_OPAQUE_ORIGIN, from_wall)
            .with(Rule::REACH_FROM_OPAQUE, from_wall && has_moved)
            .with(Rule::REACH_PAST_BOARD, steps >= map.width() * map.height());
        Explained { answer, rules }
    }
}
