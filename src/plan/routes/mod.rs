//! Routes, fields, and ranges on maps with costs.
//!
//! A search that is wrong is right on nearly all random boards. It goes wrong where a second route is almost as cheap
//! as the best, and the best starts off looking worse, so most of the work goes into finding such boards.

pub(super) mod careless;
pub mod game_maps;
pub mod grounds;
mod long;
mod one_map;
mod small;
mod straight;
mod traps;

use gridcheck_operations::case::Query;
use gridcheck_spec::{Cell, Map, Op};

use super::{Out, Phase, Scope};
pub use game_maps::{disagreement, on_game_maps};

pub const ROUTES: &[Op] = &[Op::Route, Op::Field];
/// A range is asked here only on a map with costs. Other phases have the rest.
const WITH_RANGES: &[Op] = &[Op::Reach, Op::Route, Op::Field];

pub(super) fn on_small_boards(scope: &Scope<'_>) -> Vec<Phase<'static>> {
    small::phases(scope)
}

pub(super) fn on_larger_boards(scope: &Scope<'_>) -> Vec<Phase<'static>> {
    let mut phases = vec![one_map::phase(scope)];
    phases.extend(traps::phases(scope));
    phases.extend([long::phase(scope), straight::phase(scope)]);
    phases
}

impl Out<'_, '_> {
    /// A random board within the candidate's limits. Half have costs, if it takes them.
    pub(super) fn rough_ground(&mut self, longest: i32) -> Map {
        let side = |_| {
            let shortest = if self.rng.one_in(6) { 3 } else { longest / 2 };
            self.scope.limits.cut_side(self.rng.within(shortest..=longest))
        };
        let [width, height] = [(); 2].map(side);
        let mut map = grounds::obstacles(&mut self.rng, width, height);
        if self.scope.costs && self.rng.one_in(2) {
            grounds::add_costs(&mut self.rng, &mut map);
        }
        map
    }

    pub(super) fn ask_route(&mut self, from: Cell, to: Cell) {
        self.scene().from = from;
        self.ask(Query::Route(to));
    }

    /// The range, if the map has costs, with as much of the `budget` as any implementation must take.
    fn ask_priced_range(&mut self, budget: i32) {
        let map = &self.scene().map;
        if map.has_costs() {
            let most = Query::Reach(0).range_limit_on(map);
            self.ask(Query::Reach(budget.min(most)));
        }
    }
}

/// What a phase's bounds say of costs.
fn or_with_costs(scope: &Scope<'_>) -> &'static str {
    if scope.costs { ", with and without costs" } else { "" }
}
