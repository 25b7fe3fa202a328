//! `report.html`: one file that works offline. The template escapes everything but our own drawings.

use anyhow::Result;
use askama::Template;

use super::{Finding, Outcome, Report, RuleResult, Strength, Table, summary};
use gridcheck_operations::draw::{Picture, STYLE};
use gridcheck_operations::text::{printable, thousands};

#[derive(Template)]
#[template(path = "report.html")]
struct Page<'a> {
    report: &'a Report,
    overview: Table,
    matrix: Vec<(&'a RuleResult, Vec<Option<&'a RuleResult>>)>,
}

pub(super) fn render(report: &Report) -> Result<String> {
    let mut matrix = summary::matrix(report);
    matrix.sort_by_key(|(_, results)| results.iter().flatten().map(|it| urgency(it)).min());
    Ok(Page { report, overview: summary::overview(report), matrix }.render()? + "\n")
}

fn urgency(result: &RuleResult) -> u8 {
    match result.outcome {
        Outcome::Failed => 0,
        Outcome::Tolerated | Outcome::NotReached => 1,
        Outcome::Passed => 2,
        Outcome::NotChecked => 3,
    }
}

/// A sign for each status, so that none is told by its colour alone.
fn sign(result: &RuleResult) -> &'static str {
    match (result.outcome, result.strength) {
        (Outcome::Passed, Strength::Proved) => "■",
        (Outcome::Passed, Strength::Exhaustive) => "●",
        (Outcome::Passed, _) => "◐",
        (Outcome::Failed, _) => "✗",
        (Outcome::Tolerated | Outcome::NotReached, _) => "!",
        (Outcome::NotChecked, _) => "–",
    }
}

/// Each panel's title and drawing, unless one is too large to draw.
fn drawings(picture: &Picture) -> Option<Vec<(&str, String)>> {
    picture.panels.iter().map(|panel| Some((panel.title.as_str(), panel.to_svg()?))).collect()
}

fn lines(text: &str) -> String {
    text.lines().map(printable).collect::<Vec<_>>().join("\n")
}

impl Page<'_> {
    fn findings(&self) -> Vec<(usize, &str, &Finding)> {
        let candidates = self.report.candidates.iter().enumerate();
        candidates
            .flat_map(|(place, it)| it.findings.iter().map(move |finding| (place, it.name.as_str(), finding)))
            .collect()
    }
}
