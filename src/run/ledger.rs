//! Counts what one candidate got right, and gathers what it got wrong by cause. Ledgers add up in any order.

use std::collections::{BTreeMap, BTreeSet, btree_map::Entry};
use std::hash::{Hash, Hasher};

use gridcheck_spec::{Operation, Rule, RuleSet};
use serde::{Deserialize, Serialize};

use crate::plan::Job;
use crate::shrink::{Weight, weight};
use gridcheck_operations::case::{Case, Reply, Value};
use gridcheck_operations::judge::{Blame, Expected, Judge, Judgement, evidence};

/// A child could give a new reason for every skip.
const MOST_REASONS: usize = 12;

/// What became of the cases of one operation in one phase.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    /// The answers that were judged.
    pub cases: u64,
    /// Whether some case was skipped, or was never asked because the candidate broke down.
    pub has_gaps: bool,
    /// For each rule, the right answers that it decided.
    pub rules: BTreeMap<Rule, u64>,
    /// The rules that decided a case that did not pass.
    pub spoilt: RuleSet,
}

impl Tally {
    pub fn add(&mut self, other: &Self) {
        self.cases += other.cases;
        self.has_gaps |= other.has_gaps;
        self.spoilt |= other.spoilt;
        other.rules.iter().for_each(|(&rule, count)| *self.rules.entry(rule).or_default() += count);
    }
}

/// Where a wrong answer stands among others. The least is the one that is shrunk, on any number of threads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Rank {
    weight: Weight,
    pub job: Job,
    /// Among the cases of the job.
    pub place: u64,
}

/// The wrong answers that have one operation and one blame.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cause<T> {
    pub count: u64,
    pub phases: BTreeSet<usize>,
    pub rank: Rank,
    /// Of the least of them.
    pub witness: T,
}

pub type Causes<T> = BTreeMap<(Operation, Blame), Cause<T>>;

pub fn add_cause<T>(causes: &mut Causes<T>, key: (Operation, Blame), cause: Cause<T>) {
    match causes.entry(key) {
        Entry::Vacant(entry) => _ = entry.insert(cause),
        Entry::Occupied(mut entry) => {
            let known = entry.get_mut();
            known.count += cause.count;
            known.phases.extend(cause.phases);
            if cause.rank < known.rank {
                (known.rank, known.witness) = (cause.rank, cause.witness);
            }
        }
    }
}

pub fn add_skips(skips: &mut BTreeMap<String, u64>, reason: &str, count: u64) {
    let reason = if skips.len() < MOST_REASONS || skips.contains_key(reason) { reason } else { "other reasons" };
    match skips.get_mut(reason) {
        Some(known) => *known += count,
        None => _ = skips.insert(reason.to_owned(), count),
    }
}

#[derive(Default)]
pub struct Ledger {
    /// By phase and operation.
    pub tallies: BTreeMap<(usize, Operation), Tally>,
    pub skips: BTreeMap<String, u64>,
    pub causes: Causes<(Case, Reply)>,
    /// Why the rest of the plan was given up.
    pub cut_short: Option<String>,
}

impl Ledger {
    pub fn add_job(&mut self, mut scorer: Scorer) {
        for (op, rules, count) in scorer.recent.into_iter().filter(|&(.., count)| count > 0) {
            scorer.tallies[op as usize].credit(rules, count);
        }
        for (&op, tally) in Operation::ALL.iter().zip(&scorer.tallies).filter(|(_, tally)| **tally != Tally::default())
        {
            self.tallies.entry((scorer.job.phase, op)).or_default().add(tally);
        }
        scorer.skips.iter().for_each(|(reason, &count)| add_skips(&mut self.skips, reason, count));
        scorer.causes.into_iter().for_each(|(key, cause)| add_cause(&mut self.causes, key, cause));
    }

    /// Notes that some cases of a phase were never asked.
    pub fn leave_gap(&mut self, phase: usize, ops: &[Operation]) {
        ops.iter().for_each(|&op| self.tallies.entry((phase, op)).or_default().has_gaps = true);
    }
}

impl Tally {
    fn credit(&mut self, rules: RuleSet, count: u64) {
        self.cases += count;
        rules.iter().for_each(|rule| *self.rules.entry(rule).or_default() += count);
    }
}

/// Judges and counts the replies of one job.
pub struct Scorer {
    job: Job,
    samples: bool,
    judge: Judge,
    /// Few sets of rules ever decide a case, so passes are counted by set, and by rule only when a set loses its slot.
    recent: Vec<(Operation, RuleSet, u64)>,
    tallies: [Tally; Operation::ALL.len()],
    skips: BTreeMap<String, u64>,
    causes: Causes<(Case, Reply)>,
}

impl Scorer {
    pub fn new(job: Job, samples: bool) -> Self {
        let (judge, tallies, skips, causes) = Default::default();
        Self { job, samples, judge, recent: vec![(Operation::Line, RuleSet::EMPTY, 0); SLOTS], tallies, skips, causes }
    }

    /// Gives whether the reply is right.
    #[inline]
    pub fn score(&mut self, place: u64, case: &Case, expected: &Expected, reply: &Reply) -> bool {
        let verdict = self.judge.judge(case, expected, reply, self.samples);
        if verdict != Judgement::Pass {
            self.note(place, case, expected, reply, verdict);
            return false;
        }
        let (op, rules) = (case.op(), evidence(case, expected, reply, self.samples));
        let mut slot = Slot(op as u64);
        rules.hash(&mut slot);
        let recent = &mut self.recent[slot.finish() as usize];
        if (recent.0, recent.1) != (op, rules) {
            let (old_op, old_rules, count) = std::mem::replace(recent, (op, rules, 0));
            self.tallies[old_op as usize].credit(old_rules, count);
        }
        recent.2 += 1;
        true
    }

    #[cold]
    fn note(&mut self, place: u64, case: &Case, expected: &Expected, reply: &Reply, verdict: Judgement) {
        let tally = &mut self.tallies[case.op() as usize];
        tally.spoilt |= expected.rules;
        if let Value::Skip(reason) = &reply.value {
            tally.has_gaps = true;
            add_skips(&mut self.skips, reason, 1);
        } else if let Judgement::Fail(blame) = verdict {
            tally.cases += 1;
            let (key, rank) = ((case.op(), blame), Rank { weight: weight(case), job: self.job, place });
            match self.causes.get_mut(&key) {
                Some(known) if known.rank < rank => known.count += 1,
                _ => {
                    let (phases, witness) = ([self.job.phase].into(), (case.clone(), reply.clone()));
                    add_cause(&mut self.causes, key, Cause { count: 1, phases, rank, witness });
                }
            }
        }
    }
}

const SLOTS: usize = 1024;

/// Hashes to below [`SLOTS`].
struct Slot(u64);

impl Hasher for Slot {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for &word in bytes.as_chunks().0 {
            self.0 = (self.0.rotate_left(29) ^ u64::from_ne_bytes(word)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        }
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.0 >> (64 - SLOTS.ilog2())
    }
}
