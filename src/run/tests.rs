use gridcheck_spec::Declaration;

use super::*;
use crate::candidate::Candidate;
use crate::report::{Outcome, Verdict};

fn quick(candidate: Candidate) -> crate::report::Report {
    let options = Options { effort: Some(Effort::Quick), ..Options::default() };
    check(&[candidate], &options, &Progress::new(false)).unwrap().report()
}

#[test]
fn the_quick_plan_reaches_every_rule_of_each_single_operation_and_kind_even_when_it_is_thinned() {
    for &op in Operation::ALL {
        for &kind in if op.spec() == gridcheck_spec::Spec::BlitzGrids { Kind::ALL } else { &[Kind::HexFlat] } {
            for (slow, validates) in [(false, false), (true, true), (true, false)] {
                let mut candidate = Candidate::fast();
                candidate.declaration = Declaration::new("part", &[op]);
                candidate.declaration.kinds = Some(vec![kind]);
                (candidate.declaration.slow, candidate.declaration.validates) = (slow, validates);
                let report = quick(candidate);
                assert_eq!(
                    report.verdict,
                    Verdict::Pass,
                    "{op} {kind} {slow} {validates}: {:?}",
                    report.candidates[0].problems
                );
            }
        }
    }
}

#[test]
fn the_mutants_pass_with_their_faults_switched_off() {
    for control in gridcheck_mutants::CONTROLS {
        let report = quick(Candidate::local(control));
        assert_eq!(report.verdict, Verdict::Pass, "{}", crate::report::terminal(&report));
    }
}

#[test]
fn a_rule_that_no_case_reached_is_never_a_pass() {
    let options = Options { effort: Some(Effort::Quick), rules: vec!["distance.*".into()], ..Options::default() };
    let mut results = check(&[Candidate::fast()], &options, &Progress::new(false)).unwrap();
    results.records[0].tallies.iter_mut().for_each(|(.., tally)| _ = tally.rules.remove(&Rule::DISTANCE_HEX));
    let report = results.report();
    assert_eq!(report.verdict, Verdict::Incomplete);
    assert_eq!(report.candidates[0].rules[Rule::DISTANCE_HEX.index()].outcome, Outcome::NotReached);
}

#[test]
fn the_standard_plan_has_every_valid_input_of_a_routine() {
    let scope = Scope {
        effort: Effort::Standard,
        seed: 1,
        ops: vec![Operation::Line],
        kinds: Kind::ALL.to_vec(),
        unbounded: false,
        slow: false,
        maps: &[],
    };
    let (plan, mut count) = (Plan::new(scope), 0);
    for job in plan.jobs().filter(|job| plan.phases[job.phase].label.name == "basic-inputs") {
        plan.emit(job, &mut |_| {
            count += 1;
            gridcheck_spec::RuleSet::EMPTY
        });
    }
    assert_eq!(count, 18_036_658);
}
