//! Turns the layers of a window into a list of cells.
//!
//! A loop over each word's bits would end at a place that the processor cannot predict. So each stage writes a fixed
//! number of entries, and then moves on by the number that were real. The next write covers the rest.

use gridcheck_spec::Cell;

use crate::bits::{EACH_BYTE, PLACES};
use crate::lanes::Lanes;

/// The layers that are held at once. Their words can then be numbered with a byte.
pub(super) const LAYERS: usize = 16;
const CELLS: usize = 32 * 32;

#[derive(Clone, Debug)]
#[repr(C, align(32))]
pub(super) struct Listing {
    /// Each layer is 16 words of two rows.
    layers: [[[u32; 8]; 4]; LAYERS],
    /// The numbers of the words that are not empty.
    busy: [u8; 256 + 32],
    /// For each cell found, the number of its word and the place of its bit.
    words: [u8; CELLS + 96],
    places: [u8; CELLS + 96],
    cells: [Cell; CELLS],
}

impl Listing {
    #[cold]
    pub fn boxed() -> Box<Self> {
        Box::new(Self {
            layers: [[[0; 8]; 4]; LAYERS],
            busy: [0; _],
            words: [0; _],
            places: [0; _],
            cells: [Cell::default(); CELLS],
        })
    }

    /// Stores a layer, after others that had `busy` words in use. Returns how many are in use now.
    #[inline(always)]
    pub fn note<V: Lanes>(&mut self, layer: usize, mut busy: usize, [a, b, c, d]: [V; 4]) -> usize {
        self.layers[layer % LAYERS] = [a.get(), b.get(), c.get(), d.get()];
        let halves = [a.empty_pairs() | b.empty_pairs() << 4, c.empty_pairs() | d.empty_pairs() << 4];
        for (half, empty) in halves.into_iter().enumerate() {
            let used = !empty as u8;
            let numbers = PLACES[usize::from(used)] + (16 * layer + 8 * half) as u64 * EACH_BYTE;
            self.busy[busy % 256..][..8].copy_from_slice(&numbers.to_le_bytes());
            busy += used.count_ones() as usize;
        }
        busy
    }

    /// Lists the bits of the first `busy` words in use, after `count` earlier ones. Returns the new count.
    #[inline(always)]
    pub fn unpack(&mut self, busy: usize, mut count: usize) -> usize {
        let pairs = self.layers.as_flattened().as_flattened().as_chunks::<2>().0;
        for &number in &self.busy[..busy] {
            let [upper, lower] = pairs[usize::from(number)];
            let mut bits = u64::from(upper) | u64::from(lower) << 32;
            let (words, places) = (&mut self.words[count % CELLS..][..64], &mut self.places[count % CELLS..][..72]);
            let found = bits.count_ones() as usize;
            count += found;
            // On open ground a layer crosses each row twice, except along its top and bottom.
            if found <= 4 {
                words[..4].fill(number);
                for place in &mut places[..4] {
                    *place = bits.trailing_zeros() as u8;
                    bits &= bits.wrapping_sub(1);
                }
            } else {
                words.fill(number);
                let mut written = 0;
                for (index, byte) in bits.to_le_bytes().into_iter().enumerate() {
                    let found = PLACES[usize::from(byte)] + 8 * index as u64 * EACH_BYTE;
                    places[written..][..8].copy_from_slice(&found.to_le_bytes());
                    written += byte.count_ones() as usize;
                }
            }
        }
        count
    }

    /// The first `count` cells, for a window whose top left is `corner`.
    #[inline(always)]
    pub fn cells(&mut self, count: usize, corner: Cell) -> &[Cell] {
        let found = self.words.as_chunks::<16>().0.iter().zip(self.places.as_chunks::<16>().0);
        for (cells, (words, places)) in
            self.cells.as_chunks_mut::<16>().0.iter_mut().zip(found).take(count.div_ceil(16))
        {
            let rows: [u8; 16] = std::array::from_fn(|index| words[index] % 16 * 2 + places[index] / 32);
            for index in 0..16 {
                cells[index] = corner + Cell::new((places[index] % 32).into(), rows[index].into());
            }
        }
        &self.cells[..count]
    }
}
