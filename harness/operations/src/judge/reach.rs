//! The rules of `ReachableCells`.

use std::collections::HashSet;

use gridcheck_model::grids::range::{Walks, can_step};
use gridcheck_model::grids::topology::neighbours;
use gridcheck_spec::{Cell, Grid, Kind, Rule, RuleSet};

use super::{Blame, Expected};
use crate::case::{Scene, Value};

/// Up to this many cells, one search of the whole board serves every number of steps.
const SMALL: i32 = 64;

/// The walks from the latest origin on the latest map.
#[derive(Default)]
pub(super) struct Ranges {
    walks: Walks,
    /// The moves and the limit of that search.
    searched: Option<(Kind, i32)>,
    /// The fewest steps at which a wall, and a wall's corner, stop a move that would have counted.
    wall_from: i32,
    corner_from: i32,
    furthest: i32,
}

impl Ranges {
    #[inline]
    pub fn forget(&mut self) {
        self.searched = None;
    }

    #[inline]
    pub fn expect(&mut self, grid: Grid, scene: &Scene, steps: i32, expected: &mut Expected) {
        let moves = if grid.kind.is_hex() { Kind::HexPointy } else { grid.kind };
        let cells_on_board = grid.width * grid.height;
        // One step further shows whether the limit left anything out.
        let limit = if cells_on_board <= SMALL { i32::MAX } else { steps.saturating_add(1) };
        if self.searched.is_none_or(|(kind, reach)| kind != moves || reach < limit) {
            self.search(grid, scene, limit);
            self.searched = Some((moves, limit));
        }
        let mut cells = expected.reply.buffer();
        cells.extend(self.walks.within(steps).map(|(cell, _)| cell));
        let (moved, opaque) = (cells.len() > 1, scene.map.is_wall(scene.from));
        expected.rules |= RuleSet::of(&[Rule::REACH_ORIGIN])
            .with(Rule::REACH_MOVES, moved)
            .with(Rule::REACH_ONCE, moved)
            .with(Rule::REACH_ORDER, cells.len() > 2)
            .with(Rule::REACH_STEPS, steps < self.furthest)
            .with(Rule::REACH_WALLS, steps > self.wall_from)
            .with(Rule::REACH_CORNER, steps > self.corner_from)
            .with(Rule::REACH_OPAQUE_ORIGIN, opaque)
            .with(Rule::REACH_FROM_OPAQUE, opaque && moved)
            .with(Rule::REACH_PAST_BOARD, steps >= cells_on_board);
        expected.reply.value = Value::Cells(cells);
    }

    fn search(&mut self, grid: Grid, scene: &Scene, limit: i32) {
        let is_wall = |cell| scene.map.is_wall(cell);
        self.walks.search(grid, scene.from, limit, is_wall);
        let walks = &self.walks;
        let first = |stops: &dyn Fn(Cell, Cell, i32) -> bool| {
            let stopped = |&(cell, steps): &(Cell, i32)| neighbours(grid, cell).any(|next| stops(cell, next, steps));
            walks.within(limit).find(stopped).map_or(i32::MAX, |(_, steps)| steps)
        };
        self.wall_from = first(&|_, next, _| next != scene.from && is_wall(next));
        self.corner_from = i32::MAX;
        if grid.kind == Kind::Square8 {
            self.corner_from = first(&|cell, next, steps| {
                let would_count = !is_wall(next) && walks.steps_to(next).is_none_or(|walked| walked > steps + 1);
                would_count && !can_step(grid.kind, cell, next, is_wall)
            });
        }
        self.furthest = walks.within(limit).last().map_or(0, |(_, steps)| steps);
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
        let mut walks = Walks::default();
        walks.search(grid, scene.from, i32::MAX, |cell| map.is_wall(cell));
        let cut_corner = |cell| in_range.contains(&cell) && !can_step(grid.kind, cell, extra, |cell| map.is_wall(cell));
        match walks.steps_to(extra) {
            _ if steps == 0 => Rule::REACH_STEPS,
            _ if neighbours(grid, extra).any(cut_corner) => Rule::REACH_CORNER,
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
        let spare =
            steps > 1 && neighbours(grid, scene.from).any(|cell| in_range.contains(&cell) && !listed.contains(&cell));
        return if spare { Rule::REACH_MOVES.into() } else { Blame::from(Rule::REACH_STEPS).or(UPSTREAM) };
    };
    Blame::from(rule).or(UPSTREAM)
}
