//! `bounded-path`: a breadth-first search of the whole region, then the route to one cell of it.

use gridcheck_spec::{BasicInput, Cell, NONE, PathOutput};

use crate::basic::{Call, validate};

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
pub fn path(input: &BasicInput) -> PathOutput {
    match validate(input) {
        Ok(call) => route(&call, flood(&call)),
        Err(invalid) => PathOutput { error: invalid.code(), ..RESET },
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
