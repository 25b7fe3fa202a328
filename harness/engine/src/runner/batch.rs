//! Gathers the cases of a job, so that a child can be sent many ahead of its replies.

use gridcheck_operations::case::Case;

use super::Session;

/// A batch is asked when it has this many cases, or its cases have this much [`Case::bulk`]. More cases would not
/// stay in the processor's cache with their answers.
const MOST_CASES: usize = 1024;
const MOST_BULK: usize = 1 << 20;

/// Is given each case, with what is known of it. It gives false once there is no point in making more.
pub type Sink<'a, T> = dyn FnMut(&Case, &T) -> bool + 'a;

/// Calls `judge` for each case that `emit` makes, with that case first in a list for [`Session::ask`].
///
/// `judge` must put every case to every child among the `sessions`, or to none of them.
#[inline]
pub fn in_batches<'s, D, T: Clone>(
    sessions: &mut [Session<'s, D>],
    emit: impl FnOnce(&mut Sink<'_, T>),
    mut judge: impl FnMut(&mut [Session<'s, D>], &[Case], &T),
) {
    let is_open = |sessions: &[Session<'s, D>]| !sessions.iter().any(Session::is_stopped);
    if !sessions.iter().any(Session::is_piped) {
        return emit(&mut |case, known| {
            judge(sessions, std::slice::from_ref(case), known);
            !crate::interrupt::is_requested()
        });
    }
    let mut ask = |cases: &mut Vec<Case>, known: &mut Vec<T>| {
        for (place, known) in known.iter().enumerate() {
            if is_open(sessions) {
                judge(sessions, &cases[place..], known);
            }
        }
        cases.clear();
        known.clear();
        is_open(sessions)
    };
    let (mut cases, mut known, mut bulk) = (Vec::new(), Vec::new(), 0);
    emit(&mut |case, of_case| {
        cases.push(case.clone());
        known.push(of_case.clone());
        bulk += case.bulk();
        if cases.len() < MOST_CASES && bulk < MOST_BULK {
            return true;
        }
        bulk = 0;
        ask(&mut cases, &mut known)
    });
    ask(&mut cases, &mut known);
}
