//! Puts a case to an [`Implementation`].

use gridcheck_spec::{Cell, Implementation};

use crate::case::{Case, Reply};
use crate::operation::dispatch;

/// Fills `reply`, and keeps its buffers.
#[inline]
pub fn ask(implementation: &mut dyn Implementation, case: &Case, reply: &mut Reply) {
    if case.has_corner() {
        implementation.set_corner(case.corner());
        ask_as_it_is(implementation, &case.as_sent(), reply);
        implementation.set_corner(Cell::default());
    } else {
        ask_as_it_is(implementation, case, reply);
    }
}

#[inline]
fn ask_as_it_is(implementation: &mut dyn Implementation, case: &Case, reply: &mut Reply) {
    reply.clear();
    if let Err(refusal) = dispatch!(case, |request| request.ask(implementation, reply)) {
        reply.value = refusal.into();
    }
}
