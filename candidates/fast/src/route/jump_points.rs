//! Jump point search, for squares or axial hexes that all cost the same.
//!
//! The routes that `pruning` leaves turn only where a wall ends. So a whole row or column is passed over in a few reads,
//! and only the cells at which a route may turn go into the queue of A*.

use gridcheck_spec::{Cell, Kind};

use super::frontier::{Frontier, Node};
use super::lines::Jump;
use super::pruning::{NO_STEP, NextSteps, next_steps};
use crate::cpu::Kernel;
use crate::lanes::Lanes;
use crate::layout::SQUARE_STEPS;
use crate::movement::OpenSides;
use crate::{Layout, Terrain};

// The search is compiled for each of these sorts of moves.
const SQUARE4: u8 = 0;
const SQUARE8: u8 = 1;
/// Square8, where a diagonal step may pass a wall.
const CUTTING: u8 = 2;
const HEX: u8 = 3;

/// The pruning assumes that a diagonal costs more than one straight step, and less than two. So a price at either end is
/// moved inwards, by so little that all the diagonals of the largest board come to less than one step. Of the cheapest
/// routes, that also picks one that looks shortest.
fn strict_prices(layout: &Layout) -> [u64; 2] {
    const STEP: u64 = 1 << 25;
    match [layout.unit(), layout.rules.moves.diagonal.into()] {
        // There the second price is only for the estimate.
        _ if layout.kind == Kind::Square4 => [1, 2],
        prices if layout.kind.is_hex() => prices,
        [straight, diagonal] if diagonal == straight => [STEP, STEP + 1],
        [straight, diagonal] if diagonal == 2 * straight => [STEP, 2 * STEP - 1],
        prices => prices,
    }
}

/// Finds a cheapest route between two open cells. Gives its last node, if there is one.
pub(super) struct JumpPoints<'a> {
    pub terrain: &'a Terrain,
    pub ends: [Cell; 2],
    pub frontier: &'a mut Frontier,
}

impl Kernel for JumpPoints<'_> {
    type Output = Option<u32>;

    #[inline(always)]
    fn run<V: Lanes>(self) -> Option<u32> {
        match (self.terrain.layout().kind, self.terrain.layout().rules.moves.sides) {
            (Kind::Square4, _) => self.search::<SQUARE4>(),
            (Kind::Square8, OpenSides::Both) => self.search::<SQUARE8>(),
            (Kind::Square8, OpenSides::One | OpenSides::None) => self.search::<CUTTING>(),
            (Kind::HexPointy | Kind::HexFlat, _) => self.search::<HEX>(),
        }
    }
}

impl JumpPoints<'_> {
    #[inline(always)]
    fn search<const MOVES: u8>(self) -> Option<u32> {
        let Self { terrain, ends: [origin, target], frontier } = self;
        let layout = terrain.layout();
        frontier.reset(layout);
        let (next_steps, prices) = (next_steps(layout), strict_prices(layout));
        let mut search = Search::<MOVES> { terrain, next_steps, prices, target, frontier, limit: 0 };
        let direct = search.estimate(origin);
        search.offer(origin, 0, NO_STEP, 0);
        loop {
            let (number, Node { cost, cell, step }, priority) = search.frontier.pop()?;
            if cell == target {
                return Some(number);
            }
            search.limit = priority + (priority - direct);
            search.expand(cell, cost, step, number);
        }
    }
}

struct Search<'a, const MOVES: u8> {
    terrain: &'a Terrain,
    next_steps: &'static NextSteps,
    /// Of a straight step, and of a diagonal one.
    prices: [u64; 2],
    target: Cell,
    frontier: &'a mut Frontier,
    /// A sweep that leads away from the target stops, and waits in the queue, once it has doubled the detour so far. Where
    /// a route needs little detour, that saves scanning open ground that no route will use.
    limit: u64,
}

impl<const MOVES: u8> Search<'_, MOVES> {
    #[inline(always)]
    fn estimate(&self, cell: Cell) -> u64 {
        let (x, y) = (cell.x.abs_diff(self.target.x), cell.y.abs_diff(self.target.y));
        if MOVES == HEX {
            return x.max(y).max((cell.x + cell.y).abs_diff(self.target.x + self.target.y)).into();
        }
        u64::from(x.abs_diff(y)) * self.prices[0] + u64::from(x.min(y)) * self.prices[1]
    }

    /// Queues `cell`, if this is the cheapest walk to it so far.
    #[inline(always)]
    fn offer(&mut self, cell: Cell, cost: u64, step: usize, parent: u32) {
        if let Some(number) = self.frontier.improve(Node { cost, cell, step }, parent) {
            self.frontier.push(number, cost + self.estimate(cell));
        }
    }

    /// Steps are numbered as in [`SQUARE_STEPS`].
    #[inline(always)]
    fn expand(&mut self, from: Cell, cost: u64, last: usize, number: u32) {
        let steps = self.steps_from(from, last);
        self.go_straight::<0>(steps, from, cost, number);
        self.go_straight::<2>(steps, from, cost, number);
        if MOVES == SQUARE4 {
            self.sweep::<1, 0, 2>(steps, from, cost, number);
            self.sweep::<3, 0, 2>(steps, from, cost, number);
        } else if MOVES == HEX {
            self.sweep::<1, 0, 0>(steps, from, cost, number);
            self.sweep::<3, 2, 2>(steps, from, cost, number);
            // A vertical jump off a diagonal has no branches. Until a wall ends beside it, the next column is a shorter way.
            self.sweep::<5, 1, 2>(steps, from, cost, number);
            self.sweep::<7, 3, 0>(steps, from, cost, number);
        } else {
            self.go_straight::<1>(steps, from, cost, number);
            self.go_straight::<3>(steps, from, cost, number);
            self.sweep::<4, 0, 1>(steps, from, cost, number);
            self.sweep::<5, 1, 2>(steps, from, cost, number);
            self.sweep::<6, 2, 3>(steps, from, cost, number);
            self.sweep::<7, 3, 0>(steps, from, cost, number);
        }
    }

    #[inline(always)]
    fn go_straight<const STEP: usize>(&mut self, steps: u8, from: Cell, cost: u64, parent: u32) {
        if steps >> STEP & 1 == 1
            && let Jump { steps: steps @ 1.., .. } = self.jump::<STEP>(from)
        {
            self.land::<STEP>(from, cost, steps, parent);
        }
    }

    #[inline(always)]
    fn land<const STEP: usize>(&mut self, from: Cell, cost: u64, steps: i32, parent: u32) {
        let [x, y] = SQUARE_STEPS[STEP];
        self.offer(from + Cell::new(x * steps, y * steps), cost + self.prices[0] * steps as u64, STEP, parent);
    }

    /// If `STEP` is among the `steps`, repeats it, and from each cell jumps the one or two ways that branch off it. The cells where
    /// a jump starts get a node, but need no place in the queue.
    #[inline(always)]
    fn sweep<const STEP: usize, const ONE: usize, const OTHER: usize>(
        &mut self,
        steps: u8,
        mut at: Cell,
        mut cost: u64,
        parent: u32,
    ) {
        let mut goes_on = steps >> STEP & 1 == 1;
        while goes_on {
            (at, cost) = (at + SQUARE_STEPS[STEP].into(), cost + self.prices[STEP / 4]);
            let steps = if MOVES == SQUARE8 { 0 } else { self.steps_from(at, STEP) };
            let may_turn = steps & !(1 << STEP | 1 << ONE | 1 << OTHER) != 0;
            if may_turn || at == self.target || cost + self.estimate(at) > self.limit {
                return self.offer(at, cost, STEP, parent);
            }
            let one = self.jump::<ONE>(at);
            let other = if OTHER == ONE { Jump { steps: 0, ..one } } else { self.jump::<OTHER>(at) };
            if one.steps | other.steps != 0 {
                let Some(number) = self.frontier.improve(Node { cost, cell: at, step: STEP }, parent) else { return };
                if one.steps != 0 {
                    self.land::<ONE>(at, cost, one.steps, number);
                }
                if other.steps != 0 {
                    self.land::<OTHER>(at, cost, other.steps, number);
                }
            }
            // A diagonal that cuts no corner needs three open cells, and the jumps have read them.
            goes_on = if MOVES != SQUARE8 {
                steps >> STEP & 1 == 1
            } else {
                let [x, y] = SQUARE_STEPS[STEP];
                let across = if SQUARE_STEPS[ONE][1] == 0 { y } else { x };
                one.ahead[1] & other.ahead[1] & one.ahead[(1 + across) as usize] == 1
            };
        }
    }

    #[inline(always)]
    fn jump<const STEP: usize>(&self, from: Cell) -> Jump {
        let (&Self { terrain, target, .. }, [x, y]) = (self, SQUARE_STEPS[STEP]);
        // A hex touches two cells of the line on each side: the one level with it, and the next on one side only.
        let cuts = if MOVES == HEX { [x + y > 0, x + y < 0] } else { [MOVES == CUTTING; 2] };
        if y == 0 {
            terrain.rows.jump(from.y, from.x, x, cuts, (target.y == from.y).then_some(target.x))
        } else {
            terrain.columns.jump(from.x, from.y, y, cuts, (target.x == from.x).then_some(target.y))
        }
    }

    #[inline(always)]
    fn steps_from(&self, at: Cell, last: usize) -> u8 {
        self.next_steps[last][self.terrain.rows.around(at.y, at.x)]
    }
}
