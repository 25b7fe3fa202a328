//! Which cases a run asks. A plan is a list of phases, and a phase is a number of jobs that can run in any order.

mod basic;
mod few_walls;
mod game_maps;
mod invalid;
mod named;
mod out;
mod random;
mod rays;
mod sequences;
mod sizes;
mod small_boards;
mod topology;

use gridcheck_spec::{Kind, Operation, RuleSet};
use serde::{Deserialize, Serialize};

use crate::report::Strength;
use gridcheck_operations::boards::GameMap;
use gridcheck_operations::case::Case;
use gridcheck_operations::random::Rng;
use out::Out;
pub use rays::closest_calls;

const BASIC: &[Operation] = &[Operation::Line, Operation::Path];
const TOPOLOGY: &[Operation] = &[Operation::Neighbours, Operation::Distance, Operation::Position, Operation::Pick];
pub const TERRAIN: &[Operation] = &[Operation::Reach, Operation::Sight, Operation::Fov];

/// How much work a check does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum)]
#[non_exhaustive]
pub enum Effort {
    /// Every rule, and the places where faults hide: seconds in process, and under a minute in Python
    Quick,
    /// Adds every valid BASIC input and every map of up to 12 cells or 4×4: about a minute in process
    Standard,
    /// Adds every map of up to 20 cells or 5×5: hours in process
    Full,
}

impl Effort {
    pub(crate) fn name(self) -> &'static str {
        self.choose("quick", "standard", "full")
    }

    fn choose<T>(self, quick: T, standard: T, full: T) -> T {
        match self {
            Self::Quick => quick,
            Self::Standard => standard,
            Self::Full => full,
        }
    }
}

/// All that a plan depends on.
#[derive(Clone, Debug, PartialEq)]
pub struct Scope<'a> {
    pub effort: Effort,
    pub seed: u64,
    pub ops: Vec<Operation>,
    pub kinds: Vec<Kind>,
    /// Whether boards may be larger than every implementation must take.
    pub unbounded: bool,
    pub slow: bool,
    pub maps: &'a [GameMap],
}

/// Takes a case, and gives the rules that decide it, from which an enumeration learns when a range has run out.
pub type Sink<'a> = dyn FnMut(&Case) -> RuleSet + 'a;

/// What a report says of a phase.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Label {
    pub name: String,
    pub strength: Strength,
    pub bounds: String,
    pub ops: Vec<Operation>,
}

type Emit<'a> = Box<dyn Fn(usize, &mut Out<'_, '_>) + Sync + 'a>;

pub struct Phase<'a> {
    pub label: Label,
    jobs: usize,
    /// A slow candidate is asked one case in this many.
    thinning: i32,
    emit: Emit<'a>,
}

impl<'a> Phase<'a> {
    /// A phase with a job for each of the `jobs`.
    fn sampled<J: Sync + 'a>(
        name: &str,
        ops: &[Operation],
        bounds: impl Into<String>,
        jobs: impl IntoIterator<Item = J>,
        emit: impl Fn(&J, &mut Out<'_, '_>) + Sync + 'a,
    ) -> Self {
        let jobs: Vec<J> = jobs.into_iter().collect();
        let label = Label { name: name.into(), strength: Strength::Sampled, bounds: bounds.into(), ops: ops.to_vec() };
        Self { label, jobs: jobs.len(), thinning: 20, emit: Box::new(move |job, out| emit(&jobs[job], out)) }
    }

    /// Its cases are all that its bounds describe.
    fn exhaustive(mut self) -> Self {
        self.label.strength = Strength::Exhaustive;
        self.thinned(200)
    }

    fn thinned(self, thinning: i32) -> Self {
        Self { thinning, ..self }
    }
}

/// One piece of a plan.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Job {
    pub phase: usize,
    pub number: usize,
}

pub struct Plan<'a> {
    scope: Scope<'a>,
    pub phases: Vec<Phase<'a>>,
}

impl<'a> Plan<'a> {
    /// Small cases come first, so that a child that breaks down does so on a small one if it can.
    pub fn new(scope: Scope<'a>) -> Self {
        let mut phases = named::phases();
        phases.extend(basic::phases(scope.effort));
        phases.extend(topology::phases());
        phases.extend(small_boards::phases(&scope));
        phases.extend(invalid::phases());
        phases.extend(sequences::phases(scope.effort));
        phases.extend(few_walls::phases(&scope));
        phases.extend(rays::phases(&scope));
        phases.extend(random::phases(scope.effort));
        phases.extend(sizes::phases());
        phases.extend(game_maps::phases(&scope));
        for Phase { label, thinning, .. } in &mut phases {
            label.ops.retain(|op| scope.ops.contains(op));
            if !scope.slow || scope.effort > Effort::Quick {
                *thinning = 1;
            } else if *thinning > 1 {
                label.strength = Strength::Sampled;
                label.bounds = format!("one in {thinning} of: {}", label.bounds);
            }
        }
        phases.retain(|phase| !phase.label.ops.is_empty());
        Self { scope, phases }
    }

    pub fn effort(&self) -> Effort {
        self.scope.effort
    }

    pub fn jobs(&self) -> impl Iterator<Item = Job> {
        let of_phase = |(phase, it): (usize, &Phase<'_>)| (0..it.jobs).map(move |number| Job { phase, number });
        self.phases.iter().enumerate().flat_map(of_phase)
    }

    pub fn emit(&self, job: Job, sink: &mut Sink<'_>) {
        let phase = &self.phases[job.phase];
        let rng = Rng::new(self.scope.seed, &phase.label.name, job.number);
        (phase.emit)(job.number, &mut Out::new(&self.scope, &phase.label.ops, rng, phase.thinning, sink));
    }
}
