//! 32 × 32 cells, held in four vectors.

use crate::lanes::Lanes;

/// The rows of a window in memory, top first. Bit 0 of a row is its leftmost cell.
pub(crate) type Rows = [u32; 32];

/// A set of cells, one row to a lane. What moves off the window is lost.
#[derive(Clone, Copy)]
pub(crate) struct Window<V>(pub [V; 4]);

/// Works out `$value` for each of the four vectors. A closure might not be inlined, and would then lose its AVX2.
macro_rules! each {
    ($index:ident => $value:expr) => {
        each!($index => $value; 0 1 2 3)
    };
    ($index:ident => $value:expr; $($number:literal)*) => {
        Window([$({
            let $index: usize = $number;
            $value
        }),*])
    };
}

impl<V: Lanes> Window<V> {
    #[inline(always)]
    pub fn load(rows: &Rows) -> Self {
        each!(part => V::new(rows.as_chunks().0[part]))
    }

    #[inline(always)]
    pub fn store(self, rows: &mut Rows) {
        for (rows, part) in rows.as_chunks_mut().0.iter_mut().zip(self.0) {
            *rows = part.get();
        }
    }

    /// The same two rows, over and over.
    #[inline(always)]
    pub fn striped([first, second]: [u32; 2]) -> Self {
        Self([V::new([first, second, first, second, first, second, first, second]); 4])
    }

    /// The cells from the first column and row to the last, which are below 32.
    #[inline(always)]
    pub fn rectangle([left, top]: [i32; 2], [right, bottom]: [i32; 2]) -> Self {
        static STEP: [[u32; 32]; 2] = [[0; 32], [u32::MAX; 32]];
        let from_row = |row: i32| STEP.as_flattened()[32 - row as usize..].first_chunk().expect("32 rows are left");
        let columns = u32::MAX << left & u32::MAX >> (31 - right);
        Self::striped([columns; 2]).and(Self::load(from_row(top))).without(Self::load(from_row(bottom + 1)))
    }

    #[inline(always)]
    pub fn and(self, other: Self) -> Self {
        each!(part => self.0[part].and(other.0[part]))
    }

    #[inline(always)]
    pub fn or(self, other: Self) -> Self {
        each!(part => self.0[part].or(other.0[part]))
    }

    #[inline(always)]
    pub fn without(self, other: Self) -> Self {
        each!(part => self.0[part].without(other.0[part]))
    }

    /// Adds the rows as numbers.
    #[inline(always)]
    pub fn add(self, other: Self) -> Self {
        each!(part => self.0[part].add(other.0[part]))
    }

    /// Swaps left and right.
    #[inline(always)]
    pub fn mirrored(self) -> Self {
        each!(part => self.0[part].reverse_bits())
    }

    /// Swaps rows and columns.
    #[inline(always)]
    pub fn transposed(self) -> Self {
        self.swap_blocks::<16>().swap_blocks::<8>().swap_blocks::<4>().swap_blocks::<2>().swap_blocks::<1>()
    }

    /// In each square of twice this `SIDE`, swaps the top right quarter with the bottom left one.
    #[inline(always)]
    fn swap_blocks<const SIDE: u32>(self) -> Self {
        let top_right = Self::load(
            &const {
                let (mut rows, mut row) = ([0; 32], 0);
                while row < 32 {
                    rows[row] = if row as u32 & SIDE == 0 { (u32::MAX / ((1 << SIDE) + 1)) << SIDE } else { 0 };
                    row += 1;
                }
                rows
            },
        );
        let bottom_left = top_right.left(SIDE).down(SIDE as i32);
        let sunk = self.and(top_right).left(SIDE).down(SIDE as i32);
        self.without(top_right.or(bottom_left)).or(sunk).or(self.and(bottom_left).right(SIDE).up(SIDE as i32))
    }

    /// Moves the cells right, by under 32 columns.
    #[inline(always)]
    pub fn right(self, columns: u32) -> Self {
        each!(part => self.0[part].shl(columns))
    }

    /// Moves the cells left, by under 32 columns.
    #[inline(always)]
    pub fn left(self, columns: u32) -> Self {
        each!(part => self.0[part].shr(columns))
    }

    /// Moves the cells down by a power of two, or up if `rows` is negative.
    #[inline(always)]
    pub fn down(self, rows: i32) -> Self {
        let ([a, b, c, d], empty) = (self.0, V::splat(0));
        let (padded, first) = ([empty, empty, a, b, c, d, empty, empty], (16 - rows) as usize);
        let (vectors, lanes) = (first / 8, first % 8);
        if lanes == 0 {
            return each!(part => padded[part + vectors]);
        }
        each!(part => padded[part + vectors].slide(padded[part + vectors + 1], lanes))
    }

    #[inline(always)]
    pub fn up(self, rows: i32) -> Self {
        self.down(-rows)
    }

    /// All rows of eight apart, laid over one another.
    #[inline(always)]
    pub fn overlaid(self) -> V {
        self.0[0].or(self.0[1]).or(self.0[2].or(self.0[3]))
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.overlaid().empty_pairs() == 0b1111
    }
}
