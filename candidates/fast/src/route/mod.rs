//! Routes, fields and ranges over [`Terrain`]: the choice of method, and the answers.

mod buckets;
mod jump_points;
mod labels;
mod lines;
mod movement;
mod pruning;
mod wavefront;

use gridcheck_spec::{Cell, RuntimeError};

use crate::coordinates::Coordinates;
use crate::{Layout, Terrain};
use buckets::{Buckets, Goal};
use jump_points::{JumpPoints, with_strict_prices};
use labels::Labels;
pub(crate) use lines::Lines;
use movement::Movement;
use wavefront::Wavefront;

/// Finds cheapest routes. A step costs what the cell that it enters does, times the cost of a diagonal if it is one.
/// The router owns the buffers, of about eight bytes for each cell, so keep it.
///
/// ```
/// use gridcheck_fast::{Cell, Kind, Map, Router, Terrain};
///
/// let map = Map::from_rows_with_costs([
///     ".9.",
///     "...",
/// ])?;
/// let mut terrain = Terrain::new(Kind::Square4, &map)?;
/// let (mut router, unit, camp) = (Router::new(), Cell::new(0, 0), Cell::new(2, 0));
///
/// let round_the_marsh = router.route(&terrain, unit, camp)?.expect("there is a way");
/// assert_eq!((round_the_marsh.cells.len(), round_the_marsh.cost), (5, 4.0));
///
/// terrain.set(Cell::new(1, 1), None)?;
/// assert_eq!(router.field(&terrain, unit)?.cost(camp), Some(10.0));
/// assert_eq!(router.reach(&terrain, unit, 8)?, [unit, Cell::new(0, 1)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Router {
    labels: Labels,
    buckets: Buckets,
    wavefront: Wavefront,
    jump_points: JumpPoints,
    cells: Vec<Cell>,
}

/// One of the cheapest routes.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Route<'a> {
    /// Every cell, from the origin to the target.
    pub cells: &'a [Cell],
    /// The sum of its steps.
    pub cost: f64,
}

/// The least cost from one origin to each cell.
#[derive(Clone, Copy, Debug)]
pub struct Field<'a> {
    labels: &'a Labels,
    movement: Movement,
}

impl Field<'_> {
    /// The cost of a cheapest route to `cell`, or `None` if there is none.
    #[inline]
    pub fn cost(&self, cell: Cell) -> Option<f64> {
        let layout = &self.movement.layout;
        let (cost, _) = self.labels.get(layout.index(layout.check(cell).ok()?))?;
        Some(self.movement.in_steps(cost))
    }
}

impl Router {
    /// A router with no buffers yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// A cheapest route, or `None` if there is none or either end is a wall. Squares that all cost 1 get jump point
    /// search. Hexes, and maps with costs, get A* with a bucket queue.
    pub fn route(&mut self, terrain: &Terrain, from: Cell, to: Cell) -> Result<Option<Route<'_>>, RuntimeError> {
        let layout = terrain.layout();
        if [layout.check(from)?, layout.check(to)?].iter().any(|&end| terrain.cost(end).is_none()) {
            return Ok(None);
        }
        let movement = self.begin(layout);
        let cost = if terrain.is_uniform() && !layout.kind.is_hex() {
            let strict = with_strict_prices(movement);
            self.jump_points.search(terrain, &strict, &mut self.labels, from, to);
            self.walk_back(terrain, [&strict, &movement], to)
        } else {
            let (state, ground) = ((&movement, &mut self.labels), |cell| terrain.cost(cell));
            self.buckets.search(state, (from, Goal::Target(to)), ground, |_| {});
            self.walk_back(terrain, [&movement; 2], to)
        };
        Ok(cost.map(|cost| Route { cells: &self.cells, cost: movement.in_steps(cost) }))
    }

    /// The least cost from `origin` to every cell. The origin costs 0, even if it is a wall.
    pub fn field(&mut self, terrain: &Terrain, origin: Cell) -> Result<Field<'_>, RuntimeError> {
        let (layout, origin) = (terrain.layout(), terrain.layout().check(origin)?);
        let movement = self.begin(layout);
        let Self { labels, buckets, wavefront, .. } = self;
        if layout.rules.coordinates == Coordinates::Axial {
            wavefront::Search { terrain, movement: &movement, origin: layout.index(origin), wavefront, labels }.run();
        } else {
            buckets.search((&movement, labels), (origin, Goal::Budget(u64::MAX)), |cell| terrain.cost(cell), |_| {});
        }
        Ok(Field { labels: &self.labels, movement })
    }

    /// The cells that cost at most `budget` to get to, ordered by cost, then `y`, then `x`. Where every cell costs 1,
    /// [`Walker::reach`](crate::Walker::reach) gives the same sooner.
    pub fn reach(&mut self, terrain: &Terrain, origin: Cell, budget: i32) -> Result<&[Cell], RuntimeError> {
        self.reach_with(terrain.layout(), origin, budget, |cell| terrain.cost(cell))
    }

    /// As [`reach`](Self::reach). `ground` may be asked about a cell several times, and gives costs of up to 9.
    pub(crate) fn reach_with(
        &mut self,
        layout: &Layout,
        origin: Cell,
        budget: i32,
        ground: impl FnMut(Cell) -> Option<u8>,
    ) -> Result<&[Cell], RuntimeError> {
        layout.extent(origin, budget)?;
        let movement = self.begin(layout);
        let (Self { labels, buckets, cells, .. }, goal) = (self, Goal::Budget(budget as u64 * movement.straight));
        buckets.search((&movement, labels), (origin, goal), ground, |cell| cells.push(cell));
        cells.sort_unstable_by_key(|&cell| (labels.cost(layout.index(cell)), cell.y, cell.x));
        Ok(cells)
    }

    fn begin(&mut self, layout: &Layout) -> Movement {
        self.labels.reset(layout.places());
        self.cells.clear();
        Movement::new(layout)
    }

    /// Lists the route to `target` that the labels hold at the prices of `searched`, and gives its cost at the `real`
    /// ones. A jump leaves no labels on the cells that it passes, so a step is repeated until the cost left is a label's.
    fn walk_back(&mut self, terrain: &Terrain, [searched, real]: [&Movement; 2], target: Cell) -> Option<u64> {
        let label = |cell| self.labels.get(terrain.layout().index(cell));
        let ((mut left, mut step), mut at, mut total) = (label(target)?, target, 0);
        self.cells.push(at);
        while left > 0 {
            let times = u64::from(terrain.cost(at)?);
            (left, total) = (left - searched.price(step) * times, total + real.price(step) * times);
            at = searched.go(at, step, -1);
            step = label(at).filter(|label| label.0 == left).map_or(step, |label| label.1);
            self.cells.push(at);
        }
        self.cells.reverse();
        Some(total)
    }
}
