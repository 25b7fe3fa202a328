//! Shadowcasting that asks about one cell at a time.
//!
//! No cell is asked about or shown twice, with no record kept. The axes are walked first, and the quadrants leave them
//! out. Within a quadrant any two beams have a wall's shadow between them, and a cell further off than that wall, being
//! the same shape, is too narrow to reach across it.

use gridcheck_spec::{Cell, Kind};

use super::quadrant::Quadrant;
use super::slope::{Arm, Beam, NarrowHex, Shape, Square, WideHex, column_at};
use crate::layout::Extent;

pub(super) struct Caster<'a, B, V> {
    pub extent: &'a Extent,
    /// The beams that wait for their turn.
    pub beams: &'a mut Vec<Beam>,
    pub blocked: B,
    pub visit: V,
}

impl<B: FnMut(Cell) -> bool, V: FnMut(Cell)> Caster<'_, B, V> {
    #[inline]
    pub fn cast(mut self) {
        let Extent { origin, left, right, up, down, .. } = *self.extent;
        // Each waiting beam was split off by a wall in a later column than the one before it.
        self.beams.clear();
        self.beams.reserve(left.max(right) as usize);
        (self.visit)(origin);
        let arms = [
            self.arm(Cell::new(1, 0), right, up + down),
            self.arm(Cell::new(0, 1), down, left + right),
            self.arm(Cell::new(-1, 0), left, up + down),
            self.arm(Cell::new(0, -1), up, left + right),
        ];
        if self.extent.kind.is_hex() {
            self.quadrants::<NarrowHex, WideHex>(arms);
        } else {
            self.quadrants::<Square, Square>(arms);
        }
    }

    #[inline(always)]
    fn arm(&mut self, step: Cell, length: i32, room_beside: i32) -> Arm {
        let mut cell = self.extent.origin;
        for seen in 1..=length {
            cell = cell + step;
            (self.visit)(cell);
            // The last cell can hide only a diagonal neighbour of the origin.
            let matters = seen < length
                || length == 1 && room_beside > 0 && (self.extent.range > 1 || self.extent.kind == Kind::Square8);
            if matters && (self.blocked)(cell) {
                return Arm { seen: seen.into(), walled: true };
            }
        }
        Arm { seen: length.into(), walled: false }
    }

    #[inline(always)]
    fn quadrants<Same: Shape, Opposite: Shape>(&mut self, [right, down, left, up]: [Arm; 4]) {
        self.quadrant::<Same, 1, 1>(right, down);
        self.quadrant::<Opposite, -1, 1>(left, down);
        self.quadrant::<Same, -1, -1>(left, up);
        self.quadrant::<Opposite, 1, -1>(right, up);
    }

    #[inline(always)]
    fn quadrant<S: Shape, const X: i32, const Y: i32>(&mut self, across: Arm, along: Arm) {
        let (quadrant, origin) = (Quadrant::new(self.extent, X, Y), self.extent.origin);
        let mut beam = S::first_beam(across, along);
        loop {
            let (row, edge) = (beam.row, quadrant.last_column(beam.row));
            let mut shaded = column_at(beam.low, row);
            if beam.low >= beam.high || row > quadrant.rows || shaded >= edge {
                let Some(waiting) = self.beams.pop() else { return };
                beam = waiting;
                continue;
            }
            let (first, last) = S::touched(beam);
            let lit = column_at(beam.high, row).min(edge);
            // A wall in the last row can hide only the cells after it, and one in the last column only those below.
            let (ask_from, ask_to) = if row == quadrant.rows {
                (S::SIDEWAYS * row - 1, lit - 1)
            } else {
                let hides_below = quadrant.last_column(row + 1) == edge && row + 1 >= S::SIDEWAYS * edge;
                (0, edge - i64::from(!hides_below))
            };
            for column in first.max(1)..last.min(edge) + 1 {
                let cell = origin + Cell::new(X * column as i32, Y * row as i32);
                if shaded < column && column <= lit {
                    (self.visit)(cell);
                }
                if ask_from <= column && column <= ask_to && (self.blocked)(cell) {
                    let high = S::shadow_start(column, row);
                    if beam.low < high {
                        self.beams.push(Beam { low: beam.low, high, row: row + 1 });
                    }
                    beam.low = S::shadow_end(column, row);
                    if beam.low >= beam.high {
                        break;
                    }
                    shaded = column_at(beam.low, row);
                }
            }
            beam.row += 1;
        }
    }
}
