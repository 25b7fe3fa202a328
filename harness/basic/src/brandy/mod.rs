//! BBC BASIC, on the Matrix Brandy interpreter.

mod driver;
mod process;
mod spelling;

use std::{io::Write, time::Duration};

use anyhow::{Result, bail};

use super::interface::{INPUT_COUNT, INPUTS, Variable};
use super::{Fault, Interpreter, listing::Listing};
pub(super) use driver::LAST_USER_LINE;
use driver::{GUARD_LINE, Record};
use process::Process;

const START_LIMIT: Duration = Duration::from_secs(20);
const CALL_LIMIT: Duration = Duration::from_secs(2);

pub(super) struct Brandy {
    program: String,
    last_line: u32,
    /// How many numbers come back from a call.
    count: usize,
    /// `None` after a call that it did not survive. The next call starts another.
    process: Option<Process>,
}

impl Brandy {
    pub(super) fn start(mut listing: Listing, outputs: &[Variable]) -> Result<Self> {
        let interface = [INPUTS, outputs].concat();
        spelling::respell(&mut listing, &interface);
        spelling::trap_stops(&mut listing);
        let program = driver::program(&listing, outputs);
        let process = Some(launch(&program)?);
        let count = interface.iter().map(|variable| variable.count()).sum();
        Ok(Self { program, last_line: listing.last_line(), count, process })
    }

    fn error(&self, line: u32, report: String) -> Fault {
        match line {
            GUARD_LINE => Fault::NoReturn { line: self.last_line },
            _ => Fault::Error { line, report },
        }
    }
}

impl Interpreter for Brandy {
    fn call(&mut self, inputs: &[f64; INPUT_COUNT]) -> Result<Vec<f64>, Fault> {
        let mut process = match self.process.take() {
            Some(process) => process,
            None => launch(&self.program).map_err(|error| Fault::Broken(format!("{error:#}")))?,
        };
        let limit = || format!("{} seconds", CALL_LIMIT.as_secs());
        match process.exchange(&driver::request(inputs), CALL_LIMIT, |pipe| driver::read_record(pipe, self.count)) {
            // A process that was sent Escape is not used again, even if its answer came first.
            (Ok(Record::Numbers(numbers)), late) => {
                self.process = (!late).then_some(process);
                Ok(numbers)
            }
            (Ok(Record::Error { line, report }), false) => {
                self.process = Some(process);
                Err(self.error(line, report))
            }
            (Ok(Record::Error { line, .. }), true) => Err(Fault::Endless { line, limit: limit() }),
            (Err(_), true) => Err(Fault::Stuck { limit: limit() }),
            (Err(_), false) => Err(match fatal_error(&process.finish()) {
                Some((line, report)) => self.error(line, report),
                None => Fault::Broken("Brandy exited during the call".to_owned()),
            }),
        }
    }
}

/// Starts the program and waits until it is ready for a call.
fn launch(program: &str) -> Result<Process> {
    let mut file = tempfile::NamedTempFile::new()?;
    file.write_all(program.as_bytes())?;
    let mut process = Process::spawn(file.path())?;
    match process.exchange(&[], START_LIMIT, |pipe| driver::read_record(pipe, 0)).0 {
        Ok(Record::Numbers(_)) => Ok(process),
        Ok(Record::Error { report, .. }) => bail!("Brandy cannot make the listing's arrays: {report}"),
        Err(_) => {
            let log = process.finish();
            let last = log.lines().rfind(|line| !line.trim().is_empty() && !line.starts_with("heap.c:"));
            let reason = last.unwrap_or("it gave no reason; is one of the lines too long for it?");
            bail!("Brandy did not start the listing: {}", reason.escape_debug())
        }
    }
}

#[cfg(test)]
pub(super) fn run_program(text: &str) -> Result<String> {
    let mut file = tempfile::NamedTempFile::new()?;
    write!(file, "0 OSCLI \"SPOOL /dev/stdout\"\n{text}")?;
    let read = |pipe: &mut _| {
        let mut screen = Vec::new();
        std::io::Read::read_to_end(pipe, &mut screen).map(|_| screen)
    };
    let (screen, late) = Process::spawn(file.path())?.exchange(&[], Duration::from_secs(120), read);
    let screen = String::from_utf8_lossy(&screen?).replace('\r', "");
    // Brandy puts these control codes before a report, and a prompt after everything.
    let (printed, report) = screen.split_once("\x06\x04").unwrap_or((screen.trim_end_matches('>'), ""));
    match fatal_error(report) {
        _ if late => bail!("the program did not end. It printed:\n{printed}"),
        Some((line, report)) if report != "STOP" => bail!("{}. It printed:\n{printed}", Fault::Error { line, report }),
        _ => Ok(printed.to_owned()),
    }
}

/// Finds an error that `ON ERROR` cannot trap, such as a full stack, on Brandy's screen.
fn fatal_error(screen: &str) -> Option<(u32, String)> {
    screen.lines().rev().find_map(|text| {
        let (report, line) = text.trim().rsplit_once(" at line ")?;
        Some((line.parse().ok()?, report.to_owned()))
    })
}
