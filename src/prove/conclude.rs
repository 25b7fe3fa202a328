//! What the attempts on one candidate established.

use gridcheck_spec::{Operation, Rule, Spec};

use super::explore::Stop;
use super::{ASSUMPTION, Attempt};
use crate::candidate::Candidate;
use crate::plan::TERRAIN;
use crate::report::{CandidateReport, Coverage, Fact, Finding, Outcome, RuleResult, Strength, Verdict};
use crate::run::{Entrant, Explainer, why_unfit};
use gridcheck_operations::text::shorten;
use gridcheck_operations::wire::to_json;

pub(super) fn report(candidate: &Candidate, side: i32, mut attempts: Vec<Attempt>) -> CandidateReport {
    let (mut findings, mut problems) = (Vec::new(), Vec::new());
    // Once one attempt has stopped, the assumption or the candidate is in doubt, and nothing is called proved.
    let stop = attempts.last_mut().and_then(|attempt| attempt.stop.take());
    let strength = if stop.is_none() { Strength::Proved } else { Strength::Sampled };
    match stop {
        None if attempts.is_empty() => problems.push(
            "nothing was proved: that takes `sight`, `fov` or `reach`, with `\"samples\":true` in the hello and `sampled` in each reply".into(),
        ),
        None => {}
        Some(Stop::Wrong(wrong)) => {
            let (case, reply, blame) = *wrong;
            let explained = Explainer::new(&Entrant::whole(candidate)).explain(&case, &reply, blame, |_| Vec::new());
            findings.push(Finding { found_by: vec!["prove".into()], ..explained.finding });
        }
        Some(Stop::Peeks(cases)) => {
            let [one, other] = cases.map(|case| shorten(&to_json(&case).to_string(), 2000));
            problems.push(format!(
                "nothing was proved: it breaks the assumption that {ASSUMPTION}. It tells {one} from {other}, which agree on all that it read in the first"
            ));
        }
        Some(Stop::Skipped) => problems.push("nothing was proved: it skipped a case".into()),
        Some(Stop::TooManyRuns) => problems.push(
            "the proof was cut short: one query took too many runs, as it does if a ray is read on past its first wall. Try a smaller --side".into(),
        ),
        Some(Stop::Unsettled) => problems.push("the proof was cut short: the runs could not be shown to stand for all maps".into()),
    }
    let rules = Rule::all().filter(|rule| rule.spec().is_none_or(|spec| spec == Spec::BlitzGrids));
    CandidateReport {
        name: candidate.declaration.name.clone(),
        verdict: Verdict::of(&findings, &problems),
        cases: attempts.iter().map(|attempt| attempt.tally.cases).sum(),
        profile: vec![Fact::new("assumption", format!("{ASSUMPTION}; tested by filling the others at random"))],
        coverage: attempts.iter().map(|attempt| coverage(attempt, side, strength)).collect(),
        rules: rules.map(|rule| result(rule, candidate, &attempts, &findings, strength)).collect(),
        findings,
        problems,
        ..CandidateReport::default()
    }
}

fn coverage(attempt: &Attempt, side: i32, strength: Strength) -> Coverage {
    let ([everywhere, corners], noun) = (attempt.ranges, if attempt.op == Operation::Fov { "radius" } else { "steps" });
    let queries = match attempt.op {
        Operation::Sight => "every pair of cells".into(),
        _ if corners > everywhere => {
            format!("{noun} up to {everywhere} from every cell, and up to {corners} from the corners,")
        }
        _ => format!("{noun} up to {everywhere} from every cell"),
    };
    let bounds = match strength {
        Strength::Proved => format!("{queries} on all 2^{} maps of {side}×{side}", side * side),
        _ => format!("some maps of {side}×{side}"),
    };
    let (name, scope) = (format!("prove {}", attempt.op), format!("{} on {}", attempt.op, attempt.kind));
    Coverage { name, spec: Some(Spec::BlitzGrids), strength, scope, bounds, cases: attempt.tally.cases }
}

fn result(
    rule: Rule,
    candidate: &Candidate,
    attempts: &[Attempt],
    findings: &[Finding],
    strength: Strength,
) -> RuleResult {
    let cases = attempts.iter().filter_map(|attempt| attempt.tally.rules.get(&rule)).sum();
    let not_checked = |note: &str| RuleResult { note: note.into(), ..RuleResult::of(rule) };
    match findings.iter().find(|finding| finding.rule == rule.id()) {
        Some(finding) => RuleResult { cases, ..RuleResult::of(rule) }.broken_by(finding),
        None if !rule.operations().iter().any(|op| TERRAIN.contains(op)) || rule == Rule::BLOCKERS_FRESH => {
            not_checked("`prove` does not cover it")
        }
        None if cases == 0 => {
            not_checked(why_unfit(&candidate.declaration, rule).unwrap_or("it decides no query of the proof"))
        }
        None => RuleResult { outcome: Outcome::Passed, strength, cases, ..RuleResult::of(rule) },
    }
}
