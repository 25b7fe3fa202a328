//! Progress on standard error: a bar in a terminal, and a line for each stage in a log.

use std::io::{self, IsTerminal, Write};
use std::time::Instant;

use gridcheck_engine::Progress;
use gridcheck_operations::text::printable;
use indicatif::{ProgressBar, ProgressStyle};

pub struct ShownProgress {
    bar: ProgressBar,
    /// When the run began, if it is logged.
    logged_since: Option<Instant>,
}

impl ShownProgress {
    pub fn new() -> Self {
        if !io::stderr().is_terminal() {
            return Self { bar: ProgressBar::hidden(), logged_since: Some(Instant::now()) };
        }
        let style = ProgressStyle::with_template("{elapsed_precise} {bar:30} {percent:>3}% {wide_msg}");
        Self { bar: ProgressBar::new(0).with_style(style.expect("the template is well formed")), logged_since: None }
    }
}

impl Progress for ShownProgress {
    fn begin(&self, stage: &str, steps: usize) {
        if let Some(since) = self.logged_since {
            let _ = writeln!(io::stderr(), "[{:6.1} s] {}", since.elapsed().as_secs_f64(), printable(stage));
        }
        self.bar.set_position(0);
        self.bar.set_length(steps as u64);
        self.bar.set_message(printable(stage));
    }

    fn step(&self) {
        self.bar.inc(1);
    }
}

impl Drop for ShownProgress {
    fn drop(&mut self) {
        self.begin("done", 0);
        self.bar.finish_and_clear();
    }
}
