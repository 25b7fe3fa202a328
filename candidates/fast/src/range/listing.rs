//! Turns the layers of a window into a list of cells.
//!
//! A loop over each word's bits would end at a place that the processor cannot predict. So each stage writes a fixed
//! number of entries, and then moves on by the number that were real. The next write covers the rest.

use gridcheck_spec::Cell;

use crate::bits::{EACH_BYTE, PLACES, WIDE_PLACES};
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
    /// For each cell found, the number of its bit among all the layers: 5 bits of column, 5 of row, and the layer.
    found: [u16; CELLS + 96],
    cells: [Cell; CELLS],
}

impl Listing {
    #[cold]
    pub fn boxed() -> Box<Self> {
        Box::new(Self { layers: [[[0; 8]; 4]; LAYERS], busy: [0; _], found: [0; _], cells: [Cell::default(); CELLS] })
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
            let (mut bits, first) = (u64::from(upper) | u64::from(lower) << 32, 64 * u16::from(number));
            let (found, cells) = (&mut self.found[count % CELLS..][..72], bits.count_ones() as usize);
            count += cells;
            // On open ground a layer crosses each row twice, except along its top and bottom.
            if cells <= 4 {
                for found in &mut found[..4] {
                    *found = first + bits.trailing_zeros() as u16;
                    bits &= bits.wrapping_sub(1);
                }
            } else {
                let mut written = 0;
                for (byte, first) in bits.to_le_bytes().into_iter().zip((first..).step_by(8)) {
                    found[written..][..8].copy_from_slice(&WIDE_PLACES[usize::from(byte)].map(|place| first + place));
                    written += byte.count_ones() as usize;
                }
            }
        }
        count
    }

    /// The first `count` cells, for a window whose top left is `corner`.
    #[inline(always)]
    pub fn cells<V: Lanes>(&mut self, count: usize, corner: Cell) -> &[Cell] {
        let corner = V::new(std::array::from_fn(|lane| if lane % 2 == 0 { corner.x } else { corner.y } as u32));
        let blocks = self.cells.as_chunks_mut::<32>().0.iter_mut().zip(self.found.as_chunks::<32>().0);
        for (cells, found) in blocks.take(count.div_ceil(32)) {
            for (cells, found) in cells.as_chunks_mut::<4>().0.iter_mut().zip(found.as_chunks::<4>().0) {
                let lanes = V::split(found).and(V::splat(31)).add(corner).get();
                *cells = std::array::from_fn(|cell| Cell::new(lanes[2 * cell] as i32, lanes[2 * cell + 1] as i32));
            }
        }
        &self.cells[..count]
    }
}
