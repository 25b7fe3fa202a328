//! Says what a case should give, which rules decide that, and which rule a wrong reply breaks.
//!
//! The answers come from the model. Each file here adds two things for one subject: the rules that decide a case, and
//! the [`Blame`] for a wrong answer to it.

mod basic;
mod blame;
mod line;
mod marks;
mod oracle;
mod path;
mod picking;
mod reach;
mod script;
mod sight;
mod topology;

use std::collections::HashSet;

use gridcheck_spec::{Cell, Declaration, Operation, Point, Rule, RuleSet, RuntimeError};

use crate::case::{Case, Query, Reply, Scene, Value};
pub use blame::Blame;
use marks::Marks;
pub use oracle::{Expected, Oracle};
pub use script::{first_difference, plain_cases};

/// The longest side that every implementation must take (`grid.limits`).
pub const RULED_SIDE: i32 = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judgement {
    Pass,
    Skip,
    Fail(Blame),
}

/// Compares replies with what the [`Oracle`] expects. It is a struct only to keep a buffer.
#[derive(Default)]
pub struct Judge {
    marks: Marks,
}

impl Judge {
    /// `samples` says whether the candidate declared that it reports what it samples.
    #[inline]
    pub fn judge(&mut self, case: &Case, expected: &Expected, reply: &Reply, samples: bool) -> Judgement {
        if !self.is_right(case, expected, &reply.value) {
            return match &reply.value {
                Value::Skip(_) => Judgement::Skip,
                wrong => Judgement::Fail(blame::blame(case, expected, wrong)),
            };
        }
        let side_effect = match case {
            Case::Basic(routine, input)
                if reply.after.as_ref().is_some_and(|after| !basic::is_unchanged(input, after)) =>
            {
                Some(basic::rules_of(*routine).retains)
            }
            Case::Terrain(scene, _) if samples => self.bad_sample(scene, &reply.sampled),
            _ => None,
        };
        side_effect.map_or(Judgement::Pass, |rule| Judgement::Fail(rule.into()))
    }

    #[inline]
    fn is_right(&mut self, case: &Case, expected: &Expected, actual: &Value) -> bool {
        match (expected.value(), actual) {
            (Value::Visible(right), Value::Visible(actual)) => right == actual,
            (Value::Cells(right), Value::Cells(actual)) => match case {
                Case::Terrain(scene, Query::Fov(_)) => self.marks.same_cells(&scene.map, right, actual),
                _ => right == actual,
            },
            (Value::Transcript(right), Value::Transcript(actual)) => {
                first_difference(expected, right, actual).is_none()
            }
            (Value::Error(_), Value::Error(error)) => expected.allows(*error),
            (right, actual) => is_close(right, actual, expected.scale) || expected.others.contains(actual),
        }
    }

    #[inline]
    fn bad_sample(&mut self, scene: &Scene, sampled: &[Cell]) -> Option<Rule> {
        self.marks.clear(&scene.map);
        sampled.iter().find_map(|&cell| match self.marks.mark(&scene.map, cell) {
            None => Some(Rule::BLOCKERS_ON_BOARD),
            Some(false) => Some(Rule::BLOCKERS_ONCE),
            Some(true) => None,
        })
    }
}

/// Equality, but for the slack that `position.rounding` allows on a grid whose cells have size `scale`.
#[inline]
fn is_close(right: &Value, actual: &Value, scale: f64) -> bool {
    let near = |right: f64, actual: f64| right == actual || (right - actual).abs() <= 1e-12 * scale.max(right.abs());
    match (right, actual) {
        (Value::World(Point { x, z }), Value::World(actual)) => near(*x, actual.x) && near(*z, actual.z),
        _ => right == actual,
    }
}

/// Whether two candidates say the same. A view is a set, and a position has the slack of `position.rounding`.
pub fn same_answer(case: &Case, one: &Value, other: &Value) -> bool {
    let scale = case.grid_args().map_or(1.0, |layout| layout.size);
    let same_error = |one, other| one == other || [one, other].contains(&RuntimeError::Any);
    match (one, other) {
        (Value::Cells(one), Value::Cells(other)) if case.op() == Operation::Fov && one != other => {
            one.iter().collect::<HashSet<_>>() == other.iter().collect() && one.len() == other.len()
        }
        (Value::Error(one), Value::Error(other)) => same_error(*one, *other),
        (Value::Transcript(one), Value::Transcript(other)) => {
            one.results.len() == other.results.len()
                && one.results.iter().zip(&other.results).all(|(one, other)| is_close(one, other, scale))
                && one.error.zip(other.error).map_or(one.error == other.error, |(one, other)| same_error(one, other))
        }
        _ => is_close(one, other, scale),
    }
}

impl Expected {
    /// Whether `error` is one of those that apply (`error.which`).
    pub fn allows(&self, error: RuntimeError) -> bool {
        self.broken.iter().any(|rule| error == RuntimeError::Any || rule.error() == Some(error))
    }
}

/// The rule that an answer breaks by depending on an earlier request.
pub fn stateless_rule(op: Operation) -> Rule {
    match op {
        Operation::Line => Rule::LINE_STATELESS,
        Operation::Path => Rule::PATH_STATELESS,
        Operation::Neighbours | Operation::Distance | Operation::Position | Operation::Pick => Rule::GRID_STATELESS,
        Operation::Reach | Operation::Sight | Operation::Fov | Operation::Script => Rule::BLOCKERS_FRESH,
        _ => unreachable!("this release has no other operation"),
    }
}

/// The rules that a right `reply` is evidence for: those that decided the answer, and those about its side effects.
#[inline]
pub fn evidence(case: &Case, expected: &Expected, reply: &Reply, samples: bool) -> RuleSet {
    match case {
        Case::Basic(routine, _) => expected.rules.with(basic::rules_of(*routine).retains, reply.after.is_some()),
        Case::Terrain(..) if samples && !reply.sampled.is_empty() => {
            expected.rules | const { RuleSet::of(&[Rule::BLOCKERS_ONCE, Rule::BLOCKERS_ON_BOARD]) }
        }
        _ => expected.rules,
    }
}

/// Whether a candidate may be sent the case: it declared all that the case uses, and the answer is not left open.
#[inline]
pub fn admits(declaration: &Declaration, case: &Case, expected: &Expected) -> bool {
    let has_kind = |kind: Option<_>| kind.map_or(declaration.kinds.is_none(), |kind| declaration.has_kind(kind));
    declaration.offers(case.op())
        && (declaration.validates || expected.valid)
        && (declaration.unbounded || expected.portable)
        && expected.fair
        && match case {
            Case::Basic(..) => true,
            Case::Topology(layout, _) => has_kind(layout.kind),
            Case::Terrain(scene, _) => has_kind(scene.kind),
            Case::Script(script) => {
                script.all_steps().iter().filter_map(|step| step.grid_args()).all(|it| has_kind(it.kind))
            }
        }
}
