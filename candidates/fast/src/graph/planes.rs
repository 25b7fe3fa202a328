//! Ranges on a game's own board, where the budget is a small number of parts of a step.
//!
//! Each direction has a plane: a byte for each position, with what its step that way costs. The search keeps a byte for
//! each cell of its box, with the budget that is left there. It tries every step from 32 cells of a row at once, and goes
//! on with the rows that changed until none does. That takes no queue, and the cells are put in order at the end.

use std::array::from_fn;

use gridcheck_spec::{Cell, Kind};

use super::{Graph, Nodes};
use crate::Layout;
use crate::bits::places;
use crate::cpu::Kernel;
use crate::lanes::Lanes;
use crate::layout::{Extent, SQUARE_STEPS};
use crate::movement::{Goal, Prices};
use crate::pieces::Catalogue;

/// The longest side of the box. A bit of one word says whether each row has changed.
const SIDE: usize = 64;
/// What a step costs that is illegal, or that no budget pays for.
const NO_STEP: u8 = u8::MAX;
/// The bytes of a row of the box: a margin of one on the left, and room on the right for a whole vector.
const PITCH: usize = 128;

/// They are empty where the rules, or the prices, do not suit them.
#[derive(Clone, Debug, Default)]
pub(super) struct Planes {
    /// A plane for each of the [`SQUARE_STEPS`] in the board's own coordinates, each by [`Layout::place`].
    costs: [Vec<u8>; 8],
    /// The bytes before and after the board in each, so that a read may pass either end.
    margin: usize,
    prices: Prices,
}

impl Planes {
    pub fn new(layout: &Layout, catalogue: &Catalogue) -> Self {
        let (prices, margin) = (layout.prices(catalogue, Goal::Field), layout.width as usize + PITCH);
        let is_of_use = layout.rules.moves.suits_planes() && !layout.wraps() && prices.unit < NO_STEP.into();
        let length = if is_of_use { layout.cell_count() + 2 * margin } else { 0 };
        Self { costs: from_fn(|_| vec![NO_STEP; length]), margin, prices }
    }

    fn is_empty(&self) -> bool {
        self.costs[0].is_empty()
    }
}

impl Graph {
    /// Follows a change to the node of a position, or to the node of a neighbour.
    pub(super) fn update_planes(&mut self, layout: &Layout, catalogue: &Catalogue, position: Cell) {
        if self.planes.is_empty() {
            return;
        }
        let place = layout.place(position) as usize;
        // unit.zone-stop
        let costs =
            if self.nodes[place].is_in_zone { [NO_STEP; 8] } else { self.step_costs(layout, catalogue, position) };
        for (plane, cost) in self.planes.costs.iter_mut().zip(costs) {
            plane[self.planes.margin + place] = cost;
        }
    }

    /// By direction, whether or not the position is in a zone.
    fn step_costs(&self, layout: &Layout, catalogue: &Catalogue, from: Cell) -> [u8; 8] {
        const DIRECTIONS: [usize; 9] = [6, 3, 7, 2, 0, 0, 5, 1, 4];
        let (mut graph, prices, place) = (self, &self.planes.prices, layout.place(from));
        let tile = |place: u32| catalogue.get(self.nodes[place as usize].tile).cost;
        let (exits, mut costs) = (graph.exits(place), [NO_STEP; 8]);
        for step in (0..layout.steps().len()).filter(|&step| exits.offsets[step] != 0) {
            let (to, price) =
                (layout.go(from, step, 1), if layout.is_diagonal(step) { prices.diagonal } else { prices.straight });
            let (tiles, toll) = prices.parts_of_step([tile(place), tile(layout.place(to))], exits.tolls[step]);
            let cost = price * u128::from(tiles) + prices.straight * u128::from(toll);
            costs[DIRECTIONS[(3 * (to.y - from.y) + to.x - from.x + 4) as usize]] = cost.min(NO_STEP.into()) as u8;
        }
        costs
    }

    /// The box of a range and its budget in the planes' units, if the planes can serve it.
    pub fn fit_planes(&self, layout: &Layout, origin: Cell, budget: i32) -> Option<(Extent, u8)> {
        let prices = Some(&self.planes.prices).filter(|_| !self.planes.is_empty())?;
        let budget = u8::try_from(prices.unit * budget as u128).ok().filter(|&budget| budget < NO_STEP)?;
        let steps = u32::from(budget).checked_div(prices.step_costs[0].min(NO_STEP.into()) as u32);
        let extent = layout.extent(origin, steps.map_or(i32::MAX, |steps| steps as i32)).ok()?;
        (extent.width().max(extent.height()) <= SIDE).then_some((extent, budget))
    }
}

/// The buffers of a search.
#[derive(Clone, Debug)]
pub(crate) struct Budgets {
    /// The box, with a row of margin above and below. A byte is 1 more than the budget that is left, or 0 where no walk has
    /// come. All are 0 between searches.
    left: [u8; PITCH * (SIDE + 2)],
    /// The places in `left` of the cells of the range, row by row.
    found: [u16; SIDE * SIDE + 1],
}

impl Budgets {
    #[cold]
    pub fn boxed() -> Box<Self> {
        Box::new(Self { left: [0; _], found: [0; _] })
    }
}

/// Replaces `cells` with a range, in its order.
pub(crate) struct PlaneSearch<'a> {
    pub board: (&'a Layout, &'a Catalogue),
    pub graph: &'a Graph,
    /// From [`Graph::fit_planes`].
    pub fit: (Extent, u8),
    pub budgets: &'a mut Budgets,
    pub cells: &'a mut Vec<Cell>,
}

impl Kernel for PlaneSearch<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Lanes>(mut self) {
        let rows = if self.board.0.kind == Kind::Square4 { self.spread::<V, 4>() } else { self.spread::<V, 8>() };
        self.list::<V>(rows);
    }
}

impl PlaneSearch<'_> {
    /// Gives a bit for each row that a walk has come to.
    #[inline(always)]
    fn spread<V: Lanes, const DIRECTIONS: usize>(&mut self) -> u64 {
        let Self { board: (layout, catalogue), graph, fit: (ref extent, budget), .. } = *self;
        let (left, planes, width) = (&mut self.budgets.left, &graph.planes, layout.width as isize);
        let (column, row, all_rows) = (extent.left as usize, extent.up as usize, u64::MAX >> (64 - extent.height()));
        // The first steps are taken here, since a zone does not hold a unit that starts in it.
        let (origin, costs) = (index(column, row), graph.step_costs(layout, catalogue, extent.origin));
        left[origin] = budget + 1;
        for ([x, y], cost) in SQUARE_STEPS.into_iter().zip(costs) {
            left[origin.wrapping_add_signed(y as isize * PITCH as isize + x as isize)] =
                (budget + 1).saturating_sub(cost);
        }
        let corner = planes.margin + layout.place(extent.corner()) as usize;
        let costs: [&[u8]; DIRECTIONS] = from_fn(|direction| {
            let [x, y] = SQUARE_STEPS[direction].map(|along| along as isize);
            let first = corner.wrapping_add_signed(-y * width - x);
            &planes.costs[direction][first..][..(extent.height() - 1) * width as usize + SIDE + 32]
        });
        let widened = |rows: u64| (rows | rows << 1 | rows >> 1) & all_rows;
        let (mut changed, mut reached, mut steps) = (widened(1 << row), 0, 1);
        while changed != 0 {
            (reached, steps) = (reached | changed, steps + 1);
            let (first, end) = (column.saturating_sub(steps), (column + steps + 1).min(extent.width()));
            let rows = widened(std::mem::take(&mut changed));
            for first in (first..end).step_by(32) {
                // A row is written only after the next has read it: a read that overlaps a fresh write would stall.
                let mut written = (0, V::splat(0));
                for row in places(rows) {
                    let (here, at) = (index(first, row as usize), row as usize * width as usize + first);
                    let around = &left[here - PITCH - 1..][..2 * PITCH + 34];
                    let old = vector::<V>(around, PITCH + 1);
                    let mut new = old;
                    for (costs, [x, y]) in costs.iter().zip(SQUARE_STEPS) {
                        let from = vector::<V>(around, ((1 - y) * PITCH as i32 + 1 - x) as usize);
                        new = new.max_bytes(from.sub_bytes(vector(costs, at)));
                    }
                    changed |= u64::from(new.sub_bytes(old).empty_bytes() != u32::MAX) << row;
                    left[written.0..][..32].copy_from_slice(&written.1.to_bytes());
                    written = (here, new);
                }
                left[written.0..][..32].copy_from_slice(&written.1.to_bytes());
            }
        }
        reached
    }

    /// A counting sort by the budget that is left keeps the cells of one cost row by row. It leaves the box empty.
    #[inline(always)]
    fn list<V: Lanes>(self, rows: u64) {
        let Self { board: (layout, _), graph, fit: (extent, budget), budgets: Budgets { left, found }, cells } = self;
        let (corner, mut count, mut starts) = (extent.corner(), 0, [0u16; 256]);
        left[index(extent.left as usize, extent.up as usize)] = 0;
        for row in places(rows) {
            let first = index(0, row as usize);
            let empty = u64::from(vector::<V>(left, first).empty_bytes())
                | u64::from(vector::<V>(left, first + 32).empty_bytes()) << 32;
            let nodes = &graph.nodes[layout.place(corner + Cell::new(0, row)) as usize..];
            for column in places(!empty) {
                found[count] = (first + column as usize) as u16;
                count += usize::from(nodes[column as usize].may_stop);
            }
        }
        found[..count].iter().for_each(|&at| starts[usize::from(left[usize::from(at)])] += 1);
        let mut next = 1;
        for start in starts[1..usize::from(budget) + 2].iter_mut().rev() {
            (*start, next) = (next, next + *start);
        }
        cells.resize(count + 1, extent.origin);
        let cells = &mut cells[..];
        cells[0] = extent.origin;
        for &at in &found[..count] {
            let start = &mut starts[usize::from(left[usize::from(at)])];
            let (column, row) = (usize::from(at) % PITCH - 1, usize::from(at) / PITCH - 1);
            cells[usize::from(*start)] = corner + Cell::new(column as i32, row as i32);
            *start += 1;
        }
        places(rows).for_each(|row| left[index(0, row as usize)..][..SIDE].fill(0));
    }
}

/// The place in [`Budgets::left`] of a cell of the box.
#[inline(always)]
fn index(column: usize, row: usize) -> usize {
    (row + 1) * PITCH + column + 1
}

#[inline(always)]
fn vector<V: Lanes>(bytes: &[u8], first: usize) -> V {
    V::from_bytes(bytes[first..first + 32].as_array().expect("it has 32 bytes"))
}

/// The nodes give the same ranges, so no answer would show that the planes were never used.
#[test]
fn the_planes_serve_up_to_their_limits_and_no_further() {
    let serve = |width: i32, budget: i32, (key, value): (&str, &str)| {
        let rules = crate::GameRules::default().with("tiles.r.cost", "0.5").unwrap().with(key, value).unwrap();
        let terrain = crate::Terrain::new(Kind::Square8, &crate::Map::open(width, 2)).unwrap().with_rules(rules);
        terrain.graph.fit_planes(terrain.layout(), Cell::new(0, 0), budget).is_some()
    };
    let paid = ("moves.last-step", "paid");
    assert!(serve(64, 127, paid) && !serve(64, 128, paid) && !serve(65, 127, paid));
    for setting in [("moves.last-step", "free"), ("moves.diagonal-cost", "sqrt2"), ("board.wrap", "x")] {
        assert!(!serve(8, 3, setting), "{setting:?}");
    }
}
