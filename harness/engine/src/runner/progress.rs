//! What a run tells of itself while it goes on. None of it reaches a report.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::{Duration, Instant};

use super::history::count_requests;
use crate::candidate::Candidate;
use crate::report::Finding;
use crate::{Job, Schedule, Search, interrupt};

const TICK: Duration = Duration::from_secs(1);
/// A run that ends sooner than this is not worth a forecast.
const FORECAST_AFTER: Duration = Duration::from_secs(3);
/// A forecast counts the requests of this many jobs of each part.
const JOBS_COUNTED: usize = 3;

/// Is told how far a run has got.
pub trait Progress: Sync {
    /// Whether anyone hears. If not, no work goes into statuses and early findings.
    fn is_shown(&self) -> bool {
        false
    }
    fn begin(&self, _stage: &str, _steps: usize) {}
    fn step(&self) {}
    /// Comes about once a second.
    fn status(&self, _status: &Status) {}
    fn say(&self, _text: &str) {}
    /// A wrong answer as it was seen, since shrinking it is taking a while.
    fn unshrunk(&self, _candidate: &str, _finding: &Finding) {}
}

pub struct NoProgress;

impl Progress for NoProgress {}

/// Of the search that is going on.
pub struct Status {
    pub answers: u64,
    pub elapsed: Duration,
    /// An estimate of what the rest of its plan will take, if it has a plan and has got anywhere.
    pub work_left: Option<Duration>,
    pub has_child: bool,
}

/// What the threads of a search have done so far.
#[derive(Default)]
pub(super) struct Meter {
    /// Those of the candidate that is [`metered`].
    pub answers: AtomicU64,
    pub jobs: AtomicUsize,
}

/// The candidate whose answers are counted. It is a child if there is one, since that sets the pace.
pub(super) fn metered(candidates: &[Candidate]) -> usize {
    candidates.iter().rposition(Candidate::is_child).unwrap_or(0)
}

/// Does the `work`, and meanwhile gives the status of these `jobs`. An endless search has none.
pub(super) fn watch<T>(
    progress: &dyn Progress,
    search: &impl Search,
    jobs: &[Job],
    meter: &Meter,
    work: impl FnOnce() -> T,
) -> T {
    let (start, has_child) = (Instant::now(), search.candidates().iter().any(Candidate::is_child));
    // A child's time goes by its requests. In process it goes by jobs, which are cut to take about as long as another.
    let goes_by_requests = has_child && search.schedule() == Schedule::Fixed;
    let mut requests = None;
    let tick = || {
        if goes_by_requests && start.elapsed() >= FORECAST_AFTER {
            requests.get_or_insert_with(|| forecast(search, jobs, meter));
        }
        let (answers, elapsed) = (meter.answers.load(Relaxed), start.elapsed());
        let (done, all) = match requests {
            Some(requests) if answers < requests => (answers, requests),
            None if goes_by_requests => (0, 0),
            _ => (meter.jobs.load(Relaxed) as u64, jobs.len() as u64),
        };
        let work_left = (done > 0 && all >= done).then(|| elapsed.mul_f64((all - done) as f64 / done as f64));
        progress.status(&Status { answers, elapsed, work_left, has_child });
    };
    meanwhile(progress, TICK, tick, work)
}

/// About how many requests the jobs make.
fn forecast(search: &impl Search, jobs: &[Job], meter: &Meter) -> u64 {
    let is_wanted = |_: &&Job| meter.jobs.load(Relaxed) < jobs.len() && !interrupt::is_requested();
    let of_part = |part| {
        let all: Vec<_> = jobs.iter().copied().filter(|job| job.part == part).collect();
        let gap = all.len().div_ceil(JOBS_COUNTED).max(1);
        let counted = all.iter().skip(gap / 2).step_by(gap).filter(is_wanted);
        let counts: Vec<_> = counted.map(|&job| count_requests(search, metered(search.candidates()), job)).collect();
        counts.iter().sum::<u64>() * all.len() as u64 / counts.len().max(1) as u64
    };
    (0..search.parts().len()).map(of_part).sum()
}

/// Does the `work`. If the progress is shown, another thread calls `tick` after each `period` of it.
pub(super) fn meanwhile<T>(
    progress: &dyn Progress,
    period: Duration,
    mut tick: impl FnMut() + Send,
    work: impl FnOnce() -> T,
) -> T {
    if !progress.is_shown() {
        return work();
    }
    std::thread::scope(|scope| {
        let (_until_dropped, end) = channel::<()>();
        scope.spawn(move || {
            while end.recv_timeout(period) == Err(RecvTimeoutError::Timeout) {
                tick();
            }
        });
        work()
    })
}
