//! `gridcheck laws`.

use std::process::ExitCode;

use anyhow::Result;

use super::common::{CandidateArgs, MapArgs, ReportArgs, SeedArgs};
use crate::candidate::Candidate;
use crate::laws::{Law, survey};
use crate::progress::Progress;
use crate::report::Report;
use gridcheck_operations::text::listed;

/// Search sight code that follows rules of its own for one-way sight, leaks and lopsided views
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridcheck laws -- python3 adapter.py                              print its profile
  gridcheck laws --claim reciprocity,mirror -- python3 adapter.py   fail if either is broken")]
pub struct Args {
    /// The laws that must hold. A breach of any other is shown, and does not fail the run
    #[arg(long, value_name = "LAW,...", value_enum, value_delimiter = ',', ignore_case = true)]
    claim: Vec<Law>,
    #[command(flatten)]
    seed: SeedArgs,
    #[command(flatten)]
    maps: MapArgs,
    #[command(flatten)]
    output: ReportArgs,
    #[command(flatten)]
    candidates: CandidateArgs,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        self.output.prepare()?;
        let (maps, seed) = (self.maps.load()?, self.seed.seed);
        let candidates = self.candidates.candidates(|| vec![Candidate::fast()])?;
        let reports = candidates.iter().map(|it| survey(it, &self.claim, &maps, seed, &Progress::new(true))).collect();
        let mut settings: Vec<_> = maps.iter().map(|game| format!("--map {}", game.name)).collect();
        let claims = listed(self.claim.iter().map(|law| law.name())).replace(' ', "");
        settings.extend((!claims.is_empty()).then(|| format!("--claim {claims}")));
        self.output.conclude(&Report::new("laws", seed, settings, reports))
    }
}
