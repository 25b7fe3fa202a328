//! Seeded choices. The generator is spelt out, so that no upgrade of a library changes the cases of a seed.

use std::ops::RangeInclusive;

use gridcheck_spec::{Cell, Map};

/// SplitMix64.
#[derive(Clone)]
pub struct Rng(u64);

impl Rng {
    /// A stream of its own for each purpose and job, so that no case depends on which jobs ran before it.
    pub fn new(seed: u64, purpose: &str, job: usize) -> Self {
        let words = purpose.bytes().map(u64::from).chain([job as u64]);
        words.fold(Self(seed), |mut rng, word| Self(rng.bits() ^ word))
    }

    #[inline]
    pub fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }

    #[inline]
    pub fn within(&mut self, range: RangeInclusive<i32>) -> i32 {
        let count = (range.end() - range.start() + 1) as u64;
        range.start() + (((self.bits() >> 32) * count) >> 32) as i32
    }

    #[inline]
    pub fn one_in(&mut self, odds: i32) -> bool {
        self.within(1..=odds) == 1
    }

    /// Input for a generator, with a length in this range of 8-byte words.
    pub fn bytes(&mut self, words: RangeInclusive<i32>) -> Vec<u8> {
        (0..self.within(words)).flat_map(|_| self.bits().to_le_bytes()).collect()
    }

    pub fn one_of<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.within(0..=options.len() as i32 - 1) as usize]
    }

    pub fn cell(&mut self, map: &Map) -> Cell {
        Cell::new(self.within(0..=map.width() - 1), self.within(0..=map.height() - 1))
    }

    /// An open cell, unless the map has next to none.
    pub fn open_cell(&mut self, map: &Map) -> Cell {
        (0..1000).map(|_| self.cell(map)).find(|&cell| !map.is_wall(cell)).unwrap_or_default()
    }

    /// A cell of the map at most `reach` columns and rows from `centre`.
    pub fn near(&mut self, map: &Map, centre: Cell, reach: i32) -> Cell {
        let mut along = |centre: i32, side: i32| self.within((centre - reach).max(0)..=(centre + reach).min(side - 1));
        Cell::new(along(centre.x, map.width()), along(centre.y, map.height()))
    }

    /// A map on which one cell in `odds` is a wall.
    pub fn sprinkled(&mut self, width: i32, height: i32, odds: i32) -> Map {
        Map::from_fn(width, height, |_| self.one_in(odds))
    }
}
