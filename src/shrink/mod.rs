//! Makes the cases that show a fault as few and as small as they can be.

mod lab;

use gridcheck_operations::case::Case;
pub use gridcheck_operations::shrink::{Weight, is_past_board, weight, weight_of_all};
use gridcheck_operations::shrink::{edits, halvings};
pub use lab::Lab;

/// How far back a search for an earlier request looks.
pub const LONGEST_HISTORY: usize = 4096;
/// The cases of a longer sequence are left as they are.
const LONGEST_EDITED: usize = 8;

/// Edits the cases, together and singly, for as long as they still `fail`.
pub fn minimise(mut cases: Vec<Case>, mut fail: impl FnMut(&[Case]) -> bool) -> Vec<Case> {
    let count = if cases.len() <= LONGEST_EDITED { cases.len() } else { 0 };
    let together = (count > 1).then_some(0..count);
    let groups: Vec<_> = together.into_iter().chain((0..count).map(|place| place..place + 1)).collect();
    loop {
        let before = weight_of_all(&cases);
        for group in &groups {
            let (mut list, mut next) = (edits(&cases[group.end - 1]), 0);
            while let Some(edit) = list.get(next) {
                let mut edited = cases.clone();
                edited[group.clone()].iter_mut().for_each(edit);
                if weight_of_all(&edited) < weight_of_all(&cases) && fail(&edited) {
                    cases = edited;
                    list = edits(&cases[group.end - 1]);
                } else {
                    next += 1;
                }
            }
        }
        if weight_of_all(&cases) == before {
            return cases;
        }
    }
}

/// The fewest of the requests in `history` after which `last` is seen to `fail`, and then `last`.
pub fn shortest_sequence(history: &[Case], last: &Case, mut fail: impl FnMut(&[Case]) -> bool) -> Option<Vec<Case>> {
    let lengths: Vec<_> = halvings(history.len()).collect();
    let ending = |&length: &usize| [&history[history.len() - length..], std::slice::from_ref(last)].concat();
    let mut cases = lengths.iter().rev().map(ending).find(|cases| fail(cases))?;
    for size in halvings(cases.len() - 1) {
        let mut end = cases.len() - 1;
        while end > 0 {
            let start = end.saturating_sub(size);
            let fewer = [&cases[..start], &cases[end..]].concat();
            if fewer.len() > 1 && fail(&fewer) {
                cases = fewer;
            }
            end = start;
        }
    }
    Some(cases)
}
