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
    /// All bits set in each lane that is 0, and none in the others.
    fn zeros(self) -> Self;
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
    fn zeros(self) -> Self {
        from_fn(|lane| u32::from(self[lane] == 0).wrapping_neg())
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
