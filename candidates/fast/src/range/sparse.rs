//! Range search on a box of any size. The frontier is a sorted list of its non-empty words, so a layer costs by its
//! own size, however long and winding the search.

use gridcheck_spec::{Cell, Kind};

use crate::Walls;
use crate::cpu::Kernel;
use crate::lanes::Lanes;
use crate::layout::Extent;

/// What is known of 64 cells of a row.
#[derive(Clone, Copy, Debug, Default)]
struct Word {
    /// Not yet asked about.
    unknown: u64,
    open: u64,
    /// Open, and not yet reached.
    fresh: u64,
    /// Reached by the layer being built.
    next: u64,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Sparse {
    /// The box, row by row. An empty row above and below, a word at each end, and at least one spare bit at the end
    /// of each row are walls, so no move needs a test for the edge.
    words: Vec<Word>,
    /// A bit for each word whose `next` is not empty. Reading them in order is what sorts a layer.
    marks: Vec<u64>,
    frontier: Vec<(usize, u64)>,
    spare: Vec<(usize, u64)>,
}

/// Where the words lie on the board.
#[derive(Clone, Copy)]
struct Frame {
    corner: Cell,
    stride: usize,
    /// 2^32 / `stride`, rounded up: exact as a divisor while index × stride is below 2^32.
    reciprocal: u64,
}

impl Frame {
    #[inline(always)]
    fn index(&self, word: usize, row: usize) -> usize {
        1 + (row + 1) * self.stride + word
    }

    #[inline(always)]
    fn first_cell(&self, index: usize) -> Cell {
        let row = (((index - 1) as u64 * self.reciprocal) >> 32) as usize;
        self.corner + Cell::new(64 * (index - 1 - row * self.stride) as i32, row as i32 - 1)
    }
}

pub(super) struct Search<'a> {
    pub walls: &'a Walls,
    pub extent: &'a Extent,
    pub sparse: &'a mut Sparse,
    pub cells: &'a mut Vec<Cell>,
}

impl Kernel for Search<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Lanes>(self) {
        self.sparse.search_packed(self.walls, self.extent, self.cells);
    }
}

impl Sparse {
    #[inline(always)]
    fn search_packed(&mut self, walls: &Walls, extent: &Extent, cells: &mut Vec<Cell>) {
        let frame = self.reset(extent);
        for word in 0..extent.width().div_ceil(64) {
            let band = walls.band(frame.corner + Cell::new(64 * word as i32, 0), extent.height());
            let inside = columns(extent, word);
            for row in 0..extent.height() {
                let open = band.open(row) & inside;
                self.words[frame.index(word, row)] = Word { open, fresh: open, ..Word::default() };
            }
        }
        self.search::<false>(frame, extent, |_| true, cells);
    }

    #[inline(always)]
    pub fn search_asking(&mut self, blocked: impl FnMut(Cell) -> bool, extent: &Extent, cells: &mut Vec<Cell>) {
        let frame = self.reset(extent);
        for word in 0..extent.width().div_ceil(64) {
            for row in 0..extent.height() {
                self.words[frame.index(word, row)].unknown = columns(extent, word);
            }
        }
        self.search::<true>(frame, extent, blocked, cells);
    }

    #[inline(always)]
    fn reset(&mut self, extent: &Extent) -> Frame {
        let stride = extent.width() / 64 + 1;
        let count = (extent.height() + 2) * stride + 2;
        self.words.clear();
        self.words.resize(count, Word::default());
        self.marks.clear();
        self.marks.resize(count.div_ceil(64), 0);
        for list in [&mut self.frontier, &mut self.spare] {
            list.clear();
            list.reserve(count);
        }
        Frame { corner: extent.corner(), stride, reciprocal: (1u64 << 32).div_ceil(stride as u64) }
    }

    #[inline(always)]
    fn search<const ASKS: bool>(
        &mut self,
        frame: Frame,
        extent: &Extent,
        blocked: impl FnMut(Cell) -> bool,
        cells: &mut Vec<Cell>,
    ) {
        let Self { words, marks, frontier, spare } = self;
        let (index, origin) = (frame.index(extent.left as usize / 64, extent.up as usize), 1 << (extent.left % 64));
        // Whether the origin is a wall never matters: a diagonal past it joins two cells that are one step from it.
        words[index].unknown &= !origin;
        words[index].fresh &= !origin;
        frontier.push((index, origin));
        cells.push(extent.origin);
        let mut layer = Layer::<_, ASKS> { words, marks, frame, blocked };
        for _ in 0..extent.range {
            match extent.kind {
                Kind::Square4 => frontier.iter().for_each(|&(index, from)| layer.square4(index, from)),
                Kind::Square8 => frontier.iter().for_each(|&(index, from)| layer.square8(index, from)),
                Kind::HexPointy | Kind::HexFlat => frontier.iter().for_each(|&(index, from)| layer.hex(index, from)),
            }
            layer.collect(frontier, spare, cells);
            if spare.is_empty() {
                break;
            }
            std::mem::swap(frontier, spare);
        }
    }
}

/// The bits of a row's word that are inside the box.
#[inline(always)]
fn columns(extent: &Extent, word: usize) -> u64 {
    u64::MAX >> (64 - (extent.width() - 64 * word).min(64))
}

struct Layer<'a, B, const ASKS: bool> {
    words: &'a mut [Word],
    marks: &'a mut [u64],
    frame: Frame,
    blocked: B,
}

impl<B: FnMut(Cell) -> bool, const ASKS: bool> Layer<'_, B, ASKS> {
    /// Those of `cells` that are open.
    #[inline(always)]
    fn open(&mut self, index: usize, cells: u64) -> u64 {
        let word = &mut self.words[index];
        if ASKS {
            let mut unknown = cells & word.unknown;
            word.unknown ^= unknown;
            while unknown != 0 {
                let x = unknown.trailing_zeros();
                let open = u64::from(!(self.blocked)(self.frame.first_cell(index) + Cell::new(x as i32, 0))) << x;
                word.open |= open;
                word.fresh |= open;
                unknown &= unknown - 1;
            }
        }
        cells & word.open
    }

    /// Moves into those of `cells` that are open and fresh.
    #[inline(always)]
    fn enter(&mut self, index: usize, cells: u64) {
        self.open(index, cells);
        let word = &mut self.words[index];
        let entered = cells & word.fresh;
        word.next |= entered;
        self.marks[index / 64] |= u64::from(entered != 0) << (index % 64);
    }

    #[inline(always)]
    fn square4(&mut self, index: usize, from: u64) {
        self.enter(index - self.frame.stride, from);
        self.enter(index, from << 1 | from >> 1);
        self.enter(index + self.frame.stride, from);
        if from & ENDS != 0 {
            self.enter(index - 1, from << 63);
            self.enter(index + 1, from >> 63);
        }
    }

    #[inline(always)]
    fn square8(&mut self, index: usize, from: u64) {
        let beside = self.open(index, from << 1 | from >> 1);
        self.enter(index, beside);
        for row in [index - self.frame.stride, index + self.frame.stride] {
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
        let (above, below) = (index - self.frame.stride, index + self.frame.stride);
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

    /// Lists the new layer in order. Only the marks within a row of the old frontier can be set.
    #[inline(always)]
    fn collect(&mut self, old: &[(usize, u64)], new: &mut Vec<(usize, u64)>, cells: &mut Vec<Cell>) {
        new.clear();
        let (mut group, margin) = (0, self.frame.stride + 1);
        for &(near, _) in old {
            group = group.max((near - margin) / 64);
            while group <= (near + margin) / 64 {
                let mut marks = std::mem::take(&mut self.marks[group]);
                while marks != 0 {
                    let index = 64 * group + marks.trailing_zeros() as usize;
                    let mut entered = std::mem::take(&mut self.words[index].next);
                    self.words[index].fresh ^= entered;
                    new.push((index, entered));
                    let first = self.frame.first_cell(index);
                    while entered != 0 {
                        cells.push(first + Cell::new(entered.trailing_zeros() as i32, 0));
                        entered &= entered - 1;
                    }
                    marks &= marks - 1;
                }
                group += 1;
            }
        }
    }
}

/// The two cells of a word that have a neighbour in another.
const ENDS: u64 = 1 | 1 << 63;
