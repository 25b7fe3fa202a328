//! `sight.line = shadowcast` on squares: is any slope of the target outside the shadows of the nearer walls?

use std::cmp::Ordering;

use gridcheck_spec::Cell;

/// A rise and a run. The run is positive.
type Slope = [i32; 2];

fn compare([rise, run]: Slope, [other_rise, other_run]: Slope) -> Ordering {
    (rise * other_run).cmp(&(other_rise * run))
}

/// `sight.shadowcast`. A target on a diagonal is in two octants.
pub fn reaches(from: Cell, to: Cell, mut blocked: impl FnMut(Cell) -> bool) -> bool {
    let Cell { x, y } = to - from;
    let mut at = |across: i32, down: i32| blocked(from + Cell::new(across * x.signum(), down * y.signum()));
    from == to
        || x.abs() >= y.abs() && is_lit(x.abs(), y.abs(), &mut at)
        || y.abs() >= x.abs() && is_lit(y.abs(), x.abs(), |column, row| at(row, column))
}

/// The target is at (`columns`, `rows`) in the octant of the slopes from 0 to 1.
fn is_lit(columns: i32, rows: i32, mut is_wall: impl FnMut(i32, i32) -> bool) -> bool {
    let span = |x: i32, y: i32| [[2 * y - 1, 2 * x + 1], [2 * y + 1, 2 * x - 1]];
    let shades = |[low, high]: [Slope; 2], slope| compare(low, slope).is_lt() && compare(slope, high).is_lt();
    let [low, high] = span(columns, rows);
    let (first, last) = (if rows == 0 { [0, 1] } else { low }, std::cmp::min_by(high, [1, 1], |a, b| compare(*a, *b)));

    let mut shadows = Vec::new();
    for x in 1..columns {
        // A wall more than two rows from the line between the centres shades no part of the target.
        let line = x * rows / columns;
        for y in ((line - 2).max(0)..=(line + 2).min(x).min(rows)).filter(|&y| is_wall(x, y)) {
            if shades(span(x, y), first) && shades(span(x, y), last) {
                return false;
            }
            shadows.push(span(x, y));
        }
    }
    // Sweep a ray upwards, out of each shadow that it is in.
    shadows.sort_by(|one, other| compare(one[0], other[0]));
    let ray = shadows.into_iter().fold(first, |ray, shadow| if shades(shadow, ray) { shadow[1] } else { ray });
    compare(ray, last).is_le()
}
