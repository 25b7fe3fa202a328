//! From one changed answer to a finding.

use std::slice::from_ref;

use super::Diff;
use super::change::Change;
use crate::interview::is_answer;
use crate::report::{Finding, replay_command};
use crate::shrink::{Lab, minimise};
use gridcheck_operations::case::{Case, Value};
use gridcheck_operations::wire::to_json;

impl Diff {
    /// With a count of 0. The `answers` are the old and the new.
    pub(super) fn explain(&mut self, name: &str, case: &Case, change: Change, answers: [&Value; 2]) -> Finding {
        let mut finding = self.shrink(name, case, change).unwrap_or_else(|| {
            let finding =
                Finding::new(name, &self.sides[1].candidate, vec![case.clone()], &[answers[1].clone().into()]);
            Finding {
                expected: to_json(answers[0]),
                notes: vec!["They agreed when they were asked again.".into()],
                ..finding
            }
        });
        let arguments = [
            &["--against".into(), self.old_name.clone()],
            self.sides[1].candidate.arguments.as_deref().unwrap_or_default(),
        ]
        .concat();
        (finding.statement, finding.count, finding.replay) =
            (change.words().1.into(), 0, replay_command(&finding.cases, &arguments));
        finding
    }

    fn shrink(&mut self, name: &str, case: &Case, change: Change) -> Option<Finding> {
        let mut labs = self.sides.each_ref().map(|side| Lab::new(&side.candidate));
        let new = self.sides[1].candidate.clone();
        let confirm = |labs: &mut [Lab; 2], cases: Vec<Case>| {
            let ([old, replies], last) = (labs.each_mut().map(|lab| lab.confirm(&cases)), cases.len() - 1);
            Change::between(&cases[last], &old[last].value, &replies[last].value)?;
            Some(Finding { expected: to_json(&old[last].value), ..Finding::new(name, &new, cases, &replies) })
        };
        let Some(unshrunk) = confirm(&mut labs, vec![case.clone()]) else {
            let cases = self.sides.iter().rev().find_map(|side| side.disturbing_sequence(case, &[]))?;
            let notes = vec!["They agree on the last request when it is asked first.".into()];
            return confirm(&mut labs, cases).map(|finding| Finding { notes, ..finding });
        };
        let smallest = minimise(vec![case.clone()], |cases| {
            let mut answers = labs.iter_mut().map(|lab| lab.ask(from_ref(&cases[0]))?.pop().filter(is_answer));
            self.admits(&cases[0]).0
                && answers
                    .next()
                    .flatten()
                    .zip(answers.next().flatten())
                    .is_some_and(|(old, new)| Change::between(&cases[0], &old.value, &new.value) == Some(change))
        });
        Some(confirm(&mut labs, smallest).unwrap_or(unshrunk))
    }
}
