//! The steps of one board: where each leads, when it is allowed, and what it costs.

use gridcheck_spec::{Cell, Kind};

use crate::Layout;
use crate::coordinates::Coordinates;
use crate::range::{Costs, MoveRules, OpenSides, Steps};

#[derive(Clone, Copy, Debug)]
pub(super) struct Movement {
    pub layout: Layout,
    pub sides: OpenSides,
    /// The prices of the two kinds of step, onto a cell that costs 1, as whole numbers in the right ratio.
    pub straight: u64,
    pub diagonal: u64,
}

impl Movement {
    pub fn new(layout: &Layout) -> Self {
        let (sides, Costs { straight, diagonal }) = match layout.rules.moves {
            Some(MoveRules::Weighted(sides, costs)) => (sides, costs),
            Some(MoveRules::Equal(Steps::CutCorners { squeezes: true })) => (OpenSides::None, Costs::EQUAL),
            Some(MoveRules::Equal(Steps::CutCorners { squeezes: false })) => (OpenSides::One, Costs::EQUAL),
            _ => (OpenSides::Both, Costs::EQUAL),
        };
        Self { layout: *layout, sides, straight: straight.into(), diagonal: diagonal.into() }
    }

    /// Steps are numbered as in [`Layout::steps`].
    #[inline]
    pub fn is_diagonal(&self, step: usize) -> bool {
        self.layout.kind == Kind::Square8 && step >= 4
    }

    #[inline]
    pub fn price(&self, step: usize) -> u64 {
        if self.is_diagonal(step) { self.diagonal } else { self.straight }
    }

    /// The cell that `times` such steps lead to. It may be off the board.
    #[inline]
    pub fn go(&self, from: Cell, step: usize, times: i32) -> Cell {
        let [x, y] = self.layout.steps()[step];
        match self.layout.rules.coordinates {
            Coordinates::Axial => from + Cell::new(x * times, y * times),
            offset => offset.to_board(offset.to_axial(from) + Cell::new(x * times, y * times)),
        }
    }

    /// Whether the cells beside a diagonal step let it pass.
    #[inline]
    pub fn passes(&self, from: Cell, to: Cell, mut is_open: impl FnMut(Cell) -> bool) -> bool {
        let (one, other) = (Cell::new(from.x, to.y), Cell::new(to.x, from.y));
        match self.sides {
            OpenSides::Both => is_open(one) && is_open(other),
            OpenSides::One => is_open(one) || is_open(other),
            OpenSides::None => true,
        }
    }

    /// The least cost between two cells of an empty board. No step lowers it by more than that step's price.
    #[inline]
    pub fn estimate(&self, from: Cell, to: Cell) -> u64 {
        let coordinates = self.layout.rules.coordinates;
        let Cell { x, y } = coordinates.to_axial(to) - coordinates.to_axial(from);
        let (straight, diagonal) = match self.layout.kind {
            Kind::Square4 => (x.abs() + y.abs(), 0),
            Kind::Square8 => ((x.abs() - y.abs()).abs(), x.abs().min(y.abs())),
            Kind::HexPointy | Kind::HexFlat => ((x.abs() + y.abs() + (x + y).abs()) / 2, 0),
        };
        straight as u64 * self.straight + diagonal as u64 * self.diagonal
    }

    /// A cost as a number of straight steps.
    #[inline]
    pub fn in_steps(&self, cost: u64) -> f64 {
        (cost / self.straight) as f64 + (cost % self.straight) as f64 / self.straight as f64
    }
}
