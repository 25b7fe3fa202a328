//! How many breakdowns a child is allowed before a run gives up on it.

use gridcheck_spec::Rule;

use gridcheck_operations::case::{Aftermath, Reply};
use gridcheck_operations::text::counted;

const MOST_BREAKDOWNS: u64 = 60;
/// Each costs the whole timeout.
const MOST_HANGS: u64 = 2;
/// A child that has yet to answer anything is a broken adapter, and one message will do.
const MOST_BEFORE_AN_ANSWER: u64 = 12;

#[derive(Default)]
pub struct Patience {
    has_answered: bool,
    is_hopeless: bool,
    breakdowns: u64,
    hangs: u64,
}

impl Patience {
    #[inline]
    pub fn note(&mut self, reply: &Reply) {
        let Some(breakdown) = reply.breakdown() else {
            self.has_answered = true;
            return;
        };
        self.breakdowns += 1;
        self.hangs += u64::from(breakdown.rule == Rule::RUN_HANG);
        self.is_hopeless |= breakdown.aftermath == Aftermath::Hopeless;
    }

    #[inline]
    pub fn is_spent(&self) -> bool {
        let most = if self.has_answered { MOST_BREAKDOWNS } else { MOST_BEFORE_AN_ANSWER };
        self.is_hopeless || self.hangs >= MOST_HANGS || self.breakdowns >= most
    }

    pub fn why_spent(&self) -> Option<String> {
        self.is_spent().then(|| format!("the run was cut short after {}", counted(self.breakdowns, "breakdown")))
    }
}
