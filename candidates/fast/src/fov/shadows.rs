//! The tables of shadows, built at compile time.

use crate::sight::band;

/// Some of a quadrant's 16 × 16 cells. Lane `n` has row `n` in its low half, and row `n + 8` in its high half.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct Patch(pub [u32; 8]);

impl Patch {
    const EMPTY: Self = Self([0; 8]);

    const fn add(&mut self, column: i32, row: i32) {
        self.0[row as usize % 8] |= 1 << (column + row / 8 * 16);
    }

    const fn union(&self, other: &Self) -> Self {
        let ([a, b, c, d, e, f, g, h], with) = (self.0, other.0);
        Self([a | with[0], b | with[1], c | with[2], d | with[3], e | with[4], f | with[5], g | with[6], h | with[7]])
    }
}

/// The cells that eight columns hide: by row, by nearer or further eight, and by which of them are open.
///
/// Two spare entries stagger the rows. Without them, the entries for open ground would all compete for one set of the
/// processor's cache.
pub(super) type Shadows = [[[Patch; 258]; 2]; 16];

pub(super) static SQUARE: Shadows = shadows(false, 1);
pub(super) static NARROW_HEX: Shadows = shadows(true, 1);
pub(super) static WIDE_HEX: Shadows = shadows(true, -1);

pub(super) static PAST_COLUMN: [Patch; 32] = past(1, 0);
pub(super) static PAST_ROW: [Patch; 32] = past(0, 1);
pub(super) static PAST_DIAGONAL: [Patch; 32] = past(1, 1);

const fn shadows(hex: bool, sign_y: i32) -> Shadows {
    let single = single_shadows(hex, sign_y);
    let mut table = [[[Patch::EMPTY; 258]; 2]; 16];
    let mut index = 0;
    while index < 32 {
        let (row, half) = (index / 2, index % 2);
        let (entries, mut open) = (&mut table[row][half], 255usize);
        while open > 0 {
            open -= 1;
            let wall = open.trailing_ones() as usize;
            entries[open] = entries[open | 1 << wall].union(&single[row][8 * half + wall]);
        }
        index += 1;
    }
    table
}

/// By row and column, what one wall hides. The test is that of [`Layout::sight`](crate::Layout::sight).
const fn single_shadows(hex: bool, sign_y: i32) -> [[Patch; 16]; 16] {
    let mut single = [[Patch::EMPTY; 16]; 16];
    let mut target = 0;
    while target < 256 {
        let (x, y) = (target % 16, target / 16);
        let (band, last) = (band(hex, x, sign_y * y), (x + 1) * (y + 1) - 1);
        // The first and last cells of the box are the segment's ends, which hide nothing.
        let mut wall = 1;
        while wall < last {
            let (column, row) = (wall % (x + 1), wall / (x + 1));
            let drift = column * y - row * x;
            if -band <= drift && drift <= band {
                single[row as usize][column as usize].add(x, y);
            }
            wall += 1;
        }
        target += 1;
    }
    single
}

/// For each limit, the cells whose weighted sum of column and row is above it.
const fn past(per_column: i32, per_row: i32) -> [Patch; 32] {
    let mut table = [Patch::EMPTY; 32];
    let mut cell = 0;
    while cell < 256 {
        let (column, row, mut limit) = (cell % 16, cell / 16, 0);
        while limit < per_column * column + per_row * row {
            table[limit as usize].add(column, row);
            limit += 1;
        }
        cell += 1;
    }
    table
}
