//! The answers of a `blocked` callback, kept for the length of one query so that no cell is asked about twice.

use gridcheck_spec::Cell;

use crate::layout::Extent;

/// Two bits for each cell of a query's box.
#[derive(Clone, Debug, Default)]
pub(super) struct Samples(Vec<Word>);

#[derive(Clone, Copy, Debug, Default)]
struct Word {
    asked: u64,
    walls: u64,
}

impl Samples {
    /// Forgets all earlier answers, and wraps `blocked` for the cells of `extent`.
    pub fn once_each(&mut self, extent: &Extent, mut blocked: impl FnMut(Cell) -> bool) -> impl FnMut(Cell) -> bool {
        let (corner, width) = (extent.corner(), extent.width());
        self.0.clear();
        self.0.resize((width * extent.height()).div_ceil(64), Word::default());
        move |cell| {
            let index = (cell.y - corner.y) as usize * width + (cell.x - corner.x) as usize;
            let (word, bit) = (&mut self.0[index / 64], 1 << (index % 64));
            if word.asked & bit == 0 {
                word.asked |= bit;
                word.walls |= if blocked(cell) { bit } else { 0 };
            }
            word.walls & bit != 0
        }
    }
}
