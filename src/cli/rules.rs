//! `gridcheck rules`.

use std::process::ExitCode;

use anyhow::{Result, bail};
use gridcheck_mutants::MUTANTS;
use gridcheck_spec::Rule;

use super::common::print;
use crate::corpus;
use gridcheck_engine::fits;
use gridcheck_operations::draw::Picture;
use gridcheck_operations::text::listed;
use gridcheck_report::{Table, row};

/// List the rules, or explain one with a drawn example
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridcheck rules 'sight.*'
  gridcheck rules sight.corner")]
pub struct Args {
    /// A rule's ID, or a pattern that several fit
    id: Option<String>,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let pattern = self.id.as_deref().unwrap_or("*");
        print(&match matching(pattern)[..] {
            [] => match listed(matching(&format!("*{pattern}*"))) {
                near if near.is_empty() => bail!("there is no rule {pattern:?}: `gridcheck rules` lists them"),
                near => bail!("there is no rule {pattern:?}, but there are: {near}"),
            },
            [rule] => explain(rule),
            ref rules => {
                let mut table = Table::new(&["rule", "standing", "statement"]);
                rules.iter().for_each(|rule| row!(table, rule, rule.standing(), rule.statement()));
                table.to_text()
            }
        })?;
        Ok(ExitCode::SUCCESS)
    }
}

fn matching(pattern: &str) -> Vec<Rule> {
    Rule::all().filter(|rule| fits(pattern, rule.id())).collect()
}

fn explain(rule: Rule) -> String {
    let origin = rule.spec().map(|spec| format!("{spec}: ")).unwrap_or_default();
    let mut lines = vec![format!("{rule} ({})", rule.standing()), rule.statement().into(), String::new()];
    lines.push(format!("Source: {origin}{}", rule.source()));
    lines.extend(rule.reason().map(|reason| format!("Why {}: {reason}", rule.standing())));
    lines.extend((!rule.operations().is_empty()).then(|| format!("Operations: {}", listed(rule.operations()))));
    let mutants = MUTANTS.iter().filter(|mutant| mutant.rule == rule);
    lines.extend(mutants.map(|it| format!("A way to break it: as if {} (mutant:{})", it.behaviour, it.name)));
    if let Some(example) = corpus::vectors().iter().find(|vector| vector.rules.first() == Some(&rule)) {
        lines.push(format!("\nExample: {}", example.name));
        lines.push(Picture::of_example(&example.case, &example.expect).to_text().trim_end().into());
    }
    lines.join("\n") + "\n"
}
