//! What the two BASIC routines have in common: validation, the reset, and keeping their inputs.

use gridcheck_model::basic::{Call, Invalid, validate};
use gridcheck_model::{bounded_path, thin_line};
use gridcheck_spec::{BasicInput, PathOutput, Rule, RuleSet};

use super::{Blame, Expected, line, path};
use crate::case::{Routine, Value};

/// The rules that each routine has its own copy of.
pub(super) struct Shared {
    dimensions: Rule,
    endpoints: Rule,
    map_values: Rule,
    error_order: Rule,
    pub valid: Rule,
    unused_cells: Rule,
    reset: Rule,
    pub retains: Rule,
    stateless: Rule,
}

#[inline]
pub(super) const fn rules_of(routine: Routine) -> Shared {
    match routine {
        Routine::Line => Shared {
            dimensions: Rule::LINE_DIMENSIONS,
            endpoints: Rule::LINE_ENDPOINTS,
            map_values: Rule::LINE_MAP_VALUES,
            error_order: Rule::LINE_ERROR_ORDER,
            valid: Rule::LINE_VALID,
            unused_cells: Rule::LINE_UNUSED_CELLS,
            reset: Rule::LINE_RESET,
            retains: Rule::LINE_RETAINS,
            stateless: Rule::LINE_STATELESS,
        },
        Routine::Path => Shared {
            dimensions: Rule::PATH_DIMENSIONS,
            endpoints: Rule::PATH_ENDPOINTS,
            map_values: Rule::PATH_MAP_VALUES,
            error_order: Rule::PATH_ERROR_ORDER,
            valid: Rule::PATH_VALID,
            unused_cells: Rule::PATH_UNUSED_CELLS,
            reset: Rule::PATH_RESET,
            retains: Rule::PATH_RETAINS,
            stateless: Rule::PATH_STATELESS,
        },
    }
}

impl Shared {
    fn broken_by(&self, invalid: Invalid) -> Rule {
        match invalid {
            Invalid::Dimensions => self.dimensions,
            Invalid::Endpoints => self.endpoints,
            Invalid::MapValues => self.map_values,
        }
    }

    #[inline]
    fn of_valid_call(&self, input: &BasicInput, call: &Call) -> RuleSet {
        RuleSet::of(&[self.valid, self.reset, self.stateless]).with(self.unused_cells, uses_spare_cells(input, call))
    }
}

/// The latest flood, which serves every target from the same start on the same map.
#[derive(Default)]
pub(super) struct Floods(Option<(Call, PathOutput, RuleSet)>);

impl Floods {
    #[inline]
    pub fn expect(&mut self, routine: Routine, input: &BasicInput, expected: &mut Expected) {
        match (routine, validate(input)) {
            (Routine::Line, Ok(call)) => {
                let output = thin_line::trace(&call);
                expected.rules = rules_of(Routine::Line).of_valid_call(input, &call) | line::deciding(&call, &output);
                expected.reply.value = Value::Line(output);
            }
            (Routine::Path, Ok(call)) => {
                let key = Call { target: 0, ..call };
                let (_, flooded, rules) = match &mut self.0 {
                    Some(latest) if latest.0 == key => latest,
                    stale => {
                        let flooded = bounded_path::flood(&call);
                        stale.insert((key, flooded, path::deciding_flood(&call, &flooded)))
                    }
                };
                expected.rules =
                    rules_of(Routine::Path).of_valid_call(input, &call) | *rules | path::deciding_route(&call, flooded);
                expected.reply.value = Value::Path(bounded_path::route(&call, *flooded));
            }
            (_, Err(invalid)) => {
                let rules = rules_of(routine);
                expected.valid = false;
                expected.rules = RuleSet::of(&[rules.broken_by(invalid), rules.reset, rules.stateless])
                    .with(rules.error_order, has_later_fault(input, invalid));
                expected.reply.value = match routine {
                    Routine::Line => Value::Line(thin_line::line(input)),
                    Routine::Path => Value::Path(bounded_path::path(input)),
                };
            }
        }
    }
}

#[inline]
fn uses_spare_cells(input: &BasicInput, call: &Call) -> bool {
    input.map[(call.width * call.height) as usize..].iter().any(|&value| value != 0.0)
}

/// Whether the check that comes after the failed one would have stopped the call too.
fn has_later_fault(input: &BasicInput, invalid: Invalid) -> bool {
    match invalid {
        Invalid::MapValues => input.map[input.start as usize] == 1.0,
        _ => input
            .map
            .iter()
            .take((input.width * input.height).max(1.0) as usize)
            .any(|&value| value != 0.0 && value != 1.0),
    }
}

/// A NaN that is still NaN is unchanged.
#[inline]
pub(super) fn is_unchanged(input: &BasicInput, after: &BasicInput) -> bool {
    let scalars = |input: &BasicInput| [input.width, input.height, input.start, input.target];
    let same = |left: &[f64], right: &[f64]| {
        left.iter()
            .zip(right)
            .fold(true, |same, (left, right)| same & ((left == right) | (left.is_nan() & right.is_nan())))
    };
    same(&scalars(input), &scalars(after)) & same(&input.map, &after.map)
}

/// Blames validation where `E` or a rejected call is wrong, and otherwise asks `routine_itself`.
pub(super) fn blame(
    routine: Routine,
    input: &BasicInput,
    right: &Value,
    actual: &Value,
    routine_itself: impl FnOnce(&Call) -> Blame,
) -> Blame {
    let rules = rules_of(routine);
    let code = |value: &Value| match value {
        Value::Line(output) => Some(output.error),
        Value::Path(output) => Some(output.error),
        _ => None,
    };
    match validate(input) {
        Ok(call) => {
            let blame = if code(actual) == code(right) { routine_itself(&call) } else { rules.valid.into() };
            blame.unless(uses_spare_cells(input, &call), rules.unused_cells)
        }
        Err(_) if code(actual) == code(right) => rules.reset.into(),
        Err(invalid) => Blame::from(rules.broken_by(invalid))
            .or(&[rules.endpoints])
            .unless(has_later_fault(input, invalid), rules.error_order),
    }
}
