//! `gridcheck adapter`.

use std::process::ExitCode;

use anyhow::Result;

use super::common::print;

/// Print a working adapter, with the place for your own code marked
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  gridcheck adapter python > adapter.py
  gridcheck check -- python3 adapter.py")]
pub struct Args {
    /// The language of your code
    #[arg(value_enum, ignore_case = true)]
    language: Language,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Language {
    #[value(alias = "py")]
    Python,
    #[value(alias = "js")]
    Javascript,
    C,
    #[value(alias = "rs")]
    Rust,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let starter = match self.language {
            Language::Python => include_str!("../../candidates/adapters/starters/adapter.py"),
            Language::Javascript => include_str!("../../candidates/adapters/starters/adapter.js"),
            Language::C => include_str!("../../candidates/adapters/starters/adapter.c"),
            Language::Rust => include_str!("../../candidates/adapters/starters/adapter.rs"),
        };
        print(starter)?;
        Ok(ExitCode::SUCCESS)
    }
}
