//! Ends a run early and in good order, after Ctrl-C or SIGTERM.

use std::sync::atomic::{AtomicU8, Ordering::Relaxed};
use std::time::Duration;

/// How long shrinking may go on. A CI system sends SIGKILL some seconds after its SIGTERM.
const GRACE: Duration = Duration::from_secs(2);

const REQUESTED: u8 = 1;
const OVERDUE: u8 = 2;

static STAGE: AtomicU8 = AtomicU8::new(0);

/// Stops the search at once, and the shrinking of what it found soon after.
pub fn request() {
    STAGE.fetch_max(REQUESTED, Relaxed);
    std::thread::spawn(|| {
        std::thread::sleep(GRACE);
        STAGE.store(OVERDUE, Relaxed);
    });
}

#[inline]
pub fn is_requested() -> bool {
    STAGE.load(Relaxed) >= REQUESTED
}

/// Whether the time for shrinking has run out too.
pub fn is_overdue() -> bool {
    STAGE.load(Relaxed) >= OVERDUE
}
