//! What the two BASIC routines have in common: validation, the reset, and keeping their inputs.

use gridcheck_model::basic::{Call, SharedRules, has_later_fault, uses_spare_cells, validate};
use gridcheck_model::{Explained, bounded_path, thin_line};
use gridcheck_spec::{BasicInput, PathOutput};

use super::{Blame, Expected};
use crate::case::{Routine, Value};

#[inline]
pub(super) const fn rules_of(routine: Routine) -> SharedRules {
    match routine {
        Routine::Line => thin_line::RULES,
        Routine::Path => bounded_path::RULES,
    }
}

/// The latest flood, which serves every target from the same start on the same map.
#[derive(Default)]
pub(super) struct Floods(Option<(Call, Explained<PathOutput>)>);

impl Floods {
    #[inline]
    fn flood(&mut self, call: &Call) -> &Explained<PathOutput> {
        let key = Call { target: 0, ..*call };
        if self.0.as_ref().is_some_and(|(latest, _)| *latest != key) {
            self.0 = None;
        }
        &self.0.get_or_insert_with(|| (key, bounded_path::explain_flood(call))).1
    }

    #[inline]
    pub fn expect(&mut self, routine: Routine, input: &BasicInput, expected: &mut Expected) {
        match routine {
            Routine::Line => {
                let Explained { answer, rules } = thin_line::line(input);
                (expected.valid, expected.rules, expected.reply.value) =
                    (answer.error == 0, rules, Value::Line(answer));
            }
            Routine::Path => {
                let Explained { answer, rules } = bounded_path::path_with(input, |call| self.flood(call));
                (expected.valid, expected.rules, expected.reply.value) =
                    (answer.error == 0, rules, Value::Path(answer));
            }
        }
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
