//! The runner's side of the protocol, and what to tell a user whose child does not keep it.

use std::path::Path;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::{Result, anyhow};
use gridcheck_spec::{Declaration, Rule};

use super::process::{Process, Silence};
use gridcheck_operations::case::{Aftermath, Breakdown, Case, Reply, Value};
use gridcheck_operations::text::{printable, shorten};
use gridcheck_operations::wire::{MAX_LINE, read_hello, read_reply, write_line};

/// Requests go out in pieces of about this size, so that the child works while the next piece is written.
const PIECE: usize = 16 << 10;
/// How long a child has, after its input is closed, to show what it had held back.
const GRACE: Duration = Duration::from_secs(1);
/// Starting an interpreter can take longer than a tight `--timeout` allows for one reply.
const LEAST_START_TIME: Duration = Duration::from_secs(5);

const FLUSH: &str = "it held its output back until its input ended: flush standard output after every line";

#[derive(Clone)]
pub struct Command {
    argv: Vec<String>,
    timeout: Duration,
    /// The process that said the first hello, until a session takes it.
    greeted: Arc<Mutex<Option<Process>>>,
}

impl Command {
    pub fn greet(argv: &[String], timeout: Duration) -> Result<(Self, Declaration)> {
        let mut command = Self { argv: argv.to_vec(), timeout, greeted: Arc::default() };
        let (process, declaration) = command.launch().map_err(|breakdown| {
            let log: String = breakdown.stderr.lines().map(|line| format!("\n  stderr: {}", printable(line))).collect();
            anyhow!("`{}` {}{log}", printable(&argv.join(" ")), printable(&breakdown.message))
        })?;
        command.greeted = Arc::new(Mutex::new(Some(process)));
        Ok((command, declaration))
    }

    pub fn with_timeout_at_most(&self, timeout: Duration) -> Self {
        Self { timeout: self.timeout.min(timeout), ..self.clone() }
    }

    fn launch(&self) -> Result<(Process, Declaration), Breakdown> {
        let failed =
            |message, stderr| Breakdown { rule: Rule::RUN_CRASH, message, stderr, aftermath: Aftermath::Hopeless };
        let mut process = Process::spawn(&self.argv)
            .map_err(|error| failed(format!("could not be started: {error}"), String::new()))?;
        let name = Path::new(&self.argv[0]).file_name().unwrap_or_default().to_string_lossy();
        let timeout = self.timeout.max(LEAST_START_TIME);
        let problem = match process.read_line(timeout) {
            Ok(line) => match read_hello(line, &name) {
                Ok(declaration) => return Ok((process, declaration)),
                Err(error) => format!("{error}; its first line was {}", quoted(line)),
            },
            Err(silence) => explain(&mut process, silence, timeout).message,
        };
        let hello = r#"{"protocol":1,"name":"mine","ops":["sight"]}"#;
        Err(failed(
            format!("never said hello: {problem}. A child begins with a line like {hello}"),
            process.into_stderr(),
        ))
    }
}

pub struct Child {
    command: Command,
    samples: bool,
    process: Option<Process>,
}

impl Child {
    pub(super) fn new(command: Command, samples: bool) -> Self {
        let process = command.greeted.lock().ok().and_then(|mut greeted| greeted.take());
        Self { command, samples, process }
    }

    pub(super) fn ask_all(&mut self, cases: &[Case], each: &mut dyn FnMut(usize, &Reply) -> bool) -> usize {
        let mut answered = 0;
        let outcome = self.converse(cases, &mut |reply| {
            answered += 1;
            each(answered - 1, reply)
        });
        let Err(breakdown) = outcome else { return answered };
        each(answered, &Value::Breakdown(breakdown).into());
        answered + 1
    }

    fn converse(&mut self, cases: &[Case], each: &mut dyn FnMut(&Reply) -> bool) -> Result<(), Breakdown> {
        if cases.is_empty() {
            return Ok(());
        }
        let mut process = self.process.take().map_or_else(|| self.command.launch().map(|(process, _)| process), Ok)?;
        let mut piece = Vec::new();
        for case in cases {
            write_line(&mut piece, case);
            if piece.len() >= PIECE {
                process.send(std::mem::replace(&mut piece, Vec::with_capacity(2 * PIECE)));
            }
        }
        process.send(piece);

        let timeout = self.command.timeout;
        for case in cases {
            let breakdown = match process.read_line(timeout) {
                Ok(line) => match read_reply(line, case, self.samples) {
                    Ok(reply) if each(&reply) => continue,
                    // Requests are still in flight, so this process is of no more use.
                    Ok(_) => return Ok(()),
                    Err(error) => stopped(Rule::RUN_REPLY, stray(line, &error.0)),
                },
                Err(silence) => explain(&mut process, silence, timeout),
            };
            return Err(Breakdown { stderr: process.into_stderr(), ..breakdown });
        }
        self.process = Some(process);
        Ok(())
    }

    pub(super) fn finish(self) -> Option<Reply> {
        let mut process = self.process?;
        process.close_input();
        let extra = process.read_line(GRACE).ok().filter(|line| !line.trim_ascii().is_empty())?;
        let message = stray(extra, "it wrote more lines than it was sent");
        Some(Value::Breakdown(Breakdown { stderr: process.into_stderr(), ..stopped(Rule::RUN_REPLY, message) }).into())
    }
}

fn stopped(rule: Rule, message: String) -> Breakdown {
    Breakdown { rule, message, stderr: String::new(), aftermath: Aftermath::Stopped }
}

fn quoted(line: &[u8]) -> String {
    format!("`{}`", shorten(&String::from_utf8_lossy(&line[..line.len().min(1000)]), 120))
}

fn stray(line: &[u8], problem: &str) -> String {
    let advice = if line.starts_with(b"{") { "" } else { " (debug output belongs on standard error)" };
    format!("{problem}; the line was {}{advice}", quoted(line))
}

fn explain(process: &mut Process, silence: Silence, timeout: Duration) -> Breakdown {
    match silence {
        Silence::LineTooLong => {
            stopped(Rule::RUN_REPLY, format!("it wrote a line of over {} MiB with no end", MAX_LINE >> 20))
        }
        Silence::Ended => match process.exit_status() {
            Some(status) => stopped(Rule::RUN_CRASH, format!("it ended instead of answering ({status})")),
            None => stopped(Rule::RUN_CRASH, "it closed its standard output instead of answering".into()),
        },
        Silence::TimedOut => {
            let unfinished = process.unfinished_line();
            if !unfinished.is_empty() {
                return stopped(Rule::RUN_HANG, format!("it wrote {} and never ended the line", quoted(unfinished)));
            }
            let waited = format!("it wrote nothing for {} s", timeout.as_secs_f64());
            // A child that is merely late may answer now too, but one that buffers answers and ends at once.
            process.close_input();
            if process.read_line(GRACE).is_ok() {
                let message = format!("{waited}. Unless it is that slow (see --timeout), {FLUSH}");
                return Breakdown { aftermath: Aftermath::Hopeless, ..stopped(Rule::RUN_HANG, message) };
            }
            stopped(
                Rule::RUN_HANG,
                format!("{waited} (--timeout gives it longer; a child must flush after every line)"),
            )
        }
    }
}
