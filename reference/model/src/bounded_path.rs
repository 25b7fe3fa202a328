//! `bounded-path`: a breadth-first search of the whole region, then the route to one cell of it.

use std::borrow::Borrow;

use gridcheck_spec::{BasicInput, Cell, NONE, PathOutput, Rule, RuleSet};

use crate::Explained;
use crate::basic::{Call, SharedRules, validate};

pub const RULES: SharedRules = SharedRules {
    dimensions: Rule::PATH_DIMENSIONS,
    endpoints: Rule::PATH_ENDPOINTS,
    map_values: Rule::PATH_MAP_VALUES,
    error_order: Rule::PATH_ERROR_ORDER,
    valid: Rule::PATH_VALID,
    unused_cells: Rule::PATH_UNUSED_CELLS,
    reset: Rule::PATH_RESET,
    retains: Rule::PATH_RETAINS,
    stateless: Rule::PATH_STATELESS,
};

/// `path.reset`.
const RESET: PathOutput = PathOutput {
    found: 0,
    error: 0,
    length: NONE,
    first_step: NONE,
    count: 0,
    distances: [NONE; 16],
    parents: [NONE; 16],
    queue: [0; 16],
};

/// The routine at line 3100.
pub fn path(input: &BasicInput) -> Explained<PathOutput> {
    path_with(input, explain_flood)
}

/// [`path`], for a caller that remembers [`explain_flood`] from one target to the next.
#[inline]
pub fn path_with<F: Borrow<Explained<PathOutput>>>(
    input: &BasicInput,
    flood: impl FnOnce(&Call) -> F,
) -> Explained<PathOutput> {
    match validate(input) {
        Ok(call) => {
            let flood = flood(&call);
            let Explained { answer: flooded, rules } = flood.borrow();
            let rules = RULES.of_valid_call(input, &call) | *rules | route_reasons(&call, flooded);
            Explained { answer: route(&call, *flooded), rules }
        }
        Err(invalid) => Explained {
            answer: PathOutput { error: invalid.code(), ..RESET },
            rules: RULES.of_invalid_call(input, invalid),
        },
    }
}

/// Lines 3200 to 3370 and 3700 to 3720. The target plays no part (`path.flood`).
pub fn flood(call: &Call) -> PathOutput {
    let mut output = RESET;
    // path.blocked-start
    if call.is_wall(call.start) {
        return output;
    }
    discover(&mut output, call.start, 0, NONE);
    let mut visited = 0;
    while visited < output.count {
        let parent = output.queue[visited as usize];
        visited += 1;
        for next in moves(call, parent) {
            // path.walls, path.once
            if !call.is_wall(next) && output.distances[next as usize] == NONE {
                let distance = output.distances[parent as usize] + 1;
                discover(&mut output, next, distance, parent);
            }
        }
    }
    output
}

/// Up, right, down, left, where the rectangle goes on (`path.moves`, `path.order`).
fn moves(call: &Call, number: i32) -> impl Iterator<Item = i32> {
    let Cell { x, y } = call.cell(number);
    let up = (y > 0).then_some(number - call.width);
    let right = (x < call.width - 1).then_some(number + 1);
    let down = (y < call.height - 1).then_some(number + call.width);
    let left = (x > 0).then_some(number - 1);
    [up, right, down, left].into_iter().flatten()
}

/// `path.distances`, `path.parents`, `path.count`.
fn discover(output: &mut PathOutput, number: i32, distance: i32, parent: i32) {
    output.distances[number as usize] = distance;
    output.parents[number as usize] = parent;
    output.queue[output.count as usize] = number;
    output.count += 1;
}

/// Lines 3500 to 3550: `path.no-route`, `path.length`, `path.same-cell` and `path.first-step`.
#[inline]
pub fn route(call: &Call, flooded: PathOutput) -> PathOutput {
    let length = flooded.distances[call.target as usize];
    if length == NONE {
        return flooded;
    }
    let mut first_step = call.target;
    while first_step != call.start && flooded.parents[first_step as usize] != call.start {
        first_step = flooded.parents[first_step as usize];
    }
    PathOutput { found: 1, length, first_step, ..flooded }
}

/// [`flood`] with its reasons.
pub fn explain_flood(call: &Call) -> Explained<PathOutput> {
    let answer = flood(call);
    Explained { answer, rules: flood_reasons(call, &answer) }
}

/// The rules that decide the flood, whatever the target.
fn flood_reasons(call: &Call, flooded: &PathOutput) -> RuleSet {
    if flooded.count == 0 {
        return RuleSet::of(&[Rule::PATH_BLOCKED_START]);
    }
    let spread = RuleSet::of(&[Rule::PATH_MOVES, Rule::PATH_DISTANCES, Rule::PATH_PARENTS, Rule::PATH_ONCE]);
    // The board is connected, so if there is a wall at all, one borders on what was reached.
    (if flooded.count > 1 { spread } else { RuleSet::EMPTY })
        .with(Rule::PATH_COUNT, true)
        .with(Rule::PATH_WALLS, call.walls != 0)
        .with(Rule::PATH_ORDER, flooded.count > 2)
}

#[inline]
fn route_reasons(call: &Call, flooded: &PathOutput) -> RuleSet {
    let length = flooded.distances[call.target as usize];
    let goes_on = flooded.count > 1 && flooded.queue[flooded.count as usize - 1] != call.target;
    RuleSet::EMPTY
        .with(Rule::PATH_FLOOD, goes_on && (length != NONE || call.is_wall(call.target)))
        .with(Rule::PATH_NO_ROUTE, length == NONE && flooded.count > 0)
        .with(Rule::PATH_SAME_CELL, length == 0)
        .with(Rule::PATH_LENGTH, (1..NONE).contains(&length))
        .with(Rule::PATH_FIRST_STEP, (1..NONE).contains(&length))
}
