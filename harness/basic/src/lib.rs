//! Runs a user's numbered listing on a real BASIC interpreter.
//!
//! This crate is a part of the `gridcheck` program, and may change in any release.

#![forbid(unsafe_code)]

mod brandy;
mod commodore;
mod fault;
mod interface;
mod listing;
mod spectrum;
pub mod whole;
mod words;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use gridcheck_spec::game_rules::BasicSide;
use gridcheck_spec::{LargeLineOutput, LargePathOutput};

use commodore::Translation;
use fault::Fault;
use gridcheck_operations::case::{BasicArgs, Reply, Routine, Value};
use listing::Listing;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Dialect {
    /// BBC BASIC, on the `brandy` interpreter
    Bbc,
    /// Sinclair BASIC, from a ROM file on an emulated Z80
    Spectrum,
    /// Commodore BASIC V2, read as a C64 reads it and run on `brandy`
    C64,
}

/// A BASIC that holds one listing, and keeps its variables from one call to the next.
trait Interpreter {
    /// Sets the inputs, fills the outputs with junk and calls the routine. Gives the inputs as it left them, and
    /// then the outputs.
    fn call(&mut self, inputs: &[f64]) -> Result<Vec<f64>, Fault>;
}

/// A listing that is loaded and ready to be called. Each has an interpreter to itself, since the two routines use
/// the same lines and names.
pub struct Program {
    routine: Routine,
    listing: Listing,
    dialect: Dialect,
    rom: Option<PathBuf>,
    /// The side that the interpreter's arrays are made for.
    side: BasicSide,
    interpreter: Box<dyn Interpreter>,
}

impl Program {
    /// Starts an interpreter with arrays for `side`.
    pub fn load(routine: Routine, file: &Path, dialect: Dialect, rom: Option<&Path>, side: BasicSide) -> Result<Self> {
        let last_line = match dialect {
            Dialect::Bbc => brandy::LAST_USER_LINE,
            Dialect::Spectrum => spectrum::LAST_USER_LINE,
            Dialect::C64 => commodore::LAST_USER_LINE,
        };
        let unusable = || format!("cannot use the listing {file:?}");
        let listing = Listing::read(file, last_line).with_context(unusable)?;
        if dialect == Dialect::C64 {
            Translation::of(&listing).with_context(unusable)?;
        }
        Self::start(routine, listing, dialect, rom, side)
    }

    /// What may explain a wrong answer, and is not plain from the listing.
    pub fn caveat(&self) -> Option<String> {
        (self.dialect == Dialect::C64).then(|| Translation::of(&self.listing).ok()?.collisions())?
    }

    fn start(
        routine: Routine,
        listing: Listing,
        dialect: Dialect,
        rom: Option<&Path>,
        side: BasicSide,
    ) -> Result<Self> {
        let (outputs, elements) = (interface::outputs(routine), side.elements());
        let interpreter: Box<dyn Interpreter> = match dialect {
            Dialect::Bbc => Box::new(brandy::Brandy::start(listing.clone(), outputs, elements)?),
            Dialect::Spectrum => Box::new(spectrum::Spectrum::start(listing.clone(), outputs, elements, rom)?),
            Dialect::C64 => Box::new(commodore::Commodore::start(&listing, outputs, elements)?),
        };
        Ok(Self { routine, listing, dialect, rom: rom.map(Path::to_owned), side, interpreter })
    }

    /// The results of one call, with the inputs as it left them. An array cannot be made twice, so a call for another
    /// side than the last starts the interpreter afresh.
    pub fn answer(&mut self, input: &BasicArgs) -> Reply {
        self.call(input).unwrap_or_else(|fault| match fault {
            Fault::Unrepresentable(_) => Value::Skip(fault.to_string()).into(),
            _ => Value::crash(fault.to_string()).into(),
        })
    }

    fn call(&mut self, input: &BasicArgs) -> Result<Reply, Fault> {
        let (inputs, side) = ([&input.scalars(), input.map()].concat(), input.side());
        if let Some(&number) = inputs.iter().find(|number| !number.is_finite()) {
            return Err(Fault::Unrepresentable(number));
        }
        if side != self.side {
            *self = Self::start(self.routine, self.listing.clone(), self.dialect, self.rom.as_deref(), side)
                .map_err(|error| Fault::Broken(format!("{error:#}")))?;
        }
        let numbers = self.interpreter.call(&inputs)?;
        let (after, results) = numbers.split_at(inputs.len());
        if let Some(at) = results.iter().position(|&number| f64::from(number as i32) != number) {
            let name = &interface::element_names(interface::outputs(self.routine), side.elements())[at];
            return Err(Fault::Broken(format!(
                "the call left {name}={:?}; a result is a small whole number",
                results[at]
            )));
        }
        let mut reply = Reply::from(value(self.routine, side.elements(), results));
        let (&scalars, map) = after.split_first_chunk().expect("the inputs come back");
        reply.after = Some(BasicArgs::new(side, scalars, map.iter().copied()));
        Ok(reply)
    }
}

/// Takes the numbers in the order of [`interface::outputs`].
fn value(routine: Routine, elements: usize, results: &[f64]) -> Value {
    let fill = |singles: &mut [&mut i32], arrays: &mut [&mut Vec<i32>]| {
        let places =
            singles.iter_mut().map(|single| &mut **single).chain(arrays.iter_mut().flat_map(|it| it.iter_mut()));
        places.zip(results).for_each(|(place, &number)| *place = number as i32);
    };
    match routine {
        Routine::Line => {
            let mut line = LargeLineOutput::new(elements);
            fill(&mut [&mut line.reached, &mut line.error, &mut line.count], &mut [&mut line.trace]);
            line.into()
        }
        Routine::Path => {
            let mut path = LargePathOutput::new(elements);
            let LargePathOutput { found, error, length, first_step, count, distances, parents, queue, .. } = &mut path;
            fill(&mut [found, error, length, first_step, count], &mut [distances, parents, queue]);
            path.into()
        }
    }
}
