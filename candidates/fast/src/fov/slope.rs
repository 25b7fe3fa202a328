//! The geometry of shadows, in one quadrant that is mirrored so that columns and rows count up from the origin.
//!
//! A segment touches only cells in the box between its ends, so quadrants are independent, on axial hexes too. A ray
//! is named by its slope, columns per row. A wall shadows the closed interval between the slopes of its corners, for
//! all later rows and for the later columns of its own. What stays lit is a set of open intervals.
//!
//! Slopes are fixed-point numbers, and yet exact. Each stands for a fraction whose terms are below 2^14, so two that
//! differ do so by over 2^-28. A shadow's ends are rounded outwards by under 2^-31. That settles each tie for the
//! shadow, as the rules ask, and is too little to change any other comparison.

use gridcheck_spec::MAX_SIDE;

/// Columns per row, with `FRACTION` bits after the point.
pub(super) type Slope = i64;
const FRACTION: u32 = 32;

const RECIPROCAL_BITS: u32 = 48;
const DENOMINATORS: usize = 3 * MAX_SIDE as usize + 3;
/// Each is just below the true value, and adding 1 puts it at or above.
static RECIPROCALS: [i64; DENOMINATORS] = {
    let mut table = [0; DENOMINATORS];
    let mut denominator = 1;
    while denominator < DENOMINATORS {
        table[denominator] = ((1 << RECIPROCAL_BITS) - 1) / denominator as i64;
        denominator += 1;
    }
    table
};

#[inline(always)]
pub(super) fn just_below(columns: i64, rows: i64) -> Slope {
    (columns * RECIPROCALS[rows as usize]) >> (RECIPROCAL_BITS - FRACTION)
}

#[inline(always)]
pub(super) fn just_above(columns: i64, rows: i64) -> Slope {
    ((columns * (RECIPROCALS[rows as usize] + 1)) >> (RECIPROCAL_BITS - FRACTION)) + 1
}

/// The last column whose centre in `row` is at or before `slope`.
#[inline(always)]
pub(super) fn column_at(slope: Slope, row: i64) -> i64 {
    (slope * row) >> FRACTION
}

/// An open interval of lit slopes, and the row that it comes to next.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Beam {
    pub low: Slope,
    pub high: Slope,
    pub row: i64,
}

/// The outline of a cell, as one quadrant sees it.
pub(super) trait Shape {
    /// Corners are measured in this fraction of a cell.
    const SCALE: i64;
    /// The corners that can have a cell's highest slope. Those opposite them can have its lowest.
    const CORNERS: &[(i64, i64)];
    /// A wall hides the next cell of its row when that cell's slope is at least this.
    const SIDEWAYS: i64;

    /// Where a wall's shadow begins. A corner at or behind the origin's row has no slope.
    #[inline(always)]
    fn shadow_start(column: i64, row: i64) -> Slope {
        let mut start = Slope::MAX;
        for &(x, y) in Self::CORNERS {
            if y < 0 || row > 0 {
                start = start.min(just_below(Self::SCALE * column - x, Self::SCALE * row - y));
            }
        }
        start
    }

    /// Where a wall's shadow ends.
    #[inline(always)]
    fn shadow_end(column: i64, row: i64) -> Slope {
        let mut end = 0;
        for &(x, y) in Self::CORNERS {
            end = end.max(just_above(Self::SCALE * column + x, Self::SCALE * row + y));
        }
        end
    }

    /// The first and last columns of the cells that a beam touches in its row.
    #[inline(always)]
    fn touched(beam: Beam) -> (i64, i64) {
        let (mut first, mut last) = (i64::MAX, 0);
        for &(x, y) in Self::CORNERS {
            first = first.min(column_at(beam.low, Self::SCALE * beam.row + y) - x);
            last = last.max(column_at(beam.high, Self::SCALE * beam.row - y) + x);
        }
        let whole = |parts: i64| (parts as u64 / Self::SCALE as u64) as i64;
        (whole(first + Self::SCALE), whole(last))
    }

    /// The light that gets past the nearest wall on each of the quadrant's axes.
    ///
    /// The shadows of the walls behind those lie within theirs. And no centre off the axes has such a slope until
    /// the wall is passed, so both shadows can be taken out from the start.
    #[inline(always)]
    fn first_beam(across: Arm, along: Arm) -> Beam {
        let low = if along.walled { Self::shadow_end(0, along.seen) } else { 0 };
        let high = if across.walled { Self::shadow_start(across.seen, 0) } else { ((across.seen + 1) << FRACTION) - 1 };
        Beam { low, high, row: 1 }
    }
}

/// The view along one half of an axis.
#[derive(Clone, Copy)]
pub(super) struct Arm {
    /// How many cells are seen.
    pub seen: i64,
    /// Whether the last of them is a wall.
    pub walled: bool,
}

pub(super) struct Square;
/// The hexes whose axial offsets have one sign: a wedge of 60°.
pub(super) struct NarrowHex;
/// The hexes whose axial offsets have opposite signs: a wedge of 120°.
pub(super) struct WideHex;

impl Shape for Square {
    const SCALE: i64 = 2;
    const CORNERS: &[(i64, i64)] = &[(1, -1)];
    const SIDEWAYS: i64 = 1;
}

impl Shape for NarrowHex {
    const SCALE: i64 = 3;
    const CORNERS: &[(i64, i64)] = &[(2, -1), (1, -2)];
    const SIDEWAYS: i64 = 1;
}

impl Shape for WideHex {
    const SCALE: i64 = 3;
    const CORNERS: &[(i64, i64)] = &[(2, 1), (1, -1), (-1, -2)];
    const SIDEWAYS: i64 = 2;
}
