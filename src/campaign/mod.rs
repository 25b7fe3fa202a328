//! `fuzz`: an endless stream of new cases, judged as `check` or `diff` would judge them.

mod novelty;
mod store;
mod stream;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use gridcheck_engine::candidate::Candidate;
use gridcheck_engine::report::Finding;
use gridcheck_engine::{
    Breach, Endless, Explained, Job, Label, Outline, Part, Search, Session, Shrinking, Witness, interrupt,
};
use gridcheck_operations::case::Case;
use serde_json::Value as Json;

use crate::conformance::Judging;
pub use store::Store;
use stream::{Source, Stream};

/// Large cases stop this long before the end, so that a slow program is not caught in the middle of one.
const LAST_STRETCH: Duration = Duration::from_secs(60);
/// One job in this many goes to an instance of its own, for faults in how a program begins and ends.
const NEW_INSTANCE_EVERY: usize = 61;

/// Is told of each finding as it comes: whose it is, and where it was saved.
pub type Herald<'a> = dyn Fn(&Candidate, &Finding, Result<PathBuf>) + Sync + 'a;

pub struct Campaign<'a, J> {
    judging: &'a J,
    stream: Stream<'a>,
    store: &'a Store,
    herald: &'a Herald<'a>,
    /// One for each [`Source`], and then one for the saved findings.
    parts: Vec<Part>,
}

impl<'a, J: Judging> Campaign<'a, J> {
    pub fn new(judging: &'a J, store: &'a Store, herald: &'a Herald<'a>) -> Self {
        let plan = judging.plan();
        let part = |(name, bounds): (&str, &str)| {
            Part::new(Label::sampled(name, bounds.to_owned() + &plan.scope().limits.caveat(), &plan.scope().ops), 0)
        };
        let labels = Source::ALL.map(Source::label).into_iter().chain([("saved", "the findings of earlier runs")]);
        let stream = Stream::new(plan, store.seed_of_run(plan.scope().seed));
        Self { judging, stream, store, herald, parts: labels.map(part).collect() }
    }
}

impl<J: Judging> Endless for Campaign<'_, J> {
    fn job(&self, turn: usize) -> Job {
        match turn.checked_sub(self.store.findings.len()) {
            Some(number) => Job { part: self.stream.source(number) as usize, number },
            None => Job { part: Source::ALL.len(), number: turn },
        }
    }

    fn seen(&self, _: usize, finding: &Finding) {
        // A failure to save is told once the finding has been shrunk.
        let _ = self.store.save_unshrunk(finding);
    }

    fn shrunk(&self, candidate: usize, seen: &Finding, finding: &Finding, is_new: bool) {
        let saved = self.store.save(finding, seen);
        if is_new {
            (self.herald)(&self.candidates()[candidate], finding, saved);
        }
    }
}

impl<J: Judging> Search for Campaign<'_, J> {
    type Detail = J::Detail;

    fn candidates(&self) -> &[Candidate] {
        self.judging.candidates()
    }

    fn parts(&self) -> &[Part] {
        &self.parts
    }

    fn outline(&self, candidate: usize) -> Outline {
        Outline { facts: Vec::new(), is_campaign: true, ..self.judging.outline(candidate) }
    }

    fn run(&self, job: Job, sessions: &mut [Session<'_, J::Detail>]) {
        if job.part == Source::ALL.len() {
            let cases = self.store.findings[job.number].cases();
            return Session::with_new_instances(sessions, |sessions| {
                self.judging.judge(sessions, |sink| cases.for_each(|case| _ = sink(&case)));
            });
        }
        let may_be_large = interrupt::time_left().is_none_or(|left| left > LAST_STRETCH);
        let ask = |sessions: &mut [Session<'_, J::Detail>]| {
            self.judging.judge(sessions, |sink| self.stream.emit(job.number, may_be_large, sink));
        };
        if self.stream.turns_after_opening(job.number).is_some_and(|turn| turn % NEW_INSTANCE_EVERY == 1) {
            Session::with_new_instances(sessions, ask);
        } else {
            ask(sessions);
        }
    }

    fn explain(&self, breach: &Breach, witness: &Witness, detail: &J::Detail, with: &mut Shrinking<'_>) -> Explained {
        self.judging.explain(breach, witness, detail, with)
    }

    fn admits(&self, candidate: usize, case: &Case) -> bool {
        self.judging.admits(candidate, case)
    }

    fn right_reply(&self, case: &Case) -> Json {
        self.judging.right_reply(case)
    }
}
