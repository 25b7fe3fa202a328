//! A headless Brandy process that cannot outlive its owner.

use std::io::{self, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use anyhow::{Context, Result};

/// Time is counted in ticks, so a machine that was suspended for a while does not look like an endless loop.
const TICK: Duration = Duration::from_millis(100);
const TICKS_BEFORE_KILL: u32 = 5;
const SCREEN_TAIL_BYTES: usize = 4096;

pub(super) struct Process {
    pub(super) input: ChildStdin,
    pub(super) output: BufReader<ChildStdout>,
    watched: Arc<Mutex<Watched>>,
    screen: Option<JoinHandle<String>>,
}

struct Watched {
    child: Child,
    /// The ticks before the kill, while an answer is awaited.
    ticks_left: Option<u32>,
}

impl Process {
    /// Runs the program in `file`. Its `PRINT` does not reach the pipes; it must open them as files.
    pub(super) fn spawn(file: &Path) -> Result<Self> {
        let mut command = Command::new("brandy");
        command.arg("-quit").arg(file).env("SDL_VIDEODRIVER", "dummy").env("SDL_AUDIODRIVER", "dummy");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        die_with_this_thread(&mut command);
        let mut child = command.spawn().context("cannot run `brandy`; install the Debian package `brandy`")?;
        let input = child.stdin.take().expect("stdin is piped");
        let output = BufReader::new(child.stdout.take().expect("stdout is piped"));
        let screen = child.stderr.take().expect("stderr is piped");
        let watched = Arc::new(Mutex::new(Watched { child, ticks_left: None }));
        let weak = Arc::downgrade(&watched);
        thread::spawn(move || {
            while weak.upgrade().map(|watched| lock(&watched).tick()).is_some() {
                thread::sleep(TICK);
            }
        });
        Ok(Self { input, output, watched, screen: Some(thread::spawn(|| tail(screen))) })
    }

    /// Sends `request` and runs `receive`. Past `limit` it presses Escape, and kills a Brandy that ignores that.
    /// The flag tells whether the limit was reached.
    pub(super) fn exchange<T>(
        &mut self,
        request: &[u8],
        limit: Duration,
        receive: impl FnOnce(&mut BufReader<ChildStdout>) -> io::Result<T>,
    ) -> (io::Result<T>, bool) {
        lock(&self.watched).ticks_left = Some(limit.div_duration_f32(TICK) as u32 + TICKS_BEFORE_KILL);
        let received = self.input.write_all(request).and_then(|()| receive(&mut self.output));
        let ticks_left = lock(&self.watched).ticks_left.take();
        (received, ticks_left.is_some_and(|ticks| ticks <= TICKS_BEFORE_KILL))
    }

    /// Ends the process, and gives the tail of its standard error, to which a program can `*SPOOL` its screen.
    pub(super) fn finish(mut self) -> String {
        let screen = self.screen.take();
        drop(self);
        screen.and_then(|reader| reader.join().ok()).unwrap_or_default()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let mut watched = lock(&self.watched);
        // These fail only if it has gone already.
        let _ = watched.child.kill();
        let _ = watched.child.wait();
    }
}

impl Watched {
    fn tick(&mut self) {
        let Some(ticks) = &mut self.ticks_left else { return };
        *ticks = ticks.saturating_sub(1);
        match *ticks {
            0 => drop(self.child.kill()),
            #[cfg(unix)]
            TICKS_BEFORE_KILL => {
                use rustix::process::{Pid, Signal, kill_process};
                let _ = kill_process(Pid::from_child(&self.child), Signal::INT);
            }
            _ => {}
        }
    }
}

fn lock(watched: &Mutex<Watched>) -> MutexGuard<'_, Watched> {
    watched.lock().unwrap_or_else(PoisonError::into_inner)
}

fn tail(mut stream: impl Read) -> String {
    let mut tail = Vec::new();
    while stream.by_ref().take(SCREEN_TAIL_BYTES as u64).read_to_end(&mut tail).is_ok_and(|count| count > 0) {
        tail.drain(..tail.len().saturating_sub(SCREEN_TAIL_BYTES));
    }
    String::from_utf8_lossy(&tail).into_owned()
}

/// After a SIGKILL no destructor runs, and a listing in an endless loop never sees its input end.
#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
fn die_with_this_thread(command: &mut Command) {
    use rustix::process::{Signal, set_parent_process_death_signal};
    use std::os::unix::process::CommandExt;
    // SAFETY: the closure makes one system call, and neither allocates nor takes a lock.
    unsafe { command.pre_exec(|| Ok(set_parent_process_death_signal(Some(Signal::KILL))?)) };
}

#[cfg(not(target_os = "linux"))]
fn die_with_this_thread(_: &mut Command) {}
