//! Which cells are within a view's radius.

use gridcheck_spec::{Cell, MAX_SIDE};

/// How far a cell is from the origin. Within a sector each of these grows with a step along either spoke.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Measure {
    Square,
    Diamond,
    Hexagon,
    /// The square of the true distance between two squares.
    Circle(Rim),
    /// The same between two hexes, where neighbours are 1 apart.
    HexCircle(Rim),
}

/// The largest d² in a circle of radius r.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rim {
    /// r²
    Closed,
    /// r² - 1
    Open,
    /// r² + r
    HalfWider,
    /// r² + 2r
    JustUnderNext,
}

/// The cells whose measure is at most a limit.
#[derive(Clone, Copy)]
pub(super) struct Radius {
    measure: Measure,
    limit: i32,
}

impl Radius {
    /// A radius that holds every board from every origin. It is small enough for all measures to fit an `i32`.
    pub const WHOLE_BOARD: i32 = 2 * MAX_SIDE;

    pub fn new(measure: Measure, radius: i32) -> Self {
        let radius = radius.min(Self::WHOLE_BOARD);
        let limit = match measure {
            Measure::Square | Measure::Diamond | Measure::Hexagon => radius,
            Measure::Circle(rim) | Measure::HexCircle(rim) => match rim {
                Rim::Closed => radius * radius,
                Rim::Open => (radius * radius - 1).max(0),
                Rim::HalfWider => radius * (radius + 1),
                Rim::JustUnderNext => radius * (radius + 2),
            },
        };
        Self { measure, limit }
    }

    /// Whether it holds the cell at this axial offset from the origin.
    #[inline]
    pub fn contains(self, Cell { x, y }: Cell) -> bool {
        let measure = match self.measure {
            Measure::Square => x.abs().max(y.abs()),
            Measure::Diamond => x.abs() + y.abs(),
            Measure::Hexagon => x.abs().max(y.abs()).max((x + y).abs()),
            Measure::Circle(_) => x * x + y * y,
            Measure::HexCircle(_) => x * x + x * y + y * y,
        };
        measure <= self.limit
    }

    /// The most by which either of the board's coordinates can differ from the origin's.
    pub fn reach(self) -> i32 {
        match self.measure {
            Measure::Square | Measure::Diamond | Measure::Hexagon => self.limit,
            Measure::Circle(_) => self.limit.isqrt(),
            // A hex that is n steps away has a d² of at least 3n²/4, and a step changes a coordinate by at most 1.
            Measure::HexCircle(_) => (4 * self.limit / 3).isqrt(),
        }
    }
}
