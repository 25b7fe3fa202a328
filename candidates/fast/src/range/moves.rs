//! One move from a word of the frontier, under each rule in which all moves cost the same.

use gridcheck_spec::{Cell, Kind};

use super::sparse::Layer;

/// The two cells of a word that have a neighbour in another.
const ENDS: u64 = 1 | 1 << 63;

/// A set of moves. The search is compiled for each type, so a game's own rules cost the documented ones nothing.
pub(super) trait Moves: Copy {
    /// Enters every cell that is one move from the frontier, which is a list of words with their indices.
    fn spread<const ASKS: bool>(self, layer: &mut Layer<'_, impl FnMut(Cell) -> bool, ASKS>, frontier: &[(usize, u64)]);
}

/// The moves of `blitz-grids`.
impl Moves for Kind {
    #[inline(always)]
    fn spread<const ASKS: bool>(
        self,
        layer: &mut Layer<'_, impl FnMut(Cell) -> bool, ASKS>,
        frontier: &[(usize, u64)],
    ) {
        match self {
            Self::Square4 => frontier.iter().for_each(|&(index, from)| layer.square4(index, from)),
            Self::Square8 => frontier.iter().for_each(|&(index, from)| layer.square8(index, from)),
            Self::HexPointy | Self::HexFlat => frontier.iter().for_each(|&(index, from)| layer.hex(index, from)),
        }
    }
}

/// The moves that only a rule set can choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Steps {
    /// Square8, where a diagonal may pass one wall, or two if it `squeezes`.
    CutCorners { squeezes: bool },
    /// Hexes whose even or odd rows are shoved right.
    OffsetRows { even: bool },
    /// Hexes whose even or odd columns are shoved down.
    OffsetColumns { even: bool },
}

impl Moves for Steps {
    #[inline(always)]
    fn spread<const ASKS: bool>(
        self,
        layer: &mut Layer<'_, impl FnMut(Cell) -> bool, ASKS>,
        frontier: &[(usize, u64)],
    ) {
        for &(index, from) in frontier {
            match self {
                Self::CutCorners { squeezes } => layer.cut_corners(index, from, squeezes),
                Self::OffsetRows { even } => layer.offset_rows(index, from, even),
                Self::OffsetColumns { even } => layer.offset_columns(index, from, even),
            }
        }
    }
}

impl<B: FnMut(Cell) -> bool, const ASKS: bool> Layer<'_, B, ASKS> {
    #[inline(always)]
    fn square4(&mut self, index: usize, from: u64) {
        self.enter(index - self.stride(), from);
        self.enter(index, from << 1 | from >> 1);
        self.enter(index + self.stride(), from);
        if from & ENDS != 0 {
            self.enter(index - 1, from << 63);
            self.enter(index + 1, from >> 63);
        }
    }

    #[inline(always)]
    fn square8(&mut self, index: usize, from: u64) {
        let beside = self.open(index, from << 1 | from >> 1);
        self.enter(index, beside);
        for row in [index - self.stride(), index + self.stride()] {
            let straight = self.open(row, from);
            self.enter(row, straight | (straight << 1 | straight >> 1) & beside);
            if from & ENDS != 0 {
                let (left, right) = (self.open(index - 1, from << 63), self.open(index + 1, from >> 63));
                self.enter(index - 1, left);
                self.enter(index + 1, right);
                self.enter(row - 1, left & straight << 63);
                self.enter(row + 1, right & straight >> 63);
            }
        }
    }

    #[inline(always)]
    fn hex(&mut self, index: usize, from: u64) {
        let (above, below) = (index - self.stride(), index + self.stride());
        self.enter(above, from | from << 1);
        self.enter(index, from << 1 | from >> 1);
        self.enter(below, from | from >> 1);
        if from & ENDS != 0 {
            self.enter(above + 1, from >> 63);
            self.enter(index - 1, from << 63);
            self.enter(index + 1, from >> 63);
            self.enter(below - 1, from << 63);
        }
    }

    /// A diagonal that has an open side is two straight moves: down or up and then across, or the other way round.
    #[inline(always)]
    fn cut_corners(&mut self, index: usize, from: u64, squeezes: bool) {
        self.square4(index, from);
        let mut passable = |index, cells| if squeezes { cells } else { self.open(index, cells) };
        let (left, right) = (passable(index - 1, from << 63), passable(index + 1, from >> 63));
        let beside = passable(index, from << 1 | from >> 1);
        for row in [index - self.stride(), index + self.stride()] {
            let straight = if squeezes { from } else { self.open(row, from) };
            self.enter(row, beside | straight << 1 | straight >> 1);
            if from & ENDS != 0 {
                self.enter(row - 1, left | straight << 63);
                self.enter(row + 1, right | straight >> 63);
            }
        }
    }

    /// A hex has the neighbours of a square, and two more in the next column on the side that its row is shoved to.
    #[inline(always)]
    fn offset_rows(&mut self, index: usize, from: u64, even: bool) {
        self.square4(index, from);
        let is_shoved = (self.first_cell(index).y % 2 == 0) == even;
        for row in [index - self.stride(), index + self.stride()] {
            if is_shoved {
                self.enter(row, from << 1);
                self.enter(row + 1, from >> 63);
            } else {
                self.enter(row, from >> 1);
                self.enter(row - 1, from << 63);
            }
        }
    }

    /// The same, with the two more in the row below for a shoved column, and in the row above for the others.
    #[inline(always)]
    fn offset_columns(&mut self, index: usize, from: u64, even: bool) {
        const EVEN_BITS: u64 = u64::MAX / 3;
        self.square4(index, from);
        let shoved = if (self.first_cell(index).x % 2 == 0) == even { EVEN_BITS } else { !EVEN_BITS };
        for (row, from) in [(index - self.stride(), from & !shoved), (index + self.stride(), from & shoved)] {
            self.enter(row, from << 1 | from >> 1);
            if from & ENDS != 0 {
                self.enter(row - 1, from << 63);
                self.enter(row + 1, from >> 63);
            }
        }
    }
}
