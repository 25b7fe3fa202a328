//! The rules of `ReachableCells`.

use std::collections::HashSet;

use gridcheck_model::grids::coordinates::neighbours;
use gridcheck_model::grids::range::{Walks, obstacle, shortest_walks};
use gridcheck_spec::{Cell, Grid, Kind, Rule};

use super::{Blame, Expected};
use crate::case::{Scene, Value};

/// Up to this many cells, one search of the whole board serves every number of steps.
const SMALL: i32 = 64;

/// The walks from the latest origin on the latest map, with the moves and the limit of that search.
#[derive(Default)]
pub(super) struct Ranges(Option<(Kind, i32, Walks)>);

impl Ranges {
    #[inline]
    pub fn forget(&mut self) {
        self.0 = None;
    }

    #[inline]
    pub fn expect(&mut self, grid: Grid, scene: &Scene, steps: i32, expected: &mut Expected) {
        let moves = if grid.kind.is_hex() { Kind::HexPointy } else { grid.kind };
        let limit = if grid.width * grid.height <= SMALL { i32::MAX } else { steps.saturating_add(1) };
        self.0.take_if(|(kind, reach, _)| *kind != moves || *reach < limit);
        let search = || {
            (
                moves,
                limit,
                shortest_walks(&gridcheck_spec::GameRules::DEFAULT, grid, scene.from, limit, |cell| {
                    scene.map.is_wall(cell)
                }),
            )
        };
        let range = self.0.get_or_insert_with(search).2.explain_range(&scene.map, steps);
        let mut cells = expected.reply.buffer();
        cells.extend_from_slice(range.answer);
        expected.rules |= range.rules;
        expected.reply.value = Value::Cells(cells);
    }
}

pub(super) fn blame(scene: &Scene, steps: i32, right: &[Cell], actual: &[Cell]) -> Blame {
    /// A wrong move early on puts wrong cells, or the right ones in a wrong order, into the rest of the list.
    const UPSTREAM: &[Rule] = &[Rule::REACH_MOVES, Rule::REACH_STEPS, Rule::REACH_WALLS, Rule::REACH_CORNER];
    let (map, grid) = (&scene.map, scene.grid_args().grid());
    let (listed, in_range): (HashSet<_>, HashSet<_>) =
        (actual.iter().copied().collect(), right.iter().copied().collect());
    let opaque = map.is_wall(scene.from);

    if !listed.contains(&scene.from) {
        return Blame::from(Rule::REACH_ORIGIN).unless(opaque, Rule::REACH_OPAQUE_ORIGIN);
    } else if listed.len() < actual.len() {
        return Rule::REACH_ONCE.into();
    } else if !actual.iter().all(|&cell| map.contains(cell)) {
        return Rule::REACH_MOVES.into();
    } else if actual.iter().any(|&cell| cell != scene.from && map.is_wall(cell)) {
        return Rule::REACH_WALLS.into();
    }
    let rule = if let Some(&extra) = actual.iter().find(|cell| !in_range.contains(cell)) {
        let is_wall = |cell| map.is_wall(cell);
        let cut_corner = |cell| {
            in_range.contains(&cell)
                && obstacle(&gridcheck_spec::GameRules::DEFAULT, grid.kind, cell, extra, is_wall).is_some()
        };
        // No further than a search may go at all, however large the board.
        let far = if map.width() * map.height() <= 1 << 20 { i32::MAX } else { steps.saturating_add(8) };
        match shortest_walks(&gridcheck_spec::GameRules::DEFAULT, grid, scene.from, far, is_wall)
            .range(far)
            .iter()
            .find(|&&cell| cell == extra)
        {
            _ if steps == 0 => Rule::REACH_STEPS,
            _ if neighbours(&gridcheck_spec::GameRules::DEFAULT, grid, extra).any(cut_corner) => Rule::REACH_CORNER,
            _ if steps == 1 => Rule::REACH_MOVES,
            None => Rule::REACH_WALLS,
            Some(_) => Rule::REACH_STEPS,
        }
    } else if actual.len() == right.len() {
        Rule::REACH_ORDER
    } else if opaque && actual.len() == 1 {
        Rule::REACH_FROM_OPAQUE
    } else {
        // With steps to spare, a missing neighbour of the origin is a move that the candidate cannot make.
        let spare = steps > 1
            && neighbours(&gridcheck_spec::GameRules::DEFAULT, grid, scene.from)
                .any(|cell| in_range.contains(&cell) && !listed.contains(&cell));
        return if spare { Rule::REACH_MOVES.into() } else { Blame::from(Rule::REACH_STEPS).or(UPSTREAM) };
    };
    Blame::from(rule).or(UPSTREAM)
}
