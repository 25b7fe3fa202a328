//! Range search: the choice of method.
//!
//! Where all moves cost the same, each method moves a whole frontier one step with shifts and masks. That gives the
//! cells one distance at a time, and reading a layer's bits in order gives them by row and column, so nothing is
//! sorted. A diagonal with a cost of its own takes the search in `weighted`. With no limit and no order, `flood`
//! is quicker than any of them.

mod flood;
mod listing;
mod moves;
mod sparse;
mod weighted;
mod window;

use gridcheck_spec::{Cell, RuntimeError};

use crate::cpu::Cpu;
use crate::layout::Extent;
use crate::{CellSet, Layout, Walls};
use listing::Listing;
use moves::Moves;
pub(crate) use moves::Steps;
use sparse::Sparse;
use weighted::Weighted;
pub(crate) use weighted::{Costs, OpenSides};

/// What a game's rules say of moves, on one kind of board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MoveRules {
    /// Every move costs one step.
    Equal(Steps),
    /// A Square8 diagonal costs more.
    Weighted(OpenSides, Costs),
}

/// Finds the cells that can be walked to in so many steps. It owns the buffers, so keep it.
///
/// ```
/// use gridcheck_fast::{Cell, Kind, Map, Walker, Walls};
///
/// let map = Map::from_rows([
///     ".#.",
///     "...",
/// ])?;
/// let mut walker = Walker::new();
/// let cells = walker.reach(&Walls::new(Kind::Square8, &map)?, Cell::new(0, 0), 2)?;
/// assert_eq!(cells, [Cell::new(0, 0), Cell::new(0, 1), Cell::new(1, 1)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Walker {
    cpu: Cpu,
    listing: Option<Box<Listing>>,
    sparse: Sparse,
    weighted: Weighted,
    cells: Vec<Cell>,
    waiting: flood::Waiting,
    flooded: CellSet,
}

impl Default for Walker {
    fn default() -> Self {
        Self::new()
    }
}

impl Walker {
    /// A walker with no buffers yet.
    pub fn new() -> Self {
        Self::on(Cpu::detect())
    }

    pub(crate) fn on(cpu: Cpu) -> Self {
        let (listing, sparse, weighted, cells, waiting, flooded) = Default::default();
        Self { cpu, listing, sparse, weighted, cells, waiting, flooded }
    }

    /// The cells that can be walked to from `origin` in any number of moves: those of [`reach`](Self::reach) with no
    /// limit, as a set.
    pub fn flood(&mut self, walls: &Walls, origin: Cell) -> Result<&CellSet, RuntimeError> {
        let origin = walls.layout().check(origin)?;
        self.flooded.reset(walls.layout());
        self.cpu.run(flood::Flood { walls, origin, waiting: &mut self.waiting, set: &mut self.flooded });
        Ok(&self.flooded)
    }

    /// The cells within `steps` moves of `origin`, ordered by distance, then `y`, then `x`. Where the board's rules
    /// give a diagonal a cost, `steps` is a budget and the order is by exact cost.
    pub fn reach(&mut self, walls: &Walls, origin: Cell, steps: i32) -> Result<&[Cell], RuntimeError> {
        if let Some(rules) = &walls.layout().rules.moves {
            return self.reach_under(rules, walls, origin, steps);
        }
        let extent = &walls.layout().extent(origin, steps)?;
        if extent.width().max(extent.height()) <= window::SIDE {
            let listing = self.listing.get_or_insert_with(Listing::boxed);
            return Ok(self.cpu.run(window::Search { walls, extent, listing }));
        }
        Ok(self.search_sparse(extent.kind, walls, extent))
    }

    /// As [`reach`](Self::reach). `blocked` is asked at most once about a cell, and only about cells on the board
    /// that a move would enter.
    #[inline]
    pub fn reach_with(
        &mut self,
        layout: &Layout,
        origin: Cell,
        steps: i32,
        blocked: impl FnMut(Cell) -> bool,
    ) -> Result<&[Cell], RuntimeError> {
        let extent = layout.extent(origin, steps)?;
        if let Some(rules) = layout.rules.moves {
            return Ok(self.ask_under(rules, extent, blocked));
        }
        let count = self.sparse.search_asking(extent.kind, blocked, &extent, &mut self.cells);
        Ok(&self.cells[..count])
    }

    #[inline(always)]
    fn search_sparse(&mut self, moves: impl Moves, walls: &Walls, extent: &Extent) -> &[Cell] {
        let Self { cpu, sparse, cells, .. } = self;
        let count = cpu.run(sparse::Search { moves, walls, extent, sparse, cells });
        &cells[..count]
    }

    #[inline(never)]
    fn reach_under(
        &mut self,
        rules: &MoveRules,
        walls: &Walls,
        origin: Cell,
        steps: i32,
    ) -> Result<&[Cell], RuntimeError> {
        let extent = walls.layout().extent(origin, steps)?;
        Ok(match *rules {
            MoveRules::Equal(moves) => self.search_sparse(moves, walls, &extent),
            MoveRules::Weighted(..) => self.ask_under(*rules, extent, |cell| walls.is_wall(cell)),
        })
    }

    #[inline(never)]
    fn ask_under(&mut self, rules: MoveRules, extent: Extent, blocked: impl FnMut(Cell) -> bool) -> &[Cell] {
        let count = match rules {
            MoveRules::Equal(moves) => self.sparse.search_asking(moves, blocked, &extent, &mut self.cells),
            MoveRules::Weighted(sides, costs) => {
                self.weighted.search((sides, costs), &extent, blocked, &mut self.cells);
                self.cells.len()
            }
        };
        &self.cells[..count]
    }
}
