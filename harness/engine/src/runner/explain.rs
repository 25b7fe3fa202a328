//! Turns the smallest wrong answer of each cause into a finding, once the search is over.

use std::collections::{BTreeMap, VecDeque};

use gridcheck_operations::case::{Case, Value};
use gridcheck_operations::judge::stateless_rule;
use gridcheck_operations::symptom;
use gridcheck_operations::wire::reply_value;
use gridcheck_spec::{GameRules, Operation, Rule};

use super::Run;
use super::history::history;
use super::scorer::Kept;
use crate::claim::RUN_RULES;
use crate::ledger::{Cause, Ledger};
use crate::shrink::{Reproducer, explain_breakdown};
use crate::{Breach, Explained, Job, Search, Shrinking};

impl Run<'_> {
    /// The smallest comes first.
    pub(super) fn explain_all<S: Search>(
        &self,
        search: &S,
        candidate: usize,
        jobs: &[Job],
        mut ledger: Ledger<Kept<S::Detail>>,
    ) -> Ledger<Explained> {
        let mut waiting = VecDeque::from_iter(std::mem::take(&mut ledger.causes));
        waiting.make_contiguous().sort_by_key(|(_, cause)| cause.rank);
        if !waiting.is_empty() {
            let name = &search.candidates()[candidate].declaration.name;
            self.progress.begin(&format!("shrinking what {name} got wrong"), waiting.len());
        }
        let (mut explained, mut searched) = (BTreeMap::new(), Vec::<Explained>::new());
        let rules = search.outline(candidate).rules;
        while let Some(((op, breach), cause)) = waiting.pop_front() {
            let (witness, detail) = &cause.witness;
            let mut reproducers: Vec<_> = search.candidates().iter().map(Reproducer::new).collect();

            // A stale answer can seem to break any rule, and a hang costs the whole timeout. One search for each will do.
            let known = searched.iter().find(|it| it.rule == filed_after_history(op, &breach));
            let history = |earlier| match known {
                Some(_) => Vec::new(),
                None => history(search, candidate, jobs, (cause.rank, &witness.case), earlier),
            };
            let with = &mut Shrinking { candidate, reproducers: &mut reproducers, history: &history };
            let mut outcome = match (known, detail) {
                (Some(hang), _) if hang.rule == Rule::RUN_HANG.id() => hang.clone(),
                (_, Some(detail)) => search.explain(&breach, witness, detail, with),
                (_, None) => explain_breakdown(search, witness, with),
            };
            match known {
                Some(first) if outcome.needs_history => {
                    outcome = Explained { obscured: outcome.obscured, ..first.clone() }
                }
                None if outcome.needs_history || outcome.rule == Rule::RUN_HANG.id() => searched.push(outcome.clone()),
                _ => {}
            }

            let is_unlisted = !cause.rank.is_pinned && self.settings.known_failures.lists_answers_of(&outcome.rule);
            if let Some(detail) = detail.as_ref().filter(|_| is_unlisted && !outcome.needs_history) {
                let reproducers = &mut Vec::from_iter(search.candidates().iter().map(Reproducer::without_budget));
                let with = &mut Shrinking { candidate, reproducers, history: &|_| Vec::new() };
                outcome.as_asked = Some(search.explain(&breach, witness, detail, with).finding);
            }
            describe_symptoms(search, candidate, &rules, &mut reproducers[candidate], &mut outcome);
            outcome.record_how_to_replay(&search.candidates()[candidate], rules);

            // An instance that breaks down while something else is being shrunk has broken down all the same.
            for (rule, witness) in std::mem::take(&mut reproducers[candidate].breakdowns) {
                let keys = explained.keys().chain(waiting.iter().map(|(key, _)| key));
                if keys.map(|(_, other)| other).chain([&breach]).all(|other| other.name() != rule.id()) {
                    let (key, parts) = ((witness.case.op(), Breach::Rule(rule.into())), cause.parts.clone());
                    let (fingerprints, notes) = Default::default();
                    let (rank, witness) = (cause.rank, (witness, None));
                    waiting.push_back((key, Cause { count: 1, parts, fingerprints, notes, rank, witness }));
                }
            }
            explained.insert((op, breach), cause.with_witness(outcome));
            self.progress.step();
        }
        ledger.with_causes(explained)
    }
}

/// Adds what the fault looks like to a finding that is filed under a rule about answers.
fn describe_symptoms(
    search: &impl Search,
    candidate: usize,
    rules: &GameRules,
    reproducer: &mut Reproducer,
    outcome: &mut Explained,
) {
    let finding = &mut outcome.finding;
    let is_about_answer = Rule::from_id(&outcome.rule).is_some_and(|rule| !RUN_RULES.contains(&rule));
    // One case that needs a history was never seen to go wrong again, so there is nothing to try on it.
    let is_shown = outcome.needs_history == (finding.cases.len() > 1);
    let actual =
        finding.cases.last().filter(|_| is_about_answer && is_shown).and_then(|it| reply_value(it, &finding.actual));
    let Some(actual) = actual else { return };
    let ask = |case: &Case| {
        let reply = search.admits(candidate, case).then(|| reproducer.confirm(std::slice::from_ref(case)))??.pop()?;
        Some(reply.value).filter(|value| !matches!(value, Value::Skip(_) | Value::Error(_) | Value::Breakdown(_)))
    };
    let mut symptoms = symptom::describe(rules, &finding.cases, &actual, ask);
    symptoms.retain(|symptom| !finding.notes.contains(symptom));
    finding.notes.splice(..0, symptoms);
}

/// What a breach is filed under if it shows only after other requests.
fn filed_after_history(op: Operation, breach: &Breach) -> &str {
    match breach {
        Breach::Rule(blame) if !RUN_RULES.contains(&blame.rule) => stateless_rule(op).id(),
        _ => breach.name(),
    }
}
