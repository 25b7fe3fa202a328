//! Puts trial cases to a candidate, within a budget. The budget counts work and not time, so a run can be repeated.

use gridcheck_spec::Rule;

use crate::candidate::{Candidate, Session};
use gridcheck_operations::case::{Case, Reply};

/// In trials of one small case.
const BUDGET: u64 = 12_000;
/// Of starting a child, and of its breakdowns.
const START: u64 = 25;
const CRASH: u64 = 100;
const HANG: u64 = 2000;

pub struct Lab {
    candidate: Candidate,
    session: Option<Session>,
    spent: u64,
    /// Whether what a child writes after its last reply counts as the reply to the last case.
    pub hears_last_words: bool,
}

impl Lab {
    pub fn new(candidate: &Candidate) -> Self {
        Self { candidate: candidate.clone(), session: None, spent: 0, hears_last_words: false }
    }

    /// The replies of an instance that may have been asked other things. `None` once the budget is spent.
    pub fn ask(&mut self, cases: &[Case]) -> Option<Vec<Reply>> {
        (self.spent < BUDGET).then(|| self.converse(cases))
    }

    /// The replies of a new instance. `None` once the budget is spent.
    pub fn ask_afresh(&mut self, cases: &[Case]) -> Option<Vec<Reply>> {
        self.session = None;
        self.ask(cases)
    }

    /// The replies of a new instance, whatever has been spent.
    pub fn confirm(&mut self, cases: &[Case]) -> Vec<Reply> {
        self.session = None;
        self.converse(cases)
    }

    fn converse(&mut self, cases: &[Case]) -> Vec<Reply> {
        let is_child = u64::from(self.candidate.is_child());
        self.spent += 1 + cases.iter().map(|case| 16 + case.map_cells() as u64).sum::<u64>() / 4096;
        self.spent += is_child * START * u64::from(self.session.is_none());
        let mut replies = self.session.get_or_insert_with(|| self.candidate.start()).replies(cases);
        for breakdown in replies.iter().filter_map(Reply::breakdown) {
            self.spent += is_child * if breakdown.rule == Rule::RUN_HANG { HANG } else { CRASH };
        }
        if self.hears_last_words
            && let (Some(words), Some(last)) = (self.session.take().and_then(Session::finish), replies.last_mut())
        {
            *last = words;
        }
        replies
    }
}
