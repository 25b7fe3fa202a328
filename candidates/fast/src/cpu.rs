//! The choice between portable and vector code. This is the crate's only `unsafe`.
//!
//! A kernel is safe Rust, written once and marked `#[inline(always)]`. [`Cpu::run`] has it compiled twice: for the
//! build's own target, and for AVX2 with the bit instructions that came with it.

#![allow(unsafe_code)]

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
    pub(crate) fn run<R>(self, kernel: impl FnOnce() -> R) -> R {
        #[cfg(target_arch = "x86_64")]
        if self.avx2 {
            // SAFETY: `with_avx2` needs only the features that it enables, and `detect` found each of them.
            return unsafe { with_avx2(kernel) };
        }
        portably(kernel)
    }
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
fn with_avx2<R>(kernel: impl FnOnce() -> R) -> R {
    kernel()
}

/// Out of line, so that a caller that takes the other branch does not set up this one's stack frame.
#[inline(never)]
fn portably<R>(kernel: impl FnOnce() -> R) -> R {
    kernel()
}
