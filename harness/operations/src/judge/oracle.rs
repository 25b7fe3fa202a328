//! The right answer to each case, from the model, with its work shared among the cases of one map.

use gridcheck_model::grids::validation::{check_cell, check_grid, check_point, check_radius, check_steps};
use gridcheck_spec::{Cell, Map, Rule, RuleSet};

use super::basic::Floods;
use super::reach::Ranges;
use super::sight::Rays;
use super::{RULED_SIDE, picking, script, topology};
use crate::case::{Case, GridArgs, Lookup, Query, Reply, Scene, Value};

/// All that is known of a case before a candidate is asked.
#[derive(Clone, Debug, Default)]
pub struct Expected {
    pub(super) reply: Reply,
    /// Other picks that are right too (`pick.band-rim`).
    pub(super) others: Vec<Value>,
    /// The rules that forbid the call. The error of any of them is right.
    pub(super) broken: RuleSet,
    /// The cell size, by which positions are compared.
    pub(super) scale: f64,
    /// The rules that decide the answer.
    pub rules: RuleSet,
    /// Whether the input is valid.
    pub valid: bool,
    /// Whether it keeps to the sides, sizes and ranges that every implementation must take.
    pub portable: bool,
    /// False for a script with steps inside a query that need not make any callback.
    pub fair: bool,
}

impl Expected {
    #[inline]
    pub fn value(&self) -> &Value {
        &self.reply.value
    }

    /// Every right reply, [`Expected::value`] first, apart from the order of a view and the rounding of a position.
    pub fn right_values(&self) -> Vec<Value> {
        let mut values = vec![self.value().clone()];
        for error in self.broken.iter().filter_map(Rule::error) {
            let mut value = self.value().clone();
            match &mut value {
                Value::Transcript(transcript) => transcript.error = Some(error),
                plain => *plain = Value::Error(error),
            }
            if !values.contains(&value) {
                values.push(value);
            }
        }
        values.extend(self.others.iter().cloned());
        values
    }

    #[inline]
    fn reset(&mut self) {
        self.reply.clear();
        self.others.clear();
        (self.broken, self.rules, self.scale) = (RuleSet::EMPTY, RuleSet::EMPTY, 1.0);
        (self.valid, self.portable, self.fair) = (true, true, true);
    }

    /// Takes note of the grid, and expects an error if it or anything `else_broken` calls for one.
    #[inline]
    fn validate(&mut self, layout: GridArgs, else_broken: RuleSet) -> bool {
        self.broken = check_grid(layout.kind, layout.width, layout.height, layout.size) | else_broken;
        self.portable &= is_portable(layout);
        self.valid = self.broken.is_empty();
        if self.valid {
            let at_limit =
                layout.width.max(layout.height) == RULED_SIDE || layout.size == 0.01 || layout.size == 1000.0;
            self.rules = self.rules.with(Rule::GRID_LIMITS, at_limit);
        } else if let Some(error) = self.broken.iter().find_map(Rule::error) {
            (self.reply.value, self.rules) = (Value::Error(error), self.broken);
        }
        self.valid
    }
}

/// Whether the rulings say that the grid is valid, or say that it is not (`grid.past-limits` leaves the rest open).
#[inline]
pub(super) fn is_portable(layout: GridArgs) -> bool {
    let size_is_open = layout.size.is_finite() && layout.size > 0.0 && !(0.01..=1000.0).contains(&layout.size);
    layout.width.max(layout.height) <= RULED_SIDE && !size_is_open
}

#[derive(Default)]
pub struct Oracle {
    expected: Expected,
    floods: Floods,
    /// The map and origin of the latest case, for which `rays` and `ranges` hold.
    map: Map,
    from: Cell,
    rays: Rays,
    ranges: Ranges,
}

impl Oracle {
    #[inline]
    pub fn expect(&mut self, case: &Case) -> &Expected {
        self.expected.reset();
        match case {
            Case::Basic(routine, input) => self.floods.expect(*routine, input, &mut self.expected),
            Case::Topology(layout, lookup) => self.expect_topology(*layout, *lookup),
            Case::Terrain(scene, query) => self.expect_terrain(scene, *query),
            Case::Script(script) => script::expect(script, &mut self.expected),
        }
        &self.expected
    }

    fn expect_topology(&mut self, layout: GridArgs, lookup: Lookup) {
        let (grid, expected) = (layout.grid(), &mut self.expected);
        let broken = match lookup {
            Lookup::Neighbours(at) | Lookup::Position(at) => check_cell(grid, at),
            Lookup::Distance(from, to) => check_cell(grid, from) | check_cell(grid, to),
            Lookup::Pick(world) => check_point(world),
        };
        if expected.validate(layout, broken) {
            expected.scale = grid.size;
            expected.rules = expected.rules.with(Rule::GRID_STATELESS, true);
            match lookup {
                Lookup::Neighbours(at) => topology::expect_neighbours(grid, at, expected),
                Lookup::Distance(from, to) => topology::expect_distance(grid, from, to, expected),
                Lookup::Position(at) => topology::expect_position(grid, at, expected),
                Lookup::Pick(world) => picking::expect(grid, world, expected),
            }
        }
    }

    #[inline]
    fn expect_terrain(&mut self, scene: &Scene, query: Query) {
        let (layout, expected) = (scene.grid_args(), &mut self.expected);
        let grid = layout.grid();
        let broken = match query {
            Query::Reach(steps) => check_steps(steps),
            Query::Sight(to) => check_cell(grid, to),
            Query::Fov(radius) => check_radius(radius),
        };
        // The protocol does not say whether a map may have no cells, so an outside program is sent no such map.
        expected.portable = grid.width.min(grid.height) > 0
            && query.range().is_none_or(|range| range <= query.range_limit(grid.width, grid.height));
        if !expected.validate(layout, check_cell(grid, scene.from) | broken) {
            return;
        }
        if self.from != scene.from || self.map != scene.map {
            self.map.clone_from(&scene.map);
            self.from = scene.from;
            self.rays.forget();
            self.ranges.forget();
        }
        expected.rules = expected.rules.with(Rule::BLOCKERS_FRESH, true);
        match query {
            Query::Reach(steps) => self.ranges.expect(grid, scene, steps, expected),
            Query::Sight(to) => self.rays.expect_sight(grid, scene, to, expected),
            Query::Fov(radius) => self.rays.expect_fov(grid, scene, radius, expected),
        }
    }
}
