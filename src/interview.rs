//! Asks one candidate batch after batch with no reference to judge it, and keeps note of all that was not an answer.

use std::collections::{BTreeMap, VecDeque};

use gridcheck_spec::Rule;
use serde_json::Value as Json;

use crate::candidate::{Candidate, Patience, Session};
use crate::report::{Finding, Skipped};
use crate::run::{Earlier, Entrant, Explainer, add_skips};
use crate::shrink::{LONGEST_HISTORY, Lab, minimise, shortest_sequence, weight};
use gridcheck_operations::case::{Aftermath, Case, Reply, Value};
use gridcheck_operations::judge::same_answer;

/// After this many restarts the rest of a batch is dropped, since its cases are much alike.
const RESTARTS_IN_BATCH: u32 = 2;

pub struct Interview {
    pub candidate: Candidate,
    session: Session,
    patience: Patience,
    first: Vec<Case>,
    latest: VecDeque<Case>,
    skips: BTreeMap<String, u64>,
    breakdowns: BTreeMap<Rule, Broken>,
    /// How many cases it has answered.
    pub answers: u64,
}

/// The smallest case on which it broke down in one way.
struct Broken {
    case: Case,
    reply: Reply,
    count: u64,
    history: Vec<Case>,
}

impl Interview {
    pub fn new(candidate: &Candidate) -> Self {
        let (patience, first, latest, skips, breakdowns) = Default::default();
        Self {
            candidate: candidate.clone(),
            session: candidate.start(),
            patience,
            first,
            latest,
            skips,
            breakdowns,
            answers: 0,
        }
    }

    /// The answer to each case, or `None` where it gave none.
    pub fn ask(&mut self, cases: &[Case]) -> Vec<Option<Value>> {
        let (mut answers, mut restarts, mut broken) = (Vec::with_capacity(cases.len()), 0, Vec::new());
        while answers.len() < cases.len() && restarts < RESTARTS_IN_BATCH && !self.patience.is_spent() {
            self.session.ask_all(&cases[answers.len()..], |_, reply| {
                // A library that panics on some boards can still be asked about all the others.
                if reply.breakdown().is_none_or(|it| it.aftermath != Aftermath::Alive) {
                    self.patience.note(reply);
                    restarts += u32::from(reply.breakdown().is_some());
                }
                match &reply.value {
                    Value::Breakdown(_) => broken.push((answers.len(), reply.clone())),
                    Value::Skip(reason) => add_skips(&mut self.skips, reason, 1),
                    _ => {}
                }
                answers.push(is_answer(reply).then(|| reply.value.clone()));
                true
            });
        }
        broken.sort_by_key(|&(place, _)| weight(&cases[place]));
        broken.into_iter().for_each(|(place, reply)| self.note_breakdown(&cases[..=place], reply));
        self.answers += answers.iter().flatten().count() as u64;
        let asked = &cases[..answers.len()];
        self.first.extend(asked.iter().take(LONGEST_HISTORY - self.first.len()).cloned());
        self.latest.extend(asked[asked.len().saturating_sub(2 * LONGEST_HISTORY)..].iter().cloned());
        self.latest.drain(..self.latest.len().saturating_sub(2 * LONGEST_HISTORY));
        answers.resize(cases.len(), None);
        answers
    }

    fn note_breakdown(&mut self, asked: &[Case], reply: Reply) {
        let (Some((case, earlier)), Some(rule)) = (asked.split_last(), reply.breakdown().map(|it| it.rule)) else {
            return;
        };
        match self.breakdowns.get_mut(&rule) {
            Some(known) if weight(&known.case) <= weight(case) => known.count += 1,
            known => {
                let (count, history) = (known.map_or(1, |it| it.count + 1), last_of(earlier).to_vec());
                self.breakdowns.insert(rule, Broken { case: case.clone(), reply, count, history });
            }
        }
    }

    /// Counts a reply that the caller can make no use of.
    pub fn set_aside(&mut self, reason: &str) {
        self.answers -= 1;
        add_skips(&mut self.skips, reason, 1);
    }

    pub fn why_cut_short(&self) -> Option<String> {
        self.patience.why_spent()
    }

    /// Whether every case got an answer.
    pub fn is_unbroken(&self) -> bool {
        self.skips.is_empty() && self.breakdowns.is_empty()
    }

    pub fn skipped(&self) -> Vec<Skipped> {
        Skipped::list(&self.skips)
    }

    pub fn breakdown_findings(&self) -> Vec<Finding> {
        let entrant = Entrant::whole(&self.candidate);
        let explain = |(&rule, Broken { case, reply, count, history }): (&Rule, &Broken)| {
            let history = |earlier| if earlier == Earlier::Latest { history.clone() } else { Vec::new() };
            let finding = Explainer::new(&entrant).explain(case, reply, rule.into(), history).finding;
            Finding { count: *count, expected: Json::Null, ..finding }
        };
        self.breakdowns.iter().map(explain).collect()
    }

    /// The fewest of the requests so far, or else of the `others`, after which the answer to `case` is not that of a
    /// new instance.
    pub fn disturbing_sequence(&self, case: &Case, others: &[Case]) -> Option<Vec<Case>> {
        let mut lab = Lab::new(&self.candidate);
        let alone = lab.confirm(std::slice::from_ref(case)).remove(0);
        let differs = |case: &Case, one: &Reply, other: &Reply| {
            is_answer(one) && is_answer(other) && !same_answer(case, &one.value, &other.value)
        };
        let before =
            |cases: &[Case]| last_of(&cases[..cases.iter().rposition(|it| it == case).unwrap_or(cases.len())]).to_vec();
        let histories = [before(&Vec::from(self.latest.clone())), before(&self.first), before(others)];
        let cases = histories.iter().find_map(|history| {
            shortest_sequence(history, case, |cases| {
                lab.ask_afresh(cases).is_some_and(|it| differs(case, &alone, &it[cases.len() - 1]))
            })
        })?;
        Some(minimise(cases, |cases| {
            let last = cases.len() - 1;
            let replies = lab.ask_afresh(cases).zip(lab.ask_afresh(&cases[last..]));
            replies.is_some_and(|(after, alone)| differs(&cases[last], &alone[0], &after[last]))
        }))
    }
}

fn last_of(cases: &[Case]) -> &[Case] {
    &cases[cases.len().saturating_sub(LONGEST_HISTORY)..]
}

pub fn is_answer(reply: &Reply) -> bool {
    !matches!(reply.value, Value::Skip(_) | Value::Breakdown(_))
}
