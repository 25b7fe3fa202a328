//! Dijkstra's search on an array with a binary heap, written to be quick.
//!
//! A border of walls saves the bounds tests, the moves are unrolled, and an entry of the heap is one word.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use gridcheck_spec::{Cell, Kind, Map};

use crate::moves::{DIAGONAL, STRAIGHT};

pub struct ArrayDijkstra {
    kind: Kind,
    pitch: i32,
    /// What it costs to enter each cell, or 0 for a wall.
    ground: Vec<u8>,
    costs: Vec<u32>,
    /// A cost in the upper half, and a cell's index in the lower.
    heap: BinaryHeap<Reverse<u64>>,
}

impl ArrayDijkstra {
    pub fn new(map: &Map, kind: Kind) -> Self {
        let (pitch, heap) = (map.width() + 2, BinaryHeap::new());
        let cells = (0..pitch * (map.height() + 2)).map(|index| Cell::new(index % pitch - 1, index / pitch - 1));
        let ground: Vec<_> =
            cells.map(|cell| if map.contains(cell) && !map.is_wall(cell) { map.cost(cell) } else { 0 }).collect();
        Self { kind, pitch, costs: vec![0; ground.len()], ground, heap }
    }

    pub fn search(&mut self, origin: Cell) {
        let (origin, row) = (self.index(origin), self.pitch as isize);
        match self.kind {
            Kind::Square4 => self.spread(origin, [-row, -1, 1, row], []),
            Kind::Square8 => self.spread(origin, [-row, -1, 1, row], [(-row, -1), (-row, 1), (row, -1), (row, 1)]),
            Kind::HexPointy | Kind::HexFlat => self.spread(origin, [-row, 1 - row, -1, 1, row - 1, row], []),
        }
    }

    /// The cost that the latest search found.
    pub fn cost(&self, cell: Cell) -> Option<u32> {
        Some(self.costs[self.index(cell)]).filter(|&cost| cost < u32::MAX)
    }

    fn spread<const S: usize, const D: usize>(
        &mut self,
        origin: usize,
        straights: [isize; S],
        diagonals: [(isize, isize); D],
    ) {
        let (ground, costs, heap) = (&self.ground[..], &mut self.costs[..], &mut self.heap);
        costs.fill(u32::MAX);
        costs[origin] = 0;
        heap.push(Reverse(origin as u64));
        while let Some(Reverse(entry)) = heap.pop() {
            let (cost, from) = ((entry >> 32) as u32, entry as u32 as usize);
            if cost > costs[from] {
                continue;
            }
            let mut enter = |offset: isize, price: u32| {
                let to = from.wrapping_add_signed(offset);
                let total = cost + price * u32::from(ground[to]);
                if total < costs[to] && ground[to] != 0 {
                    costs[to] = total;
                    heap.push(Reverse(u64::from(total) << 32 | to as u64));
                }
            };
            straights.into_iter().for_each(|offset| enter(offset, STRAIGHT));
            for (one, other) in diagonals {
                if ground[from.wrapping_add_signed(one)] != 0 && ground[from.wrapping_add_signed(other)] != 0 {
                    enter(one + other, DIAGONAL);
                }
            }
        }
    }

    fn index(&self, cell: Cell) -> usize {
        ((cell.y + 1) * self.pitch + cell.x + 1) as usize
    }
}
