//! Which cells does the closed segment between two centres touch, and how?
//!
//! All of it is integer geometry in cell coordinates. For hexes those are a sheared copy of the world, and a shear
//! changes nothing about what touches what.

use std::cmp::Ordering;
use std::sync::{LazyLock, OnceLock};

use gridcheck_spec::{Cell, Kind};

use crate::board::directions;

/// How the segment touches a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Contact {
    /// At one point: `sight.corner`, `sight.hex-vertex`.
    Corner,
    /// Along an edge: `sight.hex-edge`.
    Edge,
    /// Through the inside: `sight.wall`.
    Through,
}

/// Cells are six units wide, so that every corner has whole coordinates.
const UNIT: i32 = 6;
const SQUARE_CORNERS: &[[i32; 2]] = &[[3, 3], [-3, 3], [-3, -3], [3, -3]];
const HEX_CORNERS: &[[i32; 2]] = &[[2, 2], [-2, 4], [-4, 2], [-2, -2], [2, -4], [4, -2]];

/// The corners of a cell in order round it, in sixths of a cell.
pub fn corners(kind: Kind, cell: Cell) -> impl Iterator<Item = Cell> {
    let corners = if kind.is_hex() { HEX_CORNERS } else { SQUARE_CORNERS };
    corners.iter().map(move |[x, y]| Cell::new(UNIT * cell.x + x, UNIT * cell.y + y))
}

/// The cells that the segment touches, other than its ends, roughly in order from `from`.
pub fn touched_cells(kind: Kind, from: Cell, to: Cell) -> impl Iterator<Item = (Cell, Contact)> {
    let segment = Segment::new(kind, from, to);
    cells_near(from, to).flatten().filter_map(move |cell| Some((cell, segment.contact(cell)?)))
}

/// How the segment touches `cell`, which is `None` for its own ends.
pub fn contact(kind: Kind, from: Cell, to: Cell, cell: Cell) -> Option<Contact> {
    Segment::new(kind, from, to).contact(cell)
}

/// A cell is convex, and the same when it is turned half round. So the line passes through it if its centre is less far
/// to the side than its outermost corner sticks out. Swapping the ends only swaps the sides (`sight.symmetric`).
#[derive(Clone, Copy)]
struct Segment {
    kind: Kind,
    from: Cell,
    to: Cell,
    /// How far a cell's outermost corner is to the side of its centre.
    half_width: i32,
    /// How the line meets a cell that it only just touches. That is along an edge if two corners are outermost.
    graze: Contact,
}

impl Segment {
    fn new(kind: Kind, from: Cell, to: Cell) -> Self {
        let sides = || corners(kind, Cell::default()).map(|corner| aside(to - from, corner));
        let half_width = sides().fold(0, i32::max);
        let graze =
            if sides().filter(|&side| side == half_width).count() == 2 { Contact::Edge } else { Contact::Corner };
        Self { kind, from, to, half_width, graze }
    }

    #[inline(always)]
    fn contact(self, cell: Cell) -> Option<Contact> {
        let Self { kind, from, to, .. } = self;
        let contact = match (UNIT * aside(to - from, cell - from).abs()).cmp(&self.half_width) {
            Ordering::Less => Contact::Through,
            Ordering::Equal => self.graze,
            Ordering::Greater => return None,
        };
        (is_ahead(kind, from, to, cell) && is_ahead(kind, to, from, cell)).then_some(contact)
    }
}

/// A multiple of how far an `offset` leads to one side of a `direction`.
#[inline]
fn aside(direction: Cell, offset: Cell) -> i32 {
    direction.x * offset.y - direction.y * offset.x
}

/// For a cell that the segment grazes, the one that faces it across the same corner of squares or edge of hexes.
pub fn across(kind: Kind, from: Cell, to: Cell, cell: Cell) -> Option<Cell> {
    let side = |cell: Cell| aside(to - from, cell - from);
    let mut around =
        directions(if kind.is_hex() { kind } else { Kind::Square8 }).iter().map(|&step| cell + step.into());
    around.find(|&other| side(other) == -side(cell))
}

/// Whether `cell` is in front of a viewer at `from` who faces `to`. A cell holds the points nearest to its centre, so
/// a cell that the line touches on the far side of an end has its centre on that side too.
#[inline]
fn is_ahead(kind: Kind, from: Cell, to: Cell, cell: Cell) -> bool {
    let (a, b) = (to - from, cell - from);
    // The axes of a hex board meet at 60 degrees.
    let skew = if kind.is_hex() { a.x * b.y + a.y * b.x } else { 0 };
    2 * (a.x * b.x + a.y * b.y) + skew > 0
}

/// For each step along the longer axis, the cells that could touch the segment. The centre of a touched cell is at
/// most 4/3 of a cell to the side of the line: a hex reaches 2/3 along, where the line drifts as much, and 2/3 across.
#[inline]
fn cells_near(from: Cell, to: Cell) -> impl Iterator<Item = [Cell; 4]> {
    let offset = to - from;
    let steep = offset.y.abs() > offset.x.abs();
    let (along, across) = if steep { (offset.y, offset.x) } else { (offset.x, offset.y) };
    (0..along.abs() + 1).map(move |step| {
        let line = (step * across).div_euclid(along.abs().max(1));
        let forward = step * along.signum();
        [line - 1, line, line + 1, line + 2]
            .map(move |side| from + if steep { Cell::new(side, forward) } else { Cell::new(forward, side) })
    })
}

/// Whether `test` holds for any of the [`touched_cells`], which it is given in their order.
#[inline(always)]
pub fn any_touched(kind: Kind, from: Cell, to: Cell, mut test: impl FnMut(Cell, Contact) -> bool) -> bool {
    if let Some(touched) = touched_offsets(kind, to - from) {
        return touched.iter().any(|&(offset, contact)| test(from + offset, contact));
    }
    // These are plain loops because the compiler leaves a call for each cell in `touched_cells`.
    let segment = Segment::new(kind, from, to);
    for cells in cells_near(from, to) {
        for cell in cells {
            if segment.contact(cell).is_some_and(|contact| test(cell, contact)) {
                return true;
            }
        }
    }
    false
}

/// A segment touches the same offsets wherever it starts, so those of a short one are worked out only once.
#[inline]
fn touched_offsets(kind: Kind, offset: Cell) -> Option<&'static [(Cell, Contact)]> {
    const SHORT: i32 = 64;
    const SIDE: i32 = 2 * SHORT + 1;
    type Table = Vec<OnceLock<Box<[(Cell, Contact)]>>>;
    static TABLES: LazyLock<[Table; 2]> =
        LazyLock::new(|| [(); 2].map(|()| (0..SIDE * SIDE).map(|_| OnceLock::new()).collect()));

    if offset.x.abs().max(offset.y.abs()) > SHORT {
        return None;
    }
    let entry = &TABLES[usize::from(kind.is_hex())][((offset.y + SHORT) * SIDE + offset.x + SHORT) as usize];
    Some(entry.get_or_init(|| touched_cells(kind, Cell::default(), offset).collect()))
}
