//! `laws`: faults in sight code that follows rules of its own. Nothing here asks the reference for an answer.

mod checks;
mod conclude;
mod law;
mod leaks;
mod others;
mod probe;
mod profile;
mod search;
mod survey;
mod symmetry;
#[cfg(test)]
mod tests;
mod witness;

use crate::candidate::Candidate;
use crate::interview::Interview;
use crate::progress::Progress;
use crate::report::{CandidateReport, Coverage, Strength};
use gridcheck_operations::boards::GameMap;
use gridcheck_operations::case::{Case, Query};
use gridcheck_operations::judge::same_answer;
pub use law::Law;
use probe::{Ask, Probe, Seen};
use search::{Purpose, subjects};
use survey::Survey;

/// Tries every law. Only a breach of one that is `claimed` fails the candidate.
pub fn survey(
    candidate: &Candidate,
    claimed: &[Law],
    maps: &[GameMap],
    seed: u64,
    progress: &Progress,
) -> CandidateReport {
    let (ops, mut survey) = (&candidate.declaration.operations(), Survey::new(candidate, seed));
    let subjects = subjects(ops, &candidate.kinds(), seed);
    let mut coverage = Vec::new();
    for subject in &subjects {
        let (scope, stages) = (format!("{} on {}", subject.op, subject.kind), subject.stages(maps));
        let laws: Vec<_> = Law::all().filter(|law| law.applies(subject.op, subject.kind, ops)).collect();
        progress.begin(&scope, stages.len());
        for mut stage in stages {
            let before = survey.interview.answers;
            survey.run(&mut stage, &laws);
            let cases = survey.interview.answers - before;
            let strength = match () {
                () if cases == 0 => Strength::NotChecked,
                () if survey.is_over() || !survey.interview.is_unbroken() => Strength::Sampled,
                () => stage.strength,
            };
            coverage.push(Coverage {
                name: stage.name,
                spec: None,
                strength,
                scope: scope.clone(),
                bounds: stage.bounds,
                cases,
            });
            progress.step();
        }
    }
    // Radius 0 and a viewer in a wall come last, since they are what a library is most likely to die of.
    let profile = if survey.is_over() { Vec::new() } else { profile::profile(&mut survey.interview, &subjects) };
    let applicable = Law::all().filter(|law| subjects.iter().any(|it| law.applies(it.op, it.kind, ops)));
    CandidateReport { profile, ..conclude::report(survey, &applicable.collect::<Vec<_>>(), claimed, coverage) }
}

/// Tries each law on the cases of its own counterexample.
pub fn replay(candidate: &Candidate, stored: &[(Law, Vec<Case>)]) -> CandidateReport {
    let mut survey = Survey::new(candidate, 0);
    for (law, cases) in stored {
        let offered =
            |ask: &Ask| candidate.declaration.offers(ask.query.op()) && candidate.declaration.has_kind(ask.kind);
        let asks: Option<Vec<_>> = cases.iter().map(|case| Ask::of(case).filter(offered)).collect();
        let Some(asks @ [first, ..]) = asks.as_deref() else { continue };
        let last = &asks[asks.len() - 1];
        if *law == Law::Stateless {
            replay_sequence(&mut survey, cases, last);
            continue;
        }
        let mut others = vec![last.from];
        others.extend(if let Query::Sight(to) = last.query { Some(to) } else { None });
        others.extend(last.map.walls().filter(|&wall| *law == Law::MonotoneWalls && !first.map.is_wall(wall)));
        let ask = if *law == Law::MonotoneWalls { last } else { first }.clone();
        survey.try_group(vec![Probe { ask, others }], "replay", Purpose::Given, &[*law]);
    }
    let laws: Vec<_> = stored.iter().map(|(law, _)| *law).collect();
    let mut report = conclude::report(survey, &laws, &laws, Vec::new());
    report.rules.retain(|rule| Law::named(&rule.rule).is_none_or(|law| laws.contains(&law)));
    report
}

fn replay_sequence(survey: &mut Survey, cases: &[Case], last: &Ask) {
    let answer = |interview: &mut Interview, cases: &[Case]| interview.ask(cases).pop().flatten();
    let alone = answer(&mut Interview::new(&survey.interview.candidate), &[last.case()]);
    let Some((alone, after)) = alone.zip(answer(&mut survey.interview, cases)) else { return };
    survey.counts.entry((Law::Stateless, "replay".into())).or_default().checks += 1;
    if let Some(seen) = Seen::new(last, &after).filter(|_| !same_answer(&last.case(), &alone, &after)) {
        survey.findings.insert(Law::Stateless, witness::of_state(&survey.interview, &[(last, &seen)], cases));
    }
}

/// The questions with which the search begins, for a comparison that should cover the same boards.
pub fn first_questions(candidate: &Candidate, maps: &[GameMap], seed: u64, take: &mut dyn FnMut(&Case)) {
    for subject in subjects(&candidate.declaration.operations(), &candidate.kinds(), seed) {
        let groups = subject.stages(maps).into_iter().flat_map(|stage| stage.groups);
        groups.flatten().for_each(|probe| take(&probe.ask.case()));
    }
}
