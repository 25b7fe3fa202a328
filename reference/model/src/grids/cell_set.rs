//! A set of cells, as one bit for each cell of a rectangle.

use gridcheck_spec::{Cell, Grid, Map};

/// It holds only cells of its rectangle: inserting any other does nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct CellSet {
    corner: Cell,
    width: u32,
    height: u32,
    words: Vec<u64>,
}

impl CellSet {
    /// An empty set for the cells of a map.
    pub fn on(map: &Map) -> Self {
        Self::between(Cell::default(), Cell::new(map.width() - 1, map.height() - 1))
    }

    /// An empty set for the cells of a board that are at most `reach` columns and rows from `centre`.
    #[inline]
    pub fn around(grid: Grid, centre: Cell, reach: i32) -> Self {
        let last = |centre: i32, side: i32| centre.saturating_add(reach).min(side - 1);
        let first = Cell::new((centre.x - reach).max(0), (centre.y - reach).max(0));
        Self::between(first, Cell::new(last(centre.x, grid.width), last(centre.y, grid.height)))
    }

    #[inline]
    fn between(corner: Cell, last: Cell) -> Self {
        let [width, height] = [last.x - corner.x + 1, last.y - corner.y + 1].map(|side| side.max(0) as u32);
        Self { corner, width, height, words: vec![0; (width as usize * height as usize).div_ceil(64)] }
    }

    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.bit(cell).is_some_and(|(word, mask)| self.words[word] & mask != 0)
    }

    /// Gives whether the set changed.
    #[inline]
    pub fn insert(&mut self, cell: Cell) -> bool {
        let Some((word, mask)) = self.bit(cell) else { return false };
        let is_new = self.words[word] & mask == 0;
        self.words[word] |= mask;
        is_new
    }

    #[inline]
    pub fn remove(&mut self, cell: Cell) {
        if let Some((word, mask)) = self.bit(cell) {
            self.words[word] &= !mask;
        }
    }

    pub fn len(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Row by row.
    pub fn iter(&self) -> impl Iterator<Item = Cell> {
        let row = move |y| (0..self.width as i32).map(move |x| self.corner + Cell::new(x, y));
        (0..self.height as i32).flat_map(row).filter(|&cell| self.contains(cell))
    }

    #[inline]
    fn bit(&self, cell: Cell) -> Option<(usize, u64)> {
        let (x, y) = (cell.x.wrapping_sub(self.corner.x) as u32, cell.y.wrapping_sub(self.corner.y) as u32);
        let place = || y as usize * self.width as usize + x as usize;
        (x < self.width && y < self.height).then(|| (place() / 64, 1 << (place() % 64)))
    }
}

impl Extend<Cell> for CellSet {
    fn extend<I: IntoIterator<Item = Cell>>(&mut self, cells: I) {
        cells.into_iter().for_each(|cell| _ = self.insert(cell));
    }
}
