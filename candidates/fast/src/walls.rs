//! The packed map.

use gridcheck_spec::{Cell, GameRules, Grid, Kind, Map, RuntimeError};

use crate::Layout;
use crate::lanes::Lanes;
use crate::rules::Rules;
use crate::window::Window;

/// Columns of padding on the left, so that a read may start off the board.
const LEFT_PAD: i32 = 64;
/// Rows of padding above and below each strip.
const ROW_PAD: i32 = 32;

/// A board and its walls, packed for [`Viewer::look`](crate::Viewer::look) and
/// [`Walker::reach`](crate::Walker::reach). It takes two bits a cell.
#[derive(Clone, Debug)]
pub struct Walls {
    layout: Layout,
    /// Kept for [`Walls::load`], since they can mean something else on another kind of board.
    rules: Option<GameRules>,
    /// Upright strips, 64 columns wide, that start every 32 columns. So any 32 columns lie within one strip, where
    /// their rows are consecutive words, whatever the board's width. A set bit is an open cell; the padding is wall.
    strips: Vec<u64>,
}

impl Walls {
    /// Packs `map`, with a cell size of 1 and the rules of `blitz-grids`.
    pub fn new(kind: Kind, map: &Map) -> Result<Self, RuntimeError> {
        let mut walls = Self::unloaded();
        walls.load(kind, map)?;
        Ok(walls)
    }

    /// This board under a game's own rules: see [`Layout::with_rules`].
    #[must_use]
    pub fn with_rules(self, rules: GameRules) -> Self {
        Self { layout: self.layout.with_rules(rules), rules: Some(rules), ..self }
    }

    /// A board on which every query is out of bounds.
    pub(crate) fn unloaded() -> Self {
        let layout = Layout { kind: Kind::Square4, width: 0, height: 0, size: 1.0, rules: Rules::DOCUMENTED };
        Self { layout, rules: None, strips: Vec::new() }
    }

    /// Replaces the whole board, and keeps the rules and the buffer.
    pub fn load(&mut self, kind: Kind, map: &Map) -> Result<(), RuntimeError> {
        let grid = Grid { kind, width: map.width(), height: map.height(), size: 1.0 };
        let layout = Layout::under(grid, self.rules.as_ref())?;
        let resized = (layout.width, layout.height) != (self.layout.width, self.layout.height);
        self.layout = layout;
        if resized {
            self.strips.clear();
            self.strips.resize(self.index(Cell::new(layout.width + 96, 0)), 0);
        }
        let pitch = self.pitch();
        for x in (0..layout.width).step_by(32) {
            let on_board = u32::MAX >> (32 - (layout.width - x).min(32));
            let top = self.index(Cell::new(x, 0));
            for y in 0..layout.height {
                let open = u64::from(!(map.row(y)[x as usize / 64] >> (x & 32)) as u32 & on_board);
                // The strip on the right is written next, and fills in this one's upper half.
                self.strips[top + y as usize] = open;
                let before = &mut self.strips[top + y as usize - pitch];
                *before = u64::from(*before as u32) | open << 32;
            }
        }
        Ok(())
    }

    /// The board without its map.
    #[inline]
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// Whether there is a wall at `cell`. Everything off the board is one.
    #[inline]
    pub fn is_wall(&self, cell: Cell) -> bool {
        !self.layout.contains(cell) || self.strips[self.index(cell)] >> (cell.x & 31) & 1 == 0
    }

    /// Whether `from` sees `to`: see [`Layout::sight`].
    #[inline]
    pub fn sight(&self, from: Cell, to: Cell) -> Result<bool, RuntimeError> {
        self.layout.sight(from, to, |cell| self.is_wall(cell))
    }

    /// Builds or removes one wall, by changing two words.
    #[inline]
    pub fn set(&mut self, cell: Cell, wall: bool) -> Result<(), RuntimeError> {
        let index = self.index(self.layout.check(cell)?);
        for (index, shift) in [(index, cell.x & 31), (index - self.pitch(), 32 + (cell.x & 31))] {
            self.strips[index] = self.strips[index] & !(1 << shift) | u64::from(!wall) << shift;
        }
        Ok(())
    }

    /// The open cells of the 32 × 32 whose top left is `corner`.
    #[inline(always)]
    pub(crate) fn window<V: Lanes>(&self, corner: Cell) -> Window<V> {
        let (rows, shift) = (self.strips[self.index(corner)..][..32].as_chunks().0, corner.x as u32 & 31);
        Window([
            V::narrow(&rows[0], shift),
            V::narrow(&rows[1], shift),
            V::narrow(&rows[2], shift),
            V::narrow(&rows[3], shift),
        ])
    }

    /// The 64 columns from `corner` rightwards, in the `rows` rows from it down.
    #[inline(always)]
    pub(crate) fn band(&self, corner: Cell, rows: usize) -> Band<'_> {
        let index = self.index(corner);
        let (near, far) = (&self.strips[index..][..rows], &self.strips[index + self.pitch()..][..rows]);
        Band { near, far, shift: corner.x as u32 & 31 }
    }

    #[inline(always)]
    fn pitch(&self) -> usize {
        (self.layout.height + ROW_PAD) as usize
    }

    /// The word whose lower half holds `cell`. One strip's padding below is the next one's padding above.
    #[inline(always)]
    fn index(&self, cell: Cell) -> usize {
        ((cell.x + LEFT_PAD) >> 5) as usize * self.pitch() + (cell.y + ROW_PAD) as usize
    }
}

/// Some rows of 64 columns.
#[derive(Clone, Copy)]
pub(crate) struct Band<'a> {
    near: &'a [u64],
    far: &'a [u64],
    shift: u32,
}

impl Band<'_> {
    /// The open cells of a row.
    #[inline(always)]
    pub fn open(&self, row: usize) -> u64 {
        self.near[row] >> self.shift | self.far[row] >> self.shift << 32
    }
}
