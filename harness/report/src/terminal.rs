//! The report as a terminal shows it. It ends with the verdict.

use std::collections::BTreeSet;

use super::{Finding, Report, Strength, Table, pictures, summary};
use crate::row;
use gridcheck_operations::text::{listed, printable, thousands};

/// A longer command is left to the report files.
const LONGEST_COMMAND: usize = 4000;

pub fn terminal(report: &Report) -> String {
    let mut blocks = Vec::new();
    for candidate in &report.candidates {
        blocks.extend(candidate.findings.iter().map(|finding| finding_block(&candidate.name, finding)));
    }
    blocks.extend([tables(report), established(report), remarks(report), printable(&report.headline()) + "\n"]);
    blocks.retain(|block| !block.is_empty());
    blocks.join("\n")
}

/// With its heading.
pub fn finding_block(candidate: &str, finding: &Finding) -> String {
    let word = if finding.tolerated { "BROKEN" } else { "FAIL" };
    let text: String =
        finding_text(finding).lines().map(|line| format!("  {line}").trim_end().to_owned() + "\n").collect();
    format!("{word} {}: {}\n{text}", printable(&finding.rule), printable(candidate))
}

/// All but its heading. Every line is safe to print.
pub fn finding_text(finding: &Finding) -> String {
    let mut lines = vec![finding.statement.clone(), String::new()];
    for picture in pictures(finding) {
        lines.extend(picture.to_text().lines().chain([""]).map(str::to_owned));
    }
    lines.extend(finding.notes.iter().cloned());
    lines.extend(finding.stderr.lines().map(|line| format!("stderr: {line}")));
    lines.push(format!("Seen in {}.", finding.extent()));
    lines.extend(match finding.replay.len() {
        0 => None,
        1..=LONGEST_COMMAND => Some(format!("Replay: {}", finding.replay)),
        _ => Some("Replay: run again with --report DIR, and give DIR/report.json to `gridcheck replay`.".into()),
    });
    lines.iter().map(|line| printable(line) + "\n").collect()
}

fn tables(report: &Report) -> String {
    let overview = summary::overview(report);
    if !overview.rows.is_empty() {
        return overview.to_text() + "(The last five columns count rules, by the strength of the evidence.)\n";
    }
    let mut table = Table::new(&["candidate", "claim", "outcome", "cases", "note"]);
    for candidate in &report.candidates {
        for rule in candidate.rules.iter().filter(|rule| rule.standing_name().is_none()) {
            let outcome = match rule.outcome {
                super::Outcome::Passed => "no breach found".into(),
                super::Outcome::Tolerated => "broken".into(),
                other => other.to_string(),
            };
            row!(table, candidate.name, rule.rule, outcome, thousands(rule.cases), rule.note);
        }
    }
    if table.rows.is_empty() { String::new() } else { table.to_text() }
}

fn established(report: &Report) -> String {
    let parts = || report.candidates.iter().flat_map(|candidate| &candidate.coverage);
    let mut lines = Vec::new();
    for part in parts().filter(|part| part.strength > Strength::Sampled) {
        let alike = parts().filter(|it| (it.strength, &it.bounds) == (part.strength, &part.bounds));
        let scopes: BTreeSet<_> = alike.map(|it| it.scope.as_str()).collect();
        let is_part_of_another = |scope: &&&str| {
            scopes.iter().any(|other| other != *scope && scope.split(", ").all(|op| other.contains(op)))
        };
        let line = format!(
            "{} ({}): {}",
            part.strength,
            listed(scopes.iter().filter(|it| !is_part_of_another(it))),
            part.bounds
        );
        lines.extend((!lines.contains(&line)).then_some(line));
    }
    let sampled: BTreeSet<_> =
        parts().filter(|part| part.strength == Strength::Sampled).map(|part| &part.name).collect();
    lines.extend((!sampled.is_empty()).then(|| format!("sampled: {}", listed(sampled))));
    lines.iter().map(|line| printable(line) + "\n").collect()
}

/// With several candidates, the table has said enough of what each left out.
fn remarks(report: &Report) -> String {
    let mut lines = Vec::new();
    for candidate in &report.candidates {
        let remarks = candidate
            .remarks()
            .into_iter()
            .filter(|(heading, _)| report.candidates.len() == 1 || !["left out", "effort"].contains(heading));
        let name = if report.candidates.len() == 1 { String::new() } else { format!("{}, ", candidate.name) };
        lines.extend(remarks.map(|(heading, text)| format!("{name}{heading}: {text}")));
    }
    lines.extend(report.notes.iter().map(|note| format!("note: {note}")));
    lines.extend(report.problems.iter().map(|problem| format!("problem: {problem}")));
    lines.iter().map(|line| printable(line) + "\n").collect()
}
