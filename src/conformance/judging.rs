//! What a campaign needs of `check` or `diff`: their way of judging, on cases of its own.

use gridcheck_engine::{Search, Session};

use crate::plan::{Plan, Sink};

pub trait Judging: Search {
    /// Its own cases, of which a campaign borrows some.
    fn plan(&self) -> &Plan<'_>;

    /// Asks and judges each case that `emit` makes, if the candidates may be sent it.
    fn judge(&self, sessions: &mut [Session<'_, Self::Detail>], emit: impl FnOnce(&mut Sink<'_>));
}
