//! A plain breadth-first search on an array, written to be quick.
//!
//! A border of walls saves the bounds tests, the moves are unrolled, no branch depends on a wall, and only the cells
//! that a query reached are reset after it.

use gridcheck_spec::{Cell, Kind};

use crate::scene::Scene;

const OPEN: u8 = 2;
const FRESH: u8 = 1;

pub struct ArrayBfs {
    kind: Kind,
    /// Rows are a power of two apart, so that an index gives its cell with no division.
    row_bits: u32,
    states: Vec<u8>,
    queue: Vec<u32>,
    /// Where each distance ends in the queue.
    ends: Vec<usize>,
    cells: Vec<Cell>,
}

impl ArrayBfs {
    pub fn new(scene: &Scene, kind: Kind) -> Self {
        let row_bits = (scene.width + 2).next_power_of_two().ilog2();
        let mut states = vec![0; (scene.height + 2) << row_bits];
        for cell in scene.map.cells().filter(|&cell| !scene.map.is_wall(cell)) {
            states[(((cell.y + 1) << row_bits) + cell.x + 1) as usize] = OPEN | FRESH;
        }
        Self { kind, row_bits, states, queue: vec![0; scene.walls.len() + 1], ends: Vec::new(), cells: Vec::new() }
    }

    /// The cells by distance from an open origin. Within a distance they are in order of discovery, unless `sorted`.
    pub fn reach(&mut self, origin: Cell, steps: i32, sorted: bool) -> &[Cell] {
        let (row_bits, row) = (self.row_bits, 1 << self.row_bits);
        self.queue[0] = (((origin.y + 1) << row_bits) + origin.x + 1) as u32;
        let count = match self.kind {
            Kind::Square4 => self.search([-row, -1, 1, row], [], steps),
            Kind::Square8 => self.search([-row, -1, 1, row], [(0, 1), (0, 2), (3, 1), (3, 2)], steps),
            Kind::HexPointy | Kind::HexFlat => self.search([-row, 1 - row, -1, 1, row - 1, row], [], steps),
        };
        if sorted {
            let mut start = 0;
            for &end in &self.ends {
                self.queue[start..end].sort_unstable();
                start = end;
            }
        }
        let found = &self.queue[..count];
        found.iter().for_each(|&index| self.states[index as usize] = OPEN | FRESH);
        self.cells.clear();
        self.cells.extend(
            found.iter().map(|&index| Cell::new((index as i32 & (row - 1)) - 1, (index >> row_bits) as i32 - 1)),
        );
        &self.cells
    }

    /// Each diagonal names the two moves that it is made of.
    #[inline(always)]
    fn search<const N: usize, const D: usize>(
        &mut self,
        moves: [i32; N],
        diagonals: [(usize, usize); D],
        steps: i32,
    ) -> usize {
        let (states, queue) = (&mut self.states[..], &mut self.queue[..]);
        states[queue[0] as usize] = OPEN;
        let (mut start, mut count) = (0, 1);
        self.ends.clear();
        for _ in 0..steps {
            let end = count;
            for place in start..end {
                let from = queue[place];
                let mut enter = |offset: i32, allowed: u8| {
                    let to = from.wrapping_add_signed(offset);
                    let state = states[to as usize];
                    states[to as usize] = state & !allowed;
                    queue[count] = to;
                    count += usize::from(state & allowed);
                    state / OPEN
                };
                let mut open = [0; N];
                for (open, offset) in open.iter_mut().zip(moves) {
                    *open = enter(offset, FRESH);
                }
                for (first, second) in diagonals {
                    enter(moves[first] + moves[second], open[first] & open[second]);
                }
            }
            self.ends.push(end);
            start = end;
            if count == end {
                break;
            }
        }
        self.ends.push(count);
        count
    }
}
