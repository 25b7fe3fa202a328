//! Points to pick. They gather on the boundaries of cells, where picking goes wrong.

use arbitrary::Unstructured;
use gridcheck_model::grids::picking::to_world;
use gridcheck_spec::{Grid, Point};

use crate::definition::Choose;

/// In 24ths of a cell: the corners of squares and hexes, the middles of their edges, and points between those.
const BOUNDARIES: &[[i32; 2]] =
    &[[12, 0], [0, 12], [12, 12], [12, -12], [8, 8], [-8, 16], [16, -8], [9, 6], [6, 9], [15, -6], [-6, 15], [14, -10]];
/// On both sides of the two hex bands, and on their rims.
const NUDGES: &[f64] = &[0.0, 2e-11, 5e-11, 9e-11, 1e-10, 1.1e-10, 1.9e-10, 2e-10, 3e-10, 1e-9, 1e-7, 1e-3];
/// Past the widest board, and where a conversion to 16, 32 or 64 bits wraps round to cell 0.
const FAR: &[f64] = &[16384.0, 65536.0, 2147483648.0, 4294967296.0, 18446744073709551616.0, 1e100, 1e300];

pub(super) fn any_point(bytes: &mut Unstructured<'_>, grid: Grid) -> Point {
    let cell = bytes.notable_cell(grid);
    let style = bytes.within(0..=31);
    let offset = if style < 8 {
        [(); 2].map(|()| f64::from(bytes.within(0..=255) as i8) / 100.0)
    } else {
        let sign = bytes.one_of(&[1.0, -1.0]);
        let boundary = bytes.one_of(BOUNDARIES).map(|part| sign * f64::from(part) / 24.0);
        boundary.map(|part| if style < 16 { part } else { part + bytes.one_of(NUDGES) * bytes.one_of(&[1.0, -1.0]) })
    };
    let mut world = to_world(grid, [f64::from(cell.x) + offset[0], f64::from(cell.y) + offset[1]]);
    let axis = if bytes.one_in(2) { &mut world.z } else { &mut world.x };
    match bytes.within(0..=31) {
        24..=26 => *axis = axis.next_down(),
        27 | 28 => *axis = axis.next_up(),
        29 => *axis += grid.size * bytes.one_of(FAR) * bytes.one_of(&[1.0, -1.0]),
        30 => *axis = f64::from_bits(bytes.arbitrary().unwrap_or_default()),
        31 => *axis = bytes.non_finite(),
        _ => {}
    }
    world
}
