//! Tables of shadows. Those for the rules of `blitz-grids` are built at compile time.

use crate::sight::band;

/// Some of a quadrant's 16 × 16 cells. Lane `n` has row `n` in its low half, and row `n + 8` in its high half.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(32))]
pub(super) struct Patch(pub [u32; 8]);

impl Patch {
    pub const EMPTY: Self = Self([0; 8]);

    pub const fn add(&mut self, column: i32, row: i32) {
        self.0[row as usize % 8] |= 1 << (column + row / 8 * 16);
    }

    const fn union(&self, other: &Self) -> Self {
        let ([a, b, c, d, e, f, g, h], with) = (self.0, other.0);
        Self([a | with[0], b | with[1], c | with[2], d | with[3], e | with[4], f | with[5], g | with[6], h | with[7]])
    }
}

/// By row and column, what one wall hides.
pub(super) type SingleShadows = [[Patch; 16]; 16];

/// What eight columns of one row hide, by which of them are open. An entry has `N` layers, each from shadows of its own.
///
/// Two spare entries stagger the rows. Without them, the entries for open ground would all compete for one set of the
/// processor's cache.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Entries<const N: usize>(pub [[Patch; N]; 258]);

impl<const N: usize> Entries<N> {
    /// Those for the `index`th half of a row, counting the nearer half first.
    pub const fn new(layers: &[SingleShadows; N], index: usize) -> Self {
        let (mut entries, mut layer) = ([[Patch::EMPTY; N]; 258], 0);
        while layer < N {
            let mut open = 255usize;
            while open > 0 {
                open -= 1;
                let wall = open.trailing_ones() as usize;
                let shadow = &layers[layer][index / 2][8 * (index % 2) + wall];
                entries[open][layer] = entries[open | 1 << wall][layer].union(shadow);
            }
            layer += 1;
        }
        Self(entries)
    }
}

/// The entries for each half of each row of a quadrant.
pub(super) type Shadows<const N: usize> = [Entries<N>; 32];

pub(super) static SQUARE: Shadows<1> = shadows(false, 1);
pub(super) static NARROW_HEX: Shadows<1> = shadows(true, 1);
pub(super) static WIDE_HEX: Shadows<1> = shadows(true, -1);

pub(super) static PAST_COLUMN: [Patch; 32] = past(1, 0);
pub(super) static PAST_ROW: [Patch; 32] = past(0, 1);
pub(super) static PAST_DIAGONAL: [Patch; 32] = past(1, 1);

/// Builds a table at run time, which lasts as long as the program.
pub(super) fn leak_shadows<const N: usize>(layers: &[SingleShadows; N]) -> &'static Shadows<N> {
    let table: Vec<_> = (0..32).map(|index| Entries::new(layers, index)).collect();
    table.leak().first_chunk().expect("it has 32 halves of rows")
}

const fn shadows(hex: bool, sign_y: i32) -> Shadows<1> {
    let layers = [single_shadows(hex, sign_y)];
    let (mut table, mut index) = ([Entries([[Patch::EMPTY]; 258]); 32], 0);
    while index < 32 {
        table[index] = Entries::new(&layers, index);
        index += 1;
    }
    table
}

/// The test is that of [`Layout::sight`](crate::Layout::sight).
pub(super) const fn single_shadows(hex: bool, sign_y: i32) -> SingleShadows {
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
