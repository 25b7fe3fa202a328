//! What is in each cell of a board.

mod pieces;

use std::hash::{Hash, Hasher};

use crate::{Cell, MAX_SIDE};
pub use pieces::Edge;
use pieces::Placed;

/// A rectangle of tiles, with any units and edges. A tile is `.` for a floor, `#` for a wall, a digit for a floor with
/// that cost, or one that a [rule set](crate::GameRules) lists.
///
/// ```
/// use gridcheck_spec::{Cell, Map};
///
/// let map = Map::from_rows([".#.", "..."])?;
/// assert!(map.is_wall(Cell::new(1, 0)));
/// # Ok::<(), gridcheck_spec::MapError>(())
/// ```
#[derive(Debug, Default, Eq)]
pub struct Map {
    width: i32,
    height: i32,
    words: Vec<u64>,
    /// Row by row, with `.` for a wall. It is empty whenever all of it would be `.`, so that equal maps have equal fields.
    tiles: Vec<char>,
    /// How many tiles are neither `.` nor `#`, and how many of those are a digit from 2 to 9.
    other_tiles: usize,
    costly_cells: usize,
    placed: Placed,
}

/// Why some rows are not a map. Rows and columns count from 0.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum MapError {
    #[error("row {row} has {found} cells, but row 0 has {expected}")]
    Ragged { row: usize, found: usize, expected: usize },
    #[error(
        "row {row}, column {column} is {found:?}, but a cell is '.' or '#', or where costs are read a digit from 1 to 9"
    )]
    UnknownCell { row: usize, column: usize, found: char },
    #[error("a side is longer than the limit of {MAX_SIDE} cells")]
    TooLarge,
}

impl Map {
    /// The most that a cell can cost.
    pub const MAX_COST: u8 = 9;

    /// The map with no cells.
    pub const EMPTY: Self = Self {
        width: 0,
        height: 0,
        words: Vec::new(),
        tiles: Vec::new(),
        other_tiles: 0,
        costly_cells: 0,
        placed: Placed::NONE,
    };

    /// A map with no walls. A negative side counts as 0.
    pub fn open(width: i32, height: i32) -> Self {
        let (width, height) = (width.max(0), height.max(0));
        Self { width, height, words: vec![0; (width as usize).div_ceil(64) * height as usize], ..Self::default() }
    }

    /// A map that is all walls.
    pub fn solid(width: i32, height: i32) -> Self {
        let row = Self::from_fn(width, 1, |_| true);
        Self { height: height.max(0), words: row.words.repeat(height.max(0) as usize), ..row }
    }

    /// A map with a wall wherever `is_wall` says.
    pub fn from_fn(width: i32, height: i32, mut is_wall: impl FnMut(Cell) -> bool) -> Self {
        let mut map = Self::open(width, height);
        let mut words = map.words.iter_mut();
        for y in 0..height {
            for (left, word) in (0..width).step_by(64).zip(&mut words) {
                *word =
                    (0..64.min(width - left)).fold(0, |word, x| word | u64::from(is_wall(Cell::new(left + x, y))) << x);
            }
        }
        map
    }

    /// Reads equal rows of `#` for a wall and `.` for an open cell.
    pub fn from_rows(rows: impl IntoIterator<Item: AsRef<str>>) -> Result<Self, MapError> {
        Self::read(rows, |symbol| ['.', '#'].contains(&symbol).then_some(symbol))
    }

    /// As [`Map::from_rows`], where a digit from 1 to 9 is an open cell with that cost.
    pub fn from_rows_with_costs(rows: impl IntoIterator<Item: AsRef<str>>) -> Result<Self, MapError> {
        Self::read(rows, |symbol| match symbol {
            '1' => Some('.'),
            _ => Some(symbol).filter(|symbol| matches!(symbol, '.' | '#' | '2'..='9')),
        })
    }

    /// Reads equal rows of any tiles.
    pub fn from_tiles(rows: impl IntoIterator<Item: AsRef<str>>) -> Result<Self, MapError> {
        Self::read(rows, Some)
    }

    fn read(rows: impl IntoIterator<Item: AsRef<str>>, tile: fn(char) -> Option<char>) -> Result<Self, MapError> {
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
                let tile = tile(symbol).ok_or(MapError::UnknownCell { row, column, found: symbol })?;
                map.set_tile(Cell::new(column as i32, row as i32), tile);
            }
        }
        Ok(map)
    }

    /// The rows, as [`Map::from_tiles`] reads them.
    pub fn to_rows(&self) -> Vec<String> {
        (0..self.height).map(|y| (0..self.width).map(|x| self.tile(Cell::new(x, y))).collect()).collect()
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

    /// Builds or removes a wall. A wall takes the place of any other tile. A cell off the map is left alone.
    #[inline]
    pub fn set(&mut self, cell: Cell, wall: bool) {
        if wall && self.has_tiles() {
            self.store(cell, '.');
        }
        if self.contains(cell) {
            let (word, shift) = (self.word_of(cell), cell.x & 63);
            self.words[word] = self.words[word] & !(1 << shift) | u64::from(wall) << shift;
        }
    }

    /// The character of `cell`. It is `.` off the map.
    #[inline]
    pub fn tile(&self, cell: Cell) -> char {
        match self.contains(cell) {
            true if self.is_wall(cell) => '#',
            true if self.has_tiles() => self.tiles[self.place_of(cell)],
            _ => '.',
        }
    }

    /// Gives a cell any tile. A cell off the map is left alone.
    #[inline]
    pub fn set_tile(&mut self, cell: Cell, tile: char) {
        self.set(cell, tile == '#');
        if tile != '#' && (tile != '.' || self.has_tiles()) {
            self.store(cell, tile);
        }
    }

    fn store(&mut self, cell: Cell, new: char) {
        if !self.contains(cell) {
            return;
        }
        let place = self.place_of(cell);
        self.tiles.resize(self.width as usize * self.height as usize, '.');
        let old = std::mem::replace(&mut self.tiles[place], new);
        self.other_tiles = self.other_tiles + usize::from(new != '.') - usize::from(old != '.');
        self.costly_cells = self.costly_cells + usize::from(digit(new) > 1) - usize::from(digit(old) > 1);
        if self.other_tiles == 0 {
            self.tiles.clear();
        }
    }

    /// Whether some tile is neither `.` nor `#`.
    #[inline]
    pub fn has_tiles(&self) -> bool {
        self.other_tiles > 0
    }

    /// Whether it has nothing but floors and walls.
    #[inline]
    pub fn is_plain(&self) -> bool {
        !self.has_tiles() && !self.has_units() && !self.has_edges()
    }

    /// Whether the two have the same size and tiles, whatever their units and edges.
    #[inline]
    pub fn has_tiles_of(&self, other: &Self) -> bool {
        // The gate compares maps for every case, and a call to `memcmp` is slow for short lists and empty ones.
        let differing = || self.words.iter().zip(&other.words).fold(0, |all, (one, other)| all | one ^ other);
        (self.width, self.height, self.other_tiles) == (other.width, other.height, other.other_tiles)
            && if self.words.len() <= 8 { differing() == 0 } else { self.words == other.words }
            && (!self.has_tiles() || self.tiles == other.tiles)
    }

    /// The digit of `cell`, which is what it costs to enter unless the rule set lists its tiles. Any other tile gives 1.
    #[inline]
    pub fn cost(&self, cell: Cell) -> u8 {
        if self.has_costs() { digit(self.tile(cell)) } else { 1 }
    }

    /// Makes an open cell the nearest digit from 2 to 9, or `.` for 1. A wall, or a cell off the map, is left alone.
    pub fn set_cost(&mut self, cell: Cell, cost: u8) {
        let cost = cost.clamp(1, Self::MAX_COST);
        if cost != self.cost(cell) && !self.is_wall(cell) {
            self.store(cell, if cost == 1 { '.' } else { char::from(b'0' + cost) });
        }
    }

    /// Whether some tile is a digit from 2 to 9.
    #[inline]
    pub fn has_costs(&self) -> bool {
        self.costly_cells > 0
    }

    /// Makes each such tile a `.`.
    pub fn clear_costs(&mut self) {
        if self.has_costs() {
            self.cells().for_each(|cell| self.set_cost(cell, 1));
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
    fn place_of(&self, cell: Cell) -> usize {
        cell.y as usize * self.width as usize + cell.x as usize
    }

    #[inline]
    fn word_of(&self, cell: Cell) -> usize {
        cell.y as usize * self.stride() + (cell.x >> 6) as usize
    }
}

#[inline]
fn digit(tile: char) -> u8 {
    if let '2'..='9' = tile { tile as u8 - b'0' } else { 1 }
}

impl PartialEq for Map {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.has_tiles_of(other) && (self.is_plain() && other.is_plain() || self.placed == other.placed)
    }
}

impl Hash for Map {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.width, self.height, &self.words).hash(state);
        // Pins and shards have digests of maps, so one with only digits is hashed as their values.
        if self.other_tiles == self.costly_cells {
            Vec::from_iter(self.tiles.iter().map(|&tile| digit(tile))).hash(state);
        } else {
            self.tiles.hash(state);
        }
        if self.has_units() || self.has_edges() {
            self.placed.hash(state);
        }
    }
}

// Not derived, so that `clone_from` keeps the buffer: the harness copies a map for each case.
impl Clone for Map {
    fn clone(&self) -> Self {
        Self { words: self.words.clone(), tiles: self.tiles.clone(), placed: self.placed.clone(), ..*self }
    }

    #[inline]
    fn clone_from(&mut self, source: &Self) {
        (self.width, self.height) = (source.width, source.height);
        (self.other_tiles, self.costly_cells) = (source.other_tiles, source.costly_cells);
        self.tiles.clone_from(&source.tiles);
        self.words.clone_from(&source.words);
        if self.has_units() || self.has_edges() || source.has_units() || source.has_edges() {
            self.placed = source.placed.clone();
        }
    }
}

/// A map is written as its rows. A request has its units and edges in fields of their own.
#[cfg(feature = "serde")]
impl serde::Serialize for Map {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.to_rows().serialize(serializer)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Map {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_tiles(Vec::<String>::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}

#[test]
fn maps_with_the_same_rows_are_equal_however_their_costs_were_set() {
    let (cell, rows) = (Cell::new(1, 0), |map: &Map| map.to_rows().join("/"));
    let mut map = Map::from_rows_with_costs(["17#"]).unwrap();
    assert_eq!((rows(&map), map.cost(cell), map.has_costs()), (".7#".into(), 7, true));
    map.set_cost(Cell::new(2, 0), 5);
    map.set_cost(Cell::new(3, 0), 5);
    map.set_cost(cell, 200);
    assert_eq!(rows(&map), ".9#");
    map.set(cell, true);
    assert_eq!(Ok(map), Map::from_rows([".##"]));
    assert!(Map::from_rows([".7"]).is_err() && Map::from_rows_with_costs([".0"]).is_err());
}
