//! Where the walls are.

use crate::{Cell, MAX_SIDE};

/// A rectangle of open cells and walls.
///
/// ```
/// use gridcheck_spec::{Cell, Map};
///
/// let map = Map::from_rows([".#.", "..."])?;
/// assert!(map.is_wall(Cell::new(1, 0)));
/// # Ok::<(), gridcheck_spec::MapError>(())
/// ```
#[derive(Debug, Default, PartialEq, Eq, Hash)]
pub struct Map {
    width: i32,
    height: i32,
    words: Vec<u64>,
}

/// Why some rows are not a map. Rows and columns count from 0.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum MapError {
    #[error("row {row} has {found} cells, but row 0 has {expected}")]
    Ragged { row: usize, found: usize, expected: usize },
    #[error("row {row}, column {column} is {found:?}, but a cell is '.' or '#'")]
    UnknownCell { row: usize, column: usize, found: char },
    #[error("a side is longer than the limit of {MAX_SIDE} cells")]
    TooLarge,
}

impl Map {
    /// A map with no walls. A negative side counts as 0.
    pub fn open(width: i32, height: i32) -> Self {
        let (width, height) = (width.max(0), height.max(0));
        Self { width, height, words: vec![0; (width as usize).div_ceil(64) * height as usize] }
    }

    /// A map with a wall wherever `is_wall` says.
    pub fn from_fn(width: i32, height: i32, mut is_wall: impl FnMut(Cell) -> bool) -> Self {
        let mut map = Self::open(width, height);
        for cell in map.cells() {
            map.set(cell, is_wall(cell));
        }
        map
    }

    /// Reads equal rows of `#` for a wall and `.` for an open cell.
    pub fn from_rows(rows: impl IntoIterator<Item: AsRef<str>>) -> Result<Self, MapError> {
        let rows: Vec<_> = rows.into_iter().collect();
        let expected = rows.first().map_or(0, |row| row.as_ref().chars().count());
        if expected.max(rows.len()) > MAX_SIDE as usize {
            return Err(MapError::TooLarge);
        }
        let mut map = Self::open(expected as i32, rows.len() as i32);
        for (row, text) in rows.iter().enumerate() {
            let found = text.as_ref().chars().count();
            if found != expected {
                return Err(MapError::Ragged { row, found, expected });
            }
            for (column, symbol) in text.as_ref().chars().enumerate() {
                match symbol {
                    '.' => {}
                    '#' => map.set(Cell::new(column as i32, row as i32), true),
                    found => return Err(MapError::UnknownCell { row, column, found }),
                }
            }
        }
        Ok(map)
    }

    /// The rows, as [`Map::from_rows`] reads them.
    pub fn to_rows(&self) -> Vec<String> {
        let symbol = |x, y| if self.is_wall(Cell::new(x, y)) { '#' } else { '.' };
        (0..self.height).map(|y| (0..self.width).map(|x| symbol(x, y)).collect()).collect()
    }

    /// The number of columns.
    #[inline]
    pub fn width(&self) -> i32 {
        self.width
    }

    /// The number of rows.
    #[inline]
    pub fn height(&self) -> i32 {
        self.height
    }

    /// Whether `cell` is on the map.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        (cell.x as u32) < self.width as u32 && (cell.y as u32) < self.height as u32
    }

    /// Whether there is a wall at `cell`. There is none off the map.
    #[inline]
    pub fn is_wall(&self, cell: Cell) -> bool {
        self.contains(cell) && self.words[self.word_of(cell)] >> (cell.x & 63) & 1 == 1
    }

    /// Builds or removes a wall. A cell off the map is left alone.
    #[inline]
    pub fn set(&mut self, cell: Cell, wall: bool) {
        if self.contains(cell) {
            let (word, shift) = (self.word_of(cell), cell.x & 63);
            self.words[word] = self.words[word] & !(1 << shift) | u64::from(wall) << shift;
        }
    }

    /// Row `y` as bits: column `x` is bit `x % 64` of word `x / 64`, and the bits past the last column are 0.
    ///
    /// # Panics
    /// When the map has no row `y`.
    #[inline]
    pub fn row(&self, y: i32) -> &[u64] {
        &self.words[y as usize * self.stride()..][..self.stride()]
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| Cell::new(x, y)))
    }

    /// Every wall, row by row.
    pub fn walls(&self) -> impl Iterator<Item = Cell> {
        self.cells().filter(|&cell| self.is_wall(cell))
    }

    /// The number of walls.
    #[inline]
    pub fn wall_count(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    fn stride(&self) -> usize {
        (self.width as usize).div_ceil(64)
    }

    #[inline]
    fn word_of(&self, cell: Cell) -> usize {
        cell.y as usize * self.stride() + (cell.x >> 6) as usize
    }
}

// Not derived, so that `clone_from` keeps the buffer: the harness copies a map for each case.
impl Clone for Map {
    fn clone(&self) -> Self {
        Self { words: self.words.clone(), ..*self }
    }

    #[inline]
    fn clone_from(&mut self, source: &Self) {
        (self.width, self.height) = (source.width, source.height);
        self.words.clone_from(&source.words);
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Map {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.to_rows().serialize(serializer)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Map {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_rows(Vec::<String>::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}
