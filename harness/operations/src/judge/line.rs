//! The rules of a valid `thin-line` call.

use gridcheck_model::basic::Call;
use gridcheck_model::thin_line::trace;
use gridcheck_spec::{Cell, LineOutput, Rule, RuleSet};

use super::Blame;

/// Whether the true line passes midway between two cells at this step.
#[inline]
fn is_tie(call: &Call, step: usize) -> bool {
    let offset = call.cell(call.target) - call.cell(call.start);
    let (longer, shorter) = (offset.x.abs().max(offset.y.abs()), offset.x.abs().min(offset.y.abs()));
    longer > 0 && 2 * step as i32 * shorter % (2 * longer) == longer
}

/// Whether the step to `trace[step]` is a diagonal one with a wall beside it.
#[inline]
fn passes_corner(call: &Call, output: &LineOutput, step: usize) -> bool {
    let (from, to) = (call.cell(output.trace[step - 1]), call.cell(output.trace[step]));
    let is_wall = |x, y| call.is_wall(call.number(Cell::new(x, y)));
    from.x != to.x && from.y != to.y && (is_wall(from.x, to.y) || is_wall(to.x, from.y))
}

fn is_blocked_backwards(call: &Call) -> bool {
    trace(&Call { start: call.target, target: call.start, ..*call }).reached == 0
}

/// The rule by which the line ends where it does.
#[inline]
fn ending(call: &Call, output: &LineOutput) -> Rule {
    match (output.reached, output.trace[output.count as usize - 1]) {
        (1, _) if call.start == call.target => Rule::LINE_SAME_CELL,
        (1, _) => Rule::LINE_REACHED,
        (_, last) if last == call.target => Rule::LINE_BLOCKED_TARGET,
        (_, last) if last == call.start => Rule::LINE_BLOCKED_START,
        _ => Rule::LINE_WALL,
    }
}

#[inline]
pub(super) fn deciding(call: &Call, output: &LineOutput) -> RuleSet {
    let steps = || 1..output.count as usize;
    let tie = steps().any(|step| is_tie(call, step));
    RuleSet::of(&[Rule::LINE_COUNT, ending(call, output)])
        .with(Rule::LINE_BLOCKED_START, call.is_wall(call.start))
        .with(Rule::LINE_TRACE, output.count > 1)
        .with(Rule::LINE_TIE, tie)
        .with(Rule::LINE_ONE_WAY, tie && output.reached == 1 && is_blocked_backwards(call))
        .with(Rule::LINE_OPEN_CORNER, steps().any(|step| passes_corner(call, output, step)))
}

pub(super) fn blame(call: &Call, right: &LineOutput, actual: &LineOutput) -> Blame {
    let (end, count) = (Blame::from(ending(call, right)), right.count as usize);
    let Some(step) = (0..16).find(|&step| right.trace[step] != actual.trace[step]) else {
        if right.reached == actual.reached {
            return Rule::LINE_COUNT.into();
        }
        let rules = deciding(call, right);
        return end
            .unless(right.reached == 1 && rules.contains(Rule::LINE_OPEN_CORNER), Rule::LINE_OPEN_CORNER)
            .unless(rules.contains(Rule::LINE_ONE_WAY), Rule::LINE_ONE_WAY);
    };
    let stopped_early = actual.count <= step as i32;
    if step >= count {
        return if stopped_early { Rule::LINE_RESET.into() } else { end };
    }
    let trace = Blame::from(Rule::LINE_TRACE);
    if stopped_early && step + 1 == count && (right.reached == 0 || step == 0) {
        return end.or(&[Rule::LINE_TRACE, Rule::LINE_OPEN_CORNER]);
    }
    trace
        .unless(step == 0 && call.is_wall(call.start), Rule::LINE_BLOCKED_START)
        .unless(step > 0 && is_tie(call, step), Rule::LINE_TIE)
        .unless(step > 0 && passes_corner(call, right, step), Rule::LINE_OPEN_CORNER)
}
