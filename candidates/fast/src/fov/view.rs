//! The answer to a field of view query, as a bit set.

use std::ops::Range;

use gridcheck_spec::Cell;

/// The cells that are seen from one origin: a bit set that covers only the query's surroundings.
#[derive(Clone, Debug, Default)]
pub struct View {
    /// The cell of bit 0 of word 0. It may be off the board.
    corner: Cell,
    /// Words in a row.
    stride: usize,
    words: Vec<u64>,
    /// The rows in use. Every word outside them is 0, so the next query clears no more than this one wrote.
    rows: Range<usize>,
}

impl View {
    /// Whether `cell` is seen.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        let (x, y) = (cell.x.wrapping_sub(self.corner.x) as usize, cell.y.wrapping_sub(self.corner.y) as usize);
        x / 64 < self.stride && self.rows.contains(&y) && self.words[y * self.stride + x / 64] >> (x % 64) & 1 == 1
    }

    /// How many cells are seen.
    pub fn count(&self) -> usize {
        self.words[self.used()].iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The cells that are seen, row by row.
    #[inline]
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.words().flat_map(|(first, mut bits)| {
            std::iter::from_fn(move || {
                let cell = (bits != 0).then(|| first + Cell::new(bits.trailing_zeros() as i32, 0));
                bits &= bits.wrapping_sub(1);
                cell
            })
        })
    }

    /// The set in pieces of a row, each with the cell of its bit 0, which may be off the board.
    #[inline]
    pub fn words(&self) -> impl Iterator<Item = (Cell, u64)> {
        self.rows.clone().flat_map(move |y| {
            let row = self.words[y * self.stride..][..self.stride].iter().enumerate();
            row.map(move |(x, &bits)| (self.corner + Cell::new(64 * x as i32, y as i32), bits))
        })
    }

    /// Empties the set, and gives its words to be filled in.
    #[inline(always)]
    pub(super) fn blank(&mut self, corner: Cell, stride: usize, rows: usize) -> &mut [u64] {
        let used = self.used();
        self.words[used].fill(0);
        if self.words.len() < stride * rows {
            self.words.resize(stride * rows, 0);
        }
        (self.corner, self.stride, self.rows) = (corner, stride, 0..rows);
        &mut self.words[..stride * rows]
    }

    /// Notes that all other rows are empty.
    #[inline(always)]
    pub(super) fn keep_rows(&mut self, rows: Range<usize>) {
        self.rows = rows;
    }

    #[inline(always)]
    fn used(&self) -> Range<usize> {
        self.rows.start * self.stride..self.rows.end * self.stride
    }
}
