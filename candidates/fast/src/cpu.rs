//! The choice between portable and vector code. This is the crate's only `unsafe`.
//!
//! A [`Kernel`] is safe Rust, written once over [`Lanes`] and marked `#[inline(always)]`. [`Cpu::run`] has it compiled
//! twice: for the build's own target, and for AVX2 with the bit instructions that came with it. Nothing here touches
//! memory through a pointer: the only hazard is an instruction that the processor lacks.

#![allow(unsafe_code)]

use crate::lanes::Lanes;

pub(crate) trait Kernel {
    type Output;
    fn run<V: Lanes>(self) -> Self::Output;
}

/// Which compilation of the kernels to run.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cpu {
    /// Private, because `run` relies on its being true only after `detect` found the instructions.
    #[cfg_attr(not(target_arch = "x86_64"), allow(dead_code))]
    avx2: bool,
}

impl Cpu {
    pub(crate) const PORTABLE: Self = Self { avx2: false };

    /// The best that this processor can run.
    pub(crate) fn detect() -> Self {
        #[cfg(target_arch = "x86_64")]
        let avx2 = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        #[cfg(not(target_arch = "x86_64"))]
        let avx2 = false;
        Self { avx2 }
    }

    #[inline(always)]
    pub(crate) fn run<K: Kernel>(self, kernel: K) -> K::Output {
        #[cfg(target_arch = "x86_64")]
        if self.avx2 {
            // SAFETY: `avx2::run` needs only the features that it enables, and `detect` found each of them.
            return unsafe { avx2::run(kernel) };
        }
        portably(kernel)
    }
}

impl Default for Cpu {
    fn default() -> Self {
        Self::detect()
    }
}

/// Out of line, so that a caller that takes the other branch does not set up this one's stack frame.
#[inline(never)]
fn portably<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<[u32; 8]>()
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::*;
    use std::mem::transmute;

    use super::{Kernel, Lanes};

    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
    pub(super) fn run<K: Kernel>(kernel: K) -> K::Output {
        kernel.run::<Vector>()
    }

    #[derive(Clone, Copy)]
    struct Vector(__m256i);

    // SAFETY, for each block below: `Vector` is private and only `run` names it, so its methods run only where AVX2
    // was found. Each `transmute` is between plain integers of one size, for which any bits are valid.
    impl Lanes for Vector {
        #[inline(always)]
        fn new(lanes: [u32; 8]) -> Self {
            Self(unsafe { transmute::<[u32; 8], __m256i>(lanes) })
        }
        #[inline(always)]
        fn get(self) -> [u32; 8] {
            unsafe { transmute::<__m256i, [u32; 8]>(self.0) }
        }
        #[inline(always)]
        fn narrow(words: &[u64; 8], shift: u32) -> Self {
            unsafe {
                let ([low, high], shift) =
                    (transmute::<[u64; 8], [__m256i; 2]>(*words), _mm_cvtsi32_si128(shift as i32));
                let low = _mm256_castsi256_ps(_mm256_srl_epi64(low, shift));
                let high = _mm256_castsi256_ps(_mm256_srl_epi64(high, shift));
                Self(_mm256_permute4x64_epi64::<0xd8>(_mm256_castps_si256(_mm256_shuffle_ps::<0x88>(low, high))))
            }
        }
        #[inline(always)]
        fn split(numbers: &[u16; 4]) -> Self {
            unsafe {
                let wide = _mm256_cvtepu16_epi64(_mm_cvtsi64_si128(transmute::<[u16; 4], i64>(*numbers)));
                Self(_mm256_blend_epi32::<0xaa>(wide, _mm256_slli_epi64::<27>(wide)))
            }
        }
        #[inline(always)]
        fn add(self, other: Self) -> Self {
            Self(unsafe { _mm256_add_epi32(self.0, other.0) })
        }
        #[inline(always)]
        fn and(self, other: Self) -> Self {
            Self(unsafe { _mm256_and_si256(self.0, other.0) })
        }
        #[inline(always)]
        fn or(self, other: Self) -> Self {
            Self(unsafe { _mm256_or_si256(self.0, other.0) })
        }
        #[inline(always)]
        fn without(self, other: Self) -> Self {
            Self(unsafe { _mm256_andnot_si256(other.0, self.0) })
        }
        #[inline(always)]
        fn from_bytes(bytes: &[u8; 32]) -> Self {
            Self(unsafe { transmute::<[u8; 32], __m256i>(*bytes) })
        }
        #[inline(always)]
        fn to_bytes(self) -> [u8; 32] {
            unsafe { transmute::<__m256i, [u8; 32]>(self.0) }
        }
        #[inline(always)]
        fn halves_where(self, flags: Self) -> Self {
            Self(unsafe { _mm256_sign_epi16(self.0, flags.0) })
        }
        #[inline(always)]
        fn sub_bytes(self, other: Self) -> Self {
            Self(unsafe { _mm256_subs_epu8(self.0, other.0) })
        }
        #[inline(always)]
        fn max_bytes(self, other: Self) -> Self {
            Self(unsafe { _mm256_max_epu8(self.0, other.0) })
        }
        #[inline(always)]
        fn empty_bytes(self) -> u32 {
            unsafe { _mm256_movemask_epi8(_mm256_cmpeq_epi8(self.0, Self::splat(0).0)) as u32 }
        }
        #[inline(always)]
        fn shl(self, bits: u32) -> Self {
            Self(unsafe { _mm256_sllv_epi32(self.0, Self::splat(bits).0) })
        }
        #[inline(always)]
        fn shr(self, bits: u32) -> Self {
            Self(unsafe { _mm256_srlv_epi32(self.0, Self::splat(bits).0) })
        }
        #[inline(always)]
        fn reverse_bits(self) -> Self {
            let twice = |[a, b, c, d]: [u32; 4]| Self::new([a, b, c, d, a, b, c, d]).0;
            let nibbles = twice([0x0c04_0800, 0x0e06_0a02, 0x0d05_0901, 0x0f07_0b03]);
            let (bytes, mask) = (twice([0x0001_0203, 0x0405_0607, 0x0809_0a0b, 0x0c0d_0e0f]), Self::splat(0x0f0f_0f0f));
            unsafe {
                let swapped = Self(_mm256_shuffle_epi8(self.0, bytes));
                let low = Self(_mm256_shuffle_epi8(Self(nibbles).shl(4).0, swapped.and(mask).0));
                low.or(Self(_mm256_shuffle_epi8(nibbles, swapped.shr(4).and(mask).0)))
            }
        }
        #[inline(always)]
        fn reverse_lanes(self) -> Self {
            Self(unsafe { _mm256_permutevar8x32_epi32(self.0, Self::new([7, 6, 5, 4, 3, 2, 1, 0]).0) })
        }
        #[inline(always)]
        fn slide(self, next: Self, by: usize) -> Self {
            Self(unsafe {
                let middle = _mm256_permute2x128_si256::<0x21>(self.0, next.0);
                match by {
                    1 => _mm256_alignr_epi8::<4>(middle, self.0),
                    2 => _mm256_alignr_epi8::<8>(middle, self.0),
                    4 => middle,
                    6 => _mm256_alignr_epi8::<8>(next.0, middle),
                    7 => _mm256_alignr_epi8::<12>(next.0, middle),
                    _ => unreachable!("no kernel slides by {by}"),
                }
            })
        }
        #[inline(always)]
        fn empty_pairs(self) -> u32 {
            unsafe { _mm256_movemask_pd(_mm256_castsi256_pd(_mm256_cmpeq_epi64(self.0, Self::splat(0).0))) as u32 }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::array::from_fn;

    use super::{Cpu, Kernel, Lanes};
    use crate::{Viewer, Walker};

    /// Gives what each operation makes of some numbers.
    struct EveryOperation([u64; 8]);

    impl Kernel for EveryOperation {
        type Output = (Vec<[u32; 8]>, [u32; 2], [u8; 32]);

        fn run<V: Lanes>(self) -> Self::Output {
            let (words, bits) = (&self.0, self.0[0] as u32 % 32);
            let (one, other) = (V::narrow(words, 0), V::narrow(words, 32));
            let mut vectors = vec![one.add(other), one.and(other), one.or(other), one.without(other)];
            vectors.extend([one.sub_bytes(other), one.max_bytes(other), V::from_bytes(&other.to_bytes())]);
            vectors.extend([one.shl(bits), one.shr(bits), one.reverse_bits(), one.reverse_lanes()]);
            vectors.extend([V::narrow(words, bits), V::split(&from_fn(|place| words[place] as u16))]);
            vectors.push(one.halves_where(other.and(V::splat(0x7fff_7fff))));
            vectors.extend([1, 2, 4, 6, 7].map(|by| one.slide(other, by)));
            (vectors.into_iter().map(V::get).collect(), [one.empty_bytes(), one.empty_pairs()], one.to_bytes())
        }
    }

    /// Each kernel is written once, so this makes the portable form exact under the rule sets that the gate's portable
    /// candidate does not follow.
    #[test]
    fn each_operation_gives_the_same_on_this_processor_as_in_portable_code() {
        let mut state = 1u64;
        let mut random = || {
            state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
            state ^ state >> 29
        };
        for round in 0..6000 {
            // Fewer bits leave more empty bytes, halves and lanes.
            let words = from_fn(|_| (0..=round % 8).fold(u64::MAX, |word, _| word & random()));
            let [portable, best] = [Cpu::PORTABLE, Cpu::detect()].map(|cpu| cpu.run(EveryOperation(words)));
            assert_eq!(portable, best, "{words:x?}");
        }
    }

    /// Its answers would be the same if it ran the vector code, and would then say nothing of the portable code.
    #[test]
    fn the_portable_candidate_is_given_no_vector_code() {
        let parts = format!("{:?} {:?}", Viewer::on(Cpu::PORTABLE), Walker::on(Cpu::PORTABLE));
        assert_eq!(parts.matches("avx2: false").count(), 2);
    }
}
