//! `ReachableCells`: a breadth-first search, and then a sort.

use gridcheck_spec::{Cell, Grid, Kind};

use super::topology::neighbours;

/// The shortest walks from one origin. It can be searched again, to keep its buffers.
#[derive(Debug, Default)]
pub struct Walks {
    /// Each cell reached, with the steps to it.
    reached: Vec<(Cell, i32)>,
    /// The steps to each cell of the board, row by row.
    steps: Vec<Option<i32>>,
    width: i32,
}

impl Walks {
    /// Finds every walk of up to `limit` steps.
    pub fn search(&mut self, grid: Grid, origin: Cell, limit: i32, mut blocked: impl FnMut(Cell) -> bool) {
        self.width = grid.width;
        self.reached.clear();
        self.steps.clear();
        self.steps.resize(grid.width as usize * grid.height as usize, None);

        // Nobody asks whether the origin is a wall: reach.origin, reach.opaque-origin, reach.from-opaque.
        self.arrive(origin, 0);
        let mut visited = 0;
        while let Some(&(cell, steps)) = self.reached.get(visited).filter(|&&(_, steps)| steps < limit) {
            visited += 1;
            for next in neighbours(grid, cell) {
                // reach.once, reach.moves, reach.steps
                if self.steps_to(next).is_none() && can_step(grid.kind, cell, next, &mut blocked) {
                    self.arrive(next, steps + 1);
                }
            }
        }
        // reach.order
        self.reached.sort_unstable_by_key(|&(cell, steps)| (steps, cell.y, cell.x));
    }

    /// The range of `limit` steps, each cell with the steps to it. `limit` is at most that of the search.
    #[inline]
    pub fn within(&self, limit: i32) -> impl Iterator<Item = (Cell, i32)> {
        self.reached.iter().copied().take_while(move |&(_, steps)| steps <= limit)
    }

    /// The length of the shortest walk to a cell of the board, if the search found one.
    #[inline]
    pub fn steps_to(&self, cell: Cell) -> Option<i32> {
        self.steps[self.index(cell)]
    }

    fn arrive(&mut self, cell: Cell, steps: i32) {
        let index = self.index(cell);
        self.steps[index] = Some(steps);
        self.reached.push((cell, steps));
    }

    #[inline]
    fn index(&self, cell: Cell) -> usize {
        (cell.y * self.width + cell.x) as usize
    }
}

/// Whether a unit can move to a neighbour: `reach.walls` and `reach.corner`.
#[inline]
pub fn can_step(kind: Kind, from: Cell, to: Cell, mut blocked: impl FnMut(Cell) -> bool) -> bool {
    let diagonal = kind == Kind::Square8 && from.x != to.x && from.y != to.y;
    let beside = [Cell::new(to.x, from.y), Cell::new(from.x, to.y)];
    !(blocked(to) || diagonal && beside.into_iter().any(blocked))
}

/// `ReachableCells`.
pub fn reachable_cells(grid: Grid, origin: Cell, steps: i32, blocked: impl FnMut(Cell) -> bool) -> Vec<Cell> {
    let mut walks = Walks::default();
    walks.search(grid, origin, steps, blocked);
    walks.within(steps).map(|(cell, _)| cell).collect()
}
