//! What is the cheapest walk from one origin to each cell? Dijkstra's search, behind `reach`, `field` and `route`.

use std::collections::{BinaryHeap, VecDeque};

use gridcheck_spec::Cell;
use gridcheck_spec::game_rules::{Diagonal, LastStep};

use super::queue::{Queue, Walk};
use crate::board::{Cost, GameBoard, directions};

/// A search that goes only as far as it is asked to, and can be asked to go further on the same board.
#[derive(Clone, Debug)]
pub struct Search {
    origin: Cell,
    /// The most that a walk may cost, if it is one move of a range.
    budget: Option<Cost>,
    /// What every step costs, if they all cost the same.
    even_step: Option<Cost>,
    queue: Queue,
    /// Row by row.
    visits: Vec<Visit>,
    met: Met<Option<Cost>>,
    /// The cells that legal steps would have led to, with a larger budget.
    unaffordable: Vec<Cell>,
}

/// What the search knows of a cell.
#[derive(Clone, Copy, Debug, Default)]
struct Visit {
    /// Whether a straight step to it has been queued, and whether a diagonal one has.
    queued: [bool; 2],
    /// The last direction of a cheapest walk to it, once that is known.
    arrival: Option<u8>,
}

/// Something for each feature of a map that can decide a walk.
#[derive(Clone, Copy, Debug, Default)]
pub struct Met<T> {
    pub wall: T,
    /// A diagonal step with a wall beside it, whether or not the rule set allows it.
    pub corner: T,
    /// A cell that costs more than 1.
    pub costly_cell: T,
}

impl Search {
    /// Nobody asks whether the origin is a wall: `reach.origin`, `reach.opaque-origin`, `reach.from-opaque`,
    /// `field.origin`.
    pub fn new(board: &GameBoard<'_>, origin: Cell, budget: Option<Cost>) -> Self {
        let mut visits = vec![Visit::default(); board.grid.width as usize * board.grid.height as usize];
        visits[place(board, origin)].queued[0] = true;
        let even_step = board.even_step();
        let mut queue = match even_step {
            Some(_) => Queue::FirstComeFirst(VecDeque::with_capacity(16)),
            None => Queue::Heap(BinaryHeap::new()),
        };
        queue.push(Walk { cost: Cost::ZERO, end: origin, direction: 0 });
        Self { origin, budget, even_step, queue, visits, met: Met::default(), unaffordable: Vec::new() }
    }

    /// The cheapest cell that it has not given yet (`reach.once`), with the cost of a cheapest walk to it.
    #[inline]
    pub fn next_cell(&mut self, board: &GameBoard<'_>) -> Option<(Cell, Cost)> {
        loop {
            let walk = self.queue.pop()?;
            let arrival = &mut self.visits[place(board, walk.end)].arrival;
            if arrival.is_none() {
                *arrival = Some(walk.direction);
                self.queue_steps(board, walk.end, walk.cost);
                return Some((walk.end, walk.cost));
            }
        }
    }

    /// `reach.moves`, `reach.steps`.
    fn queue_steps(&mut self, board: &GameBoard<'_>, from: Cell, cost: Cost) {
        // unit.zone-stop
        if self.budget.is_some() && from != self.origin && board.is_in_stop_zone(from) {
            return;
        }
        let (hex, charges_for_entering) = (board.to_axial(from), board.charges_for_entering());
        let has_plain_cells = !board.is_offset() && !board.wraps();
        for (direction, &offset) in (0..).zip(directions(board.kind())) {
            let to = hex + offset.into();
            let to = if has_plain_cells { to } else { board.wrapped(board.cell_of(to)) };
            if board.contains(to) && !self.is_beaten(board, charges_for_entering, from, to) {
                self.queue_step(board, (from, cost), (to, direction));
            }
        }
    }

    #[inline]
    fn queue_step(&mut self, board: &GameBoard<'_>, (from, cost): (Cell, Cost), (to, direction): (Cell, u8)) {
        let total = cost + self.even_step.unwrap_or_else(|| board.step_cost(from, to));
        if self.budget.is_some_and(|budget| total > budget && !self.is_step_free(board, from, cost < budget)) {
            return self.unaffordable.extend(board.unsampled().obstacle(from, to).is_none().then_some(to));
        }
        self.met.note(&board.unsampled(), from, to, cost);
        if board.obstacle(from, to).is_none() {
            self.visits[place(board, to)].queued[usize::from(board.is_diagonal(from, to))] = true;
            self.queue.push(Walk { cost: total, end: to, direction });
        }
    }

    /// `moves.last-step`.
    fn is_step_free(&self, board: &GameBoard<'_>, from: Cell, has_budget_left: bool) -> bool {
        match board.rules.moves_last_step {
            LastStep::Paid => false,
            LastStep::Free => has_budget_left,
            LastStep::First => has_budget_left && from == self.origin,
        }
    }

    /// Whether a larger budget would have led to more cells. The search must have ended.
    pub fn is_cut_short(&self, board: &GameBoard<'_>) -> bool {
        self.unaffordable.iter().any(|&cell| self.visits[place(board, cell)].arrival.is_none())
    }

    /// Whether a step can be no better than one that came before. Cells leave the queue cheapest first, so where a step
    /// costs what its target does, the first straight step to a cell beats every later one, and the first diagonal
    /// beats every later diagonal. Where all steps cost the same, the first of either sort does.
    #[inline]
    fn is_beaten(&self, board: &GameBoard<'_>, charges_for_entering: bool, from: Cell, to: Cell) -> bool {
        let Visit { queued: [straight, diagonal], arrival } = self.visits[place(board, to)];
        match (self.even_step, charges_for_entering) {
            (Some(_), _) => straight | diagonal,
            (_, true) => straight || diagonal && board.is_diagonal(from, to),
            (_, false) => arrival.is_some(),
        }
    }

    /// A cheapest walk to `target`, from there back to the origin. It searches on as far as that takes.
    pub fn walk_back<'a>(&'a mut self, board: &'a GameBoard<'_>, target: Cell) -> Option<impl Iterator<Item = Cell>> {
        while self.visits[place(board, target)].arrival.is_none() {
            self.next_cell(board)?;
        }
        Some(std::iter::successors(Some(target), |&cell| {
            let direction = self.visits[place(board, cell)].arrival.filter(|_| cell != self.origin)?;
            Some(
                board.wrapped(
                    board.beside(cell, Cell::default() - directions(board.kind())[usize::from(direction)].into()),
                ),
            )
        }))
    }

    /// What lies beside the walks that cost less than `limit`, or with `None` beside any walk. The search must have
    /// gone that far.
    pub fn met_below(&self, limit: Option<Cost>) -> Met<bool> {
        let is_met = |first: Option<Cost>| first.is_some_and(|first| limit.is_none_or(|limit| first < limit));
        Met { wall: is_met(self.met.wall), corner: is_met(self.met.corner), costly_cell: is_met(self.met.costly_cell) }
    }
}

impl Met<Option<Cost>> {
    /// Keeps the `cost` of the first walk that ends beside each feature. The `board` must ask the game nothing.
    #[inline]
    fn note(&mut self, board: &GameBoard<'_>, from: Cell, to: Cell, cost: Cost) {
        let is_shut = |(from, to)| board.contains(to) && !board.can_pass_corner(from, to, Diagonal::BothOpen);
        let is_corner = || {
            board.is_diagonal(from, to)
                && if board.has_footprint() {
                    board.covered(from).zip(board.covered(to)).any(is_shut)
                } else {
                    is_shut((from, to))
                }
        };
        if self.wall.is_none() && !board.is_walkable(to) {
            self.wall = Some(cost);
        }
        if self.corner.is_none() && is_corner() && board.is_walkable(to) {
            self.corner = Some(cost);
        }
        if self.costly_cell.is_none() && board.map.cost(to) > 1 {
            self.costly_cell = Some(cost);
        }
    }
}

#[inline]
fn place(board: &GameBoard<'_>, cell: Cell) -> usize {
    cell.y as usize * board.grid.width as usize + cell.x as usize
}
