//! `gridcheck laws`.

use std::process::ExitCode;

use anyhow::Result;
use gridcheck_engine::{Run, Settings};

use super::common::{CandidateArgs, MapArgs, SeedArgs, catch_interrupts};
use super::progress::ShownProgress;
use super::search::SearchArgs;
use crate::built_in;
use crate::laws::{self, Law};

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
    search: SearchArgs,
    #[command(flatten)]
    candidates: CandidateArgs,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let settings = self.search.begin()?;
        let settings = Settings { seed: self.seed.seed, maps: self.maps.load()?, ..settings };
        settings.selection.validate(&laws::claims(), "the laws in `gridcheck laws --help`")?;
        catch_interrupts();
        let candidates = self.candidates.candidates(settings.rules, |rules| vec![built_in::fast(rules)])?;
        let progress = ShownProgress::new();
        let run = Run::new(&settings, &progress);
        let records = candidates.iter().map(|candidate| laws::survey(candidate, &self.claim, &run)).collect();
        let claims = self.claim.iter().map(|law| law.name()).collect::<Vec<_>>().join(",");
        let results =
            run.finish("laws", Vec::from_iter((!claims.is_empty()).then(|| format!("--claim {claims}"))), records);
        drop(progress);
        self.search.conclude(&results)
    }
}
