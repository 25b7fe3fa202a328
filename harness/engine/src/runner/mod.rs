//! The one runner: it gives the jobs of a search to threads or to a child, and adds up what comes of them.

mod batch;
mod explain;
mod history;
mod restarts;
mod scorer;
mod session;

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use gridcheck_operations::boards::GameMap;
use gridcheck_spec::GameRules;

use crate::candidate::Candidate;
use crate::known::KnownFailures;
use crate::ledger::Ledger;
use crate::results::Setup;
use crate::{Job, Record, Results, Search, Selection, Shard, digest, interrupt, parallel};
pub use batch::in_batches;
pub use history::Earlier;
use scorer::Kept;
pub use scorer::Scorer;
pub use session::Session;

/// What the jobs that run at once may hold between them, which leaves the whole run within 256 MiB.
const MEMORY_FOR_JOBS: usize = 128 << 20;

/// The flags that every search takes.
#[derive(Clone, Debug)]
pub struct Settings {
    pub seed: u64,
    pub rules: GameRules,
    pub selection: Selection,
    pub maps: Vec<GameMap>,
    pub shard: Shard,
    /// Whether a skip fails the run.
    pub strict: bool,
    pub known_failures: KnownFailures,
    /// Whether the wrong answers will be written as known failures.
    pub will_pin: bool,
    pub threads: usize,
}

impl Settings {
    pub const DEFAULT_SEED: u64 = 1;
}

impl Default for Settings {
    fn default() -> Self {
        let (rules, selection, maps, strict, known_failures, will_pin) = Default::default();
        let (seed, shard, threads) = (Self::DEFAULT_SEED, Shard::WHOLE, parallel::threads());
        Self { seed, rules, selection, maps, shard, strict, known_failures, will_pin, threads }
    }
}

/// Is told how far a run has got.
pub trait Progress: Sync {
    fn begin(&self, _stage: &str, _steps: usize) {}
    fn step(&self) {}
}

pub struct NoProgress;

impl Progress for NoProgress {}

/// One command's worth of searches.
pub struct Run<'a> {
    pub settings: &'a Settings,
    progress: &'a dyn Progress,
    /// The pinned wrong answers, if wrong answers are to have fingerprints at all.
    pinned: Option<BTreeSet<u32>>,
}

type Ledgers<S> = Vec<Ledger<Kept<<S as Search>::Detail>>>;

impl<'a> Run<'a> {
    pub fn new(settings: &'a Settings, progress: &'a dyn Progress) -> Self {
        let pinned = settings.known_failures.pinned_answers().or(settings.will_pin.then(BTreeSet::new));
        Self { settings, progress, pinned }
    }

    /// A record for each candidate of the search.
    pub fn search<S: Search>(&self, search: &S) -> Vec<Record> {
        let parts = search.parts().iter().enumerate();
        let all = parts.flat_map(|(part, it)| (0..it.jobs).map(move |number| Job { part, number }));
        let jobs: Vec<_> = all.skip(self.settings.shard.index - 1).step_by(self.settings.shard.count).collect();

        let (mut ledgers, mut done): (Ledgers<S>, _) =
            (search.candidates().iter().map(|_| Ledger::default()).collect(), 0);
        let mut begun = None;
        let mut begin = |job: Option<&Job>| {
            if let Some(job) = job.filter(|job| begun.replace(job.part) != Some(job.part)) {
                let steps = jobs.iter().filter(|other| other.part == job.part).count();
                self.progress.begin(&search.parts()[job.part].label.title(), steps);
            }
        };
        begin(jobs.first());
        let add = |(of_job, flow): (Ledgers<S>, ControlFlow<()>)| {
            ledgers.iter_mut().zip(of_job).for_each(|(ledger, of_job)| ledger.add(of_job));
            done += 1;
            self.progress.step();
            begin(jobs.get(done).filter(|_| flow.is_continue()));
            flow
        };
        if search.candidates().iter().any(Candidate::is_child) {
            self.in_turn(search, &jobs, add);
        } else {
            self.on_threads(search, &jobs, add);
        }
        for job in &jobs[done..] {
            ledgers.iter_mut().for_each(|ledger| ledger.leave_gap(job.part, &search.parts()[job.part].label.ops));
        }

        let parts: Vec<_> = search.parts().iter().map(|part| part.label.clone()).collect();
        let record = |(candidate, ledger)| Record {
            outline: search.outline(candidate),
            parts: parts.clone(),
            ledger: self.explain_all(search, candidate, &jobs, ledger),
        };
        ledgers.into_iter().enumerate().map(record).collect()
    }

    /// Each job gets new instances, so that what it finds does not depend on the thread that ran it.
    fn on_threads<S: Search>(
        &self,
        search: &S,
        jobs: &[Job],
        mut add: impl FnMut((Ledgers<S>, ControlFlow<()>)) -> ControlFlow<()> + Send,
    ) {
        let threads = |job: &Job| (MEMORY_FOR_JOBS / search.parts()[job.part].memory).min(self.settings.threads).max(1);
        let run = |&job: &Job| run_job(search, job, &mut self.sessions(search), false);
        let _ = (jobs.chunk_by(|one, next| threads(one) == threads(next)))
            .try_for_each(|jobs| parallel::in_order(jobs, threads(&jobs[0]), run, &mut add));
    }

    /// A child is slow to start, so one instance serves job after job.
    fn in_turn<S: Search>(
        &self,
        search: &S,
        jobs: &[Job],
        mut add: impl FnMut((Ledgers<S>, ControlFlow<()>)) -> ControlFlow<()>,
    ) {
        let mut sessions = self.sessions(search);
        let _ = jobs.iter().try_for_each(|job| add(run_job(search, *job, &mut sessions, Some(job) == jobs.last())));
    }

    fn sessions<'s, S: Search>(&'s self, search: &'s S) -> Vec<Session<'s, S::Detail>> {
        search.candidates().iter().map(|candidate| Session::new(candidate, self.pinned.as_ref())).collect()
    }

    /// `flags` are those of the command's own that shaped the run.
    pub fn finish(self, command: &str, mut flags: Vec<String>, records: Vec<Record>) -> Results {
        let Settings { seed, selection, maps, shard, strict, known_failures, .. } = self.settings;
        flags.extend(selection.flags());
        flags.extend(
            maps.iter()
                .map(|game| format!("--{} {}", if game.routes.is_empty() { "map" } else { "scenario" }, game.name)),
        );
        flags.extend(strict.then(|| "--strict".into()));
        let setup = Setup {
            version: env!("CARGO_PKG_VERSION").into(),
            command: command.into(),
            seed: *seed,
            flags,
            selection: selection.clone(),
            strict: *strict,
            known_failures: known_failures.clone(),
            maps: maps
                .iter()
                .map(|game| game.routes.iter().fold(digest(&game.map), |sum, it| digest(&(sum, it.from, it.to))))
                .collect(),
        };
        Results::new(setup, *shard, records, interrupt::is_requested())
    }
}

/// Gives what came of the job, and whether the search can go on.
fn run_job<S: Search>(
    search: &S,
    job: Job,
    sessions: &mut [Session<'_, S::Detail>],
    is_last: bool,
) -> (Ledgers<S>, ControlFlow<()>) {
    sessions.iter_mut().for_each(|session| session.begin(job));
    search.run(job, sessions);
    let is_over = sessions.iter().any(Session::is_over);
    let ops = &search.parts()[job.part].label.ops;
    let ledgers = sessions.iter_mut().map(|session| session.end(ops, is_last || is_over)).collect();
    (ledgers, if is_over { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
}
