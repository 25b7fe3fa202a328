//! Dial's search: a ring of buckets, each as wide as one straight step, takes the place of a heap.
//!
//! A bucket is not sorted. Without a target that does no harm, since no step is cheap enough to stay in its bucket. With
//! one, cells are filed by their cost plus an estimate of the rest, and a cell is visited again if its cost falls.

use std::collections::VecDeque;

use gridcheck_spec::Cell;

use super::labels::Labels;
use super::movement::Movement;

/// A step costs at most 18 straight ones, and raises the estimate by at most 2.
const RING: usize = 32;

/// Where a search ends.
#[derive(Clone, Copy)]
pub(super) enum Goal {
    /// When the cheapest walk to this cell is known.
    Target(Cell),
    /// When it has visited each cell that costs no more than this.
    Budget(u64),
}

#[derive(Clone, Debug, Default)]
pub(super) struct Buckets {
    ring: [VecDeque<(u64, Cell)>; RING],
}

impl Buckets {
    /// Fills the empty `labels`. `ground` gives the cost of a cell on the board, or `None` for a wall. Under a budget,
    /// `visit` gets each cell once.
    #[inline]
    pub fn search(
        &mut self,
        (movement, labels): (&Movement, &mut Labels),
        (origin, goal): (Cell, Goal),
        mut ground: impl FnMut(Cell) -> Option<u8>,
        mut visit: impl FnMut(Cell),
    ) {
        let (layout, width) = (&movement.layout, movement.straight);
        let (target, budget) = match goal {
            Goal::Target(target) => (Some(target), u64::MAX),
            Goal::Budget(budget) => (None, budget),
        };
        let estimate = |cell| target.map_or(0, |target| movement.estimate(cell, target));
        let (mut bucket, mut waiting) = (estimate(origin) / width, 1);
        self.ring.iter_mut().for_each(VecDeque::clear);
        self.ring[bucket as usize % RING].push_back((0, origin));
        labels.improve(layout.index(origin), 0, 0);

        while waiting > 0 && target.is_none_or(|target| labels.cost(layout.index(target)) > bucket * width) {
            let Some((cost, from)) = self.ring[bucket as usize % RING].pop_front() else {
                bucket += 1;
                continue;
            };
            waiting -= 1;
            if cost > labels.cost(layout.index(from)) {
                continue;
            }
            visit(from);
            let outlook = cost + estimate(from);
            for step in 0..layout.steps().len() {
                let (to, price) = (movement.go(from, step, 1), movement.price(step));
                if !layout.contains(to) || cost + price > budget || cost + price >= labels.cost(layout.index(to)) {
                    continue;
                }
                let Some(total) = ground(to).map(|times| cost + price * u64::from(times)) else { continue };
                if total <= budget
                    && (!movement.is_diagonal(step) || movement.passes(from, to, |cell| ground(cell).is_some()))
                    && labels.improve(layout.index(to), total, step)
                {
                    let next_outlook = total + estimate(to);
                    let queue = &mut self.ring[(next_outlook / width) as usize % RING];
                    // A step straight towards the target is followed up first.
                    if next_outlook == outlook {
                        queue.push_front((total, to))
                    } else {
                        queue.push_back((total, to))
                    }
                    waiting += 1;
                }
            }
        }
    }
}
