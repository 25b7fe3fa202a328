//! `gridcheck diff`.

use std::process::ExitCode;

use anyhow::{Context, Result};

use super::common::{MapArgs, ReportArgs, SeedArgs, TimeoutArgs};
use crate::diff::Diff;
use crate::plan::Effort;
use crate::progress::Progress;
use crate::report::Report;

/// Find the smallest cases on which two implementations answer differently
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  gridcheck diff --old 'python3 old/adapter.py' --new 'python3 adapter.py' --map level.txt")]
pub struct Args {
    /// The one that is taken to be right: a built-in name, or a command
    #[arg(long, value_name = "NAME OR COMMAND")]
    old: String,
    /// The one that is compared with it
    #[arg(long, value_name = "NAME OR COMMAND")]
    new: String,
    /// How much of the plan of `check` to do
    #[arg(long, value_enum, default_value = "quick")]
    effort: Effort,
    #[command(flatten)]
    seed: SeedArgs,
    #[command(flatten)]
    patience: TimeoutArgs,
    #[command(flatten)]
    maps: MapArgs,
    #[command(flatten)]
    output: ReportArgs,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        self.output.prepare()?;
        let maps = self.maps.load()?;
        let old = self.patience.name_or_command(&self.old).context("--old")?;
        let new = self.patience.name_or_command(&self.new).context("--new")?;
        let mut diff = Diff::new(&old, &self.old, &new);
        diff.search(self.effort, self.seed.seed, &maps, &Progress::new(true));
        let mut settings = vec![format!("--effort {}", self.effort.name())];
        settings.extend(maps.iter().map(|game| format!("--map {}", game.name)));
        self.output.conclude(&Report::new("diff", self.seed.seed, settings, vec![diff.report()]))
    }
}
