//! `fit`: finds the rule set that an implementation follows, and then checks it against that.

mod choose;
mod describe;
mod hint;
mod questions;
#[cfg(test)]
mod tests;

use std::sync::{Mutex, OnceLock};

use gridcheck_engine::candidate::Candidate;
use gridcheck_engine::report::{Fact, Report, Verdict};
use gridcheck_engine::{
    Breach, Explained, Job, Label, Outline, Part, Record, Run, Schedule, Search, Session, Settings, Shrinking, Witness,
};
use gridcheck_operations::case::Case;
use gridcheck_operations::judge::{Judge, Oracle, RULED_SIDE};
use gridcheck_operations::limits::Limits;
use gridcheck_operations::random::Rng;
use gridcheck_spec::{GameRules, Kind, Spec};
use serde_json::Value as Json;

use crate::conformance::{self, Eligibility};
pub use choose::Fit;
use choose::{Answered, NEAR, choose};
pub use describe::FIRST_LINE;
pub use hint::hint;
use questions::{Questions, Topic};

/// Asks the questions that tell the rule sets apart. The record has their answers as the nearest one judges them.
pub fn fit(candidate: &Candidate, run: &Run<'_>) -> (Fit, Record) {
    let jobs: Vec<_> =
        Topic::ALL.into_iter().flat_map(|topic| candidate.kinds().into_iter().map(move |it| (topic, it))).collect();
    let ops: Vec<_> =
        candidate.declaration.operations().into_iter().filter(|op| op.spec() == Spec::BlitzGrids).collect();
    let label = Label::sampled("fit", "the questions that tell the values of a rule set's keys apart", &ops);
    let search = Fitting {
        candidate: [candidate.clone()],
        settings: run.settings,
        parts: [Part::new(label, jobs.len() + 1)],
        jobs,
        answers: Mutex::default(),
        fit: OnceLock::new(),
    };
    let record = run.search(&search).remove(0);
    (search.fit().clone(), record)
}

/// Adds to the report of the check under the fitted rules how well they fit.
pub fn conclude(fit: &Fit, report: &mut Report) {
    let candidate = &mut report.candidates[0];
    let wrong: u64 = candidate.findings.iter().filter(|it| !it.rule.starts_with("run.")).map(|it| it.count).sum();
    let is_mostly_right = wrong * NEAR as u64 <= candidate.cases;
    let (word, note) = match report.verdict {
        Verdict::Pass => ("exact", "It follows this rule set exactly, as far as it was checked.".into()),
        Verdict::Incomplete => ("unknown", "The check against this rule set has no verdict.".into()),
        Verdict::Fail if !is_mostly_right && fit.far.is_empty() => {
            ("none", format!("No rule set is near: the nearest is wrong on {wrong} of {} answers.", candidate.cases))
        }
        Verdict::Fail => match fit.why_far() {
            Some(why) => ("none", why),
            None => ("near", "It follows this rule set but for the findings, which are its exceptions.".into()),
        },
    };
    candidate.profile.retain(|fact| fact.name != "rule set");
    candidate.profile.extend([Fact::new("rule set", fit.summary()), Fact::new("fit", word)]);
    candidate.profile.extend(fit.undecided().iter().map(|sentence| Fact::new("not decided", sentence)));
    report.notes.push(note);
}

struct Fitting<'a> {
    candidate: [Candidate; 1],
    settings: &'a Settings,
    parts: [Part; 1],
    jobs: Vec<(Topic, Kind)>,
    answers: Mutex<Vec<Answered>>,
    fit: OnceLock<Fit>,
}

impl Fitting<'_> {
    /// From the answers so far. It is first called once no more will come.
    fn fit(&self) -> &Fit {
        self.fit.get_or_init(|| choose(&self.answers.lock().expect("nothing panicked"), &self.settings.rules))
    }

    fn eligibility(&self, rules: GameRules) -> Eligibility {
        Eligibility::whole(&self.candidate[0].declaration, rules)
    }

    fn ask(&self, job: usize, session: &mut Session<'_, ()>) {
        let (declaration, (topic, kind)) = (&self.candidate[0].declaration, self.jobs[job]);
        let mut questions = Questions {
            kind,
            rng: Rng::new(self.settings.seed, "fit", job),
            side: Limits::of(declaration).cut_side(RULED_SIDE),
            range: Limits::of(declaration).cut_range(i32::MAX),
            thinning: if declaration.slow { 8 } else { 1 },
        };
        // Under the specifications' rules no point is left unjudged, so every question may be put.
        let (eligibility, mut oracle) = (self.eligibility(GameRules::default()), Oracle::default());
        let is_admitted = |(_, case): &(usize, Case)| {
            eligibility.is_asked(case.op()) && eligibility.admits(case, oracle.expect(case))
        };
        let (numbers, cases): (Vec<_>, Vec<_>) =
            questions.of(topic).into_iter().enumerate().filter(is_admitted).unzip();
        let (mut answers, mut latest) = (self.answers.lock().expect("nothing panicked"), None);
        session.ask_all(&cases, |place, reply, _| {
            let number = numbers[place];
            let twin = (number % 2 == 1 && latest == Some(number - 1)).then(|| answers.len() - 1);
            answers.push(Answered { topic, case: cases[place].clone(), reply: reply.clone(), twin });
            latest = Some(number);
        });
    }

    fn judge(&self, session: &mut Session<'_, ()>) {
        let rules = self.fit().rules;
        let (eligibility, mut oracle, mut judge) = (self.eligibility(rules), Oracle::new(rules), Judge::default());
        for Answered { case, reply, .. } in self.answers.lock().expect("nothing panicked").iter() {
            let expected = oracle.expect(case);
            if eligibility.admits(case, expected) {
                conformance::score(
                    &mut judge,
                    &mut session.scorer,
                    case,
                    expected,
                    reply,
                    session.candidate.declaration.samples,
                );
            } else {
                session.scorer.judged(case.op());
            }
        }
    }
}

impl Search for Fitting<'_> {
    type Detail = ();

    fn candidates(&self) -> &[Candidate] {
        &self.candidate
    }

    fn parts(&self) -> &[Part] {
        &self.parts
    }

    fn outline(&self, _: usize) -> Outline {
        Outline::new(&self.candidate[0], Vec::new(), self.fit().rules)
    }

    /// The last job judges what the others have gathered.
    fn schedule(&self) -> Schedule {
        Schedule::Sequential
    }

    fn run(&self, job: Job, sessions: &mut [Session<'_, ()>]) {
        if job.number < self.jobs.len() { self.ask(job.number, &mut sessions[0]) } else { self.judge(&mut sessions[0]) }
    }

    fn explain(&self, breach: &Breach, witness: &Witness, (): &(), with: &mut Shrinking<'_>) -> Explained {
        conformance::explain(&self.eligibility(self.fit().rules), breach, witness, with)
    }

    fn admits(&self, _: usize, case: &Case) -> bool {
        self.eligibility(self.fit().rules).admits_alone(case)
    }

    fn right_reply(&self, case: &Case) -> Json {
        conformance::right_reply(self.fit().rules, case)
    }
}
