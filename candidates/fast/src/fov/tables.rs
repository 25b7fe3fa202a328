//! Field of view from tables of shadows, up to 15 cells each way.
//!
//! One touched wall is enough to hide a cell, so the hidden cells are the union of all the walls' shadows, whether or
//! not those walls are seen themselves. A quadrant of 16 × 16 cells is one vector, and each byte of the map picks the
//! vector that its walls hide. No branch depends on a wall.

use gridcheck_spec::Cell;

use super::View;
use super::quadrant::Quadrant;
use super::shadows::{NARROW_HEX, PAST_COLUMN, PAST_DIAGONAL, PAST_ROW, SQUARE, Shadows, WIDE_HEX};
use crate::Walls;
use crate::cpu::Kernel;
use crate::lanes::Lanes;
use crate::layout::Extent;

/// The most cells on any side of the origin.
pub(super) const REACH: i32 = 15;
const LOW_HALF: u32 = 0xffff;

pub(super) struct Lookup<'a> {
    pub walls: &'a Walls,
    pub extent: &'a Extent,
    pub view: &'a mut View,
}

impl Kernel for Lookup<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Lanes>(self) {
        let Self { walls, extent, view } = self;
        let corner = extent.origin - Cell::new(REACH, REACH);
        // Each row becomes four bytes that count outwards from the origin: two to the right, and two to the left.
        let mut bytes = [[0; 4]; 32];
        // A wall past the range hides only what is past it too. Taking all such as open keeps few entries in use.
        let past = |columns: i32| LOW_HALF << (columns + 1) & LOW_HALF;
        let unused = V::splat(past(extent.right) | past(extent.left) << 16);
        for (rows, open) in bytes.as_chunks_mut::<8>().0.iter_mut().zip(walls.window::<V>(corner)) {
            let folded = open.shl(1).shr(16).or(open.reverse_bits().without(V::splat(LOW_HALF))).or(unused).get();
            *rows = std::array::from_fn(|row| folded[row].to_le_bytes());
        }
        let (same, opposite) = if extent.kind.is_hex() { (&NARROW_HEX, &WIDE_HEX) } else { (&SQUARE, &SQUARE) };
        let (mut lower_right, mut lower_left) = (out_of_range::<V>(extent, 1, 1), out_of_range::<V>(extent, -1, 1));
        let (mut upper_right, mut upper_left) = (out_of_range::<V>(extent, 1, -1), out_of_range::<V>(extent, -1, -1));
        for row in 0..(extent.up.max(extent.down) as usize).min(15) + 1 {
            let (below, above) = (&bytes[15 + row], &bytes[15 - row]);
            lower_right = lower_right.or(shadow(same, row, below[0], below[1]));
            lower_left = lower_left.or(shadow(opposite, row, below[2], below[3]));
            upper_right = upper_right.or(shadow(opposite, row, above[0], above[1]));
            upper_left = upper_left.or(shadow(same, row, above[2], above[3]));
        }
        let ([near_above, far_above], [near_below, far_below]) =
            (unfold(upper_left, upper_right), unfold(lower_left, lower_right));
        // Both halves hold the origin's row, so the lower one moves up over its copy.
        let rows = view.window(corner);
        rows[0] = far_above.reverse_lanes().get();
        rows[1] = near_above.reverse_lanes().get();
        rows[2] = near_below.raise(far_below).get();
        rows[3] = far_below.raise(V::splat(0)).get();
    }
}

#[inline(always)]
fn shadow<V: Lanes>(shadows: &Shadows, row: usize, near: u8, far: u8) -> V {
    V::new(shadows[row][0][usize::from(near)].0).or(V::new(shadows[row][1][usize::from(far)].0))
}

/// The cells of a quadrant that are off the board or past the radius.
#[inline(always)]
fn out_of_range<V: Lanes>(extent: &Extent, sign_x: i32, sign_y: i32) -> V {
    let Quadrant { columns, rows, diagonal } = Quadrant::new(extent, sign_x, sign_y);
    let past_box = V::new(PAST_COLUMN[columns as usize & 31].0).or(V::new(PAST_ROW[rows as usize & 31].0));
    past_box.or(V::new(PAST_DIAGONAL[(diagonal as usize).min(31)].0))
}

/// Turns the hidden cells of two quadrants into the seen cells of the 8 nearer rows and the 8 further ones.
#[inline(always)]
fn unfold<V: Lanes>(left: V, right: V) -> [V; 2] {
    let (left, whole_row) = (left.reverse_bits(), V::splat(u32::MAX >> 1));
    let near = left.shr(16).or(right.shl(16).shr(1));
    let far = left.and(V::splat(LOW_HALF)).or(right.shr(16).shl(15));
    [whole_row.without(near), whole_row.without(far)]
}
