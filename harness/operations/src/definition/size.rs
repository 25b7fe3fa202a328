//! How large a request and its reply may be, which is what keeps memory within bounds.

/// The most cells that one request may have to visit: all of a 1,024×1,024 board.
pub const MAX_CELLS: usize = 1 << 20;

/// The most steps in a script, at any depth. It leaves room to take a 16-bit counter round.
pub const MAX_STEPS: usize = 70_000;

/// What any list in a reply may hold, however small the board.
pub(crate) const SPARE_CELLS: usize = 4096;

/// Each measure is in cells.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Size {
    /// What the request itself holds.
    pub request: usize,
    /// What an implementation may have to visit in order to answer.
    pub visited: usize,
    /// The limit on `visited`, where it is not [`MAX_CELLS`].
    pub most_visited: Option<usize>,
    /// The most that a reply may list.
    pub reply: usize,
}

/// The most that a reply about these `cells` may list. It leaves room for a wrong answer, with repeats and cells off
/// the board, so that the answer is filed under the rule that it breaks and not as malformed.
#[inline]
pub(crate) fn most_listed(cells: usize) -> usize {
    4 * cells.min(MAX_CELLS) + SPARE_CELLS
}

/// The cells of a board that are at most `range` columns and rows from `centre`.
#[inline]
pub(crate) fn window([width, height]: [i32; 2], centre: gridcheck_spec::Cell, range: i32) -> usize {
    let span = |side: i32, centre: i32| {
        let [side, centre, range] = [side, centre, range].map(i64::from);
        ((centre + range).min(side - 1) - (centre - range).max(0) + 1).max(0) as usize
    };
    span(width, centre.x) * span(height, centre.y)
}
