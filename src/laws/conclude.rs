//! From a survey to a report: for each law, its counterexample or what was searched.

use super::Law;
use super::search::SMALL_BOARDS;
use super::survey::Survey;
use crate::report::{CandidateReport, Coverage, Finding, Outcome, RuleResult, Strength, Verdict};
use gridcheck_operations::text::{listed, thousands};

pub fn report(survey: Survey, applicable: &[Law], claimed: &[Law], coverage: Vec<Coverage>) -> CandidateReport {
    let mut findings: Vec<_> = survey.findings.iter().map(|(&law, it)| counted(&survey, law, it, claimed)).collect();
    let rules: Vec<_> = Law::all().map(|law| result(&survey, law, applicable, &findings, &coverage)).collect();
    let mut problems: Vec<_> = survey.interview.why_cut_short().into_iter().collect();
    problems.extend(
        (survey.interview.answers == 0).then(|| "nothing was checked: the laws need `fov`, `sight` or `reach`".into()),
    );
    for (law, result) in
        Law::all().zip(&rules).filter(|(law, it)| claimed.contains(law) && it.outcome == Outcome::NotChecked)
    {
        problems.push(format!("{} is claimed, but was not checked: {}", law.name(), result.note));
    }
    let breakdowns = survey.interview.breakdown_findings();
    let rules = rules.into_iter().chain(breakdowns.iter().map(RuleResult::of_finding)).collect();
    findings.extend(breakdowns);
    CandidateReport {
        name: survey.interview.candidate.declaration.name.clone(),
        verdict: Verdict::of(&findings, &problems),
        cases: survey.interview.answers,
        skipped: survey.interview.skipped(),
        findings,
        problems,
        coverage,
        rules,
        ..CandidateReport::default()
    }
}

fn counted(survey: &Survey, law: Law, finding: &Finding, claimed: &[Law]) -> Finding {
    let counts = || survey.counts.iter().filter(move |((of, _), _)| *of == law);
    let mut finding = finding.clone();
    finding.count = counts().map(|(_, count)| count.breaches).sum::<u64>().max(1);
    finding.tolerated = !claimed.contains(&law);
    finding.notes.extend(counts().filter(|(_, count)| !count.origins.is_empty()).map(|((_, map), count)| {
        let (broken, origins) = (count.broken_origins.len(), count.origins.len());
        let [breaches, checks] = [count.breaches, count.checks].map(thousands);
        format!("On the {map} it breaks from {broken} of {origins} random origins, in {breaches} of {checks} checks.")
    }));
    finding
}

fn result(survey: &Survey, law: Law, applicable: &[Law], findings: &[Finding], coverage: &[Coverage]) -> RuleResult {
    let cases = survey.counts.iter().filter(|((of, _), _)| *of == law).map(|(_, count)| count.checks).sum();
    let (unchecked, stages) = (RuleResult::named(&law.name(), law.claim()), survey.stages_of(law));
    let not_checked = |note: &str| RuleResult { note: note.into(), ..unchecked.clone() };
    let small_boards: Vec<_> = coverage.iter().filter(|it| it.name == SMALL_BOARDS).map(|it| it.strength).collect();
    let strength = small_boards
        .into_iter()
        .min()
        .filter(|_| law != Law::Stateless)
        .unwrap_or(Strength::Sampled)
        .max(Strength::Sampled);
    match findings.iter().find(|finding| finding.rule == unchecked.rule) {
        Some(finding) => RuleResult { cases, ..unchecked }.broken_by(finding),
        None if !applicable.contains(&law) => not_checked("it does not apply to these operations and kinds"),
        None if survey.findings.contains_key(&Law::Stateless) => not_checked("its answers depend on earlier requests"),
        None if survey.is_over() => not_checked("the search was cut short"),
        None if cases == 0 => not_checked("no answer bore on it"),
        None => RuleResult {
            outcome: Outcome::Passed,
            strength,
            cases,
            note: format!("searched {}", listed(stages)),
            ..unchecked
        },
    }
}
