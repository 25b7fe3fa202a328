//! Puts a case to an [`Implementation`].

use gridcheck_spec::Implementation;

use crate::case::{Case, Reply};
use crate::operation::dispatch;

/// Fills `reply`, and keeps its buffers.
#[inline]
pub fn ask(implementation: &mut dyn Implementation, case: &Case, reply: &mut Reply) {
    reply.clear();
    if let Err(refusal) = dispatch!(case, |request| request.ask(implementation, reply)) {
        reply.value = refusal.into();
    }
}
