//! Range search: the choice of method.
//!
//! Each method moves a whole frontier one step with shifts and masks. That gives the cells one distance at a time,
//! and reading a layer's bits in order gives them by row and column, so nothing is sorted.

mod listing;
mod sparse;
mod window;

use gridcheck_spec::{Cell, RuntimeError};

use crate::cpu::Cpu;
use crate::{Layout, Walls};
use listing::Listing;
use sparse::Sparse;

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
    cells: Vec<Cell>,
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
        Self { cpu, listing: None, sparse: Sparse::default(), cells: Vec::new() }
    }

    /// The cells within `steps` moves of `origin`, ordered by distance, then `y`, then `x`.
    pub fn reach(&mut self, walls: &Walls, origin: Cell, steps: i32) -> Result<&[Cell], RuntimeError> {
        let extent = &walls.layout().extent(origin, steps)?;
        if extent.width().max(extent.height()) <= window::SIDE {
            let listing = self.listing.get_or_insert_with(Listing::boxed);
            return Ok(self.cpu.run(window::Search { walls, extent, listing }));
        }
        let count = self.cpu.run(sparse::Search { walls, extent, sparse: &mut self.sparse, cells: &mut self.cells });
        Ok(&self.cells[..count])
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
        let count = self.sparse.search_asking(blocked, &extent, &mut self.cells);
        Ok(&self.cells[..count])
    }
}
