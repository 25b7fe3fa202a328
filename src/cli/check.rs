//! `gridcheck check` and `gridcheck merge`.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use gridcheck_spec::Spec;

use super::common::{CandidateArgs, MapArgs, ReportArgs, SeedArgs};
use crate::candidate::Candidate;
use crate::plan::Effort;
use crate::progress::Progress;
use crate::report::{self, SHARD_FILE};
use crate::run::{self, Options, Results, Shard, known};

/// Compare implementations with the reference model
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridcheck check                                  the built-in optimised implementations
  gridcheck check --map level.tmx --effort quick   on a map of yours too
  gridcheck check --report out -- python3 adapter.py")]
pub struct Args {
    /// Only this specification; may be repeated
    #[arg(long, value_name = "ID", value_parser = spec_parser())]
    spec: Vec<Spec>,
    /// Only the rules whose IDs fit, such as 'sight.*'; may be repeated
    #[arg(long, value_name = "GLOB")]
    rule: Vec<String>,
    /// Leave out the rules that are only ruled, and the cases that they decide
    #[arg(long)]
    documented_only: bool,
    /// How much to do [default: standard, or quick for a program]
    #[arg(long, value_enum)]
    effort: Option<Effort>,
    /// A file of rule IDs that may fail, and must
    #[arg(long, value_name = "FILE")]
    known_failures: Option<PathBuf>,
    /// Write the rules that failed to a file for --known-failures
    #[arg(long, value_name = "FILE", conflicts_with = "shard")]
    write_known_failures: Option<PathBuf>,
    /// Do only part I of N, from 1/N, for `gridcheck merge` to add up
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
    #[command(flatten)]
    seed: SeedArgs,
    #[command(flatten)]
    maps: MapArgs,
    #[command(flatten)]
    output: ReportArgs,
    #[command(flatten)]
    candidates: CandidateArgs,
}

fn spec_parser() -> impl TypedValueParser<Value = Spec> {
    PossibleValuesParser::new(Spec::ALL.iter().map(|spec| spec.name()))
        .try_map(|name| Spec::from_name(&name).ok_or("unknown"))
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        self.output.prepare()?;
        self.output.report.iter().try_for_each(|directory| report::remove(&directory.join(SHARD_FILE)))?;
        let options = Options {
            effort: self.effort,
            seed: self.seed.seed,
            specs: self.spec,
            rules: self.rule,
            documented_only: self.documented_only,
            maps: self.maps.load()?,
            shard: self.shard.unwrap_or(Shard::WHOLE),
            known_failures: self.known_failures.as_deref().map(known::load).transpose()?.unwrap_or_default(),
        };
        let candidates = self.candidates.candidates(Candidate::optimised)?;
        let results = run::check(&candidates, &options, &Progress::new(true))?;
        let report = results.report();
        let exit_code = self.output.conclude(&report)?;
        if let (Some(directory), Some(_)) = (&self.output.report, self.shard) {
            results.save(directory)?;
        }
        self.write_known_failures.iter().try_for_each(|path| known::save(&report, path))?;
        Ok(exit_code)
    }
}

/// Add up the shards of a check into the report of one whole run
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  parallel gridcheck check --shard {}/4 --report shard-{} ::: 1 2 3 4
  gridcheck merge shard-* --report whole")]
pub struct MergeArgs {
    /// The report folder of each shard
    #[arg(value_name = "DIR", required = true)]
    shards: Vec<PathBuf>,
    #[command(flatten)]
    output: ReportArgs,
}

impl MergeArgs {
    pub fn run(self) -> Result<ExitCode> {
        self.output.prepare()?;
        self.output.conclude(&Results::merge(&self.shards)?.report())
    }
}
