//! A child process as a source of lines, with a deadline and bounded memory, that never outlives us.
//!
//! Each pipe has its own thread, so no pipe that fills up can stop another from being served.

use std::io::{self, Read, Write};
use std::process::{self, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, Once, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use gridcheck_operations::wire::MAX_LINE;

const STDERR_TAIL: usize = 2000;
/// How often a silent child is looked at: a process that it started can hold its pipes open after it has died.
const POLL: Duration = Duration::from_millis(100);

/// The children that are running, each the leader of its own process group.
static LIVE: Mutex<Vec<u32>> = Mutex::new(Vec::new());

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Why no line came.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Silence {
    Ended,
    TimedOut,
    LineTooLong,
}

pub struct Process {
    child: process::Child,
    input: Option<Sender<Vec<u8>>>,
    output: Receiver<Vec<u8>>,
    /// Output that has arrived. The part from `taken` on has not been handed out.
    buffer: Vec<u8>,
    taken: usize,
    stderr: Arc<Mutex<Vec<u8>>>,
    stderr_reader: JoinHandle<()>,
}

impl Process {
    pub fn spawn(argv: &[String]) -> io::Result<Self> {
        stop_children_on_interrupt();
        let mut command = process::Command::new(&argv[0]);
        command.args(&argv[1..]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut live = lock(&LIVE);
        let mut child = command.spawn()?;
        live.push(child.id());
        drop(live);

        let (Some(mut stdin), Some(stdout), Some(log)) = (child.stdin.take(), child.stdout.take(), child.stderr.take())
        else {
            unreachable!("all three are piped");
        };
        let (input, requests) = mpsc::channel::<Vec<u8>>();
        thread::spawn(move || requests.iter().try_for_each(|bytes| stdin.write_all(&bytes)));
        let (chunks, output) = mpsc::sync_channel(256);
        thread::spawn(move || pump(stdout, |chunk| chunks.send(chunk.to_vec()).is_ok()));
        let stderr = Arc::new(Mutex::new(Vec::new()));
        let tail = Arc::clone(&stderr);
        let stderr_reader = thread::spawn(move || {
            pump(log, |chunk| {
                let mut tail = lock(&tail);
                tail.extend_from_slice(chunk);
                let excess = tail.len().saturating_sub(STDERR_TAIL);
                tail.drain(..excess);
                true
            });
        });
        Ok(Self { child, input: Some(input), output, buffer: Vec::new(), taken: 0, stderr, stderr_reader })
    }

    /// Never blocks. A child that has stopped reading shows that by its silence.
    pub fn send(&mut self, bytes: Vec<u8>) {
        if let Some(input) = &self.input {
            let _ = input.send(bytes);
        }
    }

    pub fn close_input(&mut self) {
        self.input = None;
    }

    /// The next line, without its end.
    pub fn read_line(&mut self, timeout: Duration) -> Result<&[u8], Silence> {
        let (mut searched, mut since) = (0, None);
        loop {
            if let Some(found) = memchr::memchr(b'\n', &self.buffer[self.taken + searched..]) {
                let line = self.taken..self.taken + searched + found;
                self.taken = line.end + 1;
                return Ok(&self.buffer[line]);
            }
            self.buffer.drain(..std::mem::take(&mut self.taken));
            searched = self.buffer.len();
            if searched > MAX_LINE {
                return Err(Silence::LineTooLong);
            }
            let left =
                timeout.checked_sub(since.get_or_insert_with(Instant::now).elapsed()).ok_or(Silence::TimedOut)?;
            match self.output.recv_timeout(left.min(POLL)) {
                Ok(chunk) => self.buffer.extend_from_slice(&chunk),
                Err(RecvTimeoutError::Disconnected) => return Err(Silence::Ended),
                // With its group gone the pipe closes, and whatever is still in it is read first.
                Err(RecvTimeoutError::Timeout) if self.status().is_some() => kill_group(self.child.id()),
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
    }

    /// The start of a line that has no end yet.
    pub fn unfinished_line(&self) -> &[u8] {
        &self.buffer[self.taken..]
    }

    fn status(&mut self) -> Option<ExitStatus> {
        self.child.try_wait().ok().flatten()
    }

    /// How it ended, if it does so by itself within a moment.
    pub fn exit_status(&mut self) -> Option<ExitStatus> {
        wait_briefly(|| self.status().is_some());
        self.status()
    }

    /// Stops it, and gives the last of what it wrote to standard error.
    pub fn into_stderr(mut self) -> String {
        self.kill();
        wait_briefly(|| self.stderr_reader.is_finished());
        String::from_utf8_lossy(&lock(&self.stderr)).trim_end().to_owned()
    }

    fn kill(&mut self) {
        let mut live = lock(&LIVE);
        if let Some(place) = live.iter().position(|&id| id == self.child.id()) {
            kill_group(live.swap_remove(place));
            let _ = self.child.kill();
            let _ = self.child.wait();
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}

fn wait_briefly(mut done: impl FnMut() -> bool) {
    let since = Instant::now();
    while !done() && since.elapsed() < Duration::from_secs(1) {
        thread::sleep(Duration::from_millis(1));
    }
}

/// Hands over each chunk, until the pipe ends or `take` returns false.
fn pump(mut pipe: impl Read, mut take: impl FnMut(&[u8]) -> bool) {
    let mut chunk = vec![0; 1 << 16];
    while let Ok(length @ 1..) = pipe.read(&mut chunk)
        && take(&chunk[..length])
    {}
}

#[cfg(unix)]
fn kill_group(leader: u32) {
    use rustix::process::{Pid, Signal, kill_process_group};
    if let Some(leader) = Pid::from_raw(leader as i32) {
        let _ = kill_process_group(leader, Signal::KILL);
    }
}

/// Here Ctrl-C reaches every process on the console, and only the child itself can be stopped.
#[cfg(not(unix))]
fn kill_group(_leader: u32) {}

fn stop_children_on_interrupt() {
    static HANDLER: Once = Once::new();
    HANDLER.call_once(|| {
        let _ = ctrlc::set_handler(|| {
            // The lock is held to the end, so that no child is started or restarted in the meantime.
            let live = lock(&LIVE);
            live.iter().copied().for_each(kill_group);
            let _ = writeln!(io::stderr(), "\ngridcheck: interrupted, so there is no verdict");
            process::exit(2);
        });
    });
}
