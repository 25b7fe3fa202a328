//! `junit.xml`: a suite for each candidate and a test for each rule. What was not checked is skipped, never passed.

use anyhow::Result;
use quick_junit::{NonSuccessKind, TestCase, TestCaseStatus, TestSuite};

use super::{CandidateReport, Outcome, Report, RuleResult, finding_text};
use gridcheck_operations::text::printable;

pub(super) fn render(report: &Report) -> Result<String> {
    let mut junit = quick_junit::Report::new(format!("gridcheck {}", report.command));
    for candidate in &report.candidates {
        let mut suite = TestSuite::new(printable(&candidate.name));
        suite.add_test_cases(
            candidate.rules.iter().filter(|it| it.is_checkable()).map(|it| test(report, candidate, it)),
        );
        suite.add_test_cases(problems(&candidate.problems, NonSuccessKind::Error));
        suite.set_system_out(
            candidate
                .remarks()
                .iter()
                .map(|(heading, text)| printable(&format!("{heading}: {text}")) + "\n")
                .collect::<String>(),
        );
        junit.add_test_suite(suite);
    }
    if !report.problems.is_empty() {
        let mut suite = TestSuite::new("gridcheck");
        suite.add_test_cases(problems(&report.problems, NonSuccessKind::Failure));
        junit.add_test_suite(suite);
    }
    Ok(junit.to_string()?)
}

fn problems(problems: &[String], kind: NonSuccessKind) -> impl Iterator<Item = TestCase> {
    problems.iter().zip(1..).map(move |(problem, number)| {
        let mut status = TestCaseStatus::non_success(kind);
        status.set_message(printable(problem));
        TestCase::new(format!("problem {number}"), status)
    })
}

fn test(report: &Report, candidate: &CandidateReport, rule: &RuleResult) -> TestCase {
    let (mut status, message) = match rule.outcome {
        Outcome::Passed => (TestCaseStatus::success(), ""),
        Outcome::Failed => (TestCaseStatus::non_success(NonSuccessKind::Failure), rule.statement.as_str()),
        Outcome::Tolerated => (TestCaseStatus::skipped(), "broken, and tolerated"),
        Outcome::NotReached => (TestCaseStatus::non_success(NonSuccessKind::Error), "no case reached it"),
        Outcome::NotChecked => (TestCaseStatus::skipped(), rule.note.as_str()),
    };
    status.set_message(printable(message));
    if let Some(finding) = candidate.findings.iter().find(|finding| finding.rule == rule.rule) {
        status.set_description(finding_text(finding));
    }
    let mut test = TestCase::new(rule.rule.as_str(), status);
    test.set_classname(printable(&format!("{}.{}", candidate.name, rule.origin().unwrap_or(&report.command))));
    test
}
