//! Runs a user's numbered listing on a real BASIC interpreter.
//!
//! This crate is a part of the `gridcheck` program, and may change in any release.

#![forbid(unsafe_code)]

mod brandy;
mod fault;
mod interface;
mod listing;
mod spectrum;
pub mod whole;
mod words;

use std::path::Path;

use anyhow::{Context, Result};
use gridcheck_spec::{BasicInput, LineOutput, PathOutput};

use fault::Fault;
use gridcheck_operations::case::{Reply, Value};
use interface::{INPUT_COUNT, Variable};
use listing::Listing;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Dialect {
    /// BBC BASIC, on the `brandy` interpreter
    Bbc,
    /// Sinclair BASIC, from a ROM file on an emulated Z80
    Spectrum,
}

/// A BASIC that holds one listing, and keeps its variables from one call to the next.
trait Interpreter {
    /// Sets the inputs, fills the outputs with junk and calls the routine. Gives the inputs as it left them, and
    /// then the outputs.
    fn call(&mut self, inputs: &[f64; INPUT_COUNT]) -> Result<Vec<f64>, Fault>;
}

/// The results of one of the two routines.
pub trait Outputs {
    const VARIABLES: &[Variable];

    /// Takes the numbers in the order of [`Self::VARIABLES`].
    fn value(next: impl FnMut() -> i32) -> Value;
}

impl Outputs for LineOutput {
    const VARIABLES: &[Variable] = interface::LINE_OUTPUTS;

    fn value(mut next: impl FnMut() -> i32) -> Value {
        Value::Line(Self { reached: next(), error: next(), count: next(), trace: std::array::from_fn(|_| next()) })
    }
}

impl Outputs for PathOutput {
    const VARIABLES: &[Variable] = interface::PATH_OUTPUTS;

    fn value(mut next: impl FnMut() -> i32) -> Value {
        let [found, error, length, first_step, count] = std::array::from_fn(|_| next());
        let [distances, parents, queue] = std::array::from_fn(|_| std::array::from_fn(|_| next()));
        Value::Path(Self { found, error, length, first_step, count, distances, parents, queue })
    }
}

/// A listing that is loaded and ready to be called. Each has an interpreter to itself, since the two routines use
/// the same lines and names.
pub struct Program<O> {
    interpreter: Box<dyn Interpreter>,
    outputs: std::marker::PhantomData<O>,
}

impl<O: Outputs> Program<O> {
    pub fn load(file: &Path, dialect: Dialect, rom: Option<&Path>) -> Result<Self> {
        let read =
            |last_line| Listing::read(file, last_line).with_context(|| format!("cannot use the listing {file:?}"));
        let interpreter: Box<dyn Interpreter> = match dialect {
            Dialect::Bbc => Box::new(brandy::Brandy::start(read(brandy::LAST_USER_LINE)?, O::VARIABLES)?),
            Dialect::Spectrum => {
                Box::new(spectrum::Spectrum::start(read(spectrum::LAST_USER_LINE)?, O::VARIABLES, rom)?)
            }
        };
        Ok(Self { interpreter, outputs: std::marker::PhantomData })
    }

    /// The results of one call, with the inputs as it left them.
    pub fn answer(&mut self, input: &BasicInput) -> Reply {
        self.call(input).unwrap_or_else(|fault| match fault {
            Fault::Unrepresentable(_) => Value::Skip(fault.to_string()).into(),
            _ => Value::crash(fault.to_string()).into(),
        })
    }

    fn call(&mut self, input: &BasicInput) -> Result<Reply, Fault> {
        let inputs = interface::flatten(input);
        if let Some(&number) = inputs.iter().find(|number| !number.is_finite()) {
            return Err(Fault::Unrepresentable(number));
        }
        let numbers = self.interpreter.call(&inputs)?;
        let (after, results) = numbers.split_at(INPUT_COUNT);
        if let Some(at) = results.iter().position(|&number| f64::from(number as i32) != number) {
            let name = &interface::element_names(O::VARIABLES)[at];
            return Err(Fault::Broken(format!(
                "the call left {name}={:?}; a result is a small whole number",
                results[at]
            )));
        }
        let mut results = results.iter().map(|&number| number as i32);
        let mut reply = Reply::from(O::value(|| results.next().expect("a number for each output")));
        reply.after = Some(interface::unflatten(after));
        Ok(reply)
    }
}
