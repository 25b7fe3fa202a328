//! The command line. Each subcommand has its own file, with its arguments and a `run`.

mod adapter;
mod basic;
mod check;
mod common;
mod diff;
mod export;
mod laws;
mod mutants;
mod prove;
mod replay;
mod rules;
mod serve;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

/// Checks line of sight, field of view, fog, paths, ranges and picking against their specifications
#[derive(Parser)]
#[command(name = "gridcheck", version, after_help = HELP)]
enum Cli {
    Check(check::Args),
    Prove(prove::Args),
    Laws(laws::Args),
    Diff(diff::Args),
    Replay(replay::Args),
    Merge(check::MergeArgs),
    Adapter(adapter::Args),
    Basic(basic::Args),
    Serve(serve::Args),
    Rules(rules::Args),
    Mutants(mutants::Args),
    Tables(export::TablesArgs),
    Vectors(export::VectorsArgs),
    /// Print a script of completions for a shell
    #[command(
        after_help = "Example:\n  gridcheck completions bash > ~/.local/share/bash-completion/completions/gridcheck"
    )]
    Completions {
        /// The shell that will read it
        shell: clap_complete::Shell,
    },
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
        Cli::Laws(args) => args.run(),
        Cli::Diff(args) => args.run(),
        Cli::Replay(args) => args.run(),
        Cli::Completions { shell } => completions(shell),
        Cli::Tables(args) => args.run(),
        Cli::Vectors(args) => args.run(),
        Cli::Serve(args) => args.run(),
        Cli::Adapter(args) => args.run(),
        Cli::Basic(args) => args.run(),
    };
    outcome.unwrap_or_else(|error| {
        let _ = writeln!(io::stderr(), "gridcheck: {error:#}");
        ExitCode::from(2)
    })
}

fn completions(shell: clap_complete::Shell) -> anyhow::Result<ExitCode> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "gridcheck", &mut script);
    common::print(&String::from_utf8(script)?)?;
    Ok(ExitCode::SUCCESS)
}
