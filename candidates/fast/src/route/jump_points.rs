//! Jump point search, for squares that all cost the same.
//!
//! Among equal routes it follows only those that take their diagonal steps as early as they can (on Square4, their
//! vertical ones). Such a route turns only where a wall ends, so a whole row or column is passed over in a few reads,
//! and only the cells at which it may turn go into the queue of A*.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use gridcheck_spec::{Cell, Kind};

use super::labels::Labels;
use super::movement::Movement;
use crate::Terrain;
use crate::range::OpenSides;

#[derive(Clone, Debug, Default)]
pub(super) struct JumpPoints {
    /// The least cost plus estimate first, and of those the nearest to the target. Then the cell's x and y.
    queue: BinaryHeap<(Reverse<u64>, u64, i32, i32)>,
}

/// Leaving routes out is sound only if a diagonal costs more than one straight step, and less than two. So a price at
/// either end is moved inwards, by so little that all the diagonals of the largest board come to less than one step.
pub(super) fn with_strict_prices(movement: Movement) -> Movement {
    const STEP: u64 = 1 << 25;
    match movement {
        Movement { straight: 1, diagonal: 1, .. } => Movement { straight: STEP, diagonal: STEP + 1, ..movement },
        Movement { straight: 1, diagonal: 2, .. } => Movement { straight: STEP, diagonal: 2 * STEP - 1, ..movement },
        _ => movement,
    }
}

impl JumpPoints {
    /// Gives the empty `labels` the cells at which a cheapest route turns, if there is one. Both ends must be open.
    pub fn search(&mut self, terrain: &Terrain, movement: &Movement, labels: &mut Labels, origin: Cell, target: Cell) {
        let (layout, queue) = (&movement.layout, &mut self.queue);
        let jumper = Jumper { terrain, movement, target, cuts: movement.sides != OpenSides::Both };
        queue.clear();
        queue.push((Reverse(0), 0, origin.x, origin.y));
        labels.improve(layout.index(origin), 0, 0);
        while let Some((_, cost, x, y)) = queue.pop() {
            let from = Cell::new(x, y);
            let Some((_, last)) = labels.get(layout.index(from)).filter(|label| label.0 == cost) else { continue };
            if from == target {
                return;
            }
            let heading = Cell::from(layout.steps()[last]);
            for (step, way) in layout.steps().iter().map(|&way| Cell::from(way)).enumerate() {
                if (from == origin || jumper.may_follow(from, heading, way))
                    && let Some(length) = jumper.jump(from, way)
                {
                    let (to, total) = (movement.go(from, step, length), cost + movement.price(step) * length as u64);
                    if labels.improve(layout.index(to), total, step) {
                        queue.push((Reverse(total + movement.estimate(to, target)), total, to.x, to.y));
                    }
                }
            }
        }
    }
}

struct Jumper<'a> {
    terrain: &'a Terrain,
    movement: &'a Movement,
    target: Cell,
    /// Whether a diagonal step may pass a wall.
    cuts: bool,
}

impl Jumper<'_> {
    #[inline]
    fn is_open(&self, cell: Cell) -> bool {
        self.terrain.rows.is_open(cell.y, cell.x)
    }

    /// Whether a route that came to `at` with this `heading` may go on that `way`.
    #[inline]
    fn may_follow(&self, at: Cell, heading: Cell, way: Cell) -> bool {
        let progress = heading.x * way.x + heading.y * way.y;
        if heading.x != 0 && heading.y != 0 {
            // At a right angle, the cell between the two diagonals must be a wall, or two straight steps would do.
            let between = Cell::new((way.x - heading.x) / 2, (way.y - heading.y) / 2);
            return progress > 0 || progress == 0 && self.cuts && !self.is_open(at + between);
        }
        let side = if progress > 0 { way - heading } else { way };
        match progress {
            ..0 => false,
            _ if way == heading || self.movement.layout.kind == Kind::Square4 && heading.y != 0 => true,
            _ if self.cuts => progress > 0 && !self.is_open(at + side),
            _ => !self.is_open(at + side - heading),
        }
    }

    /// The number of steps to the next cell on this `way` at which a route may turn or end.
    #[inline]
    fn jump(&self, from: Cell, way: Cell) -> Option<i32> {
        match (way.x, way.y) {
            (sign, 0) => self.along_row(from, sign),
            (0, _) if self.movement.layout.kind == Kind::Square4 => self.sweep_rows(from, way),
            (0, sign) => self.along_column(from, sign),
            _ => self.diagonally(from, way),
        }
    }

    #[inline]
    fn along_row(&self, from: Cell, sign: i32) -> Option<i32> {
        self.terrain.rows.jump(from.y, from.x, sign, self.cuts, (self.target.y == from.y).then_some(self.target.x))
    }

    #[inline]
    fn along_column(&self, from: Cell, sign: i32) -> Option<i32> {
        self.terrain.columns.jump(from.x, from.y, sign, self.cuts, (self.target.x == from.x).then_some(self.target.y))
    }

    fn sweep_rows(&self, from: Cell, way: Cell) -> Option<i32> {
        let mut cells =
            (1..).map(|steps| (steps, from + Cell::new(0, way.y * steps))).take_while(|it| self.is_open(it.1));
        let turns = |at| at == self.target || self.along_row(at, 1).is_some() || self.along_row(at, -1).is_some();
        cells.find(|it| turns(it.1)).map(|it| it.0)
    }

    fn diagonally(&self, from: Cell, way: Cell) -> Option<i32> {
        let (across, down) = (Cell::new(way.x, 0), Cell::new(0, way.y));
        let (mut at, mut steps) = (from, 0);
        while self.is_open(at + way) && self.movement.passes(at, at + way, |cell| self.is_open(cell)) {
            (at, steps) = (at + way, steps + 1);
            let rounds = |back: Cell, on: Cell| !self.is_open(at - back) && self.is_open(at - back + on);
            if at == self.target
                || self.cuts && (rounds(across, down) || rounds(down, across))
                || self.along_row(at, way.x).is_some()
                || self.along_column(at, way.y).is_some()
            {
                return Some(steps);
            }
        }
        None
    }
}
