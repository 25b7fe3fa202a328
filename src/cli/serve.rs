//! `gridcheck serve`.

use std::io;
use std::process::ExitCode;

use anyhow::Result;

use super::common::RulesetArgs;
use crate::built_in;
use gridcheck_engine::candidate::serve;

/// Answer the protocol on standard input and output
#[derive(clap::Args)]
#[command(after_help = r#"Example:
  echo '{"op":"sight","kind":"square8","map":[".#",".."],"from":[0,0],"to":[1,1]}' | gridcheck serve"#)]
pub struct Args {
    /// The built-in implementation that answers
    #[arg(long, value_name = "NAME", default_value = "reference")]
    candidate: String,
    #[command(flatten)]
    ruleset: RulesetArgs,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let candidate = built_in::named(&self.candidate, self.ruleset.load()?)?;
        let mut instance = candidate.start();
        serve(&candidate.declaration, io::stdin(), io::stdout(), |case| instance.ask(case).clone())?;
        Ok(ExitCode::SUCCESS)
    }
}
