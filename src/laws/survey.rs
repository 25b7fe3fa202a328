//! Tries the laws on one candidate, group by group, and keeps the smallest breach of each.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use gridcheck_spec::{Cell, Map};

use super::checks::checks;
use super::probe::{Ask, Probe, Seen};
use super::search::{Group, Purpose, Stage};
use super::{Law, others, witness};
use crate::candidate::Candidate;
use crate::interview::Interview;
use crate::report::Finding;
use crate::shrink::weight;
use gridcheck_operations::boards::area;
use gridcheck_operations::case::Value;
use gridcheck_operations::random::Rng;

/// Each time that so many more cases have been answered, a new instance is asked some of them again.
const RECHECK_EVERY: u64 = 12_000;
const RECHECKED: usize = 200;
/// The most that are sent at once, in cells.
const BATCH_CELLS: i32 = 1 << 19;

#[derive(Clone, Default)]
pub struct Count {
    pub checks: u64,
    pub breaches: u64,
    pub origins: HashSet<(Map, Cell)>,
    pub broken_origins: HashSet<(Map, Cell)>,
}

pub struct Survey {
    pub interview: Interview,
    rng: Rng,
    /// By law and stage.
    pub counts: BTreeMap<(Law, String), Count>,
    pub findings: BTreeMap<Law, Finding>,
    next_recheck: u64,
}

type Answers = HashMap<Ask, Option<Seen>>;

impl Survey {
    pub fn new(candidate: &Candidate, seed: u64) -> Self {
        let (counts, findings) = Default::default();
        Self { interview: Interview::new(candidate), rng: Rng::new(seed, "laws", 0), counts, findings, next_recheck: 0 }
    }

    /// Once answers are known to depend on earlier requests, they are evidence for no other law.
    pub fn is_over(&self) -> bool {
        self.findings.contains_key(&Law::Stateless) || self.interview.why_cut_short().is_some()
    }

    pub fn run(&mut self, stage: &mut Stage<'_>, laws: &[Law]) {
        while !self.is_over()
            && let Some(group) = stage.groups.next()
        {
            self.try_group(group, &stage.name, stage.purpose, laws);
        }
    }

    pub fn try_group(&mut self, mut group: Group, stage: &str, purpose: Purpose, laws: &[Law]) {
        let mut answers = Answers::new();
        self.ask(group.iter().map(|probe| &probe.ask), &mut answers);
        self.recheck(&group, &answers, stage);
        group.retain(|probe| answers[&probe.ask].is_some());
        let seen = |probe: &Probe| answers[&probe.ask].as_ref().expect("the others were dropped");
        let mut followed = Vec::new();
        match purpose {
            Purpose::Given => {}
            Purpose::Sampled | Purpose::Counted => {
                group
                    .iter_mut()
                    .for_each(|probe| probe.others = others::choose(&probe.ask, seen(probe), &mut self.rng));
            }
            Purpose::Shadows => {
                followed =
                    others::one_way_pairs(&group.iter().map(|probe| (&probe.ask, seen(probe))).collect::<Vec<_>>());
                for probe in group.iter().step_by(31) {
                    followed.push(Probe {
                        others: others::choose(&probe.ask, seen(probe), &mut self.rng),
                        ..probe.clone()
                    });
                }
            }
        }
        for &law in laws {
            // Only a few of the shadows are followed up with more questions. All count for what is known already.
            let free = matches!(law, Law::Mirror | Law::InBounds | Law::NoDuplicates).then_some((&group, false));
            let rounds = if purpose == Purpose::Shadows {
                [free, Some((&followed, true))]
            } else {
                [Some((&group, true)), None]
            };
            for (probes, may_ask) in rounds.into_iter().flatten() {
                if !self.is_over() && (purpose == Purpose::Counted || !self.findings.contains_key(&law)) {
                    self.try_law(law, probes, (stage, purpose), may_ask, &mut answers);
                }
            }
        }
    }

    fn try_law(
        &mut self,
        law: Law,
        probes: &[Probe],
        (stage, purpose): (&str, Purpose),
        may_ask: bool,
        answers: &mut Answers,
    ) {
        let mut breaches = Vec::new();
        for probes in probes.chunks(1024) {
            let checks: Vec<_> =
                probes.iter().flat_map(|probe| checks(law, probe).into_iter().map(move |it| (probe, it))).collect();
            self.ask(checks.iter().flat_map(|(_, check)| &check.asks).filter(|_| may_ask), answers);
            let count = self.counts.entry((law, stage.into())).or_default();
            for (probe, check) in checks {
                let Some(seen) = check.asks.iter().map(|ask| answers.get(ask)?.as_ref()).collect::<Option<Vec<_>>>()
                else {
                    continue;
                };
                let is_breach = check.breach(&seen).is_some();
                count.checks += 1;
                count.breaches += u64::from(is_breach);
                if purpose == Purpose::Counted {
                    let origin = (probe.ask.map.clone(), probe.ask.from);
                    count.broken_origins.extend(is_breach.then(|| origin.clone()));
                    count.origins.insert(origin);
                }
                breaches.extend(is_breach.then_some((probe, check)));
            }
        }
        let smallest = breaches.into_iter().min_by_key(|(probe, _)| weight(&probe.ask.case()));
        let Some((probe, check)) = smallest.filter(|_| !self.findings.contains_key(&law)) else { return };
        let (law, finding) = match witness::of_law(law, probe, &self.interview.candidate) {
            Some(finding) => (law, finding),
            // A new instance does not break the law there, so one of these answers came of earlier requests.
            None => {
                let told = check.asks.iter().filter_map(|ask| Some((ask, answers[ask].as_ref()?)));
                (Law::Stateless, witness::of_state(&self.interview, &told.collect::<Vec<_>>(), &[]))
            }
        };
        self.findings.insert(law, Finding { found_by: vec![stage.into()], ..finding });
    }

    /// Asks what has not been asked yet, in the order given.
    fn ask<'a>(&mut self, asks: impl Iterator<Item = &'a Ask>, answers: &mut Answers) {
        let new: Vec<_> =
            asks.filter(|&ask| !answers.contains_key(ask) && answers.insert(ask.clone(), None).is_none()).collect();
        let largest = new.iter().map(|ask| area(&ask.map)).max().unwrap_or(1);
        for batch in new.chunks((BATCH_CELLS / largest).clamp(1, 4096) as usize) {
            let values = self.interview.ask(&batch.iter().map(|ask| ask.case()).collect::<Vec<_>>());
            for (&ask, value) in batch.iter().zip(values) {
                if let Some(Value::Error(error)) = value {
                    self.interview.set_aside(&format!("it refused a valid case with {error}"));
                }
                answers.entry(ask.clone()).insert_entry(value.and_then(|value| Seen::new(ask, &value)));
            }
        }
    }

    /// A new instance, asked in the reverse order, must say the same.
    fn recheck(&mut self, group: &Group, answers: &Answers, stage: &str) {
        let is_first = !self.counts.contains_key(&(Law::Stateless, stage.into()));
        if self.interview.answers < self.next_recheck && !is_first {
            return;
        }
        // The first groups are tiny, and show most faults of this sort on the smallest boards.
        self.next_recheck = self.interview.answers + RECHECK_EVERY.min(2 * self.interview.answers);
        let answered = group.iter().rev().filter_map(|probe| Some((&probe.ask, answers[&probe.ask].as_ref()?)));
        let sample: Vec<_> = answered.step_by(group.len().div_ceil(RECHECKED).max(1)).collect();
        let cases: Vec<_> = sample.iter().map(|(ask, _)| ask.case()).collect();
        let again = sample.iter().zip(Interview::new(&self.interview.candidate).ask(&cases));
        let again: Vec<_> =
            again.filter_map(|(&(ask, seen), value)| Some((ask, seen, Seen::new(ask, &value?)?))).collect();
        let changed: Vec<_> = again
            .iter()
            .filter(|(_, seen, again)| !seen.has_same_cells(again))
            .map(|&(ask, seen, _)| (ask, seen))
            .collect();
        let count = self.counts.entry((Law::Stateless, stage.into())).or_default();
        count.checks += again.len() as u64;
        count.breaches += changed.len() as u64;
        if let Some(&smallest) = changed.iter().min_by_key(|(ask, _)| weight(&ask.case())) {
            let finding = witness::of_state(&self.interview, &[smallest], &cases);
            self.findings.insert(Law::Stateless, Finding { found_by: vec![stage.into()], ..finding });
        }
    }

    /// The stages in which a law was checked at least once.
    pub fn stages_of(&self, law: Law) -> BTreeSet<&str> {
        self.counts
            .iter()
            .filter(|((of, _), count)| *of == law && count.checks > 0)
            .map(|((_, stage), _)| stage.as_str())
            .collect()
    }
}
