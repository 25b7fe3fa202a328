//! The command line. Each subcommand has its own file, with its arguments and a `run`.

mod adapter;
mod basic;
mod check;
mod common;
mod mutants;
mod prove;
mod rules;
mod serve;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;

/// Checks line of sight, field of view, fog, paths, ranges and picking against their specifications
#[derive(Parser)]
#[command(name = "gridcheck", version, after_help = HELP)]
enum Cli {
    Check(check::Args),
    Merge(check::MergeArgs),
    Prove(prove::Args),
    Mutants(mutants::Args),
    Rules(rules::Args),
    Serve(serve::Args),
    Adapter(adapter::Args),
    Basic(basic::Args),
}

const HELP: &str = "\
Examples:
  gridcheck check                          check the built-in optimised implementations
  gridcheck adapter python > adapter.py    start an adapter for your own code
  gridcheck check -- python3 adapter.py    check it

Exit codes: 0 all done and nothing found, 1 a finding, 2 no verdict.";

/// Runs the `gridcheck` program.
pub fn main() -> ExitCode {
    let outcome = match Cli::parse() {
        Cli::Check(args) => args.run(),
        Cli::Merge(args) => args.run(),
        Cli::Prove(args) => args.run(),
        Cli::Mutants(args) => args.run(),
        Cli::Rules(args) => args.run(),
        Cli::Serve(args) => args.run(),
        Cli::Adapter(args) => args.run(),
        Cli::Basic(args) => args.run(),
    };
    outcome.unwrap_or_else(|error| {
        let _ = writeln!(io::stderr(), "gridcheck: {error:#}");
        ExitCode::from(2)
    })
}
