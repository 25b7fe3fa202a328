//! `gridcheck adapter`.

use std::process::ExitCode;

use anyhow::Result;

use super::common::print;

/// Print a working adapter, with the place for your own code marked
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridcheck adapter python > adapter.py
  gridcheck check -- python3 adapter.py

  gridcheck adapter javascript --op route > adapter.js
  gridcheck check -- node adapter.js")]
pub struct Args {
    /// The language of your code
    #[arg(value_enum, ignore_case = true)]
    language: Language,

    /// What your code works out
    #[arg(long, value_enum, ignore_case = true, default_value = "sight")]
    op: Starter,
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
    #[value(aliases = ["c#", "cs"])]
    Csharp,
    Lua,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Starter {
    /// Line of sight and field of view
    #[value(alias = "fov")]
    Sight,
    /// A cheapest route between two cells
    Route,
    /// The least cost from one cell to every other
    Field,
    /// The cells of a straight line
    Trace,
}

/// The starter in one language, from the folder that holds an operation's starters.
macro_rules! starter {
    ($folder:literal, $language:expr) => {
        match $language {
            Language::Python => include_str!(concat!("../../candidates/adapters/", $folder, "/adapter.py")),
            Language::Javascript => include_str!(concat!("../../candidates/adapters/", $folder, "/adapter.js")),
            Language::C => include_str!(concat!("../../candidates/adapters/", $folder, "/adapter.c")),
            Language::Rust => include_str!(concat!("../../candidates/adapters/", $folder, "/adapter.rs")),
            Language::Csharp => include_str!(concat!("../../candidates/adapters/", $folder, "/adapter.cs")),
            Language::Lua => include_str!(concat!("../../candidates/adapters/", $folder, "/adapter.lua")),
        }
    };
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        print(match self.op {
            Starter::Sight => starter!("starters", self.language),
            Starter::Route => starter!("starters/route", self.language),
            Starter::Field => starter!("starters/field", self.language),
            Starter::Trace => starter!("starters/trace", self.language),
        })?;
        Ok(ExitCode::SUCCESS)
    }
}
