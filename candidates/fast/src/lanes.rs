//! The vector operations that the kernels are written in, and their portable form.

use std::array::from_fn;

/// Eight lanes of 32 bits. A lane usually holds one row of a window.
pub(crate) trait Lanes: Copy {
    fn new(lanes: [u32; 8]) -> Self;
    fn get(self) -> [u32; 8];
    /// The 32 bits of each word from bit `shift` up.
    fn narrow(words: &[u64; 8], shift: u32) -> Self;
    /// Each number in one lane, and then shifted right by 5 bits in the next.
    fn split(numbers: &[u16; 4]) -> Self;
    fn add(self, other: Self) -> Self;
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn without(self, other: Self) -> Self;
    /// Clears each half of a lane where that half of `flags` is 0. No half of `flags` may have its top bit set.
    fn halves_where(self, flags: Self) -> Self;
    /// Byte by byte, and down to 0 at the least.
    fn sub_bytes(self, other: Self) -> Self;
    fn max_bytes(self, other: Self) -> Self;
    /// A bit for each byte that is 0.
    fn empty_bytes(self) -> u32;
    fn shl(self, bits: u32) -> Self;
    fn shr(self, bits: u32) -> Self;
    fn reverse_bits(self) -> Self;
    fn reverse_lanes(self) -> Self;
    /// The eight lanes from lane `by` on, going on into `next`. `by` is 1, 2, 4, 6 or 7.
    fn slide(self, next: Self, by: usize) -> Self;
    /// A bit for each pair of lanes that is all 0.
    fn empty_pairs(self) -> u32;

    #[inline(always)]
    fn splat(lane: u32) -> Self {
        Self::new([lane; 8])
    }

    #[inline(always)]
    fn from_bytes(bytes: &[u8; 32]) -> Self {
        Self::new(from_fn(|lane| u32::from_le_bytes(bytes.as_chunks().0[lane])))
    }

    #[inline(always)]
    fn to_bytes(self) -> [u8; 32] {
        *self.get().map(u32::to_le_bytes).as_flattened().as_array().expect("eight lanes are 32 bytes")
    }

    /// Each lane takes the one after it, and the last takes the first of `next`.
    #[inline(always)]
    fn raise(self, next: Self) -> Self {
        self.slide(next, 1)
    }
}

impl Lanes for [u32; 8] {
    #[inline(always)]
    fn new(lanes: [u32; 8]) -> Self {
        lanes
    }
    #[inline(always)]
    fn get(self) -> [u32; 8] {
        self
    }
    #[inline(always)]
    fn narrow(words: &[u64; 8], shift: u32) -> Self {
        from_fn(|lane| (words[lane] >> shift) as u32)
    }
    #[inline(always)]
    fn split(numbers: &[u16; 4]) -> Self {
        from_fn(|lane| u32::from(numbers[lane / 2]) >> (lane % 2 * 5))
    }
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        from_fn(|lane| self[lane].wrapping_add(other[lane]))
    }
    #[inline(always)]
    fn and(self, other: Self) -> Self {
        from_fn(|lane| self[lane] & other[lane])
    }
    #[inline(always)]
    fn or(self, other: Self) -> Self {
        from_fn(|lane| self[lane] | other[lane])
    }
    #[inline(always)]
    fn without(self, other: Self) -> Self {
        from_fn(|lane| self[lane] & !other[lane])
    }
    #[inline(always)]
    fn halves_where(self, flags: Self) -> Self {
        // The sum carries into the top bit of each half that is not 0.
        let tops = flags.map(|lane| (lane + 0x7fff_7fff) & 0x8000_8000);
        from_fn(|lane| self[lane] & (tops[lane] | (tops[lane] - (tops[lane] >> 15))))
    }
    #[inline(always)]
    fn sub_bytes(self, other: Self) -> Self {
        let (bytes, others) = (self.to_bytes(), other.to_bytes());
        Self::from_bytes(&from_fn(|byte| bytes[byte].saturating_sub(others[byte])))
    }
    #[inline(always)]
    fn max_bytes(self, other: Self) -> Self {
        let (bytes, others) = (self.to_bytes(), other.to_bytes());
        Self::from_bytes(&from_fn(|byte| bytes[byte].max(others[byte])))
    }
    #[inline(always)]
    fn empty_bytes(self) -> u32 {
        self.to_bytes().iter().rfold(0, |bits, &byte| bits << 1 | u32::from(byte == 0))
    }
    #[inline(always)]
    fn shl(self, bits: u32) -> Self {
        from_fn(|lane| self[lane] << bits)
    }
    #[inline(always)]
    fn shr(self, bits: u32) -> Self {
        from_fn(|lane| self[lane] >> bits)
    }
    #[inline(always)]
    fn reverse_bits(self) -> Self {
        from_fn(|lane| self[lane].reverse_bits())
    }
    #[inline(always)]
    fn reverse_lanes(self) -> Self {
        from_fn(|lane| self[7 - lane])
    }
    #[inline(always)]
    fn slide(self, next: Self, by: usize) -> Self {
        from_fn(|lane| if lane + by < 8 { self[lane + by] } else { next[lane + by - 8] })
    }
    #[inline(always)]
    fn empty_pairs(self) -> u32 {
        let empty = |pair: usize| u32::from(self[2 * pair] | self[2 * pair + 1] == 0) << pair;
        empty(0) | empty(1) | empty(2) | empty(3)
    }
}

#[test]
fn the_portable_operations_on_halves_and_bytes_give_the_right_answers() {
    let lanes = |first: u32, second: u32| [first, second, 0, 0, 0, 0, 0, first];
    let (one, other) = (lanes(0xffff_8001, 0x0102_03ff), lanes(0x4000_0000, 0x0000_7f01));
    assert_eq!(one.halves_where(other), lanes(0xffff_0000, 0x0000_03ff));
    assert_eq!(one.sub_bytes(other), lanes(0xbfff_8001, 0x0102_00fe));
    assert_eq!(one.max_bytes(other), lanes(0xffff_8001, 0x0102_7fff));
    assert_eq!(other.empty_bytes(), 0x7fff_ffc7);
}
