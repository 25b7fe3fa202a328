//! The rules of a script.

mod story;

use gridcheck_model::grids::machine::Machine;
use gridcheck_spec::{Rule, RuleSet, RuntimeError, Visibility};

use super::blame::{self, missed_error};
use super::oracle::is_portable;
use super::{Blame, Expected, Oracle, is_close};
use crate::case::{Case, Script, Step, Transcript, Value};
use crate::driver::run_script;

pub(super) fn expect(script: &Script, expected: &mut Expected) {
    let mut machine = Machine::default();
    let run = run_script(script, &mut machine);
    let results = &run.transcript.results;
    expected.broken = machine.broken();
    expected.valid = run.transcript.error.is_none();
    expected.fair = !run.missed_callback;
    expected.rules = machine.broken();
    for (moment, result) in story::tell(script).iter().zip(results) {
        expected.rules |= moment.stakes | moment.stakes_of(result);
        expected.portable &= moment.portable;
    }
    for layout in script.all_steps().into_iter().filter_map(Step::grid_args) {
        expected.portable &= is_portable(layout);
        expected.scale = if layout.size.is_finite() { expected.scale.max(layout.size) } else { expected.scale };
    }
    expected.reply.value = Value::Transcript(run.transcript);
}

/// The first step, in the order of finishing, whose outcome is wrong.
pub fn first_difference(expected: &Expected, right: &Transcript, actual: &Transcript) -> Option<usize> {
    let pairs = right.results.iter().zip(&actual.results);
    let agreed = pairs.take_while(|(right, actual)| is_close(right, actual, expected.scale)).count();
    let same_end = actual.error.map_or(right.error.is_none(), |error| expected.allows(error));
    (agreed < right.results.len() || agreed < actual.results.len() || !same_end).then_some(agreed)
}

/// The single calls that ask what the script asked, as far as the step that went wrong. If a candidate fails one of
/// those too, the script is beside the point.
pub fn plain_cases(script: &Script, step: usize) -> Vec<Case> {
    story::tell(script).into_iter().take(step + 1).rev().filter_map(|moment| moment.plain).collect()
}

/// What can be at stake in a step, from the most particular to the most general. Shrinking removes the steps that do
/// not matter, and with them the rules that do not, so the first of these that is left is the cause.
const RANKED: &[Rule] = &[
    Rule::CALLBACK_IDLE_VIEW,
    Rule::CALLBACK_SETS,
    Rule::CALLBACK_OTHER_GRID,
    Rule::CALLBACK_CREATE_GRID,
    Rule::CALLBACK_TOPOLOGY,
    Rule::DELETE_HARMLESS,
    Rule::SET_OUTLIVES_GRID,
    Rule::CALLBACK_ENDS,
    Rule::DELETE_ALONE,
    Rule::SET_SNAPSHOT,
    Rule::FOG_INDEPENDENT,
    Rule::FOG_EXPLORED,
    Rule::FOG_REPLACES,
    Rule::BLOCKERS_FRESH,
    Rule::BLOCKERS_NULL_UPDATE,
    Rule::FOG_UNSEEN,
    Rule::SET_READ,
    Rule::BLOCKERS_NULL,
    Rule::GRID_DEFAULT_SIZE,
];

pub(super) fn blame(script: &Script, expected: &Expected, actual: &Value) -> Blame {
    let anything: RuleSet = Rule::all().filter(|rule| rule.is_observable()).collect();
    let (Value::Transcript(right), Value::Transcript(actual)) = (expected.value(), actual) else {
        return Rule::RUN_REPLY.into();
    };
    let place = first_difference(expected, right, actual).unwrap_or_default();
    let wrong = actual.results.get(place).cloned().or(actual.error.map(Value::Error)).unwrap_or_default();
    let Some(moment) = story::tell(script).into_iter().nth(place) else { return missed_error(expected.broken) };
    // Answers that were kept spare it the callback, and with it the steps inside.
    if moment.asks_again && !matches!(wrong, Value::Error(_)) {
        return Blame::from(Rule::BLOCKERS_FRESH).or_any(anything);
    }
    let is_refused = matches!(wrong, Value::Error(RuntimeError::Busy | RuntimeError::InUse));
    let mut stakes = match right.results.get(place) {
        Some(right_result) => moment.stakes | moment.stakes_of(right_result),
        None if is_refused && RANKED.iter().any(|&rule| moment.stakes.contains(rule)) => moment.stakes,
        None => return missed_error(expected.broken),
    };
    let mut set_aside = |rules: &[Rule]| stakes = stakes.iter().filter(|rule| !rules.contains(rule)).collect();
    match wrong {
        Value::Samples { repeated: true, .. } => return Rule::BLOCKERS_ONCE.into(),
        Value::Samples { outside: true, .. } => return Rule::BLOCKERS_ON_BOARD.into(),
        // A call is refused over the state of its objects, not over what they hold.
        Value::Error(_) => set_aside(&[Rule::SET_SNAPSHOT, Rule::FOG_INDEPENDENT, Rule::BLOCKERS_FRESH]),
        Value::State(Visibility::Visible) => set_aside(&[Rule::CALLBACK_ENDS, Rule::FOG_EXPLORED]),
        _ => set_aside(&[Rule::CALLBACK_ENDS]),
    }
    let blame = match (RANKED.iter().find(|&&rule| stakes.contains(rule)), &moment.plain) {
        (Some(&rule), _) => rule.into(),
        (None, Some(plain)) => blame::blame(plain, Oracle::default().expect(plain), &wrong),
        (None, None) if matches!(wrong, Value::State(_)) => Rule::FOG_REPLACES.into(),
        (None, None) => Rule::GRID_LIMITS.into(),
    };
    blame.or_any(anything)
}
