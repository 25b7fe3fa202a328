//! `mutants`: runs the real gate on each mutant, to measure what the suite can catch.

use anyhow::Result;
use gridcheck_mutants::{Mutant, NEEDS_PROOF};
use rayon::prelude::*;

use crate::candidate::Candidate;
use crate::plan::Effort;
use crate::progress::Progress;
use crate::prove::prove;
use crate::report::{CandidateReport, Finding, Strength, Table};
use crate::run::{self, DEFAULT_SEED, Options};
use gridcheck_operations::case::Case;
use gridcheck_operations::draw::question;
use gridcheck_operations::text::{listed, shorten};

const STRATEGIES: [&str; 7] = ["corpus", "enumeration", "few walls", "directed", "proptest", "maps", "prove"];

pub struct Trial {
    pub mutant: &'static Mutant,
    report: CandidateReport,
}

pub fn try_all(mutants: &[&'static Mutant], progress: &Progress) -> Result<Vec<Trial>> {
    progress.begin("mutants", mutants.len());
    mutants.par_iter().with_max_len(1).map(|mutant| Trial::run(mutant).inspect(|_| progress.step())).collect()
}

impl Trial {
    /// At the effort that an outside program gets, and then, if it is the one that takes a proof, with `prove`.
    pub fn run(mutant: &'static Mutant) -> Result<Self> {
        let (candidates, quiet) = ([Candidate::mutant(mutant)], Progress::new(false));
        let options = Options { effort: Some(Effort::Quick), ..Options::default() };
        let mut report = run::check(&candidates, &options, &quiet)?.report().candidates.remove(0);
        if mutant.name == NEEDS_PROOF {
            report.findings.append(&mut prove(&candidates, None, DEFAULT_SEED, &quiet).candidates[0].findings);
        }
        Ok(Self { mutant, report })
    }

    /// The finding under the mutant's own rule.
    pub fn kill(&self) -> Option<&Finding> {
        self.report.findings.iter().find(|finding| finding.rule == self.mutant.rule.id())
    }

    pub fn outcome(&self) -> &'static str {
        match self.kill() {
            Some(_) => "killed",
            None if self.report.findings.is_empty() => "SURVIVED",
            None => "MISFILED",
        }
    }

    pub fn other_rules(&self) -> String {
        listed(self.report.findings.iter().map(|finding| &finding.rule).filter(|&rule| rule != self.mutant.rule.id()))
    }

    fn strategy(&self, phase: &str) -> &'static str {
        let is_exhaustive =
            self.report.coverage.iter().any(|it| it.name == phase && it.strength == Strength::Exhaustive);
        match STRATEGIES.iter().find(|&&strategy| strategy == phase) {
            Some(strategy) => strategy,
            None if phase.starts_with("map ") => "maps",
            None if phase.contains("-wall") => "few walls",
            None if is_exhaustive => "enumeration",
            None => "directed",
        }
    }
}

/// Mutants by strategies, with the smallest witness of each.
pub fn matrix(trials: &[Trial]) -> Table {
    let header = [&["mutant", "behaves as if", "outcome"], &STRATEGIES[..], &["smallest witness", "also filed under"]];
    let mut table = Table::new(&header.concat());
    for trial in trials {
        let phases = trial.report.findings.iter().flat_map(|finding| &finding.found_by);
        let found: Vec<_> = phases.map(|phase| trial.strategy(phase)).collect();
        let witness = trial.kill().map(|it| it.cases.iter().map(in_a_line).collect::<Vec<_>>().join("; then "));
        let mut row = vec![trial.mutant.name.clone(), trial.mutant.behaviour.into(), trial.outcome().into()];
        row.extend(STRATEGIES.map(|strategy| if found.contains(&strategy) { "x" } else { "" }.into()));
        row.extend([witness.unwrap_or_default(), trial.other_rules()]);
        table.rows.push(row);
    }
    table
}

fn in_a_line(case: &Case) -> String {
    match case {
        Case::Terrain(scene, _) if scene.map.wall_count() > 0 => {
            format!("{}, walls {}", question(case), shorten(&listed(scene.map.walls()), 40))
        }
        _ => question(case),
    }
}

/// With `UPDATE=1` this draws it again.
#[test]
fn the_picture_in_the_readme_is_a_real_finding() {
    let trial =
        Trial::run(gridcheck_mutants::MUTANTS.iter().find(|mutant| mutant.name == "sight.hex-vertex/open").unwrap())
            .unwrap();
    let finding = trial.kill().unwrap();
    let mut picture = crate::report::pictures::pictures(finding, ["expected", "actual"]).remove(0);
    picture.question.splice(..0, [format!("FAIL {}", finding.rule), finding.statement.clone()]);
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/finding.svg");
    if std::env::var_os("UPDATE").is_some() {
        std::fs::write(path, picture.to_svg_file()).unwrap();
    }
    assert_eq!(std::fs::read_to_string(path).unwrap(), picture.to_svg_file());
}
