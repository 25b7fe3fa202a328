//! The candidate that answers everything, and learns the map through the callback.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use gridcheck_spec::game_rules::Pieces;
use gridcheck_spec::{
    Answer, BasicInput, Board, Cell, Declaration, GameRules, Grid, Implementation, LineOutput, Module, Op, PathOutput,
    Point, RuntimeError,
};

use super::mirror::Mirror;
use super::module::Objects;
use crate::fov::Arc;
use crate::pieces::Catalogue;
use crate::{Layout, Router, Viewer, Walker, bounded_path, thin_line};

/// The cells of the boards on which each route is also found as waypoints. Smaller boards are many, and larger ones slow.
const WITH_WAYPOINTS: RangeInclusive<usize> = 26..=1024;

/// The candidate `fast`: every operation, under the rules of the three specifications or a game's.
#[derive(Clone, Debug, Default)]
pub struct Fast {
    rules: Option<GameRules>,
    /// If the rules list any pieces.
    catalogue: Option<Catalogue>,
    viewer: Viewer,
    walker: Walker,
    router: Router,
    mirror: Mirror,
}

impl Fast {
    /// The candidate that follows `rules`.
    pub fn with_rules(rules: GameRules) -> Self {
        let catalogue = (rules.pieces != Pieces::NONE).then(|| Catalogue::new(rules.pieces));
        Self { rules: (!rules.is_default()).then_some(rules), catalogue, ..Self::default() }
    }

    #[inline]
    fn layout(&self, grid: Grid) -> Result<Layout, RuntimeError> {
        Layout::under(grid, self.rules.as_ref())
    }
}

impl Implementation for Fast {
    fn declare(&self) -> Declaration {
        let mut declaration = Declaration::new("fast", Op::MODELLED);
        (declaration.samples, declaration.max_side, declaration.costs) = (true, Declaration::NO_LIMIT, true);
        self.rules.unwrap_or_default().restrict(declaration)
    }

    fn line(&mut self, input: &mut BasicInput) -> Answer<LineOutput> {
        Ok(thin_line(input))
    }

    fn path(&mut self, input: &mut BasicInput) -> Answer<PathOutput> {
        Ok(bounded_path(input))
    }

    fn neighbours(&mut self, grid: Grid, at: Cell, cells: &mut Vec<Cell>) -> Answer<()> {
        cells.extend(self.layout(grid)?.neighbours(at)?);
        Ok(())
    }

    fn distance(&mut self, grid: Grid, from: Cell, to: Cell) -> Answer<i32> {
        Ok(self.layout(grid)?.distance(from, to)?)
    }

    fn position(&mut self, grid: Grid, at: Cell) -> Answer<Point> {
        Ok(self.layout(grid)?.position(at)?)
    }

    fn pick(&mut self, grid: Grid, world: Point) -> Answer<Option<Cell>> {
        Ok(self.layout(grid)?.pick(world)?)
    }

    fn reach(&mut self, board: &mut Board<'_>, from: Cell, steps: i32, cells: &mut Vec<Cell>) -> Answer<()> {
        let (layout, map) = (self.layout(board.grid())?, board.map());
        if let Some(catalogue) = &self.catalogue {
            let contents = &mut |cell| catalogue.contents(&layout, map, cell, board.tile(cell));
            cells.extend_from_slice(self.walker.reach_with_contents((&layout, catalogue), (from, steps), contents)?);
            return Ok(());
        }
        let (blocked, cost) = (|cell| board.blocked(cell), map.has_costs().then_some(|cell| map.cost(cell)));
        cells.extend_from_slice(self.walker.reach_with_costs(&layout, (from, steps), blocked, cost)?);
        Ok(())
    }

    fn sight(&mut self, board: &mut Board<'_>, from: Cell, to: Cell) -> Answer<bool> {
        let (layout, map) = (self.layout(board.grid())?, board.map());
        let Some(catalogue) = &self.catalogue else { return Ok(layout.sight(from, to, |cell| board.blocked(cell))?) };
        let mut known = HashMap::new();
        let blocked = |cell| *known.entry(cell).or_insert_with(|| catalogue.is_opaque(map, cell, board.tile(cell)));
        let edges = map.has_edges().then_some(|cell| catalogue.opaque_sides(&layout, map, cell));
        Ok(layout.sight_past_edges([from, to], blocked, edges)?)
    }

    fn fov(&mut self, board: &mut Board<'_>, from: Cell, radius: i32, cells: &mut Vec<Cell>) -> Answer<()> {
        let (layout, map, facing) = (self.layout(board.grid())?, board.map(), board.facing());
        let catalogue = self.catalogue.as_ref();
        let blocked = |cell| match catalogue {
            Some(catalogue) => catalogue.is_opaque(map, cell, board.tile(cell)),
            None => board.blocked(cell),
        };
        let edges = catalogue.filter(|catalogue| catalogue.has_opaque_edges && map.has_edges());
        let edges = edges.map(|catalogue| |cell| catalogue.opaque_sides(&layout, map, cell));
        if edges.is_none() && layout.rules.arc == Arc::Full {
            return Ok(self.viewer.look_with(&layout, from, radius, blocked, |cell| cells.push(cell))?);
        }
        let edges = edges.as_ref().map(|edges| edges as _);
        cells.extend(self.viewer.look_past_edges(&layout, (from, radius, facing), blocked, edges)?.cells());
        Ok(())
    }

    fn route(&mut self, board: &mut Board<'_>, from: Cell, to: Cell, cells: &mut Vec<Cell>) -> Answer<()> {
        let terrain = self.mirror.of(board, &self.rules.unwrap_or_default())?;
        let start = cells.len();
        cells.extend_from_slice(self.router.route(terrain, from, to)?.map_or(&[], |route| route.cells));
        // No operation asks for waypoints. So it crashes if they are not those of its route.
        if WITH_WAYPOINTS.contains(&terrain.layout().cell_count()) {
            let waypoints = self.router.waypoints(terrain, from, to)?.map_or(&[][..], |route| route.cells);
            assert!(lead_along(terrain.layout(), waypoints, &cells[start..]), "the waypoints are not the route's");
        }
        Ok(())
    }

    fn field(&mut self, board: &mut Board<'_>, from: Cell, costs: &mut Vec<Option<f64>>) -> Answer<()> {
        let field = self.router.field(self.mirror.of(board, &self.rules.unwrap_or_default())?, from)?;
        costs.extend(board.map().cells().map(|cell| field.cost(cell)));
        Ok(())
    }

    fn trace(&mut self, grid: Grid, from: Cell, to: Cell, cells: &mut Vec<Cell>) -> Answer<()> {
        cells.extend(self.layout(grid)?.trace(from, to)?);
        Ok(())
    }

    fn module(&mut self) -> Answer<Box<dyn Module>> {
        Ok(Box::new(Objects::new(self.rules)))
    }
}

/// Whether the `waypoints` are the ends of the `route`, and each cell of it that is not midway between its neighbours.
fn lead_along(layout: &Layout, waypoints: &[Cell], route: &[Cell]) -> bool {
    let axial = |place: usize| layout.rules.coordinates.to_axial(route[place]);
    let is_waypoint = |&place: &usize| {
        place == 0 || place + 1 == route.len() || axial(place - 1) + axial(place + 1) != axial(place) + axial(place)
    };
    (0..route.len()).filter(is_waypoint).map(|place| &route[place]).eq(waypoints)
}

#[test]
fn only_the_ends_and_the_turns_of_a_route_lead_along_it() {
    let layout = Layout::new(Grid::new(gridcheck_spec::Kind::Square8, 9, 9)).unwrap();
    let route = [[1, 1], [2, 1], [3, 1], [4, 2], [5, 3], [5, 4]].map(Cell::from);
    let leads = |places: &[usize]| lead_along(&layout, &Vec::from_iter(places.iter().map(|&it| route[it])), &route);
    assert!(leads(&[0, 2, 4, 5]) && lead_along(&layout, &[], &[]));
    for wrong in [&[2, 4, 5][..], &[0, 2, 4], &[0, 2, 5], &[0, 1, 2, 4, 5], &[]] {
        assert!(!leads(wrong), "{wrong:?}");
    }
}
