//! `thin-line`: a Bresenham line that stops at the first wall.

use gridcheck_spec::{BasicInput, Cell, LineOutput, NONE, Rule, RuleSet};

use crate::Explained;
use crate::basic::{Call, SharedRules, validate};

pub const RULES: SharedRules = SharedRules {
    dimensions: Rule::LINE_DIMENSIONS,
    endpoints: Rule::LINE_ENDPOINTS,
    map_values: Rule::LINE_MAP_VALUES,
    error_order: Rule::LINE_ERROR_ORDER,
    valid: Rule::LINE_VALID,
    unused_cells: Rule::LINE_UNUSED_CELLS,
    reset: Rule::LINE_RESET,
    retains: Rule::LINE_RETAINS,
    stateless: Rule::LINE_STATELESS,
};

/// `line.reset`.
const RESET: LineOutput = LineOutput { reached: 0, error: 0, count: 0, trace: [NONE; 16] };

/// The routine at line 3100.
#[inline]
pub fn line(input: &BasicInput) -> Explained<LineOutput> {
    match validate(input) {
        Ok(call) => {
            let answer = trace(&call);
            Explained { answer, rules: RULES.of_valid_call(input, &call) | reasons(&call, &answer) }
        }
        Err(invalid) => Explained {
            answer: LineOutput { error: invalid.code(), ..RESET },
            rules: RULES.of_invalid_call(input, invalid),
        },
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

/// The rules that decide a traced line.
#[inline]
pub fn reasons(call: &Call, output: &LineOutput) -> RuleSet {
    let steps = || 1..output.count as usize;
    let tie = steps().any(|step| is_tie(call, step));
    RuleSet::of(&[Rule::LINE_COUNT, ending(call, output)])
        .with(Rule::LINE_BLOCKED_START, call.is_wall(call.start))
        .with(Rule::LINE_TRACE, output.count > 1)
        .with(Rule::LINE_TIE, tie)
        .with(Rule::LINE_ONE_WAY, tie && output.reached == 1 && is_blocked_backwards(call))
        .with(Rule::LINE_OPEN_CORNER, steps().any(|step| passes_corner(call, output, step)))
}

/// Whether the true line passes midway between two cells at this step.
#[inline]
pub fn is_tie(call: &Call, step: usize) -> bool {
    let offset = call.cell(call.target) - call.cell(call.start);
    let (longer, shorter) = (offset.x.abs().max(offset.y.abs()), offset.x.abs().min(offset.y.abs()));
    longer > 0 && 2 * step as i32 * shorter % (2 * longer) == longer
}

/// Whether the step to `trace[step]` is a diagonal one with a wall beside it.
#[inline]
pub fn passes_corner(call: &Call, output: &LineOutput, step: usize) -> bool {
    let (from, to) = (call.cell(output.trace[step - 1]), call.cell(output.trace[step]));
    let is_wall = |x, y| call.is_wall(call.number(Cell::new(x, y)));
    from.x != to.x && from.y != to.y && (is_wall(from.x, to.y) || is_wall(to.x, from.y))
}

fn is_blocked_backwards(call: &Call) -> bool {
    trace(&Call { start: call.target, target: call.start, ..*call }).reached == 0
}

/// The rule by which the line ends where it does.
#[inline]
pub fn ending(call: &Call, output: &LineOutput) -> Rule {
    match (output.reached, output.trace[output.count as usize - 1]) {
        (1, _) if call.start == call.target => Rule::LINE_SAME_CELL,
        (1, _) => Rule::LINE_REACHED,
        (_, last) if last == call.target => Rule::LINE_BLOCKED_TARGET,
        (_, last) if last == call.start => Rule::LINE_BLOCKED_START,
        _ => Rule::LINE_WALL,
    }
}
