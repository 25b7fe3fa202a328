//! Which of two cases is the simpler. Shrinking only ever goes down this order, so it ends.

use gridcheck_spec::{BasicInput, Cell, Map};

use crate::boards::area;
use crate::case::{Case, GridArgs, Lookup, Query, Script, Step};

/// From the most important measure to the least.
pub type Weight = [u64; 5];

pub fn weight_of_all(cases: &[Case]) -> (usize, Weight) {
    (cases.len(), cases.iter().map(weight).fold([0; 5], add))
}

pub fn weight(case: &Case) -> Weight {
    match case {
        Case::Basic(_, input) => basic(input),
        Case::Topology(layout, lookup) => {
            let (cells, point) = match *lookup {
                Lookup::Neighbours(at) | Lookup::Position(at) => (cell(at), 0),
                Lookup::Distance(from, to) => (cell(from) + cell(to), 0),
                Lookup::Pick(world) => (0, number(world.x) + number(world.z)),
            };
            add(grid(*layout), [0, 0, 0, point, cells])
        }
        Case::Terrain(scene, query) => {
            let target = if let Query::Sight(to) = *query { cell(to) } else { 0 };
            let range = query.range().map_or(0, |range| range.unsigned_abs().into());
            let rest = [is_past_board(case).into(), 0, scene.map.wall_count() as u64, range, cell(scene.from) + target];
            add(grid(scene.grid_args()), rest)
        }
        Case::Script(it) => script(it),
    }
}

/// The largest range that is not past the board.
pub(super) fn range_within(query: Query, map: &Map) -> i32 {
    if let Query::Reach(_) = query { area(map) - 1 } else { map.width() + map.height() - 2 }
}

/// Such a case outweighs all others, so a fault ends on one only if it shows on no other.
pub fn is_past_board(case: &Case) -> bool {
    matches!(case, Case::Terrain(scene, query) if query.range() > Some(range_within(*query, &scene.map)))
}

fn add(left: Weight, right: Weight) -> Weight {
    std::array::from_fn(|place| left[place].saturating_add(right[place]))
}

fn cell(cell: Cell) -> u64 {
    u64::from(cell.x.unsigned_abs()) + u64::from(cell.y.unsigned_abs())
}

/// Whole numbers come first, and then those with the shortest spelling.
fn number(value: f64) -> u64 {
    let size = (value.abs().min(1e6) * 4.0) as u64 + u64::from(value < 0.0);
    if value.fract() == 0.0 && value.abs() <= 1e6 { size } else { size + ((format!("{value:e}").len() as u64) << 32) }
}

fn grid(layout: GridArgs) -> Weight {
    let [width, height] =
        [layout.width, layout.height].map(|side| u64::from(side.unsigned_abs()) + u64::from(side < 1) * 2);
    [0, width * height, u64::from(layout.size != 1.0) + u64::from(layout.kind.is_none()), 0, 0]
}

fn basic(input: &BasicInput) -> Weight {
    let side = |value: f64| if (1.0..=4.0).contains(&value) && value.fract() == 0.0 { value as u64 } else { 5 };
    let scalars = [input.width, input.height, input.start, input.target].map(number).iter().sum();
    let marked = input.map.iter().filter(|&&value| value != 0.0);
    let values = marked.clone().map(|&value| number(value)).sum();
    [0, side(input.width) * side(input.height), marked.count() as u64, values, scalars]
}

fn script(script: &Script) -> Weight {
    let of_step = |step: &&Step| {
        let mut step = (*step).clone();
        let board = step.grid_args().map_or([0; 5], grid);
        let walls =
            if let Step::CreateBlockers { map, .. } = &step { map.wall_count() as u64 + area(map) as u64 } else { 0 };
        let range = step.range_mut().map_or(0, |range| range.unsigned_abs().into());
        let cells: u64 = step.cells_mut().into_iter().map(|at| cell(*at)).sum();
        [1, step.inside().len() as u64, board[1].saturating_add(board[2]), walls, cells + range]
    };
    script.all_steps().iter().map(of_step).fold([0; 5], add)
}
