//! `gridcheck mutants`.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use gridcheck_mutants::MUTANTS;

use super::common::print;
use crate::mutation::{matrix, try_all};
use crate::progress::Progress;
use crate::report::row;
use crate::report::{Table, remove, write_whole};
use crate::run::matching;

/// Check the suite itself: each deliberately wrong implementation must fail under its own rule
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridcheck mutants --report out
  gridcheck check --effort quick --candidate mutant:sight.corner/strict")]
pub struct Args {
    /// Only the mutants of the rules whose IDs fit
    #[arg(long, value_name = "GLOB", default_value = "*")]
    rule: String,
    /// List them, and run nothing
    #[arg(long, conflicts_with = "report")]
    list: bool,
    /// Write the matrix of mutants by strategies into this folder, as mutants.md and mutants.csv
    #[arg(long, value_name = "DIR")]
    report: Option<PathBuf>,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let rules = matching(&self.rule);
        let mutants: Vec<_> = MUTANTS.iter().filter(|mutant| rules.contains(mutant.rule)).collect();
        ensure!(!mutants.is_empty(), "no rule with a mutant fits {:?}", self.rule);
        if self.list {
            let mut table = Table::new(&["candidate", "behaves as if"]);
            mutants.iter().for_each(|mutant| row!(table, format!("mutant:{}", mutant.name), mutant.behaviour));
            print(&table.to_text())?;
            return Ok(ExitCode::SUCCESS);
        }
        let files = self.report.map(|directory| ["mutants.md", "mutants.csv"].map(|name| directory.join(name)));
        files.iter().flatten().try_for_each(|path| remove(path))?;

        let trials = try_all(&mutants, &Progress::new(true))?;
        let killed = trials.iter().filter(|trial| trial.kill().is_some()).count();
        let headline = format!("{killed} of {} mutants are reported under their own rules", trials.len());
        let mut table = Table::new(&["mutant", "outcome", "also filed under"]);
        trials.iter().for_each(|trial| row!(table, trial.mutant.name, trial.outcome(), trial.other_rules()));
        print(&format!("{}\n{}: {headline}\n", table.to_text(), if killed == trials.len() { "PASS" } else { "FAIL" }))?;
        if let Some([markdown, csv]) = files {
            let method = "Each was checked at `--effort quick`. An x marks a strategy that got a wrong answer from it. \
                          `prove` is tried only on the mutant that needs it.";
            write_whole(&markdown, &format!("# Mutants\n\n{headline}. {method}\n\n{}", matrix(&trials).to_markdown()))?;
            write_whole(&csv, &matrix(&trials).to_csv()?)?;
        }
        Ok(u8::from(killed < trials.len()).into())
    }
}
