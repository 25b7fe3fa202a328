//! A bit for each cell of a board.

use gridcheck_spec::Cell;

use crate::Layout;
use crate::bits::places;
use crate::lanes::Lanes;
use crate::window::{Rows, Window};

/// The columns and rows of padding before the board, so that a write may start off it.
const PAD: Cell = Cell::new(64, 32);

/// Some of a board's cells, as a bit set: see [`Walker::flood`](crate::Walker::flood) and [`Fog`](crate::Fog).
#[derive(Clone, Debug, Default)]
pub struct CellSet {
    width: i32,
    height: i32,
    /// The tiles in a strip.
    pitch: usize,
    /// Upright strips of 32 columns, each cut into tiles of 32 rows. So any 32 rows of a strip are consecutive words.
    rows: Vec<u32>,
    /// A bit for each tile that may hold a cell. Clearing and listing visit only those.
    used: Vec<u64>,
}

impl CellSet {
    pub(crate) fn new(layout: &Layout) -> Self {
        let mut set = Self::default();
        set.reset(layout);
        set
    }

    /// Whether it holds `cell`. It holds none that is off the board.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.is_on_board(cell) && self.rows[self.index(cell)] >> (cell.x & 31) & 1 == 1
    }

    /// How many cells it holds.
    pub fn count(&self) -> usize {
        used_tiles(&self.used)
            .map(|tile| self.tile(tile).iter().map(|row| row.count_ones()).sum::<u32>() as usize)
            .sum()
    }

    /// Its cells, in no particular order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        used_tiles(&self.used).flat_map(move |tile| {
            let corner = Cell::new(32 * (tile / self.pitch) as i32, 32 * (tile % self.pitch) as i32) - PAD;
            let rows = self.tile(tile).iter().zip(0..);
            rows.flat_map(move |(&row, y)| places(row.into()).map(move |x| corner + Cell::new(x, y)))
        })
    }

    /// The width and height of its board.
    #[inline]
    pub(crate) fn dimensions(&self) -> (i32, i32) {
        (self.width, self.height)
    }

    #[inline]
    pub(crate) fn is_on_board(&self, cell: Cell) -> bool {
        (cell.x as u32) < self.width as u32 && (cell.y as u32) < self.height as u32
    }

    pub(crate) fn clear(&mut self) {
        used_tiles(&self.used).for_each(|tile| self.rows[32 * tile..][..32].fill(0));
        self.used.fill(0);
    }

    /// Empties the set and puts it on this board. It keeps its buffers where they are large enough.
    pub(crate) fn reset(&mut self, layout: &Layout) {
        self.clear();
        let pitch = (layout.height + 2 * PAD.y) as usize / 32 + 1;
        let tiles = pitch * ((layout.width + 2 * PAD.x) as usize / 32 + 1);
        if 32 * tiles > self.rows.len() {
            // New zeros take no memory until they are written.
            (self.rows, self.used) = (vec![0; 32 * tiles], vec![0; tiles.div_ceil(64)]);
        }
        (self.width, self.height, self.pitch) = (layout.width, layout.height, pitch);
    }

    /// Adds the cells of a set on the same board.
    pub(crate) fn insert_all(&mut self, other: &Self) {
        for tile in used_tiles(&other.used) {
            self.rows[32 * tile..][..32].iter_mut().zip(other.tile(tile)).for_each(|(row, other)| *row |= other);
        }
        self.used.iter_mut().zip(&other.used).for_each(|(used, other)| *used |= other);
    }

    /// Adds the cell that is n to the right of `first`, for each set bit n. Those cells must be on the board.
    #[inline]
    pub(crate) fn insert_row(&mut self, first: Cell, bits: u64) {
        let (mut index, mut bits) = (self.index(first), u128::from(bits) << (first.x & 31));
        while bits != 0 {
            self.rows[index] |= bits as u32;
            self.mark_used(index);
            (index, bits) = (index + 32 * self.pitch, bits >> 32);
        }
    }

    /// Adds the cells of the window whose top left is `corner`. They must be on the board.
    #[inline(always)]
    pub(crate) fn insert_window<V: Lanes>(&mut self, corner: Cell, cells: Window<V>) {
        let (index, shift) = (self.index(corner), corner.x as u32 & 31);
        self.insert_rows(index, cells.right(shift));
        self.insert_rows(index + 32 * self.pitch, cells.left(1).left(31 - shift));
    }

    /// The cells in the window whose top left is `corner`.
    #[inline(always)]
    pub(crate) fn window<V: Lanes>(&self, corner: Cell) -> Window<V> {
        let (index, shift) = (self.index(corner), corner.x as u32 & 31);
        let rows = |index: usize| self.rows[index..].first_chunk().expect("the strips are padded");
        let (near, far) = (Window::<V>::load(rows(index)), Window::<V>::load(rows(index + 32 * self.pitch)));
        near.left(shift).or(far.right(1).right(31 - shift))
    }

    #[inline(always)]
    fn insert_rows<V: Lanes>(&mut self, index: usize, cells: Window<V>) {
        let rows = self.rows[index..].first_chunk_mut().expect("the strips are padded");
        cells.or(Window::load(rows)).store(rows);
        self.mark_used(index);
        self.mark_used(index + 31);
    }

    #[inline(always)]
    fn mark_used(&mut self, index: usize) {
        self.used[index / 32 / 64] |= 1 << (index / 32 % 64);
    }

    /// The word that holds `cell`.
    #[inline(always)]
    fn index(&self, cell: Cell) -> usize {
        ((cell.x + PAD.x) >> 5) as usize * 32 * self.pitch + (cell.y + PAD.y) as usize
    }

    #[inline]
    fn tile(&self, tile: usize) -> &Rows {
        &self.rows.as_chunks().0[tile]
    }
}

#[inline]
fn used_tiles(used: &[u64]) -> impl Iterator<Item = usize> {
    used.iter().enumerate().flat_map(|(word, &bits)| places(bits).map(move |place| 64 * word + place as usize))
}
