//! The wedges round a viewer, each with coordinates of its own.

use gridcheck_spec::Cell;

/// The wedge between two spokes. Its ring at `depth` has the columns 0 to `depth`: column 0 is on the first spoke,
/// and the last column is on the second.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sector {
    outwards: Cell,
    sideways: Cell,
}

impl Sector {
    const fn between([x, y]: [i32; 2], [last_x, last_y]: [i32; 2]) -> Self {
        Self { outwards: Cell::new(x, y), sideways: Cell::new(last_x - x, last_y - y) }
    }

    /// The axial offset of a cell from the viewer.
    #[inline]
    pub fn offset(self, depth: i32, column: i32) -> Cell {
        let Self { outwards, sideways } = self;
        Cell::new(depth * outwards.x + column * sideways.x, depth * outwards.y + column * sideways.y)
    }

    /// The depth and column of an offset, by Cramer's rule. The determinant is 1 or -1, so it is its own inverse.
    fn place(self, offset: Cell) -> (i32, i32) {
        let cross = |a: Cell, b: Cell| a.x * b.y - a.y * b.x;
        let sign = cross(self.outwards, self.sideways);
        (sign * cross(offset, self.sideways), sign * cross(self.outwards, offset))
    }
}

/// A way to cut the plane into sectors.
///
/// A thin line has one cell in each ring, and at a tie the `forward` line takes the later column. So the order of a
/// sector's two spokes is chosen to make that the cell which the rule names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sectors {
    /// Squares, from axis to axis. A ring is a side of a diamond.
    Quadrants,
    /// Squares, from an axis to a diagonal. A later column is further along the shorter axis.
    Octants,
    /// Hexes. A later column is further along the shorter axis, as `thin` defines it.
    Sextants,
    /// Hexes. A later column has the larger 2q + r.
    NudgedSextants,
}

impl Sectors {
    pub fn all(self) -> &'static [Sector] {
        macro_rules! sectors {
            ($($first:tt to $last:tt),*) => { const { &[$(Sector::between($first, $last)),*] } };
        }
        match self {
            Self::Quadrants => sectors![[1, 0] to [0, 1], [0, 1] to [-1, 0], [-1, 0] to [0, -1], [0, -1] to [1, 0]],
            Self::Octants => sectors![
                [1, 0] to [1, 1], [0, 1] to [1, 1], [0, 1] to [-1, 1], [-1, 0] to [-1, 1],
                [-1, 0] to [-1, -1], [0, -1] to [-1, -1], [0, -1] to [1, -1], [1, 0] to [1, -1]
            ],
            Self::Sextants => sectors![
                [0, 1] to [1, 0], [0, 1] to [-1, 1], [-1, 0] to [-1, 1],
                [0, -1] to [-1, 0], [0, -1] to [1, -1], [1, 0] to [1, -1]
            ],
            Self::NudgedSextants => sectors![
                [0, 1] to [1, 0], [-1, 1] to [0, 1], [-1, 0] to [-1, 1],
                [-1, 0] to [0, -1], [0, -1] to [1, -1], [1, -1] to [1, 0]
            ],
        }
    }

    /// A sector that holds `offset`, with the depth and column there. On a spoke, both sectors give the same sight.
    pub fn locate(self, offset: Cell) -> (Sector, i32, i32) {
        let holding = |&sector: &Sector| {
            let (depth, column) = sector.place(offset);
            (0..=depth).contains(&column).then_some((sector, depth, column))
        };
        self.all().iter().find_map(holding).expect("the sectors cover the plane")
    }
}
