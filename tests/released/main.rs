//! A program written against gridcheck 0.1.0 (commit 8a71bbd), and the files that release stored.
//!
//! These tests also compile and pass at that commit. If one stops doing so here, a user's program or file has broken
//! too: change gridcheck, and not the test. What a later release adds gets tests of its own.

mod commands;
mod fast;
mod gate;
mod module;
mod program;
mod rules;
mod stored;
mod vocabulary;

/// Compiles only if each type has all the traits.
macro_rules! have_traits {
    ($($type:ty),+ => $($traits:tt)+) => {
        const _: () = {
            const fn has<T: $($traits)+>() {}
            $(has::<$type>();)+
        };
    };
}
use have_traits;

/// The traits that the compiler derives unasked, and that a new private field can take away.
trait Portable: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + 'static {}
impl<T: Send + Sync + Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + 'static> Portable for T {}
