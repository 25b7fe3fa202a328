//! `thin-line`: a Bresenham line that stops at the first wall.

use gridcheck_spec::{BasicInput, Cell, LineOutput, NONE};

use crate::basic::{Call, validate};

/// `line.reset`.
const RESET: LineOutput = LineOutput { reached: 0, error: 0, count: 0, trace: [NONE; 16] };

/// The routine at line 3100.
pub fn line(input: &BasicInput) -> LineOutput {
    match validate(input) {
        Ok(call) => trace(&call),
        Err(invalid) => LineOutput { error: invalid.code(), ..RESET },
    }
}

/// Lines 3300 to 3320. Each cell is listed and then tested, the start and the target like any other (`line.wall`,
/// `line.blocked-start`, `line.blocked-target`). No other cell is looked at (`line.open-corner`, `line.one-way`).
pub fn trace(call: &Call) -> LineOutput {
    let mut output = RESET;
    for cell in cells_on_line(call.cell(call.start), call.cell(call.target)) {
        let number = call.number(cell);
        output.trace[output.count as usize] = number;
        output.count += 1;
        if call.is_wall(number) {
            return output;
        }
    }
    LineOutput { reached: 1, ..output }
}

/// Lines 3210 to 3240 and 3330 to 3350 (`line.trace`). Both comparisons admit equality, so at a tie the shorter axis
/// steps too, away from the start (`line.tie`).
pub fn cells_on_line(start: Cell, target: Cell) -> impl Iterator<Item = Cell> {
    let offset = target - start;
    let (across, down) = (offset.x.abs(), offset.y.abs());
    let mut error = across - down;
    std::iter::successors(Some(start), move |&cell| {
        if cell == target {
            return None;
        }
        let (doubled, mut next) = (2 * error, cell);
        if doubled >= -down {
            error -= down;
            next.x += offset.x.signum();
        }
        if doubled <= across {
            error += across;
            next.y += offset.y.signum();
        }
        Some(next)
    })
}
