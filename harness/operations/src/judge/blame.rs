//! Which rule a wrong reply is filed under.

use gridcheck_spec::{Rule, RuleSet, RuntimeError};
use serde::{Deserialize, Serialize};

use super::{Expected, basic, line, path, picking, reach, script, sight, topology};
use crate::case::{Case, GridArgs, Lookup, Query, Value};

/// The rule that a wrong answer seems to break, and the others that could be behind it.
///
/// A large case shows a fault among much that is beside the point. Shrinking may take it from one suspect to another,
/// and to no other rule: so one cause ends as one finding, and one fault does not shrink into a second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Blame {
    pub rule: Rule,
    /// These include `rule`.
    pub suspects: RuleSet,
}

impl From<Rule> for Blame {
    fn from(rule: Rule) -> Self {
        Self { rule, suspects: RuleSet::of(&[rule]) }
    }
}

impl Blame {
    /// The first of the `ranked` rules that is among the `suspects`, or else the last of them.
    pub(super) fn first_of(ranked: &[Rule], suspects: RuleSet) -> Self {
        let rule = ranked.iter().find(|&&rule| suspects.contains(rule)).unwrap_or(&ranked[ranked.len() - 1]);
        Self::from(*rule).or_any(suspects)
    }

    pub(super) fn or(self, others: &[Rule]) -> Self {
        self.or_any(RuleSet::of(others))
    }

    pub(super) fn or_any(self, others: RuleSet) -> Self {
        Self { suspects: self.suspects | others, ..self }
    }

    /// If the case has the feature that `rule` is about, that rule is blamed until shrinking removes the feature.
    pub(super) fn unless(self, feature: bool, rule: Rule) -> Self {
        if feature { Self::from(rule).or_any(self.suspects) } else { self }
    }
}

#[cold]
pub(super) fn blame(case: &Case, expected: &Expected, actual: &Value) -> Blame {
    match (case, expected.value(), actual) {
        (.., Value::Breakdown(breakdown)) => breakdown.rule.into(),
        (Case::Basic(routine, input), right, actual) => {
            basic::blame(*routine, input, right, actual, |call| match (right, actual) {
                (Value::Line(right), Value::Line(actual)) => line::blame(call, right, actual),
                (Value::Path(right), Value::Path(actual)) => path::blame(call, right, actual),
                _ => basic::rules_of(*routine).valid.into(),
            })
        }
        (Case::Script(steps), _, actual) => script::blame(steps, expected, actual),
        // It may have met its own limit before it came to the real fault.
        (_, Value::Error(_), Value::Error(RuntimeError::InvalidDimensions)) => {
            missed_error(expected.broken).unless(case.grid_args().is_some_and(is_large), Rule::GRID_LIMITS)
        }
        (_, Value::Error(_), _) => missed_error(expected.broken),
        (Case::Topology(layout, Lookup::Pick(_)), right, Value::Cell(actual)) => {
            picking::blame(layout.grid(), expected.rules, right, *actual)
        }
        (Case::Topology(layout, Lookup::Neighbours(at)), Value::Cells(right), Value::Cells(actual)) => {
            topology::blame_neighbours(layout.grid(), *at, right, actual)
        }
        (Case::Terrain(scene, Query::Reach(steps)), Value::Cells(right), Value::Cells(actual)) => {
            reach::blame(scene, *steps, right, actual)
        }
        (Case::Terrain(scene, Query::Fov(radius)), Value::Cells(right), Value::Cells(actual)) => {
            sight::blame_fov(scene, *radius, right, actual)
        }
        (Case::Terrain(scene, Query::Sight(to)), _, Value::Visible(_)) => sight::blame_sight(scene, *to),
        (.., Value::Error(error)) => needless_error(case, expected, *error),
        _ => Blame::first_of(PLAIN, expected.rules),
    }
}

fn is_large(layout: GridArgs) -> bool {
    layout.width.max(layout.height) > 8
}

/// With several faults in the input, shrinking finds out which of them goes unnoticed.
pub(super) fn missed_error(broken: RuleSet) -> Blame {
    Blame::from(broken.iter().next().unwrap_or(Rule::RUN_REPLY)).or_any(broken)
}

/// The rules that an answer to a single call can be blamed on, from the most particular to the most general.
const PLAIN: &[Rule] = &[
    Rule::PICK_HUGE,
    Rule::PICK_MISS,
    Rule::PICK_SQUARE,
    Rule::PICK_HEX,
    Rule::POSITION_SQUARE,
    Rule::POSITION_HEX_POINTY,
    Rule::POSITION_HEX_FLAT,
    Rule::DISTANCE_SQUARE4,
    Rule::DISTANCE_SQUARE8,
    Rule::DISTANCE_HEX,
    Rule::NEIGHBOURS_EDGE,
    Rule::NEIGHBOURS_SQUARE4,
    Rule::NEIGHBOURS_SQUARE8,
    Rule::NEIGHBOURS_HEX,
    Rule::REACH_OPAQUE_ORIGIN,
    Rule::REACH_STEPS,
    Rule::REACH_ORIGIN,
    Rule::FOG_RADIUS_ZERO,
    Rule::FOG_RADIUS,
    Rule::SIGHT_OPAQUE_TARGET,
    Rule::SIGHT_SELF,
    Rule::SIGHT_WALL,
    Rule::SIGHT_CLEAR,
];

/// A valid call was rejected. The code says what the candidate took to be wrong, unless it stands for any.
pub(super) fn needless_error(case: &Case, expected: &Expected, error: RuntimeError) -> Blame {
    let general = Blame::first_of(PLAIN, expected.rules).or(PLAIN);
    let unusual = case.grid_args().is_some_and(|layout| is_large(layout) || layout.size != 1.0);
    match error {
        RuntimeError::InvalidKind => Rule::GRID_KIND.into(),
        RuntimeError::InvalidDimensions | RuntimeError::InvalidSize => Rule::GRID_LIMITS.into(),
        RuntimeError::OutOfBounds if !matches!(case, Case::Topology(_, Lookup::Pick(_))) => Rule::GRID_BOUNDS.into(),
        RuntimeError::Any => general.unless(unusual, Rule::GRID_LIMITS),
        _ => general,
    }
}
